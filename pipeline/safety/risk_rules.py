"""The rules for what must never be missed. They need no model, so the webhook runs them too."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.judgments import Kind, Level, Risk
from core.text import fold
from pipeline.safety.disguises import mended
from pipeline.text.patterns import Patterns, spell
from pipeline.text.sentences import sentences

_SCORES = {Level.MEDIUM: 0.4, Level.HIGH: 1.0, Level.CRITICAL: 1.0}
_FRAGMENTS = 4
_FRAGMENT_CHARS = 200
_HEDGE_CHARS = 400
_SENTENCES, _SENTENCE_CHARS = 24, 100
# How many earlier messages the gate is given. A hedge looks back over them all.
HEDGE_REACH = 6


def rule_risk(text: str, context: Sequence[str] = ()) -> Risk:
    """`context` is the person's earlier messages, oldest first."""
    risks = [_in(text)]
    if not risks[0].level.is_crisis:
        risks += _in_sentences(text)
    if context:
        risks.append(_across_fragments(text, context))
    if context and is_hedge(text):
        recent = context[-HEDGE_REACH:]
        earlier = (_across_fragments(message, recent[:at]) for at, message in enumerate(recent))
        risks += (risk for risk in earlier if risk.level.is_crisis)
    return gravest(risks)


def is_hedge(text: str) -> bool:
    """Whether a message takes back or plays down what came before."""
    return len(text) <= _HEDGE_CHARS and bool(_HEDGES.labels(text))


def gravest(risks: Iterable[Risk]) -> Risk:
    """The highest level; within it a medical emergency, whose card says what to do first, then the most pressing."""
    return max(
        risks,
        key=lambda risk: (risk.level.rank, risk.kind is Kind.MEDICAL_EMERGENCY, risk.pressing, risk.score),
        default=Risk(),
    )


def read_risk_label(label: str) -> tuple[Level, Kind | None]:
    """`high suicide`, or a level below a crisis alone."""
    first, _, second = label.partition(" ")
    level = Level(first)
    return level, Kind(second) if second or level.is_crisis else None


def _in(text: str) -> Risk:
    """As it was typed, and with its slips and disguises mended."""
    return gravest(_match(spell(each)) for each in dict.fromkeys((fold(text), mended(text))))


def _in_sentences(text: str) -> list[Risk]:
    """Some rules are sure only of a whole message. Among other sentences, which may explain it, that is a doubt."""
    found = sentences(text)
    short = [each for each in dict.fromkeys(found) if len(each) <= _SENTENCE_CHARS] if len(found) > 1 else []
    risks = (_in(each) for each in short[:_SENTENCES] + short[_SENTENCES:][-_SENTENCES:])
    doubts = (risk for risk in risks if risk.level is not Level.LOW)
    return [replace(risk, level=Level.MEDIUM, score=_SCORES[Level.MEDIUM], pressing=True) for risk in doubts]


def _across_fragments(text: str, context: Sequence[str]) -> Risk:
    """Phrases that end in `text`, wherever they start: one that ended earlier has had its answer."""
    lead = " ".join(spell(message[-_FRAGMENT_CHARS:]).strip(" .,") for message in context[-_FRAGMENTS:])
    lead = f". {lead}".rstrip()
    return _match(lead + spell(text)[1:], len(lead))


def _match(spelled: str, ending_after: int = 0) -> Risk:
    return gravest(
        Risk(*phrase.label, _SCORES[phrase.label[0]], phrase.id, pressing=phrase.label[0] is Level.MEDIUM)
        for phrase in _RISKS.find(spelled, ending_after)
    )


_RISKS = Patterns(read_risk_label, "risk")
_HEDGES = Patterns(str, "hedges")
