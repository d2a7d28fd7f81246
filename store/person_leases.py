"""The leases for screening and for a turn. They are on the person's row, so taking one also locks and reads it."""

import secrets
from dataclasses import dataclass
from functools import cache

from sqlalchemy import ColumnElement, Connection, Executable, exists

from core.people import Person
from core.work import Lane, Stage
from store import leases
from store.people import COLUMNS, as_person
from store.statements import PERSON, one_of
from store.tables.messages import inbound
from store.tables.people import people

_THEM = people.update().where(people.c.id == PERSON)
_HOLDERS = {Lane.SCREEN: people.c.screen_holder, Lane.TURN: people.c.turn_holder}
_ENDS = {Lane.SCREEN: people.c.screen_until, Lane.TURN: people.c.turn_until}
_WORK = {Lane.SCREEN: Stage.NEW, Lane.TURN: Stage.SCREENED}


@dataclass(frozen=True)
class Lease:
    lane: Lane
    person_id: int
    token: str


def take(db: Connection, lane: Lane, person_id: int, seconds: float) -> tuple[Lease, Person] | None:
    """None if it is held, or if they have no message for that lane."""
    lease = Lease(lane, person_id, secrets.token_hex(8))
    row = db.execute(_take(db.dialect.name, lane), {"person": person_id, "holder": lease.token, "seconds": seconds})
    return next(((lease, as_person(*values)) for values in row.all()), None)


def release(db: Connection, lease: Lease) -> Person | None:
    """It locks them too. None if they are gone or someone else has taken it, and the holder's work is thrown away."""
    row = db.execute(_release(lease.lane), {"person": lease.person_id, "holder": lease.token}).first()
    return as_person(*row) if row else None


def is_held(db: Connection, lane: Lane, person_id: ColumnElement[int]) -> ColumnElement[bool]:
    return exists().where(people.c.id == person_id, _ENDS[lane] > leases.now(db.dialect.name))


@cache
def _take(dialect: str, lane: Lane) -> Executable:
    is_free = _ENDS[lane].is_(None) | (_ENDS[lane] <= leases.now(dialect))
    has_work = exists().where(inbound.c.person_id == PERSON, one_of(inbound.c.stage, _WORK[lane]))
    held = {_HOLDERS[lane]: leases.TOKEN, _ENDS[lane]: leases.now(dialect) + leases.SECONDS}
    return _THEM.where(is_free, has_work).values(held).returning(*COLUMNS)


@cache
def _release(lane: Lane) -> Executable:
    free = {_HOLDERS[lane]: None, _ENDS[lane]: None}
    return _THEM.where(_HOLDERS[lane] == leases.TOKEN).values(free).returning(*COLUMNS)
