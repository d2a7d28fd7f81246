"""An announcement as staff see it: what it would do and cost, starting it, and how it went."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Connection

from core import sms
from core.errors import InputError
from core.judgments import Language
from core.messages import Via
from core.people import Person
from core.work import Delivery, Purpose
from services.outbound import permission, templates
from services.runtime import Change, Runtime
from services.scheduled import announcements
from services.staff import groups, prices
from store import announcements as stored
from store import backlog, people
from store import groups as stored_groups

LONGEST = 600
_FURTHEST = timedelta(days=90)


@dataclass(frozen=True)
class AnnouncementDraft:
    texts: Mapping[Language, str]
    group: str | None = None  # none: everyone
    starts_at: datetime | None = None  # none: now


@dataclass(frozen=True)
class AnnouncementPreview:
    group: str | None
    going: Sequence[Person]
    left_out: Sequence[tuple[Person, str]]
    wordings: Sequence[tuple[Language, int, str]]  # each as it will be read, and how many get it
    cost: str
    warnings: Sequence[str]


class Progress(StrEnum):
    WAITING = "waiting"
    SENT = "sent"
    TEMPLATE = "template"  # they get the words when they answer it
    DELIVERED = "delivered"
    FAILED = "failed"
    UNKNOWN = "unknown"
    LEFT_OUT = "left_out"


@dataclass(frozen=True)
class Receipt:
    person_id: int
    progress: Progress
    reason: str | None = None


_PROGRESS = {
    Delivery.SENT: Progress.SENT,
    Delivery.DELIVERED: Progress.DELIVERED,
    Delivery.READ: Progress.DELIVERED,
    Delivery.FAILED: Progress.FAILED,
    Delivery.UNKNOWN: Progress.UNKNOWN,
    Delivery.CANCELLED: Progress.LEFT_OUT,
}


def preview(rt: Runtime, db: Connection, draft: AnnouncementDraft) -> AnnouncementPreview:
    """Stores nothing."""
    now = rt.clock.now()
    if not draft.texts or max(map(len, draft.texts.values())) > LONGEST:
        raise InputError(f"An announcement has from 1 to {LONGEST} characters in each language.")
    if draft.starts_at and not now - timedelta(hours=1) < draft.starts_at < now + _FURTHEST:
        raise InputError(f"Choose a time from now to {_FURTHEST.days} days ahead.")
    group = None if draft.group is None else groups.find(db, draft.group)
    everyone = [(each, permission.closed_to_announcements(rt, db, each)) for each in stored_groups.members(db, group)]
    going = [person for person, reason in everyone if not reason]
    words = {language: announcements.text(rt.programme, draft.texts, language) for language in Language}
    by_sms = (words[each.language] for each in going if each.address.via is Via.SMS)
    segments = sum(sms.segments(sms.plain_punctuation(text)) for text in by_sms)
    by_template = [each for each in going if not permission.window_is_open(each, draft.starts_at or now)]
    speakers = Counter(each.language for each in going)
    return AnnouncementPreview(
        group,
        going,
        [(person, reason) for person, reason in everyone if reason],
        [(language, count, words[language]) for language, count in speakers.most_common()],
        prices.cost(rt.settings, segments, len(by_template)),
        list(_warnings(rt, db, draft, going, by_template, segments)),
    )


def _warnings(
    rt: Runtime, db: Connection, draft: AnnouncementDraft, going: list[Person], by_template: list[Person], segments: int
) -> Iterator[str]:
    if lacking := sum((each.own_language or each.language) not in draft.texts for each in going):
        yield f"{lacking:,} will get it in a language that is not theirs."
    if by_template:
        yield f"{len(by_template):,} on WhatsApp will get a template first, and your words when they answer it."
    if by_template and not templates.is_approved(db, Purpose.ANNOUNCEMENT, Language.ENGLISH):
        yield "WhatsApp has not approved that template, so those will fail: run `stillhere connect` to ask."
    if 2 * segments > rt.settings.daily_sms_segments:
        yield "It needs over half of the day's SMS cap, so some will wait for another day, and for three at most."


def start(change: Change, draft: AnnouncementDraft, actor: str) -> int:
    """Whether it may go to each person is asked again when their turn comes. Returns its id."""
    db, found = change.db, preview(change.rt, change.db, draft)
    if not found.going:
        raise InputError("Nobody can be sent it, so nothing was done.")
    starts_at = max(draft.starts_at or change.now, change.now)
    key = hashlib.sha256(repr((found.group, sorted(draft.texts.values()), starts_at.date())).encode()).hexdigest()
    made = stored.add(db, group_name=found.group, texts=dict(draft.texts), starts_at=starts_at, author=actor, key=key)
    if made is None:
        raise InputError("Those words are going to that group on that day already, so they were not sent again.")
    reasons = {each.id: None for each in found.going} | {each.id: reason for each, reason in found.left_out}
    for person_id in sorted(reasons):
        if people.lock(db, person_id):
            stored.add_recipient(db, made, person_id, reasons[person_id])
            announcements.plan(change, person_id)
    change.audit(actor, "announce", f"announcement {made}, to {len(found.going)}")
    return made


def cancel(change: Change, announcement_id: int, actor: str) -> int:
    """How many had yet to be sent it."""
    change.audit(actor, "cancel", f"announcement {announcement_id}")
    return stored.cancel(change.db, announcement_id, "it was cancelled")


def receipts(db: Connection, announcement_id: int) -> Iterator[Receipt]:
    for each in stored.recipients_of(db, announcement_id):
        if outgoing := each.outgoing_id and backlog.latest_copy(db, each.outgoing_id):
            progress = _PROGRESS.get(outgoing.state, Progress.WAITING)
            by_template = outgoing.template and progress in (Progress.SENT, Progress.DELIVERED)
            yield Receipt(each.person_id, Progress.TEMPLATE if by_template else progress, outgoing.reason)
        else:
            progress = Progress.WAITING if each.waiting else Progress.LEFT_OUT if each.left_out else Progress.SENT
            yield Receipt(each.person_id, progress, each.left_out)
