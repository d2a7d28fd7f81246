"""A person, and what is remembered of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, tzinfo
from enum import StrEnum
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo

from pydantic import Field

from core.judgments import Emotion, Kind, Language, Level, Topic
from core.messages import Address
from core.questions import Priority, Question, Questions
from core.references import Made
from core.safety_talk import Notes


class Loop(StrEnum):
    BOOTSTRAP = "bootstrap"
    ONBOARDING = "onboarding"
    CHECKIN = "checkin"
    ASSESSMENT = "assessment"
    BENEFITS = "benefits"
    SAFETY = "safety"
    PROACTIVE = "proactive"


Q = TypeVar("Q", bound=Question)


@dataclass(frozen=True)
class Denial:
    """Their last clear no to the safety question."""

    at: datetime
    score: float  # of the doubt that it answered
    kind: Kind = Kind.SUICIDE


@dataclass(frozen=True)
class Person:
    id: int
    address: Address
    language: Language = Language.ENGLISH
    country: str | None = None
    timezone: str | None = None
    name: str | None = None
    about: Mapping[str, str] = field(default_factory=dict)  # their other bootstrap answers
    loop: Loop = Loop.BOOTSTRAP
    questions: Questions = ()
    denial: Denial | None = None
    epoch: int = 0
    chat_topic: int | None = None  # the topic of their Telegram chat in which they last wrote
    consented_at: datetime | None = None
    stopped_at: datetime | None = None
    unreachable: str | None = None  # why the provider refuses this address
    heard_at: datetime | None = None
    window_closed: bool = False  # the provider says so, whatever our clock says
    notice_at: datetime | None = None
    minor: bool = False
    minor_told: bool = False
    said_adult: bool = False  # when asked, so a doubt about their age is not raised again
    discreet: bool = False  # someone else may read this phone, so nothing unprompted is sent
    paused: bool = False  # staff are holding everything unprompted
    takeover_until: datetime | None = None
    checkin_time: time | None = None  # local time of the daily check-in that they asked for
    quiet_hours: tuple[time, time] | None = None  # their own, besides the programme's
    language_chosen: bool = False  # they asked for it, so it does not follow what they type
    reached_at: datetime | None = None  # of the last message that nobody had asked for
    unanswered: int = 0  # how many in a row had got no reply by then
    bereaved_at: datetime | None = None  # the person they cared for has died
    sealed_at: datetime | None = None  # someone else may have this number now
    linked_at: datetime | None = None  # when staff last vouched that it is still theirs
    own_language: str | None = None  # one that the programme has worded itself, which they are answered in first

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone) if self.timezone else UTC

    def asked(self, kind: type[Q]) -> Q | None:
        """However long ago."""
        return next((each for each in self.questions if isinstance(each, kind)), None)

    @property
    def talk_question(self) -> Question | None:
        return next((each for each in self.questions if each.PRIORITY is Priority.TALK), None)

    def wants_quiet_at(self, local: time) -> bool:
        if self.quiet_hours is None:
            return False
        start, end = self.quiet_hours
        return start <= local < end if start < end else not end <= local < start

    def is_taken_over(self, now: datetime) -> bool:
        return self.takeover_until is not None and now < self.takeover_until


@dataclass(frozen=True)
class Episode:
    """A crisis, from its first card until a day after its last risky message."""

    id: int
    level: Level
    kinds: tuple[Kind, ...]  # the latest is last
    cards: int
    last_risk_at: datetime
    emergency_at: datetime | None = None  # when they last told of an act in progress or a medical emergency
    has_open_item: bool = True
    is_unacknowledged: bool = True  # so on-call is still being paged
    notes: Notes = field(default_factory=Notes)

    @property
    def leading_kind(self) -> Kind:
        """Whose line is given between cards: the latest, but telling of abuse does not end thoughts of suicide."""
        latest = self.kinds[-1]
        return Kind.SUICIDE if latest in (Kind.ABUSE, Kind.CHILD) and Kind.SUICIDE in self.kinds else latest


QUOTE = '"'  # around a check-in's theme that is in their own words


class Line(StrEnum):
    """The one quiet line that may follow an acknowledgment."""

    CLOSE_THE_LOOP = "close_the_loop"
    OFFER_SUGGESTION = "offer_suggestion"
    NOTICE_THINKING_TRAP = "notice_thinking_trap"

    @property
    def is_offer(self) -> bool:
        return self is not Line.CLOSE_THE_LOOP


@dataclass(frozen=True)
class Checkin:
    """The facts of one check-in message. One that may not be remembered has only its time and its line."""

    at: datetime
    emotion: Emotion | None = None
    intensity: int = 1
    topic: Topic = Topic.OTHER
    theme: str = ""
    line: Line | None = None
    subject: str | None = None  # what the line was about: a chunk's id, or "topic:work"
    helped: bool | None = None  # what they said of that subject
    trap: str | None = None  # the pattern that they picked
    id: int = 0


@dataclass(frozen=True)
class Summary:
    text: str
    language: Language
    at: datetime
    through: int  # the id of the last check-in that it covers
    since: datetime | None = None  # the time of the first


@dataclass(frozen=True)
class Said:
    """One side of a recent exchange."""

    at: datetime
    text: str
    theirs: bool
    wording: Mapping[str, int] = field(default_factory=dict)  # the id of each fixed wording in it, and which variant
    asks: str | None = None  # the id of the question that it puts
    made: Made = field(default_factory=Made)  # by the turn that it answers
    row: Annotated[int, Field(exclude=True)] = field(default=0, compare=False)  # in talk, the id of its message
