"""Queries about attachments that wait for the media lane, and about its verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, func, select

from core.judgments import Risk
from core.media import MediaVerdict
from core.work import Lane
from store import leases
from store.mapped import Mapped
from store.statements import earliest
from store.tables.media import media, uploads

_OPEN = media.c.due_at.is_not(None)


@dataclass(frozen=True)
class Job:
    message_id: int
    person_id: int
    album: str | None
    epoch: int
    queued_at: datetime
    due_at: datetime | None
    attempts: int
    verdict: MediaVerdict | None
    risk: Risk | None
    overtaken: bool


_JOBS = Mapped(Job, media)
add, get = _JOBS.add, _JOBS.get


def update(db: Connection, message_ids: Sequence[int], **values: Any) -> None:
    db.execute(media.update().where(media.c.message_id.in_(message_ids)).values(**values))


def count_attempts(db: Connection, message_ids: Sequence[int], more: int) -> None:
    update(db, message_ids, attempts=media.c.attempts + more)


def close(db: Connection, message_ids: Sequence[int], verdict: MediaVerdict) -> None:
    """A verdict that was given at the deadline stands."""
    update(db, message_ids, due_at=None, verdict=func.coalesce(media.c.verdict, str(verdict)))
    db.execute(uploads.delete().where(uploads.c.message_id.in_(message_ids)))


def open_for(db: Connection, person_id: int) -> list[Job]:
    return _JOBS.where(db, media.c.person_id == person_id, _OPEN)


def in_hand(db: Connection, person_id: int) -> list[Job]:
    """Those that a worker has. An album's lease is on its first."""
    return _JOBS.where(db, media.c.person_id == person_id, _OPEN, leases.is_held(db, Lane.MEDIA, media.c.message_id))


def of_album(db: Connection, person_id: int, album: str, since: datetime) -> list[Job]:
    return _JOBS.where(db, media.c.person_id == person_id, media.c.album == album, media.c.queued_at >= since)


def unjudged(db: Connection, queued_before: datetime) -> list[Job]:
    return _JOBS.where(db, _OPEN, media.c.verdict.is_(None), media.c.queued_at <= queued_before)


def people_due(db: Connection, now: datetime, limit: int) -> list[int]:
    """Those with an attachment that is due and has no worker. The longest wait comes first."""
    query = (
        select(media.c.person_id)
        .where(media.c.due_at <= now, ~leases.is_held(db, Lane.MEDIA, media.c.message_id))
        .group_by(media.c.person_id)
        .order_by(func.min(media.c.message_id))
        .limit(limit)
    )
    return list(db.scalars(query))


def oldest_due(db: Connection) -> datetime | None:
    return earliest(db, media.c.due_at, _OPEN)


def keep_upload(db: Connection, message_id: int, data: bytes, now: datetime) -> None:
    db.execute(uploads.insert().values(message_id=message_id, data=data, at=now))


def upload(db: Connection, message_id: int) -> bytes | None:
    data: bytes | None = db.scalar(select(uploads.c.data).where(uploads.c.message_id == message_id))
    return data


def oldest_upload(db: Connection) -> datetime | None:
    return earliest(db, uploads.c.at)


def drop_uploads(db: Connection, before: datetime) -> None:
    db.execute(uploads.delete().where(uploads.c.at <= before))
