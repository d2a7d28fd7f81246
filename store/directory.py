"""Queries for finding people."""

from collections.abc import Collection
from datetime import datetime
from itertools import islice

from sqlalchemy import Connection, select, tuple_

from core.people import Person
from core.text import fold
from store.people import where
from store.tables.people import consents, people


def by_id(db: Connection, person_ids: Collection[int | None]) -> dict[int | None, Person]:
    return {each.id: each for each in where(db, people.c.id.in_(person_ids))}


def lately_heard(db: Connection, after: Person | None, limit: int) -> list[Person]:
    """The latest first, from where the last page ended."""
    heard_at, id_ = people.c["heard_at", "id"]
    further = [tuple_(heard_at, id_) < (after.heard_at, after.id)] if after and after.heard_at else []
    return where(db, heard_at.is_not(None), *further, order=[heard_at.desc(), id_.desc()], limit=limit)


def matching(db: Connection, name: str, address: str, after: Person | None, limit: int) -> list[Person]:
    """Those whose name or address holds the given part, the newest first. An empty part matches nobody."""
    query = select(people.c.id, people.c.name, people.c.address).order_by(people.c.id.desc())
    name, address = fold(name), address.lower()
    # Neither database ignores accents unaided, so names are compared here.
    with db.execute(query.where(people.c.id < after.id) if after else query) as rows:
        found = (
            id_
            for id_, theirs, at in rows
            if (name and name in fold(theirs or "")) or (address and address in at.lower())
        )
        ids = list(islice(found, limit))
    return where(db, people.c.id.in_(ids))[::-1]


def consent_events(db: Connection, person_id: int, limit: int) -> list[tuple[datetime, str, str, str | None]]:
    """When, what, their words and the notice that they were shown. The latest first."""
    query = select(consents.c.at, consents.c.event, consents.c.wording, consents.c.notice)
    rows = db.execute(query.where(consents.c.person_id == person_id).order_by(consents.c.id.desc()).limit(limit))
    return [(at, event, wording, notice) for at, event, wording, notice in rows]
