"""Lists, notes, questions for the doctor, and logs, by SMS."""

import pytest

from core.messages import Via
from core.personal_records import MAX_ITEMS
from services.privacy import data_rights
from store import people, personal_records
from store.tables.personal_records import list_items, log_entries


def kept(they):
    return [(row.list, row.text) for row in they.world.rows(list_items)]


def test_a_list_is_added_to_shown_and_crossed_off(world):
    they = world.someone(Via.SMS)
    assert (
        '"shopping" list: milk, eggs, 1,5 kg rice'
        in they.say("add milk, eggs and 1,5 kg rice to my shopping list").text
    )
    assert "Already in" in they.say("add Milk to my grocery list").text
    assert "I didn't find: jam" in they.say("remove eggs and jam from my shopping list").text
    assert they.say("what's on my shopping list").text.splitlines()[1:] == ["1. milk", "2. 1,5 kg rice"]
    they.say("remove 1 from my shopping list")
    assert kept(they) == [("shopping", "1,5 kg rice")]


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("add go to the bank to my to do list", [("to do", "go to the bank")]),
        ("añade pan y leche a la lista de la compra", [("compra", "pan"), ("compra", "leche")]),
        ("sabzi ki list mein aloo aur pyaaz add kar do", [("sabzi", "aloo"), ("sabzi", "pyaaz")]),
        ("सामान की लिस्ट में दूध और अंडे जोड़ दो", [("सामान", "दूध"), ("सामान", "अंडे")]),
        (
            "make a note: the key is under the {line} pot, and so is <b>",
            [(":notes", "the key is under the {line} pot, and so is <b>")],
        ),
        ("add a question for the doctor: can I drive?", [(":doctor", "can I drive?")]),
    ],
)
def test_what_is_kept_is_their_own_words(they, said, items):
    reply = they.say(said).text
    assert kept(they) == items and all(text in reply for _, text in items)


def test_a_list_is_known_by_part_of_its_name_and_can_be_merged_with_another(they):
    for said in ("swim kit list: towel", "add goggles to the kit list", "add cap to my pool list"):
        they.say(said)
    assert "Reply YES or NO" in they.say("they are the same list, merge them").text
    they.say("yes")
    assert kept(they) == [("swim kit", "towel"), ("swim kit", "goggles"), ("swim kit", "cap")]


def test_what_is_missing_is_asked_for(they):
    they.say("add socks to my packing list")
    assert "What should I add" in they.say("add to my shopping list").text
    they.say("tea and jam")
    assert "Which one?" in they.say("add soap to my list").text
    they.say("packing")
    assert kept(they) == [("packing", "socks"), ("shopping", "tea"), ("shopping", "jam"), ("packing", "soap")]
    assert "packing (2), shopping (2)" in they.say("show my lists").text


@pytest.mark.parametrize(("answer", "left"), [("yes", 1), ("no", 3)])
def test_clearing_a_list_needs_a_yes_and_leaves_the_others(they, answer, left):
    they.say("add tea and jam to my shopping list")
    they.say("make a note: the key is under the pot")
    assert "Reply YES or NO" in they.say("clear my shopping list").text
    they.say(answer)
    assert len(kept(they)) == left


@pytest.mark.parametrize(
    ("add", "show", "remove"),
    [
        ("make a note:", "show my notes", "delete the note about the boiler"),
        (
            "add a question for the doctor:",
            "show my questions for the doctor",
            "remove the boiler question from my doctor list",
        ),
    ],
)
def test_notes_and_questions_are_shown_and_removed_by_a_word(they, add, show, remove):
    they.say(f"{add} the boiler fumes")
    they.say(f"{add} the car")
    assert they.say(show).text.splitlines()[1:] == ["1. the boiler fumes", "2. the car"]
    they.say(remove)
    assert [text for _, text in kept(they)] == ["the car"]


def test_a_full_list_and_a_long_note_are_refused_with_the_limit(they):
    with they.world.rt.store.write() as db:
        personal_records.add_items(db, they.id, "shopping", [f"thing {number}" for number in range(MAX_ITEMS)])
    assert f"{MAX_ITEMS} things" in they.say("add tea to my shopping list").text
    assert "500 characters" in they.say("make a note: " + "buy blue paint and two brushes for the shed, " * 15).text
    assert len(kept(they)) == MAX_ITEMS


def test_sleep_is_logged_corrected_and_averaged(world):
    they = world.someone(Via.SMS)
    assert "How long" in they.say("log my sleep").text
    assert "Mon 1 Mar: 7 h 30 min" in they.say("11 to 6.30").text
    they.say("log 6.5 hours of sleep")
    they.wait(days=1)
    they.say("sleep log: 10:30pm to 6am")
    assert they.say("show my sleep log").text.splitlines() == [
        "Your sleep in the last 7 days, 7 h 0 min a night on average:",
        "1. Tue 2 Mar: 7 h 30 min",
        "2. Mon 1 Mar: 6 h 30 min",
    ]


def test_sleep_that_cannot_be_is_asked_again(they):
    assert "How long" in they.say("log 40 hours of sleep").text and they.world.rows(log_entries) == []


def test_a_habit_is_counted_in_days_under_its_first_name(they):
    for said in ("log my walk for today", "log habit: walked 2 km", "log my walk for today"):
        they.wait(days=1)
        they.say(said)
    they.say("log my walk for today")
    they.say("mark meditation as done")
    assert they.say("show my habits").text.splitlines()[1:] == ["1. walk: 3 (3 in a row)", "2. meditation: 1"]


def test_gratitude_is_kept_and_read_back(they):
    assert "nothing in that log" in they.say("show my gratitude journal").text
    they.say("add to my gratitude journal: a call from my sister")
    assert "1. Mon 1 Mar: a call from my sister" in they.say("show my gratitude journal").text


def test_a_minor_has_lists_and_no_logs(they):
    with they.world.rt.store.write() as db:
        people.update(db, they.id, minor=True, minor_told=True)
    they.say("log 7 hours of sleep")
    they.say("add pens to my shopping list")
    assert (they.world.rows(log_entries), kept(they)) == ([], [("shopping", "pens")])


def test_it_is_all_in_their_export(they):
    for said in ("add tea to my shopping list", "log 7 hours of sleep", "remind me to stretch at 5pm"):
        they.say(said)
    whole = data_rights.export(they.world.rt, they.id)
    found = whole["list_items"][0]["text"], whole["log_entries"][0]["minutes"], whole["reminders"][0]["what"]
    assert found == ("tea", 420, "stretch")
