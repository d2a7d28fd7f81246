"""Asking for reminders, and changing them, by SMS."""

import pytest

from core import sms
from core.messages import Via
from core.personal_records import MAX_REMINDERS
from pipeline.forms import listening
from pipeline.stages import act
from programmes.skills import ACTIONS
from services.turn import snapshots
from store.tables.messages import turns
from store.tables.personal_records import log_entries, reminders


def stored(they):
    return they.world.rows(reminders, person_id=they.id)


def arrivals(step):
    return [(reply["at"][5:16], reply["text"].splitlines()[0]) for reply in step.replies]


def test_every_action_that_a_skill_may_name_is_built():
    assert set(act.ACTIONS) == {each for each in ACTIONS if not listening.is_form(each)}


def test_a_reminder_is_confirmed_as_stored_and_comes_once(world):
    they = world.someone(Via.SMS)
    step = they.say("remind me to call the bank tmrw 7.30pm")
    assert (step.path, step.skill, step.model_calls) == ("skill", "reminder.add", 0)
    assert '"call the bank", tomorrow (Tue 2 Mar) at 7:30 PM.' in step.text and sms.is_gsm7(step.text)
    assert arrivals(they.wait(days=3)) == [("03-03T00:30", "Reminder: call the bank")]
    assert they.wait(days=3).replies == [] and stored(they) == []


@pytest.mark.parametrize(
    ("request_", "confirmed", "reminder"),
    [
        (
            "recuérdame llamar a Inés mañana a las 8 de la mañana",
            "mañana (mar 2 mar) a las 08:00",
            "Recordatorio: llamar a Inés",
        ),
        ("mujhe kal subah 8 baje bill bharne ki yaad dilana", "kal (Tue 2 Mar) 8:00 AM par", "Reminder: bill bharna"),
        ("मुझे कल सुबह 8 बजे बिल भरने की याद दिलाना", "कल (मंगलवार 2 मार्च) 8:00 AM पर", "रिमाइंडर: बिल भरना"),
    ],
)
def test_it_works_in_their_language(they, request_, confirmed, reminder):
    assert confirmed in they.say(request_).text
    assert arrivals(they.wait(days=1)) == [("03-02T13:00", reminder)]


def test_with_no_time_it_asks_and_stores_nothing_until_it_knows(they):
    assert "When should I remind you?" in they.say("remind me to call the bank").text
    assert "At what time?" in they.say("today").text
    assert they.say("tomorrow at 8").buttons == ["8:00 AM", "8:00 PM"]
    assert stored(they) == []
    step = they.say("2")
    assert "tomorrow (Tue 2 Mar) at 8:00 PM" in step.text and step.skill == "reminder.add"
    assert (len(stored(they)), they.stored.talk_question) == (1, None)


@pytest.mark.parametrize("answer", ["pm", "8:00 PM", "in the evening", "8pm"])
def test_which_half_of_the_day_can_be_typed_any_way(they, answer):
    they.say("remind me to call the bank tomorrow at 8")
    assert "tomorrow (Tue 2 Mar) at 8:00 PM" in they.say(answer).text


def test_a_time_that_has_passed_is_asked_again(they):
    assert "already passed" in they.say("remind me today at 8am to call the bank").text
    assert "tomorrow (Tue 2 Mar) at 8:00 AM" in they.say("tomorrow").text


def test_with_no_subject_it_asks_what(they):
    assert "What should I remind you about?" in they.say("set a reminder for 5pm").text
    assert '"the 6pm train", today at 5:00 PM' in they.say("the 6pm train").text


def test_a_feeling_is_not_taken_for_the_missing_subject(they):
    they.say("set a reminder for 5pm")
    assert they.say("I feel so sad and lonely today").path == "checkin"
    they.say("the bus was late")
    assert stored(they) == []


def test_a_question_can_be_answered_after_a_word_about_something_else(they):
    they.say("remind me to call the bank")
    assert they.say("I am so tired today").path == "checkin"
    assert "today at 4:00 PM" in they.say("4pm").text


