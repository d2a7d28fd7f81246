"""What this check-in adds to memory, for a service to store with the reply."""

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from core.effects import AddCheckin, Effect, HoldLesson, Learn
from core.judgments import Flag, Hint, Kind, Level
from core.memory import WHOEVER, FactKind, Lesson, Stance, ThreadKind
from core.people import QUOTE, Checkin
from core.personal_records import ReminderKind, SaveReminder
from core.questions import SafetyQuestion
from core.text import words
from pipeline import sureness
from pipeline.memory.phrasing import telling_words
from pipeline.memory.profile import ASKED_FOR_IDEAS
from pipeline.outcome import Answer, Outcome, Reading
from pipeline.skills.actions import clauses
from pipeline.skills.router import REMINDING
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import Wording

_SITUATIONS, _QUOTED_CHARS = 3, 80
_WHO = (FactKind.PERSON, FactKind.AGE)


def record(outcome: Outcome, answer: Answer, wording: Wording) -> Outcome:
    return replace(outcome, effects=(*outcome.effects, *_learned(answer, wording)))


def with_facts(answer: Answer, reading: Reading) -> Answer:
    """What they write is remembered whatever the reply. A list or a log is the one home of a bare entry, though."""
    is_an_entry = bool(reading.requests) and len(clauses.apart(reading.text)) <= len(reading.requests)
    is_an_entry &= not any(each.skill.action in REMINDING for each in reading.requests)
    is_bare = is_an_entry or not reading.text or (answer.path is Path.RECALL and len(sentences(reading.text)) < 2)
    if is_bare and not (answer.reading or reading.claims):
        return answer
    # A saved appointment is moved and cancelled where it is, so no fact holds its date too.
    told, saved = answer.reading or reading, (e.reminder for e in answer.effects if isinstance(e, SaveReminder))
    names = {w for each in saved if told.is_clear and each.kind is ReminderKind.APPOINTMENT for w in words(each.what)}
    twice = [c for c in told.claims if c.kind is FactKind.SCHEDULE and names.intersection(telling_words(c.about))]
    claims = (replace(each, value=WHOEVER, stance=Stance.NOT) if each in twice else each for each in told.claims)
    return replace(answer, reading=replace(told, claims=tuple(claims)))


def _learned(answer: Answer, wording: Wording) -> Iterator[Effect]:
    checkin, extra, reading, state = answer.checkin, answer.extra, answer.reading, wording.state
    doubt = reading.risk if reading and reading.risk.level is not Level.LOW else None
    # The mood counts, but words from such a time are never said back to them.
    is_guarded, is_branch = state.episode or state.person.discreet or doubt, state.is_in(ThreadKind.BRANCH)
    if checkin:
        checkin = _as_told(checkin, reading, answer.path) if reading else checkin
        checkin = replace(checkin, line=extra.kind, subject=extra.subject, helped=extra.helped) if extra else checkin
        checkin = replace(checkin, theme="") if is_guarded or reading is None else checkin
        is_bare = state.keeps_nothing or is_branch or (doubt and doubt.kind in (Kind.ABUSE, Kind.CHILD))
        yield AddCheckin(Checkin(checkin.at, line=checkin.line) if is_bare else checkin)  # enough for the offer cap
    if reading is None or state.keeps_nothing:
        return
    if not is_guarded:
        raised = reading.situations[:_SITUATIONS] if checkin else ()
        lesson = Lesson(reading.claims, tuple(each.id for each in raised), checkin, over=reading.over)
        yield (HoldLesson if is_branch else Learn)(lesson)
        return
    if not is_branch and (ended := tuple(each for each in reading.claims if each.stance is Stance.NOT)):
        yield Learn(Lesson(ended, is_searchable=False))  # what is no longer so goes even then
    # Facts that brought the safety question wait for a no: none if it is of abuse, names and ages if of a child.
    if answer.asks == SafetyQuestion.ID and reading.risk.level is Level.MEDIUM and reading.risk.kind is not Kind.ABUSE:
        held = tuple(each for each in reading.claims if reading.risk.kind is not Kind.CHILD or each.kind in _WHO)
        if held and state.thread is None and not state.person.discreet:
            yield HoldLesson(Lesson(held))


def _as_told(checkin: Checkin, reading: Reading, path: Path) -> Checkin:
    """No guess is kept. With no model to sum it up, what seems to matter to them is kept in their own words."""
    heard = sureness.heard(reading)
    matters = heard.is_hard or heard.emotion or max(reading.tags.hurts, reading.tags.pleases) >= sureness.LEANS
    matters = matters and not reading.is_clear  # the model found nothing in it to sum up
    quotable = matters and Hint.HARMFUL not in reading.tags.hints and not sureness.is_a_question(reading.text)
    said = textwrap.shorten(reading.text[:400], _QUOTED_CHARS, placeholder="...") if quotable else ""
    theme = checkin.theme or (f"{QUOTE}{said}{QUOTE}" if said else "")
    asked = path is Path.SKILL or (Flag.ASK_ADVICE in reading.tags.flags and Hint.ASKS in reading.tags.hints)
    subject = checkin.subject or (ASKED_FOR_IDEAS if asked else None)
    return replace(checkin, theme=theme, subject=subject)
