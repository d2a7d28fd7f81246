"""Asking for what a request lacks, and telling the answer from something else that they wanted to say."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from core.effects import Ask
from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Level, Move, Risk
from core.messages import Button
from core.questions import ActionQuestion, Question
from core.text import bare
from pipeline.inputs import Message, PersonState
from pipeline.outcome import Answer
from pipeline.skills.actions import clauses, edits, logs, settings, subjects
from pipeline.skills.actions.request import LONGEST, WORDS, Need, RequestDraft, Slot, here_at
from pipeline.skills.times import reading, spans
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import When
from pipeline.text import answers, feelings, places
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording

# What a reply to a reminder does. Each is followed by a colon, and reminder ids or "=" and the words that were typed.
TAKEN, SNOOZE, DONE = "action.taken", "action.snooze", "action.done"
DROP, AGAIN = "drop", "=?"
# What is said when the question before one of these is turned down or passed over.
IF_LEFT = {
    **dict.fromkeys(("reminder.cancel", "list.remove", "medication.undo", "medication.not_taken"), "undone.removal"),
    "medication.taken": "undone.dose",
}
_OFFERING = ("reminder.add", "medication.add", "appointment.add", "reminder.change")
_GIVING_UP = r"^(?:(?:@asking|no)\W+|@not(?: \w+){1,2}[.,!] )*@never_mind(?:\W+@closing)*\W*$"
_KEEPING = r"^(?:@objecting\W+)*@keep(?: \S+){1,3}$"
_THE_SAME_AGAIN = r"^(?:@asking\W+)+@remind(?:\W+@closing)*\W*$"  # "yes, remind me"
_SOMETHING_ELSE = r"^(?:@asking\W+)*(?:@remind|@new_request)|^@never_mind(?: \S+){0,2}(?=[.,!।] )"
_NEWS = (Move.HARD, Move.GOOD, Move.GREETING, Move.BYE)
_FREE_TEXT_FOR = timedelta(hours=1)
_ASIDE = 2  # words beside a time


@dataclass(frozen=True)
class Waiting:
    draft: RequestDraft
    need: Need


_WAITING = TypeAdapter(Waiting)


def ask(need: Need, draft: RequestDraft, wording: Wording) -> Answer:
    buttons = tuple(Button(f"{ActionQuestion.ID}:{index}", label) for index, (label, _) in enumerate(need.meanings))
    if need.slot is Slot.SURE:
        buttons = (wording.button(ActionQuestion, "yes", "action.yes"),)
    waiting = _WAITING.dump_json(Waiting(draft, replace(need, text="")), exclude_defaults=True).decode()
    return Answer(Path.SKILL, need.text, buttons, effects=(Ask(ActionQuestion(wording.now, buttons, waiting=waiting)),))


def waiting_in(question: ActionQuestion) -> Waiting:
    return _WAITING.validate_json(question.waiting)


def with_those_waiting(drafts: list[RequestDraft], waiting: Waiting) -> list[RequestDraft]:
    """A reminder whose time was asked for stays in line when they add something else, unless they put it anew."""
    old, about = waiting.draft, subjects.content(Phrase.of(waiting.need.about), "@remind")
    is_anew = any(subjects.overlap(about, each.what or each.text) * 2 > len(about) for each in drafts)
    stays = about and not is_anew and all(each.action.endswith(".add") and not each.replaces for each in (old, *drafts))
    return [replace(old, then=(), is_carried=True), *old.then, *drafts] if stays else [*drafts, *old.then]


def read(question: ActionQuestion, message: Message, risk: Risk, wording: Wording) -> str | None:
    """A typed answer: the index of a button, or "=" and their words."""
    text, waiting, here = message.text, waiting_in(question), here_at(wording.now, wording)
    if any((len(text) > LONGEST, risk.level is not Level.LOW, message.tags.special, after_a_reminder(text))):
        return None
    if not wording.state.just_asked(question):
        return None if is_stale(question, wording.now) else _late(text, waiting.need, here)
    is_kept = waiting.draft.action in IF_LEFT and WORDS.find(_KEEPING, Phrase.of(text))
    if _gives_up(message) or (is_kept and "list.ask_clear" not in wording.state.last_reply().wording):
        return DROP
    if waiting.need.about and message.tags.move_at(LIKELY) is Move.CHECKS:
        return AGAIN
    if is_stale(question, wording.now) and waiting.need.slot in (Slot.SURE, Slot.WHAT):
        return None
    return _button(text, waiting.need) or (f"={text}" if _fits(waiting, message, wording) else None)


def _late(text: str, need: Need, here: Here) -> str | None:
    """After a word about something else, only a button's own words or a time of day still plainly answer it."""
    if need.slot is not Slot.WHEN or bare(text).isdecimal():
        return None
    labelled = (str(index) for index, (label, _) in enumerate(need.meanings) if bare(label) == bare(text))
    return next(labelled, f"={text}" if (reading.answer(text, here) or When()).clocks else None)


