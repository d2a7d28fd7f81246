"""What may be said back to someone, and remembered: a tap, a chat model's reading, or two judgments that agree.

The small model's tag alone is a guess. It becomes sure when their own words hold a phrase that says the same, or
the large model's reading of their move does.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Emotion, Flag, Hint, Move, Risk, Special, Tags, Topic
from core.text import words
from pipeline.outcome import Reading
from pipeline.text.lexicon import lexicon_tags, topics_in
from pipeline.text.patterns import Patterns
from pipeline.text.reported import own_words
from pipeline.text.sentences import sentences

SURE = 0.5  # the confidence below which a feeling is not even a guess
_BEYOND_DOUBT = 0.9  # the chance at which a move earns sympathy by itself, though no feeling is named or kept
_WITH_THE_SMALL_MODEL = 0.7  # and the chance that is enough where that hears pain too
_READ_CHARS = 4000
PAINFUL = (Move.HARD, Move.LOSS)
_PEOPLE = (Topic.PARTNER, Topic.FAMILY, Topic.FRIENDS)
_WORDS_A_FACT = 9
_IMPERSONAL = (Move.TASK, Move.WORLD, Move.EXPLAIN, Move.CLOCK, Move.IDEAS, Move.CHECKS, Move.EITHER)
_NO_PLEA = (Move.PLAIN, Move.GOOD, Move.DETAIL, Move.INTENDS, Move.BANTER, Move.TASK)
_MOVE_OF = {Flag.GREETING: Move.GREETING, Flag.THANKS: Move.THANKS, Flag.BYE: Move.BYE, Flag.COMPLAINT: Move.COMPLAINT}


class LooseSign(StrEnum):
    DEATH = auto()
    PASSING = auto()
    ANOTHERS_LOSS = auto()
    LAUGH = auto()
    TROUBLE = auto()
    GOOD_NEWS = auto()
    PLAIN_DAY = auto()
    SELF_JUDGING = auto()
    DECIDING = auto()
    LEANING = auto()
    QUESTION = auto()
    RHETORICAL = auto()
    EITHER = auto()
    LOOKS_BACK = auto()
    WANTS_A_PERSON = auto()


_CUES = Patterns(LooseSign, "cues")
_CUE_OF = {
    Flag.TRAP: LooseSign.SELF_JUDGING,
    Flag.LIFE_DECISION: LooseSign.DECIDING,
    Flag.DEPENDENCY: LooseSign.LEANING,
    Flag.RECALL: LooseSign.LOOKS_BACK,
    Flag.ASK_HUMAN: LooseSign.WANTS_A_PERSON,
}


@dataclass(frozen=True)
class SureFeeling:
    emotion: Emotion | None = None
    intensity: int = 1
    topic: Topic = Topic.OTHER
    is_hard: bool = False  # it surely hurts, though the feeling may have no name
    death: bool = False


def feeling(tags: Tags) -> Emotion | None:
    """The best guess, which may choose what is retrieved and is never said."""
    return tags.emotion if tags.confidence >= SURE else None


def agreed(tags: Tags, text: str) -> Tags:
    """Without the flags that would change the subject on the classifier's word alone."""
    if tags.move is Move.EITHER:
        tags = replace(tags, move_chance=max(tags.move_chance, LIKELY) if LooseSign.EITHER in cues_in(text) else 0.0)
    reading = Reading(text, tags, Risk())
    guessed = {flag for flag in _CUE_OF if not holds(flag, reading)}
    guessed -= set() if tags.move_at(PLAUSIBLE) in _IMPERSONAL else {Flag.DEPENDENCY}
    if tags.hints.isdisjoint((Hint.RELIEF, Hint.HARMFUL)) and Flag.HELPED not in lexicon_tags(text).flags:
        guessed.add(Flag.HELPED)  # what they are about to try has not helped yet
    guessed |= {flag for flag in _MOVE_OF if not holds(flag, reading)}
    flags = (tags.flags - guessed) | {flag for flag, move in _MOVE_OF.items() if tags.move_at(LIKELY) is move}
    flags -= {Flag.BYE} if Flag.BYE not in tags.flags and not tags.move_at(CERTAIN) else set()  # it ends the talk
    flags -= {Flag.ASK_AI} - lexicon_tags(text).flags if tags.move is Move.CHECKS else set()
    # A car's noise is asked about in the words of a cough.
    is_of_a_thing = tags.move_at(PLAUSIBLE) is Move.WORLD and tags.topic is not Topic.HEALTH
    doubts = tags.doubts - {Special.MEDICAL} if is_of_a_thing else tags.doubts
    return replace(tags, flags=flags - ({Flag.RECALL} if Flag.COMPLAINT in flags else set()), doubts=doubts)


