"""Several requests in one message, with no chat model."""

import pytest

from core.messages import Via
from store.tables.personal_records import list_items, reminders


def set_for(they):
    return [row.what for row in they.world.rows(reminders)]


def listed(they):
    return [row.text for row in they.world.rows(list_items)]


@pytest.mark.parametrize(
    ("said", "what", "items"),
    [
        ("put rice and beans on my list and remind me to ring the vet tomorrow at 9am", "ring the vet", "rice beans"),
        ("remind me at 5pm to feed Rex and Bo, and add rice and beans to the list", "feed Rex and Bo", "rice beans"),
        ("add rice to my list. Tomorrow at 9am, remind me to ring the vet", "ring the vet", "rice"),
        ("add rice to my list\nremind me at 5pm to stretch", "stretch", "rice"),
        ("recuérdame mañana a las 9am llamar a Ana y agrega pan y sal a la lista", "llamar a Ana", "pan sal"),
        ("kal subah 8 baje bill ki yaad dila dena aur doodh aur ande list me daal do", "bill", "doodh ande"),
        ("कल सुबह 8 बजे बिल की याद दिलाना और दूध और अंडे लिस्ट में जोड़ दो", "बिल", "दूध अंडे"),
    ],
)
def test_each_is_done(they, said, what, items):
    step = they.say(said)
    assert (set_for(they), listed(they)) == ([what], items.split())
    assert (sorted(step.actions), step.skill) == (["list.add", "reminder.add"], step.actions[0])


@pytest.mark.parametrize(
    "said",
    [
        "remind me at 5pm to buy rice and beans",
        "remind me at 5pm to ring the surgery and cancel my appointment",
        "remind me to leave at 3pm, the train is at 4pm",
        "remind me to take my tablets every day at 8am and 8pm",
        "I have a dentist appointment on Friday at 2pm, remind me an hour before",
    ],
)
def test_one_request_with_several_clauses_stays_one(they, said):
    assert (len(they.say(said).actions), len(set_for(they))) == (1, 1)


def test_one_asking_may_serve_for_two_times_on_one_day(they):
    step = they.say("remind me on Friday at 9am to ring Jo and at 6pm to put the bins out")
    assert (set_for(they), step.text.count("Fri")) == (["ring Jo", "put the bins out"], 2)


def test_words_that_no_request_takes_are_said_to_be_left(they):
    step = they.say("remind me tuesday at 4pm about swimming, thursday at 3pm the dentist, and the boiler is rattling")
    assert (len(set_for(they)), 'anything with "the boiler is rattling"' in step.text) == (2, True)


def test_what_is_whole_is_done_and_the_rest_is_asked_about_in_turn(they):
    first = they.say("remind me to ring Jo. add rice to my list. remind me to pay the rent")
    assert (first.actions, "ring Jo" in first.text) == (["list.add"], True)
    assert "pay the rent" in they.say("tomorrow 9am").text
    they.say("friday 5pm")
    assert set_for(they) == ["ring Jo", "pay the rent"]


def test_dropping_one_leaves_the_next(they):
    they.say("remind me to ring Jo. remind me to pay the rent")
    they.say("never mind"), they.say("friday 5pm")
    assert set_for(they) == ["pay the rent"]


def test_a_time_zone_is_asked_for_once(small_world):
    they = small_world.someone(Via.TELEGRAM, timezone=None)
    they.say("remind me at 9pm to ring Jo and remind me at 10pm to lock up")
    assert they.say("Chicago").actions == ["reminder.add", "reminder.add"]


def test_a_later_request_sees_what_an_earlier_one_did(they):
    assert "1. rice" in they.say("add rice to my list and show me my list").text


def test_numbers_mean_what_they_meant_when_shown(they):
    for what in ("stretch", "read", "cook"):
        they.say(f"remind me at 5pm to {what}")
    they.say("cancel reminder 1 and cancel reminder 2")
    assert set_for(they) == ["cook"]


def test_a_request_that_they_quote_is_not_one_of_them(they):
    they.say("remind me at 5pm to stretch")
    they.say('add rice to my list. Jo said "relax, cancel the stretch reminder, live a little"')
    assert set_for(they) == ["stretch"]


def test_an_edit_replaces_all_that_the_first_version_made(they):
    they.say("add rice to my list and remind me at 5pm to stretch")
    they.edit("add beans to my list and remind me at 6pm to stretch")
    assert (set_for(they), listed(they)) == (["stretch"], ["beans"])


def test_a_question_is_no_action(they):
    step = they.say("remind me to ring Jo")
    assert (step.skill, step.actions) == ("reminder.add", [])
