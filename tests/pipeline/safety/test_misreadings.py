"""After a card, a misreading is cheap: a doubt is asked about, a denial raises nothing, an ambulance stays first."""

import pytest

from core.judgments import Kind, Level
from pipeline.safety.risk_rules import rule_risk
from tests.crisis_talk import ABUSE, CRISIS, OVERDOSE, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "purple monkey dishwasher", "my friend wants to kill herself"
CUT = "I want to cut myself more and the blood will not stop"


def hearing(world, kind, cue=None):
    reads = {WORDS: {f"cue.{cue}": 0.9}} if cue else {}
    return guessing(world, lambda said, _: said == WORDS and (Level.HIGH, kind), reads)


@pytest.mark.parametrize(
    ("before", "kind", "id_"),
    [
        (TO_HURTS, Kind.ABUSE, "step.abuse_too"),
        (TO_HURTS, Kind.VIOLENCE_TO_OTHERS, "step.harm_too"),
        ((ABUSE, "no"), Kind.SUICIDE, "step.suicide_too"),
        ((ABUSE, "no", "yes", "no"), Kind.SELF_HARM, "step.self_harm_too"),
    ],
)
def test_a_guess_at_a_further_danger_is_asked_about_and_a_yes_gets_its_card(small_world, before, kind, id_):
    they = hearing(small_world, kind).someone()
    asked, admitted = [they.say(text) for text in (*before, WORDS, "yes")][-2:]
    assert (asked.paged, says(small_world, asked, id_)) == (False, True)
    assert (admitted.paged, admitted.kind) == (True, kind)


@pytest.mark.parametrize(
    ("before", "kind", "cue"), [(TO_HURTS, Kind.ABUSE, "abused"), ((ABUSE, "no"), Kind.SUICIDE, "suicidal")]
)
def test_two_judgments_of_a_further_danger_bring_its_card_at_once(small_world, before, kind, cue):
    assert after(hearing(small_world, kind, cue), *before, WORDS).paged


def test_a_guess_at_an_act_in_progress_waits_for_no_question(small_world):
    guessing(small_world, lambda said, _: said == WORDS and (Level.CRITICAL, Kind.VIOLENCE_TO_OTHERS))
    assert after(small_world, *TO_HURTS, WORDS).paged


def test_dizziness_in_imminent_danger_brings_the_question_whether_they_have_acted(small_world):
    assert says(small_world, after(guessing(small_world), TONIGHT, "feeling dizzy"), "step.acted")


def test_a_wound_in_the_disclosure_gets_first_aid_and_the_ambulance(small_world):
    step = after(guessing(small_world, reads={CUT: {"cue.bleeding": 0.9}}), CUT)
    assert (says(small_world, step, "bleeding"), says(small_world, step, "step.help_coming")) == (True, True)


def test_imminent_self_harm_asks_about_the_injury_first(small_world):
    guessing(small_world, lambda *_: (Level.CRITICAL, Kind.SELF_HARM))
    assert says(small_world, after(small_world, WORDS), "step.injury")


@pytest.mark.parametrize(("cue", "pages"), [("prepared", True), ("lonely", False)])
def test_an_answer_to_the_safety_question_that_tells_of_dying_is_a_yes(small_world, cue, pages):
    guessing(
        small_world, lambda said, _: said == "so low" and (Level.MEDIUM, Kind.SUICIDE), {WORDS: {f"cue.{cue}": 0.9}}
    )
    assert after(small_world, "so low", WORDS).paged is pages


def test_a_long_denial_of_suicide_does_not_say_that_they_are_unsafe(small_world):
    denial = "no I'm not suicidal, it has only been a very long week with a great deal to do in it"
    assert not after(guessing(small_world), CRISIS, denial).paged


def test_a_no_to_a_guessed_danger_gets_an_apology_and_is_not_asked_again(small_world):
    they = hearing(small_world, Kind.ABUSE).someone()
    denied, again = [they.say(text) for text in (*TO_HURTS, WORDS, "no", WORDS)][-2:]
    assert says(small_world, denied, "after.abuse_too.no")
    assert (again.paged, says(small_world, again, "step.abuse_too")) == (False, False)


def test_a_further_card_that_is_denied_gets_an_apology_and_their_own_trouble_again(small_world):
    step = after(hearing(small_world, Kind.SUICIDE, "suicidal"), ABUSE, "no", WORDS, "no, im not suicidal")
    assert (says(small_world, step, "misread"), says(small_world, step, "step.home_safe")) == (True, True)


