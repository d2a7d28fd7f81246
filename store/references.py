"""Queries for the message that another quotes or edits, and for what its turn made."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from core.references import Made
from store import inbox, outbox
from store.inbox import InboundRow
from store.outbox import OutboundRow
from store.tables import messages
from store.tables.messages import inbound, turns


@dataclass(frozen=True)
class TurnResult:
    trace: Any
    made: Made | None


def outgoing(db: Connection, person_id: int, ref: str) -> OutboundRow | None:
    named = messages.outbox.c.provider_id.endswith(f":{ref}", autoescape=True)
    return next(reversed(outbox.where(db, messages.outbox.c.person_id == person_id, named)), None)


def versions(db: Connection, person_id: int, ref: str, before: int) -> list[InboundRow]:
    """Their message and its edits, oldest first."""
    return inbox.where(db, inbound.c.person_id == person_id, inbound.c.ref == ref, inbound.c.id < before)


def with_versions(db: Connection, person_id: int, message_ids: Collection[int]) -> set[int]:
    """Those ids, and the ids of each one's first version and edits."""
    named = db.execute(select(inbound.c.id, inbound.c.ref).where(inbound.c.person_id == person_id)).all()
    refs = {ref for id_, ref in named if ref and id_ in message_ids}
    return {*message_ids, *(id_ for id_, ref in named if ref in refs)}


def drop_quotes(db: Connection, person_id: int, since: datetime) -> None:
    later = (inbound.c.person_id == person_id) & (inbound.c.received_at >= since)
    db.execute(inbound.update().where(later, inbound.c.turn_id.is_not(None)).values(quote=None))


def turns_from(db: Connection, person_id: int, turn_id: int, limit: int) -> list[TurnResult]:
    query = select(turns.c.trace, turns.c.made).where(turns.c.person_id == person_id, turns.c.id >= turn_id)
    return [TurnResult(*row) for row in db.execute(query.order_by(turns.c.id).limit(limit))]


def note_made(db: Connection, turn_id: int, made: Made) -> None:
    so_far = db.scalar(select(turns.c.made).where(turns.c.id == turn_id)) or Made()
    db.execute(turns.update().where(turns.c.id == turn_id).values(made=so_far + made))
