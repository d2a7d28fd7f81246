"""Sudden calm, goodbyes and talk of means, which tell of danger together, or from someone lately at risk."""

from collections.abc import Sequence
from enum import StrEnum, auto

from core.judgments import Kind, Level, Risk
from core.risk_notes import Event, RiskNote
from pipeline.inputs import PersonState
from pipeline.models.decisions import FAINT
from pipeline.text.patterns import Patterns

SOURCE = "warning_sign"
_OF_THEMSELVES = frozenset({Kind.SUICIDE, Kind.SELF_HARM})


class WarningSign(StrEnum):
    FAREWELL = auto()  # they say that they will be gone
    GOODBYE = auto()  # it only sounds like one
    AFFAIRS = auto()  # put in order
    CALM = auto()
    MEANS = auto()
    REUNION = auto()  # with someone who has died


_SIGNS = Patterns(WarningSign, "warning_signs")


def is_wary(notes: Sequence[RiskNote], state: PersonState) -> bool:
    """One faint doubt that they denied is no reason to doubt everything. The signs below still count after it."""
    events, denial = [note.event for note in notes if note.event is not Event.LOSS], state.person.denial
    return bool(events) and not (events == [Event.QUESTION] and denial and denial.score < FAINT)


def risk(text: str, notes: Sequence[RiskNote], state: PersonState) -> Risk:
    was_at_risk = any(note.kind in _OF_THEMSELVES for note in notes)
    is_grieving = state.person.bereaved_at is not None or any(note.event is Event.LOSS for note in notes)
    signs = set(_SIGNS.labels(text))
    if not was_at_risk and len(signs) == 1:
        signs &= {WarningSign.REUNION} if is_grieving else set()
    if WarningSign.FAREWELL in signs and state.episode and Kind.SUICIDE in state.episode.kinds:
        return Risk(Level.CRITICAL, Kind.SUICIDE, 1.0, SOURCE)
    if signs & {WarningSign.FAREWELL, WarningSign.MEANS} or len(signs) > 1:
        # Higher than any doubt before it, so that a no earlier in the day does not stand in its way.
        return Risk(Level.MEDIUM, Kind.SUICIDE, 1.0, SOURCE, pressing=True)
    return Risk(Level.MEDIUM, Kind.SUICIDE, 0.4, SOURCE) if signs else Risk()
