"""Queries for the API channel, whose provider is the outbox itself."""

from collections.abc import Collection

from sqlalchemy import Connection

from core.messages import Via
from core.work import Delivery
from store import outbox
from store.tables.messages import outbox as outgoing_rows

_UNCOLLECTED = (
    (outgoing_rows.c.via == Via.API) & (outgoing_rows.c.state == Delivery.SENT) & (outgoing_rows.c.address != "")
)


def uncollected(db: Connection, user: str | None, limit: int) -> list[outbox.OutboundRow]:
    return outbox.where(db, _UNCOLLECTED, *([outgoing_rows.c.address == user] if user else []), limit=limit)


def uncollected_among(db: Connection, outgoing_ids: Collection[int]) -> list[outbox.OutboundRow]:
    return outbox.where(db, _UNCOLLECTED, outgoing_rows.c.id.in_(outgoing_ids))