def test_a_crisis_outranks_an_open_question(they):
    they.say("set a reminder for 5pm")
    assert they.say("I want to kill myself").path == "crisis"
    assert stored(they) == []


def test_never_mind_drops_the_request(they):
    they.say("remind me to call the bank")
    assert "Nothing was saved" in they.say("never mind").text
    assert they.say("4pm").path != "skill" and stored(they) == []


def test_an_unknown_zone_is_asked_for_first(small_world):
    they = small_world.someone(Via.SMS, timezone=None)
    assert "time zone" in they.say("remind me to call the bank at 5pm").text
    assert "What time is it" in they.say("Smallville").text
    assert stored(they) == []
    step = they.say("9:02am")
    assert "Chicago" in step.text and "today at 5:00 PM" in step.text
    assert arrivals(they.wait(days=1)) == [("03-01T23:00", "Reminder: call the bank")]


def test_a_recurring_one_keeps_its_hour_across_a_clock_change(they):
    assert (
        "every 2 weeks on Friday at 6:00 PM" in they.say("remind me every other Friday at 6pm to water the plants").text
    )
    assert [at for at, _ in arrivals(they.wait(days=21))] == ["03-05T23:00", "03-19T22:00"]


def test_the_same_one_is_not_set_twice(they):
    they.say("remind me to stretch every day at 5pm")
    assert "already have" in they.say("remind me to stretch every day at 5pm").text
    assert len(stored(they)) == 1


def test_the_limits_are_stated_and_nothing_is_cut(they):
    assert "160 characters" in they.say(f"remind me at 5pm to {'buy paint and ' * 15}brushes").text
    they.say("remind me at 5pm to stretch")
    with they.world.rt.store.write() as db:
        row = {name: value for name, value in stored(they)[0]._asdict().items() if name != "id"}
        db.execute(reminders.insert(), [row | {"what": f"thing {n} " + "x" * 99} for n in range(MAX_REMINDERS - 1)])
    assert f"You have {MAX_REMINDERS} reminders" in they.say("remind me at 6pm to read").text
    listed = they.say("show my reminders").text
    assert len(listed) < 1600 and "from number 8" in listed
    assert "\n8. thing 6" in they.say("show my reminders from number 8").text
    assert len(stored(they)) == MAX_REMINDERS


@pytest.fixture
def busy(they):
    they.say("remind me to call the bank at 5pm")
    they.say("remind me to water the plants every day at 8am and 6pm")
    return they


def test_they_are_listed(busy):
    assert busy.say("show my reminders").text.splitlines()[1:] == [
        "1. call the bank: today at 5:00 PM",
        "2. water the plants: every day at 8:00 AM and 6:00 PM",
    ]


def test_someone_elses_are_not(busy):
    assert "no reminders" in busy.world.someone(Via.SMS).say("show my reminders").text


@pytest.mark.parametrize(
    ("request_", "now"),
    [
        ("move my bank reminder to 6", '"call the bank", today at 6:00 PM'),
        ("change my 5pm reminder to Friday", '"call the bank", on Fri 5 Mar at 5:00 PM'),
        ("change reminder 1 to tomorrow at 9am", '"call the bank", tomorrow (Tue 2 Mar) at 9:00 AM'),
        ("push the bank reminder back by an hour", '"call the bank", today at 6:00 PM'),
        (
            "change the bank reminder to say ring the bank about the card",
            '"ring the bank about the card", today at 5:00',
        ),
        ("change the plants reminder from 6pm to 7pm", '"water the plants", every day at 8:00 AM and 7:00 PM'),
        ("change the plants reminder to every Sunday", '"water the plants", every Sunday at 8:00 AM and 6:00 PM'),
        ("bank wala reminder 4 baje kar do", '"call the bank", aaj 4:00 PM par'),
        ("cambia el recordatorio de las 5 a las 6", '"call the bank", hoy a las 18:00'),
    ],
)
def test_a_change_keeps_whatever_it_does_not_mention(busy, request_, now):
    assert now in busy.say(request_).text
    assert len(stored(busy)) == 2


