"""Where the local reading and the chat model's disagree."""

import pytest

from core.judgments import Special, Tags
from pipeline.models.local_classifier import LocalClassifier
from store.tables.memory import facts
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
