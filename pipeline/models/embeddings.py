"""Sentence vectors: a linear map of the state that the safety gate's encoder has reached, so no other model runs."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.vectors import Array, pack, unpack
from pipeline.models.local_classifier import MODEL_FOLDER, LocalClassifier

FILE = MODEL_FOLDER / "vectors.npz"  # `python -m training.vectors` writes it
OFF = "none"
_KEPT = 1024  # more than the turns that one process has in hand, each of which wants its text's vector several times


class Embedder:
    """While there is a `problem` it gives no vectors, and callers fall back to tags and words."""

    def __init__(self, setting: str | None, classifier: LocalClassifier | None = None, file: Path = FILE) -> None:
        self.name, self._classifier = OFF, classifier
        self.problem = "vectors are turned off" if setting == OFF or classifier is None else classifier.problem
        self._recent: OrderedDict[str, Array] = OrderedDict()
        self._lock = threading.Lock()
        self._shipped: dict[str, NDArray[np.int8]] = {}
        if self.problem is None:
            self.name = name_of(file)
            with np.load(file) as stored:
                self._weights, self._bias = stored["weights"].astype(np.float32), stored["bias"]
                self._shipped = dict(zip(stored["keys"].astype(str).tolist(), stored["vectors"], strict=True))

    def key(self, text: str) -> str:
        return hashlib.sha256(f"{self.name}\n{text}".encode(errors="replace")).hexdigest()[:16]

    def embed(self, texts: Sequence[str]) -> list[Array] | None:
        return None if self.problem else [self._vector(text) for text in texts]

    def ready(self, text: str) -> Array | None:
        """Only if it was made lately, and so costs nothing."""
        return self._recent.get(self.key(text))

    def remember(self, key: str, vector: Array) -> None:
        with self._lock:
            self._recent[key] = vector
            if len(self._recent) > _KEPT:
                self._recent.popitem(last=False)

    def _vector(self, text: str) -> Array:
        key = self.key(text)
        if key in self._shipped:
            return unpack(self._shipped[key].tobytes())
        if (vector := self._recent.get(key)) is None:
            state = self._classifier.vector(text) if self._classifier else None
            assert state is not None
            vector = unpack(pack(state[: len(self._weights)] @ self._weights + self._bias))
            self.remember(key, vector)
        return vector


def name_of(file: Path = FILE) -> str:
    """Stored vectors carry it, so a new map has them all made again."""
    with np.load(file) as stored:
        return hashlib.sha256(stored["bias"].tobytes()).hexdigest()[:8]


def refusal(setting: str | None) -> str | None:
    if setting in (None, OFF):
        return None
    return (
        f"STILLHERE_EMBEDDING_MODEL names {setting}, which is not run: search uses the encoder that ships, so unset it"
    )
