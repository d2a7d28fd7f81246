"""Whether the numbers and links in a draft came from somewhere."""

import re
from collections.abc import Sequence, Set

from core.judgments import Language
from core.text import words
from pipeline.text.language_files import meanings

_LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>\"]+|\b[\w@.-]{1,60}\.(?:com|org|net|gov|edu|info|io|app|in|uk|es|mx|ly)\b(?:/\S*)?"
)
_DIGITS = re.compile(r"\d+")
# A phone number or a large figure, however it is grouped.
_GROUPED = re.compile(r"\d+(?:[ ,.()-]{1,2}\d+)*")
_CLOCK_DIGITS = 4
SMALL = frozenset(str(number).lstrip("0") for number in range(61))
ROUND = SMALL | {str(number) for step in (10, 25) for number in range(step, 1001, step)}  # an oven's heat
# People write "three nights" and a model answers "3 nights".
_NUMBER_WORDS = [[word for word, _ in meanings("counting", language=language)] for language in Language]


def is_grounded(text: str, given: Sequence[str], free: Set[str] = frozenset()) -> bool:
    """`free` figures need no source, as in a plan's "at 7:30". A phone number, even written as several such, does."""
    known, text = " | ".join(given).lower(), text.lower()
    numbers = numbers_in(known)

    def is_known(figure: str) -> bool:
        allowed = numbers | free if len(_joined(figure)) <= _CLOCK_DIGITS else numbers
        return _joined(figure) in numbers or all(_joined(part) in allowed for part in _DIGITS.findall(figure))

    return _links(text) <= _links(known) and all(map(is_known, _GROUPED.findall(_LINK.sub(" ", text))))


def _links(text: str) -> set[str]:
    return {re.sub(r"^(https?://)?(www\.)?", "", link).rstrip(".,;:!?)/।") for link in _LINK.findall(text)}


def numbers_in(text: str) -> set[str]:
    said = set(words(text))
    spelled = {str(value) for row in _NUMBER_WORDS for value, word in enumerate(row, 1) if word in said}
    return spelled | {_joined(figure) for figure in (*_GROUPED.findall(text), *_DIGITS.findall(text))}


def _joined(figure: str) -> str:
    """The digits alone, as ASCII, whichever script they came in."""
    return "".join(str(int(digit)) for digit in figure if digit.isdecimal()).lstrip("0")
