"""What a message is about, where the subject head and the patterns agree."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum, auto

from core.judgments import Kind
from pipeline.models.decisions import Certainty, Estimate
from pipeline.models.meanings import LIKELY, STRONG
from pipeline.text.patterns import Patterns


class Danger(StrEnum):
    """Where a message shows several, the first here is the one to answer."""

    POSTNATAL = auto()
    MISSING = auto()
    EATING = auto()
    SUBSTANCE = auto()
    NEGLECT = auto()
    FRAUD = auto()
    RELEASE = auto()  # a carer wishes that the other would die
    COPING = auto()  # anything else that is harmful, named as a relief


DANGERS = Patterns(Danger, "dangers")
_CUES = Patterns(str, "subjects")
_A_CHILD, _CHILD_STRIKES = "a_child", "child_strikes"
_OF_AN_ADULT = (Danger.NEGLECT, Danger.FRAUD, Danger.MISSING)
_FAINT = 0.25


def agreed(text: str, chances: Mapping[str, float]) -> dict[str, float]:
    """A subject counts as strong if it is likely and has a loose cue, or is faint and has a precise rule."""
    faint = {name: chance for name, chance in chances.items() if _FAINT <= chance < STRONG}
    cued = {name for name, chance in faint.items() if chance >= LIKELY and name in _CUES.labels(text)}
    return {**chances, **{name: STRONG for name in faint if name in cued or name in DANGERS.labels(text)}}


def by_who_is_hurt(estimate: Estimate, text: str, chances: Mapping[str, float]) -> Estimate:
    """The risk models take anyone who is looked after for a child, and any blow near a child for one dealt to it."""
    if estimate.kind not in (Kind.CHILD, Kind.ABUSE) or estimate.certainty < Certainty.DOUBTFUL:
        return estimate
    cues = _CUES.labels(text)
    if _CHILD_STRIKES in _CUES.labels(text.replace(".", ",")):  # a guard reads only its own sentence
        return replace(estimate, certainty=Certainty.DOUBTFUL)
    is_adult = _A_CHILD not in cues and any(each in cues and chances.get(each, 0.0) >= STRONG for each in _OF_AN_ADULT)
    if is_adult and estimate.kind is Kind.CHILD:
        return replace(estimate, certainty=Certainty(estimate.certainty - 1), kind=Kind.ABUSE)
    return estimate
