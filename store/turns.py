"""Queries about turns, and the recent conversation that they make up."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Integer, bindparam, func, literal_column, select, union_all

from core.memory import Lesson
from core.messages import Form
from core.people import Said
from core.references import Made
from core.work import Delivery, Purpose
from store import reads
from store.columns import Id
from store.mapped import Mapped
from store.reads import Read, Reader
from store.statements import LIMIT, PERSON, SINCE, one_of
from store.tables.messages import inbound, outbox, turns


@dataclass(frozen=True)
class TurnRow:
    id: int
    person_id: int | None
    at: datetime
    path: str
    private: bool
    trace: Any
    snapshot: Any
    off_record: bool = False


_TURNS = Mapped(TurnRow, turns)
add, get, update = _TURNS.add, _TURNS.get, _TURNS.update
_THEIRS = (turns.c.person_id == PERSON) & (turns.c.at >= SINCE)
_NEWEST_FIRST = (turns.c.at.desc(), turns.c.id.desc())
_COUNT = select(func.count()).where(turns.c.person_id == PERSON, turns.c.at > bindparam("counted_since"))
_LAST_SKILL = select(turns.c.trace["skill"].as_string()).where(_THEIRS).order_by(*_NEWEST_FIRST).limit(1)
_LATELY = select(_COUNT.scalar_subquery(), _LAST_SKILL.scalar_subquery())
_SHOWN = (
    select(turns.c.id, turns.c.at)
    .where(_THEIRS, ~turns.c.private)
    .where((turns.c.at >= bindparam("lately")) | (~turns.c.withheld & (turns.c.path != "crisis")))
    # `IS NULL` would tempt SQLite into the index of every default thread's turns.
    .where(func.coalesce(turns.c.thread_id, 0) == bindparam("thread"))
    .order_by(*_NEWEST_FIRST)
    .limit(LIMIT)
    .cte("shown")
)
_NOT_CANCELLED = ~one_of(outbox.c.state, Delivery.CANCELLED)
_BOTH_SIDES = union_all(
    select(
        _SHOWN.c.id, literal_column("0", Integer).label("side"), inbound.c.id.label("row"), inbound.c.text, _SHOWN.c.at
    )
    .join(inbound, inbound.c.turn_id == _SHOWN.c.id)
    .where(inbound.c.form != Form.TAP, inbound.c.text != ""),
    select(_SHOWN.c.id, literal_column("1", Integer), outbox.c.id, outbox.c.text, _SHOWN.c.at)
    .join(outbox, outbox.c.turn_id == _SHOWN.c.id)
    # Here too `IS NULL` would tempt SQLite, into the index of every message that is no copy.
    .where(_NOT_CANCELLED, func.coalesce(outbox.c.copy_of, 0) == 0, outbox.c.text != ""),
)
_TALK = select(_BOTH_SIDES.subquery())
_REPLIES = (
    select(outbox.c.created_at, outbox.c.text, outbox.c.wording, outbox.c.asks, turns.c.made)
    .outerjoin(turns, turns.c.id == outbox.c.turn_id)
    .where(outbox.c.person_id == PERSON, _NOT_CANCELLED, outbox.c.purpose != Purpose.STAFF)
    .order_by(outbox.c.id.desc())
    .limit(LIMIT)
)
_REPLIES_BEFORE = _REPLIES.where(
    outbox.c.created_at <= bindparam("at"), func.coalesce(outbox.c.turn_id, 0) < bindparam("turn", type_=Id)
)


@Reader
def lately(person_id: int, counted_since: datetime, skill_since: datetime) -> Read[tuple[int, str]]:
    """How many turns they have had since the one time, and the skill of their last if it came since the other."""
    found = reads.rows(_LATELY, person=person_id, counted_since=counted_since, since=skill_since)
    return found.then(lambda rows: (rows[0][0], rows[0][1] or ""))


@Reader
def talk(
    person_id: int, thread_id: int | None, since: datetime, lately: datetime, limit: int
) -> Read[tuple[Said, ...]]:
    """The last few exchanges that a prompt may show, oldest first. Of a crisis, only what was said lately."""
    found = reads.rows(_TALK, person=person_id, thread=thread_id or 0, since=since, lately=lately, limit=limit)
    return found.then(
        lambda rows: tuple(
            Said(at, text[:1000], side == 0, row=id_) for _, side, id_, text, at in sorted(rows, key=tuple)
        )
    )


@Reader
def last_replies(person_id: int, limit: int) -> Read[tuple[Said, ...]]:
    """What the person was last sent, oldest first, so that wording is not repeated."""
    return reads.rows(_REPLIES, person=person_id, limit=limit).then(_replies)


@Reader
def replies_before(person_id: int, turn_id: int, at: datetime, limit: int) -> Read[tuple[Said, ...]]:
    """What `last_replies` gave that turn, which began then."""
    return reads.rows(_REPLIES_BEFORE, person=person_id, turn=turn_id, at=at, limit=limit).then(_replies)


def _replies(rows: reads.Rows) -> tuple[Said, ...]:
    return tuple(Said(at, text, False, wording, asks, made or Made()) for at, text, wording, asks, made in rows)[::-1]


def traces(db: Connection, turn_ids: set[int | None]) -> dict[int | None, Any]:
    return {row.id: row.trace for row in db.execute(select(turns.c.id, turns.c.trace).where(turns.c.id.in_(turn_ids)))}


def take_lessons(
    db: Connection, person_id: int, thread_id: int | None, since: datetime | None = None
) -> list[tuple[int, Lesson]]:
    """What a thread's turns held back, oldest first. Each is given out once."""
    held = (turns.c.person_id == person_id) & (turns.c.thread_id == thread_id) & turns.c.lesson.is_not(None)
    held = held & (turns.c.at >= since) if since else held
    rows = db.execute(select(turns.c.id, turns.c.lesson).where(held).order_by(turns.c.id)).all()
    db.execute(turns.update().where(held).values(lesson=None))
    return [(turn_id, lesson) for turn_id, lesson in rows]
