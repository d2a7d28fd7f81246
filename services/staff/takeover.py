"""A member of staff speaking in the companion's place. The safety gate goes on screening throughout."""

import hashlib
from datetime import timedelta

from sqlalchemy import Connection

from channels.catalogue import CAPABILITIES
from core import sms
from core.errors import InputError
from core.judgments import Level
from core.people import Person
from core.work import Purpose, Task
from services.oncall import alerts, paging, safety_talk
from services.runtime import Change, Runtime
from services.turn import person_state
from store import casework, conversations, outbox, people, reviews, scheduled_tasks, triage
from store.casework import Takeover

IDLE = timedelta(minutes=30)
# The companion stays quiet a little past the time-out, so that the person hears of the hand-back first.
GRACE = timedelta(minutes=1)
_STOPPED = "They have stopped messages, so nothing can be sent until they send START."


def begin(change: Change, person: Person, staff: str) -> None:
    """Also takes their pressing items. A colleague's takeover passes to `staff` without a second announcement."""
    db = change.db
    if person.stopped_at:
        raise InputError(_STOPPED)
    announced = casework.takeover_of(db, person.id) is not None
    casework.begin_takeover(db, Takeover(person.id, staff, change.now))
    _renew(change, person)
    if not announced:
        people.raise_epoch(db, person.id)
        outbox.cancel_queued(db, "staff took over", Purpose.REPLY, person_id=person.id)
        safety_talk.pause(change, person)
        _announce(change, person, "takeover.joined")
    for item in triage.open_about(db, person.id):
        if item.level is not Level.LOW:
            paging.acknowledge(change, item.id, staff)
            reviews.update(db, item.id, assigned_to=staff)
    change.audit(staff, "take over", f"person {person.id}")


def marked(rt: Runtime, person: Person, text: str) -> str:
    """So that they know that a person wrote it."""
    return rt.programme.speaking(person.own_language).say(person.language, "takeover.reply", text=text)


def room(rt: Runtime, person: Person) -> int:
    """How many characters a reply may have, beside the mark."""
    return CAPABILITIES[person.address.via].max_chars - len(marked(rt, person, ""))


def reply(change: Change, person: Person, staff: str, text: str, nonce: str) -> None:
    """`nonce` names the form. The same words from the same form go once; other words from it are a new reply."""
    db, rt = change.db, change.rt
    nonce = hashlib.sha256(f"{person.id} {nonce} {text}".encode()).hexdigest()
    if casework.was_sent(db, nonce):
        return
    held = casework.takeover_of(db, person.id)
    if person.stopped_at:
        raise InputError(_STOPPED)
    if held is None or held.holder != staff:
        who = f"{held.holder} has the conversation now" if held else "The conversation went back to the companion"
        raise InputError(f"{who}, so this was not sent. Take over again to send it.")
    text = sms.plain_punctuation(text) if CAPABILITIES[person.address.via].terse else text
    if not text:
        raise InputError("Write something first.")
    if len(text) > room(rt, person):
        raise InputError(f"That is {len(text)} characters, and one message holds {room(rt, person)}. Send it in parts.")
    outgoing_id = change.tell(person, Purpose.STAFF, marked(rt, person, text))
    assert outgoing_id is not None
    casework.sign_reply(db, person.id, outgoing_id, staff, nonce)
    _renew(change, person)
    change.audit(staff, "reply", f"person {person.id}, letter {outgoing_id}")


def hand_back(change: Change, person: Person, actor: str) -> None:
    if not casework.end_takeover(change.db, person.id):
        return
    people.update(change.db, person.id, takeover_until=None)
    scheduled_tasks.cancel(change.db, person.id, Task.HAND_BACK)
    safety_talk.pause(change, person)
    if not person.stopped_at:
        _announce(change, person, "takeover.left")
    change.audit(actor, "hand back", f"person {person.id}")


def time_out(change: Change, person: Person) -> None:
    """Someone who was promised a person and then left unanswered is put back in front of on-call."""
    if held := casework.takeover_of(change.db, person.id):
        if is_waiting(change.db, person, held) and not person.stopped_at:
            alerts.call_a_human(change, person.id, "A takeover timed out with their last message unanswered.", None)
        hand_back(change, person, "(time-out)")


def is_waiting(db: Connection, person: Person, held: Takeover) -> bool:
    """Whether staff have written nothing since they joined, or since the person last wrote."""
    answered = conversations.last_staff_reply_at(db, person.id)
    return answered is None or answered < max(held.since, person.heard_at or held.since)


def _renew(change: Change, person: Person) -> None:
    people.update(change.db, person.id, takeover_until=change.now + IDLE + GRACE)
    scheduled_tasks.plan(change.db, person.id, Task.HAND_BACK, change.now + IDLE)


def _announce(change: Change, person: Person, wording: str) -> None:
    change.tell(person, Purpose.STAFF, person_state.wording(change.rt, change.db, person).say(wording))
