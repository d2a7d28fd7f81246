"""What staff can change about how a person is treated."""

from core.people import Person
from core.work import Purpose
from services.runtime import Change
from services.scheduled import outreach
from services.staff import takeover
from store import outbox, people

CLOSED = "(closed by staff)"


def pause(change: Change, person: Person, staff: str) -> None:
    """Holds check-ins and follow-ups. The companion still answers, and their own reminders still go."""
    _set(change, person, staff, "pause", paused=True)


def unpause(change: Change, person: Person, staff: str) -> None:
    _reopen(change, person, staff, "end pause", paused=False)


def close(change: Change, person: Person, staff: str) -> None:
    """As if they had sent STOP: a crisis still gets its card, and only their own START undoes it."""
    if not person.stopped_at:
        outreach.opt_out(change, person, CLOSED)
    outbox.cancel_queued(change.db, "staff closed the conversation", Purpose.STAFF, person_id=person.id)
    takeover.hand_back(change, people.get(change.db, person.id) or person, staff)
    change.audit(staff, "close", f"person {person.id}")


def clear_minor(change: Change, person: Person, staff: str) -> None:
    _reopen(change, person, staff, "clear minor mode", minor=False, minor_told=False)


def phone_is_safe(change: Change, person: Person, staff: str) -> None:
    _reopen(change, person, staff, "mark phone safe", discreet=False)


def relink(change: Change, person: Person, staff: str) -> None:
    """Staff have made sure that the number is still this person's."""
    asked = () if person.sealed_at else person.questions
    _reopen(change, person, staff, "relink", sealed_at=None, linked_at=change.now, unreachable=None, questions=asked)


def still_caring(change: Change, person: Person, staff: str) -> None:
    """For a death that was misread, or someone who cares for another person too. Reminders are not brought back."""
    _set(change, person, staff, "clear bereavement", bereaved_at=None)


def _set(change: Change, person: Person, staff: str, action: str, **values: object) -> None:
    people.update(change.db, person.id, **values)
    change.audit(staff, action, f"person {person.id}")


def _reopen(change: Change, person: Person, staff: str, action: str, **values: object) -> None:
    """Ends something that held their outreach. What fell due meanwhile was dropped, so it is planned afresh."""
    _set(change, person, staff, action, **values)
    outreach.replan(change, person.id)
