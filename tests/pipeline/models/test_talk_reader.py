"""The adapter that reads messages after a card, on conversations that it was not fitted to."""

import pytest

from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.talk_reader import NO_ANSWER, Chances
from pipeline.safety.talk import steps
from pipeline.safety.talk.cues import CUES
from pipeline.text.clauses import clauses
from training.talk_corpus import ANSWERS, OPENING, turns

EVERY = 10  # of the held-out rows


def test_every_label_and_step_of_the_corpus_exists():
    written = list(turns())
    assert {label for turn in written for label in turn.labels} - {*CUES, *ANSWERS} == set()
    asked = {name.removeprefix("step.") for turn in written for name in turn.setting if name.startswith("step.")}
    assert asked - {*steps.BY_ID, OPENING} == set()


@pytest.mark.parametrize(("kind", "found", "right"), [("cues", 0.55, 0.68), ("answers", 0.6, 0.8)])
def test_most_of_what_is_told_is_found_and_most_of_what_is_found_was_told(resources, kind, found, right):
    held_out = [turn for turn in turns() if turn.is_held_out][::EVERY]
    read = ((turn.labels, getattr(resources.classifier.in_a_talk(turn.text, turn.setting), kind)) for turn in held_out)
    pairs = [(name in labels, at >= 0.5) for labels, got in read for name, at in got.items() if name != NO_ANSWER]
    both = pairs.count((True, True))
    assert both / sum(is_told for is_told, _ in pairs) >= found
    assert both / sum(is_found for _, is_found in pairs) >= right


def test_the_same_words_answer_one_question_yes_and_another_no(resources):
    text = "I'm not going to do anything"
    read = (resources.classifier.in_a_talk(text, {f"step.{id_}", "suicide"}).answers for id_ in ("safe_now", "intent"))
    assert [max(each, key=each.get) for each in read] == ["yes", "no"]


def test_with_no_model_nothing_is_read():
    assert LocalClassifier().in_a_talk("I'm at home", {OPENING}) == Chances({}, {})


def test_a_long_message_has_few_clauses_and_loses_no_word():
    text = ", ".join(f"part {number}" for number in range(40))
    assert (len(clauses(text)), " ".join(clauses(text))) == (6, text)


def test_every_hurt_that_is_followed_up_has_its_question(resources):
    hurts = {cue.tells["pain"] for cue in CUES.values() if "pain" in cue.tells}
    assert [each for each in hurts if not resources.programme.has(f"safety.about.{each}")] == []