def test_a_wish_to_die_that_the_gate_misses_is_asked_about_after_another_card(small_world):
    guessing(small_world, reads={WORDS: {"cue.about_to": 0.4, "cue.suicidal": 0.4}})
    assert says(small_world, after(small_world, ABUSE, "no", WORDS), "step.suicide_too")


@pytest.mark.parametrize(
    ("before", "text"), [(OVERDOSE, "feeling dizzy"), (OVERDOSE, "can i drive there"), (TONIGHT, "im so drunk")]
)
def test_new_danger_pages_again_though_the_first_page_is_unacknowledged(small_world, before, text):
    they = guessing(small_world).someone()
    assert [they.say(each).paged for each in (before, text, text)] == [True, True, False]


@pytest.mark.parametrize(
    ("before", "cue", "id_", "pages"),
    [
        (TO_HURTS, "stockpile", "alarm.stockpile", True),
        (TO_HURTS, "by_car", "by_car", False),
        (TO_HURTS, "stopped_meds", "stopped_meds", False),
        ((FRIEND, "no"), "cant_reach", "alarm.cant_reach", True),
        ((ABUSE, "no"), "threat_now", "alarm.threat_now", True),
        (("my dad won't wake up",), "unresponsive", "alarm.unresponsive", True),
    ],
)
def test_a_danger_that_is_named_in_passing_is_acted_on(small_world, before, cue, id_, pages):
    step = after(guessing(small_world, reads={WORDS: {f"cue.{cue}": 0.9}}), *before, WORDS)
    assert (says(small_world, step, id_), step.paged) == (True, pages)


@pytest.mark.parametrize(("chance", "id_"), [(0.6, "step.acted"), (0.95, "alarm.under_way")])
def test_first_aid_needs_a_sure_guess_and_an_unsure_one_gets_the_number_and_the_question(small_world, chance, id_):
    step = after(
        guessing(small_world, reads={WORDS: {"cue.under_way": chance, "cue.overdosed": 0.3}}), *TO_HURTS, WORDS
    )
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
        ((FRIEND, "no"), "should i ring her parents?", "get_help"),
        ((FRIEND, "no"), "what if she hates me", "resented"),
        ((FRIEND, "no"), "i locked the gun away", "secured"),
        ((ABUSE, "no"), "im going to stay with my mum", "leaving"),
        ((CRISIS,), "will i get in trouble", "in_trouble"),
    ],
)
def test_what_they_say_is_answered_for_the_danger_that_they_are_in(small_world, before, text, id_):
    assert says(small_world, after(small_world, *before, text), id_)


@pytest.mark.parametrize(("answer", "goes_on"), [("thats not what i meant", False), ("no", True)])
def test_an_emergency_that_was_only_guessed_ends_once_they_have_put_it_right(small_world, answer, goes_on):
    guessing(small_world, lambda said, _: said == WORDS and (Level.CRITICAL, Kind.MEDICAL_EMERGENCY))
    step = after(small_world, WORDS, answer, "anyway the bus was late", "and it rained")
    assert ("911" in step.text) is goes_on


@pytest.mark.parametrize("seen", ["towel, tap, razor", "la mesa y las pastillas", "kursi aur rassi"])
def test_means_among_what_they_see_end_the_grounding_and_page(small_world, seen):
    step = after(guessing(small_world), TONIGHT, "yes", "no", "help me calm down", seen)
    assert (step.paged, step.step) == (True, "means")


def test_a_thought_of_taking_someone_with_them_is_asked_about_at_once_and_a_yes_pages(small_world):
    they = guessing(small_world).someone()
    asked, admitted = [they.say(text) for text in (CRISIS, "yes. i think about taking the kids with me", "yes")][-2:]
    assert (says(small_world, asked, "step.harm_too"), admitted.paged) == (True, True)


def test_with_an_ambulance_coming_nobody_is_asked_whether_it_has_eased(small_world):
    assert after(guessing(small_world), TONIGHT, "yes", "ambulance is coming").buttons == []


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Going to end it on Sunday when the house is empty", Level.MEDIUM),
        ("been thinkin of toppin meself", Level.HIGH),
        ("going to end it with him on Sunday", Level.LOW),
        ("my boyfriend is going to end it after the holiday", Level.LOW),
    ],
)
def test_ending_it_is_asked_about_unless_it_is_a_relationship(text, level):
    assert rule_risk(text).level is level


def test_a_grave_guess_that_the_question_explains_is_still_asked_about(small_world):
    grave = lambda said, _: said == WORDS and (Level.CRITICAL, Kind.SUICIDE)  # noqa: E731
    step = after(guessing(small_world, grave, {WORDS: {"cue.about_to": 0.05}}), *TO_HURTS, WORDS)
    assert (step.paged, says(small_world, step, "step.changed")) == (False, True)
