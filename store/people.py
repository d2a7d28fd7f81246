"""Queries about people."""

from dataclasses import fields
from datetime import datetime
from itertools import product
from typing import Any

from sqlalchemy import Connection, bindparam, select

from core.messages import Address, Via
from core.people import Person
from store import reads
from store.mapped import Condition, Order
from store.reads import Read, Reader
from store.statements import PERSON, add_unless_there, change
from store.tables.people import consents, people

_PLAIN = [field.name for field in fields(Person) if field.name not in ("id", "address")]
COLUMNS = [people.c[name] for name in ("id", "via", "address", *_PLAIN)]
_ONE = select(*COLUMNS).where(people.c.id == PERSON)
_LOCKED = _ONE.with_for_update(key_share=True)
_BY_NAME = [
    select(*COLUMNS).where(people.c.via == bindparam("via"), column == bindparam("name"))
    for column in (people.c.address, people.c.alias)
]


def as_person(person_id: int, via: Via, address: str, *rest: Any) -> Person:
    return Person(person_id, Address(via, address), *rest)


def where(db: Connection, *conditions: Condition, order: Order = (), limit: int | None = None) -> list[Person]:
    query = select(*COLUMNS).where(*conditions).order_by(*order or [people.c.id]).limit(limit)
    return [as_person(*row) for row in db.execute(query)]


def get(db: Connection, person_id: int | None) -> Person | None:
    """Many rows belong to nobody, so the id may be none."""
    row = db.execute(_ONE, {"person": person_id}).first() if person_id else None
    return as_person(*row) if row else None


def lock(db: Connection, person_id: int | None) -> Person | None:
    """Everything that changes a person's conversation takes this first, so such changes happen one at a time."""
    row = db.execute(_LOCKED, {"person": person_id}).first() if person_id else None
    return as_person(*row) if row else None


@Reader
def find(address: Address, alias: str | None = None) -> Read[Person | None]:
    """By the address that wrote in, or else by the other id that WhatsApp gives the same sender."""
    names = filter(None, (address.id, alias))
    ways = [reads.first(as_person, query, via=address.via, name=name) for query, name in product(_BY_NAME, names)]
    return reads.combined(lambda found: next(filter(None, (found[way] for way in ways)), None), *ways)


def add(db: Connection, address: Address, now: datetime, **values: Any) -> Person:
    """Two first messages may arrive together; both get the same person."""
    add_unless_there(db, people, {"via": address.via, "address": address.id, "created_at": now, **values})
    person = find(db, address, values.get("alias"))
    assert person is not None
    return person


def update(db: Connection, person_id: int, **values: Any) -> None:
    change(db, people, person_id, values)


def link_alias(db: Connection, person: Person, alias: str) -> None:
    taken = select(people.c.id).where(people.c.via == person.address.via, people.c.alias == alias)
    if db.execute(taken).first() is None:
        update(db, person.id, alias=alias)


def raise_epoch(db: Connection, person_id: int) -> None:
    """Makes every reply that is being written, or waiting to be sent, stale."""
    db.execute(people.update().where(people.c.id == person_id).values(epoch=people.c.epoch + 1))


def record_consent(
    db: Connection, person_id: int, now: datetime, event: str, wording: str, notice: str | None = None
) -> None:
    db.execute(consents.insert().values(person_id=person_id, at=now, event=event, wording=wording, notice=notice))
