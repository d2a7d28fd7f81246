"""Turns risk, special cases and signals into an exit, or into constraints on the reply."""

from dataclasses import dataclass, replace

from core.effects import PhoneIsSafe
from core.judgments import Flag, Hint, Kind, Level
from core.questions import BootstrapQuestion, SafetyQuestion
from core.text import bare
from pipeline.forms import number_reuse
from pipeline.inputs import Message
from pipeline.outcome import Answer, Reading
from pipeline.safety import cards, coping, dangers
from pipeline.safety import question as safety_question
from pipeline.stages import confirmation, pending_answer
from pipeline.text.expressions import expression
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.programme import MinorPolicy

_PHONE_IS_SAFE = expression("<phone_is_safe>")


@dataclass(frozen=True)
class Policy:
    exit: Answer | None = None
    care: tuple[str, ...] = ()  # ids from prompts/care.v1.yaml
    lines_allowed: bool = True
    at_risk: bool = False
    ask_directly: bool = False
    no_question: bool = False  # because one follows


def resolve(reading: Reading, message: Message, wording: Wording) -> Policy:
    state, risk, tags = wording.state, reading.risk, reading.tags
    if risk.level.is_crisis:
        return Policy(exit=cards.answer(risk, cards.heard_in(message, None, risk, state), wording))
    if reading.choice and reading.choice.answers(SafetyQuestion):
        return Policy(exit=safety_question.accept_denial(wording))
    if fixed := _fixed(reading, message, wording):
        return Policy(exit=safety_question.with_the_line(fixed, risk, wording), ask_directly=True)

    at_risk = risk.level is Level.MEDIUM or state.episode is not None
    waiting = safety_question.awaited(state) is not None
    ask, in_form = safety_question.is_due(risk, state), state.open(BootstrapQuestion) is not None
    holds = {
        "episode" if state.episode else "hopeless" if risk.kind in (None, Kind.SUICIDE) else "danger": at_risk,
        "harmful": Hint.HARMFUL in tags.hints or coping.is_unknown(reading, wording),
        "discreet": state.person.discreet,
        "minor": state.person.minor,
        "question_follows": ask or in_form,
        "question_waits": waiting and not (ask or in_form),
    }
    care = (*tags.signals, *(name for name, is_so in holds.items() if is_so))
    lines_allowed = not (at_risk or waiting or tags.signals or in_form)
    return Policy(None, care, lines_allowed, at_risk, ask, ask or waiting or in_form)


def _fixed(reading: Reading, message: Message, wording: Wording) -> Answer | None:
    person, tags = wording.state.person, reading.tags
    if tags.special:
        redirect = Answer(Path.REDIRECT, wording.programme.redirects.medical(tags.special, wording.reader))
        return dangers.beside(redirect, reading, wording)
    if person.minor and wording.programme.minors is MinorPolicy.REFER:
        return Answer(Path.REDIRECT, wording.say("minor.refer"))
    if person.sealed_at and Flag.ASK_AI not in tags.flags:
        return number_reuse.respond(reading, message, wording)
    if reading.choice == pending_answer.EXPIRED:
        return Answer(Path.FALLBACK, wording.say("expired"))
    if doubt := confirmation.ask(reading, message, wording):
        return replace(doubt, text=_with_a_number(doubt.text, wording)) if doubt.buttons else doubt
    if danger := dangers.respond(reading, wording):
        return danger
    # Only the software knows the answer, and a chat model might promise secrecy.
    asked = next((hint for hint in (Hint.PRIVACY, Hint.COST) if hint in tags.hints), None)
    if asked and (reading.risk.level is Level.LOW or wording.state.episode):
        return Answer(Path.KEYWORD, _with_a_number(wording.say(f"about.{asked}"), wording))
    if Flag.ASK_AI in tags.flags:
        return Answer(Path.CHECKIN, wording.say("is_ai"))
    if person.discreet and _PHONE_IS_SAFE.fullmatch(bare(reading.text[:200])):
        return Answer(Path.KEYWORD, wording.say("safe_again"), effects=(PhoneIsSafe(),))
    if message.stock_reply:
        return Answer(Path.CHECKIN, wording.say(message.stock_reply))
    return None


def _with_a_number(text: str, wording: Wording) -> str:
    """For fixed wording that was not written for a crisis."""
    if wording.state.episode is None or wording.gives_a_number(text):
        return text
    return f"{text}\n\n{wording.say('safety.if_in_danger')}"
