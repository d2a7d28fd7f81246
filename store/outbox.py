"""Queries about outbound messages."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, bindparam, exists, func, select

from core.messages import Address, Button, Outbound, Via
from core.people import Person
from core.work import Delivery, Lane, Purpose
from store import people
from store.mapped import Mapped
from store.statements import LIMIT, PERSON, SINCE, add_unless_there, change, columns_of, earliest, one_of
from store.tables.messages import outbox
from store.tables.people import people as recipients

# The states from which each state may be reached. Only a send that certainly failed goes back to the queue.
_FROM = {
    Delivery.QUEUED: (Delivery.SENDING,),
    Delivery.SENDING: (Delivery.QUEUED,),
    Delivery.CANCELLED: (Delivery.QUEUED,),
    Delivery.UNKNOWN: (Delivery.SENDING,),
    Delivery.SENT: (Delivery.SENDING, Delivery.UNKNOWN),
    Delivery.FAILED: (Delivery.QUEUED, Delivery.SENDING, Delivery.UNKNOWN, Delivery.SENT),
    Delivery.DELIVERED: (Delivery.SENDING, Delivery.UNKNOWN, Delivery.SENT, Delivery.FAILED),
    Delivery.READ: (Delivery.SENDING, Delivery.UNKNOWN, Delivery.SENT, Delivery.FAILED, Delivery.DELIVERED),
}
TAKEN = (Delivery.SENT, Delivery.DELIVERED, Delivery.READ)


@dataclass(frozen=True)
class OutboundRow:
    id: int
    person_id: int | None
    via: Via
    address: str
    purpose: Purpose
    text: str
    buttons: tuple[Button, ...]
    template: str | None
    epoch: int
    state: Delivery
    reason: str | None
    attempts: int
    created_at: datetime
    due_at: datetime | None
    tried_at: datetime | None
    provider_id: str | None
    inbound_id: int | None
    copies: int
    turn_id: int | None
    review_id: int | None
    wording: Mapping[str, int]
    asks: str | None

    @property
    def outbound(self) -> Outbound:
        return Outbound(self.id, Address(self.via, self.address), self.text, self.buttons, self.template)


_OUTBOX, _COLUMNS = Mapped(OutboundRow, outbox), columns_of(OutboundRow, outbox)
where = _OUTBOX.where
_ONE = select(*_COLUMNS).where(outbox.c.id == bindparam("outgoing"))
_WITH_PERSON = (
    _ONE.add_columns(*people.COLUMNS)
    .join(recipients, recipients.c.id == outbox.c.person_id)
    .with_for_update(of=recipients, key_share=True)
)
_MOVES = {
    state: outbox.update().where(outbox.c.id == bindparam("outgoing"), one_of(outbox.c.state, *earlier))
    for state, earlier in _FROM.items()
}


def get(db: Connection, outgoing_id: int) -> OutboundRow | None:
    row = db.execute(_ONE, {"outgoing": outgoing_id}).first()
    return OutboundRow(*row) if row else None


def by_provider_id(db: Connection, provider_id: str) -> OutboundRow | None:
    return _OUTBOX.first(db, outbox.c.provider_id == provider_id)


def of_turn(db: Connection, turn_id: int) -> list[OutboundRow]:
    return where(db, outbox.c.turn_id == turn_id)


def uncollected(db: Connection, user: str | None, limit: int, ids: Collection[int] | None = None) -> list[OutboundRow]:
    """What an operator's app has yet to acknowledge: of one user or of all, and among these ids or among all."""
    waiting = [outbox.c.via == Via.API, outbox.c.state == Delivery.SENT, outbox.c.address != ""]
    waiting += [outbox.c.address == user] if user else []
    waiting += [] if ids is None else [outbox.c.id.in_(ids)]
    return where(db, *waiting, limit=limit)


def after(db: Connection, person_id: int, outgoing_id: int) -> list[OutboundRow]:
    return where(db, outbox.c.person_id == person_id, outbox.c.id > outgoing_id)


def add(db: Connection, to: Address, purpose: Purpose, text: str, now: datetime, **values: Any) -> int | None:
    """None if the schema forbids it: a second card for one message, or a second copy of one message."""
    queued = {"state": Delivery.QUEUED, "lane": purpose.lane, "created_at": now, "due_at": now}
    outgoing = {"via": to.via, "address": to.id, "purpose": purpose, "text": text}
    return add_unless_there(db, outbox, outgoing | queued | values)


def add_copy(db: Connection, outgoing: OutboundRow, now: datetime, **changes: Any) -> int | None:
    kept = ("person_id", "buttons", "wording", "asks", "template", "epoch", "inbound_id", "turn_id", "review_id")
    values = {name: getattr(outgoing, name) for name in kept} | {"copy_of": outgoing.id, "copies": outgoing.copies + 1}
    return add(db, outgoing.outbound.address, outgoing.purpose, outgoing.text, now, **values, **changes)


