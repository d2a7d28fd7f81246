"""The requests that the chat model finds in a message, weighed against those that the rules found."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.memory import FactKind
from core.text import bare, words
from pipeline.forms import listening
from pipeline.guardrails.grounding import numbers_in
from pipeline.outcome import Intent, Reading
from pipeline.skills.actions.request import WORDS
from pipeline.skills.asked import MOST_REQUESTS, Asked, Routes, Slots
from pipeline.skills.router import Candidate
from pipeline.text.phrase import Phrase
from pipeline.text.reported import own_words
from programmes.skills import Workflow

_NEEDS_TWO = ("relative.stop",)  # hard to undo, and it asks nothing first
_SECOND_CLAUSE = re.compile(r",|[.;!?।\n]\s+\w")
_BARE = 3  # words, too few to mean anything else


def is_needless(routes: Routes) -> bool:
    """Only the plainest request is sure. Rules misread a change, an aside among items, and "turn off the oven"."""
    is_bare = sum(len(words(each.said)) for each in routes.requests) <= _BARE
    return routes.is_sure and (is_bare or not routes.offered or all(map(_is_plainest, routes.requests)))


def _is_plainest(asked: Asked) -> bool:
    """It stands alone: "put those on the list" and "and the bill at 5 that day" lean on the talk."""
    loses_nothing = asked.skill.action.endswith((".add", ".list", ".show")) and not _SECOND_CLAUSE.search(asked.said)
    leans = "@pronoun" if asked.skill.action.endswith(".add") else "@pronoun|@and"  # or asks something more
    return loses_nothing and _names_it(asked.said) and not WORDS.find(leans, Phrase.of(asked.said))


def _names_it(text: str) -> bool:
    return WORDS.find(r"(?<!@not (?:\w+ )?)(?:@remind|@list)", Phrase.of(own_words(text))) is not None


def joined(local: Reading, labels: Mapping[str, Any], routes: Routes) -> Reading:
    """A model may read a request better than a rule did, or as something else. It cannot just pass one over."""
    found = list(_requests(labels, local, routes))
    known, is_clear = [each for each in local.requests if each.by_rule], labels.get("clear", False)
    named = routes.offered.get(labels.get("skill", ""))
    if named and named.workflow is Workflow.COACH and labels.get("intent") == Intent.EXPLAIN:
        named = None  # a coach would answer their question with its own
    ruled = tuple(c for c in local.skills if c.by_rule and (not is_clear or listening.is_done_at_once(c.skill)))
    is_otherwise = is_clear and (named or labels.get("facts") or labels.get("intent", Intent.CHECKIN) != Intent.CHECKIN)
    rules_stand = ruled and (not is_otherwise or _names_it(local.text))
    is_whole = len(found) >= len(known) or (is_clear and all(_is_read(each, found, labels) for each in known))
    if found and (is_whole or not rules_stand):
        first = Candidate(found[0].skill, 1.0, any(each.by_rule for each in found), enough=True)
        left = tuple(each.said for each in found[MOST_REQUESTS:])
        return replace(local, skills=(first,), requests=tuple(found[:MOST_REQUESTS]), passed_over=left)
    if rules_stand:
        return replace(local, skills=ruled)
    if named:
        by_rule = any(each.by_rule and each.skill is named for each in local.skills)
        return replace(local, skills=(Candidate(named, 1.0, by_rule, enough=True),), requests=(), passed_over=())
    return replace(local, skills=(), requests=(), passed_over=()) if is_clear else local


def _is_read(ruled: Asked, found: Sequence[Asked], labels: Mapping[str, Any]) -> bool:
    """A rule may cut one request in two, or take news for one. The model then has its subject, hour or event."""
    slots = [each.slots for each in found if each.slots and each.skill is ruled.skill]
    if not _names_it(ruled.said) and any(each.get("kind") == FactKind.SCHEDULE for each in labels.get("facts", ())):
        return True
    parts = [part for each in slots for part in ({*words(each.what)}, numbers_in(each.when))]
    return any(part and part <= {*words(ruled.said), *numbers_in(ruled.said)} for part in parts)


def _requests(labels: Mapping[str, Any], local: Reading, routes: Routes) -> Iterator[Asked]:
    """Only what their own words in this message ask for."""
    own, near = set(words(own_words(local.text))), [each.skill for each in routes.candidates]
    ruled = [each.skill for each in local.requests if each.by_rule]
    ruled += (each.skill for each in local.skills if each.by_rule)
    rows = {tuple(row.items()): row for row in labels.get("requests", ()) if "action" in row}
    for row in rows.values():
        skill, said = routes.offered[row["action"]], row.get("said", "")
        if not said and len(rows) == 1:
            said = local.text
        is_here = bool(bare(said)) and len(set(words(said)) - set(words(local.text))) * 3 <= len(words(said))
        is_theirs = skill in ruled or len(own.intersection(words(said))) * 2 > len(set(words(said)))
        if is_here and is_theirs and (skill in near or skill.action not in _NEEDS_TWO):
            slots = Slots(row.get("what", ""), row.get("when", ""), row.get("list", ""))
            yield Asked(skill, said, skill in ruled, slots, is_agreed=any(each.skill is skill for each in local.skills))
