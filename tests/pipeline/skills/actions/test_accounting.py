"""Every time and word of a request is accounted for in what is stored, or else they are asked or told."""

from datetime import UTC, datetime

import pytest

from pipeline.skills.actions import edits, subjects
from pipeline.skills.times.days import Here
from store.tables.personal_records import list_items, log_entries, reminders

_TWICE = "remind me to take my pills at 8am and 8pm every day"
_PILLS, _RAO = "take my pills 08:00 20:00", "see Dr Rao 11:00"
_SHOPPING = "add milk, tea, rice to my shopping list"


@pytest.fixture
def they(small_world):
    return small_world.someone()


def after(they, *said):
    return [they.say(each).text for each in said][-1]


def saved(they):
    rows = they.world.rows(reminders)
    return [" ".join((row.what, *(f"{at:%H:%M}" for at in row.schedule.times))) for row in rows]


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["remind me about the drops at 9 tonight and 7 tomorrow morning"], ["the drops 21:00", "the drops 07:00"]),
        (["remind me to water the ferns at 6pm. Olive used to do it"], ["water the ferns 18:00"]),
        (["the plumber is due friday at 11, can you put that in"], ["the plumber is due 11:00"]),
        (["remind me to ring the vet tomorrow, about 4.15"], ["ring the vet 16:15"]),
        (["dad has donepezil at 9pm and ramipril at 8am, can you remind me daily"], []),
        (["remind me friday at 9am to send nana 300", "make it 350", "yes"], ["send nana 350 09:00"]),
        (["remind me friday at 11am to ring Jo", "my reminders?", "change 1 to sunday"], ["ring Jo 11:00"]),
        (["worried. rent due on the 28th"], []),
        ([_TWICE, "actually make the evening one 9"], ["take my pills 08:00 21:00"]),
        ([_TWICE, "oh and 1pm too"], ["take my pills 08:00 13:00 20:00"]),
        ([_TWICE, "can you do it half an hour later"], ["take my pills 08:30 20:30"]),
        ([_TWICE, "only 9am please"], ["take my pills 08:00 20:00"]),
        ([_TWICE, "only 9am please", "yes"], ["take my pills 09:00"]),
        ([_TWICE, "cancel the 8pm reminder but keep the morning"], ["take my pills 08:00"]),
        ([_TWICE, "off to get him into bed now. night night"], ["take my pills 08:00 20:00"]),
        ([_TWICE, "not the evening"], ["take my pills 08:00"]),
        ([_TWICE, "The nurse says once is enough. Please drop the 8pm one.", "yes"], ["take my pills 08:00"]),
        ([_TWICE, "I would like my pills reminder at 9am and 5pm only", "yes"], ["take my pills 09:00 17:00"]),
        (
            ["the review is on thursday at 3.30, ugh", "remind me about the review the night before"],
            ["the review 15:30"],
        ),
        (["the review is on thursday at 3.30", "remind me of the review the night before"], ["the review 15:30"]),
        (["remind me monday 7:30am to move the couch"], ["move the couch 07:30"]),
        ([_TWICE, "remind me at 9am tomorrow to go, and skip the evening pills tomorrow"], [_PILLS, "go 09:00"]),
        (["remind me friday at 11am to see Dr Rao", "i have to be there at 11, remind me an hour before"], [_RAO]),
        ([_TWICE, "dont delete it"], ["take my pills 08:00 20:00"]),
        ([_TWICE, "remind me to ring Jo at 5pm", "list my reminders", "delete 1"], ["ring Jo 17:00"]),
        (["remind me to ring the bank at 5pm", "no not the bank, the council"], ["ring the council 17:00"]),
        (["remind me to ring Jo at 5pm", "no, 6pm, and it should say ring Joan"], ["ring Joan 18:00"]),
    ],
)
def test_what_is_stored_is_what_was_said(they, said, kept):
    after(they, *said)
    assert saved(they) == kept


@pytest.mark.parametrize(
    ("said", "told"),
    [
        (["remind me to take my antibiotic at 7pm for the next 10 days"], "every day at 7:00 PM, until Wed 10 Mar"),
        (["remind me to move the car before 8 tomorrow"], "At what time?"),
        (["remind me at 5pm to ring dr okafor", "its dr okonkwo actually"], "it is still"),
        (["need to be at the depot 5:45 tomorrow, ping me at 4:50"], "Which time do you mean?"),
        (["vet coming friday 8am, remind me night before to pen them"], "remind you on Thu 4 Mar at 7:00 PM"),
        ([_TWICE, "pause the pills reminder for the weekend"], "Sat 6 Mar at 8:00 AM and 8:00 PM, until Sun 7 Mar"),
        (
            ["I have a dentist appointment friday at 2pm", "change the dentist to 3pm and the reminder to 1pm"],
            "it is still",
        ),
        ([_TWICE, "actually not sundays, I stay with Jo sundays"], "Friday and Saturday at 8:00 AM"),
        (
            [_TWICE, "cancel fridays pills reminder just this week, I am away"],
            'Skipped: "take my pills", on Fri',
        ),
        ([_TWICE, "not sundays, the ward does it"], "Friday and Saturday at 8:00 AM"),
        ([_TWICE, "stop it after friday"], "until Fri 5 Mar"),
        (["remind me mondays and fridays at 6pm to row", "tuesdays instead of mondays"], "every Tuesday and Friday"),
        (["ok sunday. remind me friday night to air the bed"], '"air the bed", on Fri 5 Mar'),
        (["remind me to ring Jo", "cancel"], "I've left that"),
        (["remind me to ring Jo at 5pm", "thanks", "cancel"], "any more messages"),
        ([_TWICE, "only until friday"], "8:00 AM and 8:00 PM, until Fri 5 Mar"),
        (["remind me tuesday at 4pm to ring Jo", "actually thursday, she's off tuesdays"], "on Thu 4 Mar at 4:00 PM"),
        (["remind me on 15 May at 4pm to sow the beans", "make that the 1st"], "on Sat 1 May"),
    ],
)
def test_a_time_is_read_whole_or_asked_about(they, said, told):
    assert told in after(they, *said)


