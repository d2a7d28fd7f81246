"""Requests that lean on what was said before, and hours as people mean them."""

import pytest

from store.tables.personal_records import list_items, reminders


@pytest.fixture
def they(small_world):
    return small_world.someone()


def items(they):
    return [row.text for row in they.world.rows(list_items)]


@pytest.mark.parametrize("more", ["oh and bin bags", "oh also bin bags", "plus bin bags", "and bin bags"])
def test_one_more_thing_joins_the_list(they, more):
    they.say("add milk to my shopping list")
    they.say(more)
    assert items(they) == ["milk", "bin bags"]


@pytest.mark.parametrize("remark", ["and I'm so tired", "got the job", "remove the stain"])
def test_a_remark_leaves_the_list_alone(they, remark):
    they.say("add milk to my shopping list")
    they.say(remark)
    assert items(they) == ["milk"]


@pytest.mark.parametrize("news", ["got the bananas", "ya compré bananas", "remove bananas"])
def test_what_has_been_got_is_ticked_off_after_other_talk(they, news):
    they.say("add milk and bananas to my shopping list")
    they.say("long day")
    they.say(news)
    assert items(they) == ["milk"]


@pytest.mark.parametrize("news", ["moved to weds", "actually swimmings moved to weds", "swimming is now on wednesday"])
def test_news_of_a_new_day_moves_the_reminder(they, news):
    they.say("remind me every tuesday at 3.30pm swimming bag")
    assert "every Wednesday at 3:30 PM" in they.say(news).text


def test_a_removal_that_was_left_days_ago_is_not_brought_up(they):
    they.say("add milk and tea to my list"), they.say("clear my list"), they.wait(days=3)
    assert "removed" not in they.say("first day off").text and items(they) == ["milk", "tea"]


def test_news_of_something_else_moves_nothing(they):
    they.say("remind me every tuesday at 3.30pm swimming bag")
    assert they.say("my exam moved to friday").skill is None


def test_a_second_medicine_needs_no_second_request(they):
    they.say("मुझे रोज़ सुबह आठ बजे शुगर की गोली याद दिला देना")
    they.say("और रात को नौ बजे बीपी वाली")
    assert len(they.world.rows(reminders)) == 2


@pytest.mark.parametrize(
    ("said", "when"),
    [
        ("morning! dentist tues at 4", '"dentist", tomorrow (Tue 2 Mar) at 4:00 PM'),
        ("remind me in 20 to take the pasta off", "today at 10:20 AM"),
        ("remind me in a fortnight at 6pm about the boiler", "Mon 15 Mar at 6:00 PM"),
        ("remind me this weekend to ring Jo", '"ring Jo", on Sat 6 Mar at 9:30 AM'),
        ("remind me at 5 to book tickets for next week", '"book tickets for next week", today at 5:00 PM'),
        ("Jo is here next week, remind me at 5 to air the bed", '"air the bed", today at 5:00 PM'),
        ("blood test tomorrow 8.10, remind me at 7 to get up", '"get up", tomorrow (Tue 2 Mar) at 7:00 AM'),
        ("dentist friday at 2 and remind me at 5 to ring Jo", '"ring Jo", today at 5:00 PM'),
        ("set an alarm for 6.15 tomorrow", "at 6:15 AM"),
        ("remind me to get the kids at 3.15 😩", "today at 3:15 PM"),
    ],
)
def test_a_time_is_read_as_it_was_meant(they, said, when):
    assert when in they.say(said).text


def test_what_is_on_lists_only_the_days_asked_about(they):
    they.say("remind me tomorrow at 9am to pay for the trip")
    they.say("remind me on 20 March at 9am to renew the pass")
    week = they.say("what have I got on this week").text
    assert ("pay for the trip" in week, "renew the pass" in week) == (True, False)


def test_over_a_week_one_that_comes_daily_says_so(they):
    they.say("remind me every day at 8am to water the beans")
    assert "every day at 8:00 AM: water the beans" in they.say("what have I got on this week").text


