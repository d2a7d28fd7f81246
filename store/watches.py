"""Queries about check-ins for a relative."""

from dataclasses import fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from core.personal_records import Watch, WatchState
from store import reads
from store.reads import Read, Reader
from store.statements import PERSON
from store.tables.personal_records import watches

_COLUMNS = [watches.c[field.name] for field in fields(Watch)]
_ALL = select(*_COLUMNS).order_by(watches.c.id)
_KEPT_BY = _ALL.where(watches.c.person_id == PERSON)
_KEPT_ON = _ALL.where(watches.c.relative_id == PERSON, watches.c.state != WatchState.ENDED)


def _where(db: Connection, *conditions: ColumnElement[bool]) -> list[Watch]:
    return [Watch(*row) for row in db.execute(_ALL.where(*conditions))]


def get(db: Connection, watch_id: int) -> Watch | None:
    return next(iter(_where(db, watches.c.id == watch_id)), None)


def by_code(db: Connection, code: str) -> Watch | None:
    return next(iter(_where(db, watches.c.code == code)), None)


@Reader
def kept_by(person_id: int) -> Read[list[Watch]]:
    return reads.each(Watch, _KEPT_BY, person=person_id).then(list)


@Reader
def kept_on(relative_id: int) -> Read[list[Watch]]:
    return reads.each(Watch, _KEPT_ON, person=relative_id).then(list)


def add(db: Connection, **values: Any) -> None:
    db.execute(watches.insert().values(state=WatchState.INVITED, **values))


def take_up(db: Connection, watch_id: int, relative_id: int, state: WatchState) -> bool:
    """A code is used once. False if someone else was first."""
    invited = (watches.c.id == watch_id) & (watches.c.state == WatchState.INVITED)
    relative = None if state is WatchState.ENDED else relative_id
    return db.execute(watches.update().where(invited).values(state=state, relative_id=relative, code=None)).rowcount > 0


def update(db: Connection, watch_id: int, **values: Any) -> None:
    db.execute(watches.update().where(watches.c.id == watch_id).values(**values))


def remove(db: Connection, watch_id: int) -> None:
    db.execute(watches.delete().where(watches.c.id == watch_id))
