"""Queries about announcements."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from core.judgments import Language
from store.mapped import Mapped
from store.statements import add_unless_there
from store.tables.announcements import announcements, opt_outs, recipients


@dataclass(frozen=True)
class Announcement:
    id: int
    group_name: str | None
    texts: dict[Language, str]
    starts_at: datetime
    author: str
    key: str | None


@dataclass(frozen=True)
class Addressee:
    id: int
    person_id: int
    announcement_id: int
    waiting: bool
    left_out: str | None  # why it did not go or, while they are waiting, why it has not yet
    outgoing_id: int | None


_ANNOUNCEMENTS, _RECIPIENTS = Mapped(Announcement, announcements), Mapped(Addressee, recipients)
get = _ANNOUNCEMENTS.get


def add(db: Connection, **values: Any) -> int | None:
    """None if one has that key."""
    return add_unless_there(db, announcements, values)


def latest(db: Connection, skip: int, limit: int) -> list[Announcement]:
    return _ANNOUNCEMENTS.where(db, order=[announcements.c.id.desc()], skip=skip, limit=limit)


def add_recipient(db: Connection, announcement_id: int, person_id: int, left_out: str | None) -> None:
    _RECIPIENTS.add(db, announcement_id=announcement_id, person_id=person_id, waiting=not left_out, left_out=left_out)


def recipients_of(db: Connection, announcement_id: int) -> list[Addressee]:
    return _RECIPIENTS.where(db, recipients.c.announcement_id == announcement_id)


def next_for(db: Connection, person_id: int) -> Announcement | None:
    """The earliest that they have yet to be sent."""
    theirs = select(recipients.c.announcement_id).where(recipients.c.person_id == person_id, recipients.c.waiting)
    return _ANNOUNCEMENTS.first(db, announcements.c.id.in_(theirs), order=[*announcements.c["starts_at", "id"]])


def settle(db: Connection, announcement_id: int, person_id: int, **values: Any) -> bool:
    """False if they were no longer waiting for it."""
    theirs = recipients.update().filter_by(announcement_id=announcement_id, person_id=person_id, waiting=True)
    return db.execute(theirs.values(waiting=False, **values)).rowcount == 1


def note(db: Connection, announcement_id: int, person_id: int, **values: Any) -> None:
    db.execute(recipients.update().filter_by(announcement_id=announcement_id, person_id=person_id).values(**values))


def cancel(db: Connection, announcement_id: int, reason: str) -> int:
    _ANNOUNCEMENTS.update(db, announcement_id, key=None)
    waiting = recipients.update().filter_by(announcement_id=announcement_id, waiting=True)
    return db.execute(waiting.values(waiting=False, left_out=reason)).rowcount


def has_opted_out(db: Connection, person_id: int) -> bool:
    return db.scalar(select(opt_outs.c.at).filter_by(person_id=person_id)) is not None


def opt_out(db: Connection, person_id: int, now: datetime) -> None:
    add_unless_there(db, opt_outs, {"person_id": person_id, "at": now})


def opt_in(db: Connection, person_id: int) -> None:
    db.execute(opt_outs.delete().filter_by(person_id=person_id))


def drop_before(db: Connection, moment: datetime) -> None:
    db.execute(announcements.delete().where(announcements.c.starts_at < moment))
