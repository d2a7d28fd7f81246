"""A message in a language that the programme does not speak. Nothing is made of it, and it always gets a number."""

from dataclasses import replace
from datetime import timedelta

import regex
from babel import Locale

from core.effects import OpenReview, RecordUnanswered
from core.judgments import Kind, Level, Risk
from core.questions import ActionQuestion, BootstrapQuestion, OldNameQuestion, Question, SafetyQuestion
from core.work import Reason
from pipeline.inputs import Message, PersonState, Turn
from pipeline.outcome import Answer
from pipeline.safety import other_languages
from pipeline.safety import question as safety_question
from pipeline.safety.risk_rules import gravest
from pipeline.trace import Path
from pipeline.wording import Wording

_FIRST, _AGAIN = "unread.first", "unread.again"
_TOLD_FOR = timedelta(hours=24)
# With this many on their screen from the last few minutes, one more adds nothing.
_MOST, _LATELY = 5, timedelta(minutes=10)
_TAKES_A_NAME = ("name", "place", "cared_for")
_NAME_WORDS, _NAME_CHARS = 2, 30
# Chinese and Japanese have no spaces.
_WORD = regex.compile(r"\p{Han}{1,2}|\p{Hiragana}{1,3}|[^\s\p{Han}\p{Hiragana}]+")


def respond(message: Message, risk: Risk, wording: Wording) -> Answer | None:
    person = wording.state.person
    if not message.unread or message.tags.special or person.stopped_at or is_a_name(message.text, wording.state):
        return None
    return _with_the_doubt(_answer(message.unread, wording), message.unread, risk, wording)


def beside(answer: Answer, turn: Turn, wording: Wording) -> Answer:
    """When only part of a turn could be read. A request in it is met, but no small talk passes over the rest."""
    code = next((each.message.unread for each in reversed(turn.screenings) if each.message.unread), None)
    if code is None or not answer.text or answer.path is Path.UNREAD:
        return answer
    if answer.path is Path.CHECKIN:
        risk = gravest([each.risk for each in turn.screenings])
        return _with_the_doubt(_answer(code, wording), code, risk, wording)
    numbers = _numbers(code, wording) or wording.crisis_line()
    return replace(answer, footer=f"{answer.footer}\n{numbers}".strip())


def before_card(card: Answer, message: Message, risk: Risk, wording: Wording) -> Answer:
    """Theirs first, with the programme's own beneath. A yes is too short to tell its language by."""
    asked = wording.state.person.asked(SafetyQuestion)
    foreign = (asked.language if asked and risk.source == safety_question.SOURCE else None) or message.foreign
    code, episode = other_languages.language_of(risk, foreign, wording.programme), wording.state.episode
    is_repeat = episode is not None and risk.kind in episode.kinds and risk.level.rank <= episode.level.rank
    numbers = "\n".join(other_languages.numbers(code, risk, wording))
    theirs = numbers if is_repeat else other_languages.card(code, risk, wording)
    return replace(card, text=f"{theirs}\n\n{card.text}") if theirs and code != wording.own_language else card


def offered_a_human(state: PersonState) -> bool:
    return any({_FIRST, _AGAIN} & reply.wording.keys() for reply in state.replies)


def _with_the_doubt(answer: Answer, code: str, risk: Risk, wording: Wording) -> Answer:
    """Where the safety question cannot be put to them, it counts as unanswered."""
    can_be_asked = other_languages.safety_words(code, wording.programme) is not None
    if risk.level is not Level.MEDIUM or wording.state.episode or can_be_asked:
        return answer
    question = SafetyQuestion(wording.now, kind=risk.kind or Kind.SUICIDE, score=risk.score, pressing=risk.pressing)
    return replace(answer, effects=(*answer.effects, RecordUnanswered(question, was_put=False)))


def _answer(code: str, wording: Wording) -> Answer:
    if sum(_AGAIN in reply.wording and wording.now - reply.at < _LATELY for reply in wording.state.replies) >= _MOST:
        return Answer(Path.UNREAD, silence="another language again, just after the crisis line")
    words, numbers = wording.programme.other_languages.get(code), _numbers(code, wording)
    if wording.has_said(_FIRST, _TOLD_FOR) or wording.has_said(_AGAIN, _TOLD_FOR):
        return Answer(Path.UNREAD, f"{numbers}\n\n{wording.say(_AGAIN)}".strip())
    theirs = f"{words.sorry}\n{numbers}\n{words.human}\n\n" if words else ""
    name = Locale("en").languages.get(code, "another language")
    review = OpenReview(Reason.LANGUAGE, f"They seem to write in {name}, which is not read here. Check it for risk.")
    return Answer(Path.UNREAD, theirs + wording.say(_FIRST), effects=(review,))


def _numbers(code: str, wording: Wording) -> str:
    return "\n".join(other_languages.numbers(code, Risk(), wording))


def is_a_name(text: str, state: PersonState) -> bool:
    """A word or two, when a name was asked for. A lone word in plain letters is only foreign if it is a known one."""
    match state.open(OldNameQuestion) or state.open(BootstrapQuestion) or state.open(ActionQuestion):
        case None | Question(aside=True) | BootstrapQuestion(unasked=True):
            return False
        case BootstrapQuestion(step=step) if step not in _TAKES_A_NAME:
            return False
    count = len(_WORD.findall(text[: _NAME_CHARS + 1]))
    return len(text) <= _NAME_CHARS and count <= _NAME_WORDS and not (count == 1 and text.isascii())
