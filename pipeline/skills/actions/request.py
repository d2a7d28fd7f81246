"""What an action is given, and the two things that it can give back: a result or a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from core.effects import Effect
from core.people import Person
from core.personal_records import PersonalRecords
from core.references import Made
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import When
from pipeline.text.expressions import Vocabulary
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

WORDS = Vocabulary(("actions", "doses", "medicines", "goods"))
LONGEST = 1000  # characters of a request
OUR_HOUR = "reminder.our_hour"  # is said when they gave none


class Slot(StrEnum):
    WHEN = "when"
    WHAT = "what"
    NAME = "name"
    WHICH = "which"
    SURE = "sure"
    ZONE = "zone"
    LANGUAGE = "language"
    STRETCH = "stretch"  # of time: "11pm to 6am", or for sleep "7 hours"


@dataclass(frozen=True)
class RequestDraft:
    """A request and the answers given so far. It waits in the open question, so nothing is stored until it is whole."""

    action: str
    text: str
    said_at: datetime  # "tomorrow" is counted from here, however late the answers come
    skill: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    when: When = field(default_factory=When)
    what: str | None = None  # the answer to a WHAT, LANGUAGE or STRETCH question
    about: str = ""  # words that name the subject, if `text` gives only a time
    is_more: bool = False  # the time is beside those that the reminder has
    warning: str = ""  # how long before an event they want to hear of it, where `text` does not say
    is_tidy: bool = False  # `what` is the chat model's, so its last word is no leftover of the asking
    name: str | None = None
    picked: tuple[int, ...] = ()  # ids
    guessed: bool = False  # it only resembles such a request
    is_carried: bool = False  # from an earlier message, past something else that they asked for
    sure: bool = False  # they have been asked, and said yes
    country: str | None = None  # named in answer to ZONE, and not enough to tell it
    replaces: Made = field(default_factory=Made)  # what was made by the message that this one edits
    then: tuple["RequestDraft", ...] = ()  # the message's other requests that wait to ask something


@dataclass(frozen=True)
class Request:
    draft: RequestDraft
    wording: Wording
    records: PersonalRecords

    @property
    def person(self) -> Person:
        return self.wording.state.person

    @property
    def now(self) -> datetime:
        return self.wording.state.now

    @property
    def phrase(self) -> Phrase:
        return Phrase.of(self.draft.text)

    @property
    def here(self) -> Here:
        return here_at(self.now, self.wording)

    @property
    def when_said(self) -> Here:
        return here_at(self.draft.said_at, self.wording)


def here_at(moment: datetime, wording: Wording) -> Here:
    return Here(moment.astimezone(wording.state.person.zone), wording.reader.country)


@dataclass(frozen=True)
class Done:
    text: str
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Need:
    slot: Slot
    text: str
    meanings: tuple[tuple[str, When], ...] = ()  # buttons for WHEN
    among: tuple[tuple[int, str], ...] = ()  # the ids and names of what WHICH, SURE or a change's WHEN is about
    about: str = ""  # the subject of the reminder that lacks a time


Result = Done | Need
