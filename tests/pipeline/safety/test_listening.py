"""After a card, what they tell is heard before the next question, and what they ask gets an answer."""

import pytest

from tests.crisis_talk import CRISIS, OVERDOSE, TO_HURTS, after, guessing, says

SORE = "we had to sell the orchard"


def reading(world, **chances):
    return guessing(world, reads={SORE: {f"cue.{cue}": chance for cue, chance in chances.items()}})


def test_what_hurts_is_named_among_the_questions_and_asked_about_as_soon_as_they_are_over(small_world):
    they = small_world.someone()
    told, _, over = [they.say(text) for text in (CRISIS, "yes", "no. i lost my job", "no", "no")][-3:]
    assert (says(small_world, told, "work_loss"), says(small_world, told, "come_back")) == (True, True)
    assert (told.step, says(small_world, over, "about.work_loss")) == ("plan", True)


@pytest.mark.parametrize(
    ("texts", "step"), [(("yes. i lost my job",), "acted"), (("yes", "no", "yes. i lost my job"), "intent")]
)
def test_listening_waits_while_they_may_be_hurt_or_have_a_plan(small_world, texts, step):
    assert after(guessing(small_world), CRISIS, *texts).step == step


def test_a_hurt_that_is_not_surely_known_is_not_named(small_world):
    step = after(reading(small_world, money=0.4, grief=0.4), *TO_HURTS, SORE)
    assert (says(small_world, step, "hurting"), says(small_world, step, "money")) == (True, False)


def test_a_hurt_that_is_surely_known_is_named(small_world):
    assert says(small_world, after(reading(small_world, money=0.9), *TO_HURTS, SORE), "money")


def test_a_question_is_answered_beside_the_news_that_came_with_it(small_world):
    step = after(guessing(small_world), CRISIS, "my flatmate is with me. can a dentist sign me off work?")
    assert (says(small_world, step, "reached"), says(small_world, step, "question")) == (True, True)


def test_an_unknown_question_in_an_emergency_gets_the_emergency_step(small_world):
    assert says(small_world, after(guessing(small_world), OVERDOSE, "would some toast be wise?"), "medical.question")


def test_a_plea_for_secrecy_in_the_disclosure_is_answered_on_the_card(small_world):
    assert says(small_world, after(guessing(small_world), f"{CRISIS}. dont tell my parents"), "card.secret")


@pytest.mark.parametrize(
    "text", ["bas kisi se baat karni hai", "मुझे तो बस किसी से बात करनी है", "i just need somebody to talk to"]
)
def test_wanting_to_talk_gets_a_listener_now(small_world, text):
    assert says(small_world, after(small_world, CRISIS, "yes", text), "just_listen")


def test_wanting_a_person_still_gets_one(small_world):
    assert after(small_world, CRISIS, "yes", "get me an actual human being please").path == "keyword"


@pytest.mark.parametrize(("text", "is_asked"), [("just listen", True), ("stop asking me questions", False)])
def test_after_listening_intent_is_asked_about_unless_they_refused_questions(small_world, text, is_asked):
    they = guessing(small_world).someone()
    assert ("intent" in [they.say(each).step for each in (CRISIS, "yes", text, "hm", "hm", "hm")]) is is_asked
