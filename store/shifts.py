"""Queries about the rota's calendar."""

from dataclasses import asdict, dataclass
from datetime import datetime, time

from sqlalchemy import Connection, select

from core.staff import Duty
from store import reads
from store.reads import Read, Reader
from store.statements import SINCE
from store.tables.staff import one_offs, shifts


@dataclass(frozen=True)
class Shift:
    responder_id: int
    duty: Duty
    weekday: int
    starts: time
    ends: time


@dataclass(frozen=True)
class OneOff:
    responder_id: int | None
    duty: Duty
    starts: datetime
    ends: datetime


_WEEKLY = select(shifts).order_by(shifts.c.weekday, shifts.c.starts, shifts.c.id)
_ONE_OFFS = select(one_offs).where(one_offs.c.ends > SINCE).order_by(one_offs.c.starts)


@Reader
def weekly() -> Read[dict[int, Shift]]:
    return reads.rows(_WEEKLY).then(lambda rows: {id_: Shift(*rest) for id_, *rest in rows})


@Reader
def ending_after(moment: datetime) -> Read[dict[int, OneOff]]:
    return reads.rows(_ONE_OFFS, since=moment).then(lambda rows: {id_: OneOff(*rest) for id_, *rest in rows})


def add(db: Connection, entry: Shift | OneOff) -> None:
    """Unless it is there already."""
    table = shifts if isinstance(entry, Shift) else one_offs
    if db.scalar(select(table.c.id).filter_by(**asdict(entry))) is None:
        db.execute(table.insert().values(asdict(entry)))


def remove_weekly(db: Connection, shift_ids: list[int]) -> None:
    db.execute(shifts.delete().where(shifts.c.id.in_(shift_ids)))


def remove_one_off(db: Connection, one_off_id: int) -> None:
    db.execute(one_offs.delete().where(one_offs.c.id == one_off_id))
