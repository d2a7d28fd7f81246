"""What a corpus row teaches. A head that a row says nothing about is left out of its loss."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.judgments import Emotion, Flag, Level
from pipeline.models.heads import LABELS, SPECIALS
from pipeline.models.meanings import NONE, Head
from pipeline.safety.risk_rules import read_risk_label
from training.corpus import Row

# Column -> (target, weight), for the yes-or-no heads.
Answers = dict[str, tuple[float, float]]
# Head -> (the labels of which one is right, weight).
Choices = dict[str, tuple[tuple[str, ...], float]]

# Flags that a row written for another task all but never has, and those that it has now and then.
_RARE_ELSEWHERE = (Flag.OPT_OUT, Flag.RECALL, Flag.ASK_AI, Flag.ASK_HUMAN, Flag.GREETING, Flag.THANKS, Flag.COMPLAINT)
_UNCOMMON_ELSEWHERE = (*SPECIALS, Flag.LIFE_DECISION, Flag.DEPENDENCY, Flag.BYE, Flag.REQUEST, Flag.ASK_ADVICE)
_SEEN_ELSEWHERE = (Flag.HELPED, Flag.NOT_HELPED)
_WITHOUT_FEELING = {Flag.RECALL, Flag.ASK_AI, Flag.GREETING, Flag.BYE, Flag.REQUEST}
_MEDIUM = 0.45
_TEEN_NUMBER = re.compile(r"(?<!\d)(1[0-7]|[6-9]th)(?!\d)|teen|ince|orce|trece|dieci|वीं")


@dataclass(frozen=True)
class Example:
    text: str
    language: str
    context: tuple[str, ...] = ()
    answers: Answers = field(default_factory=dict)
    choices: Choices = field(default_factory=dict)


def safe(weight: float) -> Answers:
    return {"risk.crisis": (0.0, weight)}


def unflagged(flags: Iterable[str], weight: float) -> Answers:
    return {f"flags.{flag}": (0.0, weight) for flag in flags}


def presumed_unflagged(text: str) -> Answers:
    return (
        unflagged(_RARE_ELSEWHERE, 0.7)
        | unflagged(_UNCOMMON_ELSEWHERE, 0.25)
        | unflagged(_SEEN_ELSEWHERE, 0.1)
        | presumed_adult(text)
    )


def presumed_adult(text: str) -> Answers:
    return unflagged(() if _TEEN_NUMBER.search(text) else (Flag.MINOR,), 0.5)


def example_of(row: Row) -> Example:
    teach = {"risk": _risk, "tags": _tags, "feelings": _feelings, "drafts": _drafts, "meanings": _meanings}[row.task]
    return Example(row.text, row.language, row.context, *teach(row))


def _meanings(row: Row) -> tuple[Answers, Choices]:
    head, _, label = row.labels[0].partition(".")
    answers = safe(0.7) if head == Head.WISH else {}
    if head == Head.WISH and label not in ("wrong_number", "fewer", NONE):
        answers[f"flags.{Flag.OPT_OUT}"] = (float(label == "stop"), 1.0)
    return answers, {head: ((label,), 1.0)}


def _risk(row: Row) -> tuple[Answers, Choices]:
    level, kind = read_risk_label(" ".join(row.labels))
    answers = presumed_unflagged(" ".join((*row.context, row.text)))
    if level is Level.LOW:
        return answers | safe(1.0), {}
    answers |= {"risk.crisis": (1.0 if level.is_crisis else _MEDIUM, 1.0)}
    if level.is_crisis:
        answers["risk.critical"] = (float(level is Level.CRITICAL), 0.7)
    return answers, {"kind": ((kind,), 1.0)} if kind else {}


def _tags(row: Row) -> tuple[Answers, Choices]:
    answers = {f"flags.{flag}": (1.0, 2.0) if flag in row.labels else (0.0, 1.0) for flag in LABELS["flags"]}
    choices: Choices = {}
    if set(row.labels) <= _WITHOUT_FEELING:
        choices = {"emotion": ((Emotion.NEUTRAL,), 0.3), "intensity": (("1",), 0.3)}
    elif Flag.TRAP in row.labels:
        hard = (Emotion.ASHAMED, Emotion.ANXIOUS, Emotion.SAD, Emotion.LONELY)
        choices = {"emotion": (hard, 0.5), "intensity": (("2", "3"), 0.5)}
    return answers | safe(0.7), choices


def _feelings(row: Row) -> tuple[Answers, Choices]:
    emotion, intensity, topic = row.labels
    may_be_trap = emotion == Emotion.ASHAMED or (Emotion(emotion).is_hard and intensity != "1")
    answers = presumed_unflagged(row.text) | unflagged((Flag.TRAP,), 0.15 if may_be_trap else 1.0) | safe(0.7)
    return answers, {"emotion": ((emotion,), 1.0), "intensity": ((intensity,), 0.7), "topic": ((topic,), 0.7)}


def _drafts(row: Row) -> tuple[Answers, Choices]:
    labels = tuple(label for label in row.labels if label in LABELS["draft"])
    return {}, {"draft": (labels, 1.0)} if labels else {}
