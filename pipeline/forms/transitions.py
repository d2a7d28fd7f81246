"""The loops that a person can be in, and what moves them from one to another."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType

from core.people import Loop
from core.questions import (
    AssessmentItem,
    AssessmentOffer,
    BenefitQuestion,
    BootstrapQuestion,
    FormQuestion,
    Question,
    WelcomeOffer,
)


class LoopEvent(Enum):
    """In the order of the table's columns."""

    CRISIS = auto()  # a card went, or its episode is still open
    CALM = auto()  # the episode is over
    FIRST = auto()  # they were asked for consent, or one of the first questions
    WELCOME = auto()  # those are answered, and the first screen was offered
    ITEM = auto()  # they were asked an instrument's question
    PROGRAMME = auto()  # they were asked about a benefit
    OUTREACH = auto()  # the companion wrote first
    TALK = auto()  # anything else


BOOT, ONB, CHECK, ASSESS = Loop.BOOTSTRAP, Loop.ONBOARDING, Loop.CHECKIN, Loop.ASSESSMENT
BENEF, SAFE, PROACT = Loop.BENEFITS, Loop.SAFETY, Loop.PROACTIVE
_: None = None

# A blank means that it may not happen there. A loop that is left keeps its place: answers are stored one by one.
# fmt: off
_TABLE: Mapping[Loop, tuple[Loop | None, ...]] = MappingProxyType({
    #        CRISIS  CALM   FIRST  WELCOME  ITEM    PROGRAMME  OUTREACH  TALK
    BOOT:   (SAFE,   _,     BOOT,  ONB,     ASSESS, BENEF,     PROACT,   CHECK),
    ONB:    (SAFE,   _,     _,     ONB,     ASSESS, BENEF,     PROACT,   CHECK),
    CHECK:  (SAFE,   _,     BOOT,  ONB,     ASSESS, BENEF,     PROACT,   CHECK),
    ASSESS: (SAFE,   _,     _,     _,       ASSESS, BENEF,     PROACT,   CHECK),
    BENEF:  (SAFE,   _,     _,     _,       ASSESS, BENEF,     PROACT,   CHECK),
    PROACT: (SAFE,   _,     _,     _,       ASSESS, BENEF,     PROACT,   CHECK),
    SAFE:   (SAFE,   CHECK, _,     _,       _,      _,         _,        _),
})
# fmt: on

_ASKED_BY = (
    (BootstrapQuestion, LoopEvent.FIRST),
    (WelcomeOffer, LoopEvent.WELCOME),
    (AssessmentOffer, LoopEvent.ITEM),
    (AssessmentItem, LoopEvent.ITEM),
    (BenefitQuestion, LoopEvent.PROGRAMME),
)


def allows(loop: Loop, event: LoopEvent) -> bool:
    return _TABLE[loop][event.value - 1] is not None


def after(loop: Loop, event: LoopEvent) -> Loop:
    return _TABLE[loop][event.value - 1] or loop


def present(stored: Loop, *, in_episode: bool) -> Loop:
    """An episode ends by the clock, so the loop that was stored at their last turn may be out of date."""
    return after(stored, LoopEvent.CRISIS if in_episode else LoopEvent.CALM)


def event_of(left_open: Question | None, *, consented: bool) -> LoopEvent:
    """What a turn amounted to, by the question that it leaves open."""
    if not consented:
        return LoopEvent.FIRST
    if left_open is None or (left_open.aside and isinstance(left_open, FormQuestion)):
        return LoopEvent.TALK
    return next((event for kind, event in _ASKED_BY if isinstance(left_open, kind)), LoopEvent.TALK)
