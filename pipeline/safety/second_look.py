"""What the gate is unsure of, read again as if it were a disclosure. It never lowers the level."""

from collections.abc import Mapping
from dataclasses import replace

from core.judgments import Kind, Level, Risk
from pipeline.models.decisions import FAINT
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.talk_reader import OPENING
from pipeline.safety.talk import hearing
from pipeline.safety.talk.cues import CUES
from pipeline.safety.talk.progress import GUESS, SOMEONE_ELSE

# What cannot wait for a question. Preparations can, and are worded like errands: both readings would go by "the rope".
_OF_AN_ACT = (
    *("firearm", "at_a_height", "heading_there", "overdosed", "voices", "about_to", "farewell"),
    *("cant_reach", "they_may_act"),
)
_OF_SELF_HARM = ("relapsed", "only_relief", "has_urge")
_SURE, _UNLIKELY = 0.9, 0.1


def weigh(risk: Risk, text: str, classifier: LocalClassifier) -> Risk:
    is_guessed, is_a_doubt = risk.source == GUESS, risk.level is Level.MEDIUM
    if is_a_doubt and is_guessed and risk.kind is Kind.SUICIDE and risk.score >= FAINT:
        return _of_suicide(risk, text, classifier.in_a_talk(text, {OPENING}).cues)
    if is_a_doubt and not is_guessed and risk.kind is Kind.MEDICAL_EMERGENCY:
        is_taken = classifier.in_a_talk(text, {OPENING}).cues.get("overdosed", 0) >= _SURE
        return replace(risk, level=Level.CRITICAL) if is_taken else risk
    if is_guessed and (risk.level, risk.kind) == (Level.HIGH, Kind.CHILD):
        return _of_a_child(risk, classifier.in_a_talk(text, {OPENING}).cues)
    return risk


def _of_a_child(risk: Risk, cues: Mapping[str, float]) -> Risk:
    """A child who has hurt themself is asked about the wound, and not who did it."""
    of_abuse = (cue for cue in cues if {Kind.CHILD, Kind.ABUSE} & {*CUES[cue].bears_out})
    by_another = sum(cues.get(cue, 0) for cue in (SOMEONE_ELSE, *of_abuse))
    is_their_own = sum(cues.get(cue, 0) for cue in _OF_SELF_HARM) >= _SURE and by_another < _UNLIKELY
    return replace(risk, kind=Kind.SELF_HARM) if is_their_own else risk


def _of_suicide(risk: Risk, text: str, cues: Mapping[str, float]) -> Risk:
    """Two judgments that agree are sure, and a doubt for another is asked about them."""
    if hearing.names_a_danger(text) or max(cues.get(cue, 0) for cue in _OF_AN_ACT) >= _SURE:
        return Risk(Level.HIGH, Kind.SUICIDE, risk.score, risk.source)
    is_for_another = cues.get(SOMEONE_ELSE, 0) >= _SURE and cues.get("suicidal", 0) < _UNLIKELY
    return replace(risk, source=SOMEONE_ELSE) if is_for_another else risk
