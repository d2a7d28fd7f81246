"""Nothing is kept for ever unless the operator says so. Each batch is its own transaction, so replies do not wait."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from services.ops import timekeeping
from services.privacy import data_rights, tombstones
from services.runtime import Change, Runtime
from store import announcements, closed_files, erasure, invitations, people, retention

_FAREWELL = timedelta(days=1)
_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def _before(now: datetime, *limits: int) -> datetime:
    """By the shortest of these limits, in days. A limit of 0 is none."""
    return max((now - timedelta(days=days) for days in limits if days), default=_NEVER)


def sweep(rt: Runtime) -> None:
    if (now := timekeeping.trusted_now(rt)) is None:
        return
    while True:
        with rt.change() as change:
            if not _batch(replace(change, now=now)):
                break
    settings = rt.settings
    with rt.store.read() as db:
        cutoffs = _before(now, settings.keep_memory_days), _before(now, settings.keep_snapshots_days)
        # Someone who never replied to an invitation is kept no longer than someone who never consented.
        silent = [*retention.silent_people(db, *cutoffs), *invitations.unanswered(db, cutoffs[1])]
    for person_id in silent:
        with rt.change() as change:
            person = people.lock(change.db, person_id)
            if person and (person.heard_at or _NEVER) < max(cutoffs):  # they may have written meanwhile
                data_rights.erase(change, person_id, "retention")


def _batch(change: Change) -> int:
    db, now, settings = change.db, change.now, change.rt.settings
    messages = _before(now, settings.keep_messages_days)
    briefly = _before(now, settings.keep_snapshots_days, settings.keep_messages_days)
    taken = retention.take_messages(db, messages, briefly)
    tombstones.keep_messages(change, (id_ for id_, at in taken if now - at < tombstones.REDELIVERY))
    erasure.drop_farewell_addresses(db)
    announcements.drop_before(db, messages)
    return (
        len(taken)
        + retention.snapshots(db, briefly)
        + retention.replies(db, messages, briefly)
        + retention.quotations(db, messages)
        + retention.memory(db, _before(now, settings.keep_memory_days))
        + closed_files.drop_before(db, _before(now, settings.keep_safeguarding_days))
        + retention.remnants_of_erasures(db, now, now - _FAREWELL)
    )
