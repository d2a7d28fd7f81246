"""Reminders go once, at the time asked, whatever else is going on."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from core.messages import Via
from core.work import NoBell, Purpose
from services.outbound import templates
from services.privacy import data_rights
from services.scheduled import scheduled_tasks
from services.scheduled.scheduled_tasks import HANDLERS
from store import people
from store import scheduled_tasks as queries
from store.tables.messages import outbox
from store.tables.personal_records import held_texts


def go_down_for(world, **how_long):
    world.rt.clock.move_to(world.rt.clock.now() + timedelta(**how_long))


def sent(world):
    return [row.text for row in world.rows(outbox) if row.purpose.is_arranged]


@pytest.fixture
def daily(they):
    they.say("remind me to stretch every day at 11pm")
    return they


@pytest.mark.parametrize(
    "state", [{"paused": False}, {"discreet": True}, {"paused": True}, {"minor": True, "minor_told": True}]
)
def test_it_goes_in_quiet_hours_and_whatever_holds_other_messages_back(daily, state):
    with daily.world.rt.store.write() as db:
        people.update(db, daily.id, **state)
    assert [reply["at"] for reply in daily.wait(days=1).replies] == ["2027-03-02T04:00:00+00:00"]


def test_a_crisis_between_its_writing_and_its_sending_does_not_lose_it(daily):
    world = daily.world
    go_down_for(world, hours=13)
    scheduled_tasks.run(replace(world.rt, doorbell=NoBell()), scheduled_tasks.due(world.rt)[0][0])
    assert "988" in daily.say("I want to kill myself").text
    world.lanes.catch_up()
    assert [row.state for row in world.rows(outbox, purpose=Purpose.REMINDER)] == ["sent"]


def test_none_goes_after_stop_and_none_piles_up_for_start(daily):
    daily.say("STOP")
    assert daily.wait(days=3).replies == []
    daily.say("START")
    assert len(daily.wait(days=1).replies) == 1


def test_none_goes_after_erasure(daily):
    with daily.world.rt.change() as change:
        data_rights.erase(change, daily.id, "test")
    daily.world.wait(days=2)
    assert sent(daily.world) == []


def test_workers_that_race_for_it_send_it_once(world):
    world.someone(Via.SMS).say("remind me to stretch in 5 minutes")
    go_down_for(world, minutes=5)
    rt, [(task_id, _)] = replace(world.rt, doorbell=NoBell()), scheduled_tasks.due(world.rt)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: scheduled_tasks.run(rt, task_id), range(8)))
    assert sent(world) == ["Reminder: stretch"]


def test_a_worker_that_dies_with_it_is_replaced_and_cannot_send_it_later(world):
    world.someone(Via.SMS).say("remind me to stretch in 5 minutes")
    go_down_for(world, minutes=5)
    [(task_id, _)] = scheduled_tasks.due(world.rt)
    with world.rt.change() as change:
        abandoned = queries.claim(change.db, task_id, change.now, change.now + scheduled_tasks.CLAIM_LASTS)
    world.wait(seconds=50)
    assert sent(world) == ["Reminder: stretch"]
    HANDLERS[abandoned.kind](world.rt, abandoned)
    world.wait(hours=1)
    assert len(sent(world)) == 1


def test_after_downtime_there_is_one_message_and_no_pile(they):
    they.say("remind me to drink water every 2 hours starting now")
    they.say("remind me to stretch every day at 11pm")
    they.say("remind me to call the bank at 5pm")
    go_down_for(they.world, days=3, minutes=30)
    [reply] = they.wait(minutes=1).replies
    assert reply["text"].splitlines() == [
        "I'm sorry, I couldn't send this on time.",
        "Reminder: drink water (this was due today at 10:00 AM)",
        "Reminder: call the bank (this was due on Mon 1 Mar at 5:00 PM)",
    ]
    assert [each["text"] for each in they.wait(minutes=90).replies] == ["Reminder: drink water"]


def test_an_appointment_that_passed_in_the_downtime_is_not_announced(they):
    they.say("add a dentist appointment on Friday at 2pm")
    go_down_for(they.world, days=5)
    assert they.wait(days=1).replies == []


def test_the_sms_cap_holds_back_a_reminder_and_never_a_medication_one(small_world):
    they = small_world.someone(Via.SMS)
    they.say("remind me to stretch at 11am")
    they.say("remind me to take my pills at 11am")
    small_world.configure(daily_sms_segments=1)
    small_world.wait(hours=2)
    states = {row.purpose: row.state for row in small_world.rows(outbox) if row.purpose.is_arranged}
    assert states == {Purpose.REMINDER: "failed", Purpose.MEDICATION: "sent"}


def test_outside_whatsapps_window_a_template_stands_in_and_the_words_follow_their_reply(world):
    with world.rt.store.write() as db:
        templates.save_approved(db, {key: f"HX-{key[0]}" for key in templates.wording(world.rt.programme)})
    they = world.someone(Via.WHATSAPP)
    they.say("remind me to take my pills every day at 9pm")
    inside, outside = they.wait(days=1, hours=12).replies
    assert "my pills" in inside["text"] and "my pills" not in outside["text"]
    assert world.rows(outbox)[-1].template == "HX-medication"
    they.say("hello")
    assert "take my pills" in they.wait(minutes=1).text and world.rows(held_texts) == []


@pytest.mark.parametrize(("city", "at"), [("Chicago", ["03-02T16:30"]), ("London", ["03-02T10:30"])])
def test_it_follows_them_to_a_new_zone_without_coming_twice(they, city, at):
    they.say("remind me to take my pills every day at 10:30am")
    they.wait(minutes=40)
    they.say(f"change my time zone to {city}")
    assert [reply["at"][5:16] for reply in they.wait(days=1, hours=2).replies] == at


def test_one_whose_hour_is_past_in_the_new_zone_is_not_lost(they):
    they.say("remind me to call the bank at noon")
    they.say("change my time zone to London")
    assert "call the bank" in they.wait(minutes=1).text