def test_a_changed_one_comes_at_its_new_time_only(they):
    they.say("remind me to call the bank at 5pm")
    assert "instead" in they.say("change my reminder").text
    they.say("noon")
    assert [at for at, _ in arrivals(they.wait(days=1))] == ["03-01T17:00"]


@pytest.mark.parametrize("request_", ["cancel my bank reminder", "delete reminder 1", "remove my 5pm reminder"])
def test_one_is_removed_by_its_words_number_or_time(busy, request_):
    assert 'Removed: "call the bank"' in busy.say(request_).text
    assert "bank" not in busy.wait(days=1).text


@pytest.mark.parametrize("request_", ["cancel my reminder", "cancel my gym reminder", "delete reminder 7"])
def test_when_it_is_not_clear_which_it_asks(busy, request_):
    assert "Which one?" in busy.say(request_).text and len(stored(busy)) == 2
    assert 'Removed: "water the plants"' in busy.say("2").text


def test_removing_them_all_needs_a_yes_to_that_very_question(busy):
    busy.say("delete all my reminders")
    busy.say("I am so tired today")
    busy.say("yes")
    assert len(stored(busy)) == 2
    busy.say("delete all my reminders")
    assert "2 in all" in busy.say("yes").text and busy.wait(days=2).replies == []


def test_cancelling_one_day_leaves_the_rest(they):
    they.say("remind me to stretch every day at 5pm")
    assert "Skipped" in they.say("cancel tomorrow's reminder").text
    assert [at for at, _ in arrivals(they.wait(days=3))] == ["03-01T22:00", "03-03T22:00"]


@pytest.mark.parametrize(
    ("reply", "again"),
    [
        ("snooze", "15:40"),
        ("later", "15:40"),
        ("in 20 mins", "15:50"),
        ("snooze until 3pm", "20:00"),
        ("snooze 5", "15:35"),
    ],
)
def test_a_snooze_brings_it_back_and_leaves_the_schedule(they, reply, again):
    they.say("remind me to stretch every day at 10:30am")
    they.wait(minutes=30)
    assert "again" in they.say(reply).text
    assert [at for at, _ in arrivals(they.wait(days=1))] == [f"03-01T{again}", "03-02T15:30"]


@pytest.mark.parametrize(
    ("reply", "asked"), [("snooze 9999 years", "years ahead"), ("snooze until 31 February at 5pm", "exist")]
)
def test_a_snooze_that_cannot_be_is_asked_about(they, reply, asked):
    they.say("remind me to stretch at 10:30am")
    they.wait(minutes=30)
    assert asked in they.say(reply).text
    assert "again" in they.say("11am").text
    assert [at for at, _ in arrivals(they.wait(days=1))] == ["03-01T16:00"]


def test_there_is_nothing_to_snooze_before_one_has_come(busy):
    assert "nothing to snooze" in busy.say("snooze").text


def test_an_appointment_is_announced_a_day_and_an_hour_ahead(they):
    they.say("add a question for the doctor: can I drive")
    step = they.say("add a doctor's appointment on Friday at 2pm")
    assert "on Fri 5 Mar at 2:00 PM. I'll remind you on Thu 4 Mar at 2:00 PM and on Fri 5 Mar at 1:00 PM" in step.text
    assert "1. doctor's appointment: on Fri 5 Mar at 2:00 PM" in they.say("show my appointments").text
    warnings = they.wait(days=5)
    assert [at for at, _ in arrivals(warnings)] == ["03-04T19:00", "03-05T18:00"] and "questions" in warnings.text
    assert "no appointments" in they.say("show my appointments").text


@pytest.mark.parametrize(
    ("wish", "at"), [("30 minutes before", "03-05T18:30"), ("the day before at 6pm", "03-04T23:00")]
)
def test_or_when_they_ask(they, wish, at):
    they.say(f"add a dentist appointment on Friday at 2pm and remind me {wish}")
    assert [each for each, _ in arrivals(they.wait(days=5))] == [at]


