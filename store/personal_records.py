"""Queries for a person's rows by their dataclass: reminders, lists, logs, held texts, and the care tables."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, bindparam, select

from core.assessments_and_benefits import Application, Assessment, Circumstance
from core.personal_records import DOCTOR, NOTES, ListItem, Log, LogEntry, PersonalRecords, Reminder
from core.work import Purpose
from store import reads
from store.reads import Read, Reader
from store.statements import LIMIT, PERSON
from store.tables.assessments_and_benefits import applications, assessments, circumstances
from store.tables.personal_records import held_texts, list_items, log_entries, reminders


@dataclass(frozen=True)
class DeferredText:
    purpose: Purpose
    text: str
    at: datetime
    id: int = 0


T = TypeVar("T", Reminder, ListItem, LogEntry, DeferredText, Assessment, Application, Circumstance)
_TABLES: dict[type, Table] = {
    Reminder: reminders,
    ListItem: list_items,
    LogEntry: log_entries,
    DeferredText: held_texts,
    Assessment: assessments,
    Application: applications,
    Circumstance: circumstances,
}
THEIRS = {
    shape: select(*(table.c[field.name] for field in fields(shape)))
    .where(table.c.person_id == PERSON)
    .order_by(table.c.id)
    for shape, table in _TABLES.items()
}


def of(db: Connection, shape: type[T], person_id: int, *conditions: ColumnElement[bool]) -> tuple[T, ...]:
    """In the order in which they were made."""
    query = THEIRS[shape].where(*conditions) if conditions else THEIRS[shape]
    return tuple(shape(*row) for row in db.execute(query, {"person": person_id}))


def every(shape: type[T], person_id: int) -> Read[tuple[T, ...]]:
    return reads.each(shape, THEIRS[shape], person=person_id)


_TO_COME = THEIRS[Reminder].where(reminders.c.due_at.is_not(None) | reminders.c.again_at.is_not(None))
_ON_LISTS = THEIRS[ListItem].where(list_items.c.list != NOTES, list_items.c.list != DOCTOR)
_NEWEST_ON_LISTS = _ON_LISTS.order_by(None).order_by(list_items.c.id.desc()).limit(LIMIT)


@Reader
def saved(person_id: int, items: int) -> Read[PersonalRecords]:
    """Only the reminders that are to come, and the newest things on their lists, notes aside."""
    to_come = reads.each(Reminder, _TO_COME, person=person_id)
    newest = reads.each(ListItem, _NEWEST_ON_LISTS, person=person_id, limit=items)
    return reads.combined(lambda found: PersonalRecords(found[to_come], found[newest][::-1]), to_come, newest)


_OF_A_LOG = THEIRS[LogEntry].where(log_entries.c.log == bindparam("log", type_=log_entries.c.log.type))
_LATEST = _OF_A_LOG.order_by(None).order_by(log_entries.c.at.desc(), log_entries.c.id.desc()).limit(LIMIT)


@Reader
def latest_entries(person_id: int, log: Log, limit: int) -> Read[tuple[LogEntry, ...]]:
    """Oldest first."""
    return reads.each(LogEntry, _LATEST, person=person_id, log=log, limit=limit).then(lambda found: found[::-1])


def save(db: Connection, person_id: int, row: T) -> int:
    """Adds one that has no id, and otherwise replaces the person's own with that id. Returns the id."""
    values = {field.name: getattr(row, field.name) for field in fields(row) if field.name != "id"}
    if row.id:
        update(db, type(row), person_id, row.id, **values)
        return row.id
    table = _TABLES[type(row)]
    return int(db.execute(table.insert().values(person_id=person_id, **values).returning(table.c.id)).scalar_one())


def update(db: Connection, shape: type[T], person_id: int, row_id: int, **values: Any) -> None:
    table = _TABLES[shape]
    db.execute(table.update().where(table.c.person_id == person_id, table.c.id == row_id).values(**values))


def remove(db: Connection, shape: type[T], person_id: int, ids: Collection[int]) -> None:
    table = _TABLES[shape]
    if ids:
        db.execute(table.delete().where(table.c.person_id == person_id, table.c.id.in_(ids)))


def add_items(db: Connection, person_id: int, name: str, texts: Sequence[str]) -> tuple[int, ...]:
    return tuple(save(db, person_id, ListItem(name, text)) for text in texts)
