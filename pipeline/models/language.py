"""Which language a message is in, ours or another: by script first, then by a small fastText model."""

import gzip
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import fasttext
import regex

from core.files import read_yaml
from core.judgments import OTHER_LANGUAGE, Language
from core.text import fold, normalise, words
from pipeline.text.language_files import FOLDER, listed

MODEL_FILE, WORDS_FILE = "world.ftz", "our-words.txt.gz"

_KNOWN = read_yaml(FOLDER / "any" / "identification.yaml")
_NEUTRAL = re.compile("|".join(_KNOWN["neutral"]))
_ALONE: dict[str, str] = {word: code for code, known in _KNOWN["alone"].items() for word in known.split()}
_ALONE |= {word: each for each in Language for word in listed("tells_alone", each)}
_SCRIPTS = [(regex.compile(rf"\p{{{script}}}"), code) for script, code in _KNOWN["scripts"].items()]

_INITIALS = 3  # letters
_READ_CHARS = 2000
_LONGEST_WORD = 24
_NOT_PROSE = re.compile(r"https?://\S+|\S{1,64}@\S+|(?<!\S)/\w+")
_APOSTROPHES = re.compile("['’‘`ʼ]")
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_LATIN = regex.compile(r"\p{Latin}")
_DEVANAGARI = regex.compile(r"\p{Devanagari}")
# The scripts that several languages share.
_MODELLED = regex.compile(r"[\p{Latin}\p{Devanagari}\p{Arabic}\p{Cyrillic}]")
# Chinese and Japanese have no spaces, so two signs count as a word. Elsewhere a lone letter is part of a drawn face.
_IN_ANOTHER_SCRIPT = regex.compile(
    r"(?V1)\p{Han}{1,2}|[\p{Hiragana}\p{Katakana}]{2}|\b(?:[\p{L}--\p{Latin}--\p{Devanagari}--\p{Han}--\p{Common}]\p{M}*){2,}\b"
)
_SPANISH_MARKS = re.compile(r"[ñáíóú]|\bsé\b")
_NAME_WORDS = 3
_SENTENCE_WORDS = 3
_FEW_WORDS = 3
_SURE, _SURE_OF_FEW_WORDS = 0.7, 0.9
# To tell someone wrongly that they cannot be read costs more than a reply in another of our languages.
_SURE_FOREIGN, _SURE_TWO_WORDS_ARE_FOREIGN = 0.9, 0.97
_SURE_WHICH_OTHER = 0.8
_FEW_OURS = 0.4
# How much likelier someone is to keep to their language than to change to any one other.
_HABIT = 3.0


@dataclass(frozen=True)
class Guess:
    code: str | None = None  # a Language, another language's ISO code, or OTHER_LANGUAGE
    sure: bool = False

    @property
    def spoken(self) -> Language | None:
        return self.code if isinstance(self.code, Language) else None

    @property
    def foreign(self) -> str | None:
        return None if self.spoken else self.code


class LanguageModel:
    def __init__(self, path: Path) -> None:
        self._model = fasttext.load_model(str(path))
        self._ours = frozenset(gzip.decompress(path.with_name(WORDS_FILE).read_bytes()).decode().split())

    def share_ours(self, said: Sequence[str]) -> float:
        """Of the letters, those in words that are usual in one of our languages."""
        return sum(len(word) for word in said if word in self._ours) / max(1, sum(map(len, said)))

    def chances(self, said: Sequence[str]) -> dict[str, float]:
        found = self._model.f.predict(" ".join(said) + "\n", -1, 0.0, "strict")
        return {label.removeprefix("__label__"): float(chance) for chance, label in found}


def prose(text: str) -> str:
    return _NOT_PROSE.sub(" ", text[:_READ_CHARS])


def modelled_words(text: str) -> list[str]:
    """What the model reads, in training and here. Accents stay, since they tell a great deal."""
    return [word.lower() for word in _words(text) if _MODELLED.match(word)]