def test_a_word_that_only_points_is_no_item(they):
    assert they.say("put those on my shopping list").actions == []


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("its Maureen but everyone calls me Mo", "Mo"),
        ("Hi, I'm Dave, 54", "Dave"),
        ("Guadalupe pero todos me dicen Lupe", "Lupe"),
        ("sad, really sad", None),
    ],
)
def test_a_name_is_taken_as_people_give_it(small_world, said, name):
    they = small_world.someone(onboarded=False)
    for text in ("hi", "yes", said):
        they.say(text)
    assert they.stored.name == name


def test_asking_for_their_name_does_not_change_it(they):
    they.say("call me Sam")
    assert "Sam" in they.say("what's my name").text
    they.say("bless you dear")
    assert they.stored.name == "Sam"


def test_one_more_thing_joins_the_list_that_was_just_used(they):
    they.say("add socks to my packing list")
    they.say("add milk to my shopping list")
    assert '"shopping" list: bin bags' in they.say("oh and bin bags").text


@pytest.mark.parametrize(("asked", "is_shown"), [("shopping", True), ("packing", False)])
def test_the_unnamed_list_stands_in_for_shopping_alone(they, asked, is_shown):
    they.say("add milk to the list")
    assert ("milk" in they.say(f"show my {asked} list").text) is is_shown


def test_leave_to_cancel_is_a_request(they):
    assert they.say("done the school trip thing u can cancel that").skill == "reminder.cancel"


@pytest.mark.parametrize(
    ("said", "told"),
    [
        (("make that 30 mins before",), "11:00 AM. I'll remind you on Fri 5 Mar at 10:30 AM."),
        (("can you remind me 2 hours before instead",), "11:00 AM. I'll remind you on Fri 5 Mar at 9:00 AM."),
        (("remind me at 9 instead",), "11:00 AM. I'll remind you on Fri 5 Mar at 9:00 AM."),
        (
            ("thanks", "can you change my dentist reminder to two hours before"),
            "11:00 AM. I'll remind you on Fri 5 Mar at 9:00",
        ),
        (("move it an hour earlier",), 'appointment", on Fri 5 Mar at 10:00 AM'),
        (("remind me at 5",), "What should I remind you about?"),
        (("theyve cancelled it", "yes"), "Removed"),
    ],
)
def test_an_appointment_and_its_warning_are_changed_apart(they, said, told):
    steps = [they.say(each) for each in ("dentist appointment friday at 11", *said)]
    assert told in steps[-1].text


def test_an_hour_with_no_day_in_a_week_is_asked_about(they):
    assert they.say("remind me next week at 3pm to ring Jo").actions == []
    assert "Wed 10 Mar at 3:00 PM" in they.say("wednesday").text


@pytest.mark.parametrize("said", ["dont ever tell me to stay positive", "he used to remind me to lock up every night"])
def test_what_is_not_wanted_is_no_reminder(they, said):
    assert they.say(said).skill != "reminder.add"


def test_a_new_time_that_may_be_for_either_of_two_doses_is_asked_about(they):
    they.say("remind me every day at 7am, 11am and 7pm to take my tablets")
    asked = they.say("change it to half 7")
    assert (asked.trace["actions"], asked.buttons) == ([], ["7:30 AM", "7:30 PM"])
    changed = they.tap("7:30 PM").text
    assert ["7:00 AM" in changed, "7:30 PM" in changed, "7:00 PM" in changed] == [True, True, False]


def test_a_change_that_changes_nothing_is_not_confirmed(they):
    they.say("remind me on thursday at 2pm to ring the physio")
    assert they.say("move the physio reminder to thursday").trace["actions"] == []
    assert "Fri" in they.say("friday").text


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("remind me to take my tablets at 9pm and again at 7am", ("7:00 AM", "9:00 PM")),
        ("remind me to give her the drops at 9am and 9pm for 3 days", ("every day", "9:00 AM", "9:00 PM", "until")),
    ],
)
def test_every_time_of_a_dose_is_in_one_reminder(they, said, kept):
    step = they.say(said)
    assert (len(step.trace["actions"]), [each for each in kept if each not in step.text]) == (1, [])


def test_a_change_that_names_a_part_of_the_day_drops_no_other_time(they):
    they.say("remind me every day at 8am and 8pm to stretch")
    they.say("actually make the evening one 9")
    assert "8:00 AM" in they.say("show my reminders").text
