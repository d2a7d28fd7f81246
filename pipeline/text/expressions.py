"""Picking parts out of a message, with regular expressions whose words come from the language files."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import regex

from core.compiled import with_regex
from pipeline.text.language_files import entries, meanings
from pipeline.text.phrase import Match, Phrase

_TERM = regex.compile(r"(?<!\?P|\(\?)<([a-z_]+)>")
_CLASS = regex.compile(r"@([a-z_]+)")
_OPENS, _CLOSES = r"(?<![\p{L}\p{M}\p{N}]|\p{L}')", r"(?![\p{L}\p{M}\p{N}]|'\p{L})"


@cache
def expression(template: str, files: tuple[str, ...] = ("expressions",)) -> regex.Pattern[str]:
    """`<name>` is any line of that term, and `@name` any word of that class, in any language's file of those names."""
    terms = {name: "\n".join(str(lines) for _, lines in each) for name, each in entries(*files).items()}
    source = expand(template, terms)
    classes = {
        name: {form for bare, (spelling, _) in _class(files, name).items() for form in (bare, spelling)}
        for name in _CLASS.findall(source)
    }
    return with_regex(_CLASS.sub(r"\\L<\1>", source), **classes)


def expand(lines: str, terms: Mapping[str, str]) -> str:
    """A regular expression for any of the lines, in which `<name>` is any line of that term."""

    def term(found: regex.Match[str]) -> str:
        if found[1] not in terms:
            raise ValueError(f"<{found[1]}> is not a term")
        return expand(terms[found[1]], {name: text for name, text in terms.items() if name != found[1]})

    return f"(?:{_TERM.sub(term, '|'.join(filter(str.strip, lines.splitlines())))})"


@dataclass(frozen=True)
class Vocabulary:
    """Searches a phrase with expressions over some language files."""

    files: tuple[str, ...]

    def pattern(self, template: str) -> regex.Pattern[str]:
        """It matches only whole words."""
        return expression(f"{_OPENS}(?:{template}){_CLOSES}", self.files)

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
        return expression(f"(?:{template})", self.files).match(phrase.plain, at) is not None

    def precedes(self, template: str, phrase: Phrase, at: int) -> bool:
        return expression(f"(?<={template})", self.files).match(phrase.plain, at) is not None

    def meaning(self, name: str, word: str) -> str:
        return _class(self.files, name)[word.replace("'", "")][1]


@cache
def _class(files: tuple[str, ...], name: str) -> Mapping[str, tuple[str, str]]:
    """Its words without apostrophes, each with its spelling and what it stands for."""
    spelled = [(Phrase.of(word).plain, meaning) for word, meaning in meanings(name, files)]
    return {word.replace("'", ""): (word, meaning) for word, meaning in spelled}
