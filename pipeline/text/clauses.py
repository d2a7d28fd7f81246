"""Cutting a message into the parts that may each tell something of their own."""

from itertools import pairwise

from core.text import words
from pipeline.text.expressions import expression

_MOST = 6
_BETWEEN = expression(r"(?<=[.,;!?।\n])\s*(?=[^\s.,;!?।])| (?=(?:<conjunction>|<and>(?: \S+){2}) )")


def clauses(text: str) -> list[str]:
    """Where there are too many, the shortest neighbours are joined, so that every word is in one."""
    found = [each.strip() for each in _BETWEEN.split(text) if words(each)]
    while len(found) > _MOST:
        _, at = min((len(one + other), at) for at, (one, other) in enumerate(pairwise(found)))
        found[at : at + 2] = [" ".join(found[at : at + 2])]
    return found