def move(db: Connection, outgoing_id: int, state: Delivery, **values: Any) -> bool:
    """False, and no change, if the message is already past that state."""
    return db.execute(_MOVES[state], {"outgoing": outgoing_id, "state": state, "due_at": None, **values}).rowcount == 1


def lock(db: Connection, outgoing_id: int) -> tuple[OutboundRow | None, Person | None]:
    """It takes the lock of the person whom it is for. The message may be as it was before the wait for that."""
    if row := db.execute(_WITH_PERSON, {"outgoing": outgoing_id}).first():
        return OutboundRow(*row[: len(_COLUMNS)]), people.as_person(*row[len(_COLUMNS) :])
    return get(db, outgoing_id), None


def begin_sending(
    db: Connection, outgoing: OutboundRow, now: datetime, unknown_since: datetime, until: datetime
) -> OutboundRow | None:
    """None unless it is due, its turn has come, and nobody has tried it since it was read."""
    which = {"outgoing": outgoing.id, "tried": outgoing.attempts, "now": now, "since": unknown_since}
    begun = {"state": Delivery.SENDING, "attempts": outgoing.attempts + 1, "tried_at": now, "due_at": until}
    row = db.execute(_BEGIN, which | begun).first()
    return OutboundRow(*row) if row else None


def reword(db: Connection, outgoing: OutboundRow) -> None:
    values = {name: getattr(outgoing, name) for name in ("template", "text", "buttons", "wording", "asks")}
    change(db, outbox, outgoing.id, values)


def end_sending(db: Connection, outgoing: OutboundRow, provider_id: str) -> bool | None:
    """Whether the person has more messages queued. None, and no change, if this attempt is no longer under way."""
    which = {"outgoing": outgoing.id, "tried": outgoing.attempts, "person": outgoing.person_id}
    sent = {"state": Delivery.SENT, "provider_id": provider_id, "reason": None, "due_at": None}
    return db.scalar(_END, which | sent)


def look_again(db: Connection, outgoing: OutboundRow, when: datetime | None) -> bool:
    """False if someone else has dealt with the message since it was read."""
    same = (outbox.c.id == outgoing.id) & (outbox.c.state == outgoing.state) & (outbox.c.due_at == outgoing.due_at)
    return db.execute(outbox.update().where(same).values(due_at=when)).rowcount == 1


