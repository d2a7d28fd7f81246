"""The person's commands over their memory and threads. They are matched in code, and no model sees them."""

from dataclasses import replace

from core.effects import CloseQuestion
from core.judgments import Hint, Level, Move, Risk, Special
from core.memory import Source, Stance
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
from pipeline.models.meanings import LIKELY, STRONG
from pipeline.outcome import Answer, Choice, Intent, Reading, Reply
from pipeline.safety import question as safety_question
from pipeline.skills import router
from pipeline.skills.actions import amending, pointing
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
    # "Delete that", of a dose just logged or a quoted reminder or list item, is no word about memory.
    points = (choice and choice.answers(Reminded)) or pointing.skill_for(message.text, turn.reference, wording)
    if points or message.author is not Author.THEM or wording.state.person.sealed_at:
        return None
    if choice is None and _is_of_a_record(message, reader):
        return None
    question = wording.state.person.asked(MemoryQuestion)
    value = choice.value if choice and choice.answers(MemoryQuestion) else None
    answer = None if value is None else _answered(question, value, turn, wording, reader)
    if choice and choice.answers(ConfirmForget) and (confirmed := wording.state.open(ConfirmForget)):
        answer = forgetting.forget(_view(wording, reader), confirmed.subject)
    # "Actually, don't keep that" opens like a correction, and is none.
    typed = () if message.form is Form.TAP else (commands.parse(message.text), commands.may_forget(message.text))
    for command in typed:
        if answer is None and command and _is_meant(command, message, risk, question):
            answer = _obey(command, turn, wording, reader)
    if answer is None and choice is None and not _is_read_first(t):
        answer = _by_meaning(message, risk, wording, reader)
        answer = answer or (None if t.has_model else _put_right(message, risk, wording, reader))
    if answer is None:
        return None
    return _closing_the_question(safety_question.with_the_line(answer, risk, wording), wording)


def _is_of_a_record(message: Message, reader: MemoryReader) -> bool:
    """ "Don't let me forget the recital" and "delete the dentist one" are worded like a wish to be forgotten."""
    is_a_removal = may_take(message) and amending.only_removes(message.text, reader.records())
    return is_a_removal or message.wish.at(LIKELY) == "set_reminder"


def may_take(message: Message) -> bool:
    command = commands.parse(message.text)
    is_only_a_no = command and command.act is Act.ACTUALLY and not extraction.claims_in(command.rest)
    return bool((command and not is_only_a_no) or commands.may_forget(message.text) or message.wish.label in _OF_MEMORY)


def _is_read_first(t: TurnContext) -> bool:
    """A faint guess at a wish to forget may be a correction, which only the chat model can tell."""
    return t.model.is_at_hand and t.message.wish.label == "forget" and t.message.wish.chance < STRONG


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


def _by_meaning(message: Message, risk: Risk, wording: Wording, reader: MemoryReader) -> Answer | None:
    """Words that no command matches. Nothing is deleted on a guess: they are asked first."""
    wish = message.wish
    if wish.label not in _OF_MEMORY or risk.level is not Level.LOW or wording.state.episode:
        return None
    view, is_strong = _view(wording, reader), wish.chance >= STRONG
    is_an_action = router.action_in(message.text, message.tags, wording.programme.skills) is not None
    if wish.label == "erase":
        is_meant = wish.chance >= _ENOUGH_TO_ASK and not is_an_action and Hint.PRIVACY not in message.tags.hints
        return rights.ask_to_erase(wording) if is_meant else None
    return forgetting.ask_first(view, message.text) if is_strong or not is_an_action else None


def unmatched(t: TurnContext, reading: Reading, reader: MemoryReader) -> Answer | None:
    """It sounds like a wish to forget something, and was read as nothing else."""
    if _is_read_first(t) and not reading.choice:
        told = (each for each in reading.claims if each.source is Source.MODEL and each.stance is not Stance.NOT)
        corrects = any(each.contradicts(fact) for each in told for fact in reader.memory().facts)
        asks_else = reading.requests or reading.intent is Intent.HELP or _is_of_a_record(t.message, reader)
        may_ask = not (corrects or asks_else or t.wording.state.person.sealed_at) and t.message.author is Author.THEM
        return _by_meaning(t.message, reading.risk, t.wording, reader) if may_ask else None
    is_else = reading.choice or reading.skills or (reading.is_clear and reading.intent is not Intent.CHECKIN)
    is_calm = reading.risk.level is Level.LOW and not t.wording.state.episode
    is_meant = t.message.wish.at(STRONG) == "forget" and t.message.author is Author.THEM and is_calm and not is_else
    return Answer(Path.RECALL, t.wording.say("memory.forget.unsure")) if is_meant else None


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
        case KeepBranchQuestion() if value == "yes":
            return threads.keep(question.thread, wording)
        case KeepBranchQuestion():
            return Answer(Path.RECALL, wording.say("thread.branch_dropped"))
        case MemoryList():
            return corrections.wrong(_view(wording, reader), value.removeprefix("="))
    return threads.enter(value.removeprefix("="), turn, wording)


def _view(wording: Wording, reader: MemoryReader) -> MemoryView:
    return MemoryView(memory_read.held(reader, wording), reader, wording)


def _obey(command: Command, turn: Turn, wording: Wording, reader: MemoryReader) -> Answer | None:
    rest = command.rest
    match command.act:
        case Act.SHOW:
            return corrections.show(_view(wording, reader))
        case Act.FORGET_LAST:
            return forgetting.forget_last(_view(wording, reader))
        case Act.FORGET:
            return forgetting.forget(_view(wording, reader), rest)
        case Act.MAY_FORGET:
            return forgetting.ask_first(_view(wording, reader), rest)
        case Act.WRONG:
            return corrections.wrong(_view(wording, reader), rest)
        case Act.ACTUALLY:
            return corrections.actually(_view(wording, reader), rest) if extraction.claims_in(rest) else None
        case Act.EXPORT:
            return rights.export(reader, wording)
        case Act.ERASE:
            return rights.ask_to_erase(wording)
        case Act.LIST_THREADS:
            return threads.list_all(turn, wording)
        case Act.MAIN_THREAD:
            return threads.to_main(turn, wording)
        case Act.CLOSE_THREAD:
            return threads.close(rest, turn, wording)
        case Act.NAME_THREAD:
            return threads.rename(rest, turn, wording)
        case Act.ENTER_THREAD:
            return threads.enter(rest, turn, wording)
        case Act.BRANCH:
            return threads.branch(rest, turn, wording)
        case Act.ON_RECORD:
            return threads.on_record(turn, wording)
        case Act.OFF_RECORD if not rest:
            return threads.off_record(turn, wording)
    return None
