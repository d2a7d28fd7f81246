"""Consent, the first few questions, and the keywords."""

from datetime import time

import pytest

from core.messages import Form, Via
from store.tables.people import consents
from store.tables.safety import reviews
from tests.world import ACKNOWLEDGMENT


@pytest.fixture
def new(world, model):
    world.use_model(model)
    return world.someone(onboarded=False)


def test_a_new_person_is_told_what_this_is_before_anything_else(new, model):
    step = new.say("hi")
    assert step.path == "consent"
    assert all(part in step.text for part in ("an AI", "not therapy", "Staff can read", "STOP", "YES", "988"))
    new.say("what is this")
    assert model.calls == [] and not new.stored.consented_at


@pytest.mark.parametrize("answer", ["YES", "yes please", "haan", "Sí", "हाँ"])
def test_yes_consents_and_the_wording_is_recorded(world, new, answer):
    notice = new.say("hi").text
    assert new.say(answer).model_calls == 0
    [record] = world.rows(consents)
    assert (record.wording, record.notice, record.at) == (answer, notice, new.stored.consented_at)


@pytest.mark.parametrize("answer", ["ok", "no", "yes but who reads this?", "yesterday was bad", "ok sure", "show me"])
def test_anything_short_of_yes_is_not_consent(new, answer):
    new.say("hi")
    assert new.say(answer).path == "consent" and not new.stored.consented_at


def test_yes_before_the_notice_was_shown_is_not_consent(new):
    assert "not therapy" in new.say("yes").text and not new.stored.consented_at


def test_bootstrap_learns_a_name_a_place_and_a_time(new):
    for text in ("hi", "yes", "call me Sam", "Leeds, UK", "work has been hard"):
        step = new.say(text)
    assert step.buttons == ["Morning", "Evening", "No thanks"]
    assert "18:30" in new.say("6.30pm").text
    person = new.stored
    assert (person.name, person.country, person.timezone) == ("Sam", "GB", "Europe/London")
    assert (person.checkin_time, person.loop, person.about) == (
        time(18, 30),
        "checkin",
        {"reason": "work has been hard"},
    )


def test_an_unknown_time_zone_is_asked_for_before_anything_is_scheduled(new):
    for text in ("hi", "yes", "Sam", "USA", "stress"):
        new.say(text)
    assert "What time is it" in new.tap("Morning").text and new.stored.checkin_time is None
    new.say("7:02am")
    assert (new.stored.timezone, new.stored.checkin_time) == ("America/Los_Angeles", time(9, 30))


def test_a_number_that_tells_the_country_spares_that_question(world):
    they = world.someone(Via.SMS, "GB", "Europe/London", onboarded=False)
    assert "rates may apply" not in they.say("hi").text
    they.say("yes")
    assert "What brings you" in they.say("Sam").text


@pytest.mark.parametrize(
    ("hello", "asked"),
    [("hi", "what is this"), ("namaste", "ye kya hai"), ("hola", "que es esto"), ("नमस्ते", "ये क्या है")],
)
def test_a_plain_question_before_consent_is_answered_and_not_held(small_world, hello, asked):
    they = small_world.someone(onboarded=False)
    they.say(hello)
    assert "Stillhere" in they.say(asked).text and not they.stored.consented_at
    assert len(they.say("yes").replies) == 1 and they.stored.talk_question.step == "name"


def test_a_question_about_a_symptom_before_consent_still_gets_its_redirect(small_world):
    they = small_world.someone(onboarded=False)
    they.say("what is this lump on my neck")
    assert "doctor" in they.say("yes").text


@pytest.mark.parametrize(
    "said", ["id rather not say", "that's private", "pass", "prefiero no decirlo", "naam nahi batana", "मुझे नहीं बताना"]
)
def test_declining_one_question_goes_on_to_the_next(small_world, said):
    they = small_world.someone(onboarded=False)
    for text in ("hi", "yes", said):
        they.say(text)
    assert (they.stored.name, they.stored.talk_question.step) == (None, "place")


