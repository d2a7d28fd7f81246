"""What may be said back to someone, and remembered: a tap, a chat model's reading, or two judgments that agree.

A tag alone is a guess. A feeling is named only if their own words name it too, and sympathy or cheer needs the
two heads that give `Tags.hurts` and `Tags.pleases` to agree.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Emotion, Flag, Hint, Move, Risk, Special, Tags, Topic
from core.text import words
from pipeline.outcome import Reading
from pipeline.text.lexicon import lexicon_tags, topics_in
from pipeline.text.patterns import Patterns
from pipeline.text.reported import own_words, unquoted
from pipeline.text.sentences import sentences

SURE = 0.5  # the confidence below which a feeling is not even a guess
# Chances. Sarcasm passes for joy, so cheer needs more than sympathy.
_HURTS, _PLEASES, _PLEASES_ALOUD, LEANS, _FAINT = 0.8, 0.87, 0.7, 0.45, 0.2
_READ_CHARS = 4000
PAINFUL = (Move.HARD, Move.LOSS)
_PEOPLE = (Topic.PARTNER, Topic.FAMILY, Topic.FRIENDS)
_WORDS_A_FACT = 9
_IMPERSONAL = (Move.TASK, Move.WORLD, Move.EXPLAIN, Move.CLOCK, Move.IDEAS, Move.CHECKS, Move.EITHER)
_TELLING = (Move.PLAIN, Move.GOOD, Move.DETAIL, Move.INTENDS, Move.BANTER)
# A message that most likely makes one of these moves does not do what the flag says.
_RULED_OUT_BY = {
    **dict.fromkeys((Flag.TRAP, Flag.REQUEST), _TELLING),
    Flag.ASK_HUMAN: (*_TELLING, Move.TASK, Move.NEARBY),
    Flag.ASK_AI: (Move.CHECKS, Move.EXPLAIN, Move.WONDERS, Move.PRAISE),
    Flag.LIFE_DECISION: (Move.HARD, Move.BANTER, Move.NEARBY, Move.HEALTH, Move.COMPLAINT),
    Flag.DEPENDENCY: (Move.GOOD, Move.REMEMBERS),
    Flag.RECALL: tuple(set(Move) - {Move.LOOK_BACK, Move.OWN_PAST, Move.TASK}),
}
_MOVE_OF = {Flag.GREETING: Move.GREETING, Flag.THANKS: Move.THANKS, Flag.BYE: Move.BYE, Flag.COMPLAINT: Move.COMPLAINT}


class LooseSign(StrEnum):
    DEATH = auto()
    PASSING = auto()
    ANOTHERS_LOSS = auto()
    PLAIN_DAY = auto()
    SELF_JUDGING = auto()
    DECIDING = auto()
    LEANING = auto()
    QUESTION = auto()
    ASKS_A_FACT = auto()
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
    is_good: bool = False

    @property
    def side(self) -> str:
        return "hard" if self.is_hard else "good" if self.is_good or self.emotion else ""


def feeling(tags: Tags) -> Emotion | None:
    """The best guess, which may choose what is retrieved and is never said."""
    return tags.emotion if tags.confidence >= SURE else None


def agreed(tags: Tags, text: str) -> Tags:
    """Without the flags that would change the subject on the classifier's word alone."""
    if tags.move is Move.EITHER:
        tags = replace(tags, move_chance=max(tags.move_chance, LIKELY) if LooseSign.EITHER in cues_in(text) else 0.0)
    reading = Reading(text, tags, Risk())
    guessed = {flag for flag in (*_CUE_OF, *_MOVE_OF, Flag.ASK_AI) if not holds(flag, reading)}
    guessed -= set() if tags.move_at(PLAUSIBLE) in _IMPERSONAL else {Flag.DEPENDENCY}
    if tags.hints.isdisjoint((Hint.RELIEF, Hint.HARMFUL)) and Flag.HELPED not in lexicon_tags(text).flags:
        guessed.add(Flag.HELPED)  # what they are about to try has not helped yet
    flags = (tags.flags - guessed) | {flag for flag, move in _MOVE_OF.items() if tags.move_at(LIKELY) is move}
    flags -= {Flag.BYE} if Flag.BYE not in tags.flags and not tags.move_at(CERTAIN) else set()  # it ends the talk
    # A car's noise is asked about in the words of a cough.
    is_of_a_thing = tags.move_at(PLAUSIBLE) is Move.WORLD and tags.topic is not Topic.HEALTH
    doubts = tags.doubts - {Special.MEDICAL} if is_of_a_thing else tags.doubts
    return replace(tags, flags=flags - ({Flag.RECALL} if Flag.COMPLAINT in flags else set()), doubts=doubts)


