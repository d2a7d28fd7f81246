"""Reads the conversations of corpus/talks, whose format its README gives."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.text import clean
from pipeline.models.meanings import NONE
from pipeline.models.talk_head import NO_ANSWER, OPENING
from pipeline.safety.talk.cues import CUES
from pipeline.safety.talk.steps import BY_ID
from training.corpus import CUE, FOLDER, Split, read_corpus, split_of

ANSWERS = (NO_ANSWER, "yes", "no", "unsure", "skipped", "today", "later", "never", "better", "same", "worse")
_ROW = re.compile(r"(\w+): *([\w -]*?) *\| *(.+)")
_OF_ANOTHER, _SOMEONE_ELSE, ALONE = {"worried", "witness", "adult", "missing"}, "someone_else", "alone"


class Turn(NamedTuple):
    text: str
    setting: frozenset[str]
    labels: frozenset[str]
    is_held_out: bool

    @property
    def answer(self) -> str:
        """A yes to "are you safe?" is no kin to one to "have you a plan?", so each sort of question has its own."""
        answer = next((each for each in ANSWERS if each in self.labels), NO_ANSWER)
        step = next((BY_ID[name[5:]] for name in self.setting if name.startswith("step.")), None)
        return f"{answer}.{step.asks.name.lower()}" if step and answer in ("yes", "no") else answer


def turns(folder: Path = FOLDER / "talks") -> Iterator[Turn]:
    """A disclosure has no flow yet, so the head learns from it whose danger it is."""
    name, situation = "", list[str]()
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt")))
    for line in (line.strip() for text in texts for line in text.splitlines()):
        if line.startswith(("##", "=")):
            named, _, rest = line.lstrip("#= ").rpartition(":")
            name, situation = named or name, rest.split()
        elif line:
            if not (row := _ROW.fullmatch(line)):
                raise ValueError(f"{name}: expected `STEP: LABELS | message`, and found {line!r}")
            step, labels = row[1], set(row[2].split()) - {"-"}
            labels |= {_SOMEONE_ELSE} if step == OPENING and situation[0] in _OF_ANOTHER else set()
            setting = {step} if step == OPENING else {f"step.{step}", *situation}
            yield Turn(clean(row[3]), frozenset(setting), frozenset(labels), split_of(name) is Split.TEST)


def beside_the_point(written: Sequence[Turn]) -> Iterator[Turn]:
    """Written people nearly always answer, and real ones often go on with their story or ask something else."""
    chance = random.Random(0)
    asked = [turn.setting for turn in written if not turn.labels.isdisjoint(ANSWERS)]
    by_situation = defaultdict(list)
    for setting in asked:
        by_situation[_situation(setting)].append(setting)
    for turn in chance.sample(written, len(written) * 2 // 3):
        tells = {fact for label in turn.labels if label in CUES for fact in CUES[label].tells} - {"pain", "has_someone"}
        if not (tells or turn.labels & {*ANSWERS}) and (others := by_situation[_situation(turn.setting)]):
            yield turn._replace(setting=chance.choice(others))


def _situation(setting: frozenset[str]) -> frozenset[str]:
    return frozenset(name for name in setting if not name.startswith("step."))


def lone_rows() -> Iterator[Turn]:
    """Those of corpus/meanings, which have one cue and answer no question."""
    for row in read_corpus():
        head, _, label = row.labels[0].partition(".")
        if head == CUE:
            yield Turn(clean(row.text), frozenset({ALONE}), frozenset({label} - {NONE}), is_held_out=False)