def _is_next(unknown_since: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    """Nothing earlier to the same person is still on its way. An urgent message waits only for urgent ones."""
    earlier = outbox.alias("earlier")
    ordinary = outbox.c.lane == Lane.SEND
    return ~exists().where(
        earlier.c.person_id == outbox.c.person_id,
        earlier.c.id < outbox.c.id,
        one_of(earlier.c.state, Delivery.QUEUED, Delivery.SENDING, Delivery.UNKNOWN),
        ordinary | (earlier.c.lane == Lane.URGENT),
        (earlier.c.state != Delivery.UNKNOWN) | (ordinary & (earlier.c.tried_at > unknown_since)),
    )


def ready(db: Connection, now: datetime, unknown_since: datetime, limit: int, **match: object) -> list[OutboundRow]:
    """Messages that are due and whose turn it is, among those whose columns equal `match`."""
    rows = db.execute(_ready(*match), {"now": now, "since": unknown_since, "limit": limit, **match})
    return [OutboundRow(*row) for row in rows]


_IS_READY = one_of(outbox.c.state, Delivery.QUEUED) & (outbox.c.due_at <= bindparam("now")) & _is_next(SINCE)
_AS_READ = outbox.update().where(outbox.c.id == bindparam("outgoing"), outbox.c.attempts == bindparam("tried"))
_BEGIN = _AS_READ.where(_IS_READY).returning(*_COLUMNS)
_LATER = outbox.alias("later")
_END = _AS_READ.where(one_of(outbox.c.state, Delivery.SENDING)).returning(
    exists().where(_LATER.c.person_id == PERSON, one_of(_LATER.c.state, Delivery.QUEUED))
)


@cache
def _ready(*columns: str) -> Executable:
    query = select(*_COLUMNS).where(_IS_READY, *(outbox.c[name] == bindparam(name) for name in columns))
    return query.order_by(outbox.c.id).limit(LIMIT)


def overdue(db: Connection, now: datetime) -> list[OutboundRow]:
    """Sends that should have had an outcome by now. Sorting by id in the query would have it read every message."""
    rows = where(db, outbox.c.state != Delivery.QUEUED, outbox.c.due_at <= now, order=[outbox.c.due_at], limit=200)
    return sorted(rows, key=lambda outgoing: outgoing.id)


def cancel_queued(db: Connection, reason: str, *purposes: Purpose, **match: object) -> None:
    queued = (outbox.c.state == Delivery.QUEUED) & outbox.c.purpose.in_(purposes)
    cancel = outbox.update().where(queued, *(outbox.c[k] == v for k, v in match.items()))
    db.execute(cancel.values(state=Delivery.CANCELLED, reason=reason, due_at=None))


def count_since(db: Connection, person_id: int, purpose: Purpose, since: datetime) -> int:
    mine = (outbox.c.person_id == person_id) & (outbox.c.purpose == purpose) & outbox.c.copy_of.is_(None)
    return db.scalar(select(func.count()).where(mine, outbox.c.created_at >= since)) or 0


def follow_ups(db: Connection, person_id: int, after: datetime) -> list[OutboundRow]:
    theirs = (outbox.c.person_id == person_id) & (outbox.c.purpose == Purpose.FOLLOW_UP) & outbox.c.copy_of.is_(None)
    return where(db, theirs, outbox.c.created_at > after)


def reviews_paged_to(db: Connection, to: Address, since: datetime) -> list[int]:
    """Of the pages that may have reached them, the last to go first."""
    pages = (outbox.c.created_at >= since) & outbox.c.review_id.is_not(None) & (outbox.c.purpose == Purpose.PAGE)
    went = outbox.c.state.in_((Delivery.SENDING, Delivery.UNKNOWN, *TAKEN))
    query = select(outbox.c.review_id).where(pages, went, outbox.c.via == to.via, outbox.c.address == to.id)
    return list(dict.fromkeys(db.scalars(query.order_by(outbox.c.tried_at.desc(), outbox.c.id.desc()))))


def unconfirmed_cards(db: Connection, since: datetime, until: datetime, confirming: list[Via]) -> list[OutboundRow]:
    """Cards of that period of which no copy is known to have arrived. On some channels `sent` is not enough."""
    other = outbox.alias("other")
    arrived = exists().where(
        other.c.person_id == outbox.c.person_id,
        other.c.id >= outbox.c.id,
        other.c.purpose == Purpose.CARD,
        other.c.state.in_(TAKEN),
        (other.c.state != Delivery.SENT) | other.c.via.not_in(confirming),
    )
    first = (outbox.c.purpose == Purpose.CARD) & outbox.c.copy_of.is_(None) & outbox.c.review_id.is_(None)
    return where(db, outbox.c.created_at.between(since, until), first, ~arrived)


def next_due(db: Connection, after: datetime) -> datetime | None:
    return earliest(db, outbox.c.due_at, outbox.c.due_at > after)


def oldest_due(db: Connection, lane: Lane, unknown_since: datetime | None = None) -> datetime | None:
    """Given `unknown_since`, it leaves out messages that are only waiting behind an earlier one."""
    in_turn = [_is_next(unknown_since)] if unknown_since else []
    return earliest(db, outbox.c.due_at, outbox.c.state == Delivery.QUEUED, outbox.c.lane == lane, *in_turn)


def last_outcomes(db: Connection, via: Via, since: datetime, limit: int) -> list[Delivery]:
    """How the latest sends on this channel ended."""
    ended = outbox.c.state.in_((*TAKEN, Delivery.UNKNOWN, Delivery.FAILED)) & (outbox.c.attempts > 0)
    query = select(outbox.c.state).where(outbox.c.via == via, outbox.c.created_at >= since, ended)
    return list(db.scalars(query.order_by(outbox.c.id.desc()).limit(limit)))


def all_went(db: Connection, via: Via, since: datetime) -> bool:
    """Whether there have been sends on this channel since then, and none has failed or is being retried."""
    tried = (outbox.c.via == via) & (outbox.c.created_at >= since) & (outbox.c.attempts > 0)
    states = set(db.scalars(select(outbox.c.state).where(tried).distinct()))
    return bool(states & set(TAKEN)) and not states & {Delivery.FAILED, Delivery.QUEUED}


def has_template_since(db: Connection, person_id: int, sid: str, since: datetime | None) -> bool:
    sent = (outbox.c.person_id == person_id) & (outbox.c.template == sid) & (outbox.c.state != Delivery.CANCELLED)
    return bool(where(db, sent & (outbox.c.created_at >= since) if since else sent, limit=1))


def _with_copies(card: OutboundRow) -> ColumnElement[bool]:
    same = (outbox.c.inbound_id == card.inbound_id) if card.inbound_id else (outbox.c.id == card.id)
    return (outbox.c.person_id == card.person_id) & (outbox.c.purpose == Purpose.CARD) & same


def is_reported(db: Connection, card: OutboundRow) -> bool:
    return bool(where(db, _with_copies(card), outbox.c.review_id.is_not(None), limit=1))


def mark_reported(db: Connection, card: OutboundRow, review_id: int | None) -> None:
    db.execute(outbox.update().where(_with_copies(card)).values(review_id=review_id))


def latest(db: Connection, person_id: int, limit: int, until: datetime | None = None) -> list[OutboundRow]:
    """Oldest first."""
    by_then = [outbox.c.created_at <= until] if until else []
    return _OUTBOX.latest(db, outbox.c.person_id == person_id, *by_then, limit=limit)
