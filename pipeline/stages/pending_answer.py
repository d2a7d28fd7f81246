"""Matches a tap, or a typed answer to an open question, in code. Anything else leaves the questions open."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from core.judgments import Level, Risk, Tags
from core.messages import Author, Form
from core.personal_records import PersonalRecords
from core.questions import (
    KINDS,
    ActionQuestion,
    BootstrapQuestion,
    Confirmation,
    FormQuestion,
    MemoryQuestion,
    MoodQuestion,
    Question,
    RecallOffer,
    Reminded,
    SafetyQuestion,
    SafetyStep,
    TrapMenu,
    TrapOffer,
)
from core.references import Reference
from core.text import bare
from pipeline.forms import bootstrap, items, matching, moods, traps
from pipeline.inputs import Message
from pipeline.memory import commands
from pipeline.memory.phrasing import Act
from pipeline.outcome import Choice, Intent, Reading
from pipeline.safety import question as safety_question
from pipeline.safety.talk import reader as step_reader
from pipeline.skills.actions import dose_replies, slots
from pipeline.skills.actions.dose_replies import DoseStage
from pipeline.skills.actions.request import Slot
from pipeline.stages import confirmation, invite, memory_control
from pipeline.text import answers
from pipeline.wording import Wording

EXPIRED = Choice(Question, "expired")


def _menu(question: Question, message: Message, risk: Risk, wording: Wording, **meanings: str) -> str | None:
    return answers.option_in(message.text, question, **meanings)


# Each gives the value of the answer, or None. Consent, a relative's terms and an old name are read before this stage,
# since nothing else can be said until they are settled, and a coach takes any words as its answer. A step after a card
# is read ahead of them all.
_READERS: Mapping[type[Question], Callable[[Any, Message, Risk, Wording], str | None]] = {
    SafetyQuestion: safety_question.read,
    Confirmation: confirmation.read,
    Reminded: dose_replies.read,
    ActionQuestion: slots.read,
    BootstrapQuestion: bootstrap.read,
    FormQuestion: matching.read,
    MemoryQuestion: memory_control.read,
    MoodQuestion: _menu,
    RecallOffer: partial(_menu, yes=invite.LOOK, no="later"),
    TrapOffer: partial(_menu, yes="yes", no="no"),
    TrapMenu: traps.read_pick,
}


def match(
    message: Message, reference: Reference | None, risk: Risk, wording: Wording, records: Callable[[], PersonalRecords]
) -> Reading | None:
    if message.author is not Author.THEM:
        return None
    if message.form is Form.TAP:
        choice: Choice | None = _tapped(message.text, wording)
    elif step_reader.claims(message, reference, wording):
        choice = Choice(SafetyStep, "")
    elif wording.state.person.sealed_at:
        choice = None
    else:
        choice = _any_time(message, wording) or _to_a_quoted_reminder(message, reference, risk)
        choice = (
            choice or _typed(message, reference, risk, wording) or _unasked(message, reference, risk, wording, records)
        )
    if choice is None:
        return None
    if choice.answers(MoodQuestion):
        return Reading("", moods.tags(choice.value), risk, choice=choice)
    return Reading("", Tags(), items.risk_in(choice, wording.programme) or Risk(), choice=choice)


def is_loose(choice: Choice | None, wording: Wording) -> bool:
    """Any sentence could be the thing to keep, and "tomorrow at 10" either hour, so a chat model reads it too."""
    asked = wording.state.person.asked(ActionQuestion)
    if not (asked and choice and choice.answers(ActionQuestion) and choice.value.startswith("=")):
        return False
    waiting = slots.waiting_in(asked)
    if waiting.need.slot is Slot.WHEN and waiting.draft.action == "reminder.add":
        return any(len(each.readings) > 1 for each in slots.filled(waiting, choice.value, wording).when.clocks)
    return waiting.need.slot is Slot.WHAT and choice.value.count(" ") > 2


def settle(answered: Reading | None, read: Reading) -> Reading:
    is_else = read.is_clear and (read.intent is not Intent.CHECKIN or any(each.slots for each in read.requests))
    return read if answered is None or is_else or read.risk.level is not Level.LOW else answered


def _tapped(button: str, wording: Wording) -> Choice:
    """Old buttons can be tapped at any time. Those that still make sense still work."""
    id_, _, value = button.partition(":")
    if id_ in (slots.TAKEN, slots.SNOOZE):
        return Choice(Reminded, button)
    choice = Choice(KINDS.get(id_, Question), value)
    if choice.answers(SafetyStep):
        return choice
    if choice.answers(TrapOffer, TrapMenu):
        return choice if wording.programme.features.thinking_traps and not wording.state.episode else EXPIRED
    for question in wording.state.person.questions:
        if any(option.value == button for option in question.options):
            return _choice(question, value)
    if choice.answers(RecallOffer) or (choice.answers(MoodQuestion) and value in moods.NAMES):
        return choice
    return (matching.tapped(choice, wording) if choice.answers(FormQuestion) else None) or EXPIRED


def _any_time(message: Message, wording: Wording) -> Choice | None:
    """What the companion tells people that they can type."""
    text = message.text
    if len(text) < 40 and bare(text) == bare(wording.label("recall.look")):
        return Choice(RecallOffer, invite.LOOK)
    return Choice(RecallOffer, invite.AS_TEXT) if commands.parse(text) == commands.Command(Act.AS_TEXT) else None


def _to_a_quoted_reminder(message: Message, reference: Reference | None, risk: Risk) -> Choice | None:
    """Quoting one is as good as having just had it, and so is quoting the word that a dose was logged."""
    undoes = dose_replies.meaning(message.text, DoseStage.LOGGED) if reference and reference.made.entries else None
    if undoes and undoes.startswith(dose_replies.UNDO) and risk.level is Level.LOW:
        return Choice(Reminded, undoes)
    is_due_reminder = reference is not None and bool(reference.made.reminders) and not reference.turns
    reply = slots.after_a_reminder(message.text, just_now=True) if is_due_reminder and risk.level is Level.LOW else None
    return Choice(Reminded, reply) if reply else None


def _typed(message: Message, reference: Reference | None, risk: Risk, wording: Wording) -> Choice | None:
    for question in wording.state.person.questions:
        if reference and not reference.may_answer(question):
            continue
        read = next((reader for kind, reader in _READERS.items() if isinstance(question, kind)), None)
        # Someone who answers a confirmation late is told that it has lapsed.
        is_heard = question.is_open(wording.now) or isinstance(question, Confirmation)
        if read and is_heard and (value := read(question, message, risk, wording)):
            return _choice(question, value)
    return None


def _choice(question: Question, value: str) -> Choice:
    """Among a question's options there may be one that takes up another kind, as "Find help" does after a score."""
    ids = (option.value.partition(":")[0] for option in question.options if answers.value_of(option) == value)
    return Choice(KINDS.get(next(ids, ""), type(question)), value)


def _unasked(
    message: Message, reference: Reference | None, risk: Risk, wording: Wording, records: Callable[[], PersonalRecords]
) -> Choice | None:
    if message.tags.special:
        return None
    stage = DoseStage.NONE if reference and not reference.is_last else dose_replies.stage_of(wording.state)
    reply = slots.after_a_reminder(message.text) or dose_replies.meaning(message.text, stage)
    if dose_replies.undoes_again(message.text, wording.state):
        reply = f"{dose_replies.UNDO}:={message.text}"
    command = commands.parse(message.text)
    if reply is None and (command is None or command.act in (Act.ACTUALLY, Act.WRONG)):
        reply = dose_replies.guess(message, stage)
    if risk.level is Level.LOW and reply:
        return Choice(Reminded, reply)
    return matching.unasked(message, risk, wording, records)
