"""Ranking a person's earlier messages against a question, by word and by meaning."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Self

import numpy as np

from core.memory import Recalled
from core.vectors import Array
from pipeline.memory.search_questions import is_question_about_past, subject_of
from pipeline.memory.search_terms import READ_CHARS, is_light, read_words, related

_RELATED = 0.75  # what a related word is worth beside the word itself
_LIGHT = 0.4
_SAME_SPELLING = 0.7
_FEW_MESSAGES = 10  # the mean of so few says little of how a person writes
_MEANING = 1.75  # what the cosine is worth beside the words
_NEIGHBOUR = 0.15  # a message is often about what the one before or after it names
_LENGTH = 0.1  # how far a long message is marked down, as BM25's b
_USUAL_WORDS = 20
_SURE_BY_WORD = 0.75
_SURE_SHARE = 0.5
_SURE_TOGETHER = 1.2


@dataclass(frozen=True)
class SearchCandidate:
    number: int
    message_id: int
    at: datetime
    text: str
    vector: Array | None


@dataclass(frozen=True)
class QueryVector:
    asked: Array
    telling: Array  # less what all this person's messages share, or "rough day" would be near every question

    @classmethod
    def of(cls, asked: Array, summed: Array | None, count: int) -> Self:
        return cls(asked, asked if summed is None else asked - summed / np.float32(count + _FEW_MESSAGES))


@dataclass(frozen=True)
class QueryWord:
    term: str
    part: float  # of the word that it was read from
    worths: Mapping[str, float]  # of every term that would match it


@dataclass(frozen=True)
class Query:
    subject: str
    words: tuple[QueryWord, ...]

    @property
    def terms(self) -> list[str]:
        """The worthiest first."""
        ranked = sorted((pair for word in self.words for pair in word.worths.items()), key=lambda pair: -pair[1])
        return list(dict.fromkeys(term for term, _ in ranked))


@dataclass(frozen=True)
class Matches:
    shares: Mapping[int, float]  # by a message's number: how much of the question it holds, rare words counting more
    firm_shares: Mapping[int, float]  # the same, of its words that are not light

    def score(self, number: int) -> float:
        beside = max(self.shares.get(number - 1, 0.0), self.shares.get(number + 1, 0.0))
        return self.shares.get(number, 0.0) + _NEIGHBOUR * beside

    def best(self, limit: int) -> list[int]:
        return sorted(self.shares, key=lambda number: (self.score(number), number), reverse=True)[:limit]


def read_query(text: str) -> Query:
    subject = subject_of(text[:READ_CHARS])
    words = {
        term: QueryWord(
            term,
            1 / len(word.terms),
            dict.fromkeys(sorted(related(term)), _RELATED) | {word.spelling: _SAME_SPELLING, term: 1.0},
        )
        for word in read_words(subject)
        for term in word.terms
    }
    return Query(subject, tuple(words.values()))


def match_words(query: Query, postings: Mapping[str, Sequence[int]], total: int, cap: int) -> Matches:
    """`postings` holds the newest `cap` messages of each term, out of `total`."""
    rarity = {term: _rarity(numbers, total, cap) for term, numbers in postings.items()}
    words = [word for word in query.words if word.term in rarity]
    firm = [word for word in words if not is_light(word.term)]
    return Matches(_shares(words, postings, rarity), _shares(firm, postings, rarity))


def _shares(
    words: Sequence[QueryWord], postings: Mapping[str, Sequence[int]], rarity: Mapping[str, float]
) -> dict[int, float]:
    shares: dict[int, float] = defaultdict(float)
    whole = 0.0
    for word in words:
        weight = word.part * (_LIGHT if is_light(word.term) else 1.0)
        whole += weight * rarity[word.term]
        best: dict[int, float] = {}
        for term, worth in word.worths.items():
            for number in postings.get(term, ()):
                best[number] = max(best.get(number, 0.0), worth * min(rarity[word.term], rarity[term]))
        for number, value in best.items():
            shares[number] += weight * value
    return {number: value / whole for number, value in shares.items()}


def _rarity(numbers: Sequence[int], total: int, cap: int) -> float:
    """BM25's weight. A term that filled its cap is taken to be as common in the rest of the history."""
    count = len(numbers) if len(numbers) < cap else cap * total / max(cap, total - min(numbers) + 1)
    return math.log(1 + (max(total, count) + 1) / (max(count, 1) + 0.5))


def rank(matches: Matches, target: QueryVector | None, candidates: Sequence[SearchCandidate]) -> list[Recalled]:
    """Best first, and of two that tie the newer. One that has no vector yet is taken to be as near as the rest."""
    vectors = {each.number: each.vector for each in candidates if each.vector is not None}
    nearness = {number: float(vector @ target.telling) for number, vector in vectors.items()} if target else {}
    usual = max(0.0, fmean(nearness.values())) if nearness else 0.0

    def score(each: SearchCandidate) -> float:
        length = 1 - _LENGTH + _LENGTH * max(0.5, len(each.text.split()) / _USUAL_WORDS)
        return matches.score(each.number) / length + _MEANING * nearness.get(each.number, usual)

    ranked = sorted(candidates, key=lambda each: (score(each), each.message_id), reverse=True)
    return [Recalled(each.message_id, each.at, each.text, _is_sure(each, matches, target)) for each in ranked]


def _is_sure(candidate: SearchCandidate, matches: Matches, target: QueryVector | None) -> bool:
    """Meaning alone is never enough: to a model, a brother is very like a sister."""
    share = matches.firm_shares.get(candidate.number, 0.0)
    if target and candidate.vector is not None:
        enough = share >= _SURE_SHARE and share + float(candidate.vector @ target.asked) >= _SURE_TOGETHER
    else:
        enough = share >= _SURE_BY_WORD
    return enough and not is_question_about_past(candidate.text)
