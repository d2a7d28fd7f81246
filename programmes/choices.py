"""The answers that a question offers, and which of them a message means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from core.judgments import Language
from core.text import bare, words
from redirects.files import Entry

Texts = Mapping[Language, str]  # has every language: English stands in for a missing one

MAX_CHOICES = 9  # a WhatsApp list has ten rows, and one is for skipping
MAX_LABEL = 20  # the longest title of a WhatsApp button

_TRAITS = [each.traits for each in Language]
_NUMBERS = {word: number for each in _TRAITS for number, spelt in enumerate(each.numbers, 1) for word in words(spelt)}
_PADDING = frozenset(word for each in _TRAITS for word in words(each.around_a_choice))
_UNITS = frozenset(word for each in _TRAITS for word in words(each.units))
_OUT_OF = re.compile(r"(?i)(\d) ?(?:/|out of|of|de|sobre) ?(\d)\W*")
_KEYCAP = "\u20e3"  # turns a digit into an emoji
_LONGEST_ANSWER = 80


@dataclass(frozen=True)
class Option:
    id: str
    labels: Texts = field(hash=False)
    words: frozenset[str]  # the labels and other ways to type it, in every language, as `bare` gives them
    span: range = range(0)  # amounts that mean this choice, such as 40 for "35 or more"


class ChoiceEntry(Entry):
    label: dict[Language, Annotated[str, Field(max_length=MAX_LABEL)]]
    words: tuple[str, ...] = ()
    span: tuple[int, int] | None = None


def pick(choices: Sequence[Option], text: str) -> int | None:
    """The index of the choice that the whole message names: by its words, or by its number counted from 1.

    A sentence that merely holds such a word is no answer. It may be how they feel, and must be heard as that.
    """
    if len(text) > _LONGEST_ANSWER:
        return None
    out_of = _OUT_OF.fullmatch(text.strip())
    said = [out_of[1]] if out_of and int(out_of[2]) == len(choices) else words(text.replace(_KEYCAP, ""))
    for kept in (said, [word for word in said if word not in _PADDING]):
        if (found := _by_words(choices, kept)) is not None:
            return found
        number = _number(kept[0]) if kept else None
        if number is None or text.lstrip().startswith("-"):
            continue
        if 1 <= number <= len(choices) and (len(kept) == 1 or _by_words(choices, kept[1:]) == number - 1):
            return number - 1
        if set(kept[1:]) <= _UNITS:
            return next((index for index, choice in enumerate(choices) if number in choice.span), None)
    return None


def _by_words(choices: Sequence[Option], said: list[str]) -> int | None:
    phrase = " ".join(said)
    return next((index for index, choice in enumerate(choices) if phrase in choice.words), None)


def _number(word: str) -> int | None:
    return int(word) if word.isdecimal() else _NUMBERS.get(word)


def legend(choices: Sequence[Option], language: Language) -> str:
    """The choices as they are typed where there are no buttons."""
    return "\n".join(f"{number}. {choice.labels[language]}" for number, choice in enumerate(choices, 1))


def in_every_language(texts: Mapping[Language, str]) -> Texts:
    if Language.ENGLISH not in texts:
        raise ValueError("needs its text under en, which stands in for any language that is left out")
    return {language: texts.get(language, texts[Language.ENGLISH]) for language in Language}


def choices_of(entries: Mapping[str, ChoiceEntry]) -> tuple[Option, ...]:
    if not 2 <= len(entries) <= MAX_CHOICES:
        raise ValueError(f"needs from 2 to {MAX_CHOICES} answers")
    choices: list[Option] = []
    for id, entry in entries.items():
        typed = frozenset(filter(None, map(bare, (*entry.label.values(), *entry.words))))
        if rival := next((choice for choice in choices if choice.words & typed), None):
            raise ValueError(f"{min(rival.words & typed)!r} would mean both {rival.id} and {id}")
        span = range(entry.span[0], entry.span[1] + 1) if entry.span else range(0)
        choices.append(Option(id, in_every_language(entry.label), typed, span))
    return tuple(choices)
