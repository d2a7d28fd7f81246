"""Queries about safeguarding records."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select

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


def _where(db: Connection, condition: ColumnElement[bool], *order: ColumnElement[Any]) -> list[Record]:
    return [
        Record(*row) for row in db.execute(select(safeguarding).where(condition).order_by(*order, safeguarding.c.id))
    ]


def on(db: Connection, review_id: int) -> list[Record]:
    return _where(db, safeguarding.c.review_id == review_id)


def about(db: Connection, person_id: int) -> list[Record]:
    return _where(db, safeguarding.c.person_id == person_id)


def unsigned(db: Connection) -> list[Record]:
    return _where(db, safeguarding.c.signed_at.is_(None))


def to_review(db: Connection) -> list[Record]:
    """Each item's latest entry, if it names a date. The soonest comes first."""
    latest = safeguarding.c.id.in_(select(func.max(safeguarding.c.id)).group_by(safeguarding.c.review_id))
    return _where(db, latest & safeguarding.c.review_on.is_not(None), safeguarding.c.review_on)


def add(db: Connection, **values: Any) -> None:
    db.execute(safeguarding.insert().values(values))


def sign(db: Connection, record_id: int, by: str, now: datetime) -> None:
    db.execute(safeguarding.update().filter_by(id=record_id).values(signed_by=by, signed_at=now))
