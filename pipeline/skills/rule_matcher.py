"""A message as the set of phrases that it holds, so that testing a rule costs a look-up however many there are."""

import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import regex

from core.text import fold
from pipeline.text.expressions import expression
from pipeline.text.language_files import meanings
from pipeline.text.spelling import is_devanagari, romanise, sound
from programmes.triggers import LONGEST_PHRASE, TERM

Signs = frozenset[str]

_SHORT = 9  # words
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|\d+(?:[.:,]\d+)*")
_PHRASE_TOKEN = regex.compile(r"[\p{L}\p{M}]+|@[\w.]+|[#?^$]")
_CLAUSE_END = regex.compile(r"(?<!\d)[.,:]|[.,:](?!\d)|[;!?¿¡।\n]| - |\p{Extended_Pictographic}")
_CLOCK = re.compile(r"\d[:.]\d\d\b")
_COLON = re.compile(r"\D:")
_NASAL_END = re.compile(r"(?:(?<=..u)|(?<=.[aeh]i)|(?<=.ha)|(?<=.[io]e))n$")
_KEPT, _TEXTED = dict(meanings("not_by_sound")), dict(meanings("texted"))
_HOW_DO_I, _HOW_DO_I_BY_SOUND = expression("<how_do_i>"), expression("<how_do_i_by_sound>")


@lru_cache(maxsize=8192)
def _sounded(word: str) -> str:
    if word[0].isdigit():
        return "#"
    return _KEPT.get(word) or sound(romanise(word.removesuffix("ं") if is_devanagari(word) else word))


@lru_cache(maxsize=8192)
def key(word: str) -> str:
    """One spelling for a folded word, the same in Devanagari and in Hinglish."""
    spelled = _NASAL_END.sub("", _sounded(word))
    return _TEXTED.get(spelled, spelled)


def keys(text: str) -> list[str]:
    return [spelled for word in _TOKEN.findall(fold(text)) if (spelled := key(word))]


def compiled(phrases: Iterable[str], terms: Mapping[str, Sequence[str]]) -> Signs:
    """Phrases as a skill file writes them, in the form that `read` gives."""
    return frozenset(_phrase(each) for phrase in phrases for each in _expanded(phrase, terms))


def _expanded(phrase: str, terms: Mapping[str, Sequence[str]]) -> Iterator[str]:
    parts = [terms[part] if index % 2 else [part] for index, part in enumerate(TERM.split(phrase))]
    return map("".join, itertools.product(*parts))


def _phrase(phrase: str) -> str:
    tokens = _PHRASE_TOKEN.findall(fold(phrase))
    spelled = [token if token[0] in "@#?^$" else key(token) for token in tokens]
    if phrase.endswith("*") and tokens:
        spelled[-1] = f"{_sounded(tokens[-1])}*"
    return " ".join(spelled)


@lru_cache(maxsize=32)  # a turn reads its message several times
def read(text: str, fillers: Signs) -> Signs:
    """`fillers` are compiled phrases such as "can you", which may stand between a clause's start and its verb."""
    clauses = [_TOKEN.findall(fold(clause), concurrent=False) for clause in _CLAUSE_END.split(text)]
    found = {sign for clause in clauses if clause for sign in _in_clause(clause, fillers)}
    marks = {
        "?": "?" in text or "¿" in text,
        "@short": sum(map(len, clauses)) <= _SHORT,
        "@clock": _CLOCK.search(text),
        "@colon": _COLON.search(text),
        "@how_do_i": _HOW_DO_I.search(fold(text)),
    }
    return frozenset(found.union(mark for mark, is_so in marks.items() if is_so))


def _in_clause(words: list[str], fillers: Collection[str]) -> Iterator[str]:
    spelled, whole = [key(word) for word in words], [_sounded(word) for word in words]
    if _HOW_DO_I_BY_SOUND.search(" ".join(spelled)):
        yield "@how_do_i"
    starts = {0}
    for start in range(len(spelled)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(spelled)) + 1):
            before = "".join(f"{word} " for word in spelled[start : end - 1])
            phrase, last = before + spelled[end - 1], whole[end - 1]
            forms = [phrase, *(f"{before}{last[:size]}*" for size in range(2, min(len(last), 16) + 1))]
            forms += [f"{phrase} $"] if end == len(spelled) else []
            yield from forms
            if start in starts:
                yield from (f"^ {form}" for form in forms)
                starts |= {end} if phrase in fillers else set()
