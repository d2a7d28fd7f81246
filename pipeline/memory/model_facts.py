"""The facts that the chat model finds in a message. Each counts only if it is in their own words."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.memory import SELF, Claim, FactKind, Source, Stance
from core.text import bare, words
from pipeline.guardrails.grounding import numbers_in
from pipeline.memory import extraction
from pipeline.memory.phrasing import is_small_word, relation_named
from pipeline.models.fields import Fields
from pipeline.text.reported import own_words

FIELDS: Fields = {"kind": tuple(FactKind), "about": str, "value": str, "no_longer": bool}

_MOST, _ABOUT_CHARS, _AGE_WORDS = 12, 30, 3
_CONFIDENCE = 0.7
_SEVERAL = (FactKind.ALLERGY, FactKind.CONDITION, FactKind.VALUE, FactKind.LIKE, FactKind.DISLIKE)


def joined(by_rule: Sequence[Claim], rows: Sequence[Mapping[str, Any]], text: str, talk: str) -> tuple[Claim, ...]:
    """Where the two give the same value, the model knows better whom it is about, and whether it still holds."""
    own = own_words(text)
    found = list(dict.fromkeys(filter(None, (_claim(row, own, f"{text} {talk}") for row in rows[:_MOST]))))

    def agree(one: Claim, other: Claim) -> bool:
        return one.repeats(other) and (one.stance is Stance.NOT) == (other.stance is Stance.NOT)

    def is_restated(claim: Claim) -> bool:
        same_value = [each for each in found if bare(each.value) == bare(claim.value)]
        return bool(same_value) and not any(agree(claim, each) for each in same_value)

    kept = [each for each in by_rule if not is_restated(each)]
    return (*kept, *(claim for claim in found if not any(agree(claim, each) for each in kept)))


def _claim(row: Mapping[str, Any], own: str, heard: str) -> Claim | None:
    if not {"kind", "about", "value"} <= row.keys():
        return None
    kind = FactKind(row["kind"])
    about, value = _whom(kind, row["about"], heard), _value(kind, row["value"], own)
    if not about or not value or (kind is FactKind.PERSON and about == SELF):
        return None
    several = kind in _SEVERAL or (kind is FactKind.PERSON and about not in extraction.JUST_ONE)
    stance = Stance.NOT if row.get("no_longer") else Stance.ALSO if several else Stance.ONLY
    return Claim(kind, about, value, stance, Source.MODEL, _CONFIDENCE)


def _whom(kind: FactKind, named: str, heard: str) -> str:
    """Empty for "she", and for a name that nobody has said."""
    if bare(named) in ("", SELF):
        return SELF
    is_said = f" {bare(named)}" in f" {bare(heard)}" or kind is FactKind.PERSON
    is_known = kind is FactKind.SCHEDULE or (is_said and not is_small_word(named))
    return relation_named(named) or (named.lower()[:_ABOUT_CHARS] if is_known else "")


def _value(kind: FactKind, given: str, own: str) -> str:
    value = extraction.tidy(kind, given)
    if kind is FactKind.AGE and given.isdecimal():
        return value if value in numbers_in(own) else ""
    if kind is FactKind.AGE:  # "8 months" is not 8
        value = given if len(words(given)) <= _AGE_WORDS and numbers_in(given) else ""
    return value if kind is FactKind.STYLE or set(words(value)) <= set(words(own)) else ""
