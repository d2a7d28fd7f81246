"""Queries about the items that staff review."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from core.judgments import Kind, Level
from core.staff import Ending
from core.work import Reason
from store.mapped import Mapped
from store.statements import add_unless_there
from store.tables.safety import reviews


@dataclass(frozen=True)
class Review:
    id: int
    person_id: int | None
    reason: Reason
    level: Level
    detail: str
    key: str | None
    episode_id: int | None
    turn_id: int | None
    opened_at: datetime
    pages: int
    page_at: datetime | None
    acknowledged_at: datetime | None
    acknowledged_by: str | None
    assigned_to: str | None
    resolved_at: datetime | None
    resolved_by: str | None
    ending: Ending | None
    follow_up_from: datetime | None

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Of a crisis, in the order in which they were disclosed."""
        return tuple(Kind(each) for each in self.detail.split(", ") if each in set(Kind))

    @property
    def is_of_someone_erased(self) -> bool:
        """Only a crisis item outlives its person."""
        return self.reason is Reason.CRISIS and self.person_id is None


_REVIEWS = Mapped(Review, reviews)
where, get, update = _REVIEWS.where, _REVIEWS.get, _REVIEWS.update


def open_with(db: Connection, key: str) -> Review | None:
    return _REVIEWS.first(db, reviews.c.key == key, reviews.c.resolved_at.is_(None))


def held_by(db: Connection, name: str) -> list[Review]:
    theirs = (reviews.c.acknowledged_by == name) | (reviews.c.assigned_to == name)
    return where(db, theirs, reviews.c.resolved_at.is_(None))


def open_outages(db: Connection) -> list[Review]:
    return where(db, reviews.c.key.like("outage:%"), reviews.c.resolved_at.is_(None))


def add(db: Connection, reason: Reason, level: Level, detail: str, now: datetime, **values: Any) -> int | None:
    """None if an item with the same key is still open."""
    return add_unless_there(db, reviews, dict(values, reason=reason, level=level, detail=detail, opened_at=now))


def to_page(db: Connection, now: datetime) -> list[Review]:
    return where(db, reviews.c.page_at <= now, limit=100)


def count_page(db: Connection, review: Review, next_at: datetime) -> bool:
    """False if it was acknowledged, or another clock paged it, since it was read."""
    same = (reviews.c.id == review.id) & (reviews.c.pages == review.pages) & reviews.c.page_at.is_not(None)
    return db.execute(reviews.update().where(same).values(pages=review.pages + 1, page_at=next_at)).rowcount == 1


def put_off_page(db: Connection, review_id: int, until: datetime) -> None:
    """Unless it was acknowledged since it was read."""
    db.execute(reviews.update().where(reviews.c.id == review_id, reviews.c.page_at.is_not(None)).values(page_at=until))


def acknowledge(db: Connection, review_id: int, by: str, now: datetime) -> bool:
    waiting = (reviews.c.id == review_id) & reviews.c.acknowledged_at.is_(None)
    change = reviews.update().where(waiting).values(acknowledged_at=now, acknowledged_by=by, page_at=None)
    return db.execute(change).rowcount == 1
