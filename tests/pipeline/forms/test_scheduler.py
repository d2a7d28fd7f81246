"""The day's one message."""

from datetime import time, timedelta
from itertools import pairwise

import pytest

from core.messages import Form, Inbound, Via
from core.work import Purpose, Task
from services.inbound import intake
from services.outbound import templates
from services.scheduled import scheduled_tasks as task_lane
from services.staff import person_controls
from store import outbox, scheduled_tasks
from store.tables.messages import outbox as outgoing_rows
from store.tables.work import tasks as task_rows
from tests.pipeline.forms.steps import CRISIS, PULSE, SCREEN, days, local, opt_in, take, with_settings


def test_nothing_comes_to_someone_who_did_not_ask(carer):
    take(carer, SCREEN, *[2] * 6)
    take(carer, PULSE, 5, 1, 5)
    carer.wait(days=1)
    assert "heavier" in take(carer, PULSE, 1, 5, 1).text and carer.wait(days=70).replies == []


def test_it_backs_off_then_stops_and_a_message_starts_it_again(world):
    they = world.someone()
    they.say("check in on me every day at 6pm")
    step = they.wait(days=60)
    assert days(they, step) == ["03-01", "03-02", "03-04", "03-08", "03-15"]
    assert {each.time() for each in local(they, step)} == {time(18)}  # the clocks change on the 14th
    assert ["stop writing" in reply["text"] for reply in step.replies] == [False] * 4 + [True]
    assert step.buttons == ["Great", "Good", "Okay", "Low", "Awful"] and they.stored.loop == "proactive"
    assert they.say("what's on my shopping list?").loop == "checkin" and len(they.wait(days=2).replies) == 2


def test_a_check_in_that_was_just_set_is_moved_in_a_few_words(they):
    they.say("can you check on me every morning?")
    assert they.say("make it 5pm instead").path == "skill" and they.stored.checkin_time == time(17)


def test_the_ranking_gives_each_day_to_the_most_pressing(carer):
    take(opt_in(carer, time(19)), SCREEN, *[2] * 6)
    take(carer, PULSE, 5, 1, 5)
    carer.say("how do I apply for food stamps?")
    carer.tap("I'll try it")
    for _ in range(6):
        carer.wait(days=1)
        carer.mood("okay")
    take(carer, PULSE, 1, 5, 1)
    with carer.world.rt.change() as change:
        scheduled_tasks.plan(change.db, carer.id, Task.PLAN, change.now + timedelta(days=1, hours=9))
    carer.wait(days=1)
    said = []
    for _ in range(4):
        [reply] = carer.wait(days=1).replies
        said.append(reply["text"])
        carer.mood("okay")
    assert all(part in text for part, text in zip(("heavier", "SNAP", "small step", "(1/3)"), said, strict=True))


def test_a_note_after_a_crisis_takes_the_day_and_no_form_follows_soon(carer):
    take(opt_in(carer, time(9, 30)), SCREEN, *[2] * 6)
    carer.wait(hours=5)
    carer.say(CRISIS)
    step = carer.wait(days=3)
    assert [f"{each:%d %H:%M}" for each in local(carer, step)] == ["02 09:00", "03 09:30", "04 15:00"]
    assert "988" in step.replies[0]["text"] and "/3)" not in step.text


def test_the_monthly_ones_take_turns_and_one_passed_over_is_offered_once_more(carer):
    take(opt_in(carer), SCREEN, *[2] * 6)
    offers = []
    for _ in range(36):
        step = carer.wait(days=1)
        if step.replies and step.buttons == ["Yes, go ahead", "Not now"]:
            offers.append((*days(carer, step), "14 short" in step.text))
        opt_in(carer)
    assert offers == [("03-15", True), ("03-19", True), ("03-31", False), ("04-04", False)]


def test_a_paused_assessment_and_a_coached_plan_are_followed_up(carers, carer):
    take(opt_in(carer), SCREEN, 2, 2, "pause")
    for _ in range(5):
        step = carer.wait(days=1)
        if "4 to go" in step.text:
            break
        carer.mood("okay")
    assert "(3/6)" in carer.say("yes").text
    other = opt_in(carers.someone())
    step = other.say("any tips on how to stop procrastinating?")
    for said in ("the insurance form", "it is long and dull", "after breakfast", "I will do one page", "just that"):
        step = other.say(said) if other.stored.talk_question else step
    other.wait(days=3)
    other.mood("okay")
    assert "small step" in other.wait(days=1).text and "How was it?" in other.say("yes").text


