"""Planning the messages that nobody just asked for. daily_message.py sends them."""

from datetime import datetime, time, timedelta
from itertools import product

from core import questions
from core.people import Person
from core.work import Purpose, Task
from services.outbound import permission, time_zones
from services.runtime import Change
from store import assessments_and_benefits, outbox, people, scheduled_tasks, triage
from store.assessments_and_benefits import APPLICATIONS

# In days. These need consent, and no opt-in.
AFTER_A_CRISIS = {Task.FOLLOW_UP_DAY: 1, Task.FOLLOW_UP_THIRD: 3, Task.FOLLOW_UP_WEEK: 7}
FOLLOW_UP_KEEPS = timedelta(days=2)
OF_CARING = (Task.SPIKE, Task.APPLICATION, Task.PLAN)
UNPROMPTED = (*AFTER_A_CRISIS, *OF_CARING, Task.CHECKIN)
GAPS = (1, 1, 2, 4, 7)  # days until the next message, by how many have gone unanswered; after that, none
_HALF_HOUR, _DAY = timedelta(minutes=30), timedelta(days=1)
_SOME_SLEEP = timedelta(hours=4)
_MIDDAY = time(12)


def opt_out(change: Change, person: Person, wording: str) -> None:
    db = change.db
    people.update(db, person.id, stopped_at=change.now, questions=questions.lasting(person.questions))
    people.raise_epoch(db, person.id)
    people.record_consent(db, person.id, change.now, "stop", wording)
    scheduled_tasks.cancel(db, person.id, *UNPROMPTED)
    triage.owe_no_follow_ups(db, person.id)
    outbox.cancel_queued(db, "they have opted out", Purpose.REPLY, person_id=person.id)


def end_follow_ups(change: Change, person: Person) -> None:
    """All but the notes after a crisis, and the daily check-in."""
    scheduled_tasks.cancel(change.db, person.id, *OF_CARING)
    assessments_and_benefits.end_follow_ups(change.db, person.id)
    outbox.cancel_queued(change.db, "it is no longer wanted", Purpose.NUDGE, Purpose.CHECKIN, person_id=person.id)


def they_wrote(change: Change, person: Person) -> None:
    """Backing off is over, and no reply may wait behind an unprompted message that is being retried."""
    if person.reached_at and (person.unanswered or change.now - person.reached_at < permission.UNPROMPTED_KEEPS):
        unprompted = (each for each in Purpose if each.is_unprompted)
        outbox.cancel_queued(change.db, "they wrote first", *unprompted, person_id=person.id)
    if person.unanswered:
        people.update(change.db, person.id, unanswered=0)
        replan(change, person.id)


def reachable_again(change: Change, person: Person) -> None:
    """What fell due while their provider refused the address was dropped, the daily check-in with it."""
    if person.unreachable:
        people.update(change.db, person.id, unreachable=None)
        replan(change, person.id)


def replan(change: Change, person_id: int) -> None:
    """After whatever held their outreach has ended, or their clock has changed."""
    if person := people.get(change.db, person_id):
        plan_follow_ups(change, person)
        plan_checkin(change, person)
        plan_application(change, person)


def unanswered(person: Person) -> int:
    answered = person.reached_at is None or (person.heard_at is not None and person.heard_at >= person.reached_at)
    return 0 if answered else person.unanswered


def _days_since_reached(person: Person, now: datetime) -> int | None:
    last = person.reached_at
    return (now.astimezone(person.zone).date() - last.astimezone(person.zone).date()).days if last else None


def reached_today(person: Person, now: datetime) -> bool:
    days = _days_since_reached(person, now)
    return days is not None and days <= 0


def _rest_left(person: Person, now: datetime) -> int | None:
    """In days. None once it has stopped."""
    count, days = unanswered(person), _days_since_reached(person, now)
    return None if count >= len(GAPS) else 0 if days is None else max(0, GAPS[count] - days)


def has_rested(person: Person, now: datetime) -> bool:
    return _rest_left(person, now) == 0


