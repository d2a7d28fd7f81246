"""Queries for the queue listing and for replay."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Column, ColumnElement, Connection, exists, select

from core.messages import Address, Via
from core.work import Delivery, Lane, Stage
from store import inbox, outbox
from store.tables import messages as tables
from store.tables.people import people

_OUTGOING, _MESSAGES = tables.outbox, tables.inbound
_TROUBLED = _OUTGOING.c.state.in_((Delivery.FAILED, Delivery.UNKNOWN)) & ~_OUTGOING.c.dismissed


def _has_copy() -> ColumnElement[bool]:
    copy = _OUTGOING.alias("copy")
    return exists().where(copy.c.copy_of == _OUTGOING.c.id)


def messages(db: Connection) -> list[tuple[inbox.InboundRow, str | None]]:
    unfinished = _MESSAGES.c.stage.in_([stage for stage in Stage if stage is not Stage.DONE]) & ~_MESSAGES.c.dismissed
    query = select(people.c.id, people.c.via, people.c.address).where(
        people.c.id.in_(select(_MESSAGES.c.person_id).where(unfinished))
    )
    addresses = {row.id: str(Address(row.via, row.address)) for row in db.execute(query)}
    return [(message, addresses.get(message.person_id)) for message in inbox.where(db, unfinished)]


def outgoing_rows(db: Connection) -> list[outbox.OutboundRow]:
    """An unknown card or page stays listed though it was sent again, since it may have arrived twice."""
    state = _OUTGOING.c.state
    listed = state.in_((Delivery.QUEUED, Delivery.SENDING)) | _TROUBLED
    return outbox.where(db, listed, ~_has_copy() | ((state == Delivery.UNKNOWN) & (_OUTGOING.c.lane != Lane.SEND)))


def troubled(db: Connection, person_id: int | None = None) -> list[outbox.OutboundRow]:
    """Sends that failed or may have, and that nobody has sent again or dismissed."""
    return outbox.where(db, _TROUBLED, ~_has_copy(), *([_OUTGOING.c.person_id == person_id] if person_id else []))


def dismiss_sends(db: Connection, outgoing_ids: Collection[int]) -> None:
    db.execute(_OUTGOING.update().where(_OUTGOING.c.id.in_(outgoing_ids)).values(dismissed=True))


def replies_to(db: Connection, message: inbox.InboundRow) -> list[outbox.OutboundRow]:
    """The latest copy of each message that answers it."""
    answers = _OUTGOING.c.turn_id == message.turn_id if message.turn_id else _OUTGOING.c.inbound_id == message.id
    return outbox.where(db, _OUTGOING.c.person_id == message.person_id, answers, ~_has_copy())


def latest_copy(db: Connection, outgoing_id: int) -> outbox.OutboundRow | None:
    while copy := db.scalar(select(_OUTGOING.c.id).where(_OUTGOING.c.copy_of == outgoing_id)):
        outgoing_id = copy
    return outbox.get(db, outgoing_id)


def ids_within(
    db: Connection, person_id: int | None, via: Via | None, since: datetime | None, until: datetime | None
) -> tuple[list[int], list[int]]:
    """Of the messages from people, and of those to people that answer no one message."""

    def ids(at: Column[datetime], *conditions: ColumnElement[bool]) -> list[int]:
        query = select(at.table.c.id).join(people, people.c.id == at.table.c.person_id).where(*conditions)
        query = query.where(people.c.id == person_id) if person_id else query
        query = query.where(people.c.via == via) if via else query
        query = query.where(at >= since) if since else query
        query = query.where(at <= until) if until else query
        return list(db.scalars(query.order_by(at.table.c.id)))

    return ids(_MESSAGES.c.received_at), ids(_OUTGOING.c.created_at, _OUTGOING.c.inbound_id.is_(None))
