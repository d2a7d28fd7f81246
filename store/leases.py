"""Leases: one holder at a time, by the database's clock, ending by themselves when the holder dies."""

import secrets
from dataclasses import dataclass
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    Text,
    bindparam,
    cast,
    exists,
    literal,
    literal_column,
)

from core.work import Lane
from store.statements import INSERTS
from store.tables.work import leases


@dataclass(frozen=True)
class Lease:
    name: str
    token: str


def name_for(lane: Lane, person_id: int) -> str:
    return f"{lane}:{person_id}"


def now(dialect: str) -> ColumnElement[float]:
    if dialect == "postgresql":
        return literal_column("extract(epoch from clock_timestamp())::float8", Double)
    return literal_column("((julianday('now') - 2440587.5) * 86400.0)", Double)


_NAME, TOKEN = bindparam("lease", type_=Text), bindparam("holder", type_=Text)
SECONDS = bindparam("seconds", type_=Double[float]())
_IS_HELD = (leases.c.name == _NAME) & (leases.c.token == TOKEN)
_RELEASE = leases.delete().where(_IS_HELD)


@cache
def _take(dialect: str) -> Executable:
    values = {"token": TOKEN, "until": now(dialect) + SECONDS}
    new = INSERTS[dialect](leases).values(name=_NAME, **values)
    ended = leases.c.until <= now(dialect)
    return new.on_conflict_do_update(index_elements=["name"], set_=values, where=ended).returning(leases.c.token)


def take(db: Connection, name: str, seconds: float) -> Lease | None:
    token = db.scalar(_take(db.dialect.name), {"lease": name, "holder": secrets.token_hex(8), "seconds": seconds})
    return Lease(name, token) if token else None


def renew(db: Connection, lease: Lease, seconds: float) -> bool:
    """False if someone else has taken it."""
    renewal = leases.update().where(_IS_HELD).values(until=now(db.dialect.name) + seconds)
    return db.execute(renewal, {"lease": lease.name, "holder": lease.token}).rowcount == 1


def release(db: Connection, lease: Lease) -> bool:
    """False if someone else has taken it, and then the holder's work must be thrown away."""
    return db.execute(_RELEASE, {"lease": lease.name, "holder": lease.token}).rowcount == 1


def is_held(db: Connection, lane: Lane, person_id: ColumnElement[int]) -> ColumnElement[bool]:
    theirs = leases.c.name == literal(f"{lane}:") + cast(person_id, Text)
    return exists().where(theirs, leases.c.until > now(db.dialect.name))
