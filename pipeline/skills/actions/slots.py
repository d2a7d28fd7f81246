"""Asking for what a request lacks, and telling the answer from something else that they wanted to say."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from core.effects import Ask
from core.judgments import Level, Risk
from core.messages import Button
from core.people import Question
from core.text import bare
from pipeline.inputs import Message
from pipeline.loops import answers, feelings, places
from pipeline.outcome import Answer, Choice
from pipeline.skills.actions import logs, settings, subjects
from pipeline.skills.actions.request import LONGEST, PREFIX, WORDS, Draft, Need, Slot, here_at
from pipeline.skills.times import reading, spans
from pipeline.skills.times.phrase import Phrase
from pipeline.trace import Path
from pipeline.voice import Voice

# What follows a reminder. Their values are reminder ids, or the words that were typed.
REMINDED, TAKEN, SNOOZE, DONE = (PREFIX + each for each in ("reminded", "taken", "snooze", "done"))
DROP = "drop"
_FREE_TEXT_FOR = timedelta(hours=1)


@dataclass(frozen=True)
class Waiting:
    draft: Draft
    need: Need


_WAITING = TypeAdapter(Waiting)


def ask(need: Need, draft: Draft, voice: Voice) -> Answer:
    id_ = PREFIX + need.slot
    buttons = tuple(Button(f"{id_}:{index}", label) for index, (label, _) in enumerate(need.meanings))
    if need.slot is Slot.SURE:
        buttons = (voice.button(id_, "yes", "action.yes"),)
    waiting = _WAITING.dump_json(Waiting(draft, replace(need, text="")), exclude_defaults=True).decode()
    question = voice.question(id_, buttons, waiting=waiting, asked=need.text.partition("\n")[0])
    return Answer(Path.SKILL, need.text, buttons, effects=(Ask(question),))


def waiting_in(question: Question) -> Waiting:
    return _WAITING.validate_json(question.notes["waiting"])


def is_last_word(question: Question, voice: Voice) -> bool:
    """Once anything else has been said to them, a "yes" or a few loose words are no longer about this."""
    return any(question.notes.get("asked", "\0") in reply.text for reply in voice.scene.replies[-1:])


def match(message: Message, risk: Risk, voice: Voice) -> Choice | None:
    """A typed answer, whose value is "=" and their words."""
    text, question = message.text, voice.scene.person.question
    if len(text) > LONGEST or risk.level is not Level.LOW:
        return None
    reminded = question is not None and question.id == REMINDED and is_last_word(question, voice)
    if len(text) < 60 and (choice := _after_a_reminder(text, just_now=reminded)):
        return choice
    if question is None or "waiting" not in question.notes or voice.scene.now - question.asked_at > timedelta(days=1):
        return None
    phrase, waiting, fresh = Phrase.of(text), waiting_in(question), is_last_word(question, voice)
    gives_up = answers.is_no(text) or answers.is_skip(text)
    if fresh and (
        gives_up or WORDS.pattern(r"(?:(?:@asking|no)\W+)*@never_mind(?:\W+@closing)*\W*").fullmatch(phrase.plain)
    ):
        return Choice(question.id, DROP)
    names = [(bare(label), str(number)) for number, (label, _) in enumerate(waiting.need.meanings, 1)]
    if fresh and (named := [index for index, each in enumerate(names) if bare(text) in each]):
        return Choice(question.id, str(named[0]))
    if waiting.need.slot is Slot.WHEN:
        said = reading.answer(text, here_at(voice.scene.now, voice))
        # After a word about something else, only a time of day still plainly answers it.
        late = (
            said is not None
            and bool(said.clocks)
            and not bare(text).isdecimal()
            and not is_stale(question, voice.scene.now)
        )
        fits = late or (fresh and said is not None)
    else:
        fits = fresh and _fits(waiting, message, question, voice)
    return Choice(question.id, f"={text}") if fits else None


def is_ours(question_id: str) -> bool:
    return question_id.startswith(PREFIX)


def is_stale(question: Question, now: datetime) -> bool:
    return now - question.asked_at > _FREE_TEXT_FOR


def _after_a_reminder(text: str, *, just_now: bool) -> Choice | None:
    """TAKEN and SNOOZE always work. Looser words do only straight after a reminder."""
    plain = Phrase.of(text).plain
    forms = {TAKEN: r"(?:(?:@took|@asking)\W+)*@taken(?:\W+@closing)*\W*", SNOOZE: r"@snooze\W*"}
    if just_now:
        forms |= {SNOOZE: r"(?:@snooze|@not_yet)\W*", DONE: r"(?:@asking\W+)?@done(?:\W+@closing)*\W*"}
    length, rest = spans.take_span(Phrase.of(text))
    puts_off = "@snooze" if not just_now else "@snooze|@not_yet|@later_by|in|en|dentro de"
    if length and WORDS.find(puts_off, rest) and not subjects.content(rest, f"@remind|{puts_off}|@onto_after"):
        return Choice(SNOOZE, f"={text}")
    return next((Choice(id_, f"={text}") for id_, form in forms.items() if WORDS.pattern(form).fullmatch(plain)), None)


def _fits(waiting: Waiting, message: Message, question: Question, voice: Voice) -> bool:
    text, tags = message.text, message.tags
    upset = feelings.is_hard(tags)
    brief = len(text.split()) <= 8
    match waiting.need.slot:
        case Slot.SURE:
            return answers.is_willing(text)
        case Slot.WHICH:
            return brief and bool(picked(text, waiting.need))
        case Slot.LANGUAGE:
            return brief and settings.language_in(text) is not None
        case Slot.STRETCH if waiting.draft.action == "log.add":
            return logs.minutes_asleep(text) is not None and (brief or not upset)
        case Slot.STRETCH:
            return settings.quiet_stretch(text, voice) is not None
        case Slot.ZONE:
            unknown_town = len(text.split()) <= 3 and not (upset or tags.flags)
            return unknown_town or (brief and settings.zone_in(text, voice) != places.Place())
        case Slot.NAME:
            return not upset and settings.name_in(text) is not None
    # Whatever is typed could be the thing to keep, so only a feeling of their own, or a new request, is not.
    speaks_of_self = WORDS.find("@feeling", Phrase.of(text)) is not None or tags.intensity > 1
    is_note = waiting.draft.action == "list.add" and bool(waiting.draft.options.get("list"))
    asks_anew = WORDS.find(r"^(?:@asking\W+)*(?:@remind|@new_request)", Phrase.of(text)) is not None
    stale = is_stale(question, voice.scene.now)
    return not (
        stale or asks_anew or tags.signals or answers.is_willing(text) or (upset and speaks_of_self and not is_note)
    )


def picked(text: str, need: Need) -> tuple[int, ...]:
    phrase = Phrase.of(text)
    named, numbers = subjects.content(phrase, "@remind|@and"), subjects.positions(phrase)
    if numbers and all(word.isdecimal() for word in named):
        in_range = all(1 <= number <= len(need.among) for number in numbers)
        return tuple(need.among[number - 1][0] for number in numbers) if in_range else ()
    if len(need.among) == 1 and answers.is_willing(text):
        return (need.among[0][0],)
    fitting = subjects.best(named, [name for _, name in need.among])
    exact = len(fitting) == 1 and subjects.overlap(named, need.among[fitting[0]][1]) == len(named)
    return (need.among[fitting[0]][0],) if exact else ()


def filled(waiting: Waiting, value: str, voice: Voice) -> Draft:
    """The request with this answer in it. A time zone is not kept here: it is a setting, and is stored at once."""
    draft, need, text = waiting.draft, waiting.need, value.removeprefix("=")
    match need.slot:
        case Slot.WHEN:
            typed = reading.answer(text, here_at(voice.scene.now, voice)) if value.startswith("=") else None
            about = tuple(id_ for id_, _ in need.among) or draft.picked
            return replace(draft, when=draft.when.then(typed or need.meanings[int(value)][1]), picked=about)
        case Slot.WHICH:
            return replace(draft, picked=picked(text, need))
        case Slot.SURE:
            return replace(draft, sure=True, picked=tuple(id_ for id_, _ in need.among))
        case Slot.NAME:
            return replace(draft, name=settings.name_in(text))
    return replace(draft, what=text)
