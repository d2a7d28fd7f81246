"""Sending again what may not have arrived, where missing it would be worse than hearing it twice."""

from dataclasses import replace

from core.people import Person
from core.personal_records import Log
from core.questions import SafetyQuestion
from core.work import Purpose
from pipeline.skills.actions import medication
from services.runtime import Change
from services.turn import person_state
from store import personal_records
from store.outbox import OutboundRow
from store.personal_records import REMINDERS

_MARK, _DOSE_MARK = "repeat.plain", "repeat.dose"


def is_one(outgoing: OutboundRow) -> bool:
    return _MARK in outgoing.wording


def is_owed(change: Change, outgoing: OutboundRow, person: Person) -> bool:
    """Once, for a reminder, the safety question, and whatever is said in an episode."""
    if is_one(outgoing):
        return False
    if outgoing.purpose.is_reminder or outgoing.asks == SafetyQuestion.ID:
        return True
    return person_state.open_episode(change.rt, change.db, person.id, change.now) is not None


def send(change: Change, outgoing: OutboundRow, person: Person) -> None:
    """It says that it may be a repeat, unless it is a card, which stays whole, or a template, whose words are fixed."""
    if not (is_one(outgoing) or outgoing.template or outgoing.purpose.is_urgent):
        mark = change.rt.programme.say(person.language, _DOSE_MARK if outgoing.purpose is Purpose.MEDICATION else _MARK)
        outgoing = replace(outgoing, text=f"{mark}\n{outgoing.text}")
    change.send_again(replace(outgoing, wording={**outgoing.wording, _MARK: 0}))


def is_answered(change: Change, outgoing: OutboundRow, person: Person) -> bool:
    """Then the first one arrived, and a second could ask a closed question or prompt a second dose."""
    if not is_one(outgoing):
        return False
    if outgoing.asks == SafetyQuestion.ID:
        return person.asked(SafetyQuestion) is None
    if outgoing.purpose is not Purpose.MEDICATION:
        return False
    ids = {id_ for button in outgoing.buttons for id_ in button.value.partition(":")[2].split(".")}
    reminded = [each for each in REMINDERS.of(change.db, person.id) if str(each.id) in ids]
    doses = personal_records.latest_entries(change.db, person.id, Log.MEDICATION, 24)
    return bool(reminded) and all(
        any(dose.text == medication.name_of(each.what) and each.sent_at and dose.at >= each.sent_at for dose in doses)
        for each in reminded
    )
