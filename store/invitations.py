"""Queries about invitations."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Select, case, exists, func, select

from core.messages import Address, Via
from core.work import Delivery, Purpose, Task
from store.tables.messages import outbox
from store.tables.people import invitees, people
from store.tables.work import tasks

BY_NUMBER = (Via.SMS, Via.WHATSAPP)


class InvitationStatus(StrEnum):
    JOINED = "joined"
    REPLIED = "replied"  # and has not consented
    INVITED = "invited"
    WAITING = "waiting"
    STOPPED = "stopped"
    UNDELIVERED = "undelivered"


@dataclass(frozen=True)
class Invited:
    person_id: int
    address: Address
    name: str
    status: InvitationStatus
    at: datetime | None  # when it came to stand so; while waiting, when the invitation is due
    reason: str | None  # why it was not delivered


def add(db: Connection, **values: Any) -> None:
    db.execute(invitees.insert().values(**values))


def mark_sent(db: Connection, person_id: int, now: datetime) -> bool:
    unsent = (invitees.c.person_id == person_id) & invitees.c.sent_at.is_(None)
    return db.execute(invitees.update().where(unsent).values(sent_at=now)).rowcount == 1


def known_numbers(db: Connection, numbers: Collection[str]) -> list[tuple[str, bool, bool]]:
    """Those that somebody has on either channel, each with whether they said STOP and whether they ever wrote."""
    query = select(people.c.address, people.c.stopped_at, people.c.heard_at)
    rows = db.execute(query.where(people.c.via.in_(BY_NUMBER), people.c.address.in_(numbers)))
    return [(number, bool(stopped), bool(heard)) for number, stopped, heard in rows]


def times_taken(db: Connection, day_began: datetime, now: datetime) -> list[datetime]:
    """Of those sent today, and those still to come."""
    planned = select(tasks.c.meant_for).where(tasks.c.kind == Task.INVITATION, tasks.c.meant_for > now)
    return [*db.scalars(select(invitees.c.sent_at).where(invitees.c.sent_at >= day_began)), *db.scalars(planned)]


def due_by(db: Connection, moment: datetime, limit: int) -> list[int]:
    query = select(tasks.c.person_id).where(tasks.c.kind == Task.INVITATION, tasks.c.meant_for <= moment)
    return list(db.scalars(query.order_by(tasks.c.meant_for, tasks.c.id).limit(limit)))


def _silent() -> Select[int]:
    return select(people.c.id).join(invitees).where(people.c.heard_at.is_(None))


def unsent(db: Connection) -> list[int]:
    return list(db.scalars(_silent().where(invitees.c.sent_at.is_(None))))


def is_unsent(db: Connection, person_id: int) -> bool:
    return db.scalar(_silent().where(invitees.c.sent_at.is_(None), people.c.id == person_id)) is not None


def unanswered(db: Connection, before: datetime) -> list[int]:
    planned = exists().where(tasks.c.person_id == people.c.id, tasks.c.kind == Task.INVITATION)
    since = func.coalesce(invitees.c.sent_at, invitees.c.imported_at)
    return list(db.scalars(_silent().where(since < before, ~planned)))


def _listing() -> Any:
    copy = outbox.alias("copy")
    last_try = (
        (outbox.c.person_id == people.c.id)
        & (outbox.c.purpose == Purpose.INVITATION)
        & ~exists().where(copy.c.copy_of == outbox.c.id)
    )
    status = case(
        (people.c.stopped_at.is_not(None), InvitationStatus.STOPPED.value),
        (people.c.consented_at.is_not(None), InvitationStatus.JOINED.value),
        (people.c.heard_at.is_not(None), InvitationStatus.REPLIED.value),
        (outbox.c.state.in_((Delivery.FAILED, Delivery.CANCELLED)), InvitationStatus.UNDELIVERED.value),
        (invitees.c.sent_at.is_not(None), InvitationStatus.INVITED.value),
        else_=InvitationStatus.WAITING.value,
    )
    moments = (people.c.stopped_at, people.c.consented_at, people.c.heard_at, invitees.c.sent_at)
    at = func.coalesce(*moments, tasks.c.meant_for)
    reason = case((status == InvitationStatus.UNDELIVERED.value, outbox.c.reason))
    columns = (people.c.id, people.c.via, people.c.address, invitees.c.listed_as)
    return (
        select(*columns, status.label("status"), at.label("at"), reason.label("reason"))
        .select_from(invitees.join(people))
        .outerjoin(outbox, last_try)
        .outerjoin(tasks, (tasks.c.person_id == people.c.id) & (tasks.c.kind == Task.INVITATION))
        .subquery()
    )


def listing(
    db: Connection, status: InvitationStatus | None, limit: int | None = None, offset: int = 0
) -> list[Invited]:
    rows = _listing()
    query = select(rows).where(*([rows.c.status == status.value] if status else [])).order_by(rows.c.id)
    found = db.execute(query.limit(limit).offset(offset))
    return [
        Invited(id_, Address(via, to), name, InvitationStatus(how), *rest) for id_, via, to, name, how, *rest in found
    ]


def counts(db: Connection) -> dict[InvitationStatus, int]:
    rows = _listing()
    found: dict[str, int] = dict(db.execute(select(rows.c.status, func.count()).group_by(rows.c.status)).all())
    return {status: found.get(status, 0) for status in InvitationStatus}


def names(db: Connection) -> dict[int, str]:
    """As the operator's list has them, by person."""
    return dict(db.execute(select(invitees.c.person_id, invitees.c.listed_as)).all())
