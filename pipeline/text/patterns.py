"""Labelling a message by the rules that it matches. ../languages/README.md describes the notation."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Generic, TypeVar

import regex
from pydantic import BaseModel

from core.errors import SetupError
from core.files import read_as
from core.text import fold
from pipeline.text.expressions import expand
from pipeline.text.language_files import of_every_language
from pipeline.text.spelling import DEVANAGARI, undoubled

T = TypeVar("T")
Guard = re.Pattern[str] | regex.Pattern[str] | None

_PAUSE = regex.compile(r"\.{2,}|[,;:()—–]| - |\p{Extended_Pictographic}+")
# Chinese has no spaces, so each character is a word.
_TOKEN = regex.compile(r"(?V1)\p{Han}|[[\p{L}\p{M}\p{N}]--\p{Han}]+|[.,?%]")
_WORD = re.compile(r"[^ .,?]+")
_STOPS = str.maketrans("!।॥。۔،、؟", ".....,,?")
_DOUBLED_OUTSIDE_TERM = re.compile(r"(<[a-z_]+>)|([a-z])\2+")
_GROUP = re.compile(r"\((?!\?)")
_BUILT_IN = {
    "word": r"[^ .,?]{1,30}",
    "start": r"(?<=[.,?] )",
    "end": r"(?= [.,?] )",
    "first": r"(?<=\A\. )",
    "last": r"(?=(?: [.,?]){1,6} \Z)",
}
# Every repeat is bounded, so that matching stays linear in the length of the text.
_GAP = r"(?: [^ .?]{1,30}){0,4}? "
_GUARD_REACH, _GIVEN_REACH = 90, 400


def spell(text: str) -> str:
    """A text as patterns see it: folded, doubled letters single, and words and stops one space apart."""
    tokens = _TOKEN.findall(_PAUSE.sub(",", fold(text)).translate(_STOPS), concurrent=False)
    return undoubled(" ".join([".", *tokens, ". "]))


class _Guards(BaseModel, extra="forbid"):
    not_after: str = ""
    not_before: str = ""
    not_near: str = ""


class _WrittenRule(_Guards):
    match: str
    label: str = ""
    given: str = ""


class _RuleFile(_Guards):
    terms: dict[str, str] = {}
    rules: dict[str, _WrittenRule | str]


@dataclass(frozen=True)
class Pattern(Generic[T]):
    id: str
    label: T
    pattern: re.Pattern[str]
    not_after: Guard = None
    not_before: Guard = None
    not_near: Guard = None
    given: Guard = None
    devanagari: bool = False

    def spans(self, spelled: str, ending_after: int = 0) -> Iterator[tuple[int, int]]:
        for found in self.pattern.finditer(spelled):
            if found.end() > ending_after and not self._is_excused(spelled, *found.span()):
                yield found.span()

    def _is_excused(self, spelled: str, start: int, end: int) -> bool:
        before = spelled[max(0, start - _GUARD_REACH) : start + 1]
        after = spelled[end : end + _GUARD_REACH]
        sentence = f"{before.rpartition('.')[2]}|{after.partition('.')[0]}"
        return bool(
            (self.not_after and self.not_after.search(before))
            or (self.not_before and self.not_before.match(after))
            or (self.not_near and self.not_near.search(sentence))
            or (self.given and not self.given.search(spelled[max(0, start - _GIVEN_REACH) : end + _GUARD_REACH]))
        )


class Patterns(Generic[T]):
    """The rules in every language's files of these names, compiled on first use. `read_label` may raise ValueError."""

    def __init__(self, read_label: Callable[[str], T], *files: str) -> None:
        self._read_label, self._files = read_label, files
        self._in = lru_cache(maxsize=16)(self._search)  # several stages ask about one message

    @cached_property
    def _all(self) -> list[Pattern[T]]:
        if not (paths := of_every_language(*self._files)):
            raise SetupError("the installed copy has no pattern files")
        return [pattern for path in paths for pattern in _read(path, self._read_label)]

    def find(self, spelled: str, ending_after: int = 0) -> Iterator[Pattern[T]]:
        """Those, of any language, that a text from `spell` contains."""
        return (each for each in self._in(spelled) if any(each.spans(spelled, ending_after)))

    def _search(self, spelled: str) -> list[Pattern[T]]:
        has_devanagari = DEVANAGARI.search(spelled)
        return [each for each in self._all if (has_devanagari or not each.devanagari) and each.pattern.search(spelled)]

    def labels(self, text: str) -> list[T]:
        return [each.label for each in self.find(spell(text))]

    def covers(self, text: str, labels: Collection[T]) -> bool:
        """Whether every word of the text is part of a match with one of these labels."""
        spelled = spell(text)
        spans = [span for each in self._all if each.label in labels for span in each.spans(spelled)]
        return all(any(start <= word.start() < end for start, end in spans) for word in _WORD.finditer(spelled))


def _read(path: Path, read_label: Callable[[str], T]) -> Iterator[Pattern[T]]:
    file = read_as(_RuleFile, path)
    terms = _BUILT_IN | {name: _spelled(lines) for name, lines in file.terms.items()}

    def compiled(lines: str, ending: str) -> re.Pattern[str]:
        return re.compile(f" {expand(_spelled(lines), terms)}{ending}")

    def guard(own: str, shared: str, ending: str) -> Guard:
        return compiled(lines, ending) if (lines := f"{own}\n{shared}".strip()) else None

    for name, written in file.rules.items():
        rule = _WrittenRule(match=written) if isinstance(written, str) else written
        try:
            yield Pattern(
                id=f"{path.parent.name}.{name}",
                label=read_label(rule.label or name),
                pattern=compiled(rule.match, "(?= )"),
                not_after=guard(rule.not_after, file.not_after, r" \Z"),
                not_before=guard(rule.not_before, file.not_before, " "),
                not_near=guard(rule.not_near, file.not_near, " "),
                given=guard(rule.given, "", " "),
                devanagari=all(DEVANAGARI.search(line) for line in rule.match.splitlines()),
            )
        except (ValueError, re.error) as error:
            raise SetupError(f"{path}: rules.{name}: {error}") from None


def _spelled(lines: str) -> str:
    source = "|".join(_DOUBLED_OUTSIDE_TERM.sub(r"\1\2", fold(line)) for line in lines.splitlines() if line.strip())
    return _GROUP.sub("(?:", source).replace("*", "[^ .,?]{0,12}").replace(" ~ ", _GAP)
