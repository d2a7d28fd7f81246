"""A linear model over hashed words and letter runs. It sees through the typos and spellings that trip the encoder."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray

from core.text import fold
from pipeline.text.spelling import undoubled

BUCKETS = 1 << 17
_TOKEN = regex.compile(r"[\p{L}\p{M}\p{N}]{1,24}|\?|\p{Extended_Pictographic}")

Logits = NDArray[np.float32]


def features(text: str, context: Sequence[str] = ()) -> list[int]:
    said = _tokens(text)
    grams = {f"w {word}" for word in said}
    grams.update(f"p {first} {second}" for first, second in pairwise(["^", *said, "$"]))
    grams.update(f"s {first} {third}" for first, third in zip(said, said[2:], strict=False))
    for word in said:
        edged = f"<{word}>"
        grams.update(edged[at : at + size] for size in (3, 4, 5) for at in range(len(edged) - size + 1))
    for message in context:
        earlier = _tokens(message)
        grams.update(f"c {word}" for word in earlier)
        grams.update(f"p {first} {second}" for first, second in pairwise(earlier))
    return sorted({crc32(gram.encode()) % BUCKETS for gram in grams})


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(undoubled(fold(text)), concurrent=False)


@lru_cache(maxsize=256)
def _rows(text: str, context: tuple[str, ...]) -> NDArray[np.intp]:
    """Several models read each message."""
    return np.array(features(text, context))


class NgramModel:
    def __init__(self, path: Path, columns: slice = slice(None)) -> None:
        with np.load(path) as stored:
            weights, self._bias = stored["weights"][:, columns], stored["bias"][columns]
            self._scale = np.atleast_1d(stored["scale"])[columns]
        # Most rows of a small head are zeros, and are not worth their memory.
        self._is_kept = weights.any(axis=1)
        self._weights, self._places = weights[self._is_kept], np.cumsum(self._is_kept, dtype=np.int32) - 1

    def logits(self, text: str, context: Sequence[str] = ()) -> Logits:
        found = _rows(text, tuple(context))
        total = self._weights[self._places[found[self._is_kept[found]]]].sum(axis=0, dtype=np.float32)
        return np.asarray(total * self._scale / len(found) ** 0.5 + self._bias, dtype=np.float32)
