"""Queries about the keyed hashes that outlive an erasure."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from store import reads
from store.reads import Read, Reader
from store.statements import upsert
from store.tables.people import tombstones

_ONE = select(tombstones.c.digest).where(tombstones.c.digest == bindparam("digest"))


def add(db: Connection, digests: Collection[str], expires_at: datetime | None) -> None:
    if digests:
        rows = [{"digest": digest, "expires_at": expires_at} for digest in digests]
        db.execute(upsert(db, tombstones).on_conflict_do_nothing(), rows)


@Reader
def has(digest: str) -> Read[bool]:
    return reads.rows(_ONE, digest=digest).then(bool)


def among(db: Connection, digests: Collection[str]) -> set[str]:
    return set(db.scalars(select(tombstones.c.digest).where(tombstones.c.digest.in_(digests))))


def remove(db: Connection, digests: Collection[str]) -> bool:
    return db.execute(tombstones.delete().where(tombstones.c.digest.in_(digests))).rowcount > 0
