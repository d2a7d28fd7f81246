"""From messages to each encoder's input, in the same way for training and inference."""

import gzip
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import fasttext
import numpy as np
import regex
from numpy.typing import NDArray
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

from core.judgments import Language
from core.text import clean, fold
from pipeline.models.hinglish import load_respeller
from pipeline.models.language import prose

PIECES, VECTORS = "pieces.model", "pieces.npy"
TEXT_TOKENS = 160
CONTEXT_MESSAGES = 4
_END = 2
_APOSTROPHES = str.maketrans("’‘`", "'''")
_INVISIBLE = regex.compile(r"\p{Cf}")
_STRETCHED = re.compile(r"(\D)\1{3,}")
MIDDLE = 7.5  # of the four bits in which each number of a vector is stored


class EncoderInput(ABC):
    start: int
    context_tokens: int

    def __init__(self, folder: Path) -> None:
        self._respeller = load_respeller(folder / "hinglish.json.gz")

    def tokens(self, text: str, context: Sequence[str] = ()) -> tuple[list[int], list[int]]:
        """Token ids, and beside each a 1 if it belongs to the last message or a 0 if to an earlier one."""
        earlier = [token for message in context[-CONTEXT_MESSAGES:] for token in (*self.pieces(message), _END)]
        earlier = earlier[-self.context_tokens :]
        last = [*self.pieces(text)[:TEXT_TOKENS], _END]
        return [self.start, *earlier, *last], [1, *[0] * len(earlier), *[1] * len(last)]

    @abstractmethod
    def pieces(self, text: str) -> list[int]: ...

    @abstractmethod
    def feed(self, ids: NDArray[np.int64], roles: NDArray[np.int64]) -> dict[str, NDArray[Any]]: ...


class SmallInput(EncoderInput):
    start, context_tokens = 0, 72

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._languages = fasttext.load_model(str(folder / "language.ftz"))
        self._tokenizer = Tokenizer.from_buffer(gzip.decompress((folder / "tokenizer.json.gz").read_bytes()))

    def pieces(self, text: str) -> list[int]:
        text = clean(text).lower().translate(_APOSTROPHES)
        latin = " ".join(re.findall("[a-z]+", fold(prose(text))))
        ((_, label),) = self._languages.f.predict(latin + "\n", 1, 0.0, "strict")
        if label == f"__label__{Language.HINGLISH}":
            text = self._respeller.respell(text)
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def feed(self, ids: NDArray[np.int64], roles: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        return {"ids": ids, "is_last": roles}


class LargeInput(EncoderInput):
    start, context_tokens = 1, 56

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._tokenizer = SentencePieceProcessor(model_proto=(folder / PIECES).read_bytes())
        # Left on disk, so that only the pieces that people use take memory, and processes share it.
        self._table = np.load(folder / VECTORS, mmap_mode="r")

    def pieces(self, text: str) -> list[int]:
        text = _STRETCHED.sub(r"\1\1\1", _INVISIBLE.sub("", clean(text)).lower().translate(_APOSTROPHES))
        return list(
            self._tokenizer.encode(self._respeller.respell(text) if self._respeller.is_hinglish(text) else text)
        )

    def feed(self, ids: NDArray[np.int64], roles: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        return {"vectors": self.vectors(ids), "roles": roles}

    def vectors(self, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        rows = self._table[ids]
        steps = np.concatenate([rows["steps"] >> 4, rows["steps"] & 15], axis=-1)
        return np.asarray((steps - MIDDLE) * rows["scales"], dtype=np.float32).reshape(*ids.shape, -1)
