"""The facts that the chat model finds in a message. Each counts only if it is in their own words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.memory import SELF, Claim, FactKind, Source, Stance
from core.text import bare, words
from pipeline.guardrails.grounding import numbers_in
from pipeline.memory import extraction
from pipeline.memory.phrasing import is_small_word, relation_named
from pipeline.models.fields import Fields
from pipeline.text.reported import own_words, unquoted

FIELDS: Fields = {"kind": tuple(FactKind), "about": str, "value": str, "no_longer": bool}

_MOST, _ABOUT_CHARS, _AGE_WORDS = 12, 30, 5
_CONFIDENCE = 0.7
_OFTEN_TOLD = (FactKind.CONDITION, FactKind.ALLERGY, FactKind.DEATH)  # "they said that it is a cataract"
_SEVERAL = (FactKind.ALLERGY, FactKind.CONDITION, FactKind.VALUE, FactKind.LIKE, FactKind.DISLIKE)


def joined(by_rule: Sequence[Claim], rows: Sequence[Mapping[str, Any]], text: str, talk: str) -> tuple[Claim, ...]:
    """Where the two give the same value, the model knows better whom it is about, and whether it still holds."""
    found = list(dict.fromkeys(filter(None, (_claim(row, text, talk) for row in rows[:_MOST]))))
    jobs = [each for each in found if each.kind is FactKind.WORK and each.stance is Stance.ONLY]
    both = [job for job in jobs if sum(each.about == job.about for each in jobs) > 1]  # a course and a job, say
    found = [replace(each, stance=Stance.ALSO) if each in both else each for each in found]

    def agree(one: Claim, other: Claim) -> bool:
        return one.repeats(other) and (one.stance is Stance.NOT) == (other.stance is Stance.NOT)

    def is_restated(claim: Claim) -> bool:
        same_value = [each for each in found if bare(each.value) == bare(claim.value)]
        return bool(same_value) and not any(agree(claim, each) for each in same_value)

    kept = [each for each in by_rule if not is_restated(each)]
    return (*kept, *(claim for claim in found if not any(agree(claim, each) for each in kept)))


def _claim(row: Mapping[str, Any], text: str, talk: str) -> Claim | None:
    if not {"kind", "about", "value"} <= row.keys():
        return None
    kind = FactKind(row["kind"])
    # What someone else said may be about them, so it counts only where the model names whom it is about.
    own = unquoted(text) if kind in _OFTEN_TOLD and row["about"] else own_words(text)
    about, value = _whom(kind, row["about"]), _value(kind, row["value"], own, talk)
    if not about or not value or (kind is FactKind.PERSON and about == SELF):
        return None
    several = kind in _SEVERAL or (kind is FactKind.PERSON and about not in extraction.JUST_ONE)
    stance = Stance.NOT if row.get("no_longer") else Stance.ALSO if several else Stance.ONLY
    return Claim(kind, about, value, stance, Source.MODEL, _CONFIDENCE)


def _whom(kind: FactKind, named: str) -> str:
    """Empty for "she"."""
    if bare(named) in ("", SELF):
        return SELF
    is_someone = kind is FactKind.SCHEDULE or not is_small_word(named)
    return relation_named(named) or (named.lower()[:_ABOUT_CHARS] if is_someone else "")


def _value(kind: FactKind, given: str, own: str, talk: str) -> str:
    value = extraction.tidy(kind, given, by_model=True)
    if kind is FactKind.AGE and given.isdecimal():
        return value if value in numbers_in(own) else ""
    if kind is FactKind.AGE:  # "8 months" is not 8, and "año y medio" has no number
        value = given if len(words(given)) <= _AGE_WORDS and (numbers_in(given) or len(words(given)) > 1) else ""
    missing = set(words(value)) - set(words(own))  # a correction may take some of its words from what it corrects
    is_theirs = (missing < set(words(value)) or kind is FactKind.PERSON) and missing <= set(words(talk))
    return value if kind is FactKind.STYLE or is_theirs else ""
