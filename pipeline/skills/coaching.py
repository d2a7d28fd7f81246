"""Where a coaching conversation stands, and what comes next. The open question holds ids, and none of their words."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum, auto

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Flag, Move
from core.people import Checkin
from core.questions import CoachQuestion
from core.text import bare, words
from pipeline.forms import listening
from pipeline.inputs import PersonState
from pipeline.outcome import Reading
from pipeline.skills.actions import subjects
from pipeline.skills.index import index_of
from pipeline.skills.router import Candidate
from pipeline.sureness import is_a_question
from pipeline.text import answers
from pipeline.text.clauses import clauses
from pipeline.text.expressions import expression
from pipeline.wording import Wording
from programmes.programme import Chunk
from programmes.skills import Skill, Workflow

_BRIEF = 12  # words; in a longer answer, "I don't know" is only a part of what they say
_A_PLEA = 6  # words, as in "so what would you do then?"
_JUST_ASKED = timedelta(hours=1)
_OVERWHELMED = 3
_ON_A_STATEMENT = ("log.add", "appointment.add")  # actions that need no word of asking
_OF_THE_TALK = (Move.ADVICE, Move.HARD, Move.INTENDS, Move.TRIED, Move.EXPLAIN, Move.NOD)
_ELSEWHERE = (
    *(Move.LOSS, Move.BANTER, Move.GREETING, Move.HOW_ARE_YOU, Move.IDEAS, Move.HEALTH),
    *(Move.WORLD, Move.OWN_PAST, Move.LOOK_BACK, Move.CLOCK, Move.PRAISE, Move.WONDERS, Move.ABOUT_ME, Move.CHECKS),
)
_FILLER = expression("(?:<filler>(?: |$))*")


@dataclass(frozen=True)
class CoachStep:
    skill: Skill
    step: int  # the slot that was asked about
    ideas: tuple[str, ...] = ()  # those already offered
    repeated: bool = False  # the question has been put twice

    @property
    def is_last(self) -> bool:
        return self.step >= len(self.skill.slots) - 1

    def question(self, wording: Wording) -> CoachQuestion:
        return CoachQuestion(wording.now, skill=self.skill.id, step=self.step, ideas=self.ideas, repeated=self.repeated)


class CoachReply(StrEnum):
    """What they did with the question. One that ends the coaching has the id of its closing words."""

    ANSWERED = auto()
    UNSURE = auto()
    DECLINED = auto()
    WANTS_AN_IDEA = auto()
    TRIED = auto()
    WANTS_TO_VENT = "coach.listening"
    ENOUGH = "coach.stopped"
    THANKED = "coach.thanked"
    WILL_TRY = "act.intends"
    LEAVING = "act.bye"
    MISHEARD = "act.complaint"
    FILLER = auto()


def place(after: str, wording: Wording) -> CoachStep | None:
    """None unless the turn before was a coach's, and left a question open."""
    question, skill = wording.state.open(CoachQuestion), wording.programme.skills.by_id.get(after)
    if skill is None or question is None or question.skill != after:
        return None
    return CoachStep(skill, question.step, question.ideas, question.repeated)


def is_meant_for_the_coach(text: str, state: PersonState) -> bool:
    """ "No more questions", soon after one of a coach's, is no request to end all messages."""
    question = state.open(CoachQuestion)
    return question is not None and state.now - question.asked_at <= _JUST_ASKED and listening.is_just("pause", text)


def is_an_answer(reading: Reading, at: CoachStep, request: Candidate | None) -> bool:
    """Otherwise they have moved on, and the coach lets go."""
    tags, move = reading.tags, reading.tags.move_at(LIKELY)
    is_asked = move not in _OF_THE_TALK and is_a_question(reading.text)
    is_a_task = move is Move.TASK and not at.is_last and subjects.asks_for_something(reading.text)
    if is_asked or is_a_task or (request and _interrupts(request, reading, at)):
        return False
    is_news = tags.move_at(CERTAIN) in (Move.PLAIN, Move.GOOD) or (move is Move.DETAIL and reading.claims)
    is_no_plan = at.is_last and tags.move_at(CERTAIN) is Move.HARD
    is_elsewhere = is_news or is_no_plan or move in _ELSEWHERE
    return bool(reading.text) and tags.intensity < _OVERWHELMED and not is_elsewhere


