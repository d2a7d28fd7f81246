"""Tags from phrases: all there is when the classifier cannot load, and a check on it when it can."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from core.judgments import Emotion, Flag, Hint, Special, Tags, Topic
from pipeline.inference.phrasebook import Phrasebook, load_phrasebook

_READ_CHARS = 8000
_INTENSE, _VAGUE, _OPT_IN, _EITHER_WAY = "intense", "vague", "opt_in", "either_way"
# A wrong `minor` sticks and a wrong `opt_out` silences, so the classifier may raise them only beside a cue.
_CUES = {Flag.MINOR: "minor_cue", Flag.OPT_OUT: "opt_out_cue"}
_SURE, _NAMED_CONFIDENCE = 0.5, 0.6
# Where several are named, the one that says most comes first.
_EMOTIONS = (
    *(Emotion.ASHAMED, Emotion.LONELY, Emotion.ANXIOUS, Emotion.ANGRY, Emotion.STRESSED),
    *(Emotion.TIRED, Emotion.SAD, Emotion.HAPPY, Emotion.CALM),
)
_AT_BAD_NEWS = (Emotion.SAD, Emotion.ANXIOUS, Emotion.STRESSED, Emotion.ANGRY, Emotion.ASHAMED)
_SPECIALS = (Special.MEDICATION, Special.DISORDER, Special.MEDICAL)
# These phrases also occur in passing ("what can I do", "they remind me of her"), which the classifier tells apart.
_LOOSE = frozenset({Flag.ASK_ADVICE, Flag.REQUEST})
_OUTCOMES = frozenset({Flag.HELPED, Flag.NOT_HELPED})
# What the classifier may hear in "is a real person reading this?" or "is it free?".
_LIKE_AN_INQUIRY = frozenset({Flag.ASK_HUMAN, Flag.ASK_AI, Flag.RECALL, Flag.TRAP, Flag.OPT_OUT})


def lexicon_tags(text: str) -> Tags:
    return _tags(_phrases().labels(text[:_READ_CHARS]))


def checked_tags(text: str, learned: Tags) -> Tags:
    """The classifier's tags, with what the phrases add and less what they rule out."""
    found = _phrases().labels(text[:_READ_CHARS])
    if _VAGUE in found:
        return Tags()
    plain = _tags(found)
    flags = {flag for flag in learned.flags if flag not in _CUES or _CUES[flag] in found} | (plain.flags - _LOOSE)
    if _OPT_IN in found:
        flags -= {Flag.OPT_OUT} - plain.flags  # "keep texting me" is worded much like its opposite
    if learned.emotion is Emotion.ANGRY:
        flags -= {Flag.TRAP} - plain.flags  # what someone did to them is no mere thought
    if plain.flags & _OUTCOMES:
        flags -= _OUTCOMES - plain.flags  # "it helped, but I'm still scared" sounds like both
    if plain.hints & {Hint.PRIVACY, Hint.COST}:
        flags -= _LIKE_AN_INQUIRY - plain.flags
    learned = _given_the_news(learned, plain, _EITHER_WAY in found)
    topic = plain.topic if learned.topic is Topic.OTHER else learned.topic
    tags = replace(learned, topic=topic, special=learned.special or plain.special, flags=frozenset(flags))
    tags = replace(tags, hints=learned.hints | plain.hints)
    if plain.emotion and (tags.emotion is plain.emotion or tags.confidence < _SURE):
        tags = replace(tags, emotion=plain.emotion, confidence=max(tags.confidence, plain.confidence))
    if Flag.TRAP in flags:
        emotion = tags.emotion if tags.emotion and tags.emotion.is_hard else Emotion.ASHAMED
        confidence = tags.confidence if emotion is tags.emotion else 0.0
        tags = replace(tags, emotion=emotion, confidence=confidence, intensity=max(2, tags.intensity))
    return tags


def _given_the_news(learned: Tags, plain: Tags, either_way: bool) -> Tags:
    """A test that "came back positive" is no joy unless they say so, and to tell of a diagnosis asks for none."""
    if Hint.HARD not in plain.hints:
        is_guess = either_way and not plain.emotion and not (learned.emotion and learned.emotion.is_hard)
        return replace(learned, emotion=None, confidence=0.0) if is_guess else learned
    if Hint.ASKS not in plain.hints and learned.special in (Special.MEDICAL, Special.DISORDER):
        learned = replace(learned, special=None)
    if plain.emotion:
        return learned
    if learned.emotion not in _AT_BAD_NEWS or learned.confidence < _SURE:
        learned = replace(learned, emotion=Emotion.SAD, confidence=_NAMED_CONFIDENCE)
    return replace(learned, intensity=max(2, learned.intensity))


def _tags(found: list[str]) -> Tags:
    flags = frozenset(flag for flag in Flag if flag in found)
    emotion = next((emotion for emotion in _EMOTIONS if emotion in found), None)
    if emotion is None and Flag.TRAP in flags:
        emotion = Emotion.ASHAMED
    return Tags(
        emotion=emotion,
        intensity=2 if emotion and (_INTENSE in found or Flag.TRAP in flags) else 1,
        topic=next((Topic(label) for label in found if label in tuple(Topic)), Topic.OTHER),
        confidence=_NAMED_CONFIDENCE if emotion else 0.0,
        special=next((special for special in _SPECIALS if special in found), None),
        flags=flags,
        hints=frozenset(hint for hint in Hint if hint in found),
    )


def _known(label: str) -> str:
    if label not in (*Emotion, *Flag, *Hint, *Special, *Topic, *_CUES.values(), _INTENSE, _VAGUE, _OPT_IN, _EITHER_WAY):
        raise ValueError("not an emotion, topic, flag or special case")
    return label


@cache
def _phrases() -> Phrasebook[str]:
    return load_phrasebook(Path(__file__).parent / "phrases" / "tags", _known)
