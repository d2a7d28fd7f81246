"""Patterns kept as data, one file a language. ../languages/README.md describes the notation."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

import regex
from pydantic import BaseModel, ConfigDict, TypeAdapter

from core.errors import SetupError
from core.files import read_yaml, validate
from core.text import fold
from pipeline.text.language_files import expand

T = TypeVar("T")

_PAUSE = regex.compile(r"\.{2,}|[,;:()—–]| - |\p{Extended_Pictographic}+")
# Chinese has no spaces, so each character is a word.
_TOKEN = regex.compile(r"(?V1)\p{Han}|[[\p{L}\p{M}\p{N}]--\p{Han}]+|[.,?%]")
_WORD = re.compile(r"[^ .,?]+")
_STOPS = str.maketrans("!।॥。۔،、؟", ".....,,?")
_STRETCH = re.compile(r"([a-z])\1+")
_DOUBLED_OUTSIDE_TERM = re.compile(r"(<[a-z_]+>)|([a-z])\2+")
_GROUP = re.compile(r"\((?!\?)")
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_BUILT_IN = {
    "word": r"[^ .,?]{1,30}",
    "start": r"(?<=[.,?] )",
    "end": r"(?= [.,?] )",
    "first": r"(?<=\A\. )",
    "last": r"(?=(?: [.,?]){1,6} \Z)",
}
# Every repeat is bounded, so that matching stays linear in the length of the text.
_GAP = r"(?: [^ .?]{1,30}){0,4}? "
_GUARD_REACH = 90


def spell(text: str) -> str:
    """A text as patterns see it: folded, doubled letters single, and words and stops one space apart."""
    tokens = _TOKEN.findall(_PAUSE.sub(",", fold(text)).translate(_STOPS), concurrent=False)
    return _STRETCH.sub(r"\1", " ".join([".", *tokens, ". "]))


class _Guards(BaseModel):
    model_config = ConfigDict(extra="forbid")

    not_after: str = ""
    not_before: str = ""
    not_near: str = ""


class _Entry(_Guards):
    match: str
    label: str = ""


class _Page(_Guards):
    terms: dict[str, str] = {}
    rules: dict[str, _Entry | str]


@dataclass(frozen=True)
class Pattern(Generic[T]):
    id: str
    label: T
    pattern: re.Pattern[str]
    not_after: re.Pattern[str] | None
    not_before: re.Pattern[str] | None
    not_near: re.Pattern[str] | None
    devanagari: bool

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
        )


@dataclass(frozen=True)
class Patterns(Generic[T]):
    phrases: tuple[Pattern[T], ...]

    @cached_property
    def _in_other_scripts(self) -> tuple[Pattern[T], ...]:
        return tuple(phrase for phrase in self.phrases if not phrase.devanagari)

    def find(self, spelled: str, ending_after: int = 0) -> Iterator[Pattern[T]]:
        """The phrases, of any language, that a text from `spell` contains."""
        for phrase in self.phrases if _DEVANAGARI.search(spelled) else self._in_other_scripts:
            if phrase.pattern.search(spelled) and any(phrase.spans(spelled, ending_after)):  # the first is cheaper
                yield phrase

    def labels(self, text: str) -> list[T]:
        return [phrase.label for phrase in self.find(spell(text))]

    def covers(self, text: str, labels: Collection[T]) -> bool:
        """Whether every word of the text is part of a phrase with one of these labels."""
        spelled = spell(text)
        spans = [span for phrase in self.phrases if phrase.label in labels for span in phrase.spans(spelled)]
        return all(any(start <= word.start() < end for start, end in spans) for word in _WORD.finditer(spelled))


def load_patterns(paths: Sequence[Path], read_label: Callable[[str], T]) -> Patterns[T]:
    shape = TypeAdapter(_Page)
    phrases = []
    for path in paths:
        page = validate(shape, read_yaml(path), path)
        terms = _BUILT_IN | {name: _spelled(lines) for name, lines in page.terms.items()}
        for name, rule in page.rules.items():
            entry = _Entry(match=rule) if isinstance(rule, str) else rule
            try:
                label = read_label(entry.label or name)
                phrases.append(_phrase(f"{path.parent.name}.{name}", label, entry, page, terms))
            except (ValueError, re.error) as error:
                raise SetupError(f"{path}: rules.{name}: {error}") from None
    if not phrases:
        raise SetupError("the installed copy has no pattern files")
    return Patterns(tuple(phrases))


def _phrase(name: str, label: T, entry: _Entry, page: _Page, terms: Mapping[str, str]) -> Pattern[T]:
    def guard(own: str, shared: str, ending: str) -> re.Pattern[str] | None:
        lines = f"{own}\n{shared}".strip()
        return re.compile(f" {expand(_spelled(lines), terms)}{ending}") if lines else None

    return Pattern(
        id=name,
        label=label,
        pattern=re.compile(f" {expand(_spelled(entry.match), terms)}(?= )"),
        not_after=guard(entry.not_after, page.not_after, r" \Z"),
        not_before=guard(entry.not_before, page.not_before, " "),
        not_near=guard(entry.not_near, page.not_near, " "),
        devanagari=all(_DEVANAGARI.search(line) for line in entry.match.splitlines()),
    )


def _spelled(lines: str) -> str:
    source = "|".join(_DOUBLED_OUTSIDE_TERM.sub(r"\1\2", fold(line)) for line in lines.splitlines() if line.strip())
    return _GROUP.sub("(?:", source).replace("*", "[^ .,?]{0,12}").replace(" ~ ", _GAP)
