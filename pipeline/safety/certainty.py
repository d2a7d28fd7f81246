"""Sure, doubtful or no, for the judgments that are hard to undo. Two that agree are sure, and one alone is a doubt."""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum, auto

from core.judgments import Flag, Hint, Special, Tags
from pipeline.models.meanings import LIKELY, NONE, STRONG, Meaning


class Sign(StrEnum):
    """The labels of the phrases that are weighed here."""

    STOPS_MESSAGES = auto()
    MAY_STOP = auto()
    WANTS_SPACE = auto()
    OPT_OUT_CUE = auto()
    OPT_IN = auto()
    PREFERENCE = auto()
    MINOR_CUE = auto()
    OWN_AGE = auto()
    ANOTHERS_VOICE = auto()
    OF_HEALTH = auto()
    INQUIRES = auto()
    SUSPECTS = auto()
    STATES = auto()
    CHANGES_DOSE = auto()
    DIAGNOSIS = auto()


_ENDS_MESSAGES = ("stop", "wrong_number")
_SPECIALS = (Special.MEDICATION, Special.DISORDER, Special.MEDICAL)


def settled(tags: Tags, guessed: Tags | None, wish: Meaning, found: Collection[str], own: Collection[str]) -> Tags:
    """`guessed` is the classifier's, if it has loaded, `found` the message's phrases, and `own` those not reported."""
    is_a_wish = wish.at(STRONG) != NONE and Hint.ASKS not in found  # "I'll take them later" asks nothing about them
    own = {*own} & {*found}  # what is left of "stop saying that" is no keyword
    verdicts: dict[Flag | Special, tuple[bool, bool]] = {
        Flag.OPT_OUT: _opt_out(guessed or Tags(), wish, own, is_all_theirs={*found} == own),
        Flag.MINOR: _minor(guessed, found, own),
        **{each: _special(each, Tags() if is_a_wish else guessed or Tags(), found) for each in _SPECIALS},
    }
    sure = [each for each, (is_sure, _) in verdicts.items() if is_sure]
    likeliest = guessed.doubts if guessed else frozenset()
    special = next((each for each in sorted(_SPECIALS, key=lambda each: each not in likeliest) if each in sure), None)
    doubts = {each for each, (is_sure, is_possible) in verdicts.items() if is_possible and not is_sure}
    return replace(
        tags,
        flags=(tags.flags - {Flag.OPT_OUT, Flag.MINOR}) | {each for each in sure if isinstance(each, Flag)},
        special=special,
        doubts=frozenset(doubts - set(_SPECIALS) if special else doubts),
    )


def _opt_out(guessed: Tags, wish: Meaning, found: Collection[str], *, is_all_theirs: bool) -> tuple[bool, bool]:
    """Sure is a keyword, or that meaning with two signs of it. "Leave me alone" may be said of one bad moment."""
    # "Keep texting me" and "stop asking me questions" are worded much like an opt-out.
    fits = Sign.OPT_IN not in found and (Sign.PREFERENCE not in found or Sign.STOPS_MESSAGES in found)
    may_stop, has_cue = Sign.MAY_STOP in found or Sign.WANTS_SPACE in found, Sign.OPT_OUT_CUE in found
    if not fits or (wish.label not in _ENDS_MESSAGES and wish.chance >= STRONG):
        return Flag.OPT_OUT in found, may_stop
    is_strong = wish.chance >= STRONG and is_all_theirs and Sign.WANTS_SPACE not in found
    signs = (Sign.STOPS_MESSAGES in found or Sign.MAY_STOP in found, Flag.OPT_OUT in guessed.flags, is_strong)
    is_sure = Flag.OPT_OUT in found or (wish.at(LIKELY) == "stop" and sum(signs) >= 2)
    is_likely = is_all_theirs and wish.at(LIKELY if has_cue else STRONG) in _ENDS_MESSAGES
    return is_sure, may_stop or is_likely or (Flag.OPT_OUT in guessed.doubts and has_cue)


def _minor(guessed: Tags | None, found: Collection[str], own: Collection[str]) -> tuple[bool, bool]:
    """ "Mum says I'm 12" gives someone else's words. "Mum says that at 15 I'm too young" may give their age."""
    if guessed is None:
        return Flag.MINOR in own, False
    is_sure = Flag.MINOR in guessed.flags and (Flag.MINOR in own or Sign.OWN_AGE in own)
    is_sure = is_sure and Sign.ANOTHERS_VOICE not in found  # a nephew or an old diary may be speaking, unquoted
    is_reported = Sign.OWN_AGE in found and Sign.OWN_AGE not in own
    return is_sure, Flag.MINOR in own or (Flag.MINOR in guessed.doubts and Sign.MINOR_CUE in found and not is_reported)


def _special(special: Special, guessed: Tags, found: Collection[str]) -> tuple[bool, bool]:
    """A special case is a question about health. To state a condition, or tell of a diagnosis, asks nothing."""
    of_health, strong = special in guessed.doubts and Sign.OF_HEALTH in found, guessed.special is special
    changes_dose = special is Special.MEDICATION and Sign.CHANGES_DOSE in found
    asks = Hint.ASKS in found or Sign.INQUIRES in found or changes_dose
    suspects = Sign.SUSPECTS in found and special is not Special.MEDICATION and Sign.DIAGNOSIS not in found
    suspects = suspects or (strong and special is Special.DISORDER and Sign.STATES not in found)
    return special in found or (of_health and asks), (strong and asks) or (of_health and suspects)
