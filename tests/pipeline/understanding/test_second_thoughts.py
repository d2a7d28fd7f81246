"""With a chat model: what they put right or follow up, and what a rule reads into a message that the model does not."""

import json

import pytest

from pipeline.guardrails.shape import is_malformed
from pipeline.memory.model_facts import id_of
from store.tables.memory import facts
from store.tables.personal_records import reminders
from tests.crisis_talk import CRISIS
from tests.pipeline.understanding.answers import drafts
from tests.scripted_gate import script
from tests.world import ACKNOWLEDGMENT

_UPDATE = {"replaces": "", "kind": "same", "about": "", "value": ""}


@pytest.fixture
def they(small_world, model):
    small_world.use_model(model)
    return script(small_world).someone()


@pytest.mark.parametrize(("value", "kept"), [("the 9th at 4:20", "the 9th at 4:20"), ("the 9th at 6", "the 9th")])
def test_a_new_date_may_keep_the_old_hour_and_outlives_a_made_up_one(say, they, small_world, model, value, kept):
    say("the scan is on the 5th at 4:20", facts=[("schedule", "scan", "the 5th at 4:20")])
    they.wait(days=2)

    def reword(_):
        [noted] = json.loads(model.sent[-1].fields["messages"][-1]["content"])["noted"]
        return {
            "acknowledgment": ACKNOWLEDGMENT,
            "updates": [_UPDATE | {"replaces": noted, "value": value}],
        }

    model.script["generate"] = reword
    say("scan got pushed to the 9th", facts=[("schedule", "scan", "the 9th")], corrects=True)
    assert [row.value for row in small_world.rows(facts)] == [kept]


@pytest.mark.parametrize(
    ("events", "corrects", "count"), [(["law"], True, 1), (["law"], False, 2), (["law", "art"], True, 3)]
)
def test_a_correction_may_name_the_only_such_event_more_briefly(say, small_world, events, corrects, count):
    say("law exam and art exam on friday", facts=[("schedule", f"{each} exam", "friday") for each in events])
    say("exam is monday", facts=[("schedule", "exam", "monday")], corrects=corrects)
    assert len(small_world.rows(facts)) == count


@pytest.mark.parametrize(("note", "is_named"), [("Ivy reacts to latex", True), ("buy latex gloves", False)])
def test_they_are_told_of_a_note_that_holds_what_they_put_right(say, small_world, model, note, is_named):
    say(f"make a note that {note}", requests=[("note.add", f"make a note that {note}", note)])
    say("Ivy and her latex allergy", facts=[("allergy", "Ivy", "latex")])
    update = _UPDATE | {"replaces": id_of(*small_world.rows(facts)), "value": "nickel"}
    model.script["generate"] = {"acknowledgment": ACKNOWLEDGMENT, "updates": [update]}
    assert (note in say("turns out it was nickel", corrects=True).text) == is_named


@pytest.mark.parametrize(
    ("text", "what", "when", "stated", "count"),
    [
        ("wake me at 5pm, well remind me, need to fetch the car", "fetch the car", "at 5pm", [], 1),
        ("viva friday 2pm! remind me tomorrow at 5pm to print it", "print it", "tomorrow at 5pm", ["viva"], 1),
        ("remind me at 5pm to ring Jo and at 8pm to ring Al", "ring Jo", "at 5pm", [], 2),
    ],
)
def test_the_model_may_find_fewer_requests_if_it_accounts_for_each(say, small_world, text, what, when, stated, count):
    events = [("schedule", each, "friday 2pm") for each in stated]
    say(text, requests=[("reminder.add", text, what, when)], facts=events)
    saved = [row.what for row in small_world.rows(reminders)]
    assert (what in saved, len(saved)) == (True, count)


def test_the_model_settles_which_hour_an_answer_means(say, they):
    they.say("remind me to ring the vet")
    step = say("tomorrow 10ish", requests=[("reminder.add", "tomorrow 10ish", "ring the vet", "tomorrow at 10am")])
    assert (step.actions, "10:00 AM" in step.text, "isn't set" in step.text) == (["reminder.add"], True, False)


def test_the_name_of_a_list_is_no_item_on_it(say, they):
    they.say("add rice and soap to my shopping list")
    say("clear the shopping list", requests=[("list.remove", "clear the shopping list", "", "", "shopping")])
    assert they.say("yes").actions == ["list.remove"]


@pytest.mark.parametrize(("reading", "is_asked"), [({}, False), ({"intent": "forget"}, True), ({"clear": False}, True)])
def test_the_model_reads_loose_words_of_forgetting_among_other_sentences(say, reading, is_asked):
    say("my son Theo", facts=[("person", "son", "Theo")])
    assert ("Shall I forget" in say("scrap that plan. Theo needs me here", **reading).text) == is_asked


def test_an_idea_that_will_not_do_is_followed_by_another_and_not_by_a_set_question(say, model):
    model.script["generate"] = drafts("You could try an eye mask.", "You could try a towel over the window.")
    say("any ideas for sleeping by day", intent="ask_advice", skill="coach.sleep")
    assert say("those slip off me", skill="coach.sleep").text == "You could try a towel over the window."


@pytest.mark.parametrize(("draft", "malformed"), [('Say: "I work on ___ now."', False), ("That is __so__ hard.", True)])
def test_a_blank_for_them_to_fill_is_no_markup(draft, malformed):
    assert is_malformed(draft, "") == malformed


def test_only_the_first_message_after_a_follow_up_is_read_for_an_answer_to_it(say, they, model):
    they.say(CRISIS)
    they.wait(days=2)
    for text in ("the boiler man came round", "he left his spanner"):
        say(text)
    assert model.calls.count("read_answer") == 1
