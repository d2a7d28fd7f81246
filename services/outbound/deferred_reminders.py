"""A WhatsApp template cannot carry a reminder or an announcement, so its words wait until the person next writes."""

from datetime import timedelta

from core.people import Person
from core.work import Purpose, Task
from pipeline.skills.times import formats
from services.runtime import Change
from services.turn import person_state
from store import scheduled_tasks
from store.outbox import OutboundRow
from store.personal_records import DEFERRED, DeferredText

_MOST = 3
_KEEPS = timedelta(days=7)
_AFTER_THEIR_MESSAGE = timedelta(seconds=10)  # so that a STOP in it is known first


def keep(change: Change, outgoing: OutboundRow) -> None:
    db, person_id, purpose = change.db, outgoing.person_id, outgoing.purpose
    arranged = purpose.is_arranged and purpose is not Purpose.RELATIVE_CHECKIN
    if person_id and (arranged or purpose is Purpose.ANNOUNCEMENT):
        earlier = DEFERRED.of(db, person_id)
        kept = [each for each in earlier if each.text != outgoing.text][-(_MOST - 1) :]
        DEFERRED.remove(db, person_id, [each.id for each in earlier if each not in kept])
        DEFERRED.save(db, person_id, DeferredText(purpose, outgoing.text, outgoing.created_at))


def they_wrote(change: Change, person: Person) -> None:
    if DEFERRED.of(change.db, person.id):
        scheduled_tasks.plan(change.db, person.id, Task.HELD_TEXT, change.now + _AFTER_THEIR_MESSAGE)


def send(change: Change, person: Person) -> None:
    wording = person_state.wording(change.rt, change.db, person)
    held = DEFERRED.of(change.db, person.id)
    DEFERRED.remove(change.db, person.id, [each.id for each in held])
    for each in held:
        if change.now - each.at < _KEEPS:
            # The date comes first, since a "today" in the words is that day.
            text = wording.say("reminder.held", reminder=each.text, when=formats.moment(each.at, wording))
            change.tell(person, each.purpose, each.text if each.purpose is Purpose.ANNOUNCEMENT else text)
