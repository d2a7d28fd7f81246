"""The person's commands over their memory and threads. They are matched in code, and no model sees them."""

from dataclasses import replace
from datetime import timedelta

from core.effects import Ask
from core.judgments import Level, Risk
from core.messages import Form
from core.people import Question
from core.text import bare, words
from pipeline.inputs import Message, Reader, Turn
from pipeline.loops import answers, feelings
from pipeline.memory import commands, extraction, mending, rights, threads
from pipeline.memory.commands import Command
from pipeline.memory.mending import Desk
from pipeline.memory.phrasing import Act
from pipeline.outcome import Answer, Reply
from pipeline.stages import memory_read
from pipeline.trace import Path
from pipeline.voice import Voice

_OPEN_FOR = timedelta(hours=1)


def respond(turn: Turn, message: Message, risk: Risk, voice: Voice, reader: Reader) -> Answer | None:
    if voice.scene.person.sealed_at:
        return None
    question = _open_question(voice)
    answer = _answered(question, message, turn, voice, reader) if question else None
    if answer is None and message.form is not Form.TAP and (command := commands.parse(message.text)):
        answer = _obey(command, turn, voice, reader) if _is_meant(command, message, risk, question) else None
    if answer is None:
        return None
    if risk.level is Level.MEDIUM and voice.crisis_line() not in answer.text:
        answer = replace(answer, text=f"{answer.text}\n\n{voice.crisis_line()}")
    return _closing_the_question(answer, voice)


def follow(answer: Answer, turn: Turn, message: Message, voice: Voice) -> Answer:
    """After an ordinary reply: a question about memory lapses, and "off the record, ..." takes hold."""
    answer = _closing_the_question(answer, voice)
    if voice.scene.person.sealed_at:
        return answer
    if commands.goes_off_record(message.text) and answer.path is not Path.CRISIS:
        told = threads.off_record(turn, voice)
        if told.effects:
            return replace(answer, effects=(*answer.effects, *told.effects), then=(Reply(told.text), *answer.then))
    if answer.path is Path.CHECKIN and not (answer.closing or answer.extra):
        return replace(answer, then=(*threads.reminder(turn, voice), *answer.then))
    return answer


def _is_meant(command: Command, message: Message, risk: Risk, question: Question | None) -> bool:
    if command.act not in (Act.WRONG, Act.ACTUALLY, Act.FORGET) or not command.rest:
        return True
    if command.rest.isdecimal():
        # "Delete 2" may be about some other list.
        return question is not None or message.text.startswith("/")
    # What follows "that's wrong" may be a question for a doctor, or a cry for help, and then that comes first.
    return command.act is Act.FORGET or (message.tags.special is None and risk.level is Level.LOW)


def _open_question(voice: Voice) -> Question | None:
    question = voice.scene.person.question
    return question if question and question.id.startswith(mending.PREFIX) else None


def _closing_the_question(answer: Answer, voice: Voice) -> Answer:
    """So that a "yes" to something else can never confirm an erasure."""
    return replace(answer, effects=(Ask(None), *answer.effects)) if _open_question(voice) else answer


def _answered(question: Question, message: Message, turn: Turn, voice: Voice, reader: Reader) -> Answer | None:
    text, chosen = message.text, _chosen(question, message)
    if voice.scene.now - question.asked_at > _OPEN_FOR:
        return Answer(Path.RECALL, voice.say("memory.lapsed")) if chosen else None
    match question.id, chosen:
        case rights.ERASE, "yes":
            return rights.erase(voice)
        case rights.ERASE, "no":
            return Answer(Path.RECALL, voice.say("memory.erase.kept"))
        case threads.KEEP, "yes":
            return threads.keep(int(question.notes["thread"]), voice)
        case threads.KEEP, "no":
            return Answer(Path.RECALL, voice.say("thread.branch_dropped"))
        case mending.WHICH, _ if len(text) < 8 and bare(text).isdecimal():
            return mending.wrong(_desk(voice, reader), bare(text))
        case mending.WHICH, _ if len(text) < 120 and not message.tags.special and not commands.parse(text):
            return mending.wrong(_desk(voice, reader), text) if words(text) else None
        case threads.NAMING, _ if _is_a_name(message):
            return threads.enter(text.strip(" .\"'“”"), turn, voice)
    return None


def _is_a_name(message: Message) -> bool:
    text = message.text
    if message.form is Form.TAP or commands.parse(text) or answers.is_no(text) or "\n" in text:
        return False
    return 0 < len(words(text[:200])) <= 3 and not feelings.is_heartfelt(text, message.tags)


def _chosen(question: Question, message: Message) -> str | None:
    """Of a yes and a no. A mere "ok" is not enough to erase everything."""
    if not question.options or len(message.text) > 80:
        return None
    said = bare(message.text)
    for number, option in enumerate(question.options, 1):
        if message.text == option.value or said in (bare(option.label), str(number)):
            return option.value.partition(":")[2]
    if question.id == rights.ERASE:
        again = commands.parse(message.text.partition(" ")[2]) if answers.is_yes(said.partition(" ")[0]) else None
        agreed = answers.is_yes(message.text) or again == Command(Act.ERASE)
    else:
        agreed = answers.is_willing(message.text)
    return "yes" if agreed else "no" if answers.is_no(message.text) else None


def _desk(voice: Voice, reader: Reader) -> Desk:
    return Desk(memory_read.held(reader, voice), reader, voice)


def _obey(command: Command, turn: Turn, voice: Voice, reader: Reader) -> Answer | None:
    rest = command.rest
    match command.act:
        case Act.SHOW:
            return mending.show(_desk(voice, reader))
        case Act.FORGET_LAST:
            return mending.forget_last(_desk(voice, reader))
        case Act.FORGET:
            return mending.forget(_desk(voice, reader), rest)
        case Act.FORGET_NAME:
            return mending.forget_name(_desk(voice, reader), rest)
        case Act.WRONG:
            return mending.wrong(_desk(voice, reader), rest)
        case Act.ACTUALLY:
            return mending.actually(_desk(voice, reader), rest) if extraction.claims_in(rest) else None
        case Act.EXPORT:
            return rights.export(reader, voice)
        case Act.ERASE:
            return rights.ask_to_erase(voice)
        case Act.LIST_THREADS:
            return threads.list_all(turn, voice)
        case Act.MAIN_THREAD:
            return threads.to_main(turn, voice)
        case Act.CLOSE_THREAD:
            return threads.close(rest, turn, voice)
        case Act.NAME_THREAD:
            return threads.rename(rest, turn, voice)
        case Act.ENTER_THREAD:
            return threads.enter(rest, turn, voice)
        case Act.BRANCH:
            return threads.branch(rest, turn, voice)
        case Act.ON_RECORD:
            return threads.on_record(turn, voice)
        case Act.OFF_RECORD if not rest:
            return threads.off_record(turn, voice)
    return None
