"""Queries about groups."""

from collections.abc import Collection

from sqlalchemy import Connection, Select, func, select

from core.people import Person
from store.invitations import BY_NUMBER
from store.people import where
from store.statements import add_unless_there
from store.tables.announcements import memberships
from store.tables.people import people

_NAME = memberships.c.group_name


def sizes(db: Connection) -> dict[str, int]:
    return dict(db.execute(select(_NAME, func.count()).group_by(_NAME).order_by(func.lower(_NAME))).all())


def member_ids(name: str) -> Select[int]:
    return select(memberships.c.person_id).filter_by(group_name=name)


def members(db: Connection, name: str | None) -> list[Person]:
    """With no name, everyone."""
    return where(db, people.c.id.in_(member_ids(name))) if name else where(db)


def of(db: Connection, person_id: int) -> list[str]:
    return list(db.scalars(select(_NAME).where(memberships.c.person_id == person_id).order_by(_NAME)))


def add(db: Connection, name: str, person_id: int) -> bool:
    """False if they were in it already."""
    return add_unless_there(db, memberships, {"group_name": name, "person_id": person_id}) is not None


def remove(db: Connection, name: str, person_ids: Collection[int]) -> None:
    db.execute(memberships.delete().filter_by(group_name=name).where(memberships.c.person_id.in_(person_ids)))


def with_numbers(db: Connection, numbers: Collection[str]) -> list[int]:
    """On SMS and on WhatsApp."""
    return list(db.scalars(select(people.c.id).where(people.c.via.in_(BY_NUMBER), people.c.address.in_(numbers))))
