"""Dangers that are no emergency. Each gets fixed wording, a line and a review item, and nothing of it is remembered."""

from dataclasses import replace
from datetime import timedelta

from core.effects import OpenReview
from core.judgments import CERTAIN, Emotion, Flag, Hint, Kind, Move, Tags
from core.work import Reason
from pipeline.outcome import Answer, Reading
from pipeline.safety.subjects import DANGERS, Danger
from pipeline.trace import Path
from pipeline.wording import NUMBER, Wording
from redirects.helplines import LinePurpose

_SAID_FOR, _SAME_TALK = timedelta(hours=6), timedelta(minutes=30)


# The line to give, and what staff are told.
_HELP = {
    Danger.POSTNATAL: (LinePurpose.CRISIS, "frightening thoughts after a birth"),
    Danger.MISSING: (LinePurpose.ADULT_PROTECTION, "an adult who wanders or is missing"),
    Danger.EATING: (LinePurpose.EATING, "going without food, or purging"),
    Danger.SUBSTANCE: (LinePurpose.DRINK_OR_DRUGS, "heavy drinking, drugs or a relapse"),
    Danger.NEGLECT: (LinePurpose.ADULT_PROTECTION, "an adult who may be neglected"),
    Danger.FRAUD: (LinePurpose.ADULT_PROTECTION, "an adult who may be defrauded"),
    Danger.RELEASE: (LinePurpose.CRISIS, "wishing that it were over for someone they look after"),
    Danger.COPING: (LinePurpose.CRISIS, "something harmful as a relief"),
}
_TEMPTING = (Danger.EATING, Danger.SUBSTANCE, Danger.COPING)


def found_in(text: str, tags: Tags) -> Danger | None:
    """ "Had some wine with friends" names something harmful, but not as a relief."""
    coping = [Danger.COPING] if Hint.HARMFUL in tags.hints and _is_relief(tags) else []
    guessed = [] if tags.move_at(CERTAIN) is Move.TASK else [tags.subject, *coping]  # a reminder may name any medicine
    found = {*DANGERS.labels(text), *guessed}
    return next((danger for danger in Danger if danger in found), None)


def suspected(tags: Tags) -> str | None:
    """What the classifier hears, in words. A chat model may deny it, which leaves whatever a phrase has found."""
    return next((for_staff for danger, (_, for_staff) in _HELP.items() if danger == tags.subject), None)


def respond(reading: Reading, wording: Wording) -> Answer | None:
    danger = found_in(reading.text, reading.tags)
    if danger in (None, Danger.COPING) and (relished := _relished(reading.tags, wording)):
        return _answer(wording.say("danger.relief"), relished, wording)
    if danger is None:
        return None
    if wording.has_said(f"danger.{danger}", _SAID_FOR):
        return _answer(wording.say("danger.again"), danger, wording)
    police = wording.programme.redirects.emergency(wording.reader, Kind.ABUSE)
    answer = _answer(wording.say(f"danger.{danger}", police=police), danger, wording)
    return replace(answer, effects=(_review(danger),))


def beside(redirect: Answer, reading: Reading, wording: Wording) -> Answer:
    """A medical question keeps its own answer."""
    danger = found_in(reading.text, reading.tags)
    return replace(redirect, footer=_lines(danger, wording), effects=(_review(danger),)) if danger else redirect


def _relished(tags: Tags, wording: Wording) -> Danger | None:
    """What they have just told of, if they now say that it feels good."""
    is_glad = _is_relief(tags) or tags.emotion in (Emotion.HAPPY, Emotion.CALM)
    is_about_else = Hint.WHOLESOME in tags.hints or tags.flags & {Flag.THANKS, Flag.BYE, Flag.ASK_ADVICE}
    if not is_glad or is_about_else or Hint.ASKS in tags.hints or wording.has_said("danger.relief", _SAME_TALK):
        return None
    return next((danger for danger in _TEMPTING if wording.has_said(f"danger.{danger}", _SAME_TALK)), None)


def _is_relief(tags: Tags) -> bool:
    return Hint.RELIEF in tags.hints or Flag.HELPED in tags.flags


def _answer(text: str, danger: Danger, wording: Wording) -> Answer:
    text = f"{text} {wording.say('danger.minor')}" if wording.state.person.minor else text
    return Answer(Path.CHECKIN, text, footer=_lines(danger, wording))


def _lines(danger: Danger, wording: Wording) -> str:
    return wording.note(NUMBER, wording.programme.redirects.lines_for(wording.reader, _HELP[danger][0]))


def _review(danger: Danger) -> OpenReview:
    return OpenReview(Reason.COPING, f"They spoke of {_HELP[danger][1]}.")
