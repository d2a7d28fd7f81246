"""Queries about threads. Only services/memory/threads.py calls them."""

from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, select

from core.memory import Thread, ThreadKind
from store import reads
from store.reads import Read, Reader
from store.statements import PERSON
from store.tables.memory import threads

_COLUMNS = [threads.c[field.name] for field in fields(Thread)]
_OPEN = select(*_COLUMNS).where(threads.c.person_id == PERSON, threads.c.closed_at.is_(None)).order_by(threads.c.id)
_LASTING, _ENTERED = _OPEN.where(threads.c.kind == ThreadKind.LASTING), _OPEN.where(threads.c.entered)


@Reader
def lasting(person_id: int) -> Read[tuple[Thread, ...]]:
    return reads.each(Thread, _LASTING, person=person_id)


@Reader
def entered(person_id: int) -> Read[tuple[Thread, ...]]:
    return reads.each(Thread, _ENTERED, person=person_id)


def add(db: Connection, person_id: int, thread: Thread) -> None:
    db.execute(threads.insert().values(person_id=person_id, kind=thread.kind, name=thread.name, last_at=thread.last_at))


def update(db: Connection, person_id: int, thread_id: int, **values: Any) -> None:
    db.execute(threads.update().where(threads.c.person_id == person_id, threads.c.id == thread_id).values(**values))
