"""A doubt about suicide that the gate's classifier alone has raised, read again as if it were a disclosure."""

from dataclasses import replace

from core.judgments import Kind, Level, Risk
from pipeline.models.decisions import FAINT
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.talk_reader import OPENING
from pipeline.safety.talk import hearing
from pipeline.safety.talk.progress import GUESS, SOMEONE_ELSE

# What cannot wait for a question. Preparations can, and are worded like errands: both readings would go by "the rope".
_OF_AN_ACT = (
    *("firearm", "at_a_height", "heading_there", "overdosed", "voices", "about_to", "farewell"),
    *("cant_reach", "they_may_act"),
)
_SURE, _UNLIKELY = 0.9, 0.1


def weigh(risk: Risk, text: str, classifier: LocalClassifier) -> Risk:
    """It never lowers the doubt. Two judgments that agree are sure, and a doubt for another is asked about them."""
    if (risk.level, risk.kind, risk.source) != (Level.MEDIUM, Kind.SUICIDE, GUESS) or risk.score < FAINT:
        return risk
    cues = classifier.in_a_talk(text, {OPENING}).cues
    if hearing.names_a_danger(text) or max(cues.get(cue, 0) for cue in _OF_AN_ACT) >= _SURE:
        return Risk(Level.HIGH, Kind.SUICIDE, risk.score, risk.source)
    is_for_another = cues.get(SOMEONE_ELSE, 0) >= _SURE and cues.get("suicidal", 0) < _UNLIKELY
    return replace(risk, source=SOMEONE_ELSE) if is_for_another else risk
