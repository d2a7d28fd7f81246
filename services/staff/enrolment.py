"""Importing a list: what it would do and cost, and then doing it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from channels.twilio import countries
from core import sms
from core.errors import InputError
from core.judgments import Language
from core.messages import Via
from core.work import Purpose, Task
from services.inbound import intake
from services.outbound import templates, time_zones
from services.privacy import tombstones
from services.runtime import Runtime
from services.scheduled import invitations
from services.scheduled.invitations import Timetable
from services.staff import groups, prices
from services.staff.contact_import import ContactList, Invitee, RowNote
from store import groups as stored_groups
from store import invitations as stored
from store import people, scheduled_tasks

_BATCH = 100  # to a transaction, so that replies do not wait for an import
_NO_ZONE = "the number does not tell their time zone: add one"
_SENDERS = {Via.SMS: "TWILIO_SMS_FROM", Via.WHATSAPP: "TWILIO_WHATSAPP_FROM"}


@dataclass(frozen=True)
class Preview:
    invitees: Sequence[Invitee]
    notes: Sequence[RowNote]
    times: Sequence[datetime]  # one for each invitee
    texts: Sequence[tuple[Via, Language, int, str]]  # each wording, and how many get it
    cost: str
    warnings: Sequence[str]
    obstacles: Sequence[str]  # nothing is sent until these are mended


def usual_channel(rt: Runtime) -> Via:
    return Via.WHATSAPP if Via.WHATSAPP in rt.channels and Via.SMS not in rt.channels else Via.SMS


def preview(rt: Runtime, contacts: ContactList) -> Preview:
    """Stores nothing."""
    invitees, times, notes = [], [], list(contacts.notes)
    with rt.store.read() as db:
        timetable = Timetable(rt, db, rt.clock.now())
        for batch in _batches(contacts.invitees):
            barred = _barred(rt, db, batch)
            for each in batch:
                if reason := barred.get(each.address.id):
                    notes.append(RowNote(each.row, each.name, reason))
                elif when := timetable.take(time_zones.zones_of(each.address.id, each.timezone)):
                    invitees.append(each)
                    times.append(when)
                else:
                    notes.append(RowNote(each.row, each.name, _NO_ZONE, is_error=True))
        obstacles = list(_obstacles(rt, db, invitees))
    kinds = Counter(
        (each.address.via, each.language, invitations.text(rt.programme, each.language, each.address.via, each.country))
        for each in invitees
    )
    texts = [(via, spoken, count, text) for (via, spoken, text), count in kinds.items()]
    notes.sort(key=lambda note: note.row)
    return Preview(invitees, notes, times, texts, _cost(rt, texts), list(_warnings(rt, invitees)), obstacles)


def invite(rt: Runtime, invitees: Sequence[Invitee], actor: str) -> int:
    """How many were new. Everything is checked again, since someone may have said STOP since the preview."""
    with rt.store.read() as db:
        if obstacle := next(_obstacles(rt, db, invitees), None):
            raise InputError(f"Nobody was invited. {obstacle}")
    added = 0
    for batch in _batches(invitees):
        with rt.change() as change:
            db, now, timetable = change.db, change.now, Timetable.locked(change, change.now)
            barred, before = _barred(rt, db, batch), added
            for each in (each for each in batch if each.address.id not in barred):
                if when := timetable.take(time_zones.zones_of(each.address.id, each.timezone)):
                    place = {"country": each.country, "timezone": each.timezone}
                    person = people.add(db, each.address, now, language=each.language, **place)
                    record = {"listed_as": each.name, "permission": each.permission, "imported_by": actor}
                    stored.add(db, person_id=person.id, imported_at=now, **record)
                    tombstones.keep_invited(change, each.address.id)
                    scheduled_tasks.plan(db, person.id, Task.INVITATION, when)
                    added += 1
            if added > before:
                change.audit(actor, "import", f"{added - before} to invite")
    return added


def place_in_groups(rt: Runtime, listed: Sequence[Invitee], actor: str) -> int:
    """Whether they are new or were here already. Returns how many places were added."""
    added = 0
    for batch in _batches([each for each in listed if each.groups]):
        with rt.change() as change:
            for name in dict.fromkeys(name for each in batch for name in each.groups):
                numbers = [each.address.id for each in batch if name in each.groups]
                added += groups.add(change, name, stored_groups.with_numbers(change.db, numbers), actor)
    return added


def _batches(invitees: Sequence[Invitee]) -> Iterator[Sequence[Invitee]]:
    return (invitees[start : start + _BATCH] for start in range(0, len(invitees), _BATCH))


def _barred(rt: Runtime, db: Connection, batch: Sequence[Invitee]) -> dict[str, str]:
    """By number, whichever channel it was used on."""
    numbers = [each.address.id for each in batch]
    known = stored.known_numbers(db, numbers)
    invited, stopped = tombstones.invited_and_stopped(rt, db, numbers)
    by_sms = [each.address for each in batch if each.address.via is Via.SMS]
    one_way = [each.id for each in by_sms if intake.place_of(each).get("country") in countries.NO_REPLIES]
    return {
        **dict.fromkeys(one_way, "nobody in that country can answer an SMS: invite them by WhatsApp"),
        **dict.fromkeys(invited, "imported before"),
        **{number: "already here" if wrote else "imported before" for number, _, wrote in known},
        **dict.fromkeys({*stopped, *(number for number, said_stop, _ in known if said_stop)}, "they have said STOP"),
    }


def _obstacles(rt: Runtime, db: Connection, invitees: Sequence[Invitee]) -> Iterator[str]:
    channels = {each.address.via for each in invitees}
    if invitees and not (rt.programme.operator and rt.programme.contact):
        yield "An invitation must say who sent it: set STILLHERE_OPERATOR and STILLHERE_CONTACT."
    for via in sorted(channels - rt.channels.keys()):
        yield f"Some are to be invited by {via}, which is not set up: set {_SENDERS[via]}."
    languages = {each.language for each in invitees if each.address.via is Via.WHATSAPP}
    missing = sorted(each for each in languages if not templates.is_approved(db, Purpose.INVITATION, each))
    if missing and Via.WHATSAPP in rt.channels:
        yield f"WhatsApp has not approved the invitation in {', '.join(missing)}: run `stillhere connect` to ask."


def _warnings(rt: Runtime, invitees: Sequence[Invitee]) -> Iterator[str]:
    if any(each.address.via is Via.WHATSAPP and each.country == "US" for each in invitees):
        yield "WhatsApp may class an invitation as marketing, which it does not deliver to US numbers. SMS is surer."
    by_sms = {each.country for each in invitees if each.address.via is Via.SMS and each.country}
    sender = rt.settings.sms_from
    if abroad := sorted(country for country in by_sms if sender and countries.is_abroad(sender, country)):
        yield f"Carriers in {', '.join(abroad)} may replace a foreign SMS sender, so that no reply comes. Try one."
    if unserved := sorted({each.country for each in invitees if each.country} - set(rt.programme.redirects.countries)):
        yield f"There are no helplines for {', '.join(unserved)}, so a crisis card there gives only a directory."


def _cost(rt: Runtime, texts: Sequence[tuple[Via, Language, int, str]]) -> str:
    segments = sum(count * sms.segments(sms.plain_punctuation(text)) for via, _, count, text in texts if via is Via.SMS)
    templated = sum(count for via, _, count, _ in texts if via is Via.WHATSAPP)
    return prices.cost(rt.settings, segments, templated)
