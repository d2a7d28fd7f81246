"""A folded text from which any stretch can be read back as it was typed."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import regex

from core.text import fold, normalise

Match = regex.Match[str]
HOLE = "\0"  # stands where words were taken out

_IS_PLAIN = re.compile("[!-_a-~]+(?: [!-_a-~]+)*")  # ASCII with single spaces, in which folding moves nothing
_EDGES = " \t\n,;:.-–—।"


@lru_cache(maxsize=1024)
def _folded(char: str) -> str:
    if char in "'’‘`´ʼ":
        return "'"
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    return " " if char.isspace() else fold(char)


@lru_cache(maxsize=1024)
def _cased(char: str) -> str:
    folded = _folded(char).replace("'", "")
    return folded.upper() if char.isupper() else folded


@dataclass(frozen=True)
class Phrase:
    typed: str
    plain: str  # folded, with single spaces and ASCII digits
    origins: tuple[int, ...]  # where each character of `plain` is in `typed`

    @classmethod
    def of(cls, text: str, folding: Callable[[str], str] = _folded) -> Self:
        text = text.strip()
        if folding is _folded and _IS_PLAIN.fullmatch(text):
            return cls(text, text.lower(), tuple(range(len(text))))
        pairs = [(each, at) for at, char in enumerate(text) for each in folding(char)]
        kept = [pair for at, pair in enumerate(pairs) if pair[0] != " " or (at and pairs[at - 1][0] != " ")]
        return cls(text, "".join(char for char, _ in kept), tuple(at for _, at in kept))

    @classmethod
    def cased(cls, text: str) -> Self:
        """On one line, without apostrophes, and with the capitals that tell a name."""
        return cls.of(" ".join(normalise("NFC", text).split()), _cased)

    def origin(self, at: int) -> int:
        return self.origins[at] if at < len(self.origins) else len(self.typed)

    def group(self, found: Match, name: str) -> str:
        """As it was typed, less any quotation marks around it."""
        start, end = found.span(name) if found.groupdict().get(name) else (0, 0)
        return self.typed[self.origin(start) : self.origin(end)].strip(" '’‘\"“”")

    def without(self, start: int, end: int) -> Self:
        return replace(self, plain=self.plain[:start] + HOLE * (end - start) + self.plain[end:])

    def part(self, start: int, end: int | None = None) -> str:
        """That stretch as it was typed, less what has been taken out."""
        kept = [at for at in range(len(self.plain))[start:end] if self.plain[at] != HOLE]
        pieces = [self.typed[self.origin(at) : self.origin(at + 1)] for at in kept]
        return regex.sub(r" +(?=[ ,])", "", "".join(pieces)).strip(_EDGES)

    @property
    def rest(self) -> str:
        return self.part(0)
