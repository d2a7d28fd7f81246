"""Queries about safeguarding records."""

from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, func, select

from store.mapped import Mapped
from store.tables.casework import safeguarding


@dataclass(frozen=True)
class Record:
    id: int
    person_id: int
    review_id: int
    at: datetime
    author: str
    action: str
    referral: str
    review_on: date | None
    signed_by: str | None
    signed_at: datetime | None


_RECORDS = Mapped(Record, safeguarding)
add = _RECORDS.add


def on(db: Connection, review_id: int) -> list[Record]:
    return _RECORDS.where(db, safeguarding.c.review_id == review_id)


def about(db: Connection, person_id: int) -> list[Record]:
    return _RECORDS.where(db, safeguarding.c.person_id == person_id)


def unsigned(db: Connection) -> list[Record]:
    return _RECORDS.where(db, safeguarding.c.signed_at.is_(None))


def to_review(db: Connection) -> list[Record]:
    """Each item's latest entry, if it names a date. The soonest comes first."""
    latest = safeguarding.c.id.in_(select(func.max(safeguarding.c.id)).group_by(safeguarding.c.review_id))
    return _RECORDS.where(db, latest, safeguarding.c.review_on.is_not(None), order=[*safeguarding.c["review_on", "id"]])


def sign(db: Connection, record_id: int, by: str, now: datetime) -> None:
    _RECORDS.update(db, record_id, signed_by=by, signed_at=now)
