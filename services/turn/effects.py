"""Which function applies each kind of effect, inside the transaction that commits its turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from core import assessments_and_benefits as forms
from core import effects as fx
from core import personal_records as records
from core.people import Person
from services.runtime import Change
from services.turn import form_effects, person_effects, personal_records
from services.turn.target import Target
from store.inbox import InboundRow

APPLIED_BY: Mapping[type[fx.Effect], Callable[[Any, Target], None]] = {
    fx.SetLanguage: person_effects.set_language,
    fx.RecordConsent: person_effects.record_consent,
    fx.HoldUntilConsent: person_effects.hold_until_consent,
    fx.Stop: person_effects.stop,
    fx.Resume: person_effects.resume,
    fx.ChooseAnnouncements: person_effects.choose_announcements,
    fx.Ask: person_effects.ask,
    fx.CloseQuestion: person_effects.close_question,
    fx.RecordDenial: person_effects.record_denial,
    fx.RecordUnanswered: person_effects.record_unanswered,
    fx.MoveLoop: person_effects.move_loop,
    fx.SetName: person_effects.set_name,
    fx.SetPlace: person_effects.set_place,
    fx.NoteAbout: person_effects.note_about,
    fx.SetDailyCheckin: person_effects.set_daily_checkin,
    fx.NoticeGiven: person_effects.notice_given,
    fx.EnterMinorMode: person_effects.enter_minor_mode,
    fx.SaidAdult: person_effects.said_adult,
    fx.MinorTold: person_effects.minor_told,
    fx.PhoneIsSafe: person_effects.phone_is_safe,
    fx.RecordCrisis: person_effects.record_crisis,
    fx.SaveNotes: person_effects.save_notes,
    fx.SavePlan: person_effects.save_plan,
    fx.ErasePlan: person_effects.erase_plan,
    fx.OpenReview: person_effects.open_review,
    fx.AddCheckin: person_effects.add_checkin,
    fx.SaveSummary: person_effects.save_summary,
    fx.Learn: person_effects.learn,
    fx.HoldLesson: person_effects.hold_lesson,
    fx.KeepBranch: person_effects.keep_branch,
    fx.Forget: person_effects.forget,
    fx.Retract: person_effects.retract,
    fx.EnterThread: person_effects.enter_thread,
    fx.LeaveThreads: person_effects.leave_threads,
    fx.CloseThread: person_effects.close_thread,
    fx.NameThread: person_effects.name_thread,
    records.SaveReminder: personal_records.save_reminder,
    records.SnoozeReminder: personal_records.snooze_reminder,
    records.RemoveReminders: personal_records.remove_reminders,
    records.AddItems: personal_records.add_items,
    records.RemoveItems: personal_records.remove_items,
    records.SaveEntry: personal_records.save_entry,
    records.RemoveEntries: personal_records.remove_entries,
    records.ChooseLanguage: personal_records.choose_language,
    records.MoveZone: personal_records.move_zone,
    records.SetQuietHours: personal_records.set_quiet_hours,
    records.InviteRelative: personal_records.invite_relative,
    records.AgreeToWatch: personal_records.agree_to_watch,
    records.EndWatch: personal_records.end_watch,
    forms.SaveAssessment: form_effects.save_assessment,
    forms.AnswerItem: form_effects.answer_item,
    forms.SaveApplication: form_effects.save_application,
    forms.NoteCircumstance: form_effects.note_circumstance,
    forms.PlanMade: form_effects.plan_made,
    forms.Bereaved: form_effects.bereaved,
    forms.Unseal: form_effects.unseal,
}


def apply_all(
    change: Change,
    person: Person,
    turn_id: int | None,
    effects: Iterable[fx.Effect],
    messages: Sequence[InboundRow] = (),
) -> None:
    for effect in effects:
        APPLIED_BY[type(effect)](effect, Target(change, person, turn_id, messages))
