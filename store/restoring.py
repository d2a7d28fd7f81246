"""What a backup says that may have stopped being true since it was made."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime

from sqlalchemy import Connection, func, select

from core.work import Delivery
from store.copying import as_stored, last_id
from store.statements import upsert
from store.tables.messages import inbound, outbox
from store.tables.people import consents, people, tombstones
from store.tables.staff import accounts, invitations, sessions
from store.tables.work import audit, leases


def doubt_unsent(db: Connection, now: datetime) -> int:
    """They may have gone since, so they are settled like any send whose outcome is not known."""
    unsent = outbox.update().where(outbox.c.state.in_((Delivery.QUEUED, Delivery.SENDING)))
    doubt = {"state": Delivery.UNKNOWN, "reason": "it was still to go when the backup was made", "due_at": now}
    return db.execute(unsent.values(**doubt, tried_at=func.coalesce(outbox.c.tried_at, outbox.c.created_at))).rowcount


def end_holds(db: Connection) -> None:
    """A login or a one-time link may have been revoked since, and a lease's holder is gone."""
    for table in (sessions, invitations, leases):
        db.execute(table.delete())


@dataclass(frozen=True)
class ContactLimits:
    """What keeps someone from being written to. Every release has these columns, so an old store needs no migration."""

    id: int
    via: str
    address: str
    alias: str | None
    language: str
    created_at: datetime
    stopped_at: datetime | None
    minor: bool
    discreet: bool
    paused: bool


def contact_limits(db: Connection) -> dict[int, ContactLimits]:
    columns = (as_stored(people.c[each.name]) for each in fields(ContactLimits))
    return {row.id: ContactLimits(*row) for row in db.execute(select(*columns))}


def is_later_state(old: Connection, backup: Connection, made_at: datetime | None) -> bool:
    """Whether `old` is the database that the backup was made from. With any other, everyone would seem erased."""
    if made_at:
        made = (audit.c.action == "backup") & (audit.c.at == made_at)
        return old.scalar(select(audit.c.id).where(made).limit(1)) is not None
    before, after = contact_limits(backup), contact_limits(old)
    shared = before.keys() & after.keys()
    same = bool(shared) and all(before[id_].created_at == after[id_].created_at for id_ in shared)
    return same and last_id(old, inbound) >= last_id(backup, inbound)


def keep_quieter(db: Connection, was: ContactLimits, now: ContactLimits) -> None:
    quieter = {name: getattr(was, name) or getattr(now, name) for name in ("minor", "discreet", "paused")}
    db.execute(people.update().where(people.c.id == was.id).values(**quieter))


def stop(old: Connection, db: Connection, limits: ContactLimits) -> None:
    """Someone who joined after the backup gets a row, so that no import invites them."""
    stopped = {"stopped_at": limits.stopped_at, "epoch": people.c.epoch + 1}
    if not db.execute(people.update().where(people.c.id == limits.id).values(**stopped)).rowcount:
        db.execute(upsert(db, people).values(**asdict(limits), heard_at=limits.stopped_at).on_conflict_do_nothing())
    theirs = (consents.c.person_id == limits.id) & (consents.c.event == "stop")
    record = select(*consents.c["person_id", "at", "event", "wording"]).where(theirs).order_by(consents.c.id.desc())
    if (said := old.execute(record).first()) and db.scalar(select(people.c.id).where(people.c.id == limits.id)):
        db.execute(consents.insert().values(said._asdict()))


def copy_tombstones(old: Connection, db: Connection) -> None:
    for rows in old.execute(select(*tombstones.c["digest", "expires_at"])).mappings().partitions(1000):
        db.execute(upsert(db, tombstones).on_conflict_do_nothing(), [dict(row) for row in rows])


def copy_disabled_accounts(old: Connection, db: Connection) -> None:
    disabled = old.scalars(select(accounts.c.id).where(accounts.c.disabled)).all()
    db.execute(accounts.update().where(accounts.c.id.in_(disabled)).values(disabled=True))
