"""Emits the text that was checked. It calls no model and changes no word."""

from collections.abc import Iterator
from dataclasses import replace

from core.effects import (
    Ask,
    CloseQuestion,
    Effect,
    Erase,
    MinorTold,
    MoveLoop,
    NoticeGiven,
    RecordConsent,
    RecordCrisis,
    Stop,
)
from core.people import Line, Loop
from core.questions import Priority, TrapOffer
from core.work import Purpose
from pipeline.forms import transitions
from pipeline.inputs import PersonState
from pipeline.models.chat import CallResult
from pipeline.outcome import Answer, Outcome, Reply
from pipeline.stages.guardrail import Checked
from pipeline.trace import Path
from pipeline.turn_context import TurnContext
from pipeline.wording import NUMBER, Wording
from programmes.programme import MinorPolicy

_IN_PASSING = "in_passing"  # a question that nothing waits for
_WITH_A_NUMBER = (Path.CRISIS, Path.REDIRECT)


def emit(checked: Checked, t: TurnContext) -> Outcome:
    answer, wording = checked.answer, t.wording
    replies, effects = _with_offer_and_notices(answer, wording)
    if t.message.aside and answer.checkin:
        replies = (replies[0], Reply(wording.say(t.message.aside)), *replies[1:])
    if t.turn.late and replies and Erase() not in effects:
        replies = (Reply(wording.say("late"), purpose=replies[0].purpose), *replies)
    crises = [effect for effect in effects if isinstance(effect, RecordCrisis)]
    loop = _loop_after(t.turn.state, effects, in_crisis=bool(crises))
    if loop is not t.turn.state.person.loop:
        effects = (*effects, MoveLoop(loop))
    trace = t.trace
    trace.path, trace.step, trace.loop, trace.silence = answer.path, answer.step, loop, answer.silence
    trace.line, trace.blocked = answer.extra.kind if answer.extra else None, checked.blocked
    trace.actions, trace.skill = answer.actions, next(iter(answer.actions), trace.skill)
    trace.paged = any(crisis.page for crisis in crises)
    trace.worded_by = None if not replies else "model" if checked.by_model else "vetted"
    trace.notes += filter(None, [*(_shortfalls(t) if answer.checkin else ()), t.resources.classifier.problem])
    return Outcome(_labelled(replies, answer, effects, wording), effects, trace)


def _shortfalls(t: TurnContext) -> Iterator[str]:
    if not t.resources.chat.endpoints:
        yield "no chat model is set"
    elif t.turn.over_budget:
        yield "the day's model budget is spent"
    elif not any(call.result is CallResult.OK for call in t.trace.calls):
        yield "no chat model answered"
    if t.trace.eligible and t.resources.embedder.problem:
        yield f"retrieved by tag and word: {t.resources.embedder.problem}"


def _with_offer_and_notices(answer: Answer, wording: Wording) -> tuple[tuple[Reply, ...], tuple[Effect, ...]]:
    if not answer.text:
        return (), answer.effects
    buttons, effects, person = answer.buttons, list(answer.effects), wording.state.person
    if answer.extra and answer.extra.kind is Line.NOTICE_THINKING_TRAP:
        buttons = (wording.button(TrapOffer, "yes", "trap.button"),)
        effects.append(Ask(TrapOffer(wording.now, buttons)))
    earlier = person.talk_question
    if (
        earlier
        and not earlier.aside
        and ("?" in answer.text or answer.asks)
        and not any(map(_settles_the_talk, effects))
    ):
        effects.insert(0, Ask(replace(earlier, aside=True)))
    if wording.notice and answer.purpose is not Purpose.STOP_CONFIRMATION:
        effects.append(NoticeGiven())
    replies = [Reply(answer.text, buttons, answer.purpose), *answer.then]
    untold = person.minor and not person.minor_told and wording.programme.minors is MinorPolicy.SUPPORT
    if untold and Erase() not in effects and answer.purpose is Purpose.REPLY and answer.path is not Path.CONSENT:
        # Ahead of any message that waits for an answer.
        replies.insert(0 if buttons or answer.closing else 1, Reply(wording.say("minor.told")))
        effects.append(MinorTold())
    return tuple(replies), tuple(effects)


def _settles_the_talk(effect: Effect) -> bool:
    if isinstance(effect, Ask):
        return effect.question.PRIORITY is Priority.TALK
    return isinstance(effect, RecordCrisis | Stop) or effect == CloseQuestion()


def _labelled(
    replies: tuple[Reply, ...], answer: Answer, effects: tuple[Effect, ...], wording: Wording
) -> tuple[Reply, ...]:
    asks = replace(answer, effects=effects).asks
    return tuple(
        replace(
            reply,
            wording=wording.wording_in(reply.text) | ({NUMBER: 0} if answer.path in _WITH_A_NUMBER else {}),
            asks=asks if asks and reply is replies[-1] else _IN_PASSING if "?" in reply.text else None,
        )
        for reply in replies
    )


def _loop_after(state: PersonState, effects: tuple[Effect, ...], *, in_crisis: bool) -> Loop:
    person = state.person
    left_open = person.talk_question
    for effect in effects:
        if isinstance(effect, Ask) and effect.question.PRIORITY is Priority.TALK:
            left_open = effect.question
        elif isinstance(effect, Stop) or effect == CloseQuestion():
            left_open = None
    consented = person.consented_at is not None or any(isinstance(effect, RecordConsent) for effect in effects)
    wanted = transitions.loop_of(left_open, consented=consented)
    return transitions.after(person.loop, wanted, in_episode=in_crisis or state.episode is not None)
