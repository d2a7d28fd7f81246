"""What the assessment and benefits loops keep of a person, and the effects that change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from core.effects import Effect


@dataclass(frozen=True)
class Assessment:
    """One go at an instrument. It begins with no answers, when it is offered or asked for."""

    instrument: str
    items: tuple[str, ...]  # those to ask, in order
    at: datetime  # of the latest answer
    answers: Mapping[str, int | None] = field(default_factory=dict)  # None is a skip
    offers: int = 0  # how often the companion has brought it up
    offered_at: datetime | None = None
    # These are set by the last answer. None is "no score".
    reading: int | None = None  # the instrument's own score
    composite: int | None = None
    zones: Mapping[str, int] = field(default_factory=dict)
    spike: int | None = None  # in points; above 0 is better
    id: int = 0

    @property
    def next_item(self) -> str | None:
        return next((item for item in self.items if item not in self.answers), None)

    @property
    def given(self) -> dict[str, int]:
        return {item: value for item, value in self.answers.items() if value is not None}


class ApplicationStep(StrEnum):
    """How far they have got with a benefit."""

    SHOWN = "shown"
    INTENDED = "intended"
    APPLIED = "applied"
    RECEIVING = "receiving"
    REACHED = "reached"  # a helpline, which has no decision to wait for
    REFUSED = "refused"
    DROPPED = "dropped"

    @property
    def is_open(self) -> bool:
        return self in (ApplicationStep.INTENDED, ApplicationStep.APPLIED)


@dataclass(frozen=True)
class Application:
    benefit: str
    step: ApplicationStep
    at: datetime
    ask_at: datetime | None = None  # the next follow-up
    asks: int = 0  # follow-ups at this step
    id: int = 0


@dataclass(frozen=True)
class Circumstance:
    """Their answer to a question that narrows down the benefits."""

    question: str
    answer: str
    at: datetime
    id: int = 0


@dataclass(frozen=True)
class FormRecords:
    assessments: tuple[Assessment, ...] = ()  # the latest of each instrument, oldest first
    applications: tuple[Application, ...] = ()
    circumstances: tuple[Circumstance, ...] = ()


@dataclass(frozen=True)
class SaveAssessment(Effect):
    assessment: Assessment  # a new one has no id


@dataclass(frozen=True)
class AnswerItem(Effect):
    """It names no row, because an answer that is a crisis is taken before anything is read."""

    instrument: str
    item: str
    value: int | None


@dataclass(frozen=True)
class SaveApplication(Effect):
    application: Application  # a new one has no id


@dataclass(frozen=True)
class NoteCircumstance(Effect):
    question: str
    answer: str


class PlanMade(Effect):
    """They have said what they mean to do, which is worth asking about in a few days."""


@dataclass(frozen=True)
class Bereaved(Effect):
    who: tuple[str, ...]  # what is known of the one who died: a relation's id, and their names


class Unseal(Effect):
    pass
