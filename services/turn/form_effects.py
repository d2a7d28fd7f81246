"""Applying the effects of the assessment and benefits loops, and of a bereavement."""

from core import assessments_and_benefits as fx
from core.assessments_and_benefits import Assessment, Circumstance
from core.personal_records import EndWatch, RemoveReminders
from core.work import Reason, Task
from pipeline.forms import bereavement, concerns, progress
from services.oncall import alerts
from services.scheduled import outreach
from services.turn import personal_records
from services.turn.target import Target
from store import assessments_and_benefits
from store.assessments_and_benefits import APPLICATIONS, ASSESSMENTS, CIRCUMSTANCES

_PLAN_ASKED_AFTER = 3  # days


def save_assessment(effect: fx.SaveAssessment, to: Target) -> None:
    ASSESSMENTS.save(to.change.db, to.person.id, effect.assessment)


def answer_item(effect: fx.AnswerItem, to: Target) -> None:
    db, instruments = to.change.db, to.change.rt.programme.instruments
    taken = assessments_and_benefits.of(db, to.person.id).assessments
    going: Assessment | None = progress.unfinished(taken, effect.instrument)
    if going is None or effect.item not in going.items or to.person.minor:
        return
    going = progress.answered(instruments, taken, going, effect.item, effect.value, to.change.now)
    ASSESSMENTS.save(db, to.person.id, going)
    if concern := concerns.about(instruments.by_id[going.instrument], going, taken):
        key = f"score:{to.person.id}:{going.instrument}"
        alerts.flag(to.change, Reason.SCORE, concern, key=key, person_id=to.person.id, turn_id=to.turn_id)
    if going.spike:
        outreach.plan_for_opted_in(to.change, to.person, Task.SPIKE, days=1)


def save_application(effect: fx.SaveApplication, to: Target) -> None:
    APPLICATIONS.save(to.change.db, to.person.id, effect.application)
    outreach.plan_application(to.change, to.person)


def note_circumstance(effect: fx.NoteCircumstance, to: Target) -> None:
    assessments_and_benefits.note(
        to.change.db, to.person.id, Circumstance(effect.question, effect.answer, to.change.now)
    )


def plan_made(effect: fx.PlanMade, to: Target) -> None:
    outreach.plan_for_opted_in(to.change, to.person, Task.PLAN, _PLAN_ASKED_AFTER)


def bereaved(effect: fx.Bereaved, to: Target) -> None:
    change, person = to.change, to.person
    reminders, watches = bereavement.about_them(effect.who, personal_records.read(change.db, person.id))
    personal_records.remove_reminders(RemoveReminders(tuple(each.id for each in reminders)), to)
    for watch in watches:
        personal_records.end_watch(EndWatch(watch.id), to)
    to.set(bereaved_at=change.now)
    outreach.end_follow_ups(change, person)
    CIRCUMSTANCES.clear(change.db, person.id)  # most of them were about the person who has died
    outreach.plan_checkin(change, person, days=bereavement.QUIET_DAYS)
    detail = f"They say that the person they cared for has died. Reminders stopped: {len(reminders)}."
    alerts.flag(change, Reason.BEREAVEMENT, detail, person_id=person.id, turn_id=to.turn_id)


def unseal(effect: fx.Unseal, to: Target) -> None:
    to.set(sealed_at=None)
    outreach.replan(to.change, to.person.id)
