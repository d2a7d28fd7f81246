"""What an answer to a direct question about suicide means. Unclear never means no."""

from enum import Enum, auto

from core.text import words
from pipeline.models import meanings
from pipeline.safety.risk_rules import is_hedge
from pipeline.text.expressions import expression
from pipeline.text.patterns import Patterns

_READ_CHARS = 400
_FEW = 6  # words; in more, "often" or "a bit" may be about anything
_ADMITTING, _NO_STANCE = ("yes", "maybe"), meanings.Meaning()
_ENOUGH_FOR_A_YES, _ENOUGH_FOR_A_NO = 0.8, 0.95
# Reactions and emoji that are no yes. Any other may be all that they can bring themselves to say.
_NO_YES = expression("[👎❌✖🚫🙅⛔❓😂🤣?]|<tapback_no_yes>")
_TICKS = ("👍", "✅", "✔", "☑")
_SPELLED_OUT = expression("<tapback_opening>")
_ANSWERS = Patterns(str, "safety_answers")


class SafetyAnswer(Enum):
    YES = auto()  # or maybe
    NO = auto()
    UNCLEAR = auto()


def meaning(text: str, stance: meanings.Meaning = _NO_STANCE) -> SafetyAnswer:
    """The phrases come first. Where they find nothing, a yes needs less of the learned `stance` than a no."""
    said = words(text[:_READ_CHARS])
    if not said:
        return of_reaction(text)
    found = set(_ANSWERS.labels(text[:_READ_CHARS]))
    if "admits" in found:
        return SafetyAnswer.YES
    if "denies" in found:
        wavers = "wavers" in found or stance.at(meanings.STRONG) in _ADMITTING
        return SafetyAnswer.UNCLEAR if wavers else SafetyAnswer.NO
    leans = "leans" in found and len(said) <= _FEW and "evades" not in found
    is_put_off = len(said) <= _FEW and (is_hedge(text) or "evades" in found)  # "I'm grand", "I'd rather not say"
    agrees = stance.at(_ENOUGH_FOR_A_YES) in _ADMITTING and not is_put_off
    if leans or agrees or "implies" in found or text.startswith(_TICKS):
        return SafetyAnswer.YES
    return SafetyAnswer.NO if stance.at(_ENOUGH_FOR_A_NO) == "no" and "wavers" not in found else SafetyAnswer.UNCLEAR


def admits(text: str) -> bool:
    return meaning(text) is SafetyAnswer.YES


def is_reaction(text: str) -> bool:
    """An emoji, or a phone's word for one."""
    return not words(text) or _SPELLED_OUT.match(text) is not None


def of_reaction(sign: str) -> SafetyAnswer:
    has_a_sign = bool(words(sign)) or not sign.strip("…").isascii()
    return SafetyAnswer.YES if has_a_sign and not _NO_YES.search(sign) else SafetyAnswer.UNCLEAR
