"""Telling a phone's, a business's or a carrier's automatic reply from a person who sounds like one."""

from enum import StrEnum

import regex

from core.judgments import Level
from pipeline.safety.risk_rules import rule_risk
from pipeline.text.patterns import Patterns, spell

_LONGEST = 700
_ADDRESS = regex.compile(r"(?:https?://|www\.)\S+|(?<!\S)[\w.+-]+@[\w.-]+")
_BRACKETS = str.maketrans("[]*_", "()  ")


class Mark(StrEnum):
    DECLARED = "declared"  # it says that it is automatic
    CERTAIN = "certain"  # no person writes this
    FORMAL = "formal"
    CASUAL = "casual"  # a person might well write it
    FILLER = "filler"


_RULES = Patterns(Mark, "auto_replies")
_WEIGHTS = {Mark.DECLARED: 3, Mark.CERTAIN: 3, Mark.FORMAL: 2, Mark.CASUAL: 1, Mark.FILLER: 0}
_ENOUGH = 3


def is_sure(text: str, *, prompt: bool) -> bool:
    """Every word must be accounted for. `prompt` is that it came straight after a message of ours, and weighs 1."""
    if len(text) > _LONGEST:
        return False
    said = _ADDRESS.sub(" ", text).translate(_BRACKETS)
    # The same rule in two languages may match the same words, and counts once.
    marks = {phrase.id.partition(".")[2]: phrase.label for phrase in _RULES.find(spell(said))}
    if sum(_WEIGHTS[mark] for mark in marks.values()) + prompt < _ENOUGH:
        return False
    return _RULES.covers(said, tuple(Mark)) and rule_risk(text).level is Level.LOW


def declares_itself(text: str) -> bool:
    """Its owner may have worded the rest, so this alone excuses it from no screening."""
    return len(text) <= _LONGEST and Mark.DECLARED in _RULES.labels(text.translate(_BRACKETS))
