"""The names of queued work, and of the states that it passes through."""

from enum import StrEnum
from typing import Protocol


class Lane(StrEnum):
    """Lanes share no threads, so that nothing slow can delay a card."""

    SCREEN = "screen"
    URGENT = "urgent"  # sends of cards and STOP confirmations
    PAGE = "page"
    OPINION = "opinion"  # the chat model's, on a doubtful message
    MEDIA = "media"
    TURN = "turn"
    SEND = "send"
    TASK = "errand"


class Doorbell(Protocol):
    def ring(self, lane: Lane, key: int, *, first: bool = False) -> None:
        """Says that there is work. Never raises: the work is already a row, and every lane polls."""


class NoBell:
    """For a process with no workers of its own and no Redis: the running service finds the work by polling."""

    def ring(self, lane: Lane, key: int, *, first: bool = False) -> None:
        pass


class Stage(StrEnum):
    """How far an inbound message has come."""

    NEW = "new"
    MEDIA = "media"  # waiting for a transcript, or for a verdict on an image
    SCREENED = "screened"
    DONE = "done"
    PARKED = "parked"
    UNREADABLE = "unreadable"


class Delivery(StrEnum):
    QUEUED = "queued"
    SENDING = "sending"
    UNKNOWN = "unknown"
    SENT = "sent"
    FAILED = "failed"
    DELIVERED = "delivered"
    READ = "read"
    CANCELLED = "cancelled"


class Purpose(StrEnum):
    """Why a message is sent, which decides whether it may be."""

    CARD = "card"
    PAGE = "page"
    STOP_CONFIRMATION = "stop_confirmation"
    HELP = "help"
    REPLY = "reply"
    STAFF = "staff"
    FOLLOW_UP = "follow_up"
    CHECKIN = "checkin"
    NUDGE = "nudge"  # an unprompted question about an application, a plan or an assessment
    INVITATION = "invitation"
    ANNOUNCEMENT = "announcement"
    REMINDER = "reminder"
    MEDICATION = "medication"
    RELATIVE_CHECKIN = "relative_checkin"  # to the relative
    RELATIVE_NEWS = "relative_news"  # to whoever asked for it

    @property
    def is_arranged(self) -> bool:
        """They asked for it at this time, so neither quiet hours nor a new epoch holds it back."""
        return self in (Purpose.REMINDER, Purpose.MEDICATION, Purpose.RELATIVE_CHECKIN, Purpose.RELATIVE_NEWS)

    @property
    def is_reminder(self) -> bool:
        return self in (Purpose.REMINDER, Purpose.MEDICATION)

    @property
    def is_urgent(self) -> bool:
        return self in (Purpose.CARD, Purpose.PAGE, Purpose.STOP_CONFIRMATION)

    @property
    def lane(self) -> Lane:
        return Lane.PAGE if self is Purpose.PAGE else Lane.URGENT if self.is_urgent else Lane.SEND

    @property
    def is_unprompted(self) -> bool:
        return self in (Purpose.FOLLOW_UP, Purpose.CHECKIN, Purpose.NUDGE)


class Reason(StrEnum):
    """Why staff should look at something."""

    CRISIS = "crisis"
    DOUBT = "doubt"  # the safety question has had no clear answer
    COPING = "coping"
    HUMAN = "human"
    UNDELIVERED = "undelivered"
    OUTAGE = "outage"
    GUARDRAIL = "guardrail"
    FALLBACK = "fallback"
    MINOR = "minor"
    UNANSWERED = "unanswered"
    UNREADABLE = "unreadable"
    LANGUAGE = "language"  # they write in one that is not spoken here
    BEREAVEMENT = "bereavement"
    SEALED = "sealed"
    SCORE = "score"  # past a cut-off, or a sharp fall
    TEST = "test"  # a test page


class Task(StrEnum):
    """Something to do for one person at a set time."""

    SUMMARY = "summary"
    FOLLOW_UP_DAY = "follow_up_day"
    FOLLOW_UP_THIRD = "follow_up_third"
    FOLLOW_UP_WEEK = "follow_up_week"
    SAFETY_QUESTION = "safety_question"
    IMMINENT_SILENCE = "imminent_silence"
    HAND_BACK = "hand_back"
    EVALUATE = "evaluate"
    REMINDER = "reminder"
    RELATIVE = "relative"
    HELD_TEXT = "held_text"
    EMBED = "embed"
    INVITATION = "invitation"
    ANNOUNCEMENT = "announcement"
    CHECKIN = "checkin"
    SPIKE = "spike"
    APPLICATION = "application"
    PLAN = "plan"
