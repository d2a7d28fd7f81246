"""What a message after a card answers and tells, given what was asked: one hidden layer on the encoder's states.

`python -m training.talks` fits it, on the labels of training/corpus/talks.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pipeline.models.ngrams import Logits

FILE = "cue.npz"
OPENING = "card"  # in place of a step, for the disclosure itself
NO_ANSWER = "none"


class Chances(NamedTuple):
    cues: dict[str, float]  # each by itself, since a message may have several
    answers: dict[str, float]  # which compete


class TalkHead:
    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._cues, self._answers, self._settings = (
                stored[key].tolist() for key in ("cues", "answers", "settings")
            )
            self._state, self._setting, self._out, self._leaning = (
                stored[key] * stored[f"{key}_scale"] for key in ("state", "setting", "out", "leaning")
            )
            self._hidden_bias, self._whole, self._bias = stored["hidden_bias"], stored["whole"], stored["bias"]

    def chances(self, states: Sequence[Logits], setting: Collection[str]) -> Chances:
        """`states` are of the whole message and then of its clauses. `setting` names the flow and the open step."""
        known = [at for at, name in enumerate(self._settings) if name in setting]
        hidden = np.asarray(states) @ self._state + self._setting[known].sum(0) + self._hidden_bias
        hidden[0] += self._whole
        each = np.maximum(hidden, 0) @ self._out
        # One clause can show a cue, and the whole can speak against it.
        logits = (each.max(0) + each[0]) / 2 + self._leaning[known].sum(0) + self._bias
        cues, odds = logits[: len(self._cues)], np.exp(logits[len(self._cues) :] - logits.max())
        answers = dict[str, float]()
        for name, chance in zip(self._answers, (odds / odds.sum()).tolist(), strict=True):
            answer = name.partition(".")[0]  # each sort of question has a yes and a no of its own
            answers[answer] = answers.get(answer, 0.0) + chance
        return Chances(dict(zip(self._cues, (1 / (1 + np.exp(-cues))).tolist(), strict=True)), answers)
