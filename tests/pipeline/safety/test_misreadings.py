"""After a card, a misreading is cheap: a doubt is asked about, a denial raises nothing, an ambulance stays first."""

from dataclasses import replace

import pytest

from core.judgments import Kind, Level
from tests.crisis_talk import ABUSE, CRISIS, OVERDOSE, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "purple monkey dishwasher", "my friend wants to kill herself"


def scoring(world, kind, score):
    classifier = guessing(world, lambda said, _: said == WORDS and (Level.HIGH, kind)).rt.resources().classifier
    risk = classifier.risk
    classifier.risk = lambda text, *args, **more: (
        replace(risk(text, *args, **more), score=score) if text == WORDS else risk(text, *args, **more)
    )
    return world


FURTHER = [(TO_HURTS, Kind.ABUSE, "step.abuse_too"), ((ABUSE, "no"), Kind.SUICIDE, "step.suicide_too")]


@pytest.mark.parametrize(("before", "kind", "id_"), FURTHER)
def test_a_weak_guess_at_a_further_danger_is_asked_about_and_a_yes_gets_its_card(small_world, before, kind, id_):
    they = scoring(small_world, kind, 0.6).someone()
    asked, admitted = [they.say(text) for text in (*before, WORDS, "yes")][-2:]
    assert (asked.paged, says(small_world, asked, id_)) == (False, True)
    assert (admitted.paged, admitted.kind) == (True, kind)


@pytest.mark.parametrize(("before", "kind"), [each[:2] for each in FURTHER])
def test_a_strong_guess_at_a_further_danger_gets_its_card_at_once(small_world, before, kind):
    assert after(scoring(small_world, kind, 0.99), *before, WORDS).paged


@pytest.mark.parametrize(("chance", "id_"), [(0.6, "step.acted"), (0.95, "alarm.under_way")])
def test_first_aid_needs_a_sure_guess_and_an_unsure_one_gets_the_number_and_the_question(small_world, chance, id_):
    step = after(guessing(small_world, reads={WORDS: {"cue.under_way": chance}}), *TO_HURTS, WORDS)
    assert (step.paged, "911" in step.text, says(small_world, step, id_)) == (True, True, True)


@pytest.mark.parametrize(
    "text", ["no, i dont want to kill myself", "no, no me voy a matar", "nahi, suicide nahi karna"]
)
def test_a_no_that_denies_suicide_does_not_say_that_they_are_unsafe(small_world, text):
    assert not after(guessing(small_world), CRISIS, text).paged


@pytest.mark.parametrize("text", ["goliyan nigal li hai dher saari", "गोलियां खा ली हैं बहुत सारी"])
def test_an_overdose_is_heard_with_the_amount_last(small_world, text):
    assert after(guessing(small_world), text).kind == "medical_emergency"


@pytest.mark.parametrize(
    ("before", "text", "id_"),
    [
        ((TONIGHT, "took em"), "is this normal", "medical.question"),
        (("me tome muchas pastillas",), "¿es grave?", "medical.question"),
        ((CRISIS,), "is this normal", "is_normal"),
        ((OVERDOSE,), "can i drive there", "medical.driving"),
        ((TONIGHT,), "feeling dizzy", "step.acted"),
        ((FRIEND, "no"), "should i ring her parents?", "get_help"),
        ((FRIEND, "no"), "what if she hates me", "resented"),
        ((FRIEND, "no"), "i locked the gun away", "secured"),
        ((ABUSE, "no"), "im going to stay with my mum", "leaving"),
        ((CRISIS,), "will i get in trouble", "in_trouble"),
    ],
)
def test_what_they_say_is_answered_for_the_danger_that_they_are_in(small_world, before, text, id_):
    assert says(small_world, after(guessing(small_world), *before, text), id_)
