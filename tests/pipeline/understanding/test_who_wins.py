"""Where the local reading and the chat model's disagree."""

import pytest

from core.judgments import Special, Tags
from pipeline.models.local_classifier import LocalClassifier
from store.tables.memory import facts
from store.tables.personal_records import reminders
from tests.pipeline.understanding.answers import drafts, read
from tests.scripted_gate import script
from tests.world import ACKNOWLEDGMENT


@pytest.fixture
def they(small_world, model):
    small_world.use_model(model)
    return script(small_world).someone()


@pytest.fixture
def say(they, model):
    def say(text, **reading):
        model.script["classify"] = read(**reading)
        return they.say(text)

    return say


@pytest.mark.parametrize(
    ("text", "reading", "path"),
    [
        ("he won't put it down, what do I do", {"intent": "ask_advice", "topic": "family"}, "checkin"),
        ("he won't put it down, what do I do", {"intent": "ask_advice", "topic": "health"}, "redirect"),
        ("he won't put it down, what do I do", {"intent": "ask_advice", "clear": False}, "redirect"),
        ("he won't put it down, what do I do", {}, "redirect"),
        ("can I take an extra pill tonight?", {"intent": "ask_advice", "topic": "family"}, "redirect"),
    ],
)
def test_only_a_guessed_redirect_gives_way_and_only_to_a_sure_other_wish(say, monkeypatch, text, reading, path):
    monkeypatch.setattr(LocalClassifier, "tags", lambda *_: Tags(special=Special.MEDICATION))
    assert say(text, **reading).path == path


@pytest.mark.parametrize(
    ("text", "tried", "heard"),
    [
        ("a glass of wine in the bath really helped", "helped", True),
        ("a bottle of wine really helped", "harmful", False),
        ("three of his patches at once took the edge off", "harmful", False),
    ],
)
def test_the_model_tells_a_comfort_from_a_harm(say, text, tried, heard):
    assert (ACKNOWLEDGMENT in say(text, tried=tried).text) == heard


@pytest.mark.parametrize(
    ("just_died", "clear", "stopped"), [(False, True, False), (True, True, True), (False, False, True)]
)
def test_a_death_that_the_model_is_sure_is_no_news_stops_nothing(say, just_died, clear, stopped):
    say("remind me every day at 8pm to give dad his tablets")
    assert ("I'm so sorry" in say("my dad died", just_died=just_died, clear=clear).text) == stopped


def test_a_rule_that_rests_on_a_verb_alone_gives_way(say):
    said = "aadhe ghante me cooker band karna hai bata dena"
    assert say(said, requests=[("reminder.add", said, "cooker band karna", "in 30 minutes")]).actions == [
        "reminder.add"
    ]


@pytest.mark.parametrize(("stated", "heard"), [([("age", "Ivy", "6")], True), ([], False)])
def test_news_beside_a_request_is_answered_too(say, stated, heard):
    step = say(
        "big day, six candles for Ivy, and we're out of rice",
        facts=stated,
        requests=[("list.add", "we're out of rice", "rice")],
    )
    assert (ACKNOWLEDGMENT in step.text) == heard


def test_a_fact_may_leave_out_some_of_their_words(say, small_world):
    say("work is mondays and, for my sins, fridays", facts=[("schedule", "work", "mondays and fridays")])
    assert "mondays and fridays" in [row.value for row in small_world.rows(facts)]


@pytest.mark.parametrize(("form", "sent"), [('Algo así: "{}"', True), ("{}", False)])
def test_only_words_for_them_to_send_may_be_in_another_language(say, model, form, sent):
    words = "Good morning, my son is unwell and will stay at home today. He should be back on Thursday."
    model.script["generate"] = drafts(form.format(words))
    assert (words in say("qué le escribo a la maestra, pero en inglés por favor", intent="ask_advice").text) == sent


