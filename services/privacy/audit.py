"""Recording who read what."""

import re
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from core.text import fold
from services.runtime import Runtime
from store import accounts, audit_log
from store.audit_log import AuditEntry

_ONE_VISIT = timedelta(minutes=10)


def note_reading(rt: Runtime, actor: str, *what: str) -> None:
    """A page that updates itself is recorded every few minutes, and not every few seconds."""
    with rt.store.read() as db:
        fresh = set(what) - audit_log.details(db, rt.clock.now() - _ONE_VISIT, actor, "read")
    if fresh:
        with rt.change() as change:
            for detail in sorted(fresh):
                change.audit(actor, "read", detail)


def search(db: Connection, words: str, before: int | None, limit: int) -> list[AuditEntry]:
    """Accounts are recorded by number, and are found and shown by name."""
    names = {f"account {each.id}": each.name for each in accounts.where(db)}
    meant = [each for pair in names.items() if f" {fold(words)} " in f" {fold(pair[1])} " for each in pair]
    return [
        replace(each, detail=re.sub(r"account \d+", lambda found: names.get(found[0], found[0]), each.detail))
        for each in audit_log.entries(db, [words, *meant] if words else [], before, limit)
    ]
