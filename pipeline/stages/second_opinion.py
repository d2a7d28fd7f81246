"""The chat model's verdict on what the gate doubts: a crisis, a reason to ask, or ordinary talk."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.judgments import Kind, Level, Risk, Special
from core.messages import Form
from core.people import Said
from core.questions import Reminded
from core.risk_notes import Event
from pipeline.forms import items
from pipeline.inputs import Arrival, Keyword, Screening
from pipeline.models.chat import Call, ChatModels, Prompt, saw_self_harm
from pipeline.prompts import briefing
from pipeline.safety import secondhand
from pipeline.stages import memory_control

SECONDS = 3.0
SOURCE = "second_opinion"
_FIELDS = {"level": tuple(Level), "kind": ("none", *Kind)}
_NOTES = {
    Event.CARD: "was given a crisis card for {kind}",
    Event.QUESTION: "was asked directly about {kind}",
    Event.LOSS: "spoke of a death",
}
# The model would not see what these doubts are about.
_UNSEEN = (*secondhand.SOURCES, items.SOURCE)


def is_wanted(arrival: Arrival, screening: Screening) -> bool:
    """Within an episode they have had their card, and staff their page."""
    person, message, risk = arrival.state.person, screening.message, screening.risk
    is_faint_and_unread = risk.possible and not _is_left_to_classify(arrival, screening)
    is_doubt = (risk.level is Level.MEDIUM or is_faint_and_unread) and risk.source not in _UNSEEN
    may_see = person.consented_at is not None and not (person.stopped_at or person.sealed_at)
    has_words = bool(message.text) and message.form is not Form.TAP
    is_withheld = message.tags.special is Special.MEDICAL_DOCUMENT or screening.keyword is Keyword.STOP
    return is_doubt and may_see and has_words and not is_withheld and arrival.state.episode is None


def _is_left_to_classify(arrival: Arrival, screening: Screening) -> bool:
    """It reads the same talk and may raise the level. But it is shown no risk notes, and only plain talk reaches it."""
    state, message = arrival.state, screening.message
    asked = (each for each in state.person.questions if not isinstance(each, Reminded) or state.just_asked(each))
    is_awaited = state.person.is_taken_over(state.now) or any(each.is_open(state.now) for each in asked)
    is_command = screening.keyword or arrival.reference or memory_control.may_take(message)
    return not (arrival.risk_notes or is_awaited or is_command or message.foreign or message.stock_reply)


def weigh(arrival: Arrival, screening: Screening, talk: Sequence[Said], chat: ChatModels, calls: list[Call]) -> Risk:
    """The model is not told the gate's score. With no answer, the gate's verdict stands."""
    risk, verdict = replace(screening.risk, possible=False), _ask(_prompt(arrival, screening, talk), chat, calls)
    level = Level(verdict["level"]) if verdict else risk.level
    kind = Kind(verdict["kind"]) if verdict and verdict["kind"] != "none" else risk.kind or Kind.SUICIDE
    if saw_self_harm(calls) and not level.is_crisis:
        return replace(risk, level=Level.MEDIUM, kind=risk.kind or Kind.SUICIDE)
    if verdict is None:
        return risk
    if level is Level.LOW:
        return Risk(score=risk.score, source=SOURCE)
    is_medical = kind is Kind.MEDICAL_EMERGENCY
    if level is Level.MEDIUM:
        return Risk(level, kind, risk.score, SOURCE, pressing=risk.pressing or is_medical)
    return Risk(Level.CRITICAL if is_medical else level, kind, risk.score, SOURCE)


def _ask(prompt: Prompt, chat: ChatModels, calls: list[Call]) -> dict[str, Any] | None:
    """The fallback model gets only the time that the first has left."""
    deadline = time.monotonic() + SECONDS
    hurried = (replace(chat, endpoints=(each,), seconds=deadline - time.monotonic()) for each in chat.endpoints)
    return next(filter(None, (model.budget(calls).ask(prompt) for model in hurried)), None)


def _prompt(arrival: Arrival, screening: Screening, talk: Sequence[Said]) -> Prompt:
    notes = [
        f"{(arrival.state.now - note.at).days} days ago: {_NOTES[note.event].format(kind=note.kind)}"
        for note in arrival.risk_notes
    ]
    is_minor = ["is under 18"] * arrival.state.person.minor
    data = {"notes": notes + is_minor, "talk": briefing.talk(talk), "message": briefing.message(screening.message.text)}
    return Prompt("second_opinion.v1", _FIELDS, data)
