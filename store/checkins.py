"""Queries about check-in facts and the summary made from them."""

from collections.abc import Callable
from dataclasses import asdict, fields, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, exists, select

from core.people import Checkin, Line, Summary
from core.work import Delivery
from store import reads
from store.database import upsert
from store.reads import Read, Reader
from store.statements import LIMIT, PERSON, one_of
from store.tables.memory import checkins, summaries
from store.tables.messages import outbox

_COLUMNS = [checkins.c[field.name] for field in fields(Checkin)]
_ADD = checkins.insert()
_WAS_SENT = checkins.c.turn_id.is_(None) | exists().where(
    outbox.c.turn_id == checkins.c.turn_id, ~one_of(outbox.c.state, Delivery.CANCELLED, Delivery.FAILED)
)
_THEIRS = checkins.c.person_id == PERSON
_CALLBACKS = (
    select(checkins.c.at, checkins.c.subject)
    .where(_THEIRS, one_of(checkins.c.line, Line.CLOSE_THE_LOOP), _WAS_SENT)
    .order_by(checkins.c.at.desc())
    .limit(LIMIT)
)
_RECENT = select(*_COLUMNS, _WAS_SENT).where(_THEIRS).order_by(checkins.c.id.desc()).limit(LIMIT)
_RECENT_THROUGH = _RECENT.where(checkins.c.id <= bindparam("through"))
_SUMMARY = select(*(summaries.c[field.name] for field in fields(Summary))).where(summaries.c.person_id == PERSON)


def add(db: Connection, person_id: int, turn_id: int | None, checkin: Checkin) -> None:
    values = {name: value for name, value in asdict(checkin).items() if name != "id"}
    db.execute(_ADD, {"person_id": person_id, "turn_id": turn_id, **values})


def fill_in(db: Connection, turn_id: int, checkin: Checkin) -> None:
    values = {name: value for name, value in asdict(checkin).items() if name != "id"}
    db.execute(checkins.update().where(checkins.c.turn_id == turn_id).values(**values))


@Reader
def callbacks(person_id: int, limit: int) -> Read[reads.Rows]:
    """The time and subject of the last few that were sent."""
    return reads.rows(_CALLBACKS, person=person_id, limit=limit)


def between(db: Connection, person_id: int, since: datetime, until: datetime) -> list[Checkin]:
    query = select(*_COLUMNS).where(checkins.c.person_id == person_id, checkins.c.at.between(since, until))
    return [Checkin(*row) for row in db.execute(query.order_by(checkins.c.id))]


def turns_with_theme(db: Connection, person_id: int, wanted: Callable[[str], bool]) -> set[int]:
    themed = (checkins.c.person_id == person_id) & (checkins.c.theme != "") & checkins.c.turn_id.is_not(None)
    return {
        turn for turn, theme in db.execute(select(checkins.c.turn_id, checkins.c.theme).where(themed)) if wanted(theme)
    }


@Reader
def recent(person_id: int, limit: int, through: int | None = None) -> Read[tuple[Checkin, ...]]:
    """Oldest first. A line whose reply never left is not reported, so that it counts toward no cap."""

    def checkin(*row: Any) -> Checkin:
        return Checkin(*row[:-1]) if row[-1] else replace(Checkin(*row[:-1]), line=None)

    query = _RECENT if through is None else _RECENT_THROUGH
    return reads.each(checkin, query, person=person_id, limit=limit, through=through).then(lambda found: found[::-1])


@Reader
def summary(person_id: int) -> Read[Summary | None]:
    return reads.first(Summary, _SUMMARY, person=person_id)


def save_summary(db: Connection, person_id: int, new: Summary) -> None:
    values = asdict(new)
    db.execute(
        upsert(db, summaries)
        .values(person_id=person_id, **values)
        .on_conflict_do_update(index_elements=["person_id"], set_=values, where=summaries.c.through <= new.through)
    )


def drop_summary(db: Connection, person_id: int) -> None:
    db.execute(summaries.delete().where(summaries.c.person_id == person_id))
