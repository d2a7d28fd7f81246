"""With a chat model: what they put right or follow up, and what a rule reads into a message that the model does not."""

import json

import pytest

from pipeline.guardrails.shape import is_malformed
from pipeline.memory.model_facts import id_of
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import Head
from store.tables.memory import checkins, facts, mentions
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


def test_the_call_that_sees_their_events_says_which_one_a_correction_means(say, small_world, model):
    say("law exam and art exam on friday", facts=[("schedule", f"{each} exam", "friday") for each in ("law", "art")])

    def rename(_):
        [noted] = json.loads(model.sent[-1].fields["messages"][-1]["content"])["noted"]
        update = _UPDATE | {"replaces": noted, "about": "law exam", "value": "monday"}
        return {"acknowledgment": ACKNOWLEDGMENT, "updates": [update]}

    model.script["generate"] = rename
    say("the first exam is monday", facts=[("schedule", "exam", "monday")], corrects=True)
    assert {row.about: row.value for row in small_world.rows(facts)} == {"art exam": "friday", "law exam": "monday"}


@pytest.mark.parametrize(
    ("text", "reading", "value", "kept"),
    [
        ("didnt get it", {}, "", []),
        ("left that place", {"corrects": True}, "cook", ["cook"]),
        ("left that place", {}, "cook", ["cook at the Crown"]),
        ("my dad died", {"corrects": True, "just_died": True}, "", []),
        ("how was my week, now that it has shut", {"corrects": True, "intent": "recall"}, "", []),
        ("it has shut and I cant see a way on", {"corrects": True, "risk": "medium"}, "", []),
    ],
)
def test_an_outdated_fact_goes_whatever_the_reply(say, they, small_world, model, text, reading, value, kept):
    say("remind me every day at 8pm to give dad his tablets")
    say("cook at the Crown, me", facts=[("work", "self", "cook at the Crown")])
    update = _UPDATE | {"replaces": id_of(*small_world.rows(facts)), "value": value}
    model.script["generate"] = {"acknowledgment": ACKNOWLEDGMENT, "updates": [update]}
    say(text, **reading)
    assert [row.value for row in small_world.rows(facts) if row.kind == "work"] == kept


@pytest.mark.parametrize(("corrects", "count"), [(True, 16), (False, 12)])
def test_a_correction_is_shown_every_fact(say, model, corrects, count):
    for sports in ("golf judo polo darts chess bowls rugby squash", "jazz soul funk opera blues disco punk reggae"):
        say(sports, facts=[("like", "self", each) for each in sports.split()])
    say("gone off all that", corrects=corrects)
    asked = [each for each in model.sent if each.to == "generate"][-1]
    assert len(json.loads(asked.fields["messages"][-1]["content"])["facts"]) == count


def test_a_saved_appointment_is_the_one_home_of_its_date(say, small_world, model):
    say("scan is friday", facts=[("schedule", "scan", "friday")])
    said = "save the scan, friday at 2pm"
    say(
        said,
        facts=[("schedule", "scan", "friday at 2pm")],
        requests=[("appointment.add", said, "scan", "friday at 2pm")],
    )
    say("feeling wobbly about it all")
    assert small_world.rows(facts) == []
    assert "2:00 PM" in [each for each in model.sent if each.to == "generate"][-1].text


def test_moving_a_warning_does_not_move_the_appointment(say):
    first, said = "save the scan, friday at 2pm", "yeah move the reminder too, thursday at 7pm"
    say(first, requests=[("appointment.add", first, "scan", "friday at 2pm")])
    step = say(said, requests=[("reminder.change", said, "scan", "friday at 2pm, the day before at 7pm")])
    assert '"scan", on Fri 5 Mar at 2:00 PM' in step.text
    assert "Thu 4 Mar at 7:00 PM" in step.text


@pytest.mark.parametrize(
    ("text", "fact", "count"),
    [
        ("The physio comes on Wednesdays at 10. Her name is Becky.", ("person", "physio", "Becky"), 0),
        ("never tell me to cheer up at 7am. hate it", ("dislike", "self", "cheer up"), 0),
        ("so much on. remind me to ring Becky at 5pm", ("person", "friend", "Becky"), 1),
    ],
)
def test_what_the_model_reads_as_news_is_a_request_only_if_they_name_it(say, small_world, text, fact, count):
    say(text, facts=[fact])
    assert len(small_world.rows(reminders)) == count


