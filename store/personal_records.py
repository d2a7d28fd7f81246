"""Queries about a person's reminders, lists, logs and deferred texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, bindparam

from core.personal_records import DOCTOR, NOTES, ListItem, Log, LogEntry, PersonalRecords, Reminder
from core.work import Purpose
from store import reads
from store.mapped import Owned
from store.reads import Read, Reader
from store.statements import LIMIT
from store.tables.personal_records import held_texts, list_items, log_entries, reminders


@dataclass(frozen=True)
class DeferredText:
    purpose: Purpose
    text: str
    at: datetime
    id: int = 0


REMINDERS, ITEMS = Owned(Reminder, reminders), Owned(ListItem, list_items)
ENTRIES, DEFERRED = Owned(LogEntry, log_entries), Owned(DeferredText, held_texts)


_TO_COME = REMINDERS.in_order.where(reminders.c.due_at.is_not(None) | reminders.c.again_at.is_not(None))
_ON_LISTS = ITEMS.select.where(list_items.c.list != NOTES, list_items.c.list != DOCTOR)
_NEWEST_ON_LISTS = _ON_LISTS.order_by(list_items.c.id.desc()).limit(LIMIT)


@Reader
def saved(person_id: int, items: int) -> Read[PersonalRecords]:
    """Only the reminders that are to come, and the newest things on their lists, notes aside."""
    to_come = reads.each(Reminder, _TO_COME, person=person_id)
    newest = reads.each(ListItem, _NEWEST_ON_LISTS, person=person_id, limit=items)
    return reads.combined(lambda found: PersonalRecords(found[to_come], found[newest][::-1]), to_come, newest)


_OF_A_LOG = ENTRIES.select.where(log_entries.c.log == bindparam("log", type_=log_entries.c.log.type))
_LATEST = _OF_A_LOG.order_by(log_entries.c.at.desc(), log_entries.c.id.desc()).limit(LIMIT)


@Reader
def latest_entries(person_id: int, log: Log, limit: int) -> Read[tuple[LogEntry, ...]]:
    """Oldest first."""
    return reads.each(LogEntry, _LATEST, person=person_id, log=log, limit=limit).then(lambda found: found[::-1])


def add_items(db: Connection, person_id: int, name: str, texts: Sequence[str]) -> tuple[int, ...]:
    return tuple(ITEMS.save(db, person_id, ListItem(name, text)) for text in texts)