def _gives_up(message: Message) -> bool:
    text = message.text
    is_told = answers.is_no(text) or answers.is_skip(text) or WORDS.find(_GIVING_UP, Phrase.of(text))
    return bool(is_told) or message.tags.move_at(CERTAIN) is Move.DROP


def _button(text: str, need: Need) -> str | None:
    """By its label, its number, a word of it as in "the Tuesday one", or a yes to the only one."""
    labels, phrase = [bare(label) for label, _ in need.meanings], Phrase.of(text)
    said = [word[:3] for word in subjects.content(phrase, "@the_one")] if WORDS.find("@the_one$", phrase) else []
    named = [at for at, label in enumerate(labels) if bare(text) in (label, str(at + 1))]
    named += [at for at, label in enumerate(labels) if said and all(each in label for each in said)]
    return str(named[0]) if len(named) == 1 else "0" if len(labels) == 1 and answers.is_yes(text) else None


def _fits(waiting: Waiting, message: Message, wording: Wording) -> bool:
    text, action, here = message.text, waiting.draft.action, here_at(wording.now, wording)
    upset, brief = feelings.is_hard(message.tags), len(text.split()) <= 8
    match waiting.need.slot:
        case Slot.WHEN if reading.answer(text, here) or WORDS.find(_THE_SAME_AGAIN, Phrase.of(text)):
            return True
        case Slot.WHEN if action == "medication.taken":
            return _time_past(text, here) is not None
        case Slot.WHEN:
            return _gives_the_time(message, waiting, here)
        case Slot.SURE:  # to an offer, "no, 9pm" is an answer too
            return _agrees(text) or (action in _OFFERING and _gives_the_time(message, waiting, here))
        case Slot.WHICH:
            is_blind = answers.is_willing(text) and "reminder.not_found" in wording.state.last_reply().wording
            return brief and not is_blind and bool(picked(text, waiting.need))
        case Slot.LANGUAGE:
            return brief and settings.language_in(text) is not None
        case Slot.STRETCH if action == "log.add":
            return logs.minutes_asleep(text) is not None and (brief or not upset)
        case Slot.STRETCH:
            return settings.quiet_stretch(text, wording) is not None
        case Slot.ZONE if settings.other_time(text, wording):
            return settings.is_only_a_time(text, wording)
        case Slot.ZONE:
            unknown_town = len(text.split()) <= 3 and not (upset or message.tags.flags)
            return unknown_town or (brief and settings.zone_in(text, wording) != places.Place())
        case Slot.NAME:
            return not upset and settings.name_in(text) is not None
    return _is_the_thing(message, is_a_note=action == "list.add" and "list" in waiting.draft.options)


def _agrees(text: str) -> bool:
    """ "Yes, delete it" does, and so does a yes with a remark that takes nothing back."""
    alone = WORDS.drop("@remove|@pronoun|@all|@closing", phrase := Phrase.of(text)).rest
    hedges = WORDS.find(r"@not|@however|@objecting|\d+|@except|@remind|@list", phrase)
    return any(map(answers.is_yes, [text, alone, *([] if hedges else clauses.apart(text)[:1])]))


def _is_the_thing(message: Message, *, is_a_note: bool) -> bool:
    """Whatever is typed could be the thing to keep, so only a feeling of their own, or a new request, is not."""
    phrase, tags = Phrase.of(message.text), message.tags
    if tags.signals or answers.is_willing(message.text) or WORDS.find(_SOMETHING_ELSE, phrase):
        return False
    speaks_of_self = WORDS.find("@feeling", phrase) or tags.intensity > 1 or tags.move_at(CERTAIN) is Move.HARD
    is_felt = feelings.is_hard(tags) and speaks_of_self and not WORDS.find(r"^@link (?!@story )", phrase)
    return is_a_note or not (is_felt or tags.move_at(LIKELY) in (Move.IDEAS, Move.ADVICE, Move.OWN_PAST, Move.CLOCK))


def _time_past(text: str, here: Here) -> When | None:
    """ "Yesterday at 8", in answer to when a dose was taken."""
    at, rest = reading.take_past(Phrase.of(text), here)
    is_told = at not in (None, here.now) and reading.is_only_padding(rest)
    return When(instant=at) if is_told and reading.answer(text, here) is None else None


