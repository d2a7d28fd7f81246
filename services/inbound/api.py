"""The API channel's two ends: taking a message from an operator's app, and handing over what is written to it."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from core.errors import InputError
from core.messages import Address, Form, Inbound, SendProgress, StatusReport, Via
from core.text import clean
from services.inbound import intake
from services.outbound import send_results
from services.runtime import Runtime
from store import inbox, outbox
from store.outbox import OutboundRow


class KeyReused(InputError):
    pass


@dataclass(frozen=True)
class Accepted:
    id: int | None  # none for a repeat of a message that has since been erased
    repeat: bool


def send(rt: Runtime, user: str, key: str, form: Form, text: str, locale: str | None) -> Accepted:
    """A key belongs to one user. It is hashed, so that it can hold anything."""
    provider_id = "api:" + hashlib.sha256(f"{user}\n{key}".encode()).hexdigest()
    message_id = intake.receive(rt, Inbound(provider_id, Address(Via.API, user), form, text, locale=locale))
    if message_id is not None:
        return Accepted(message_id, repeat=False)
    with rt.store.read() as db:
        first = inbox.by_provider_id(db, provider_id)
    # A message that was forgotten at the person's request has no text left to compare.
    if first and first.text and (first.form, first.text) != (form, clean(text)):
        raise KeyReused("Idempotency-Key: it was used for a different message from this user")
    return Accepted(first.id if first else None, repeat=True)


def fetch(rt: Runtime, user: str | None, limit: int) -> list[OutboundRow]:
    """The same ones come back until they are acknowledged, so an app that dies loses nothing."""
    with rt.store.read() as db:
        return outbox.uncollected(db, user, limit)


def acknowledge(rt: Runtime, outgoing_ids: Collection[int]) -> list[int]:
    """The ids that were still waiting."""
    with rt.store.read() as db:
        outgoing_rows = outbox.uncollected(db, None, len(outgoing_ids), outgoing_ids)
    for outgoing in outgoing_rows:
        send_results.record_status(rt, StatusReport(outgoing.id, outgoing.provider_id or "", SendProgress.DELIVERED))
    return [outgoing.id for outgoing in outgoing_rows]
