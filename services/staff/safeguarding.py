"""The safeguarding record: what was done about an item, a lead's sign-off, and a person's chronology."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection

from core.errors import InputError
from services.oncall import hours
from services.runtime import Change, Runtime
from services.staff.triage import NOTE_CHARS
from store import casework, closed_files, directory, safeguarding, triage
from store.casework import Note
from store.reviews import Review
from store.safeguarding import Record

_EVERYTHING = 10_000


@dataclass(frozen=True)
class SafeguardingEvent:
    at: datetime
    kind: str
    item: Review | None = None
    entry: Note | Record | None = None


def record(change: Change, item: Review, action: str, referral: str, review_on: date | None, staff: str) -> None:
    db = change.db
    if item.person_id is None:
        raise InputError("This item is about nobody, or about someone who was erased.")
    if not action or max(len(action), len(referral)) > NOTE_CHARS:
        raise InputError(f"Say what was done, in up to {NOTE_CHARS} characters.")
    if review_on and review_on < hours.today(change.rt, db):
        raise InputError("The review date has passed. Choose today or later.")
    entry = {"author": staff, "action": action, "referral": referral, "review_on": review_on}
    if any(entry.items() <= vars(last).items() for last in safeguarding.on(db, item.id)[-1:]):
        return  # a double tap
    safeguarding.add(db, person_id=item.person_id, review_id=item.id, at=change.now, **entry)
    change.audit(staff, "record safeguarding", f"item {item.id}, person {item.person_id}")


def sign_off(change: Change, item: Review, record_id: int, lead: str) -> None:
    """The caller holds the item's lock."""
    entry = next((each for each in safeguarding.on(change.db, item.id) if each.id == record_id), None)
    if entry is None or entry.signed_at:
        raise InputError("That entry is signed off already.")
    if entry.author == lead:
        raise InputError("You wrote that entry, so another admin must sign it off.")
    safeguarding.sign(change.db, record_id, lead, change.now)
    change.audit(lead, "sign off", f"item {item.id}, person {item.person_id}")


def destroy_file(change: Change, file_id: int, lead: str) -> None:
    if closed_files.destroy(change.db, file_id):
        change.audit(lead, "destroy", f"closed file {file_id}")


def due(rt: Runtime, db: Connection) -> list[Record]:
    now = hours.today(rt, db)
    return [each for each in safeguarding.to_review(db) if each.review_on and each.review_on <= now]


def chronology(db: Connection, person_id: int) -> list[SafeguardingEvent]:
    """Oldest first. It holds what staff did and wrote, and none of the person's messages."""
    events = [SafeguardingEvent(at, event) for at, event, *_ in directory.consent_events(db, person_id, _EVERYTHING)]
    for item in triage.about(db, person_id, _EVERYTHING):
        events += _story_of(db, item)
    return sorted(events, key=lambda each: each.at)


def _story_of(db: Connection, item: Review) -> Iterator[SafeguardingEvent]:
    yield SafeguardingEvent(item.opened_at, "opened", item)
    if item.acknowledged_at:
        yield SafeguardingEvent(item.acknowledged_at, "acknowledged", item)
    for note in casework.notes_on(db, item.id):
        yield SafeguardingEvent(note.at, "note", item, note)
    for entry in safeguarding.on(db, item.id):
        yield SafeguardingEvent(entry.at, "record", item, entry)
    if item.resolved_at:
        yield SafeguardingEvent(item.resolved_at, "resolved", item)
