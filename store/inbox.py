"""Queries about inbound messages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, Integer, bindparam, cast, exists, func, select, true

from core.messages import Attachment, Author, Form, Quote
from core.work import Lane, Stage
from store import leases, person_leases, reads
from store.mapped import Mapped
from store.reads import Read, Reader
from store.statements import LIMIT, PERSON, add_unless_there, change, columns_of, earliest, one_of
from store.tables.media import media
from store.tables.messages import inbound

_WAITING = (Stage.NEW, Stage.MEDIA, Stage.SCREENED)
MOST = 50
AWAITS_OPINION = "waiting for a second opinion"  # the reason why a screened message has not had its turn


@dataclass(frozen=True)
class InboundRow:
    id: int
    person_id: int | None
    form: Form
    text: str
    attachments: tuple[Attachment, ...]
    provider_confirms_stop: bool
    sent_at: datetime
    received_at: datetime
    stage: Stage
    urgent: bool
    late: bool
    attempts: int
    reason: str | None
    screening: Any
    turn_id: int | None
    author: Author
    ref: str | None
    quote: Quote | None

    @property
    def awaits_opinion(self) -> bool:
        return self.stage is Stage.SCREENED and self.reason == AWAITS_OPINION


_INBOX, _COLUMNS = Mapped(InboundRow, inbound), columns_of(InboundRow, inbound)
where, get = _INBOX.where, _INBOX.get
_THEIRS = select(*_COLUMNS).where(inbound.c.person_id == PERSON)
_ALL_WAITING = _THEIRS.where(one_of(inbound.c.stage, *_WAITING)).order_by(inbound.c.id)
_SOME_WAITING = _ALL_WAITING.limit(LIMIT)
_UNSCREENED = _THEIRS.where(one_of(inbound.c.stage, Stage.NEW)).order_by(inbound.c.id).limit(MOST)
_BEFORE = _THEIRS.where(inbound.c.id < bindparam("message")).order_by(inbound.c.id.desc()).limit(LIMIT)
_OTHERS = inbound.alias("others")
_MORE_TO_SCREEN = exists().where(
    _OTHERS.c.person_id == PERSON, one_of(_OTHERS.c.stage, Stage.NEW), _OTHERS.c.id != bindparam("message")
)
_IS_BEHIND_AN_ATTACHMENT = exists().where(
    _OTHERS.c.stage == Stage.MEDIA, _OTHERS.c.person_id == inbound.c.person_id, _OTHERS.c.id < inbound.c.id
)
_SCREENED = inbound.update().where(inbound.c.id == bindparam("message")).returning(_MORE_TO_SCREEN)
_IS_KNOWN = select(inbound.c.id).where(inbound.c.provider_id == bindparam("provider_id"))


def several(db: Connection, message_ids: Sequence[int]) -> list[InboundRow]:
    return where(db, inbound.c.id.in_(message_ids))


def latest(db: Connection, person_id: int, limit: int, until: datetime | None = None) -> list[InboundRow]:
    """Oldest first."""
    by_then = [inbound.c.received_at <= until] if until else []
    return _INBOX.latest(db, inbound.c.person_id == person_id, *by_then, limit=limit)


def by_provider_id(db: Connection, provider_id: str) -> InboundRow | None:
    return _INBOX.first(db, inbound.c.provider_id == provider_id)


def known(db: Connection, provider_ids: Sequence[str]) -> set[str]:
    """A few hundred at a time, since there may be more than a database takes as parameters."""
    batches = (inbound.c.provider_id.in_(provider_ids[at : at + 500]) for at in range(0, len(provider_ids), 500))
    return {found for batch in batches for found in db.scalars(select(inbound.c.provider_id).where(batch))}


@Reader
def has(provider_id: str) -> Read[bool]:
    return reads.rows(_IS_KNOWN, provider_id=provider_id).then(bool)


def add(db: Connection, **values: Any) -> int | None:
    """None if the provider has delivered it before."""
    return add_unless_there(db, inbound, values)


def update(db: Connection, message_ids: Sequence[int], **values: Any) -> None:
    if len(message_ids) == 1:
        change(db, inbound, message_ids[0], values)
    elif message_ids:
        db.execute(inbound.update().where(inbound.c.id.in_(message_ids)).values(**values))


def attempt_next(db: Connection, lane: Lane, person_id: int) -> tuple[InboundRow | None, bool]:
    """Counts an attempt at their oldest message that the lane has to wait for. The caller holds the person's lock.

    It returns the message as it was, and whether there are others.
    """
    if row := db.execute(_attempt(lane), {"person": person_id}).first():
        message = InboundRow(*row[:-1])
        return replace(message, attempts=message.attempts - 1), row[-1] > 1
    return None, False


@cache
def _attempt(lane: Lane) -> Executable:
    theirs = _OTHERS.c.person_id == PERSON, one_of(_OTHERS.c.stage, *(_WAITING if lane is Lane.TURN else [Stage.NEW]))
    oldest = select(_OTHERS.c.id).where(*theirs).order_by(_OTHERS.c.id + 0).limit(1).scalar_subquery()
    counted = inbound.update().where(inbound.c.id == oldest).values(attempts=inbound.c.attempts + 1)
    return counted.returning(*_COLUMNS, select(func.count()).where(*theirs).scalar_subquery())


def take_back_attempt(db: Connection, message: InboundRow) -> None:
    update(db, [message.id], attempts=message.attempts)


def note_screened(db: Connection, person_id: int, message_id: int, **values: Any) -> bool:
    """Returns whether they have others that are not screened."""
    done = {"person": person_id, "message": message_id, "stage": Stage.SCREENED, "attempts": 0}
    return bool(db.scalar(_SCREENED, done | values))


@Reader
def waiting(person_id: int, limit: int | None = MOST) -> Read[list[InboundRow]]:
    query = _ALL_WAITING if limit is None else _SOME_WAITING
    return reads.each(InboundRow, query, person=person_id, limit=limit).then(list)


def unscreened(db: Connection, person_id: int) -> list[InboundRow]:
    return [InboundRow(*row) for row in db.execute(_UNSCREENED, {"person": person_id})]


@Reader
def before(person_id: int, message_id: int, limit: int) -> Read[list[InboundRow]]:
    """The person's last few messages ahead of this one, oldest first."""
    newest_first = reads.each(InboundRow, _BEFORE, person=person_id, message=message_id, limit=limit)
    return newest_first.then(lambda rows: [*reversed(rows)])


