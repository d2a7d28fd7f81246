"""What this check-in adds to memory, for a service to store with the reply."""

import textwrap
from dataclasses import replace

from core.effects import AddCheckin, Effect, HoldLesson, Learn
from core.judgments import PLAUSIBLE, Flag, Hint, Kind, Level, Move
from core.memory import Lesson, ThreadKind
from core.people import QUOTE, Checkin
from core.questions import SafetyQuestion
from pipeline import sureness
from pipeline.memory.profile import ASKED_FOR_IDEAS
from pipeline.memory.recollection import asks_to_be_reminded
from pipeline.memory.situation_match import situations_in
from pipeline.outcome import Answer, Intent, Outcome, Reading
from pipeline.trace import Path
from pipeline.wording import Wording

_SITUATIONS = 3
_QUOTED_CHARS = 80


def record(outcome: Outcome, answer: Answer, wording: Wording) -> Outcome:
    return replace(outcome, effects=(*outcome.effects, *_learned(answer, wording), *_in_doubt(answer, wording)))


def with_facts(answer: Answer, reading: Reading) -> Answer:
    """What they state, or ask for help with or a reminder of, is remembered even where the reply is no check-in."""
    is_told = reading.claims or reading.intent is Intent.HELP or asks_to_be_reminded(reading.text)
    return replace(answer, reading=reading) if is_told and answer.reading is None else answer


def _learned(answer: Answer, wording: Wording) -> tuple[Effect, ...]:
    checkin, extra, reading, state = answer.checkin, answer.extra, answer.reading, wording.state
    if checkin is None:
        return _stated(reading, wording) if reading else ()
    if reading:
        checkin = _as_told(checkin, reading, answer.path)
    if extra:
        checkin = replace(checkin, line=extra.kind, subject=extra.subject, helped=extra.helped)
    bare = Checkin(checkin.at, line=checkin.line)  # enough for the offer cap, and no more
    worrying = reading is not None and reading.risk.level is not Level.LOW
    if state.keeps_nothing or (reading and worrying and reading.risk.kind in (Kind.ABUSE, Kind.CHILD)):
        return (AddCheckin(bare),)
    if state.episode or state.person.discreet or worrying or reading is None:
        # The mood counts, but words from such a time are never said back to them.
        return (AddCheckin(bare if state.is_in(ThreadKind.BRANCH) else replace(checkin, theme="")),)
    is_a_joke = reading.tags.move_at(PLAUSIBLE) is Move.BANTER  # "my wife died laughing"
    raised = () if is_a_joke else situations_in(reading.text, wording.programme)[:_SITUATIONS]
    lesson = Lesson(reading.claims, tuple(each.id for each in raised), checkin)
    if state.is_in(ThreadKind.BRANCH):
        return AddCheckin(bare), HoldLesson(lesson)
    return AddCheckin(checkin), Learn(lesson)


def _stated(reading: Reading, wording: Wording) -> tuple[Effect, ...]:
    state, lesson = wording.state, Lesson(reading.claims)
    if state.keeps_nothing or state.episode or state.person.discreet or reading.risk.level is not Level.LOW:
        return ()
    return (HoldLesson(lesson) if state.is_in(ThreadKind.BRANCH) else Learn(lesson),)


def _in_doubt(answer: Answer, wording: Wording) -> tuple[Effect, ...]:
    """The facts in a message that brought the safety question wait for a no. Where it is about abuse, none counts."""
    state, reading = wording.state, answer.reading
    if reading is None or not reading.claims or answer.asks != SafetyQuestion.ID:
        return ()
    is_private = state.keeps_nothing or state.person.discreet or reading.risk.kind in (Kind.ABUSE, Kind.CHILD)
    is_held = reading.risk.level is Level.MEDIUM and state.thread is None and not is_private
    return (HoldLesson(Lesson(reading.claims)),) if is_held else ()


def _as_told(checkin: Checkin, reading: Reading, path: Path) -> Checkin:
    """No guess is kept. With no model to sum it up, what seems to matter to them is kept in their own words."""
    heard, guess = sureness.heard(reading), sureness.feeling(reading.tags)
    matters = heard.is_hard or heard.emotion or (guess and guess.is_hard)
    quotable = matters and Hint.HARMFUL not in reading.tags.hints and not sureness.is_a_question(reading.text)
    said = textwrap.shorten(reading.text[:400], _QUOTED_CHARS, placeholder="...") if quotable else ""
    theme = checkin.theme or (f"{QUOTE}{said}{QUOTE}" if said else "")
    asked = path is Path.SKILL or (Flag.ASK_ADVICE in reading.tags.flags and Hint.ASKS in reading.tags.hints)
    subject = checkin.subject or (ASKED_FOR_IDEAS if asked else None)
    return replace(checkin, theme=theme, subject=subject)
