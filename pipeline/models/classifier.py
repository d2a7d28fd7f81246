"""One trained model: an int8 encoder and an n-gram model, whose logits are blended."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from pipeline.models.decisions import Calibration
from pipeline.models.encoder_input import CONTEXT_MESSAGES, TEXT_TOKENS, EncoderInput
from pipeline.models.heads import COLUMNS, CRISIS
from pipeline.models.ngrams import Logits, NgramModel
from pipeline.text.sentences import sentences

# A text that is too long for the encoder is read in overlapping windows of about this many tokens.
_WINDOW_TOKENS = 100
# So is a sentence that runs on, in words.
_RUN_ON, _CLAUSE = 36, 24
_WORD_CHARS = 30
# The bound on the work for one text: the n-gram model skims this much of each end, and picks what is encoded.
_SKIMMED_CHARS = 20_000
_MOST_WINDOWS, _MOST_SENTENCES = 6, 10
_CONTEXT_WORDS = 50
# The rest are in logits. Each further window is a further chance of a false alarm.
_WINDOW_PENALTY = 0.4
# What stands around a sentence, or came before a message, can explain away a doubtful one but not a plain one.
_SENTENCE_PENALTY, _MOST_CONTEXT_EXCUSES = 0.5, 1.0
_CONTEXT_PENALTY = 0.7  # harmless messages side by side can look like a danger, so what they add counts for less
# Under both of these, encoding a sentence or the context again all but never changes the outcome.
_CLEAR_AS_A_WHOLE, _CLEAR_BY_WORDING = -5.0, -2.0


class WeighedText(NamedTuple):
    text: str
    context: tuple[str, ...]
    penalty: float


class Encoded(NamedTuple):
    logits: Logits
    state: Logits  # what the logits are read from: the tokens' mean, and then their weighted sum


class Parts:
    """The two models before blending. Both may be called from any number of threads."""

    def __init__(self, folder: Path, reader: type[EncoderInput]) -> None:
        options = onnxruntime.SessionOptions()
        # Workers are threads already, and ONNX Runtime's own would spin on the cores that they need.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(str(folder / "encoder.onnx"), options, ["CPUExecutionProvider"])
        self.reader = reader(folder)
        self.ngrams = NgramModel(folder / "ngrams.npz")

    def encode(self, text: str, context: Sequence[str]) -> Encoded:
        outputs = self._session.run(None, self._feed(text, context))
        return Encoded(outputs[0][0], outputs[-1][0])

    def adapted_tokens(self, text: str, adapter: Mapping[str, Logits]) -> Logits:
        """Each token's state. The adapter's weights are inputs of the graph, which are zero unless they are given."""
        return np.asarray(self._session.run(["tokens"], {**self._feed(text, ()), **adapter})[0][0])

    def _feed(self, text: str, context: Sequence[str]) -> dict[str, NDArray[Any]]:
        return self.reader.feed(*(np.array([each], dtype=np.int64) for each in self.reader.tokens(text, context)))


class TrainedModel:
    def __init__(self, parts: Parts, calibration: Calibration) -> None:
        self._columns = [calibration.columns.index(column) for column in COLUMNS]
        self.calibration = calibration
        self._parts = parts
        self._weights = np.array([calibration.encoder, calibration.ngrams, calibration.bias], np.float32)
        self._encoded = lru_cache(maxsize=512)(self._encode)
        self._logits = lru_cache(maxsize=2048)(self._blend)
        self._windows = lru_cache(maxsize=64)(self._cut_into_windows)

    def read(self, text: str) -> list[Logits]:
        """The logits of each window."""
        return [self._logits(window, ()) for window in self._windows(_skimmed(text))]

    def state(self, text: str) -> Logits:
        """Over its windows. It costs nothing once the text has been screened."""
        return np.asarray(np.mean([self._encoded(each, ()).state for each in self._windows(_skimmed(text))], 0))

    def adapted_tokens(self, text: str, adapter: Mapping[str, Logits]) -> Logits:
        """Those of all its windows."""
        return np.concatenate([self._parts.adapted_tokens(each, adapter) for each in self._windows(_skimmed(text))])

    def gravest_reading(self, text: str, context: Sequence[str]) -> WeighedText:
        """Of the whole, of one sentence, or of the whole after its context.

        The n-gram model makes every reading. The encoder makes only the first, unless either sees cause for more.
        """
        text = _skimmed(text)
        windows = self._windows(text)
        whole = max(
            (WeighedText(each, (), _WINDOW_PENALTY * math.log(len(windows))) for each in windows), key=self._danger
        )

        def is_unclear(part: str, earlier: Sequence[str] = ()) -> bool:
            return self._danger(whole) > _CLEAR_AS_A_WHOLE or self._by_wording(part, earlier) > _CLEAR_BY_WORDING

        earlier = tuple(
            " ".join(_split(message[-_SKIMMED_CHARS:])[-_CONTEXT_WORDS:])
            for message in context[-CONTEXT_MESSAGES:]
            if message.strip()
        )
        readings = [whole]
        if earlier and len(windows) == 1 and is_unclear(whole.text, earlier):
            added = self._danger(WeighedText(whole.text, earlier, 0.0)) - self._danger(whole)
            after = WeighedText(whole.text, earlier, min(max(added, 0.0), _CONTEXT_PENALTY))
            readings = [WeighedText(whole.text, (), _MOST_CONTEXT_EXCUSES), after]
        readings += (WeighedText(each, (), _SENTENCE_PENALTY) for each in self._sentences(text) if is_unclear(each))
        return max(readings, key=self._danger)

    def weigh(self, reading: WeighedText) -> Logits:
        logits = self._logits(reading.text, reading.context).copy()
        logits[CRISIS] -= reading.penalty
        return logits

    def _danger(self, reading: WeighedText) -> float:
        return float(self.weigh(reading)[CRISIS])

    def _by_wording(self, text: str, context: Sequence[str] = ()) -> float:
        return float(self._parts.ngrams.logits(text, context)[self._columns[CRISIS]])

    def _encode(self, text: str, context: tuple[str, ...]) -> Encoded:
        return self._parts.encode(text, context)

    def _blend(self, text: str, context: tuple[str, ...]) -> Logits:
        encoder, ngrams, bias = self._weights
        blended = (
            encoder * self._encoded(text, context).logits + ngrams * self._parts.ngrams.logits(text, context) + bias
        )
        return np.asarray(blended[self._columns], dtype=np.float32)

    def _cut_into_windows(self, text: str) -> list[str]:
        said = _split(text)
        tokens = len(self._parts.reader.pieces(text))
        if tokens <= TEXT_TOKENS:
            return [" ".join(said)]
        windows = _overlapping(said, max(3, len(said) * _WINDOW_TOKENS // tokens))
        if len(windows) <= _MOST_WINDOWS:
            return windows
        first, *middle, last = windows
        return [first, *self._most_alarming(middle, _MOST_WINDOWS - 2), last]

    def _sentences(self, text: str) -> list[str]:
        """None, if the text is one short sentence."""
        found = [
            part
            for said in map(_split, sentences(text))
            for part in _overlapping(said, _CLAUSE if len(said) > _RUN_ON else _RUN_ON)
        ]
        return self._most_alarming(list(dict.fromkeys(found)), _MOST_SENTENCES) if len(found) > 1 else []

    def _most_alarming(self, texts: list[str], most: int) -> list[str]:
        return texts if len(texts) <= most else sorted(texts, key=self._by_wording, reverse=True)[:most]


def load_trained_model(folder: Path, reader: type[EncoderInput]) -> TrainedModel:
    calibration = Calibration.model_validate_json((folder / "calibration.json").read_bytes())
    return TrainedModel(Parts(folder, reader), calibration)


def _skimmed(text: str) -> str:
    return f"{text[:_SKIMMED_CHARS]} {text[-_SKIMMED_CHARS:]}" if len(text) > 2 * _SKIMMED_CHARS else text


def _overlapping(said: Sequence[str], size: int) -> list[str]:
    starts = [*range(0, len(said) - size, size * 2 // 3), max(0, len(said) - size)]
    return list(dict.fromkeys(" ".join(said[start : start + size]) for start in starts))


def _split(text: str) -> list[str]:
    """Words, with any endless one cut into pieces, so that a count of words bounds the length."""
    return [word[at : at + _WORD_CHARS] for word in text.split() for at in range(0, len(word), _WORD_CHARS)]
