"""Putting an item in front of staff: for them to read in their own time, or with a page."""

import logging
from typing import Any

from core.judgments import Level
from core.work import Reason
from services.oncall import paging
from services.runtime import Change
from store import reviews

log = logging.getLogger(__name__)


def flag(change: Change, reason: Reason, detail: str, **links: Any) -> None:
    """For staff to read in their own time."""
    reviews.add(change.db, reason, Level.LOW, detail, change.now, **links)


def escalate(change: Change, reason: Reason, level: Level, detail: str, key: str, **links: Any) -> bool:
    """Pages on-call. False, and nothing happens, if an item with this key is still open."""
    review_id = reviews.add(change.db, reason, level, detail, change.now, key=key, **links)
    if review_id is not None:
        paging.start(change, review_id)
    return review_id is not None


def page_again(change: Change, review_id: int, **values: Any) -> None:
    """Something new has happened, so an earlier acknowledgment no longer counts."""
    reviews.update(change.db, review_id, acknowledged_at=None, acknowledged_by=None, **values)
    paging.start(change, review_id)


def escalate_again(change: Change, reason: Reason, level: Level, detail: str, key: str, **links: Any) -> int | None:
    """As `escalate`, but an open item that someone has acknowledged pages again. Returns the item's id."""
    escalate(change, reason, level, detail, key, **links)
    item = reviews.open_with(change.db, key)
    if item and item.acknowledged_at:
        page_again(change, item.id, detail=detail)
    return item.id if item else None


def call_a_human(change: Change, person_id: int, detail: str, turn_id: int | None) -> None:
    """They are told that on-call has been asked, which must be true the second time too."""
    escalate_again(
        change, Reason.HUMAN, Level.MEDIUM, detail, f"human:{person_id}", person_id=person_id, turn_id=turn_id
    )


def outage(change: Change, subject: str, detail: str) -> None:
    """Something that only the operator can mend, raised once."""
    if escalate(change, Reason.OUTAGE, Level.HIGH, detail, f"outage:{subject}"):
        log.error("outage: %s", detail)


def end_outage(change: Change, subject: str) -> None:
    if item := reviews.open_with(change.db, f"outage:{subject}"):
        reviews.update(change.db, item.id, resolved_at=change.now, page_at=None)