def identify(text: str, model: LanguageModel | None, so_far: Language | None = None) -> Guess:
    said = _words(text)
    latin = [word for word in said if _LATIN.match(word)]
    devanagari = [word for word in said if _DEVANAGARI.match(word)]
    strange = _IN_ANOTHER_SCRIPT.findall(" ".join(said))
    if strange and len(strange) >= min(_SENTENCE_WORDS, len(_telling(latin)) + len(devanagari)):
        return Guess(_by_script(strange, model), sure=True)
    # A third of the words are enough: Hindi is often written with English words left in Latin script.
    if devanagari and len(devanagari) * 2 >= len(latin):
        guess = _weigh(devanagari, len(devanagari), model, Language.HINDI) if model else Guess()
        return guess if guess.sure and guess.foreign else Guess(Language.HINDI, sure=True)
    telling = _telling(latin)
    if len(telling) == 1 and (code := _ALONE.get(telling[0])):
        return Guess(code, sure=True)
    if telling == ["you"]:  # as in "thank you"
        return Guess()
    if model is None or len(telling) < 2:
        language = language_by_words(" ".join(word for word in latin if fold(word) in telling))
        if language or model is None or not telling:
            return Guess(language, sure=language is not None)
    if len(latin) <= _NAME_WORDS and all(word.istitle() for word in latin):
        return _weigh(latin, 0, model, so_far)
    unnamed = _without_names(latin)
    telling = _telling(unnamed)
    return _given_the_words(_weigh(unnamed, len(telling), model, so_far), telling, model)


def _given_the_words(guess: Guess, telling: Sequence[str], model: LanguageModel) -> Guess:
    """The model must choose among the languages that it knows, and a few words of ours can look like any of them."""
    share = model.share_ours(telling)
    if len(telling) <= _FEW_WORDS and share == 1:
        return Guess(guess.code, guess.sure and not guess.foreign)
    is_strange = not guess.sure and len(telling) >= _SENTENCE_WORDS and share < _FEW_OURS
    return Guess(guess.foreign or OTHER_LANGUAGE, sure=True) if is_strange else guess


def language_by_words(text: str) -> Language | None:
    """The likeliest of our languages, with no model."""
    if _DEVANAGARI.search(prose(text)):
        return Language.HINDI
    said = words(prose(text))
    counts = {
        each: sum(word in listed("common", each) or _ALONE.get(word) == each for word in said) for each in Language
    }
    counts[Language.SPANISH] += any(_SPANISH_MARKS.search(word) for word in prose(text).split() if not word.istitle())
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _words(text: str) -> list[str]:
    plain = _APOSTROPHES.sub("", normalise("NFKC", prose(text)))
    return _WORD.findall(plain[:_READ_CHARS], concurrent=False)


def _telling(said: Sequence[str]) -> list[str]:
    """The different words that are evidence of a language."""
    folded = dict.fromkeys(fold(word) for word in said)
    return [word for word in folded if len(word) <= _LONGEST_WORD and not _NEUTRAL.fullmatch(word)]


def _without_names(said: list[str]) -> list[str]:
    """A capital after the first word marks a name, unless they give every word one. So do a few, as in "AAA"."""
    if said[0].istitle() and all(word[0].isupper() for word in said):
        return said
    initials = {word for word in said if word.isupper() and len(word) <= _INITIALS and not said[0].isupper()}
    return [said[0], *(word for word in said[1:] if len(word) == 1 or not (word.istitle() or word in initials))]


def _by_script(said: list[str], model: LanguageModel | None) -> str:
    text = " ".join(said)
    if named := next((code for script, code in _SCRIPTS if script.search(text)), None):
        return str(named)
    shared = modelled_words(text)
    return (model and shared and _weigh(shared, len(shared), model, None).foreign) or OTHER_LANGUAGE


def _weigh(said: Sequence[str], evidence: int, model: LanguageModel, so_far: Language | None) -> Guess:
    """The other languages count as one: it can be sure that a text is not ours, and not know whose it is."""
    chances = model.chances([word.lower() for word in said])
    ours = {language: chances.pop(language, 0) * (_HABIT if language is so_far else 1) for language in Language}
    others = sum(chances.values())
    total = others + sum(ours.values())
    if others < total / 2:
        needed = _SURE if evidence > _FEW_WORDS else _SURE_OF_FEW_WORDS
        language = max(ours, key=ours.__getitem__)
        return Guess(language, evidence > 1 and ours[language] / total >= needed)
    needed = _SURE_TWO_WORDS_ARE_FOREIGN if evidence == 2 else _SURE_FOREIGN
    code = max(chances, key=chances.__getitem__)
    return Guess(
        code if chances[code] >= _SURE_WHICH_OTHER * others else OTHER_LANGUAGE,
        evidence > 1 and others / total >= needed,
    )
