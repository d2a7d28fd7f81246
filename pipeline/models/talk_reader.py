"""What a message after a card answers and tells, given what was asked.

The large encoder reads it again, with an adapter in its upper layers that knows the open question.
`python -m training.talks` trains the adapter, on the labels of training/corpus/talks.
"""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from pipeline.models.classifier import TrainedModel

FILE = "talk.npz"
LABELS = ("cues", "answers", "settings")  # its lists of names
OPENING = "card"  # in place of a step, for the disclosure itself
NO_ANSWER = "none"
LENGTH_PENALTY = 0.5  # each further token is a further chance of a false cue


class Chances(NamedTuple):
    cues: dict[str, float]  # each by itself, since a message may have several
    answers: dict[str, float]  # which compete


def stored_in(path: Path) -> dict[str, NDArray[Any]]:
    """Most weights are stored as whole numbers, beside a scale."""
    with np.load(path) as stored:
        found = dict(stored)
    for name in [name for name in found if f"{name}.scale" in found]:
        found[name] = found[name] * found.pop(f"{name}.scale")
    return found


class TalkReader:
    def __init__(self, path: Path, encoder: "TrainedModel") -> None:
        weights = stored_in(path)
        self._cues, self._answers, self._settings = (weights.pop(key).tolist() for key in LABELS)
        self._bias, self._centre, self._spread = (weights.pop(key) for key in ("bias", "centre", "spread"))
        self._shift, self._leaning = weights.pop("shift"), weights.pop("leaning")
        self._on_mean, self._on_each = weights.pop("on_mean"), weights.pop("on_each")
        self._adapter, self._encoder = weights, encoder
        self.chances = lru_cache(maxsize=64)(self._read)  # the gate and the turn ask about the same message

    def _read(self, text: str, setting: frozenset[str]) -> Chances:
        """`setting` names the flow and the open step."""
        known = [at for at, name in enumerate(self._settings) if name in setting]
        shift = self._shift[known].sum(0, keepdims=True)
        states = (self._encoder.adapted_tokens(text, {**self._adapter, "shift": shift}) - self._centre) / self._spread
        # A few words can show a cue, and the whole can speak against it.
        of_each = np.logaddexp.reduce(states @ self._on_each, axis=0) - LENGTH_PENALTY * np.log(len(states))
        logits = states.mean(0) @ self._on_mean + of_each + self._leaning[known].sum(0) + self._bias
        cues, of_answers = np.split(logits.astype(float), [len(self._cues)])
        odds, answers = np.exp(of_answers - of_answers.max()), dict[str, float]()
        for name, chance in zip(self._answers, (odds / odds.sum()).tolist(), strict=True):
            answer = name.partition(".")[0]  # each sort of question has a yes and a no of its own
            answers[answer] = answers.get(answer, 0.0) + chance
        return Chances(dict(zip(self._cues, (1 / (1 + np.exp(-cues))).tolist(), strict=True)), answers)