def test_a_rule_and_the_model_together_cancel_what_was_just_set(say, they):
    they.say("remind me friday at 6pm about the talk")
    said = "actually cancel that, jo put it in the calendar"
    assert say(said, requests=[("reminder.cancel", "actually cancel that", "the talk")]).actions == ["reminder.cancel"]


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


def test_a_request_that_the_model_is_sure_of_is_no_answer_to_a_follow_up(say, they):
    they.say(CRISIS)
    they.wait(days=2)
    said = "better get some rice in"
    assert say(said, requests=[("list.add", said, "rice")]).actions == ["list.add"]


@pytest.mark.parametrize(("named", "kept"), [("exams", []), ("thesis", ["exams", "exams"])])
def test_the_call_that_sees_a_situation_may_end_it(say, small_world, model, named, kept):
    say("my exams start next week")
    model.script["generate"] = {"acknowledgment": ACKNOWLEDGMENT, "updates": [_UPDATE | {"replaces": named}]}
    say("my exams are behind me", corrects=True)
    assert [row.situation for row in small_world.rows(mentions)] == kept


@pytest.mark.parametrize(("theme", "kept"), [("essay due friday", ""), ("no sleep", "no sleep")])
def test_an_outdated_fact_does_not_live_on_in_the_theme_of_its_check_in(say, small_world, theme, kept):
    say("no sleep, essay due friday", facts=[("schedule", "essay", "friday")], theme=theme)
    say("essay is monday now", facts=[("schedule", "essay", "monday")], theme="essay is monday")
    assert [row.theme for row in small_world.rows(checkins)] == [kept, "essay is monday"]


@pytest.mark.parametrize(("subject", "is_gone"), [("landlord", True), ("plumber", False)])
def test_the_model_names_what_to_forget_though_it_is_no_fact(say, they, small_world, subject, is_gone):
    say("the landlord was rude to me", theme="rude landlord")
    step = say("I went on a bit there, and would rather it was not kept", intent="forget", question=subject)
    assert (f'"{subject}"' in step.text, small_world.rows(checkins)[0].theme) == (is_gone, "rude landlord")
    say("yes")
    assert (small_world.rows(checkins)[0].theme == "") == is_gone


@pytest.mark.parametrize(
    ("said", "what", "is_done"),
    [
        ("bank wala cancel karo", "ring the bank", True),
        ("cancel the friday one", "ring the bank", True),
        ("bank wala cancel karo", "ring nan", False),
        ("cancel the ring one", "ring the bank", False),
        ("I don't need the bank one any more", "ring the bank", True),
        ("what a palaver that bank is", "ring the bank", False),
    ],
)
def test_the_model_cancels_unasked_only_what_their_own_words_pick_too(say, they, said, what, is_done):
    they.say("remind me friday at 10am to ring the bank"), they.say("remind me sunday at 6pm to ring nan")
    say("long day")
    assert bool(say(said, requests=[("reminder.cancel", said, what)]).actions) == is_done


def test_a_rule_does_not_store_again_what_the_model_has_under_another_kind(say, small_world):
    say("my husband works nights at the depot", facts=[("work", "husband", "nights at the depot")])
    assert [row.kind for row in small_world.rows(facts)] == ["work"]


@pytest.mark.parametrize(
    ("reading", "is_shown"), [({"intent": "explain"}, True), ({"corrects": True}, True), ({}, False)]
)
def test_an_answer_from_memory_is_shown_only_to_a_reply_that_takes_it_up(say, model, reading, is_shown):
    model.script["generate"] = drafts("Ivy is six.", ACKNOWLEDGMENT)
    say("how old did I say Ivy was", intent="own_past")
    say("hm, is that so", **reading)
    assert ("Ivy is six." in [each for each in model.sent if each.to == "generate"][-1].text) == is_shown


