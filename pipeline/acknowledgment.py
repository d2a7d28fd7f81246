"""An acknowledgment put together from vetted sentences, for when no chat model words one."""

import re
from collections.abc import Sequence
from datetime import timedelta

from core.judgments import Emotion, Flag, Level, Tags, Topic
from core.people import Checkin
from core.text import words
from pipeline import episode
from pipeline.inference.lexicon import lexicon_tags
from pipeline.loops import answers, moods
from pipeline.outcome import Reading
from pipeline.voice import Room, Voice

SURE = 0.5  # the confidence at which a feeling may be named to the person

_CLEAR, _BEYOND_DOUBT = 0.8, 0.95
_GOOD = (Emotion.HAPPY, Emotion.CALM)
_LATELY = timedelta(minutes=20)
_SENTENCE = re.compile(r"\S[^.!?।]*[.!?।]*")
_COURTESIES = (Flag.COMPLAINT, Flag.THANKS, Flag.BYE, Flag.GREETING)


def feeling(tags: Tags) -> Emotion | None:
    return tags.emotion if tags.confidence >= SURE else None


def compose(reading: Reading, voice: Voice, room: Room, earlier: Sequence[Checkin] = ()) -> str:
    """As many of the fitting sentences as there is room for. It ends in a question only now and then."""
    sentences = [voice.say(id_) for id_ in _wording(reading, voice, earlier)]
    openings = (sentences[0], _SENTENCE.findall(sentences[0])[0])
    text: str = next(filter(room.fits, openings), None) or voice.say("ack.safe")
    for sentence in sentences[1:]:
        if room.fits(f"{text} {sentence}"):
            text = f"{text} {sentence}"
    return text


def without_question(text: str, voice: Voice) -> str:
    """For when something else will end the reply."""
    kept = [sentence for sentence in _SENTENCE.findall(text) if not sentence.endswith("?")]
    return " ".join(kept) or voice.say("ack.safe")


def first_sentence(reading: Reading, voice: Voice) -> str:
    return str(_SENTENCE.findall(without_question(compose(reading, voice, voice.room), voice))[0])


def _wording(reading: Reading, voice: Voice, earlier: Sequence[Checkin]) -> list[str]:
    tags, emotion = reading.tags, feeling(reading.tags)
    hard = emotion is not None and emotion.is_hard
    if reading.choice and reading.choice.value in moods.SCALE and not voice.scene.episode:
        return [f"mood.{reading.choice.value}"]
    if tags.signals and not episode.is_emergency(voice) and not episode.news(reading, voice):
        return [f"signal.{tags.signals[0]}"]
    if emotion is not None and not hard and not _is_plain(reading, _CLEAR):
        emotion = None  # to call their day good, or ordinary, on a guess is the coldest slip
    if in_episode := _in_an_episode(reading, emotion, voice):
        return [in_episode]
    if reading.risk.level is Level.MEDIUM and not voice.scene.episode:
        return ["ack.hopeless"]
    if Flag.TRAP in tags.flags:
        return ["ack.trap"]
    act = next((flag for flag in (*_COURTESIES, Flag.REQUEST) if flag in tags.flags), None)
    if act and (act is Flag.COMPLAINT or not hard):
        return [f"act.{act}"]
    if Flag.ASK_ADVICE in tags.flags and not hard:
        return ["act.ask_advice"]
    if tags.flags & {Flag.HELPED, Flag.NOT_HELPED} and not hard:
        return ["ack.update"]
    going_on = _feeling_so_far(earlier, voice)
    if going_on and going_on.is_hard and emotion in _GOOD and not _is_plain(reading, _BEYOND_DOUBT):
        emotion = None
    if going_on in _GOOD and tags.emotion and tags.emotion.is_hard and not (hard and _is_plain(reading, _CLEAR)):
        return ["ack.heard"]  # "I can't believe it" may be either
    if emotion is None or (emotion is Emotion.NEUTRAL and (going_on or reading.text.endswith("?"))):
        return [_without_a_feeling(reading, going_on)]
    is_mild = tags.intensity == 1 and not (hard and tags.topic is Topic.LOSS)
    chosen = [f"ack.{emotion}.{'mild' if is_mild else 'strong'}"]
    mood = "hard" if hard else "good"
    topic = f"topic.{tags.topic}.{mood}"
    first_word_of_a_death = tags.topic is Topic.LOSS and hard and all(each.topic is not Topic.LOSS for each in earlier)
    if first_word_of_a_death and not voice.has_said("ack.loss", _LATELY):
        chosen.insert(0, "ack.loss")
    elif tags.topic is not Topic.OTHER and emotion is not Emotion.NEUTRAL and not voice.has_said(topic, _LATELY):
        chosen.append(topic)
    just_asked = any("?" in reply.text for reply in voice.scene.replies[-1:])
    if emotion is not Emotion.NEUTRAL and not just_asked and (len(chosen) == 1 or tags.intensity > 1):
        chosen.append(f"invite.{mood}")
    return chosen


def _in_an_episode(reading: Reading, emotion: Emotion | None, voice: Voice) -> str | None:
    if voice.scene.episode is None:
        return None
    if news := episode.news(reading, voice):
        return f"safety.{news}"
    if episode.is_emergency(voice):
        return "safety.emergency"
    # After a crisis, sudden calm is not always good news, and a request is no reason to say what cannot be done.
    is_glad = emotion in _GOOD and reading.risk.level is Level.LOW and _is_plain(reading, _BEYOND_DOUBT)
    return None if is_glad or not reading.tags.flags.isdisjoint(_COURTESIES) else "safety.listening"


def _is_plain(reading: Reading, confidence: float) -> bool:
    """Whether the feeling is that sure, or they named one on the same side themselves."""
    named, tags = lexicon_tags(reading.text).emotion, reading.tags
    return tags.confidence >= confidence or bool(named and tags.emotion and named.is_hard == tags.emotion.is_hard)


def _feeling_so_far(earlier: Sequence[Checkin], voice: Voice) -> Emotion | None:
    """A detail that names no feeling belongs to the one that they named a moment ago."""
    felt = [
        each.emotion for each in earlier if voice.scene.now - each.at < _LATELY and each.emotion is not Emotion.NEUTRAL
    ]
    return next(filter(None, reversed(felt)), None)


def _without_a_feeling(reading: Reading, so_far: Emotion | None) -> str:
    text, size = reading.text, len(words(reading.text[:500]))
    if answers.is_willing(text) or answers.is_no(text):
        return "ack.brief"
    if text.endswith("?") and size > 1:
        return "act.question"
    if so_far and size > 1 and not answers.is_unsure(text):
        return "ack.more_hard" if so_far.is_hard else "ack.more_good"
    return "ack.open" if size < 2 or answers.is_unsure(text) else "ack.heard"
