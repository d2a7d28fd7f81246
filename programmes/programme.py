"""A programme: who the companion is, its limits, and everything it can say without a model."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from pydantic import Field, NonNegativeInt, PositiveInt, model_validator

from core.judgments import Emotion, Language, Topic
from programmes.benefits import Benefits
from programmes.instruments import Instruments
from programmes.knowledge import Evidence
from programmes.other_languages import FewWords
from programmes.skills import Skills
from redirects.catalogue import Redirects
from redirects.files import Entry
from redirects.wording_files import Texts

OwnWording = Mapping[str, tuple[str, ...]]  # by the ids of a review


class MinorPolicy(StrEnum):
    SUPPORT = "support"
    REFER = "refer"


class Features(Entry):
    thinking_traps: bool = True
    coaching: bool = True
    crisis_questions: bool = True
    outreach: bool = True
    assessments: bool = False
    benefits: bool = False


class Limits(Entry):
    max_words: PositiveInt = 60
    sms_chars: PositiveInt = 280
    offer_gap: NonNegativeInt = 3
    checkin_gap_minutes: PositiveInt = 60
    episode_hours: PositiveInt = 24
    notice_hours: PositiveInt = 3
    minor_notice_hours: PositiveInt = 1
    escalate_minutes: PositiveInt = 5
    safety_question_minutes: PositiveInt = 10
    imminent_silence_minutes: PositiveInt = 5
    unconfirmed_card_minutes: PositiveInt = 2
    messages_per_hour: PositiveInt = 60
    evaluate_percent: int = Field(7, ge=0, le=100)
    outreach_from_hour: int = Field(9, ge=0, le=23)
    outreach_until_hour: int = Field(20, ge=1, le=24)
    outreach_per_minute: PositiveInt = 600  # on Telegram and WhatsApp
    sms_outreach_per_minute: PositiveInt = 20
    pulse_days: PositiveInt = 3  # how often the pulse takes the daily check-in's place
    benefit_follow_up_days: PositiveInt = 7
    seal_days: NonNegativeInt = 90  # 0: never

    @model_validator(mode="after")
    def _outreach_has_a_window(self) -> Self:
        if self.outreach_from_hour >= self.outreach_until_hour:
            raise ValueError("outreach_from_hour must be before outreach_until_hour")
        return self


@dataclass(frozen=True)
class Chunk:
    id: str
    language: Language
    emotions: frozenset[Emotion]
    topics: frozenset[Topic]  # empty: any
    when: str  # how someone who needs it would put their trouble: the retrieval key
    text: str  # grounding for a model
    offer: str  # the line that is sent with no model
    name: str  # fits "you tried {name}"
    cues: tuple[str, ...]  # words that show they are speaking of it later


@dataclass(frozen=True)
class Trap:
    id: str
    label: str
    cues: tuple[str, ...]  # other ways to type the label
    text: str  # grounding for a model
    reply: str  # the whole second pass with no model


@dataclass(frozen=True)
class Situation:
    """An ongoing part of life, such as exams or a parent's decline."""

    id: str
    topic: Topic
    dormant_after_days: int
    names: Mapping[Language, str] = field(hash=False)  # a short noun phrase in every language
    cues: Mapping[Language, tuple[str, ...]] = field(hash=False)


@dataclass(frozen=True)
class Programme:
    id: str
    name: str
    operator: str
    contact: str
    voice: str
    bootstrap: tuple[str, ...]
    features: Features
    minors: MinorPolicy
    limits: Limits
    redirects: Redirects
    wording: Texts
    other_languages: Mapping[str, FewWords]  # by ISO code
    chunks: tuple[Chunk, ...]
    traps_by_language: Mapping[Language, tuple[Trap, ...]]
    situations: tuple[Situation, ...]
    skills: Skills
    knowledge: tuple[Evidence, ...]
    instruments: Instruments
    benefits: Benefits
    privacy_url: str = ""
    outside_model: bool = False  # messages leave this machine for a model
    own_languages: Mapping[str, OwnWording] = field(default_factory=dict)  # by ISO code

    @property
    def books(self) -> dict[str, Texts]:
        """By how their ids start in a review."""
        cards, medical = self.redirects.cards, self.redirects.medical_wording
        return {"wording": self.wording, "redirects.cards": cards, "redirects.medical_wording": medical}

    def speaking(self, own_language: str | None) -> Self:
        """With that language's wording over each of the four, which show through wherever it has none."""
        if not (own := self.own_languages.get(own_language or "")):
            return self

        def over(book: str, texts: Texts) -> Texts:
            phrases = {id.removeprefix(f"{book}."): said for id, said in own.items() if id.startswith(f"{book}.")}
            return Texts({language: {**beneath, **phrases} for language, beneath in texts.languages.items()})

        wording, cards, medical = (over(*each) for each in self.books.items())
        return replace(self, wording=wording, redirects=replace(self.redirects, cards=cards, medical_wording=medical))

    def has(self, id: str) -> bool:
        return self.wording.has(id)

    def variants(self, language: Language, id: str) -> tuple[str, ...]:
        return self.wording.variants(language, id)

    def say(self, language: Language, id: str, /, **values: str) -> str:
        """The first variant, with its placeholders filled."""
        return self.wording.say(language, id, **values)

    def chunk(self, language: Language, id: str) -> Chunk | None:
        return next((chunk for chunk in self.chunks if chunk.id == id and chunk.language == language), None)

    def traps(self, language: Language) -> tuple[Trap, ...]:
        return self.traps_by_language[language]