def test_a_reason_is_no_part_of_a_change():
    said = edits.read("mejor el jueves, el viernes tengo guardia", "", Here(datetime(2027, 3, 1, 10, tzinfo=UTC)))
    assert (said.wanted.weekdays, said.unknown) == ((3,), ())


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["add eggs peanut butter cat food to my shopping list"], ["eggs", "peanut butter", "cat food"]),
        (["add pen and ink to my list", "pen and ink is one thing"], ["pen and ink"]),
        (["add spacers 3mm to my list", "add glue. and spacers is 2mm not 3mm"], ["glue", "spacers 2mm"]),
        ([_SHOPPING, "add soap. night love"], ["milk", "tea", "rice", "soap"]),
        (["add nappies size 4, tea to my list", "sorry size 5 not 4"], ["tea", "nappies size 5"]),
        ([_SHOPPING, "take off 3, and i got the milk"], ["tea"]),
        ([_SHOPPING, "got the milk and tea, clear those off"], ["rice"]),
        ([_SHOPPING, "clear my shopping list", "no! keep the tea", "yes"], ["tea"]),
        (["the baby is teething so nobody slept. need wipes and pears on the grocery list"], ["wipes", "pears"]),
        (["agrega 20 sobres a la lista", "que sean 30 sobres, no 20"], ["30 sobres"]),
        ([_SHOPPING, "one thing after another today"], ["milk", "tea", "rice"]),
        ([_SHOPPING, "got everything but the tea", "yes"], ["tea"]),
        ([_SHOPPING, "got the milk but they were out of rice"], ["tea", "rice"]),
        ([_SHOPPING, "add jam, and take off the tea"], ["milk", "rice", "jam"]),
        ([_SHOPPING, "all bought yesterday. you can clear the list", "yes"], []),
    ],
)
def test_a_list_holds_only_things(they, said, kept):
    after(they, *said)
    assert [row.text for row in they.world.rows(list_items)] == kept


@pytest.mark.parametrize(
    ("hours", "said", "logged"),
    [
        (11, ["he's had them, what a day"], "Logged as taken today at 9:00 PM"),
        (11, ["taken", "actually it was at 8.15"], "taken today at 8:15 PM"),
        (23, ["he had the 8pm one on time, forgot to say"], "Logged as taken on Mon 1 Mar at 8:00 PM"),
        (23, ["taken", "1"], "Logged as taken on Mon 1 Mar at 8:00 PM"),
        (23, ["gave it to him last night, forgot to reply", "yes"], "Logged as taken on Mon 1 Mar at 8:00 PM"),
    ],
)
def test_a_dose_is_logged_once_and_at_its_own_time(they, hours, said, logged):
    they.say("remind me to give dad his tablet at 8pm every day")
    they.wait(hours=hours)
    assert logged in after(they, *said)
    assert len(they.world.rows(log_entries)) == 1


@pytest.mark.parametrize(
    ("said", "is_junk"), [("no", True), ("only", True), ("that one too", True), ("नहीं", True), ("oat milk", False)]
)
def test_words_that_name_nothing_are_told_from_a_thing(said, is_junk):
    assert subjects.names_nothing(said) is is_junk


def test_a_no_to_an_offered_change_with_another_day_drops_all_of_the_offer(they):
    asked = after(they, "remind me friday at 5pm to pack", "his mom wants to swap weekends. move the pack reminder")
    changed = after(they, "no. just once, the 23rd at 5pm")
    assert ("Saturday" in asked, "Saturday" in changed, " 23 " in changed) == (True, False, True)


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (["make a list called films, put Heat and The Thing on it"], ["Heat", "The Thing"]),
        (["need to get stuff in. iodine, gloves. stick that on a lambing list"], ["iodine", "gloves"]),
        ([_SHOPPING, "show my shopping list", "change 2 to coffee"], ["milk", "rice", "coffee"]),
        (["note that it is cold", "show my notes", "thanks. add that it is damp"], ["it is cold", "it is damp"]),
        (["note that it is cold", "what did i put in my notes? i want money off the rent", "yes"], ["it is cold"]),
    ],
)
def test_only_the_things_themselves_are_listed(they, said, kept):
    after(they, *said)
    assert [row.text for row in they.world.rows(list_items)] == kept
