"""Who did what, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, Text, func, or_, select

from store.mapped import Mapped
from store.tables.work import audit


@dataclass(frozen=True)
class AuditEntry:
    id: int
    at: datetime
    actor: str
    action: str
    detail: str


_ENTRIES = Mapped(AuditEntry, audit, order=[audit.c.id.desc()])


def record(db: Connection, now: datetime, actor: str, action: str, detail: str = "") -> None:
    """The detail holds ids, never a person's words or address."""
    _ENTRIES.add(db, at=now, actor=actor, action=action, detail=detail)


def details(db: Connection, since: datetime, actor: str, action: str) -> set[str]:
    return set(db.scalars(select(audit.c.detail).filter_by(actor=actor, action=action).where(audit.c.at >= since)))


def entries(db: Connection, phrases: Sequence[str], before: int | None, limit: int) -> list[AuditEntry]:
    """Newest first. Any phrase, as whole words of the actor, the action or the detail: "item 1" is not "item 12"."""
    line = " " + audit.c.actor + " " + audit.c.action + " " + func.replace(audit.c.detail, ",", "", type_=Text) + " "
    holding = [or_(*(line.icontains(f" {each} ", autoescape=True) for each in phrases))] if phrases else []
    return _ENTRIES.where(db, *holding, *([audit.c.id < before] if before else []), limit=limit)
