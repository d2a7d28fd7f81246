"""A person's threads, and the talk in each."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from core.memory import Thread, ThreadKind
from core.people import Said
from store import reads, turns
from store.mapped import Owned
from store.reads import Read, Reader
from store.tables.memory import threads

_BRANCH_LASTS = timedelta(hours=12)
_TALK_TURNS = 4
# Going back to a named thread picks it up where it was left.
_TALK_TIME, _THREAD_TALK_TIME = timedelta(hours=6), timedelta(days=14)
_THREADS = Owned(Thread, threads)
_OPEN = _THREADS.in_order.where(threads.c.closed_at.is_(None))
_LASTING, _ENTERED = _OPEN.where(threads.c.kind == ThreadKind.LASTING), _OPEN.where(threads.c.entered)


@Reader
def lasting(person_id: int) -> Read[tuple[Thread, ...]]:
    return reads.each(Thread, _LASTING, person=person_id)


@Reader
def _entered(person_id: int) -> Read[tuple[Thread, ...]]:
    return reads.each(Thread, _ENTERED, person=person_id)


@Reader
def current(person_id: int, now: datetime) -> Read[Thread | None]:
    """None for the default thread."""

    def topmost(entered: tuple[Thread, ...]) -> Thread | None:
        live = (thread for thread in entered if not _has_lapsed(thread, now))
        return max(live, key=lambda thread: list(ThreadKind).index(thread.kind), default=None)

    return _entered.later(person_id).then(topmost)


def _has_lapsed(thread: Thread, now: datetime) -> bool:
    return thread.kind is ThreadKind.BRANCH and now - thread.last_at > _BRANCH_LASTS


@Reader
def talk(person_id: int, thread: Thread | None, now: datetime) -> Read[tuple[Said, ...]]:
    since = now - (_THREAD_TALK_TIME if thread else _TALK_TIME)
    return turns.talk.later(person_id, thread.id if thread else None, since, now - _TALK_TIME, _TALK_TURNS)


def touch(db: Connection, person_id: int, thread: Thread, now: datetime) -> None:
    _THREADS.update(db, person_id, thread.id, last_at=now)


def enter(db: Connection, person_id: int, thread: Thread, now: datetime) -> None:
    for other in _entered(db, person_id):
        if other.kind is thread.kind:
            _leave(db, person_id, other, now)
    if thread.id:
        _THREADS.update(db, person_id, thread.id, entered=True, last_at=now)
    else:
        _THREADS.save(db, person_id, thread)


def leave_all(db: Connection, person_id: int, now: datetime) -> None:
    for thread in _entered(db, person_id):
        _leave(db, person_id, thread, now)


def _leave(db: Connection, person_id: int, thread: Thread, now: datetime) -> None:
    """Only a lasting thread can be come back to."""
    closed_at = None if thread.kind is ThreadKind.LASTING else now
    _THREADS.update(db, person_id, thread.id, entered=False, closed_at=closed_at)


def close(db: Connection, person_id: int, thread_id: int, now: datetime) -> None:
    _THREADS.update(db, person_id, thread_id, entered=False, closed_at=now)


def rename(db: Connection, person_id: int, thread_id: int, name: str) -> None:
    _THREADS.update(db, person_id, thread_id, name=name)
