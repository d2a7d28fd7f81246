"""Bringing back the due times that were worked out while the clock was ahead."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.people import Person
from core.personal_records import Reminder, WatchState
from core.work import Task
from pipeline.skills.times import occurrences
from services.inbound import backfill
from services.ops import tallies
from services.runtime import Change
from services.scheduled import outreach, relatives, reminders
from store import people, scheduled_tasks, timekeeping, watches
from store.personal_records import REMINDERS
from store.scheduled_tasks import Due

_DAY = timedelta(days=1)
_MERELY_EARLY = timedelta(hours=3)  # a reminder that went this long before its time is not sent again
# How far ahead each is ever planned. Any other is within two days.
_FURTHEST = {
    Task.FOLLOW_UP_THIRD: 4 * _DAY,
    Task.FOLLOW_UP_WEEK: 8 * _DAY,
    Task.PLAN: 8 * _DAY,
    Task.SPIKE: 8 * _DAY,
    Task.INVITATION: 21 * _DAY,
}


def bring_back(change: Change, since: datetime, ahead_by: timedelta) -> None:
    """`since` is the last time at which the clock was right."""
    db, now = change.db, change.now
    timekeeping.bring_back(db, now)
    backfill.rewind(db, since)
    tallies.rewind(db, since)
    for person_id in timekeeping.people_with_reminders(db):
        if person := people.lock(db, person_id):
            for reminder in REMINDERS.of(db, person_id):
                if (mended := _reminder(reminder, person, since, now)) != reminder:
                    REMINDERS.save(db, person_id, mended)
            reminders.plan(change, person_id)
    for task in scheduled_tasks.after(db, now):
        _task(change, task, ahead_by)


def _reminder(reminder: Reminder, person: Person, since: datetime, now: datetime) -> Reminder:
    if reminder.sent_at and reminder.sent_at > now + _MERELY_EARLY:
        reminder = replace(reminder, sent_at=None, sent_for=None, again_at=None)
    due_at = occurrences.next_message(reminder, max(since, reminder.sent_at or since), person.zone)
    return replace(reminder, due_at=min(filter(None, (due_at, reminder.due_at)), default=None))


def _task(change: Change, task: Due, ahead_by: timedelta) -> None:
    db, now = change.db, change.now
    if task.kind in (Task.CHECKIN, Task.APPLICATION):
        outreach.replan(change, task.person_id)
    elif task.kind is Task.RELATIVE:
        for watch in watches.kept_by(db, task.person_id):
            relative = people.get(db, watch.relative_id)
            if relative and watch.state is not WatchState.ENDED and watch.due_at and watch.due_at > now + _DAY:
                watches.update(db, watch.id, state=WatchState.WAITING, due_at=outreach.next_at(relative, watch.at, now))
        relatives.wake(change, task.person_id)
    elif task.kind is not Task.REMINDER and task.due_at > now + _FURTHEST.get(task.kind, 2 * _DAY):
        scheduled_tasks.plan(db, task.person_id, task.kind, max(now, task.due_at - ahead_by))