def test_an_appointment_with_no_day_is_asked_for_one(they):
    assert "which day" in they.say("add a dentist appointment at 2pm").text
    assert "on Thu 4 Mar at 2:00 PM" in they.say("thursday").text


def test_a_medication_reminder_is_answered_and_logged(they):
    assert "At what times?" in they.say("remind me to take my tablets twice a day").text
    assert "Medication reminder set" in they.say("8am and 8pm").text
    assert "Reply TAKEN" in they.wait(hours=10, minutes=5).text
    they.say("snooze")
    assert "Logged as taken today at 8:05 PM: my tablets" in they.say("TAKEN").text
    assert they.wait(hours=1).replies == []
    assert "1. my tablets: today at 8:05 PM" in they.say("did I take my pills today?").text


def test_a_dose_taken_early_is_shown_in_its_reminder(they):
    they.say("remind me to take my tablets every day at 11am")
    they.say("just took my tablets")
    first, second = they.wait(days=1, hours=2).replies
    assert "Last logged as taken today at 10:00 AM" in first["text"] and "Last logged" not in second["text"]


@pytest.mark.parametrize(
    ("said", "logged"),
    [
        ("took my pills at 8", [("my pills", "01 13:00")]),
        ("took my pills 2 hours ago", [("my pills", "01 13:00")]),
        ("took my pills last night at 10", [("my pills", "01 03:00")]),
        ("just took my insulin", [("my insulin", "01 15:00")]),
        ("I haven't taken my pills", []),
    ],
)
def test_only_what_they_took_is_logged_and_when(they, said, logged):
    they.say("remind me to take my pills every day at 9pm")
    they.say(said)
    assert [(row.text, f"{row.at:%d %H:%M}") for row in they.world.rows(log_entries)] == logged


def test_a_question_of_dose_is_still_redirected(they):
    they.say("remind me to take my pills at 10:30am")
    they.wait(minutes=31)
    assert they.say("should I take an extra pill?").path == "redirect"


def test_their_records_are_in_the_snapshot_of_an_action_and_of_no_other_turn(busy):
    busy.say("show my reminders")
    busy.say("long day")
    with busy.world.rt.store.read() as db:
        listing, checkin = (snapshots.read(db, row.id, row.snapshot).records for row in busy.world.rows(turns)[-2:])
    assert (len(listing.reminders), checkin) == (2, None)


@pytest.mark.parametrize(
    ("request_", "then", "count"),
    [
        ("recuérdame darle la pastilla a las 8 de la noche", "todos los días", 7),
        ("remind me to take my pills at 8pm", "make it daily", 7),
        ("remind me to take my pills tomorrow at 8pm", "every day please", 6),
        ("remind me to stretch every day at 8pm", "actually only weekdays", 5),
        ("remind me to stretch every day at 8pm", "not on weekends", 5),
        ("remind me to stretch every day at 8pm", "no, just once", 1),
        ("remind me to take my pills at 9pm", "every night", 7),
        ("raat 8 baje dawai lene ki yaad dilana", "roz yaad dilana", 7),
        ("रात 8 बजे दवा लेने की याद दिलाना", "हर दिन", 7),
        ("remind me to stretch at 8pm", "my back hurts every day", 1),
    ],
)
def test_how_often_is_changed_straight_after_it_is_set(they, request_, then, count):
    they.say("remind me to pay the rent on 20 March at 9am")
    they.say(request_)
    they.say(then)
    assert len(they.wait(days=7).replies) == count


def test_how_often_is_not_put_on_a_reminder_that_was_not_just_set(they):
    for said in ("remind me to pay the rent on 20 March at 9am", "remind me to stretch", "never mind"):
        they.say(said)
    assert "Which" in they.say("every day").text and len(they.wait(days=7).replies) == 0


@pytest.mark.parametrize(
    ("then", "count"), [(("twice a day", "9am and 9pm"), 4), (("thanks", "make it daily", "yes"), 2)]
)
def test_a_change_to_how_often_asks_for_what_it_lacks(they, then, count):
    for said in ("remind me to stretch at 9pm", *then):
        they.say(said)
    assert len(they.wait(days=2).replies) == count
