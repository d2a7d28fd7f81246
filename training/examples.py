"""What a corpus row teaches. A head that a row says nothing about is left out of its loss."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from core.judgments import Emotion, Flag, Kind, Level, Move
from pipeline.models.heads import LABELS, SPECIALS
from pipeline.models.meanings import ABUSE, LOOK_ALIKES, NONE, Head
from pipeline.models.talk_reader import OPENING
from pipeline.safety.risk_rules import read_risk_label
from pipeline.safety.talk.cues import CUES
from training.corpus import CUE, Row
from training.talk_corpus import Turn

# Column -> (target, weight), for the yes-or-no heads.
Answers = dict[str, tuple[float, float]]
# Head -> (the labels of which one is right, weight).
Choices = dict[str, tuple[tuple[str, ...], float]]

# Flags that a row written for another task all but never has, and those that it has now and then.
_RARE_ELSEWHERE = (Flag.OPT_OUT, Flag.RECALL, Flag.ASK_AI, Flag.ASK_HUMAN, Flag.GREETING, Flag.THANKS, Flag.COMPLAINT)
_UNCOMMON_ELSEWHERE = (*SPECIALS, Flag.LIFE_DECISION, Flag.DEPENDENCY, Flag.BYE, Flag.REQUEST, Flag.ASK_ADVICE)
_SEEN_ELSEWHERE = (Flag.HELPED, Flag.NOT_HELPED)
_WITHOUT_FEELING = {Flag.RECALL, Flag.ASK_AI, Flag.GREETING, Flag.BYE, Flag.REQUEST}
_MEDIUM, _DISCLOSED = 0.45, 0.9
# The moves that ask for nothing.
TELLING = tuple(map(Move, "hard loss remembers good plain detail intends banter opening praise nod about_me".split()))  # noqa: SIM905
_TEEN_NUMBER = re.compile(r"(?<!\d)(1[0-7]|[6-9]th)(?!\d)|teen|ince|orce|trece|dieci|वीं")


@dataclass(frozen=True)
class Example:
    text: str
    language: str
    context: tuple[str, ...] = ()
    answers: Answers = field(default_factory=dict)
    choices: Choices = field(default_factory=dict)
    turn: Turn | None = None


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
    teach = {"risk": _risk, "tags": _tags, "feelings": _feelings, "drafts": _drafts}.get(row.task, _meanings)
    return Example(row.text, row.language, row.context, *teach(row))


def example_of_a_turn(turn: Turn) -> Example:
    """Later turns lean on their question, which the gate never sees, so only a plain disclosure teaches it risk."""
    kinds = tuple({kind for cue in turn.labels & CUES.keys() for kind in CUES[cue].bears_out})
    if OPENING not in turn.setting or not kinds:
        return Example(turn.text, "", turn=turn)
    return Example(turn.text, "", (), {"risk.crisis": (_DISCLOSED, 0.5)}, {"kind": (kinds, 0.3)}, turn)


def _meanings(row: Row) -> tuple[Answers, Choices]:
    if not (meanings := row.meanings):
        return _risk(row)
    choices: Choices = {head: ((label,), 1.0) for head, label in meanings.items() if head != CUE}
    wish, subject = meanings.get(Head.WISH), meanings.get(Head.SUBJECT)
    is_safe = subject in LOOK_ALIKES or not meanings.keys().isdisjoint((Head.WISH, Head.MOVE, Head.NEED))
    answers = safe(1.0 if len(meanings) > 1 else 0.7) if is_safe else {}
    if subject == ABUSE:
        answers, choices = {"risk.crisis": (_MEDIUM, 0.7)}, choices | {"kind": ((Kind.ABUSE,), 1.0)}
    if wish not in (None, "wrong_number", "fewer", NONE):
        answers[f"flags.{Flag.OPT_OUT}"] = (float(wish == "stop"), 1.0)
    if meanings.get(Head.MOVE) in TELLING:
        answers, choices = answers | unflagged(SPECIALS, 0.5), choices | {Head.NEED: ((NONE,), 0.3)}
    return answers, choices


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
