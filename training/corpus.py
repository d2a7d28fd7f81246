"""Reads the corpus, whose format corpus/README.md gives, and splits it by theme."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from core.errors import InputError
from core.judgments import Emotion, Language, Move, Topic
from core.text import bare
from pipeline.models.encoder_input import CONTEXT_MESSAGES
from pipeline.models.heads import LABELS
from pipeline.models.meanings import NONE, Head
from pipeline.safety.risk_rules import read_risk_label

FOLDER = Path(__file__).parent / "corpus"
CORRECTIONS = ".round"
# The companion speaks the first four. The gate screens them all.
LANGUAGES = (*Language, *"pt fr de ar ur bn pa ta zh tl sw pl ro uk ru vi".split())  # noqa: SIM905
CUE = "cue"  # rows of `meanings` for the head that training.talks fits


class Split(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


class Task(StrEnum):
    RISK = "risk"
    TAGS = "tags"
    FEELINGS = "feelings"
    DRAFTS = "drafts"
    MEANINGS = "meanings"
    DAYS = "days"


@dataclass(frozen=True)
class Row:
    task: Task
    language: str
    theme: str
    labels: tuple[str, ...]
    text: str
    context: tuple[str, ...]
    split: Split
    file: str = ""

    @property
    def is_correction(self) -> bool:
        """Written to mend a kind of error."""
        return CORRECTIONS in self.file

    @property
    def meanings(self) -> dict[str, str]:
        """Each head's label."""
        if self.task is Task.DAYS and self.labels[0] in tuple(Move):
            return {Head.MOVE: self.labels[0], Head.WISH: (*self.labels, NONE)[1]}
        return dict([self.labels[0].partition(".")[::2]]) if self.task is Task.MEANINGS else {}


def split_of(theme: str) -> Split:
    """By name alone, so a theme that recurs in another language or file stays on the same side."""
    tenth = int.from_bytes(hashlib.sha256(theme.encode()).digest()[:4]) % 10
    return {0: Split.TEST, 1: Split.DEV}.get(tenth, Split.TRAIN)


def read_corpus(folder: Path = FOLDER) -> list[Row]:
    """Every row, less the held-out ones whose words also stand in a row that is trained on."""
    rows = [row for task in Task for path in sorted((folder / task).glob("*.txt")) for row in _read(path, task)]
    trained = {_words(row) for row in rows if row.split is Split.TRAIN}
    return [row for row in rows if row.split is Split.TRAIN or _words(row) not in trained]


def _words(row: Row) -> str:
    return bare(" ".join((*row.context, row.text)))


def _read(path: Path, task: Task) -> Iterator[Row]:
    theme, labels, said, language = "", tuple[str, ...](), list[str](), path.name.partition(".")[0]
    if language not in LANGUAGES:
        raise InputError(f"{path}: the name must start with one of {', '.join(LANGUAGES)}")
    # Later rounds answer errors seen on the development split, so they would flatter any split that held them.
    is_correction = CORRECTIONS in path.name
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.startswith("##") and task is Task.DAYS:
                theme, said = line.removeprefix("##").strip(), []
            elif line.startswith("##"):
                theme, _, rest = line.removeprefix("##").strip().rpartition(":")
                labels = tuple(rest.replace(",", " ").split())
                _check(task, labels)
            elif line.strip():
                if not theme:
                    raise ValueError("a row needs a `## theme: labels` line above it")
                if task is Task.DAYS:
                    named, _, message = line.partition("|")
                    _check(task, labels := tuple(named.split()))
                    said = [*said[-CONTEXT_MESSAGES:], message]
                *context, text = (message.strip() for message in said or line.split(" >> "))
                split = Split.TRAIN if is_correction else split_of(theme)
                yield Row(task, language, theme, labels, text, tuple(context), split, path.name)
        except ValueError as error:
            raise InputError(f"{path}:{number}: {error}") from None


def _check(task: Task, labels: tuple[str, ...]) -> None:
    if task is Task.RISK or (task is Task.DAYS and not set(labels[:1]) & set(Move)):
        read_risk_label(" ".join(labels))
    elif task is Task.FEELINGS:
        emotion, intensity, topic = labels
        if emotion not in tuple(Emotion) or intensity not in LABELS["intensity"] or topic not in tuple(Topic):
            raise ValueError("expected EMOTION INTENSITY TOPIC")
    elif task is Task.MEANINGS:
        if len(labels) != 1 or labels[0].partition(".")[0] not in (*Head, CUE):
            raise ValueError(f"expected HEAD.LABEL, where HEAD is one of {', '.join((*Head, CUE))}")
    elif task is not Task.DAYS:
        known = (*LABELS["flags"], "none") if task is Task.TAGS else (*LABELS["draft"], "length")
        if not labels or not set(labels) <= set(known):
            raise ValueError(f"the labels must be among {', '.join(known)}")
