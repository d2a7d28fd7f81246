"""Which of the programme's situations a message speaks of, by their cues, which compile to the rules' patterns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from core.judgments import Language
from core.text import bare, words
from pipeline.text.expressions import expression
from pipeline.text.patterns import Pattern
from pipeline.text.reported import own_words
from pipeline.text.sentences import sentences
from pipeline.text.spelling import sound
from programmes.programme import Programme, Situation

_READ_CHARS = 2000
_PREFIX = 2  # a cue is looked up by the first letters of its first word
_WITHIN_WORDS = 8  # how far apart the parts of a cue may start
_DENIED_BEFORE = expression(" <denial>( <after_denial>)? $")
_DENIED_AFTER = expression(" <denial_afterwards> <am_or_is> ")


@dataclass(frozen=True)
class _Cue:
    situation: Situation
    by_sound: bool
    parts: tuple[Pattern[None], ...]
    words: int


def situations_in(text: str, programme: Programme) -> tuple[Situation, ...]:
    """The one with the most specific cue first. A cue in any language counts, since people mix them."""
    return _found(text[:_READ_CHARS], programme.situations)


@lru_cache(maxsize=32)  # a turn asks several times
def _found(text: str, situations: tuple[Situation, ...]) -> tuple[Situation, ...]:
    index = _index(situations)
    found: dict[Situation, list[int]] = {}
    for sentence in sentences(own_words(text)):
        said = words(sentence)
        sounded = [sound(word) for word in said]
        plain, by_sound = f" {' '.join(said)} ", f" {' '.join(sounded)} "
        starts = dict.fromkeys(word[:_PREFIX] for word in (*said, *sounded))
        for cue in dict.fromkeys(cue for start in starts for cue in index.get(start, ())):
            if _is_in(cue, by_sound if cue.by_sound else plain):
                found.setdefault(cue.situation, []).append(cue.words)
    return tuple(sorted(found, key=lambda each: (-max(found[each]), -len(found[each]))))


def _is_in(cue: _Cue, sentence: str) -> bool:
    if not cue.parts[0].pattern.search(sentence):  # the usual case, and cheaper
        return False
    firsts, *others = ([sentence.count(" ", 0, start) for start, _ in part.spans(sentence)] for part in cue.parts)
    return any(all(any(abs(at - first) <= _WITHIN_WORDS for at in places) for places in others) for first in firsts)


@lru_cache(maxsize=4)
def _index(situations: tuple[Situation, ...]) -> Mapping[str, Sequence[_Cue]]:
    index: dict[str, list[_Cue]] = {}
    for situation in situations:
        for language, cues in situation.cues.items():
            for written in cues:
                parts = [[_choices(word, language) for word in part.split()] for part in written.split("+")]
                cue = _Cue(situation, language is Language.HINGLISH, tuple(map(_pattern, parts)), sum(map(len, parts)))
                for start in {choice.split()[0][:_PREFIX] for choice in parts[0][0]}:
                    index.setdefault(start, []).append(cue)
    return index


def _choices(word: str, language: Language) -> list[str]:
    spelt = [bare(choice) + "*" * choice.endswith("*") for choice in word.split("/")]
    return [sound(choice) for choice in spelt] if language is Language.HINGLISH else spelt


def _pattern(part: Sequence[Sequence[str]]) -> Pattern[None]:
    """It does not count where it is denied: "I don't have exams"."""
    body = " ".join(f"(?:{'|'.join(choices)})" for choices in part).replace("*", r"\S*")
    return Pattern(body, None, re.compile(f" {body}(?= )"), _DENIED_BEFORE, _DENIED_AFTER)
