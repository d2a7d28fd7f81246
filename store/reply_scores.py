"""Queries about the evaluator's sample."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Integer, cast, func, select

from store.mapped import Mapped
from store.statements import add_unless_there
from store.tables.casework import reply_scores
from store.tables.messages import turns
from store.tables.people import people

_SCORED = reply_scores.c.method.is_not(None)


@dataclass(frozen=True)
class Scored:
    person_id: int
    turn_id: int
    at: datetime
    method: str
    empathy: int
    partnership: int
    autonomy: int
    tone: float
    complete: bool


@dataclass(frozen=True)
class Average:
    method: str
    replies: int
    empathy: float
    partnership: float
    autonomy: float
    complete: float  # the share of replies


_SCORES = Mapped(Scored, reply_scores)


def turns_after(db: Connection, turn_id: int, path: str, limit: int) -> list[tuple[int, int, datetime, bool]]:
    """Each with its person, its time, and whether it may be scored at all."""
    fit = (turns.c.path == path) & ~turns.c.private & ~turns.c.off_record & people.c.consented_at.is_not(None)
    query = select(turns.c.id, turns.c.person_id, turns.c.at, fit).join(people, people.c.id == turns.c.person_id)
    rows = db.execute(query.where(turns.c.id > turn_id).order_by(turns.c.id).limit(limit))
    return [(id_, person_id, at, bool(is_fit)) for id_, person_id, at, is_fit in rows]


def sample(db: Connection, person_id: int, turn_id: int, at: datetime) -> None:
    add_unless_there(db, reply_scores, {"person_id": person_id, "turn_id": turn_id, "at": at})


def next_unscored(db: Connection, person_id: int) -> int | None:
    query = select(func.min(reply_scores.c.turn_id)).where(reply_scores.c.person_id == person_id, ~_SCORED)
    turn_id: int | None = db.scalar(query)
    return turn_id


def save(db: Connection, turn_id: int, **values: Any) -> None:
    db.execute(reply_scores.update().where(reply_scores.c.turn_id == turn_id).values(**values))


def drop(db: Connection, turn_id: int) -> None:
    db.execute(reply_scores.delete().where(reply_scores.c.turn_id == turn_id))


def lowest(db: Connection, since: datetime, limit: int) -> list[Scored]:
    worst_first = (reply_scores.c.tone, reply_scores.c.complete, reply_scores.c.at.desc())
    return _SCORES.where(db, _SCORED, reply_scores.c.at >= since, order=worst_first, limit=limit)


def of_turns(db: Connection, turn_ids: set[int | None]) -> dict[int, Scored]:
    return {each.turn_id: each for each in _SCORES.where(db, _SCORED, reply_scores.c.turn_id.in_(turn_ids))}


def averages(db: Connection, since: datetime) -> list[Average]:
    """One for each method, since the two do not measure the same thing."""
    c = reply_scores.c
    means = map(func.avg, (c.empathy, c.partnership, c.autonomy, cast(c.complete, Integer)))
    rows = db.execute(select(c.method, func.count(), *means).where(_SCORED, c.at >= since).group_by(c.method))
    return [Average(method, count, *map(float, rest)) for method, count, *rest in rows]