def _interrupts(request: Candidate, reading: Reading, at: CoachStep) -> bool:
    """An answer is often about a list, the doctor or their night, and the last is a plan, which sounds like a task."""
    if request.skill.workflow is not Workflow.ACTION:
        return request.by_rule or reading.tags.move_at(LIKELY) is Move.ADVICE or is_a_question(reading.text)
    if request.skill.action in _ON_A_STATEMENT:
        return reading.tags.move is Move.TASK and (request.by_rule or not at.is_last)
    is_a_task = subjects.asks_for_something(reading.text) and not at.is_last
    return request.by_rule or any(each.slots or (each.skill.meanings and is_a_task) for each in reading.requests)


def asks_anew(reading: Reading, wording: Wording) -> bool:
    """A question with a subject of its own is no answer to the coach's, unless it is a plea for its next idea."""
    index = index_of(wording.programme.skills)
    is_a_plea = len(reading.text.split()) <= _A_PLEA or index.has("idea", index.read(reading.text[:2000]))
    return reading.tags.move_at(LIKELY) is Move.ADVICE and not (is_a_plea or reading.is_clear)


def reply_in(reading: Reading, at: CoachStep, wording: Wording) -> CoachReply:
    index, text = index_of(wording.programme.skills), reading.text[:2000]
    said, brief, move = index.read(text), len(text.split()) <= _BRIEF, reading.tags.move_at(LIKELY)
    if index.has("just_listen", said):
        return CoachReply.WANTS_TO_VENT
    is_leaving = Flag.BYE in reading.tags.flags or move is Move.BYE
    if is_leaving and (brief or not at.is_last):  # the last answer, their plan, ends it anyway
        return CoachReply.LEAVING
    if listening.withholds(text) or (brief and index.has("enough", said)):
        return CoachReply.ENOUGH
    if move is Move.TRIED or (brief and index.has("tried", said)):
        return CoachReply.TRIED
    if index.has("idea", said) or (brief and index.has("another", said)) or move is Move.ADVICE:
        return CoachReply.WANTS_AN_IDEA
    if Flag.COMPLAINT in reading.tags.flags and (brief or not reading.is_clear):
        return CoachReply.MISHEARD
    if answers.is_no(text):
        # Some of the questions can be answered with a no, but none with "no thanks".
        return CoachReply.ENOUGH if listening.named("thanks", text) and not at.is_last else CoachReply.DECLINED
    if at.ideas and answers.accepts(text):
        return CoachReply.ANSWERED
    has_a_plan = reading.tags.move_at(PLAUSIBLE) is Move.INTENDS and not reading.is_clear
    if not at.is_last and (has_a_plan or (brief and index.has("will_try", said))):
        return CoachReply.WILL_TRY
    if listening.is_just("thanks", text, "around_thanks") or move is Move.THANKS:
        return CoachReply.THANKED
    nods = answers.is_willing(text) or move in (Move.NOD, Move.PRAISE)
    if len(text) < 40 and (_FILLER.fullmatch(bare(text)) or (nods and not answers.is_yes(text))):
        return CoachReply.FILLER
    adds = any(" " in each and not index.has("no_idea", index.read(each)) for each in clauses(text)[1:])
    has_no_idea = len(text.split()) <= _A_PLEA and index.has("no_idea", said) and not adds
    return CoachReply.UNSURE if answers.is_skip(text) or has_no_idea else CoachReply.ANSWERED


def idea(at: CoachStep, checkins: tuple[Checkin, ...], wording: Wording, unlike: str) -> Chunk | None:
    """The skill's next fixed suggestion, leaving out any that they have said did not help."""
    spent = {*at.ideas, *(each.subject for each in checkins if each.helped is False)}
    fresh = (wording.programme.chunk(wording.language, id) for id in at.skill.ideas if id not in spent)
    return min(filter(None, fresh), key=lambda each: len({*words(unlike)} & {*words(each.offer)}), default=None)
