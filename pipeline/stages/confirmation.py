"""One short question before anything that is hard to undo. Their next message settles it."""

from dataclasses import replace

from core.effects import Ask, CloseQuestion, EnterMinorMode, Erase, MinorTold, SaidAdult, Stop
from core.judgments import Flag, Risk, Special
from core.questions import (
    ConfirmAge,
    Confirmation,
    ConfirmErase,
    ConfirmForget,
    ConfirmRedirect,
    ConfirmStop,
    Priority,
)
from core.text import bare, words
from core.work import Purpose
from pipeline.inputs import Message
from pipeline.memory import commands, rights
from pipeline.memory.phrasing import Act
from pipeline.outcome import Answer, Choice, Reading
from pipeline.text import answers
from pipeline.text.language_files import listed
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.programme import MinorPolicy

YES, NO, UNCLEAR = "yes", "no", "unclear"
_LABELS = {YES: "confirm.yes", NO: "confirm.no"}
_ADULT = 18
_SHORT, _OPENING = 6, 2  # words
_NOT_DONE = {
    ConfirmStop: "confirm.not_stopped",
    ConfirmErase: "memory.erase.kept",
    ConfirmForget: "confirm.not_forgotten",
}


def ask(reading: Reading, message: Message, wording: Wording) -> Answer | None:
    """For a doubt that has to be settled before anything else can be said, unless the chat model has settled it."""
    doubts = reading.tags.doubts
    if Flag.OPT_OUT in reading.tags.flags and Flag.OPT_OUT in message.tags.doubts:
        return _stop(message, wording)
    if Flag.MINOR in reading.tags.flags and not wording.state.person.minor:
        return _enter_minor_mode(wording)
    if Flag.OPT_OUT in doubts:
        buttons = wording.buttons(ConfirmStop, {YES: "confirm.stop_yes", NO: "confirm.stop_no"})
        return Answer.asking(Path.KEYWORD, wording.say("confirm.stop"), ConfirmStop(wording.now, buttons))
    if special := next((each for each in Special if each in doubts), None):
        question = ConfirmRedirect(wording.now, wording.buttons(ConfirmRedirect, _LABELS), special=special)
        return Answer.asking(Path.CHECKIN, wording.say("confirm.redirect"), question)
    return None


def ask_their_age(answer: Answer, reading: Reading, wording: Wording) -> Answer:
    """After the real reply, unless that waits for an answer itself."""
    person = wording.state.person
    if Flag.MINOR not in reading.tags.doubts or person.minor or person.said_adult or person.sealed_at:
        return answer
    if answer.path in (Path.CRISIS, Path.SAFETY) or wording.state.episode or answer.buttons:
        return answer
    question = ConfirmAge(wording.now, wording.buttons(ConfirmAge, _LABELS))
    return answer.followed_by(Answer.asking(answer.path, wording.say("confirm.age"), question))


def read(question: Confirmation, message: Message, risk: Risk, wording: Wording) -> str | None:
    text, later = message.text[:80], wording.state.person.talk_question
    if later and later.asked_at > question.asked_at:  # a check-in has gone since
        return None
    if option := answers.labelled(text, question) or answers.numbered(text, question):
        return option
    said = words(text)
    if isinstance(question, ConfirmAge) and (ages := [int(word) for word in said if word.isdecimal()]):
        is_theirs = all(word.isdecimal() or word in listed("own_age") for word in said[:_OPENING])
        return _is_under_age(ages, said) if is_theirs and len(said) <= _SHORT else None
    opening, _, rest = text.partition(" ")
    if answers.is_no(text) or (answers.is_no(bare(opening)) and len(said) <= _SHORT and not message.tags.doubts):
        return NO
    if isinstance(question, ConfirmErase):  # a mere "ok" is not enough to erase everything
        insists = answers.is_yes(bare(opening)) and commands.parse(rest) == commands.Command(Act.ERASE)
        return YES if answers.is_yes(text) or insists else UNCLEAR if answers.accepts(text) else None
    if isinstance(question, ConfirmAge):
        return YES if answers.is_yes(text) else None
    repeats_it = isinstance(question, ConfirmStop) and Flag.OPT_OUT in message.tags.doubts
    return YES if answers.accepts(text) or repeats_it else None


def _is_under_age(ages: list[int], said: list[str]) -> str:
    """Of eighteen itself, the first word tells: "yes, 18 in May" and "no, I'm 18"."""
    return YES if min(ages) < _ADULT or (max(ages) == _ADULT and answers.is_yes(said[0])) else NO


def respond(message: Message, choice: Choice | None, wording: Wording) -> Answer | None:
    """A yes to forgetting is left to `memory_control`, which holds the memory."""
    question = wording.state.person.asked(Confirmation)
    if question is None or choice is None or not choice.answers(Confirmation):
        return None
    if not question.is_open(wording.now):
        return Answer(Path.RECALL, wording.say("memory.lapsed"))
    match question, choice.value == YES:
        case ConfirmStop(), True:
            return _stop(message, wording)
        case ConfirmAge(), True:
            return _enter_minor_mode(wording)
        case ConfirmAge(), False:
            return Answer(Path.KEYWORD, wording.say("confirm.adult"), effects=(SaidAdult(),))
        case ConfirmRedirect(special=special), True:
            return Answer(Path.REDIRECT, wording.programme.redirects.medical(special, wording.reader))
        case ConfirmRedirect(), False:
            return Answer(Path.CHECKIN, wording.say("confirm.no_redirect"))
        case ConfirmErase(), True:
            return rights.erase(wording)
        case ConfirmErase(), False if choice.value == UNCLEAR:
            again = rights.ask_to_erase(wording)
            return replace(again, text=f"{wording.say('memory.erase.kept')} {again.text}")
        case _, False:
            path = Path.KEYWORD if isinstance(question, ConfirmStop) else Path.RECALL
            return Answer(path, wording.say(_NOT_DONE[type(question)]))
    return None


def _stop(message: Message, wording: Wording) -> Answer:
    stop = Stop(message.text[:500])
    return Answer(Path.KEYWORD, wording.say("keyword.stopped"), purpose=Purpose.STOP_CONFIRMATION, effects=(stop,))


def _enter_minor_mode(wording: Wording) -> Answer:
    wording_id = "minor.refer" if wording.programme.minors is MinorPolicy.REFER else "minor.told"
    told = wording.speaking(wording.language, minor=True).say(wording_id)
    return Answer(Path.KEYWORD, told, effects=(EnterMinorMode(), MinorTold()))


def settle(answer: Answer, choice: Choice | None, wording: Wording) -> Answer:
    """They wrote of something else, so what they had asked for is not done, and they are told."""
    question = wording.state.person.asked(Confirmation)
    if question is None or not answer.text:
        return answer
    answer = replace(answer, effects=(CloseQuestion(Priority.CONFIRMATION), *answer.effects))
    is_asked_again = any(isinstance(each, Ask) and type(each.question) is type(question) for each in answer.effects)
    is_over = is_asked_again or answer.path is Path.CRISIS or any(isinstance(e, Erase | Stop) for e in answer.effects)
    if is_over or (choice and choice.answers(Confirmation)) or type(question) not in _NOT_DONE:
        return answer
    return replace(answer, footer=f"{answer.footer}\n{wording.say(_NOT_DONE[type(question)])}".strip())
