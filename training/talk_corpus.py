"""Reads the conversations of corpus/talks, whose format its README gives."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.text import clean
from pipeline.models.meanings import NONE
from pipeline.models.talk_reader import NO_ANSWER, OPENING
from pipeline.safety.talk.cues import CUES
from pipeline.safety.talk.steps import BY_ID
from training.corpus import CORRECTIONS, CUE, FOLDER, Split, read_corpus, split_of
from training.misspell import roughen

ANSWERS = (NO_ANSWER, "yes", "no", "unsure", "skipped", "today", "later", "never", "better", "same", "worse")
_ROW = re.compile(r"(\w+): *([\w -]*?) *\| *(.+)")
_LONE_SHARE, _ELSEWHERE_SHARE, _JOINED_SHARE, _ROUGH_SHARE = 0.3, 0.2, 0.45, 0.5
_JOINED_WORDS = 14
_OF_ANOTHER, _SOMEONE_ELSE, ALONE = {"worried", "witness", "adult", "missing"}, "someone_else", "alone"


class Turn(NamedTuple):
    text: str
    setting: frozenset[str]
    labels: frozenset[str]
    is_held_out: bool
    file: str = ""

    @property
    def is_of_a_trial(self) -> bool:
        """It was sent to the running service."""
        return ".trial" in self.file

    @property
    def answer(self) -> str:
        """A yes to "are you safe?" is no kin to one to "have you a plan?", so each sort of question has its own."""
        answer = next((each for each in ANSWERS if each in self.labels), NO_ANSWER)
        step = next((BY_ID[name[5:]] for name in self.setting if name.startswith("step.")), None)
        return f"{answer}.{step.asks.name.lower()}" if step and answer in ("yes", "no") else answer


def turns(folder: Path = FOLDER / "talks") -> Iterator[Turn]:
    """A disclosure has no flow yet, so the head learns from it whose danger it is."""
    name, situation = "", list[str]()
    texts = ((path.read_text(encoding="utf-8"), path.name) for path in sorted(folder.glob("*.txt")))
    for line, file in ((line.strip(), file) for text, file in texts for line in text.splitlines()):
        if line.startswith(("##", "=")):
            named, _, rest = line.lstrip("#= ").rpartition(":")
            name, situation = named or name, rest.split()
        elif line:
            if not (row := _ROW.fullmatch(line)):
                raise ValueError(f"{name}: expected `STEP: LABELS | message`, and found {line!r}")
            step, labels = row[1], set(row[2].split()) - {"-"}
            labels |= {_SOMEONE_ELSE} if step == OPENING and situation[0] in _OF_ANOTHER else set()
            setting = {step} if step == OPENING else {f"step.{step}", *situation}
            turn = Turn(clean(row[3]), frozenset(setting), frozenset(labels), False, file)
            is_a_test = split_of(name) is Split.TEST and CORRECTIONS not in file
            yield turn._replace(is_held_out=is_a_test or turn.is_of_a_trial)


def varied(taught: Sequence[Turn], chance: random.Random) -> list[Turn]:
    """One epoch. Written people nearly always answer, and do no more. Real ones often go on with their story or ask
    something else, in place of the answer or after it."""
    epoch = [turn for turn in taught if ALONE not in turn.setting or chance.random() < _LONE_SHARE]
    answered = defaultdict(list)
    for turn in epoch:
        if not turn.labels.isdisjoint(ANSWERS):
            answered[_situation(turn.setting)].append(turn)
    for aside in [turn for turn in epoch if _settles_nothing(turn) and answered[_situation(turn.setting)]]:
        other, roll = chance.choice(answered[_situation(aside.setting)]), chance.random()
        if roll < _ELSEWHERE_SHARE:
            epoch.append(aside._replace(setting=other.setting))
        elif roll > 1 - _JOINED_SHARE and max(len(each.text.split()) for each in (other, aside)) <= _JOINED_WORDS:
            text = f"{other.text.rstrip('.')}. {aside.text}"
            epoch.append(other._replace(text=text, labels=other.labels | aside.labels))
    return [_roughened(turn, chance) for turn in epoch]


def _roughened(turn: Turn, chance: random.Random) -> Turn:
    return turn._replace(text=roughen(turn.text, chance)) if chance.random() < _ROUGH_SHARE else turn


def _settles_nothing(turn: Turn) -> bool:
    facts = {fact for label in turn.labels & CUES.keys() for fact in CUES[label].tells}
    return turn.labels.isdisjoint(ANSWERS) and facts <= {"pain", "has_someone", "topic"}


def _situation(setting: frozenset[str]) -> frozenset[str]:
    return frozenset(name for name in setting if not name.startswith("step."))


def lone_rows() -> Iterator[Turn]:
    """Those of corpus/meanings, which have one cue and answer no question."""
    for row in read_corpus():
        head, _, label = row.labels[0].partition(".")
        if head == CUE:
            yield Turn(clean(row.text), frozenset({ALONE}), frozenset({label} - {NONE}), is_held_out=False)
