"""News of a death. "He had a heart attack", straight after "dad died yesterday", needs no ambulance."""

from collections.abc import Sequence

from pipeline.text.patterns import Patterns

_READ_CHARS = 2000
_DEATH, _CAUSE, _WHEN = "death", "cause", "when"
_NEWS = Patterns(str, "deaths")


def since_a_death(messages: Sequence[str]) -> Sequence[str]:
    """Those after the last that tells only of a death, and any that give its cause. All of them, if there is none."""
    since = 0
    for at, text in enumerate(messages):
        if is_only_a_death(text) or (0 < since == at and is_only_a_cause(text)):
            since = at + 1
    return messages[since:]


def is_only_a_death(text: str) -> bool:
    return _tells_only_of(_DEATH, text)


def is_only_a_cause(text: str) -> bool:
    return _tells_only_of(_CAUSE, text)


def _tells_only_of(label: str, text: str) -> bool:
    return len(text) <= _READ_CHARS and label in _NEWS.labels(text) and _NEWS.covers(text, {label, _WHEN})
