"""After a card, what is vital is not let go, and what they tell of their life is not taken for something else."""

import pytest

from core.judgments import Flag, Level, Tags
from pipeline.safety.risk_rules import rule_risk
from pipeline.text.lexicon import in_a_crisis_talk
from tests.crisis_talk import ABUSE, CRISIS, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "purple monkey dishwasher on a bicycle", "my friend wants to kill herself"
TO_LISTENING, TO_WHAT_HELPS = (CRISIS, "yes", "no. i lost my job"), (*TO_HURTS, "all of it")


def reading(world, cue):
    return guessing(world, reads={WORDS: {f"cue.{cue}": 0.95}})


def test_a_method_that_comes_out_while_listening_is_acknowledged_and_asked_about(small_world):
    step = after(reading(small_world, "wants_to_tell"), *TO_LISTENING, f"i know how. {WORDS}")
    assert (says(small_world, step, "told_a_method"), step.step) == (True, "intent")


def test_a_plan_with_no_clear_answer_on_the_means_gets_distance_before_anything_else(small_world):
    step = after(guessing(small_world), CRISIS, "yes", "no", "yes", "no", WORDS, WORDS, "no")
    assert says(small_world, step, "step.distance_first")


@pytest.mark.parametrize(("cue", "step"), [("at_a_height", "means"), ("none", "company")])
def test_someone_beside_the_means_is_asked_twice_to_move_away(small_world, cue, step):
    opening = f"{TONIGHT}. im on the bridge" if cue == "at_a_height" else TONIGHT
    assert after(guessing(small_world), opening, "it is so cold").step == step


def test_someone_worried_who_cannot_say_is_told_what_to_do(small_world):
    assert after(guessing(small_world), FRIEND, WORDS, WORDS).step == "ask"


def test_a_no_that_they_go_on_to_doubt_is_not_sure(small_world):
    step = after(guessing(small_world), FRIEND, "i dont think so but she hides things")
    assert says(small_world, step, "after.other_danger.unsure")


@pytest.mark.parametrize("cue", ["no_way_there", "taken_away"])
def test_what_hurts_is_not_taken_for_an_obstacle_to_help(small_world, cue):
    step = after(reading(small_world, cue), *TO_HURTS, WORDS)
    assert (says(small_world, step, cue), says(small_world, step, "hurting")) == (False, True)


def test_what_keeps_them_going_is_not_taken_for_company(small_world):
    step = after(reading(small_world, "someone_near"), TONIGHT, *["no"] * 3, "skip", "everything", "no", WORDS)
    assert says(small_world, step, "reason")


@pytest.mark.parametrize(("text", "is_named"), [("my sister", True), ("music", False)])
def test_the_offer_of_company_begins_from_whoever_they_named(small_world, text, is_named):
    step = after(guessing(small_world), *TO_WHAT_HELPS, text)
    assert (step.step, says(small_world, step, "step.company.has_someone")) == ("company", is_named)


def test_after_abuse_nobody_whom_they_mention_is_proposed_as_company(small_world):
    they = reading(small_world, "someone_near").someone()
    said = [they.say(text) for text in (ABUSE, "no", "yes", "no", CRISIS, WORDS, "yes", *["no"] * 3, *["skip"] * 4)]
    assert [
        any(says(small_world, step, id_) for step in said) for id_ in ("step.company", "step.company.has_someone")
    ] == [
        True,
        False,
    ]


def test_telling_what_helps_brings_word_of_the_safety_plan_and_those_words_start_it(small_world):
    they = guessing(small_world).someone()
    told, started = [they.say(text) for text in (*TO_WHAT_HELPS, "music", "SAFETY PLAN")][-2:]
    assert (says(small_world, told, "plan.mention"), started.step) == (True, "safety_plan")


def test_a_question_after_listening_says_why_it_cuts_in(small_world):
    assert says(small_world, after(guessing(small_world), *TO_LISTENING, WORDS), "come_back")


def test_denying_having_said_it_is_no_disclosure():
    assert rule_risk("I wasn't really saying I'm suicidal").level is Level.LOW


@pytest.mark.parametrize(
    ("text", "is_sure"), [("can we stop this please", False), ("STOP", True), ("no more texts from you", True)]
)
def test_in_an_episode_an_opt_out_is_sure_only_as_a_keyword_or_about_the_messages(text, is_sure):
    tags = in_a_crisis_talk(text, Tags(flags=frozenset({Flag.OPT_OUT})))
    assert (Flag.OPT_OUT in tags.flags, Flag.OPT_OUT in tags.doubts) == (is_sure, not is_sure)


def test_a_stop_that_may_mean_the_questions_ends_those_and_says_how_to_end_the_rest(small_world):
    step = after(small_world, CRISIS, "yes", "can we stop this please")
    assert [says(small_world, step, id_) for id_ in ("step.choice", "or_stop")] == [True, True]


@pytest.mark.parametrize("text", ["i want this to stop", "please make this stop"])
def test_a_wish_for_something_unnamed_to_stop_does_not_unsubscribe(small_world, text):
    assert "stop all messages" in after(small_world, text).replies[0]["text"]