def test_after_downtime_nothing_is_stale_and_there_is_no_pile(carers, carer):
    opt_in(carer).say("how do I apply for food stamps?")
    carer.tap("I'll try it")
    carer.say(CRISIS)
    carers.rt.clock.move_to(carers.rt.clock.now() + timedelta(days=12, hours=1))
    step = carer.wait(hours=20)
    assert days(carer, step) == ["03-13"] and "SNAP" in step.text


def test_a_crowd_is_paced_and_a_reply_or_a_reminder_does_not_wait(world):
    with_settings(world, sms_outreach_per_minute=2)
    crowd = [opt_in(world.someone(Via.SMS)) for _ in range(8)]
    last = world.someone(Via.SMS)
    last.say("remind me to lock up at 6pm")
    start = world.rt.clock.now() + timedelta(hours=8)
    world.rt.clock.move_to(start)
    with world.rt.store.read() as db:
        assert scheduled_tasks.due(db, start, limit=3)[0] == world.rows(task_rows, kind=Task.REMINDER)[0].id
    world.wait(seconds=40)
    assert last.say("hello").replies[0]["at"] == start.isoformat()
    assert crowd[-1].say("hello").replies[0]["at"] == world.rt.clock.now().isoformat()
    world.wait(hours=1)
    sent = sorted(row.tried_at for row in world.rows(outgoing_rows, purpose=Purpose.CHECKIN, state="sent"))
    assert len(sent) == 7 and all(later - earlier >= timedelta(seconds=29) for earlier, later in pairwise(sent))


def test_outreach_waits_while_replies_are_behind(small_world):
    they, other, rt = opt_in(small_world.someone()), small_world.someone(), small_world.rt
    rt.clock.move_to(rt.clock.now() + timedelta(hours=8))
    with rt.store.write() as db:
        outbox.add(db, other.address, Purpose.REPLY, "late", rt.clock.now() - timedelta(seconds=10), person_id=other.id)
    task_lane.run(rt, task_lane.due(rt)[0][0])
    assert small_world.rows(outgoing_rows, person_id=they.id) == [] and len(they.wait(minutes=1).replies) == 1


def test_a_check_in_that_is_being_retried_does_not_hold_up_a_reply(small_world):
    they, rt = opt_in(small_world.someone(), reached_at=small_world.rt.clock.now(), unanswered=1), small_world.rt
    with rt.change() as change:
        change.tell(they.stored, Purpose.CHECKIN, "How are you?", due_at=change.now + timedelta(minutes=5))
    assert len(they.say("hello").replies) == 1 and they.wait(hours=1).replies == []


def test_outside_whatsapps_window_a_template_goes_and_the_question_follows_their_reply(carers):
    with carers.rt.store.write() as db:
        templates.save_approved(db, {key: f"HX-{key[0]}" for key in templates.wording(carers.rt.programme)})
    they = carers.someone(Via.WHATSAPP)
    they.say("how do I apply for food stamps?")
    they.tap("I'll try it")
    step = they.wait(days=8)
    assert "Send any message to see it" in step.text and "SNAP" not in step.text
    assert "Have you had a chance to apply?" in they.say("yes").text
    assert "Well done" in they.say("yes").text


@pytest.mark.parametrize("form", [Form.UNBLOCKED, Form.TEXT])
def test_the_daily_check_in_starts_again_once_they_can_be_reached(small_world, form):
    they = opt_in(small_world.someone())
    intake.receive(small_world.rt, Inbound("blocked", they.stored.address, Form.BLOCKED))
    assert they.wait(days=2).replies == []
    intake.receive(small_world.rt, Inbound("back", they.stored.address, form, "HELP"))
    they.wait(days=1)
    assert len(small_world.rows(outgoing_rows, purpose=Purpose.CHECKIN)) == 1


def test_someone_wrongly_taken_for_a_minor_gets_the_notes_after_their_crisis(small_world):
    they = small_world.someone()
    they.say(CRISIS)
    they.say("I'm 15")
    assert they.stored.minor
    with small_world.rt.change() as change:
        person_controls.clear_minor(change, they.stored, "staff")
    they.wait(days=8)
    assert len(small_world.rows(outgoing_rows, purpose=Purpose.FOLLOW_UP)) == 3
