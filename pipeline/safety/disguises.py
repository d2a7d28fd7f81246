"""Mends the few words that the rules hang on: "suisidal", "k1ll mys3lf", "d.i.e"."""

from collections.abc import Iterator
from functools import cache, lru_cache

import regex
from pydantic import BaseModel

from core.files import read_as
from core.text import fold
from pipeline.text.language_files import FOLDER

_WORD = regex.compile(r"(?<![\w@$*#])[a-z\d$@](?:[a-z\d@$*#]|[!|](?=[a-z\d])){2,15}(?![\w@$*#])")
_SPACED = regex.compile(r"(?<!\w)[a-z\d](?:[ .\-_/][a-z\d@$]){2,15}(?!\w)")
_ANY_LETTER = "*#"


class _Disguises(BaseModel, extra="forbid"):
    signs: dict[str, str]
    words: dict[str, int]
    spellings: dict[str, str]


def mended(text: str) -> str:
    """Folded, as `fold` leaves it if there is nothing to mend."""
    joined = _SPACED.sub(lambda found: _joined(found[0]), fold(text), concurrent=False)
    return _WORD.sub(lambda found: _word_for(found[0]) or found[0], joined, concurrent=False)


def _joined(spaced: str) -> str:
    """The "i" or the "a" before a word that is spelled out looks like its first letter."""
    letters = spaced[::2]
    return _word_for(letters) or (f"{letters[0]} {word}" if (word := _word_for(letters[1:])) else spaced)


@lru_cache(maxsize=8192)
def _word_for(typed: str) -> str | None:
    if typed in _known().words:
        return typed
    return next(_candidates(typed), None) if any(map(str.isalpha, typed)) else None


def _candidates(typed: str) -> Iterator[str]:
    known = _known()
    letters = [known.signs.get(sign, sign) for sign in typed]
    alike = {word: slips for word, slips in known.words.items() if word[:1] in letters[0]}
    for word in (word for word in alike if len(word) == len(typed)):
        if all(wanted in given or given in _ANY_LETTER for wanted, given in zip(word, letters, strict=True)):
            yield word
    plain = "".join(each[0] for each in letters)
    yield from (word for word, spellings in known.spellings.items() if regex.fullmatch(spellings, plain))
    for allowed in (1, 2):
        for word in (word for word, slips in alike.items() if slips >= allowed):
            if sorted(word) == sorted(plain) or regex.fullmatch(f"(?:{word}){{e<={allowed}}}", plain):
                yield word


@cache
def _known() -> _Disguises:
    path = FOLDER / "any" / "disguises.yaml"
    return read_as(_Disguises, path)
