"""Applying the effects that change a person, their memory and their threads."""

from datetime import timedelta

from core import effects as fx
from core import questions
from core.people import Denial
from core.questions import ConfirmStop, Priority, SafetyQuestion
from core.work import Reason, Task
from services.memory import forgetting, learning, summaries
from services.oncall import alerts, crises, safety_question, safety_talk
from services.scheduled import outreach
from services.turn.target import Target
from store import (
    announcements,
    assessments_and_benefits,
    checkins,
    inbox,
    people,
    safety_plans,
    scheduled_tasks,
    threads,
    turns,
)

_HELD_FOR = timedelta(days=2)


def set_language(effect: fx.SetLanguage, to: Target) -> None:
    to.set(language=effect.language, own_language=effect.own_language)


def record_consent(effect: fx.RecordConsent, to: Target) -> None:
    db, now = to.change.db, to.change.now
    to.set(consented_at=now, questions=questions.without(to.questions, Priority.ENTRY))
    people.record_consent(db, to.person.id, now, "consent", effect.answer, effect.notice)
    inbox.release_held(db, to.person.id, since=now - _HELD_FOR)


def hold_until_consent(effect: fx.HoldUntilConsent, to: Target) -> None:
    inbox.hold_turn(to.change.db, to.turn_id)


def stop(effect: fx.Stop, to: Target) -> None:
    outreach.opt_out(to.change, to.person, effect.wording)


def resume(effect: fx.Resume, to: Target) -> None:
    to.set(stopped_at=None)
    people.record_consent(to.change.db, to.person.id, to.change.now, "start", effect.wording)
    outreach.replan(to.change, to.person.id)


def ask(effect: fx.Ask, to: Target) -> None:
    to.set(questions=questions.including(to.questions, effect.question))
    if isinstance(effect.question, SafetyQuestion) and effect.question.passed_over == 0:
        safety_question.wait_for_answer(to.change, to.person)


def close_question(effect: fx.CloseQuestion, to: Target) -> None:
    to.set(questions=questions.without(to.questions, effect.priority))
    if effect.priority is Priority.CONFIRMATION and to.person.asked(ConfirmStop):
        outreach.replan(to.change, to.person.id)


def record_denial(effect: fx.RecordDenial, to: Target) -> None:
    to.set(denial=Denial(to.change.now, effect.score, effect.kind))
    safety_question.note_denial(to.change, to.person)
    if question := to.person.asked(SafetyQuestion):
        learning.after_a_denial(to.change, to.person, question.asked_at)


def record_unanswered(effect: fx.RecordUnanswered, to: Target) -> None:
    detail = (
        f"{safety_question.what_was_asked(effect.question)} Their answer was unclear."
        if effect.was_put
        else "A message in a language that is not read here may show risk, and they could not be asked."
    )
    safety_question.tell_staff(to.change, to.person, effect.question, detail, to.turn_id)


def move_loop(effect: fx.MoveLoop, to: Target) -> None:
    to.set(loop=effect.loop)


def set_name(effect: fx.SetName, to: Target) -> None:
    to.set(name=effect.name)


def set_place(effect: fx.SetPlace, to: Target) -> None:
    to.set(country=effect.country, timezone=effect.timezone)


def note_about(effect: fx.NoteAbout, to: Target) -> None:
    if not to.person.minor:
        to.set(about={**to.person.about, effect.key: effect.answer})


def set_daily_checkin(effect: fx.SetDailyCheckin, to: Target) -> None:
    to.set(checkin_time=effect.at)
    if effect.at is None and to.person.checkin_time:
        scheduled_tasks.cancel(to.change.db, to.person.id, Task.CHECKIN)
        outreach.end_follow_ups(to.change, to.person)
    outreach.replan(to.change, to.person.id)


def choose_announcements(effect: fx.ChooseAnnouncements, to: Target) -> None:
    if effect.wanted:
        announcements.opt_in(to.change.db, to.person.id)
    else:
        announcements.opt_out(to.change.db, to.person.id, to.change.now)