def next_at(person: Person, at: time, after: datetime, days: int = 0) -> datetime:
    """The next time that their clock shows `at`, at least this many calendar days on."""
    day = after.astimezone(person.zone).date() + timedelta(days=days)
    moment = datetime.combine(day, at, person.zone)
    return moment if moment > after else datetime.combine(day + _DAY, at, person.zone)


def _unquiet(change: Change, person: Person, start: datetime, step: timedelta, *elsewhere: Person) -> datetime | None:
    """The first time, in such steps, with ten minutes that are not quiet. None if their whole day is."""
    limits, tried = change.rt.programme.limits, list(product((person, *elsewhere), (0, 10)))
    for when in (start + step * count for count in range(48)):
        if not any(permission.is_quiet_time(each, when + timedelta(minutes=lag), limits) for each, lag in tried):
            return when
    return None


def next_daytime(change: Change, person: Person) -> datetime | None:
    """By every clock that may be theirs."""
    return _unquiet(change, person, change.now, _HALF_HOUR, *time_zones.in_each_zone(change, person))


def next_opening(change: Change, person: Person) -> datetime | None:
    start = change.now.replace(minute=0, second=0, microsecond=0) + 2 * _HALF_HOUR
    if reached_today(person, change.now):
        start = next_at(person, time(), change.now) if person.timezone else change.now + _DAY
    return _unquiet(change, person, start, _HALF_HOUR)


def usual_time(change: Change, person: Person, days: int) -> datetime | None:
    """When they like to be written to, at least this many days on. None if they are not to be."""
    rest = _rest_left(person, change.now)
    if rest is None or person.timezone is None or person.stopped_at or not change.rt.programme.features.outreach:
        return None
    when = next_at(person, person.checkin_time or _MIDDAY, change.now, max(days, rest))
    return when if person.checkin_time else _unquiet(change, person, when, _HALF_HOUR)


def plan_follow_ups(change: Change, person: Person) -> None:
    """What is still owed for their latest crisis that was no false alarm, so that no verdict on one undoes another's.

    The first is for the next morning. The others are for the hour at which they wrote, or the last evening before it.
    """
    db = change.db
    if person.stopped_at:
        triage.owe_no_follow_ups(db, person.id)
    since = max(filter(None, (each.follow_up_from for each in triage.real_crises(db, person.id))), default=None)
    scheduled_tasks.cancel(db, person.id, *AFTER_A_CRISIS)
    if since is None:
        return
    sent = outbox.follow_ups(db, person.id, since)
    for kind, days in AFTER_A_CRISIS.items():
        if kind is Task.FOLLOW_UP_DAY and person.timezone:
            morning = time(change.rt.programme.limits.outreach_from_hour)
            when = _unquiet(change, person, next_at(person, morning, since + _SOME_SLEEP), _HALF_HOUR)
        else:
            when = _unquiet(change, person, since + days * _DAY, -_HALF_HOUR)
        is_done = any(outgoing.created_at > since + (days - 1) * _DAY for outgoing in sent)
        if when and not is_done and change.now - when < FOLLOW_UP_KEEPS:
            when = when if when >= change.now else next_opening(change, person) or when
            scheduled_tasks.plan(db, person.id, kind, when)


def plan_checkin(change: Change, person: Person, days: int = 0) -> None:
    plan_for_opted_in(change, person, Task.CHECKIN, days)


def plan_for_opted_in(change: Change, person: Person, kind: Task, days: int) -> None:
    if person.checkin_time and (when := usual_time(change, person, days)):
        scheduled_tasks.plan(change.db, person.id, kind, when)


def plan_application(change: Change, person: Person) -> None:
    """For the earliest follow-up that they agreed to."""
    if not change.rt.programme.features.benefits:
        return
    theirs, offered = APPLICATIONS.of(change.db, person.id), change.rt.programme.benefits
    first = min((each.ask_at for each in theirs if each.ask_at and offered.get(each.benefit)), default=None)
    days = (first.astimezone(person.zone).date() - change.now.astimezone(person.zone).date()).days if first else 0
    if first and (when := usual_time(change, person, max(days, 0))):
        scheduled_tasks.plan(change.db, person.id, Task.APPLICATION, when)
    else:
        scheduled_tasks.cancel(change.db, person.id, Task.APPLICATION)