def screen_again_after(db: Connection, person_id: int, message_id: int) -> None:
    later = (inbound.c.person_id == person_id) & (inbound.c.id > message_id) & (inbound.c.stage == Stage.SCREENED)
    db.execute(inbound.update().where(later, inbound.c.turn_id.is_(None)).values(stage=Stage.NEW, attempts=0))


def hold_turn(db: Connection, turn_id: int | None) -> None:
    db.execute(inbound.update().where(inbound.c.turn_id == turn_id).values(held=True))


def release_held(db: Connection, person_id: int, since: datetime) -> None:
    held = (inbound.c.person_id == person_id) & inbound.c.held
    db.execute(inbound.update().where(held, inbound.c.received_at >= since).values(stage=Stage.SCREENED, attempts=0))
    db.execute(inbound.update().where(held).values(held=False))


def people_waiting(db: Connection, stage: Stage, lane: Lane, limit: int) -> list[tuple[int, bool]]:
    """Those with a message at this stage and no worker, each with whether it is urgent. Urgent ones come first."""
    urgent = func.max(cast(inbound.c.urgent, Integer))
    query = (
        select(inbound.c.person_id, urgent)
        .where(one_of(inbound.c.stage, stage), ~person_leases.is_held(db, lane, inbound.c.person_id))
        .where(~_IS_BEHIND_AN_ATTACHMENT if stage is Stage.SCREENED else true())
        .group_by(inbound.c.person_id)
        .order_by(urgent.desc(), func.min(inbound.c.id))
        .limit(limit)
    )
    return [(person_id, bool(first)) for person_id, first in db.execute(query)]


def awaiting_opinion(db: Connection, limit: int) -> list[int]:
    """The ids of those that no worker has."""
    query = select(inbound.c.id).where(one_of(inbound.c.stage, Stage.SCREENED), inbound.c.reason == AWAITS_OPINION)
    return list(db.scalars(query.where(~leases.is_held(db, Lane.OPINION, inbound.c.id)).limit(limit)))


def oldest_waiting(db: Connection, stage: Stage) -> datetime | None:
    """Leaves out messages that came back to the queue after an answer, whose age says nothing of the lane."""
    fresh = (inbound.c.stage == stage) & inbound.c.turn_id.is_(None) & ~inbound.c.late
    if stage is Stage.NEW:  # and those that came back to the gate after waiting for an attachment
        fresh &= inbound.c.screening.is_(None) & ~exists().where(media.c.message_id == inbound.c.id)
    return earliest(db, inbound.c.received_at, fresh)


def snapshot(db: Connection, message_id: int) -> Any:
    return db.scalar(select(inbound.c.snapshot).where(inbound.c.id == message_id))
