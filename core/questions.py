"""What the companion has asked, and is waiting to hear. pipeline/stages/pending_answer.py names each kind's reader.

A person has at most one open question of each priority, so asking one replaces only its equal.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import IntEnum, auto
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from core.judgments import Kind, Language, Special
from core.messages import Button
from core.safety_talk import Activity, Notes


class Priority(IntEnum):
    """The highest reads a message first."""

    TALK = auto()
    REMINDER = auto()
    CONFIRMATION = auto()
    ENTRY = auto()  # whether they may be spoken with at all, which neither a crisis nor STOP settles
    SAFETY = auto()


@dataclass(frozen=True)
class Question:
    ID: ClassVar[str]  # stored, and what its buttons' values begin with
    PRIORITY: ClassVar[Priority] = Priority.TALK
    LASTS: ClassVar[timedelta | None] = timedelta(hours=24)  # for typed answers

    asked_at: datetime
    options: tuple[Button, ...] = ()
    aside: bool = False  # the talk has moved on, so a bare "yes" is about something else

    def is_open(self, now: datetime) -> bool:
        return self.LASTS is None or now - self.asked_at < self.LASTS


@dataclass(frozen=True, kw_only=True)
class SafetyQuestion(Question):
    ID, PRIORITY = "safety.ask", Priority.SAFETY
    kind: Kind = Kind.SUICIDE
    score: float = 0.0  # of the doubt that led to it
    pressing: bool = False  # so that on-call is paged if it goes unanswered
    language: str | None = None  # one that is not spoken here, if it was put in that too
    passed_over: int = 0  # messages since, none of which answered it


@dataclass(frozen=True, kw_only=True)
class SafetyStep(Question):
    """A step of the conversation after a card, of a safety plan or of a follow-up."""

    ID, PRIORITY = "safety.step", Priority.SAFETY
    step: str
    notes: Notes = field(default_factory=Notes)  # where there is no episode to hold them

    def is_open(self, now: datetime) -> bool:
        is_follow_up = self.notes.activity is Activity.FOLLOW_UP  # people come to one days later
        return now - self.asked_at < timedelta(days=3) if is_follow_up else super().is_open(now)


@dataclass(frozen=True, kw_only=True)
class ConsentQuestion(Question):
    ID, PRIORITY, LASTS = "consent", Priority.ENTRY, None
    language: Language  # of the notice that they were shown
    own_language: str | None = None
    holding: bool = False  # something that they wrote waits for their consent


@dataclass(frozen=True, kw_only=True)
class OldNameQuestion(Question):
    """Asked of whoever has a number that may have changed hands."""

    ID, PRIORITY, LASTS = "sealed", Priority.ENTRY, None
    wrong: int = 0  # guesses
    afresh: bool = False  # they were asked whether to start again


class Confirmation(Question):
    """Stands between a doubt and something that is hard to undo. Their next message settles it."""

    PRIORITY = Priority.CONFIRMATION
    LASTS: ClassVar[timedelta | None] = timedelta(hours=1)


class ConfirmStop(Confirmation):
    ID, LASTS = "confirm.stop", None


class ConfirmAge(Confirmation):
    ID, LASTS = "confirm.age", timedelta(hours=24)


class ConfirmErase(Confirmation):
    ID = "memory.erase"


@dataclass(frozen=True, kw_only=True)
class ConfirmForget(Confirmation):
    ID = "confirm.forget"
    subject: str


@dataclass(frozen=True, kw_only=True)
class ConfirmRedirect(Confirmation):
    ID = "confirm.redirect"
    special: Special


class Reminded(Question):
    ID, PRIORITY = "action.reminded", Priority.REMINDER


class MoodQuestion(Question):
    ID = "mood"


class TrapOffer(Question):
    ID = "trap.offer"


class TrapMenu(Question):
    ID = "trap.pick"


class RecallOffer(Question):
    ID = "recall"


@dataclass(frozen=True, kw_only=True)
class BootstrapQuestion(Question):
    ID, LASTS = "bootstrap", None
    step: str
    unasked: bool = False  # it waits behind the answer to what they wrote before consenting
    repeated: bool = False
    wanted: str = ""  # the time of a check-in, while their time zone is asked for


@dataclass(frozen=True, kw_only=True)
class ActionQuestion(Question):
    ID = "action"
    waiting: str  # the request and what it lacks, as JSON


@dataclass(frozen=True, kw_only=True)
class RelativeTerms(Question):
    ID, LASTS = "action.terms", None
    code: str
    language: Language
    terms: str


@dataclass(frozen=True, kw_only=True)
class CoachQuestion(Question):
    ID = "coach"
    skill: str
    step: int
    ideas: tuple[str, ...] = ()  # those already offered
    repeated: bool = False


class MemoryQuestion(Question):
    """It lasts until their next message, so that a "yes" or a number meant for something else never reaches it."""

    LASTS = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True)
class MemoryList(MemoryQuestion):
    ID = "memory.shown"
    items: Mapping[str, str]  # the key of each, by the number that it was shown with
    asks_which: bool = False  # is wrong


@dataclass(frozen=True, kw_only=True)
class KeepBranchQuestion(MemoryQuestion):
    ID = "memory.keep"
    thread: int


class ThreadNameQuestion(MemoryQuestion):
    ID = "memory.naming"


@dataclass(frozen=True, kw_only=True)
class FormQuestion(Question):
    LASTS = timedelta(days=3)  # people come to a text days later
    text: str  # so that it can be put again
    yes: str | None = None  # the values that a typed yes and a typed no stand for
    no: str = "later"
    unclear: bool = False  # they have been told once that their answer was not understood
    unprompted: bool = False


class AssessmentOffer(FormQuestion):
    ID = "assessment.offer"


class WelcomeOffer(FormQuestion):
    ID = "onboarding.offer"


@dataclass(frozen=True, kw_only=True)
class AssessmentItem(FormQuestion):
    ID = "assessment.item"
    place: str  # the instrument, and the item's index in it


class PlanFollowUp(FormQuestion):
    ID = "outreach.plan"


@dataclass(frozen=True)
class BenefitSearch:
    zones: tuple[str, ...] = ()  # the most pressing first; none is any
    asked: int = 0
    seen: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class BenefitQuestion(FormQuestion):
    search: BenefitSearch = BenefitSearch()


class BenefitOffer(BenefitQuestion):
    ID = "benefits.offer"


@dataclass(frozen=True, kw_only=True)
class BenefitScreener(BenefitQuestion):
    ID = "benefits.screener"
    screener: str


class BenefitShown(BenefitQuestion):
    ID = "benefits.shown"


@dataclass(frozen=True, kw_only=True)
class ApplicationFollowUp(BenefitQuestion):
    ID = "benefits.how_it_went"
    benefit: str
    step: str


def _kinds(family: type[Question]) -> Iterator[type[Question]]:
    for kind in family.__subclasses__():
        yield from [kind] * ("ID" in vars(kind))
        yield from _kinds(kind)


KINDS: Mapping[str, type[Question]] = {kind.ID: kind for kind in _kinds(Question)}


@cache
def _shape(id_: str) -> TypeAdapter[Question]:
    return TypeAdapter(KINDS[id_])


def _load(stored: Any) -> Question:
    return _shape(stored["id"]).validate_python(stored)


def _dump(question: Question) -> dict[str, Any]:
    return {"id": question.ID, **_shape(question.ID).dump_python(question, mode="json", exclude_defaults=True)}


Questions = tuple[Annotated[Question, PlainValidator(_load), PlainSerializer(_dump)], ...]  # highest priority first


def without(questions: Questions, priority: Priority) -> Questions:
    return tuple(each for each in questions if each.PRIORITY is not priority)


def including(questions: Questions, new: Question) -> Questions:
    return tuple(sorted((*without(questions, new.PRIORITY), new), key=lambda each: -each.PRIORITY))


def lasting(questions: Questions) -> Questions:
    """What a crisis card or a STOP leaves open."""
    return tuple(each for each in questions if each.PRIORITY is Priority.ENTRY)
