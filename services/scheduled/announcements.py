"""Sending an announcement to one person: once, in their daytime, and at the channel's pace."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from core.judgments import Language
from core.messages import Via
from core.people import Person
from core.questions import SafetyQuestion
from core.work import Purpose, Task
from programmes.programme import Programme
from services.outbound import pacing, permission
from services.runtime import Change
from services.scheduled import outreach
from services.turn import spending
from store import announcements, scheduled_tasks

KEEPS = timedelta(days=3)
_A_WHILE = timedelta(minutes=20)


def text(programme: Programme, texts: Mapping[Language, str], language: Language) -> str:
    """Where it was not written in their language they get the English, or else the first that was."""
    words = texts.get(language) or texts.get(Language.ENGLISH) or next(iter(texts.values()))
    return programme.say(language, "announcement.message", operator=programme.operator or programme.name, text=words)


def plan(change: Change, person_id: int) -> None:
    if upcoming := announcements.next_for(change.db, person_id):
        scheduled_tasks.plan(change.db, person_id, Task.ANNOUNCEMENT, max(upcoming.starts_at, change.now))


def send(change: Change, person: Person) -> None:
    db = change.db
    due = announcements.next_for(db, person.id)
    if due and due.starts_at <= change.now:
        late = "there was no good time for it within three days" if change.now - due.starts_at > KEEPS else None
        if reason := permission.closed_to_announcements(change.rt, db, person) or late:
            announcements.settle(db, due.id, person.id, left_out=reason)
        elif (turn := _turn(change, person))[0] > change.now:
            scheduled_tasks.plan(db, person.id, Task.ANNOUNCEMENT, turn[0])
            announcements.note(db, due.id, person.id, left_out=turn[1])
            return
        elif announcements.settle(db, due.id, person.id, left_out=None):
            words = text(change.rt.programme, due.texts, person.language)
            announcements.note(db, due.id, person.id, outgoing_id=change.tell(person, Purpose.ANNOUNCEMENT, words))
    plan(change, person.id)


def _turn(change: Change, person: Person) -> tuple[datetime, str]:
    """Now, or when to look again and why."""
    now, via, doubt = change.now, person.address.via, person.asked(SafetyQuestion)
    if person.is_taken_over(now) or (doubt and doubt.is_open(now)):
        return now + _A_WHILE, "they are talking with staff, or have been asked about their safety"
    if person.heard_at and now - person.heard_at < _A_WHILE:
        return person.heard_at + _A_WHILE, "it waits 20 minutes after their last message"
    if via is Via.SMS and spending.sms_is_half_spent(change.rt, change.db):
        return now + 3 * _A_WHILE, "half of the day's SMS cap is spent"
    if (daytime := outreach.next_daytime(change, person) or now + KEEPS) > now:
        return daytime, "it waits for their daytime"
    return pacing.wait_until(change, via) or now + 3 * _A_WHILE, "it goes to a few people at a time"
