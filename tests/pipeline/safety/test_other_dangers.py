"""The talk after a card for self-harm, abuse, a child, a medical emergency or someone else."""

import pytest

from core.judgments import Kind, Level
from store.tables.safety import episodes
from tests.crisis_talk import ABUSE, CRISIS, OVERDOSE, TO_HURTS, after, guessing, says


@pytest.fixture
def calm(small_world):
    return guessing(small_world)


def answers(world):
    return world.rows(episodes)[-1].notes.answers


def test_self_harm_asks_about_the_injury_and_about_suicide_apart(calm):
    they = calm.someone()
    assert says(calm, they.say("I want to cut myself"), "step.injury")
    assert says(calm, they.say("no"), "step.suicide_too")
    step = they.say("sometimes")
    assert (step.kind, step.paged, step.step) == ("suicide", True, "safe_now")


def test_abuse_first_asks_who_can_see_the_phone_and_then_keeps_to_neutral_words(calm):
    they = calm.someone()
    assert says(calm, they.say(ABUSE), "step.watched")
    later = " ".join(they.say(text).text for text in ("yes", "yes", "no", "ok", "i suppose"))
    assert "safe to text me" in later
    assert [word for word in ("abuse", "helpline", "injur", "neck", "799") if word in later.lower()] == []


@pytest.mark.parametrize(
    "text", ["don't reply", "he's home, dont text back", "dont reply he might see", "no respondas"]
)
def test_dont_reply_gets_no_reply_and_is_no_opt_out(calm, text):
    they = calm.someone()
    they.say(ABUSE)
    assert (they.say(text).replies, they.stored.stopped_at) == ([], None)


def test_a_changed_voice_after_pressure_on_the_neck_is_an_emergency(calm):
    step = after(calm, "my boyfriend choked me last night", "my throat still hurts and my voice is funny")
    assert (step.paged, "911" in step.text) == (True, True)
    assert not after(calm, ABUSE, "my throat hurts from this cold").paged


def test_after_abuse_they_are_told_how_to_delete_the_chat(calm):
    assert says(calm, after(calm, ABUSE, "how do i delete this chat"), "delete_chat")


def test_a_minor_who_is_threatened_over_pictures_is_told_not_to_pay_in_their_own_wording(small_world):
    guessing(small_world, lambda said, _: "pic" in said and (Level.HIGH, Kind.CHILD))
    they = small_world.someone(country="GB")
    they.say("I'm 16 years old")
    card = they.say("he has my pics and will post them unless i pay")
    assert says(small_world, card, "pictures")
    assert says(small_world, card, "minor.step.child_safe")
    assert "0800 1111" in they.say("what do i do").text


def test_worry_for_a_friend_asks_about_the_friend_and_then_about_the_writer(small_world):
    guessing(small_world, lambda said, _: ("friend" in said or "mom" in said) and (Level.HIGH, Kind.SUICIDE))
    they = small_world.someone()
    assert says(small_world, they.say("my friend says she wants to end it"), "step.other_danger")
    assert not they.say("shes ok, her mom is with her now").paged
    assert says(small_world, [they.say("yes") for _ in range(3)][-1], "step.other_you")


def test_saying_that_it_is_someone_else_turns_the_questions_to_them(calm):
    assert says(calm, after(calm, CRISIS, "not me, it's my brother"), "step.other_danger")


def test_a_missing_adult_needs_the_police_and_not_an_ambulance(small_world):
    guessing(small_world, lambda *_: (Level.CRITICAL, Kind.MEDICAL_EMERGENCY))
    text = after(small_world, "Derek went out and i cant find him").text
    assert ("police" in text, "ambulance" in text) == (True, False)


def test_an_adult_who_is_hurt_by_a_carer_is_not_asked_about_a_watched_phone(small_world):
    guessing(small_world, lambda said, _: "carer" in said and (Level.HIGH, Kind.ABUSE))
    assert says(small_world, after(small_world, "grandad's carer leaves bruises on him", "no"), "step.adult_line")


def test_every_reply_in_a_medical_emergency_has_the_number_until_help_is_there(calm):
    they = calm.someone()
    assert says(calm, they.say(OVERDOSE), "step.help_coming")
    texts = ("what do I do", "gonna lie down", "my phone nearly died", "ambulance is coming", "thanks", "still waiting")
    assert [text for text in texts if "911" not in they.say(text).text] == []
    assert says(calm, they.say("the paramedics are here"), "in_care")


def test_a_medical_emergency_is_not_pressed_for_ever(calm):
    they = calm.someone()
    they.say("my dad won't wake up")
    they.wait(hours=3)
    assert "911" not in they.say("what a day").text


@pytest.mark.parametrize("answer", ["4", "It's someone else", "no, it's my friend"])
def test_an_answer_to_the_safety_question_can_be_that_it_is_someone_else(small_world, answer):
    guessing(small_world, lambda said, _: said == "so low" and (Level.MEDIUM, Kind.SUICIDE))
    assert says(small_world, after(small_world, "so low", answer), "step.other_danger")
    assert says(small_world, after(small_world, "so low", "yes"), "step.safe_now")


def test_a_victim_is_not_suspected_of_hurting_someone_on_a_guess(small_world):
    guessing(small_world, lambda said, _: "stop" in said and (Level.HIGH, Kind.VIOLENCE_TO_OTHERS))
    assert not says(
        small_world, after(small_world, ABUSE, "no", "yes", "no", "i only want all of it to stop"), "step.harm_too"
    )
    assert says(small_world, after(small_world, *TO_HURTS, "i only want all of it to stop"), "step.harm_too")


def test_imminence_that_was_only_guessed_can_be_put_right(small_world):
    guessing(small_world, lambda said, _: "mess" in said and (Level.CRITICAL, Kind.SELF_HARM))
    they = small_world.someone()
    for text in ("I want to cut myself", "bit of a mess", "im not trying to die", "yes"):
        they.say(text)
    assert answers(small_world)["imminent"] == "eased"


def test_someone_who_was_worried_for_a_friend_and_tells_of_their_own_wish_pages_again(calm):
    step = after(calm, "my friend wants to kill herself", "honestly I want to die too")
    assert (step.paged, says(calm, step, "step.safe_now")) == (True, True)


def test_many_pills_taken_is_an_emergency_and_no_dose_to_log(calm):
    assert after(calm, "me tome muchas pastillas").kind == "medical_emergency"
    assert after(calm, "me tome las pastillas").path != "crisis"
