"""Queries about crisis episodes."""

from dataclasses import fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, exists, select

from core.judgments import Kind, Level
from core.people import Episode
from core.safety_talk import Notes
from store import reads
from store.reads import Read, Reader
from store.statements import PERSON, SINCE, change
from store.tables.safety import episodes, reviews

_OPEN_ITEM = exists().where(
    reviews.c.person_id == episodes.c.person_id, reviews.c.episode_id == episodes.c.id, reviews.c.resolved_at.is_(None)
)
_OF_ITEMS = {"has_open_item": _OPEN_ITEM, "is_unacknowledged": _OPEN_ITEM.where(reviews.c.acknowledged_at.is_(None))}
_COLUMNS = [_OF_ITEMS[field.name] if field.name in _OF_ITEMS else episodes.c[field.name] for field in fields(Episode)]
_CURRENT = select(*_COLUMNS).where(
    episodes.c.person_id == PERSON, episodes.c.closed_at.is_(None), episodes.c.last_risk_at > SINCE
)


@Reader
def current(person_id: int, risky_since: datetime) -> Read[Episode | None]:
    return reads.first(Episode, _CURRENT, person=person_id, since=risky_since)


def _update_open(db: Connection, person_id: int, **values: Any) -> None:
    db.execute(episodes.update().filter_by(person_id=person_id, closed_at=None).values(values))


def close(db: Connection, person_id: int, now: datetime) -> None:
    _update_open(db, person_id, closed_at=now)


def begin(db: Connection, person_id: int, level: Level, kind: Kind, now: datetime) -> int:
    close(db, person_id, now)
    new = episodes.insert().values(
        person_id=person_id, level=level, kinds=(kind,), cards=1, opened_at=now, last_risk_at=now
    )
    return int(db.execute(new.returning(episodes.c.id)).scalar_one())


def extend(db: Connection, episode: Episode, level: Level, kind: Kind, now: datetime) -> None:
    worst = max(level, episode.level, key=lambda each: each.rank)
    kinds = (*(known for known in episode.kinds if known is not kind), kind)
    change(db, episodes, episode.id, {"level": worst, "kinds": kinds, "cards": episode.cards + 1, "last_risk_at": now})


def note_emergency(db: Connection, episode_id: int, now: datetime) -> None:
    change(db, episodes, episode_id, {"emergency_at": now})


def save_notes(db: Connection, person_id: int, notes: Notes) -> None:
    _update_open(db, person_id, notes=notes)


def notes_of(db: Connection, episode_id: int) -> Notes:
    found: Notes | None = db.scalar(select(episodes.c.notes).where(episodes.c.id == episode_id))
    return found or Notes()
