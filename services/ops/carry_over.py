"""A backup knows nothing of who has stopped, or been erased, since it was made. The store that it came from does."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from core.messages import Via
from core.people import Person
from store import audit_log, closed_files, erasure, marks, restoring

_HOLD = "restored_blind"  # a mark: the time of a backup that was restored without its old store
# Twilio's list is read back, STOPs included. What these delivered is gone.
_NO_HISTORY = (Via.TELEGRAM, Via.API)


@dataclass(frozen=True)
class Carried:
    stopped: int
    erased: int


def from_old_store(old: Connection, db: Connection, now: datetime, actor: str) -> Carried:
    latest, restored = restoring.contact_limits(old), restoring.contact_limits(db)
    erased = restored.keys() - latest.keys()
    for person_id in erased:
        closed_files.close(db, person_id, now)
        erasure.delete_person(db, person_id, erasure.unreadable_from(db, erasure.names_of(db, person_id)))
        audit_log.record(db, now, actor, "erase", f"person {person_id}")
    stopped = 0
    for person_id, limits in latest.items():
        was = restored.get(person_id)
        if was and limits != was:
            restoring.keep_quieter(db, was, limits)
        if limits.stopped_at and not (was and was.stopped_at):
            restoring.stop(old, db, limits)
            stopped += 1
    restoring.copy_tombstones(old, db)
    restoring.copy_disabled_accounts(old, db)
    return Carried(stopped, len(erased))


def hold_outreach(db: Connection, made_at: datetime) -> None:
    marks.set_mark(db, _HOLD, made_at.isoformat())


def is_held(db: Connection, person: Person) -> bool:
    """They may have said STOP since the backup, so nothing unprompted goes until they write."""
    made_at = marks.mark(db, _HOLD) if person.address.via in _NO_HISTORY else None
    return made_at is not None and (person.heard_at is None or person.heard_at <= datetime.fromisoformat(made_at))
