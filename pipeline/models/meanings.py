"""What a short message means, however it is put: linear heads on the encoder's state and on its wording.

The labels are those of training/corpus/meanings, from which `python -m training.meanings` refits the heads.
A reading is a guess: alone it may prompt a question or something that is easily undone, and it is sure only beside
another judgment that agrees. `Message.wish` and `Message.stance` carry it through a turn.
"""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pipeline.models.ngrams import Logits, NgramModel

NONE, ABUSE, ERRAND = "none", "abuse", "errand"
# Harmless subjects that are worded like a danger. Hyperbole is not among them, since a real threat passed for it.
LOOK_ALIKES = ("release", "small_child", "frail", "recovered", "bereaved", "aches", "quarrel", ERRAND)
LIKELY, STRONG = 0.5, 0.9  # chances; docs/figures.md says how often each is right
NEAR = 2  # how many earlier messages' wording bears on what a message is about


class Head(StrEnum):
    ANSWER = "answer"  # its stance, as the reply to a yes-or-no question
    WISH = "wish"  # what it asks of the service, or tells of a dose
    MOVE = "move"  # what it does in everyday talk, as core.judgments.Move lists
    NEED = "need"  # the coach, expert or chat skill whose subject it asks for help with
    SUBJECT = "subject"  # what it is about, among lesser dangers and the look-alikes of grave ones


class Meaning(NamedTuple):
    """The likeliest label of one head. With no model, it is `none` and has no chance."""

    label: str = NONE
    chance: float = 0.0

    def at(self, least: float) -> str:
        return self.label if self.chance >= least else NONE


class MeaningHead:
    def __init__(self, path: Path) -> None:
        self._ngrams = NgramModel(path)
        with np.load(path) as stored:
            self._labels: list[str] = stored["labels"].tolist()
            self._weights = stored["state"].astype(np.float32)

    def chances(self, text: str, state: Logits) -> dict[str, float]:
        logits = state @ self._weights + self._ngrams.logits(text, ())
        odds = np.exp(logits - logits.max())
        return dict(zip(self._labels, (odds / odds.sum()).tolist(), strict=True))
