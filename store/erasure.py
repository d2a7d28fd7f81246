"""Queries that read out, or remove, everything of one person."""

import re
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, LargeBinary, Table, select

from core.work import Delivery, Purpose, Reason, Stage
from store import disk
from store.columns import Vector
from store.tables import whole_schema
from store.tables.messages import inbound, outbox
from store.tables.people import people
from store.tables.safety import reviews

Rows = list[dict[str, Any]]

_COPIES = ("person_id", "snapshot", "screening")
_LEASES = ("screen_holder", "screen_until", "turn_holder", "turn_until")


def owned_tables() -> list[Table]:
    return [table for table in whole_schema().tables.values() if "person_id" in table.c]


def is_search_index(table: Table) -> bool:
    return table.name.startswith("history")


def rows_of(db: Connection, table: Table, person_id: int) -> Rows:
    """Without vectors and snapshots, which only repeat what other rows say."""
    told = (each for each in table.c if each.name not in (*_COPIES, *_LEASES))
    columns = [each for each in told if not isinstance(each.type, Vector | LargeBinary)]
    query = select(*columns).where(table.c["id" if table is people else "person_id"] == person_id)
    return [row._asdict() for row in db.execute(query.order_by(*table.primary_key))] if columns else []


def names_of(db: Connection, person_id: int) -> list[str]:
    """Their address, and the other id that WhatsApp may give them."""
    row = db.execute(select(people.c.address, people.c.alias).where(people.c.id == person_id)).one()
    return [name for name in row if name]


def unreadable_from(db: Connection, names: Iterable[str]) -> list[int]:
    """An update that could not be read has no owner, but its payload names the sender."""
    either = "|".join(re.escape(name.removeprefix("+")) for name in names)
    sender = re.compile(rf"(?:(?<![^\W_])|(?<=%2B))(?:{either})(?![^\W_])")
    rows = db.execute(select(inbound.c.id, inbound.c.text).where(inbound.c.stage == Stage.UNREADABLE))
    return [message_id for message_id, payload in rows if sender.search(payload)]


def provider_ids(db: Connection, person_id: int, others: Collection[int], since: datetime) -> list[str]:
    theirs = (inbound.c.person_id == person_id) | inbound.c.id.in_(others)
    return list(db.scalars(select(inbound.c.provider_id).where(theirs, inbound.c.received_at >= since)))


def delete_person(db: Connection, person_id: int, unreadable: Collection[int]) -> None:
    """Every table made with `owner()` follows by cascade. Of the review items, only a crisis stays."""
    moot = select(reviews.c.id).where(reviews.c.person_id == person_id, reviews.c.reason != Reason.CRISIS)
    unsent = (outbox.c.purpose == Purpose.PAGE) & (outbox.c.state == Delivery.QUEUED)
    db.execute(outbox.delete().where(unsent, outbox.c.review_id.in_(moot)))
    db.execute(reviews.delete().where(reviews.c.id.in_(moot)))
    db.execute(inbound.delete().where(inbound.c.id.in_(unreadable)))
    db.execute(people.delete().where(people.c.id == person_id))
    disk.note_leftovers(db)


def drop_farewell_addresses(db: Connection) -> None:
    """The confirmation of an erasure is the one reply with no owner. No later status can match it either."""
    over = outbox.c.state.not_in((Delivery.QUEUED, Delivery.SENDING)) & (outbox.c.address != "")
    change = outbox.update().where(outbox.c.person_id.is_(None), outbox.c.purpose == Purpose.REPLY, over)
    db.execute(change.values(address="", provider_id="erased", due_at=None))


def farewell(db: Connection, since: datetime) -> int | None:
    """The latest confirmation of an erasure."""
    unowned = outbox.c.person_id.is_(None) & (outbox.c.purpose == Purpose.REPLY) & (outbox.c.created_at >= since)
    return max(db.scalars(select(outbox.c.id).where(unowned)), default=None)
