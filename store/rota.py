"""Queries about who is on call."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, func, select

from core.messages import Address
from core.staff import Account
from core.text import fold
from core.work import Delivery, Purpose
from store import outbox, reads
from store.accounts import ACCOUNTS
from store.reads import Read, Reader
from store.statements import add_unless_there, change
from store.tables import messages
from store.tables.staff import rota


@dataclass(frozen=True)
class Responder:
    id: int
    name: str
    address: Address
    on_call: bool
    account: Account | None  # the one that has their name

    @property
    def disabled(self) -> bool:
        return self.account is not None and self.account.disabled


_IN_ORDER = select(*rota.c["id", "name", "via", "address", "on_call"]).order_by(rota.c.position, rota.c.id)


@Reader
def everyone() -> Read[list[Responder]]:
    """In the order in which they are paged. Nobody whose account is disabled is on call."""
    listed, staff = reads.rows(_IN_ORDER), reads.each(Account, ACCOUNTS.select)

    def responders(found: reads.Results) -> Iterator[Responder]:
        named = {fold(account.name): account for account in found[staff]}
        for id_, name, via, address, on_call in found[listed]:
            account = named.get(fold(name))
            yield Responder(id_, name, Address(via, address), on_call and not (account and account.disabled), account)

    return reads.combined(responders, listed, staff).then(list)


def add(db: Connection, name: str, address: Address) -> int | None:
    """None if the address is there already."""
    last = db.scalar(select(func.max(rota.c.position))) or 0
    return add_unless_there(db, rota, {"name": name, "via": address.via, "address": address.id, "position": last + 1})


def update(db: Connection, responder_id: int, **values: Any) -> None:
    change(db, rota, responder_id, values)


def remove(db: Connection, responder_id: int) -> None:
    db.execute(rota.delete().where(rota.c.id == responder_id))


def pages_for(db: Connection, review_id: int) -> list[outbox.OutboundRow]:
    return outbox.where(db, messages.outbox.c.review_id == review_id, messages.outbox.c.purpose == Purpose.PAGE)


def failing(db: Connection) -> dict[str, str | None]:
    """The addresses whose last page did not arrive, each with why."""
    sent = messages.outbox.c
    last = select(func.max(sent.id)).where(sent.purpose == Purpose.PAGE, sent.state != Delivery.CANCELLED)
    rows = outbox.where(db, sent.id.in_(last.group_by(sent.via, sent.address)), sent.state == Delivery.FAILED)
    return {each.address: each.reason for each in rows}
