"""Hinglish respelled in Devanagari, which the encoder was pretrained on and romanised Hindi was not."""

import gzip
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from pipeline.text.spelling import same_letters

_WORD = re.compile(r"([a-z]+(?:'[a-z]+)?)")
_STRETCHED = re.compile(r"(.)\1{2,}")
_DOUBLED = re.compile(r"([b-z])\1+")
_NEIGHBOURS, _FIRST_LETTERS = 2, 3
# The share of a text's words that must be Hindi, and common in no other language, for it to be Hinglish.
_LEAST_TELLING = 0.15


@lru_cache(maxsize=4096)
def sound(word: str) -> str:
    """One key for the many spellings that people give a word. A long "aa" is kept, since it tells words apart."""
    return _DOUBLED.sub(r"\1", same_letters(_STRETCHED.sub(r"\1\1", word)))


@dataclass(frozen=True)
class Respeller:
    # A line for each sound with its spelling, by its first letters. As a dict they would take six times the memory.
    hindi: Mapping[str, str]
    english: frozenset[str]  # words that sound like a Hindi one and are not
    either: frozenset[str]  # "to", "me", "the": Hindi only beside Hindi
    telling: frozenset[str]  # by sound: far commoner in Hinglish than in any other language in Latin script

    def is_hinglish(self, lowered: str) -> bool:
        said = _WORD.findall(lowered)
        return sum(sound(word) in self.telling for word in said) > _LEAST_TELLING * len(said)

    def respell(self, lowered: str) -> str:
        parts = _WORD.split(lowered)
        said = parts[1::2]
        hindi = [None if word in self.english else self._spelling(sound(word)) for word in said]
        certain = [bool(spelling) and word not in self.either for word, spelling in zip(said, hindi, strict=True)]
        for at, spelling in enumerate(hindi):
            if spelling and any(certain[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]):
                parts[2 * at + 1] = spelling
        return "".join(parts)

    def _spelling(self, key: str) -> str:
        return self.hindi.get(key[:_FIRST_LETTERS], "").partition(f"\n{key}\t")[2].partition("\n")[0]


def load_respeller(path: Path) -> Respeller:
    data = json.loads(gzip.decompress(path.read_bytes()))
    alike = groupby(sorted(data["hindi"].items()), lambda entry: entry[0][:_FIRST_LETTERS])
    hindi = {first: "".join(f"\n{key}\t{spelling}" for key, spelling in entries) for first, entries in alike}
    return Respeller(hindi, *(frozenset(data.get(name, ())) for name in ("english", "either", "telling")))