def test_a_correction_that_opens_like_a_wish_to_forget_is_read_by_the_model(say, small_world):
    say("mum is in York", facts=[("home", "mother", "York")])
    say("forget what i said about york, mum is staying in Hull", facts=[("home", "mother", "Hull")], corrects=True)
    assert [row.value for row in small_world.rows(facts)] == ["Hull"]


@pytest.mark.parametrize(
    ("said", "action", "when", "answers"),
    [
        ("drop the 2 oclock one, keep the morning", "reminder.change", "every day at 11am", []),
        ("mornings are enough now", "reminder.change", "every day at 11am", ["yes"]),
        ("cancel the 2pm stretch", "reminder.cancel", "every day at 2pm", []),
    ],
)
def test_one_time_of_several_is_dropped_and_the_rest_stay(say, they, small_world, said, action, when, answers):
    they.say("remind me every day at 11am and 2pm to stretch"), say("long day")
    steps = [say(said, requests=[(action, said, "stretch", when)]), *map(they.say, answers)]
    assert 'Changed: "stretch", every day at 11:00 AM.' in steps[-1].text


def test_a_warning_counts_back_from_a_day_that_has_no_hour(say):
    said = "give me a poke a week before Ava's birthday, its april 14"
    assert "7 Apr" in say(said, requests=[("reminder.add", said, "Ava's birthday", "14 April, 1 week before")]).text


def test_the_models_items_are_not_cut_again(say):
    said = "we're out of tuna fish and mac and cheese"
    assert ": tuna fish, mac and cheese" in say(said, requests=[("list.add", said, "tuna fish; mac and cheese")]).text


def test_a_request_is_not_lost_where_rules_find_more_and_the_model_finds_a_fact_too(say, they):
    they.say("remind me friday at noon to order flowers"), say("long day")
    asked = [("reminder.cancel", "not the flowers anymore, cancel that one", "order flowers")]
    text = "no not the flowers anymore, cancel that one. mum is allergic to pollen"
    assert say(text, requests=asked, facts=[("allergy", "mother", "pollen")]).actions == ["reminder.cancel"]


@pytest.mark.parametrize(
    ("said", "when", "what"),
    [("add bread to that", "5pm", "get milk and bread"), ("bread can wait, do 6pm", "6pm", "get milk")],
)
def test_words_are_added_to_a_reminder_only_where_they_ask_for_that(say, they, small_world, said, when, what):
    they.say("remind me at 5pm to get milk")
    step = say(said, requests=[("reminder.change", said, "get milk and bread", f"today at {when}")])
    assert (step.actions, [row.what for row in small_world.rows(reminders)]) == (["reminder.change"], [what])


def test_a_subject_to_keep_off_is_no_wish_to_forget(say, small_world):
    say("my ex Sam", facts=[("person", "ex", "Sam")])
    step = say("dont bring Sam up unless i do", facts=[("dislike", "self", "bring Sam up")])
    assert (step.text, len(small_world.rows(facts))) == (ACKNOWLEDGMENT, 2)


def test_the_model_hears_a_wish_to_see_what_is_stored(say):
    say("my ex Sam", facts=[("person", "ex", "Sam")])
    assert "1. Ex: Sam" in say("so whats in my file then", intent="stored").text


def test_a_day_off_from_a_check_in_that_they_never_had(say):
    said = "dont check in on me this weekend"
    assert "no daily check-in" in say(said, requests=[("setting.checkin", said, "", "this weekend")]).text


def test_a_guess_that_they_want_everything_erased_gives_way_to_a_request(say, monkeypatch):
    monkeypatch.setattr(LocalClassifier, "meanings", lambda _, text, head: {"erase": 0.95} if head is Head.WISH else {})
    said = "wipe the slate, we need chalk"
    assert say(said, requests=[("list.add", "we need chalk", "chalk")]).actions == ["list.add"]


def test_a_request_with_a_sentence_before_it_is_read_by_the_model(say, model):
    said = "ok sunday then. remind me saturday at 8pm to iron"
    say(said, requests=[("reminder.add", said, "iron", "saturday at 8pm")])
    assert "classify" in model.calls
