"""The person's commands over their memory and threads. One that code is sure of is seen by no model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.effects import CloseQuestion
from core.judgments import Hint, Level, Move, Risk, Special
from core.memory import FactKind
from core.messages import Author, Form
from core.questions import (
    ConfirmForget,
    KeepBranchQuestion,
    MemoryList,
    MemoryQuestion,
    Question,
    Reminded,
    ThreadNameQuestion,
)
from core.text import bare, words
from pipeline.inputs import MemoryReader, Message, Turn
from pipeline.memory import commands, corrections, extraction, forgetting, rights, threads
from pipeline.memory.commands import Command
from pipeline.memory.corrections import MemoryView
from pipeline.memory.phrasing import Act
from pipeline.models.meanings import LIKELY, STRONG, Meaning
from pipeline.outcome import Answer, Choice, Intent, Reading, Reply
from pipeline.safety import question as safety_question
from pipeline.skills import router
from pipeline.skills.actions import follow_ups, pointing
from pipeline.stages import memory_read
from pipeline.text import answers, feelings
from pipeline.text.lexicon import lexicon_tags
from pipeline.trace import Path
from pipeline.turn_context import TurnContext
from pipeline.wording import Wording

_OF_MEMORY = ("forget", "erase")
_ENOUGH_TO_ASK = 0.7


def respond(t: TurnContext, choice: Choice | None, reader: MemoryReader) -> Answer | None:
    turn, message, risk, wording = t.turn, t.message, t.risk, t.wording
    if not _may_be_of_memory(t, choice, reader):
        return None
    question = wording.state.person.asked(MemoryQuestion)
    value = choice.value if choice and choice.answers(MemoryQuestion) else None
    answer = None if value is None else _answered(question, value, turn, wording, reader)
    if choice and choice.answers(ConfirmForget) and (confirmed := wording.state.open(ConfirmForget)):
        answer = forgetting.forget(_view(wording, reader), confirmed.subject)
    # "Actually, don't keep that" opens like a correction, and is none.
    typed = () if message.form is Form.TAP else (commands.parse(message.text), commands.may_forget(message.text))
    for command in filter(None, typed):
        says_more = command.act is Act.FORGET and ", " in command.rest  # such as what is true now
        is_for_the_model = (command.act in (Act.ACTUALLY, Act.MAY_FORGET) or says_more) and t.model.is_at_hand
        if answer is None and not is_for_the_model and _is_meant(command, message, risk, question):
            answer = _obey(command, turn, wording, reader)
    if answer is None and choice is None and not t.has_model:
        answer = _put_right(message, risk, wording, reader)
    if answer is None:
        return None
    return _closing_the_question(safety_question.with_the_line(answer, risk, wording), wording)


def _may_be_of_memory(t: TurnContext, choice: Choice | None, reader: MemoryReader) -> bool:
    """ "Don't let me forget the recital" and "delete that", of a dose just logged, are worded like a wish to forget."""
    message = t.message
    points = (choice and choice.answers(Reminded)) or pointing.skill_for(message.text, t.turn.reference, t.wording)
    if points or message.author is not Author.THEM or t.wording.state.person.sealed_at:
        return False
    may_remove = choice is None and (may_take(message) or message.wish.label in _OF_MEMORY)
    is_a_removal = may_remove and follow_ups.only_removes(message.text, reader.records())
    return choice is not None or not (is_a_removal or message.wish.at(LIKELY) == "set_reminder")


def may_take(message: Message) -> bool:
    command = commands.parse(message.text)
    return bool((command and command.act is not Act.ACTUALLY) or commands.may_forget(message.text))


def follow(answer: Answer, turn: Turn, message: Message, wording: Wording) -> Answer:
    """After an ordinary reply: a question about memory lapses, and "off the record, ..." takes hold."""
    answer = _closing_the_question(answer, wording)
    if wording.state.person.sealed_at:
        return answer
    if commands.goes_off_record(message.text) and answer.path is not Path.CRISIS:
        told = threads.off_record(turn, wording)
        if told.effects:
            return replace(answer, effects=(*answer.effects, *told.effects), then=(Reply(told.text), *answer.then))
    if answer.path is Path.CHECKIN and not (answer.closing or answer.extra):
        return replace(answer, then=(*threads.reminder(turn, wording), *answer.then))
    return answer


def wished(t: TurnContext, reading: Reading, exit_: Answer | None, reader: MemoryReader) -> Answer | None:
    """A wish about their memory that no command matches. Nothing is deleted on a guess: they are asked first."""
    wish, wording = t.message.wish, t.wording
    loose = commands.may_forget(reading.text) if t.has_model and not reading.is_clear else None
    is_guessed = _is_guessed(wish, reading, wording)
    is_heard = loose or reading.intent in (Intent.STORED, Intent.FORGET) or is_guessed
    is_calm = reading.risk.level is Level.LOW and not (wording.state.episode or reading.choice)
    if not (is_heard and is_calm and _may_be_of_memory(t, None, reader)):
        return None
    view, is_read = _view(wording, reader), reading.intent is Intent.FORGET
    if reading.intent is Intent.STORED:
        return corrections.show(view)
    if loose and (asked := _obey(loose, t.turn, wording, reader)):
        return asked  # the model was to settle it, and has not
    if not (is_read or is_guessed):
        return None
    if wish.at(_ENOUGH_TO_ASK) == "erase":
        return None if Hint.PRIVACY in t.message.tags.hints else rights.ask_to_erase(wording)
    asked = forgetting.ask_first(view, reading.question[:80], is_named=True) if is_read and reading.question else None
    is_owed = is_read or (wish.chance >= STRONG and not (reading.skills or exit_))
    return asked or forgetting.ask_first(view, reading.text) or (view.says("forget.unsure") if is_owed else None)


def _is_guessed(wish: Meaning, reading: Reading, wording: Wording) -> bool:
    """The classifier's guess gives way to a chat model that finds anything else in the message."""
    is_erasure, is_strong = wish.at(_ENOUGH_TO_ASK) == "erase", wish.chance >= STRONG
    if not (is_erasure or wish.label == "forget"):
        return False
    if reading.is_clear:
        is_told = reading.corrects or any(each.kind is FactKind.DISLIKE for each in reading.claims)
        return (is_erasure or is_strong) and reading.intent is Intent.CHECKIN and not (is_told or reading.requests)
    is_an_action = router.action_in(reading.text, reading.tags, wording.programme.skills) is not None
    return not is_an_action or (is_strong and not is_erasure)


