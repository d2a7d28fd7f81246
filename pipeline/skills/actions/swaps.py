"""Some words in the place of others, in a reminder or on a list: "the council, not the bank", "make it 350"."""

from dataclasses import dataclass

from core.text import words
from pipeline.skills.actions import subjects
from pipeline.skills.actions.request import WORDS
from pipeline.skills.times import reading
from pipeline.skills.times.days import Here
from pipeline.text.phrase import Phrase

_BRIEF = 80  # characters
_FEW = r"[^,. ]+(?: [^,. ]+){0,3}"
_OPENS = r"(?:^|(?<=[.,] ))(?:(?:@objecting|@hesitation|@and|@with)\W+)*+"
_FORMS = (
    rf"(?P<whole>@swap) (?P<old>.+) @swap_for (?P<new>{_FEW})$",
    rf"@not (?!@not )(?P<old>[^,.]+)[,.](?:.*[,.])? (?!@story )(?P<new>{_FEW})$",
    rf"{_OPENS}(?:@correcting )?(?!@story )(?P<new>{_FEW})(?:,? @in_place_of|, @no_wait) (?P<old>{_FEW})(?=\W*$|[,.])",
    r"^(?P<old>[^,. ]+) @not_old,? (?P<new>[^,. ]+)$",
    r"(?:^|(?<=[.,] |@asking ))(?P<whole>@remaking|@i_meant|@changing @swap_for) (?!@link )(?P<new>[^,.]+)",
)
_AROUND = r"^.*(?:@objecting|@correcting)(?= )|(?<=\w )@copula|@objecting$"
_AN_AMOUNT = r"(?<=[£$€₹])\d+|\d{3,6}|[3-9]\d(?! ?min)"
_NO_HOUR = r"(?<![:.]|\b(?:at|las) )(?:1[3-9]|[2-9]\d|\d{3,6})(?![:.]\d| ?(?:[ap]m|min))"


@dataclass(frozen=True)
class Swap:
    old: list[str]  # none if they do not say what is to go
    new: str
    is_whole: bool = False  # `new` is a thing by itself, and no detail of the old one

    def made_in(self, text: str) -> str:
        """The new words take the place of the old, and of those that they repeat. A number takes a number's."""
        said, gone = text.split(), [*self.old, *words(self.new)]
        if _has_a_number(self.new) and not self.old:
            gone += filter(_has_a_number, words(text))
        at = [index for index, word in enumerate(said) if subjects.overlap(gone, word)]
        return " ".join((*said[: at[0]], self.new, *said[at[-1] + 1 :])) if at else f"{self.new} {text}"

    def item_for(self, item: str) -> str:
        return self.new if self.is_whole and not _has_a_number(self.new) else self.made_in(item)


def read(text: str) -> Swap | None:
    phrase = Phrase.of(text if len(text) <= _BRIEF else "")
    found = next(filter(None, (WORDS.find(form, phrase) for form in _FORMS)), None)
    if found is None:
        return None
    old = subjects.content(Phrase.of(phrase.group(found, "old")), "@list|@and|@not")
    new = subjects.without_closing(WORDS.drop(_AROUND, Phrase.of(phrase.group(found, "new"))).rest)
    return None if subjects.names_nothing(new) else Swap(old, new, "whole" in found.groupdict())


def in_a_label(text: str, label: str, here: Here) -> Swap | None:
    """It says which words are to go, or gives an amount for the label's own. A time is neither."""
    if (swap := read(text) if label else None) is None:
        return None
    amount, held = WORDS.find(_NO_HOUR, Phrase.of(swap.new)), WORDS.find_all(_AN_AMOUNT, Phrase.of(label))
    if not swap.old:
        return Swap([], amount[0]) if amount and len(held) == 1 else None
    return swap if subjects.is_in(swap.old, label) and (amount or not reading.answer(swap.new, here)) else None


def _has_a_number(text: str) -> bool:
    return any(map(str.isdecimal, text))
