"""What a turn wants changed. The pipeline returns these; a service commits them together with the reply."""

from dataclasses import dataclass
from datetime import time

from core.judgments import Kind, Language, Risk
from core.memory import Lesson, Thread
from core.people import Checkin, Loop, Summary
from core.questions import Priority, Question, SafetyQuestion
from core.safety_talk import Notes, PlanPart
from core.work import Reason


@dataclass(frozen=True)
class Effect:
    """services/turn/effects.py names the function that applies each kind."""


@dataclass(frozen=True)
class SetLanguage(Effect):
    language: Language
    own_language: str | None = None


@dataclass(frozen=True)
class RecordConsent(Effect):
    notice: str
    answer: str


class HoldUntilConsent(Effect):
    """Answer these messages properly once they have consented."""


@dataclass(frozen=True)
class Stop(Effect):
    wording: str


@dataclass(frozen=True)
class Resume(Effect):
    wording: str


@dataclass(frozen=True)
class ChooseAnnouncements(Effect):
    wanted: bool


@dataclass(frozen=True)
class Ask(Effect):
    question: Question


@dataclass(frozen=True)
class CloseQuestion(Effect):
    priority: Priority = Priority.TALK


@dataclass(frozen=True)
class RecordDenial(Effect):
    score: float
    kind: Kind


@dataclass(frozen=True)
class RecordUnanswered(Effect):
    """The safety question got neither a yes nor a no, so staff should look."""

    question: SafetyQuestion
    was_put: bool = True  # it cannot be, in a language that the programme does not speak


@dataclass(frozen=True)
class MoveLoop(Effect):
    loop: Loop


@dataclass(frozen=True)
class SetName(Effect):
    name: str


@dataclass(frozen=True)
class SetPlace(Effect):
    country: str | None
    timezone: str | None


@dataclass(frozen=True)
class NoteAbout(Effect):
    key: str
    answer: str


@dataclass(frozen=True)
class SetDailyCheckin(Effect):
    at: time | None


class NoticeGiven(Effect):
    pass


class EnterMinorMode(Effect):
    pass


class SaidAdult(Effect):
    pass


class MinorTold(Effect):
    pass


class PhoneIsSafe(Effect):
    pass


@dataclass(frozen=True)
class RecordCrisis(Effect):
    """Opens or extends the episode, and cancels whatever else was on its way to the person."""

    risk: Risk
    page: bool


@dataclass(frozen=True)
class SaveNotes(Effect):
    """What is now known in their episode."""

    notes: Notes


@dataclass(frozen=True)
class SavePlan(Effect):
    part: PlanPart
    text: str


class ErasePlan(Effect):
    pass


@dataclass(frozen=True)
class OpenReview(Effect):
    reason: Reason
    detail: str = ""  # never the person's words


@dataclass(frozen=True)
class AddCheckin(Effect):
    checkin: Checkin


@dataclass(frozen=True)
class SaveSummary(Effect):
    summary: Summary


@dataclass(frozen=True)
class Learn(Effect):
    lesson: Lesson


@dataclass(frozen=True)
class HoldLesson(Effect):
    """In a branch: learned only if they choose to keep it."""

    lesson: Lesson


@dataclass(frozen=True)
class Scope:
    """Some part of a person's memory."""

    messages: tuple[int, ...] = ()
    facts: tuple[int, ...] = ()
    situations: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()  # to bootstrap questions, their name among them
    words: tuple[str, ...] = ()  # what they called it, which a reply may have repeated


@dataclass(frozen=True)
class Forget(Effect):
    """Deletes it, the messages that it came from, and every copy of them."""

    scope: Scope


@dataclass(frozen=True)
class Retract(Effect):
    """It was wrong. What they wrote stays, and what was made of it goes."""

    scope: Scope


class Erase(Effect):
    """Comes after every other effect and the reply, and leaves nobody."""


@dataclass(frozen=True)
class EnterThread(Effect):
    thread: Thread  # a new one, if it has no id


class LeaveThreads(Effect):
    """Back to the default thread."""


@dataclass(frozen=True)
class CloseThread(Effect):
    thread_id: int


@dataclass(frozen=True)
class NameThread(Effect):
    thread_id: int
    name: str


@dataclass(frozen=True)
class KeepBranch(Effect):
    thread_id: int
