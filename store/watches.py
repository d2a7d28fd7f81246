"""Queries about check-ins for a relative."""

from typing import Any

from sqlalchemy import Connection

from core.personal_records import Watch, WatchState
from store import reads
from store.mapped import Mapped
from store.reads import Read, Reader
from store.statements import PERSON
from store.tables.personal_records import watches

_WATCHES = Mapped(Watch, watches)
get, update, remove = _WATCHES.get, _WATCHES.update, _WATCHES.remove
_ALL = _WATCHES.select.order_by(watches.c.id)
_KEPT_BY = _ALL.where(watches.c.person_id == PERSON)
_KEPT_ON = _ALL.where(watches.c.relative_id == PERSON, watches.c.state != WatchState.ENDED)


def by_code(db: Connection, code: str) -> Watch | None:
    return _WATCHES.first(db, watches.c.code == code)


@Reader
def kept_by(person_id: int) -> Read[list[Watch]]:
    return reads.each(Watch, _KEPT_BY, person=person_id).then(list)


@Reader
def kept_on(relative_id: int) -> Read[list[Watch]]:
    return reads.each(Watch, _KEPT_ON, person=relative_id).then(list)


def add(db: Connection, **values: Any) -> None:
    _WATCHES.add(db, state=WatchState.INVITED, **values)


def take_up(db: Connection, watch_id: int, relative_id: int, state: WatchState) -> bool:
    """A code is used once. False if someone else was first."""
    invited = (watches.c.id == watch_id) & (watches.c.state == WatchState.INVITED)
    relative = None if state is WatchState.ENDED else relative_id
    return db.execute(watches.update().where(invited).values(state=state, relative_id=relative, code=None)).rowcount > 0
