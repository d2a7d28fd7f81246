"""Sending reminders. A person has one task, for the earliest, and it ends in the transaction that writes them."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo

from core import questions
from core.messages import Button
from core.people import Loop, Person
from core.personal_records import DOCTOR, Log, Reminder, ReminderKind
from core.questions import Priority, Reminded
from core.work import Purpose, Task
from pipeline.skills.actions import medication, slots
from pipeline.skills.times import formats, occurrences
from pipeline.wording import Wording
from services.inbound import number_reuse
from services.runtime import Change
from services.turn import person_state
from store import people, personal_records, scheduled_tasks
from store.personal_records import ITEMS, REMINDERS

_ON_TIME = timedelta(minutes=5)
_REPEATING_KEEPS, _SINGLE_KEEPS = timedelta(hours=3), timedelta(days=7)  # how late each may still be sent
_FINISHED_STAYS = timedelta(days=2)
_QUESTION_KEEPS = timedelta(hours=1)
_DOSE_SHOWN_FOR = timedelta(hours=4)
_LINES_A_MESSAGE = 5


@dataclass(frozen=True)
class _Due:
    reminder: Reminder
    meant_for: datetime  # when its message was due
    about: datetime  # the occurrence


def plan(change: Change, person_id: int) -> None:
    theirs = REMINDERS.of(change.db, person_id)
    if moments := [moment for each in theirs for moment in _due_times(each, change.now)]:
        scheduled_tasks.plan(change.db, person_id, Task.REMINDER, min(moments))
    else:
        scheduled_tasks.cancel(change.db, person_id, Task.REMINDER)


def _due_times(reminder: Reminder, now: datetime) -> list[datetime]:
    return [each for each in (reminder.due_at, reminder.again_at) if each] or [_removed_at(reminder, now)]


def _removed_at(finished: Reminder, now: datetime) -> datetime:
    last = max(filter(None, (finished.sent_at, finished.sent_for)), default=None)
    return last + _FINISHED_STAYS if last else now


def follow_zone(change: Change, person: Person, was: tzinfo) -> None:
    """One whose hour has already gone by in the new zone is sent at once, and not lost."""
    for reminder in REMINDERS.of(change.db, person.id):
        if reminder.due_at and reminder.due_at > change.now and not reminder.schedule.instant:
            # Going west, an hour that has been reminded of comes round again. It is not another dose.
            sent = reminder.sent_at.astimezone(was).replace(tzinfo=person.zone) if reminder.sent_at else change.now
            due_at = occurrences.next_message(reminder, max(change.now, sent), person.zone)
            if due_at is None and not reminder.schedule.repeat:
                REMINDERS.update(change.db, person.id, reminder.id, due_at=None, again_at=change.now)
            else:
                REMINDERS.update(change.db, person.id, reminder.id, due_at=due_at)
    plan(change, person.id)


def send_due(change: Change, person: Person) -> None:
    db, now = change.db, change.now
    all_due, silenced = [], person.stopped_at or number_reuse.is_sealed(person, now, change.rt.programme.limits)
    for reminder in REMINDERS.of(db, person.id):
        if not (reminder.due_at or reminder.again_at) and _removed_at(reminder, now) <= now:
            REMINDERS.remove(db, person.id, [reminder.id])
        elif min(_due_times(reminder, now)) <= now:
            due = None if silenced else _latest_due(reminder, person, now)
            REMINDERS.save(db, person.id, _advanced(reminder, due, person, now))
            all_due += [due] if due else []
    if all_due:
        _tell(change, person, all_due)
    plan(change, person.id)


def _latest_due(reminder: Reminder, person: Person, now: datetime) -> _Due | None:
    """After downtime, only the latest of its missed messages, and only while that is still of use."""
    keeps = _REPEATING_KEEPS if reminder.schedule.repeat else _SINGLE_KEEPS
    all_due = []
    for lead in (timedelta(minutes=each) for each in reminder.leads) if reminder.due_at else ():
        since = max(reminder.due_at or now, now - max(keeps, lead)) + lead
        about = occurrences.last_until(reminder.schedule, since, now + lead, person.zone)
        if about and (reminder.kind is not ReminderKind.APPOINTMENT or about > now - _ON_TIME):
            all_due.append(_Due(reminder, about - lead, about))
    if reminder.again_at and now - keeps <= reminder.again_at <= now:
        all_due.append(_Due(reminder, reminder.again_at, reminder.sent_for or reminder.again_at))
    return max(all_due, key=lambda due: due.meant_for, default=None)


def _advanced(reminder: Reminder, due: _Due | None, person: Person, now: datetime) -> Reminder:
    if reminder.due_at and reminder.due_at <= now:
        reminder = replace(reminder, due_at=occurrences.next_message(reminder, now, person.zone))
    if reminder.again_at and reminder.again_at <= now:
        reminder = replace(reminder, again_at=None)
    return replace(reminder, sent_at=now, sent_for=due.about) if due else reminder


def _tell(change: Change, person: Person, all_due: list[_Due]) -> None:
    """Those that fall due together share a message. Medication has its own, which no spending cap holds back."""
    wording = person_state.wording(change.rt, change.db, person)
    doses = [due for due in all_due if due.reminder.kind is ReminderKind.MEDICATION]
    others = [due for due in all_due if due not in doses]
    for purpose, group in ((Purpose.REMINDER, others), (Purpose.MEDICATION, doses)):
        for start in range(0, len(group), _LINES_A_MESSAGE):
            _send(change, wording, purpose, group[start : start + _LINES_A_MESSAGE])


def _send(change: Change, wording: Wording, purpose: Purpose, all_due: list[_Due]) -> None:
    person = wording.state.person
    lines = [_line(change, due, wording) for due in all_due]
    if any(change.now - due.meant_for > _ON_TIME for due in all_due):
        lines.insert(0, wording.say("reminder.late"))
    ids = ".".join(str(due.reminder.id) for due in all_due)[:48]
    if purpose is Purpose.MEDICATION:
        lines.append(wording.say("reminder.hint"))
    if number_reuse.is_near(person, change.now, change.rt.programme.limits):
        lines.append(wording.say("sealed.soon"))
    # One button, because Twilio stores any WhatsApp message that has more.
    verb, label = (slots.TAKEN, "taken") if purpose is Purpose.MEDICATION else (slots.SNOOZE, "snooze")
    buttons = (Button(f"{verb}:{ids}", wording.label(f"reminder.{label}")),)
    text = "\n".join(lines)
    change.tell(person, purpose, text, buttons=buttons, wording=wording.wording_in(text), asks=Reminded.ID)
    asked, earlier = questions.including(person.questions, Reminded(change.now, buttons)), person.talk_question
    if earlier and person.loop is not Loop.BOOTSTRAP and change.now - earlier.asked_at > _QUESTION_KEEPS:
        asked = questions.without(asked, Priority.TALK)
    people.update(change.db, person.id, questions=asked)


def _line(change: Change, due: _Due, wording: Wording) -> str:
    reminder, person_id, when = due.reminder, wording.state.person.id, formats.moment(due.about, wording)
    if reminder.kind is ReminderKind.APPOINTMENT:
        line = wording.say("reminder.due_appointment", what=reminder.what, when=when)
        has_questions = any(item.list == DOCTOR for item in ITEMS.of(change.db, person_id))
        if has_questions and medication.is_medical(reminder.what):
            line += "\n" + wording.say("reminder.questions")
        return line
    line = wording.say("reminder.due", what=reminder.what)
    if change.now - due.meant_for > _ON_TIME:
        line = wording.say("reminder.was_for", reminder=line, when=when)
    if reminder.kind is ReminderKind.MEDICATION:
        # Someone who took it early should not be prompted into taking it twice.
        doses = personal_records.latest_entries(change.db, person_id, Log.MEDICATION, 24)
        same = [each.at for each in doses if each.text == medication.name_of(reminder.what)]
        if same and change.now - same[-1] < _DOSE_SHOWN_FOR:
            line += "\n" + wording.say("reminder.logged", when=formats.moment(same[-1], wording))
    return line