def heard(reading: Reading) -> SureFeeling:
    tags, guess, cues = reading.tags, feeling(reading.tags), cues_in(reading.text)
    move = tags.move_at(PLAUSIBLE)
    death = LooseSign.DEATH in cues and tags.move_at(CERTAIN) is not Move.BANTER
    death |= LooseSign.PASSING in cues and tags.move_at(CERTAIN) is Move.LOSS
    if _is_settled(reading):
        return SureFeeling(guess, tags.intensity, tags.topic, death or bool(guess and guess.is_hard), death)
    if death and LooseSign.ANOTHERS_LOSS in cues:
        return SureFeeling(is_hard=True)
    own = lexicon_tags(own_words(reading.text))
    sounds_hard = Hint.HARD in tags.hints or bool(guess and guess.is_hard)
    is_bad_news = death or Hint.HARD in lexicon_tags(reading.text).hints
    is_told_plainly = tags.move_at(LIKELY) is Move.DETAIL
    may_hurt = move in (None, *PAINFUL) or (reading.claims and not is_told_plainly)
    tells_of_trouble = LooseSign.TROUBLE in cues and may_hurt
    least = _WITH_THE_SMALL_MODEL if sounds_hard and LooseSign.LAUGH not in cues else _BEYOND_DOUBT
    is_painful = tags.move_at(least) in PAINFUL and not only_informs(reading)
    is_light = tags.move_at(LIKELY) in (Move.GOOD, Move.BANTER, Move.BYE)
    seems_hard = sounds_hard and not is_light and (tells_of_trouble or holds(Flag.TRAP, reading))
    is_hard = is_bad_news or is_painful or bool(seems_hard)
    emotion = own.emotion if own.emotion and guess and own.emotion.is_hard == guess.is_hard else None
    if emotion is None and guess in (Emotion.HAPPY, Emotion.CALM) and _is_good_news(reading):
        emotion = Emotion.HAPPY
    if emotion is None and guess in (Emotion.NEUTRAL, Emotion.CALM) and LooseSign.PLAIN_DAY in cues and not is_light:
        emotion = Emotion.NEUTRAL
    if emotion and (is_light if emotion.is_hard else is_hard or move in PAINFUL):
        emotion = None
    is_hard = is_hard or bool(emotion and emotion.is_hard)
    topic = Topic.LOSS if death else tags.topic if topics_in(reading.text) == {tags.topic} else Topic.OTHER
    if topic in _PEOPLE and emotion not in (Emotion.ANGRY, Emotion.HAPPY):
        topic = Topic.OTHER  # "my wife" says who is ill, and not that the marriage is
    intensity = max(own.intensity, tags.intensity - 1) if emotion else 1
    return SureFeeling(emotion, intensity, topic, is_hard, death)


def _is_good_news(reading: Reading) -> bool:
    """Both models can miss sarcasm, or bad news fondly told, so their own words must agree too."""
    tags, cues = reading.tags, cues_in(reading.text)
    if LooseSign.GOOD_NEWS in cues and tags.move is None:
        return True
    is_glad = "!" in reading.text.partition(" ")[2] or (LooseSign.GOOD_NEWS in cues and not is_troubled(reading.text))
    return is_glad and tags.move_at(LIKELY) is Move.GOOD


def is_troubled(text: str) -> bool:
    return not cues_in(text).isdisjoint((LooseSign.TROUBLE, LooseSign.PASSING))


def only_informs(reading: Reading) -> bool:
    facts = min(1, len(reading.claims)) if reading.tags.move_at(LIKELY) in PAINFUL else len(reading.claims)
    return len(reading.text.split()) <= _WORDS_A_FACT * facts and words(own_words(reading.text)) == words(reading.text)


def holds(flag: Flag, reading: Reading) -> bool:
    """Whether the message surely does what the flag says."""
    if flag not in reading.tags.flags:
        return False
    if _is_settled(reading) or flag in lexicon_tags(reading.text).flags:
        return True
    if flag is Flag.TRAP and reading.tags.move_at(LIKELY) in (Move.PLAIN, Move.GOOD, Move.DETAIL):
        return False
    if flag is Flag.ASK_HUMAN and (reading.tags.move in _NO_PLEA or reading.tags.move_at(CERTAIN) is Move.NEARBY):
        return False
    if flag is Flag.RECALL and reading.tags.move not in (None, Move.LOOK_BACK, Move.OWN_PAST, Move.TASK):
        return False
    if flag in _CUE_OF:
        return _CUE_OF[flag] in cues_in(reading.text) and reading.tags.move_at(LIKELY) not in _IMPERSONAL
    return flag not in _MOVE_OF or reading.tags.move is None or reading.tags.move_at(PLAUSIBLE) is _MOVE_OF[flag]


def is_a_question(text: str) -> bool:
    said = sentences(text[:_READ_CHARS])
    asked = (each for each in said if each.endswith("?") and (each == said[-1] or not each.endswith("??")))
    is_put = any(len(words(each)) > 1 for each in asked) or LooseSign.QUESTION in cues_in(text)
    return is_put and LooseSign.RHETORICAL not in cues_in(text)


def _is_settled(reading: Reading) -> bool:
    """They tapped it, or a chat model read the talk and gave its theme."""
    return reading.choice is not None or reading.is_clear or bool(reading.theme)


@lru_cache(maxsize=64)  # a turn asks several times
def cues_in(text: str) -> frozenset[LooseSign]:
    return frozenset(_CUES.labels(text[:_READ_CHARS]))
