"""Queries that undo what was written while the clock was ahead."""

import time
from datetime import datetime, timedelta

from sqlalchemy import Connection, func, select

from store.tables.assessments_and_benefits import assessments
from store.tables.casework import day_figures
from store.tables.media import media
from store.tables.memory import checkins
from store.tables.messages import inbound, outbox, turns
from store.tables.people import people
from store.tables.personal_records import log_entries, reminders, watches
from store.tables.safety import episodes, reviews
from store.tables.staff import attempts
from store.tables.work import leases, marks

_SOON = timedelta(hours=1)
# Neither a record of the past nor a retry is ever far ahead. These are the ones that decide something.
_NEVER_FAR_AHEAD = (
    *people.c["consented_at", "heard_at", "notice_at", "reached_at", "linked_at"],
    *inbound.c["sent_at", "received_at"],
    *outbox.c["created_at", "tried_at", "due_at"],
    *media.c["queued_at", "due_at"],
    *episodes.c["opened_at", "last_risk_at"],
    *watches.c["asked_at", "silent_since"],
    reviews.c.opened_at,
    turns.c.at,
    checkins.c.at,
    assessments.c.at,
    log_entries.c.at,
    attempts.c.until,
)


def last_arrival(db: Connection) -> datetime | None:
    last: datetime | None = db.scalar(select(func.max(inbound.c.received_at)))
    return last


def advance_pages(db: Connection, now: datetime, latest: datetime) -> None:
    db.execute(reviews.update().where(reviews.c.page_at > latest).values(page_at=now))


def bring_back(db: Connection, now: datetime) -> None:
    for column in _NEVER_FAR_AHEAD:
        db.execute(column.table.update().where(column > now + _SOON).values({column: now}))
    db.execute(people.update().where(people.c.sealed_at > now + _SOON).values(sealed_at=None))
    db.execute(people.update().where(people.c.takeover_until > now + timedelta(days=1)).values(takeover_until=now))
    db.execute(leases.delete().where(leases.c.until > time.time() + _SOON.total_seconds()))
    for end in people.c["screen_until", "turn_until"]:
        db.execute(people.update().where(end > time.time() + _SOON.total_seconds()).values({end: None}))
    db.execute(day_figures.delete().where(day_figures.c.day >= now.date()))
    db.execute(marks.delete().where(marks.c.name.startswith("pace:") | (marks.c.name == "failing_checks")))


def people_with_reminders(db: Connection) -> list[int]:
    return list(db.scalars(select(reminders.c.person_id).distinct().order_by(reminders.c.person_id)))