def notice_given(effect: fx.NoticeGiven, to: Target) -> None:
    to.set(notice_at=to.change.now)


def enter_minor_mode(effect: fx.EnterMinorMode, to: Target) -> None:
    to.set(minor=True, minor_told=False, checkin_time=None)
    scheduled_tasks.cancel(to.change.db, to.person.id, Task.SUMMARY, *outreach.UNPROMPTED)
    forgetting.forget_for_minor(to.change, to.person)
    assessments_and_benefits.drop_all(to.change.db, to.person.id)
    alerts.flag(to.change, Reason.MINOR, "They gave their age as under 18.", person_id=to.person.id)


def said_adult(effect: fx.SaidAdult, to: Target) -> None:
    to.set(said_adult=True)


def minor_told(effect: fx.MinorTold, to: Target) -> None:
    to.set(minor_told=True)


def phone_is_safe(effect: fx.PhoneIsSafe, to: Target) -> None:
    to.set(discreet=False)
    outreach.replan(to.change, to.person.id)


def record_crisis(effect: fx.RecordCrisis, to: Target) -> None:
    crises.record(to.change, to.person, effect, to.turn_id)
    forgetting.withhold_lead_up(to.change, to.person, effect.risk.kind, to.change.now)


def save_notes(effect: fx.SaveNotes, to: Target) -> None:
    safety_talk.save(to.change, to.person, effect.notes)


def save_plan(effect: fx.SavePlan, to: Target) -> None:
    safety_plans.save(to.change.db, to.person.id, effect.part, effect.text, to.change.now)


def erase_plan(effect: fx.ErasePlan, to: Target) -> None:
    safety_plans.erase(to.change.db, to.person.id)


def open_review(effect: fx.OpenReview, to: Target) -> None:
    if effect.reason is Reason.HUMAN:
        alerts.call_a_human(to.change, to.person.id, "They asked for a person.", to.turn_id)
    else:
        key = f"language:{to.person.id}" if effect.reason is Reason.LANGUAGE else None
        alerts.flag(to.change, effect.reason, effect.detail, key=key, person_id=to.person.id, turn_id=to.turn_id)


def add_checkin(effect: fx.AddCheckin, to: Target) -> None:
    checkins.add(to.change.db, to.person.id, to.turn_id, effect.checkin)
    summaries.plan(to.change, to.person)


def save_summary(effect: fx.SaveSummary, to: Target) -> None:
    checkins.save_summary(to.change.db, to.person.id, effect.summary)


def learn(effect: fx.Learn, to: Target) -> None:
    if to.turn_id:
        learning.learn(to.change, to.person, to.turn_id, effect.lesson, to.messages)


def hold_lesson(effect: fx.HoldLesson, to: Target) -> None:
    if to.turn_id:
        turns.update(to.change.db, to.turn_id, lesson=effect.lesson)


def keep_branch(effect: fx.KeepBranch, to: Target) -> None:
    learning.keep_branch(to.change, to.person, effect.thread_id)


def forget(effect: fx.Forget, to: Target) -> None:
    forgetting.forget(to.change, to.person, effect.scope, to.turn_id)


def retract(effect: fx.Retract, to: Target) -> None:
    forgetting.retract(to.change, to.person, effect.scope)


def enter_thread(effect: fx.EnterThread, to: Target) -> None:
    threads.enter(to.change.db, to.person.id, effect.thread, to.change.now)


def leave_threads(effect: fx.LeaveThreads, to: Target) -> None:
    threads.leave_all(to.change.db, to.person.id, to.change.now)


def close_thread(effect: fx.CloseThread, to: Target) -> None:
    threads.close(to.change.db, to.person.id, effect.thread_id, to.change.now)


def name_thread(effect: fx.NameThread, to: Target) -> None:
    threads.rename(to.change.db, to.person.id, effect.thread_id, effect.name)
