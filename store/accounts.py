"""Queries about staff accounts, their sessions and their one-time links."""

from datetime import datetime

from sqlalchemy import Connection, Table, select

from core.staff import Account, Role
from core.text import fold
from store.mapped import Mapped
from store.statements import add_unless_there, upsert
from store.tables.staff import accounts, attempts, invitations, sessions

ACCOUNTS = Mapped(Account, accounts, order=[accounts.c.handle])
where, get, update = ACCOUNTS.where, ACCOUNTS.get, ACCOUNTS.update


def named(db: Connection, name: str) -> Account | None:
    return ACCOUNTS.first(db, accounts.c.handle == fold(name))


def lock_admins(db: Connection) -> list[int]:
    """Those who can sign in. Two admins who demote each other at once then take turns."""
    able = (accounts.c.role == Role.ADMIN) & ~accounts.c.disabled & accounts.c.password_hash.is_not(None)
    return list(db.scalars(select(accounts.c.id).where(able).order_by(accounts.c.id).with_for_update()))


def add(db: Connection, name: str, role: Role) -> int | None:
    """None if the name is taken."""
    return add_unless_there(db, accounts, {"name": name, "handle": fold(name), "role": role})


def use_code(db: Connection, account_id: int, step: int) -> bool:
    """False if this code, or a later one, has been used."""
    fresh = (accounts.c.id == account_id) & (accounts.c.code_step < step)
    return db.execute(accounts.update().where(fresh).values(code_step=step)).rowcount == 1


def _issue(db: Connection, table: Table, digest: str, account_id: int | None, now: datetime, until: datetime) -> None:
    db.execute(table.delete().where(table.c.expires_at <= now))
    db.execute(table.insert().values(digest=digest, account_id=account_id, expires_at=until))


def open_session(db: Connection, digest: str, account_id: int, now: datetime, until: datetime) -> None:
    _issue(db, sessions, digest, account_id, now, until)


def of_session(db: Connection, digest: str, now: datetime) -> Account | None:
    owner = select(sessions.c.account_id).where(sessions.c.digest == digest, sessions.c.expires_at > now)
    return ACCOUNTS.first(db, accounts.c.id.in_(owner), ~accounts.c.disabled)


def close_session(db: Connection, digest: str) -> None:
    db.execute(sessions.delete().where(sessions.c.digest == digest))


def revoke(db: Connection, account_id: int) -> None:
    """Ends their sessions, and any link that they have not used."""
    for table in (sessions, invitations):
        db.execute(table.delete().where(table.c.account_id == account_id))


def invite(db: Connection, digest: str, account_id: int | None, now: datetime, until: datetime) -> None:
    _issue(db, invitations, digest, account_id, now, until)


def invited(db: Connection, digest: str, now: datetime) -> list[int | None]:
    """The account that the link is for, in a list that is empty if the link is no good."""
    live = (invitations.c.digest == digest) & (invitations.c.expires_at > now)
    return list(db.scalars(select(invitations.c.account_id).where(live)))


def with_live_links(db: Connection, now: datetime) -> set[int | None]:
    return set(db.scalars(select(invitations.c.account_id).where(invitations.c.expires_at > now)))


def take_invitations(db: Connection, account_id: int | None) -> set[str]:
    """Deletes every link for this account, so that of two people racing to use them only one gets any."""
    gone = invitations.delete().where(invitations.c.account_id == account_id)
    return set(db.scalars(gone.returning(invitations.c.digest)))


def count_attempt(db: Connection, key: str, now: datetime, until: datetime) -> int:
    """How many tries this window has had, with this one."""
    db.execute(attempts.delete().where(attempts.c.until <= now))
    new = upsert(db, attempts).values(key=key, count=1, until=until)
    more = new.on_conflict_do_update(index_elements=["key"], set_={"count": attempts.c["count"] + 1})
    return int(db.execute(more.returning(attempts.c["count"])).scalar_one())


def forget_attempts(db: Connection, prefix: str) -> None:
    db.execute(attempts.delete().where(attempts.c.key.startswith(prefix, autoescape=True)))
