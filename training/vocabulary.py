"""Prunes the base model's 250,000 pieces to those that the gate's languages use most, and stores their vectors."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

import numpy as np
import regex
from safetensors import safe_open
from sentencepiece import SentencePieceProcessor, sentencepiece_model_pb2
from wordfreq import get_frequency_dict

from core.text import fold
from pipeline.models.encoder_input import PIECES, VECTORS
from training.packing import packed

SIZE = 61_000
# Unknown, start and end. The base model's table has them in another order, and every later piece one row on.
_SPECIAL_ROWS = (3, 0, 2)
# Every letter stays, so that any alphabet is spelt out rather than unknown. Han and Hangul are kept by use.
_ALWAYS = regex.compile(r"▁?([^\p{Han}\p{Hangul}]|\p{Devanagari}+|\d\d)?")
# wordfreq's names. It has no Punjabi or Swahili.
_LISTED = {"en": 12, "es": 6} | dict.fromkeys("pt fr de ar ur bn ta zh fil pl ro uk ru vi".split(), 1)  # noqa: SIM905
_UNLISTED_SCRIPTS = regex.compile(r"▁?\p{Gurmukhi}+")
_LISTED_WORDS = 40_000


def prune(base: Path, texts: Iterable[tuple[str, str]], folder: Path) -> None:
    """`texts` are pairs of a language and a text."""
    model = cast(Any, sentencepiece_model_pb2).ModelProto.FromString((base / "sentencepiece.bpe.model").read_bytes())
    use = _use(SentencePieceProcessor(model_proto=model.SerializeToString()), texts)
    kept = set(range(len(_SPECIAL_ROWS)))
    for at, entry in enumerate(model.pieces):
        is_wanted = _ALWAYS.fullmatch(entry.piece) or _UNLISTED_SCRIPTS.fullmatch(entry.piece)
        if is_wanted and entry.piece == entry.piece.lower():
            kept.add(at)
    kept.update(sorted(use.keys() - kept, key=lambda at: (-use[at], at))[: SIZE - len(kept)])
    ids = sorted(kept)
    pieces = [model.pieces[at] for at in ids]
    model.ClearField("pieces")
    model.pieces.extend(pieces)
    (folder / PIECES).write_bytes(model.SerializeToString())

    rows = [*_SPECIAL_ROWS, *(at + 1 for at in ids[len(_SPECIAL_ROWS) :])]
    with safe_open(base / "model.safetensors", "pt") as stored:
        np.save(folder / VECTORS, packed(stored.get_tensor("embeddings.word_embeddings.weight")[rows].numpy()))


def _use(tokenizer: SentencePieceProcessor, texts: Iterable[tuple[str, str]]) -> dict[int, float]:
    """How often each piece is used, summed over the languages."""
    use: dict[int, float] = defaultdict(float)
    counts: dict[str, Counter[int]] = defaultdict(Counter)
    for language, text in texts:
        counts[language].update(tokenizer.encode(text.lower()))
    for found in counts.values():
        # One use in a small sample is no proof that a piece is common.
        total = found.total() + 100_000
        for piece, count in found.items():
            use[piece] += count / total
    # Word lists keep the pieces of words that the texts happen to lack, with and without their accents.
    for language, weight in _LISTED.items():
        for word, rate in Counter(get_frequency_dict(language)).most_common(_LISTED_WORDS):
            for piece in {*tokenizer.encode(word), *tokenizer.encode(fold(word))}:
                use[piece] += weight * rate
    return use
