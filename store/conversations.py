"""Queries for reading one person's conversation."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, func, select

from core.work import Purpose
from store import inbox
from store.tables import messages as tables
from store.tables.casework import staff_replies

_MESSAGES, _OUTGOING, _TURNS = tables.inbound, tables.outbox, tables.turns


def of_turns(db: Connection, turn_ids: Collection[int | None]) -> list[inbox.InboundRow]:
    return inbox.where(db, _MESSAGES.c.turn_id.in_(turn_ids))


def off_the_record(db: Connection, turn_ids: Collection[int | None]) -> set[int | None]:
    return set(db.scalars(select(_TURNS.c.id).where(_TURNS.c.id.in_(turn_ids), _TURNS.c.off_record)))


def follows_off_record(db: Connection, message: inbox.InboundRow) -> bool:
    before = (_TURNS.c.person_id == message.person_id) & (_TURNS.c.at <= message.received_at)
    latest = select(_TURNS.c.off_record).where(before).order_by(_TURNS.c.at.desc(), _TURNS.c.id.desc())
    return bool(db.scalar(latest.limit(1)))


def last_card_id(db: Connection, person_id: int) -> int:
    cards = (_OUTGOING.c.person_id == person_id) & (_OUTGOING.c.purpose == Purpose.CARD) & _OUTGOING.c.copy_of.is_(None)
    return db.scalar(select(func.max(_OUTGOING.c.id)).where(cards)) or 0


def last_staff_reply_at(db: Connection, person_id: int) -> datetime | None:
    written = select(func.max(_OUTGOING.c.created_at)).join(staff_replies, staff_replies.c.letter_id == _OUTGOING.c.id)
    at: datetime | None = db.scalar(written.where(staff_replies.c.person_id == person_id))
    return at
