"""What people write after a crisis card. "I put them away" and "I picked a date" mean nothing without one."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path

from core.judgments import Level
from core.text import words
from pipeline.inference.phrasebook import Phrasebook, load_phrasebook

_READ_CHARS = 2000
_BRIEF = 16  # words


class News(StrEnum):
    """Where a message brings several, the first here is the one to answer."""

    DEATH = "death"
    IN_CARE = "in_care"
    NO_ANSWER = "no_answer"
    CANNOT_CALL = "cannot_call"
    RESTING = "resting"
    AWAY = "away"
    UNHARMED = "unharmed"
    REACHED = "reached"
    SELF_BLAME = "self_blame"
    DISBELIEVED = "disbelieved"
    WILL_TELL = "will_tell"


_DANGERS = {"imminent": Level.CRITICAL, "plan": Level.HIGH}
_CAUSE, _DOUBT, _FILLER = "cause", "doubt", "filler"
# Their answers only add numbers, so a keyword is enough. Such a match never keeps the level from rising.
_LOOSELY = {f"about_{news}": news for news in (News.NO_ANSWER, News.CANNOT_CALL, News.RESTING)}
_REASSURING = frozenset({News.IN_CARE, News.RESTING, News.AWAY, News.UNHARMED, News.REACHED})
_NO_NEW_DANGER = frozenset({*_REASSURING, News.NO_ANSWER, News.CANNOT_CALL})


def news_in(text: str) -> list[News]:
    """Of a brief message only. A long one, or one with a "but", may go on to take its good news back."""
    found = _labels(text) if len(text) <= _READ_CHARS and len(words(text)) <= _BRIEF else set()
    found |= {_LOOSELY[label] for label in found & _LOOSELY.keys()}
    return [news for news in News if news in found and not (_DOUBT in found and news in _REASSURING)]


def danger_in(text: str) -> Level:
    """For someone who has already told of suicide or self-harm."""
    found = _labels(text)
    return next((level for label, level in _DANGERS.items() if label in found), Level.LOW)


def is_only_news(text: str) -> bool:
    """Whether every word of it belongs to news that tells of no new danger."""
    return not _NO_NEW_DANGER.isdisjoint(news_in(text)) and _phrases().covers(text, {*_NO_NEW_DANGER, _FILLER})


def since_a_death(messages: Sequence[str]) -> Sequence[str]:
    """Those that come after the news of a death and its cause. All of them, if nobody died."""
    since = 0
    for at, text in enumerate(messages):
        if News.DEATH in _labels(text) or (0 < since == at and is_only_a_cause(text)):
            since = at + 1
    return messages[since:]


def is_only_a_cause(text: str) -> bool:
    """Such as "he had a heart attack", which straight after "dad died yesterday" needs no ambulance."""
    return _CAUSE in _labels(text) and len(text) <= _READ_CHARS and _phrases().covers(text, {_CAUSE, _FILLER})


def _labels(text: str) -> set[str]:
    return set(_phrases().labels(text[:_READ_CHARS]))


def _known(label: str) -> str:
    if label not in (*News, *_DANGERS, *_LOOSELY, _CAUSE, _DOUBT, _FILLER):
        raise ValueError("not a kind of news or of danger")
    return label


@cache
def _phrases() -> Phrasebook[str]:
    return load_phrasebook(Path(__file__).parent / "phrases" / "aftermath", _known)
