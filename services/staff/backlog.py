"""The messages that have not reached a good end, and why."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from core.work import Delivery, Purpose, Stage
from services.outbound import send_results
from services.runtime import Change, Runtime
from store import backlog, inbox
from store.inbox import InboundRow
from store.outbox import OutboundRow

# An inbound message's number, which also stands for its reply; or "out-" and a number, for a send that answers nothing.
Id = int | str

_STUCK_AFTER = timedelta(minutes=1)
_SETTLED = (Delivery.FAILED, Delivery.UNKNOWN)
_GIVEN_UP = (Stage.PARKED, Stage.UNREADABLE)


class State(StrEnum):
    WAITING = "waiting"
    STUCK = "stuck"
    FAILED = "failed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class BacklogEntry:
    id: Id
    address: str | None
    state: State
    reason: str
    since: datetime


def id_of(outgoing: OutboundRow) -> Id:
    return outgoing.inbound_id or f"out-{outgoing.id}"


def items(rt: Runtime) -> list[BacklogEntry]:
    now = rt.clock.now()
    with rt.store.read() as db:
        found = [_of_message(message, address, now) for message, address in backlog.messages(db)]
        found += [_of_outgoing(outgoing, now) for outgoing in backlog.outgoing_rows(db)]
    return sorted({(item.id, item.state): item for item in found}.values(), key=lambda item: item.since)


def dismiss(change: Change, chosen: Collection[Id], actor: str) -> int:
    """Takes those that have failed, or may have, off the list without sending them. Returns how many."""
    db = change.db
    sends = [each for each in backlog.outgoing_rows(db) if id_of(each) in chosen and each.state in _SETTLED]
    unanswered = [each.id for each, _ in backlog.messages(db) if each.id in chosen and each.stage in _GIVEN_UP]
    backlog.dismiss_sends(db, [each.id for each in sends])
    inbox.update(db, unanswered, dismissed=True)
    for person_id in {each.person_id for each in sends if each.person_id}:
        send_results.close_if_mended(change, person_id)
    gone = sorted({*map(str, unanswered), *(str(id_of(each)) for each in sends)})
    if gone:
        change.audit(actor, "dismiss", f"message {', '.join(gone)}")
    return len(gone)


def _of_message(message: InboundRow, address: str | None, now: datetime) -> BacklogEntry:
    since = message.received_at
    if message.stage in _GIVEN_UP:
        return BacklogEntry(message.id, address, State.FAILED, f"{message.stage}: {message.reason}", since)
    reasons = {Stage.SCREENED: "waiting for its turn", Stage.MEDIA: "waiting for its attachment to be examined"}
    reason = reasons.get(message.stage, "not yet screened")
    tries = f", after {message.attempts} tries" if message.attempts > 1 else ""
    return BacklogEntry(message.id, address, _waiting(since, now), reason + tries, since)


def _of_outgoing(outgoing: OutboundRow, now: datetime) -> BacklogEntry:
    state = State(outgoing.state) if outgoing.state in _SETTLED else _waiting(outgoing.created_at, now)
    what = outgoing.purpose.replace("_", " ")
    reason = f"{what}: {outgoing.reason or ('being sent' if outgoing.state is Delivery.SENDING else 'not yet sent')}"
    # A webhook's address is a secret.
    address = "on-call" if outgoing.purpose is Purpose.PAGE else str(outgoing.outbound.address)
    return BacklogEntry(id_of(outgoing), address, state, reason, outgoing.created_at)


def _waiting(since: datetime, now: datetime) -> State:
    return State.STUCK if now - since > _STUCK_AFTER else State.WAITING
