"""Queries about the safeguarding records that outlive an erasure."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, select, true

from core.work import Reason
from store import disk, people, reviews, safeguarding
from store.safeguarding import Record
from store.tables.casework import closed_files


@dataclass(frozen=True)
class ClosedEntry:
    reason: Reason  # of its item, which may be gone
    detail: str
    record: Record


@dataclass(frozen=True)
class ClosedFile:
    id: int
    about: str
    closed_at: datetime
    last_entry_at: datetime
    entries: list[ClosedEntry]


_FILE, _ENTRIES = TypeAdapter(ClosedFile), TypeAdapter(list[ClosedEntry])


def close(db: Connection, person_id: int, now: datetime) -> int | None:
    """Copies their entries, just before they are erased. None if they have none."""
    records = safeguarding.about(db, person_id)
    if not records or not (person := people.get(db, person_id)):
        return None
    entries = [
        ClosedEntry(item.reason, item.detail, each) for each in records if (item := reviews.get(db, each.review_id))
    ]
    new = closed_files.insert().values(
        about=f"{person.name or f'Person {person.id}'} ({person.address})",
        closed_at=now,
        last_entry_at=records[-1].at,
        entries=_ENTRIES.dump_python(entries, mode="json"),
    )
    return int(db.execute(new.returning(closed_files.c.id)).scalar_one())


def _where(db: Connection, condition: ColumnElement[bool]) -> list[ClosedFile]:
    rows = db.execute(select(closed_files).where(condition).order_by(closed_files.c.id.desc()))
    return [_FILE.validate_python(row._asdict()) for row in rows]


def everything(db: Connection) -> list[ClosedFile]:
    return _where(db, true())


def get(db: Connection, file_id: int) -> ClosedFile | None:
    return next(iter(_where(db, closed_files.c.id == file_id)), None)


def destroy(db: Connection, file_id: int) -> bool:
    return _delete(db, closed_files.c.id == file_id) == 1


def drop_before(db: Connection, moment: datetime) -> int:
    return _delete(db, closed_files.c.last_entry_at < moment)


def _delete(db: Connection, condition: ColumnElement[bool]) -> int:
    if gone := db.execute(closed_files.delete().where(condition)).rowcount:
        disk.note_leftovers(db)
    return gone