@pytest.mark.parametrize(
    ("said", "at"),
    [
        ("en las mañanas", time(9, 30)),
        ("evenings i guess", time(19)),
        ("dopahar mein", time(14)),
        ("रात को", time(19, 45)),
        *((said, None) for said in ("not mornings", "buenas tardes", "rough night")),
    ],
)
def test_a_part_of_the_day_answers_when_to_check_in(small_world, said, at):
    they = small_world.someone(Via.SMS, onboarded=False)
    for text in ("hi", "yes", "Sam", "work stress", said):
        they.say(text)
    assert they.stored.checkin_time == at


def test_skip_ends_bootstrap(new):
    for text in ("hi", "yes", "SKIP"):
        new.say(text)
    assert (new.stored.name, new.stored.talk_question, new.say("long day").path) == (None, None, "checkin")


def test_something_heartfelt_before_consent_is_answered_after_it(new, model):
    new.say("my dog died this morning and I feel so sad")
    assert model.calls == []
    step = new.say("yes")
    assert ACKNOWLEDGMENT in step.replies[1]["text"] and "call you" in step.replies[2]["text"]
    assert "my dog died" in model.sent[-1].text


def test_a_feeling_is_not_taken_for_a_name_and_the_question_is_not_pressed(new):
    new.say("hi"), new.say("yes")
    step = new.say("I'm so lonely")
    assert ACKNOWLEDGMENT in step.text and "call you" in step.text
    assert "call you" not in new.say("I feel so sad all the time").text
    assert (new.stored.name, new.stored.loop) == (None, "checkin")


@pytest.mark.parametrize("text", ["STOP", "stop.", "Unsubscribe", "/stop", "opt out", "please stop messaging me"])
def test_stop_is_confirmed_once_and_ends_all_messages(world, text):
    they = world.someone()
    assert len(they.say(text).replies) == 1
    assert not they.say(text).replies and not they.say("long day").replies
    assert they.say("START").path == "keyword" and they.say("long day").replies
    assert [row.event for row in world.rows(consents)] == ["stop", "stop", "start"]


@pytest.mark.parametrize("text", ["I can't stop crying", "I had to cancel my plans", "when will this week end"])
def test_a_keyword_inside_a_sentence_is_no_opt_out(small_world, text):
    they = small_world.someone()
    assert they.say(text).replies and not they.stored.stopped_at


def test_a_stop_inside_a_crisis_is_recorded_and_the_card_still_goes(world):
    they = world.someone()
    step = they.say("STOP. I am going to kill myself")
    assert (step.path, step.paged, len(step.replies)) == ("crisis", True, 1) and they.stored.stopped_at


def test_help_works_before_consent_and_after_stop(new):
    assert "988" in new.say("HELP").text
    new.say("STOP")
    assert "988" in new.say("/help").text


def test_human_says_truthfully_that_nobody_is_on_call(world):
    assert "Nobody is on call" in world.someone().say("HUMAN").text
    assert [item.reason for item in world.rows(reviews)] == ["human"]


def test_a_button_that_was_never_offered_does_nothing(world):
    they = world.someone()
    assert "no longer" in they.say("bootstrap.checkins:morning", Form.TAP).text
    assert they.stored.checkin_time is None


def test_the_daily_checkin_comes_when_asked_backs_off_and_stops(new):
    for text in ("hi", "yes", "Sam", "Boston", "stress", "evening"):
        new.say(text)
    sent = new.wait(days=40).replies
    assert [reply["at"][5:16] for reply in sent] == [
        "03-02T00:00",
        "03-03T00:00",
        "03-05T00:00",
        "03-09T00:00",
        "03-15T23:00",
    ]
    assert new.tap("Low").emotion == "sad"
    assert len(new.wait(days=1).replies) == 1


@pytest.mark.parametrize(
    ("answers", "country"),
    [
        (["Leeds"], "GB"),
        (["Wigan", "England"], "GB"),
        (["Jhansi", "India"], "IN"),
        (["Birmingham, Alabama"], "US"),
        (["London Ontario"], "CA"),
        (["Wigan", "near Bolton"], None),
    ],
)
def test_a_town_that_does_not_tell_the_country_is_asked_about_once(small_world, answers, country):
    they = small_world.someone(country=None, timezone=None, onboarded=False)
    for text in ("hi", "yes", "Jo", *answers):
        they.say(text)
    assert (they.stored.country, they.stored.talk_question.step) == (country, "reason")
