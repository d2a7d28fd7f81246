"""Queries about things to do for a person at a set time."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from core.messages import Via
from core.work import Task
from store.mapped import Mapped
from store.statements import LIMIT, add_unless_there, earliest, put
from store.tables.work import marks, tasks


@dataclass(frozen=True)
class Due:
    id: int
    person_id: int
    kind: Task
    meant_for: datetime
    due_at: datetime


_TASKS = Mapped(Due, tasks)
_DUE = select(tasks.c.id).where(tasks.c.due_at <= bindparam("now")).order_by(tasks.c.due_at, tasks.c.id).limit(LIMIT)
_PUNCTUAL = _DUE.where(tasks.c.kind.not_in((Task.CHECKIN, Task.SPIKE, Task.APPLICATION, Task.PLAN, Task.ANNOUNCEMENT)))


def plan(db: Connection, person_id: int, kind: Task, when: datetime) -> None:
    """A person has one task of a kind; planning it again moves it."""
    put(db, tasks, {"person_id": person_id, "kind": kind}, meant_for=when, due_at=when)


def put_off(db: Connection, task: Due, until: datetime) -> None:
    """It keeps the time that it was meant for, and so can go stale."""
    _TASKS.update(db, task.id, due_at=until)


def of(db: Connection, person_id: int, *kinds: Task) -> list[Due]:
    return _TASKS.where(db, tasks.c.person_id == person_id, tasks.c.kind.in_(kinds))


def after(db: Connection, moment: datetime, kind: Task | None = None) -> list[Due]:
    of_that_kind = [tasks.c.kind == kind] if kind else []
    return _TASKS.where(db, tasks.c.due_at > moment, *of_that_kind)


def cancel(db: Connection, person_id: int, *kinds: Task) -> None:
    if kinds:
        db.execute(tasks.delete().where(tasks.c.person_id == person_id, tasks.c.kind.in_(kinds)))


def due(db: Connection, now: datetime, limit: int) -> list[int]:
    """When there are too many, a morning's check-ins come last, so that no reminder waits behind them."""
    oldest = list(db.scalars(_DUE, {"now": now, "limit": limit}))
    punctual = db.scalars(_PUNCTUAL, {"now": now, "limit": limit}) if len(oldest) == limit else ()
    return list(dict.fromkeys((*punctual, *oldest)))[:limit]


def claim(db: Connection, task_id: int, now: datetime, until: datetime) -> Due | None:
    """Hides it from other workers until then, when it falls due again unless it was finished."""
    change = tasks.update().where(tasks.c.id == task_id, tasks.c.due_at <= now).values(due_at=until)
    row = db.execute(change.returning(*tasks.c)).first()
    return Due(**row._asdict()) if row else None


def finish(db: Connection, task: Due) -> bool:
    """False if it was moved, cancelled or claimed again meanwhile."""
    same = (tasks.c.id == task.id) & (tasks.c.due_at == task.due_at)
    return db.execute(tasks.delete().where(same)).rowcount == 1


def lock_pace(db: Connection, via: Via) -> tuple[float, float]:
    """When a channel is next free for outreach, and the last turn that was handed out, in seconds since 1970."""
    add_unless_there(db, marks, {"name": f"pace:{via}", "value": [0, 0]})
    free, last_in_line = db.scalars(select(marks.c.value).where(marks.c.name == f"pace:{via}").with_for_update()).one()
    return free, last_in_line


def set_pace(db: Connection, via: Via, free: float, last_in_line: float) -> None:
    db.execute(marks.update().where(marks.c.name == f"pace:{via}").values(value=[free, last_in_line]))


def next_due(db: Connection, after: datetime) -> datetime | None:
    return earliest(db, tasks.c.due_at, tasks.c.due_at > after)
