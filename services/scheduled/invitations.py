"""The one message that someone on an operator's list gets before they have consented, and when it goes."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from core.clock import midnight
from core.judgments import Language
from core.messages import Via
from core.people import Person
from core.work import Purpose, Task
from programmes.programme import Programme
from services.outbound import templates, time_zones
from services.privacy import data_rights, tombstones
from services.runtime import Change, Runtime
from services.turn import spending
from store import invitations, marks, people, scheduled_tasks
from store.scheduled_tasks import Due

_LATE = timedelta(minutes=2)  # later than this it gets a new time, so that downtime leaves no pile
_STEP = timedelta(minutes=15)
_BATCH = 200


def text(programme: Programme, language: Language, via: Via, country: str | None) -> str:
    words = templates.text(programme, Purpose.INVITATION, language)
    return f"{words} {programme.say(language, 'consent.rates')}" if via is Via.SMS and country == "US" else words


def is_daytime(programme: Programme, zones: Sequence[str], moment: datetime) -> bool:
    """In all of them, with time to spare for a send that has to be tried again."""
    limits = programme.limits
    hours = {(moment + lag).astimezone(ZoneInfo(zone)).hour for zone in zones for lag in (timedelta(), 2 * _STEP)}
    return bool(hours) and all(limits.outreach_from_hour <= hour < limits.outreach_until_hour for hour in hours)


class Timetable:
    """Hands out times: evenly spaced, so many a day, and each in daytime for whoever gets it."""

    def __init__(self, rt: Runtime, db: Connection, start: datetime) -> None:
        now = rt.clock.now()
        taken = invitations.times_taken(db, midnight(now.date()), now)
        self._programme, self._daily = rt.programme, rt.settings.daily_invitations
        self._gap = 60 / rt.settings.invitations_per_minute
        self._slots = {self._slot(each) for each in taken}
        self._days = Counter(each.date() for each in taken)
        self._first = self._slot(start) + 1
        self._cursors: dict[tuple[str, ...], int] = {}

    @classmethod
    def locked(cls, change: Change, start: datetime) -> "Timetable":
        """Writing the mark makes others who hand out times wait for this transaction."""
        marks.set_mark(change.db, "invitations_planned", change.now.isoformat())
        return cls(change.rt, change.db, start)

    def take(self, zones: tuple[str, ...]) -> datetime | None:
        """None if it is never daytime in all of these at once."""
        slot, dark = self._cursors.get(zones, self._first), timedelta()
        while dark <= timedelta(days=2):
            moment = datetime.fromtimestamp(slot * self._gap, UTC)
            if self._days[moment.date()] >= self._daily:
                slot, dark = self._slot(midnight(moment.date() + timedelta(days=1))) + 1, timedelta()
            elif slot in self._slots:
                slot += 1
            elif not is_daytime(self._programme, zones, moment):
                slot, dark = self._slot(moment + _STEP), dark + _STEP
            else:
                self._slots.add(slot)
                self._days[moment.date()] += 1
                self._cursors[zones] = slot
                return moment
        return None

    def _slot(self, moment: datetime) -> int:
        return round(moment.timestamp() / self._gap)


def send(rt: Runtime, task: Due) -> None:
    with rt.change() as change:
        db, now = change.db, change.now
        person = people.lock(db, task.person_id)
        if person is None:
            return
        start = _later_start(change, person, task)
        goes_now = start is None and scheduled_tasks.finish(db, task) and _wants_one(person)
        if goes_now and invitations.mark_sent(db, person.id, now):
            words = text(rt.programme, person.language, person.address.via, person.country)
            change.tell(person, Purpose.INVITATION, words)
    if start:
        _put_off(rt, task, start)


def _wants_one(person: Person) -> bool:
    return not (person.heard_at or person.stopped_at)


def _later_start(change: Change, person: Person, task: Due) -> datetime | None:
    """From when to look for another time, if this one will not do."""
    rt, now = change.rt, change.now
    if not _wants_one(person):
        return None
    spent = spending.sms_is_half_spent(rt, change.db)
    if person.paused or (spent and person.address.via is Via.SMS):
        return midnight(now.date() + timedelta(days=1))
    on_time, zones = now - task.meant_for <= _LATE, time_zones.zones_of(person.address.id, person.timezone)
    return None if on_time and is_daytime(rt.programme, zones, now) else now


def _put_off(rt: Runtime, task: Due, start: datetime) -> None:
    """With others that are late, since reading the timetable costs as much for one as for many."""
    with rt.change() as change:
        db, timetable = change.db, Timetable.locked(change, start)
        if not scheduled_tasks.finish(db, task):
            return
        late = invitations.due_by(db, change.now - _LATE, _BATCH) if start <= change.now else []
        for person in filter(None, (people.get(db, person_id) for person_id in (task.person_id, *late))):
            when = timetable.take(time_zones.zones_of(person.address.id, person.timezone))
            scheduled_tasks.plan(db, person.id, Task.INVITATION, when or change.now + timedelta(days=1))


def cancel(rt: Runtime, actor: str) -> int:
    """Removes everyone whose invitation has yet to go, as if they had never been imported."""
    with rt.store.read() as db:
        waiting = invitations.unsent(db)
    cancelled = 0
    for person_id in waiting:
        with rt.change() as change:
            person = people.lock(change.db, person_id)
            if person and invitations.is_unsent(change.db, person_id):
                tombstones.drop_invited(change, person.address.id)
                data_rights.erase(change, person_id, actor)
                cancelled += 1
    return cancelled