def heard(reading: Reading) -> SureFeeling:
    tags, guess, cues = reading.tags, feeling(reading.tags), cues_in(reading.text)
    death = LooseSign.DEATH in cues and tags.move_at(CERTAIN) is not Move.BANTER
    death |= LooseSign.PASSING in cues and tags.move_at(CERTAIN) is Move.LOSS
    if _is_settled(reading):
        return SureFeeling(guess, tags.intensity, tags.topic, death or bool(guess and guess.is_hard), death)
    is_in_passing = tags.move_at(LIKELY) is Move.HARD and tags.topic is not Topic.LOSS
    if death and (LooseSign.ANOTHERS_LOSS in cues or is_in_passing):
        return SureFeeling(is_hard=True)  # the death is not their news
    own, is_exclaimed = lexicon_tags(own_words(reading.text)), "!" in reading.text.partition(" ")[2]
    is_bad_news = Hint.HARD in lexicon_tags(reading.text).hints
    is_hard = death or (is_bad_news and tags.pleases < LIKELY)
    is_hard |= tags.hurts >= (LEANS if holds(Flag.TRAP, reading) else _HURTS) and not only_informs(reading)
    is_good = tags.pleases >= (_PLEASES_ALOUD if is_exclaimed else _PLEASES) and not (is_hard or is_bad_news)
    is_good &= is_exclaimed or LooseSign.PASSING not in cues
    emotion = own.emotion if own.emotion and guess and own.emotion.is_hard == guess.is_hard else None
    if emotion is None and guess in (Emotion.HAPPY, Emotion.CALM) and is_good and is_exclaimed:
        emotion = Emotion.HAPPY
    if emotion is None and guess in (Emotion.NEUTRAL, Emotion.CALM) and LooseSign.PLAIN_DAY in cues and not is_good:
        emotion = Emotion.NEUTRAL
    if emotion and (not _sounds_hard(tags) if emotion.is_hard else is_hard or tags.hurts >= LEANS):
        emotion = None
    is_hard = is_hard or bool(emotion and emotion.is_hard)
    topic = Topic.LOSS if death else tags.topic if topics_in(reading.text) == {tags.topic} else Topic.OTHER
    if topic in _PEOPLE and emotion not in (Emotion.ANGRY, Emotion.HAPPY):
        topic = Topic.OTHER  # "my wife" says who is ill, and not that the marriage is
    intensity = max(own.intensity, tags.intensity - 1) if emotion else 1
    return SureFeeling(emotion, intensity, topic, is_hard, death, is_good)


def _sounds_hard(tags: Tags) -> bool:
    """A word such as "sad" may be about someone else, or be half of what they feel."""
    is_light = tags.move_at(LIKELY) in (Move.BANTER, Move.BYE, Move.REMEMBERS)
    return tags.pleases <= max(_FAINT, tags.hurts / 2) and not is_light


def only_informs(reading: Reading) -> bool:
    facts = min(1, len(reading.claims)) if reading.tags.move_at(LIKELY) in PAINFUL else len(reading.claims)
    return len(reading.text.split()) <= _WORDS_A_FACT * facts and words(own_words(reading.text)) == words(reading.text)


def holds(flag: Flag, reading: Reading) -> bool:
    """Whether the message surely does what the flag says."""
    if flag not in reading.tags.flags:
        return False
    said = own_words(reading.text) if flag is Flag.DEPENDENCY else reading.text  # others say such things to them
    if _is_settled(reading) or flag in lexicon_tags(said).flags:
        return True
    if reading.tags.move in _RULED_OUT_BY.get(flag, ()):
        return False
    if flag in _CUE_OF:
        return _CUE_OF[flag] in cues_in(said) and reading.tags.move_at(LIKELY) not in _IMPERSONAL
    return flag not in _MOVE_OF or reading.tags.move is None or reading.tags.move_at(PLAUSIBLE) is _MOVE_OF[flag]


def is_a_question(text: str) -> bool:
    said = sentences(unquoted(text[:_READ_CHARS]))
    asked = (each for each in said if each.endswith("?") and (each == said[-1] or not each.endswith("??")))
    is_put = any(len(words(each)) > 1 for each in asked) or LooseSign.QUESTION in cues_in(text)
    return is_put and LooseSign.RHETORICAL not in cues_in(text)


def _is_settled(reading: Reading) -> bool:
    """They tapped it, or a chat model read the talk and gave its theme."""
    return reading.choice is not None or reading.is_clear or bool(reading.theme)


@lru_cache(maxsize=64)  # a turn asks several times
def cues_in(text: str) -> frozenset[LooseSign]:
    return frozenset(_CUES.labels(text[:_READ_CHARS]))
