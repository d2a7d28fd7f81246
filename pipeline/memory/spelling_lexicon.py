"""Everyday Hindi words with their English, found under any spelling and inflection."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from operator import itemgetter

from core.judgments import Language
from core.text import fold
from pipeline.text.language_files import FOLDER, meanings
from pipeline.text.spelling import as_heard, consonants, romanise, skeleton, sound

_FEWEST_CONSONANTS = 3
_LIKE_HINDI = 0.8
_LIKE_ENGLISH = 0.68


def search_list(language: Language, name: str) -> Iterator[tuple[list[str], list[str]]]:
    """The words on each side of every `left = right` in a data file. A line holds any number, between semicolons."""
    for line in (FOLDER / language / f"search_{name}.txt").read_text(encoding="utf-8").splitlines():
        for entry in fold(line.partition("#")[0]).split(";"):
            left, _, right = entry.partition("=")
            if left.strip():
                yield left.split(), right.split()


@dataclass(frozen=True)
class HindiLexicon:
    written: Mapping[str, str]
    by_skeleton: Mapping[str, Mapping[str, str]]  # and then as written
    pairs: Mapping[str, str]  # two words that mean something else together, by sound
    english: frozenset[str]  # never taken for a loosely spelt Hindi word
    borrowed: Mapping[str, Mapping[str, str]]  # English words by their consonants, and then by how they are heard

    def meaning(self, word: str) -> str | None:
        """Of a word in Latin letters. It is empty for a word that only holds a sentence together."""
        if word in self.written or word in self.english or word.removesuffix("s") in self.english:
            return self.written.get(word)
        return _closest(word, self.by_skeleton.get(skeleton(word), {}), _LIKE_HINDI)[1]

    def meaning_of_devanagari(self, romanised: str) -> str | None:
        """Here an English word does not show by its letters, so it competes with the Hindi ones."""
        if romanised in self.written:
            return self.written[romanised]
        loans = {**self.borrowed.get(consonants(romanised.removesuffix("s")), {})}
        loans |= self.borrowed.get(consonants(romanised), {})
        native = _closest(romanised, self.by_skeleton.get(skeleton(romanised), {}), _LIKE_HINDI)
        return max(native, _closest(romanised, loans, _LIKE_ENGLISH), key=itemgetter(0))[1]

    def meaning_of_pair(self, first: str, second: str) -> str | None:
        return self.pairs.get(f"{sound(first)} {sound(second)}")


def _closest(word: str, forms: Mapping[str, str], least: float) -> tuple[float, str | None]:
    """By sound, and between those that sound the same, by letter."""
    heard = sound(word)
    scored = [
        (likeness + SequenceMatcher(None, word, form).ratio() / 100, meaning)
        for form, meaning in forms.items()
        if (likeness := SequenceMatcher(None, heard, sound(form)).ratio()) >= least
    ]
    return max(scored, key=itemgetter(0), default=(0.0, None))


@cache
def hindi() -> HindiLexicon:
    """Where two words share a spelling, a listed form beats an inflected one, and then the first in the file wins."""
    listed: list[tuple[str, str]] = []
    inflected: list[tuple[str, str]] = []
    pairs: dict[str, str] = {}
    files = ((Language.HINDI, "english"), (Language.ENGLISH, "related"), (Language.ENGLISH, "forms"))
    english = {word for file in files for left, right in search_list(*file) for word in left + right}
    for spellings, gloss in search_list(Language.HINDI, "lexicon"):
        english.update(gloss)
        for spelling in spellings:
            *first, last = (romanise(part) for part in spelling.removesuffix("-").split("_"))
            forms = _verb_forms(last) if spelling.endswith("-") else _noun_forms(last) if gloss else []
            if first:
                pairs |= {f"{sound(first[0])} {sound(form)}": " ".join(gloss) for form in (last, *forms)}
                last, forms = first[0] + last, [first[0] + form for form in forms]
            listed.append((last, " ".join(gloss)))
            inflected += [(form, " ".join(gloss)) for form in forms]
    written: dict[str, str] = {}
    by_skeleton: dict[str, dict[str, str]] = {}
    for form, meaning in listed + [each for each in inflected if each[0] not in english]:
        by_skeleton.setdefault(skeleton(form), {})[form] = written.setdefault(form, meaning)
    borrowed: dict[str, dict[str, str]] = {}
    for word in sorted(english):
        if len(key := consonants(heard := as_heard(word))) >= _FEWEST_CONSONANTS:
            borrowed.setdefault(key, {})[heard] = word
    return HindiLexicon(written, by_skeleton, pairs, frozenset(english), borrowed)


def _verb_forms(root: str) -> list[str]:
    endings = [ending for ending, _ in meanings("verb_endings")]
    if root[-1] in "aeiou":
        endings = [*(ending for ending in endings if ending != "a"), "ya", "yi", "ye"]
    return [root + ending for ending in endings]


def _noun_forms(word: str) -> list[str]:
    if len(word) < 3:
        return []
    if word.endswith("a"):
        return [word[:-1] + ending for ending in ("e", "on", "i")]
    return [word + ending for ending in (("yan", "yon") if word.endswith("i") else ("en", "ein", "on"))]