def _put_right(message: Message, risk: Risk, wording: Wording, reader: MemoryReader) -> Answer | None:
    is_told = risk.level is Level.LOW and not message.tags.special and message.tags.move is not Move.TASK
    swap = extraction.swap_in(message.text) if is_told and not wording.state.episode else None
    return corrections.swap(_view(wording, reader), *swap) if swap else None


def _is_meant(command: Command, message: Message, risk: Risk, question: Question | None) -> bool:
    if command.act not in (Act.WRONG, Act.ACTUALLY, Act.FORGET, Act.MAY_FORGET) or not command.rest:
        return True
    if command.rest.isdecimal():
        # "Delete 2" may be about some other list.
        return question is not None or message.text.startswith("/")
    if command.act is Act.MAY_FORGET and message.tags.special is Special.DISORDER:
        # To the classifier, any question that names a condition asks for a diagnosis.
        return risk.level is Level.LOW and lexicon_tags(message.text).special is None
    # What follows "that's wrong" may be a question for a doctor, or a cry for help, and then that comes first.
    return command.act is Act.FORGET or (message.tags.special is None and risk.level is Level.LOW)


def _closing_the_question(answer: Answer, wording: Wording) -> Answer:
    was_open = wording.state.person.asked(MemoryQuestion) is not None
    return replace(answer, effects=(CloseQuestion(), *answer.effects)) if was_open else answer


def read(question: MemoryQuestion, message: Message, risk: Risk, wording: Wording) -> str | None:
    text = message.text
    match question:
        case KeepBranchQuestion():
            return answers.option_in(text, question, yes="yes", no="no")
        case _ if commands.parse(text) or not words(text[:200]):
            return None
        case MemoryList(asks_which=True) if len(text) < 120 and not message.tags.special:
            return f"={bare(text) if bare(text).isdecimal() else text}"
        case ThreadNameQuestion() if len(words(text[:200])) <= 3 and "\n" not in text and not answers.is_no(text):
            return None if feelings.is_heartfelt(text, message.tags) else "=" + text.strip(" .\"'“”")
    return None


def _answered(
    question: MemoryQuestion | None, value: str, turn: Turn, wording: Wording, reader: MemoryReader
) -> Answer | None:
    match question:
        case KeepBranchQuestion() if not question.is_open(wording.now):
            return Answer(Path.RECALL, wording.say("memory.lapsed"))
        case KeepBranchQuestion():
            return threads.keep(question.thread, wording, is_wanted=value == "yes")
        case MemoryList():
            return corrections.wrong(_view(wording, reader), value.removeprefix("="))
    return threads.enter(value.removeprefix("="), turn, wording)


def _view(wording: Wording, reader: MemoryReader) -> MemoryView:
    return MemoryView(memory_read.held(reader, wording), reader, wording)


def _obey(command: Command, turn: Turn, wording: Wording, reader: MemoryReader) -> Answer | None:
    rest, view = command.rest, partial(_view, wording, reader)
    does: dict[Act, Callable[[], Answer | None]] = {
        Act.SHOW: lambda: corrections.show(view()),
        Act.FORGET_LAST: lambda: forgetting.forget_last(view()),
        Act.FORGET: lambda: forgetting.forget(view(), rest),
        Act.MAY_FORGET: lambda: forgetting.ask_first(view(), rest),
        Act.WRONG: lambda: corrections.wrong(view(), rest),
        Act.ACTUALLY: lambda: corrections.actually(view(), rest) if extraction.claims_in(rest) else None,
        Act.EXPORT: lambda: rights.export(reader, wording),
        Act.ERASE: lambda: rights.ask_to_erase(wording),
        Act.LIST_THREADS: lambda: threads.list_all(turn, wording),
        Act.MAIN_THREAD: lambda: threads.to_main(turn, wording),
        Act.CLOSE_THREAD: lambda: threads.close(rest, turn, wording),
        Act.NAME_THREAD: lambda: threads.rename(rest, turn, wording),
        Act.ENTER_THREAD: lambda: threads.enter(rest, turn, wording),
        Act.BRANCH: lambda: threads.branch(rest, turn, wording),
        Act.ON_RECORD: lambda: threads.on_record(turn, wording),
        Act.OFF_RECORD: lambda: None if rest else threads.off_record(turn, wording),
    }
    return does[command.act]() if command.act in does else None