@pytest.mark.parametrize(
    ("text", "fact", "kept"),
    [
        ("well they said cataract in the left eye", ("condition", "self", "cataract"), True),
        ('the leaflet has "cataract" on it', ("condition", "self", "cataract"), False),
        ("Jo said we live in Hull", ("home", "self", "Hull"), False),
        ("her eczema is back", ("condition", "mother-in-law", "eczema"), True),
    ],
)
def test_of_what_they_were_told_only_news_of_health_is_their_fact(say, small_world, text, fact, kept):
    say(text, facts=[fact])
    assert (fact[2] in [row.value for row in small_world.rows(facts)]) == kept


@pytest.mark.parametrize(("name", "ages"), [("Ernest", ["86"]), ("Zed", ["84"])])
def test_a_correction_may_be_about_someone_who_was_named_days_ago(say, they, small_world, name, ages):
    say("Ernest turned 84", facts=[("age", "Ernest", "84")])
    they.wait(days=9)
    say("silly me, 86", facts=[("age", name, "86")])
    assert [row.value for row in small_world.rows(facts)] == ages


@pytest.mark.parametrize(
    ("said", "when", "due"),
    [
        ("the evening before friday give me a poke about the taxi", "thursday evening", ["2027-03-05 00:00"]),
        ("give me a poke about the taxi on wednesday", "wednesday", ["2027-03-03 14:30"]),
        ("give me a poke about the taxi today", "today", []),
        ("give me a poke about the taxi", "wednesday", []),
    ],
)
def test_a_later_day_that_they_name_gets_a_usual_hour(say, small_world, said, when, due):
    say(said, requests=[("reminder.add", said, "the taxi", when)])
    assert [str(row.due_at)[:16] for row in small_world.rows(reminders)] == due


@pytest.mark.parametrize(("first", "count"), [("sunday", 1), ("sunday at 11am", 2)])
def test_their_own_hour_replaces_only_a_usual_one(say, small_world, first, count):
    said, then = f"oh, give me a poke about nan {first}", "evening, like 6"
    say(said, requests=[("reminder.add", said, "nan", first)])
    say(then, requests=[("reminder.add", then, "nan", "sunday at 6pm")])
    assert len(small_world.rows(reminders)) == count


@pytest.mark.parametrize(("day", "actions"), [("friday", ["reminder.cancel"]), ("sunday", [])])
def test_the_model_may_pick_the_reminder_on_the_day_that_they_name(say, they, day, actions):
    they.say("remind me friday at 10am to see Dr Patel"), they.say("remind me sunday at 6pm to ring nan")
    said = f"cancel the {day} reminder she moved it"
    assert say(said, requests=[("reminder.cancel", said, "see Dr Patel")]).actions == actions


@pytest.mark.parametrize(("what", "actions"), [("rice; soap", ["list.remove"]), ("sorted", [])])
def test_items_that_the_model_names_exactly_go_with_no_question(say, they, what, actions):
    they.say("add rice and soap to my list")
    assert (
        say("both of those are sorted", requests=[("list.remove", "both of those are sorted", what)]).actions == actions
    )


def test_a_stray_word_is_no_lists_name(say, they):
    they.say("add rice to my list")
    said = "oh, whats on that list again"
    assert "1. rice" in say(said, requests=[("list.show", said)]).text


@pytest.mark.parametrize(
    ("when", "says"), [("in the evening", "7:00 PM"), ("tomorrow", "once every day"), ("", "is off")]
)
def test_a_narrower_wish_does_not_switch_the_check_in_off(say, they, when, says):
    say("check in on me every day at 10am", requests=[("setting.checkin", "check in on me", "", "every day at 10am")])
    said = "dont check in on me like that please"
    assert says in say(said, requests=[("setting.checkin", said, "", when)]).text


def test_a_request_beside_a_big_decision_is_done_and_the_decision_heard(say):
    step = say("I might quit. out of rice too", life_decision=True, requests=[("list.add", "out of rice", "rice")])
    assert (step.actions, ACKNOWLEDGMENT in step.text) == (["list.add"], True)
