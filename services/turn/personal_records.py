"""The store's side of the actions: reading a person's records, and applying each of their effects."""

import secrets
from dataclasses import replace

from sqlalchemy import Connection

from core import personal_records as fx
from core.personal_records import (
    CODE_LASTS,
    Log,
    PersonalRecords,
    Watch,
    WatchInvitation,
    WatchState,
)
from core.references import Made
from pipeline.skills.times import occurrences
from services.scheduled import outreach, relatives, reminders
from services.turn.target import Target
from store import assessments_and_benefits, people, personal_records, reads, references, watches
from store.personal_records import ENTRIES, ITEMS, REMINDERS

_ENTRIES_READ = 200  # of each log


def read(db: Connection, person_id: int, code: str | None = None) -> PersonalRecords:
    logs = [personal_records.latest_entries.later(person_id, log, _ENTRIES_READ) for log in Log]
    found = reads.together(
        db,
        reminded := REMINDERS.of.later(person_id),
        items := ITEMS.of.later(person_id),
        kept := watches.kept_by.later(person_id),
        kept_on := watches.kept_on.later(person_id),
        care := assessments_and_benefits.of.later(person_id),
        *logs,
    )
    own = [each for each in found[kept] if each.state is not WatchState.ENDED]
    invited = watches.by_code(db, code) if code else None
    return PersonalRecords(
        found[reminded],
        found[items],
        tuple(entry for log in logs for entry in found[log]),
        tuple(_as_seen(db, each, person_id) for each in (*own, *found[kept_on])),
        _as_seen(db, invited, person_id) if invited else None,
        f"{secrets.randbelow(10**8):08}",
        found[care],
    )


def _as_seen(db: Connection, watch: Watch, reader_id: int) -> WatchInvitation:
    own, watcher = watch.person_id == reader_id, people.get(db, watch.person_id)
    lapses_at = watch.due_at if watch.state is WatchState.INVITED else None
    seen = WatchInvitation(watch.id, watch.who if own else watch.asked_by, watch.at, own, lapses_at)
    return replace(seen, language=watcher.language) if watcher else seen


def _note(made: Made, to: Target) -> None:
    if to.turn_id:
        references.note_made(to.change.db, to.turn_id, made)


def save_reminder(effect: fx.SaveReminder, to: Target) -> None:
    db, new = to.change.db, effect.reminder
    if new.id:
        stored = next((each for each in REMINDERS.of(db, to.person.id) if each.id == new.id), None)
        new = replace(new, sent_at=stored.sent_at, sent_for=stored.sent_for) if stored else replace(new, id=0)
    if new.due_at and new.sent_at and new.due_at <= new.sent_at:  # it went off while this turn was being answered
        new = replace(new, due_at=occurrences.next_message(new, new.sent_at, to.person.zone))
    _note(Made(reminders=(REMINDERS.save(db, to.person.id, new),)), to)
    reminders.plan(to.change, to.person.id)


def snooze_reminder(effect: fx.SnoozeReminder, to: Target) -> None:
    REMINDERS.update(to.change.db, to.person.id, effect.id, again_at=effect.until)
    _note(Made(reminders=(effect.id,) if effect.until else ()), to)
    reminders.plan(to.change, to.person.id)


def remove_reminders(effect: fx.RemoveReminders, to: Target) -> None:
    REMINDERS.remove(to.change.db, to.person.id, effect.ids)
    reminders.plan(to.change, to.person.id)


def add_items(effect: fx.AddItems, to: Target) -> None:
    _note(Made(items=personal_records.add_items(to.change.db, to.person.id, effect.list, effect.texts)), to)


def remove_items(effect: fx.RemoveItems, to: Target) -> None:
    ITEMS.remove(to.change.db, to.person.id, effect.ids)


def save_entry(effect: fx.SaveEntry, to: Target) -> None:
    _note(Made(entries=(ENTRIES.save(to.change.db, to.person.id, effect.entry),)), to)


def remove_entries(effect: fx.RemoveEntries, to: Target) -> None:
    ENTRIES.remove(to.change.db, to.person.id, effect.ids)


def choose_language(effect: fx.ChooseLanguage, to: Target) -> None:
    to.set(language=effect.language or to.person.language, language_chosen=effect.language is not None)


def move_zone(effect: fx.MoveZone, to: Target) -> None:
    to.set(timezone=effect.timezone, country=effect.country)
    moved = replace(to.person, timezone=effect.timezone, country=effect.country)
    reminders.follow_zone(to.change, moved, was=to.person.zone)
    relatives.follow_zone(to.change, moved)
    outreach.replan(to.change, moved.id)


def set_quiet_hours(effect: fx.SetQuietHours, to: Target) -> None:
    to.set(quiet_hours=effect.hours)
    outreach.plan_application(to.change, replace(to.person, quiet_hours=effect.hours))


def invite_relative(effect: fx.InviteRelative, to: Target) -> None:
    db = to.change.db
    relatives.wake(to.change, to.person.id)
    earlier = watches.get(db, effect.replaces) if effect.replaces else None
    if earlier and earlier.state is WatchState.INVITED:
        watches.remove(db, earlier.id)
    terms = {"who": effect.who, "asked_by": effect.asked_by, "at": effect.at, "code": effect.code}
    watches.add(db, person_id=to.person.id, due_at=to.change.now + CODE_LASTS, **terms)


def agree_to_watch(effect: fx.AgreeToWatch, to: Target) -> None:
    db, watch = to.change.db, watches.get(to.change.db, effect.id)
    if watch:
        relatives.wake(to.change, watch.person_id)
    if not watches.take_up(db, effect.id, to.person.id, WatchState.AGREED):
        # The turn is undone and taken again, and then tells them that the code no longer works.
        raise LookupError(f"invitation {effect.id} was withdrawn or used meanwhile")
    people.record_consent(db, to.person.id, to.change.now, "relative", effect.answer, effect.terms)


def end_watch(effect: fx.EndWatch, to: Target) -> None:
    db, watch = to.change.db, watches.get(to.change.db, effect.id)
    if watch is None:
        return
    relatives.wake(to.change, watch.person_id)
    if watch.person_id == to.person.id:
        watches.remove(db, watch.id)
        relatives.tell_relative_it_ended(to.change, watch)
    elif watch.relative_id == to.person.id:
        watches.update(db, watch.id, state=WatchState.ENDED)
    else:
        watches.take_up(db, watch.id, to.person.id, WatchState.ENDED)
