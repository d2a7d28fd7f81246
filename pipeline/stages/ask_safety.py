"""Whichever way a turn went, a doubt ends in the safety question, and an open one is not passed over."""

from dataclasses import replace
from datetime import timedelta

from core.messages import Author
from core.work import Purpose
from pipeline.outcome import Answer, Reply
from pipeline.safety import question as safety_question
from pipeline.safety.talk import guesses
from pipeline.safety.talk.voice import Voice
from pipeline.stages import consent
from pipeline.trace import Path
from pipeline.turn_context import TurnContext

# The stages that end on these read no answers.
_DEAF = (Path.CONSENT, Path.TAKEOVER, Path.UNREAD)
_SAME_TALK = timedelta(minutes=15)


def settle(answer: Answer, t: TurnContext) -> Answer:
    question = safety_question.awaited(t.wording.state)
    if question is None:
        return _put(_with_a_fear_met(answer, t) if _follows_a_no(answer, t) else answer, t)
    if t.message.author is not Author.THEM or t.turn.screenings[-1].keyword:
        return answer
    is_for_it = t.turn.reference is None or t.turn.reference.may_answer(question) or answer.path in _DEAF
    is_open = answer.path not in (Path.SAFETY, Path.CRISIS)
    if answer.path not in (*_DEAF, Path.KEYWORD, Path.CRISIS) and not answer.actions:
        answer = _with_a_fear_met(answer, t)
    if is_for_it and is_open and safety_question.is_denied(t.message, t.risk, t.wording):
        return _denied(answer, t)
    return safety_question.pursue(answer, t.wording, t.risk)


def _follows_a_no(answer: Answer, t: TurnContext) -> bool:
    """With a chat model, or in an episode, what they go on to ask has a better answer."""
    state, denial = t.wording.state, t.wording.state.person.denial
    is_soon = denial is not None and state.now - denial.at < _SAME_TALK
    return is_soon and answer.path is Path.CHECKIN and not (answer.drafted or answer.asks or state.episode)


def _with_a_fear_met(answer: Answer, t: TurnContext) -> Answer:
    if not (fear := guesses.fear_of_answering(t.message.text, t.resources.classifier)):
        return answer
    said = Voice(t.wording, {}).say(fear)
    return replace(answer, text=said) if answer.path is Path.SAFETY else Answer(Path.CHECKIN, said)


def _put(answer: Answer, t: TurnContext) -> Answer:
    foreign = next((each.message.foreign for each in t.turn.screenings if each.risk is t.risk), None)
    if not t.wording.state.person.stopped_at:
        return safety_question.put(answer, t.risk, t.wording, foreign)
    # They asked for no more messages, so only a pressing doubt gets one. It goes as HELP does, which STOP allows.
    asked = safety_question.put(answer, t.risk, t.wording, foreign) if t.risk.pressing else answer
    return replace(asked, purpose=Purpose.HELP) if asked.text and not answer.text else asked


def _denied(answer: Answer, t: TurnContext) -> Answer:
    denial, person = safety_question.accept_denial(t.wording), t.wording.state.person
    if person.stopped_at or answer.path is Path.TAKEOVER:
        return replace(answer, effects=(*answer.effects, *denial.effects))
    if answer.path not in _DEAF:  # they went on to ask for something
        return replace(answer, effects=(*denial.effects, *answer.effects), footer=answer.footer or denial.footer)
    if person.consented_at:
        return denial
    notice = consent.invite(t.wording)
    return replace(denial, effects=(*denial.effects, *notice.effects), then=(Reply(notice.text, notice.buttons),))
