"""All that outlives an erasure: keyed hashes, so that a redelivered message stays erased, a STOP still holds, and
nobody is invited twice."""

import hmac
from collections.abc import Collection, Iterable
from datetime import timedelta

from sqlalchemy import Connection

from core.messages import Via
from services.runtime import Change, Runtime
from store import invitations, tombstones
from store.reads import Read, Reader

REDELIVERY = timedelta(days=30)  # far longer than any provider retries, or the backfill looks back


def _digest(rt: Runtime, text: str) -> str:
    return hmac.new(rt.secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()


def keep_messages(change: Change, provider_ids: Iterable[str]) -> None:
    tombstones.add(change.db, {_digest(change.rt, f"message {id_}") for id_ in provider_ids}, change.now + REDELIVERY)


@Reader
def has_message(rt: Runtime, provider_id: str) -> Read[bool]:
    return tombstones.has.later(_digest(rt, f"message {provider_id}"))


def keep_stop(change: Change, via: Via, names: Iterable[str]) -> None:
    tombstones.add(change.db, {_digest(change.rt, f"stop {via}:{name}") for name in names}, None)


def take_stop(change: Change, via: Via, *names: str | None) -> bool:
    """Whether someone who was erased had said STOP. The caller carries it over to their new row."""
    return tombstones.remove(change.db, {_digest(change.rt, f"stop {via}:{name}") for name in names if name})


def keep_invited(change: Change, number: str) -> None:
    tombstones.add(change.db, {_digest(change.rt, f"invited {number}")}, None)


def drop_invited(change: Change, number: str) -> None:
    tombstones.remove(change.db, {_digest(change.rt, f"invited {number}")})


def invited_and_stopped(rt: Runtime, db: Connection, numbers: Collection[str]) -> tuple[set[str], set[str]]:
    """Which of these were ever imported, and which said STOP, on either channel, before being erased."""
    invited = {_digest(rt, f"invited {number}"): number for number in numbers}
    stopped = {_digest(rt, f"stop {via}:{number}"): number for number in numbers for via in invitations.BY_NUMBER}
    found = tombstones.among(db, [*invited, *stopped])
    return {invited[each] for each in found & invited.keys()}, {stopped[each] for each in found & stopped.keys()}
