"""Picking known words out of a message, by the classes that each language lists them under."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import regex

from pipeline.text.language_files import meanings
from pipeline.text.phrase import Match, Phrase

_CLASS = regex.compile(r"@([a-z_]+)")
_OPENS, _CLOSES = r"(?<![\p{L}\p{M}\p{N}]|\p{L}')", r"(?![\p{L}\p{M}\p{N}]|'\p{L})"


@dataclass(frozen=True)
class Vocabulary:
    """Classes of words, from a file for each language. People mix languages, so all of them are read at once."""

    files: tuple[str, ...]

    def pattern(self, template: str) -> regex.Pattern[str]:
        """A regular expression in which `@name` is any word of that class. It matches only whole words."""
        return _compile(self.files, f"{_OPENS}(?:{template}){_CLOSES}")

    def find(self, template: str, phrase: Phrase) -> Match | None:
        return self.pattern(template).search(phrase.plain, concurrent=False)

    def find_all(self, template: str, phrase: Phrase) -> list[Match]:
        return list(self.pattern(template).finditer(phrase.plain, concurrent=False))

    def take(self, template: str, phrase: Phrase) -> tuple[Match | None, Phrase]:
        found = self.find(template, phrase)
        return found, phrase.without(*found.span()) if found else phrase

    def drop(self, template: str, phrase: Phrase) -> Phrase:
        for found in self.find_all(template, phrase):
            phrase = phrase.without(*found.span())
        return phrase

    def follows(self, template: str, phrase: Phrase, at: int) -> bool:
        return _compile(self.files, f"(?:{template})").match(phrase.plain, at) is not None

    def precedes(self, template: str, phrase: Phrase, at: int) -> bool:
        return _compile(self.files, f"(?<={template})").match(phrase.plain, at) is not None

    def meaning(self, name: str, word: str) -> str:
        return _class(self.files, name)[word.replace("'", "")][1]


@cache
def _class(files: tuple[str, ...], name: str) -> Mapping[str, tuple[str, str]]:
    """Its words without apostrophes, each with its spelling and what it stands for."""
    spelled = [(Phrase.of(word).plain, meaning) for word, meaning in meanings(name, files)]
    return {word.replace("'", ""): (word, meaning) for word, meaning in spelled}


@cache
def _compile(files: tuple[str, ...], template: str) -> regex.Pattern[str]:
    lists = {
        name: {form for bare, (spelling, _) in _class(files, name).items() for form in (bare, spelling)}
        for name in _CLASS.findall(template)
    }
    return regex.compile(_CLASS.sub(r"\\L<\1>", template), **lists)  # type: ignore[arg-type]