def _gives_the_time(message: Message, waiting: Waiting, here: Here) -> bool:
    """As "sorry make that 10, they open late" does, and "slept 3 hours" or a new request does not."""
    text, phrase, tags = message.text, Phrase.of(message.text), message.tags
    said = edits.read(text, waiting.draft.text, here)
    if said.wanted == When() or WORDS.find("@remind|@list|@new_request", phrase):
        return False
    is_felt, is_news = WORDS.find("@feeling", phrase), tags.move_at(PLAUSIBLE) in _NEWS
    if not said.wanted.clocks and (is_felt or is_news):
        return False
    if is_felt and (said.unknown or said.is_an_aside):
        return False
    is_picked = waiting.need.meanings and not said.wanted.clocks
    is_expected = said.is_marked or is_picked or tags.move_at(LIKELY) is Move.TASK
    leads = said.wanted.clocks and WORDS.find(r"^\0+ @copula", reading.take_when(phrase, here)[1])
    return bool(leads) or len(said.unknown) <= (_ASIDE if is_expected and not subjects.is_one_more(text) else 0)


def is_fresh(question: Question, state: PersonState) -> bool:
    return state.just_asked(question) and not is_stale(question, state.now)


def is_stale(question: Question, now: datetime) -> bool:
    return now - question.asked_at > _FREE_TEXT_FOR


def reminders_in(value: str) -> tuple[int, ...]:
    """Those that the button on a reminder is for."""
    verb, _, ids = value.partition(":")
    return tuple(int(each) for each in ids.split(".") if each.isdecimal()) if verb in (TAKEN, SNOOZE) else ()


def after_a_reminder(text: str, *, just_now: bool = False) -> str | None:
    """TAKEN and SNOOZE always work."""
    if len(text) >= 60:
        return None
    plain = Phrase.of(text).plain
    forms = {TAKEN: r"(?:(?:@took|@asking)\W+)*@taken(?:\W+@closing)*\W*", SNOOZE: r"@snooze\W*"}
    if just_now:
        forms |= {SNOOZE: r"(?:@snooze|@not_yet)\W*", DONE: r"(?:@asking\W+)?@done(?:\W+(?:@closing|x))*\W*"}
    length, rest = spans.take_span(Phrase.of(text))
    puts_off = "@snooze" if not just_now else "@snooze|@not_yet|@later_by|@in_a_while"
    if length and WORDS.find(puts_off, rest) and not subjects.content(rest, f"@remind|{puts_off}|@onto_after"):
        return f"{SNOOZE}:={text}"
    return next((f"{id_}:={text}" for id_, form in forms.items() if WORDS.pattern(form).fullmatch(plain)), None)


def picked(text: str, need: Need) -> tuple[int, ...]:
    phrase = Phrase.of(text)
    named, numbers = subjects.content(phrase, "@remind|@and"), subjects.positions(phrase)
    if numbers and all(word.isdecimal() for word in named):
        in_range = all(1 <= number <= len(need.among) for number in numbers)
        return tuple(need.among[number - 1][0] for number in numbers) if in_range else ()
    if WORDS.pattern(r"(?:@asking\W+)*@both(?:\W+@closing)*\W*").fullmatch(phrase.plain) and len(need.among) == 2:
        return tuple(id_ for id_, _ in need.among)
    if len(need.among) == 1 and answers.is_willing(text):
        return (need.among[0][0],)
    fitting = subjects.best(named, [name for _, name in need.among])
    exact = len(fitting) == 1 and subjects.is_in(named, need.among[fitting[0]][1])
    return (need.among[fitting[0]][0],) if exact else ()


def filled(waiting: Waiting, value: str, wording: Wording) -> RequestDraft:
    """The request with this answer in it. A time zone is not kept here: it is a setting, and is stored at once."""
    draft, need, text = waiting.draft, waiting.need, value.removeprefix("=")
    here, among = here_at(wording.now, wording), tuple(id_ for id_, _ in need.among)
    match need.slot:
        case Slot.WHEN if not value.startswith("="):
            return replace(draft, when=draft.when.then(need.meanings[int(value)][1]), picked=among or draft.picked)
        case Slot.WHEN:
            past = _time_past(text, here) if draft.action == "medication.taken" else None
            when = past or edits.read(text, draft.text, here).wanted
            return replace(draft, when=draft.when.then(when), picked=among or draft.picked)
        case Slot.WHICH:
            return replace(draft, picked=picked(text, need))
        case Slot.SURE:
            when = edits.read(text, "", here).wanted if draft.action in _OFFERING and value.startswith("=") else When()
            if draft.action == "reminder.change" and (when.has_day or when.repeat):  # it takes the offer's place
                return replace(draft, text=text, when=When(), picked=among)
            return replace(draft, sure=True, when=draft.when.then(when), picked=among)
        case Slot.NAME:
            return replace(draft, name=settings.name_in(text))
    return replace(draft, what=text)
