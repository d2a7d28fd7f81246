"""Queries for the inbox: which items come first."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, case, func, literal_column, select

from core.judgments import Level
from core.staff import Ending
from core.work import Reason
from store.reviews import Review, where
from store.tables.safety import episodes, reviews

_FIRST = (Reason.CRISIS, Reason.HUMAN, Reason.OUTAGE, Reason.GUARDRAIL, Reason.UNDELIVERED)
ORDER = (*_FIRST, *(reason for reason in Reason if reason not in _FIRST))

_OPEN = reviews.c.resolved_at.is_(None)
# Whatever pages someone is pressing. There are never many, so these alone are sorted; the rest follow an index.
_PRESSING = reviews.c.level != literal_column("'low'")  # a literal, which the partial index needs
_URGENCY = (
    case(
        (reviews.c.reason.in_((Reason.CRISIS, Reason.UNDELIVERED)), 0), (reviews.c.reason == Reason.HUMAN, 1), else_=2
    ),
    reviews.c.acknowledged_at.is_not(None),
    reviews.c.level != Level.CRITICAL,
    reviews.c.id,
)


def open_counts(db: Connection) -> dict[Reason, int]:
    counts = dict(db.execute(select(reviews.c.reason, func.count()).where(_OPEN).group_by(reviews.c.reason)).all())
    return {reason: counts[reason] for reason in ORDER if reason in counts}


def unanswered(db: Connection) -> list[Review]:
    """Pressing items that nobody has acknowledged, the most urgent first."""
    return where(db, _OPEN, _PRESSING, reviews.c.acknowledged_at.is_(None), order=_URGENCY, limit=100)


def open_items(db: Connection, reason: Reason | None, assignee: str | None, skip: int, limit: int) -> list[Review]:
    """What pages comes first, a crisis and its lost card ahead of all. Then each other reason, oldest first."""
    chosen: list[ColumnElement[bool]] = [_OPEN, *([reviews.c.assigned_to == assignee] if assignee else [])]
    groups = [
        (_PRESSING & (reviews.c.reason == reason) if reason else _PRESSING, _URGENCY),
        *(
            ((reviews.c.reason == each) & (reviews.c.level == Level.LOW), (reviews.c.id,))
            for each in ORDER
            if reason in (None, each)
        ),
    ]
    found: list[Review] = []
    for group, order in groups:
        rows = where(db, *chosen, group, order=order, skip=skip, limit=limit - len(found))
        found += rows
        if len(found) == limit:
            break
        if skip:
            skip = 0 if rows else skip - (db.scalar(select(func.count()).where(*chosen, group)) or 0)
    return found


def resolved_items(db: Connection, skip: int, limit: int) -> list[Review]:
    latest_first = (reviews.c.resolved_at.desc(), reviews.c.id.desc())
    return where(db, reviews.c.resolved_at.is_not(None), order=latest_first, skip=skip, limit=limit)


def opened_between(db: Connection, start: datetime, end: datetime) -> list[Review]:
    """Whether or not they are resolved by now. What is open and pressing comes first."""
    return where(db, reviews.c.opened_at.between(start, end), order=(~(_OPEN & _PRESSING), *_URGENCY))


def about(db: Connection, person_id: int, limit: int) -> list[Review]:
    """Open ones first, then the latest."""
    return where(db, reviews.c.person_id == person_id, order=(~_OPEN, reviews.c.id.desc()), limit=limit)


def open_about(db: Connection, person_id: int) -> list[Review]:
    return where(db, reviews.c.person_id == person_id, _OPEN)


def real_crises(db: Connection, person_id: int) -> list[Review]:
    """All that staff have not marked a false alarm."""
    theirs = (reviews.c.person_id == person_id) & (reviews.c.reason == Reason.CRISIS)
    return where(db, theirs, reviews.c.ending.is_distinct_from(Ending.FALSE_ALARM))


def owe_no_follow_ups(db: Connection, person_id: int) -> None:
    db.execute(reviews.update().where(reviews.c.person_id == person_id).values(follow_up_from=None))


def resume_episode(db: Connection, person_id: int, episode_id: int) -> None:
    """Only if it is the person's latest."""
    if db.scalar(select(func.max(episodes.c.id)).where(episodes.c.person_id == person_id)) == episode_id:
        db.execute(episodes.update().where(episodes.c.id == episode_id).values(closed_at=None))
