"""Logs of sleep, habits and gratitude. They count and repeat, and never judge."""

from datetime import date, timedelta
from itertools import count, product

from core.personal_records import MAX_ENTRIES_A_DAY, Log, LogEntry, SaveEntry
from pipeline.skills.actions import listing, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import clocks, formats, reading, spans
from pipeline.skills.times.when import WORDS as TIME_WORDS
from pipeline.text.phrase import Phrase

_WEEK, _MONTH = 7, 30
_LONGEST_SLEEP = 20 * 60
_HABIT_CHARS = 80
_AROUND_A_HABIT = (
    r"(?<=^[\0 ,]*)(?:@asking|@habit)(?:[\0 ,:]+(?:@asking|@habit))*"
    r"|(?:@habit|@closing)(?:[\0 ,]+(?:@habit|@closing))*(?=\W*$)"
)


def _day(entry: LogEntry, request: Request) -> date:
    return entry.at.astimezone(request.person.zone).date()


def entries(log: Log, request: Request, days: int | None = None) -> list[LogEntry]:
    """Oldest first."""
    kept = [each for each in request.records.entries if each.log is log]
    return [each for each in kept if days is None or (request.here.today - _day(each, request)).days < days]


def add(request: Request) -> Result:
    log = Log(request.draft.options.get("log", Log.HABIT))
    if len(entries(log, request, days=1)) >= MAX_ENTRIES_A_DAY:
        return Done(request.wording.say("log.full", limit=str(MAX_ENTRIES_A_DAY)))
    return {Log.SLEEP: _add_sleep, Log.HABIT: _add_habit, Log.GRATITUDE: _add_gratitude}[log](request)


def show(request: Request) -> Result:
    log, wording = Log(request.draft.options.get("log", Log.HABIT)), request.wording
    days = _MONTH if log is Log.GRATITUDE else _WEEK
    kept = entries(log, request, days)
    if not kept:
        return Done(wording.say("log.empty", days=str(days)))
    average = sum(each.minutes or 0 for each in kept) // len(kept)
    heading = wording.say(f"log.heading.{log}", days=str(days), span=formats.span(average, wording))
    if log is Log.HABIT:
        lines = [_habit_line(name, request) for name in dict.fromkeys(_habit_of(each.text, request) for each in kept)]
    else:
        told = ((_day(each, request), each.text or formats.span(each.minutes or 0, wording)) for each in kept[::-1])
        lines = [f"{formats.calendar_day(day, wording)}: {text}" for day, text in told]
    return Done(listing.page(heading, lines, request))


def minutes_asleep(text: str) -> int | None:
    phrase = Phrase.of(text)
    lengths = [spans.span_of(found).minutes for found in TIME_WORDS.find_all(spans.SPAN, phrase)]
    less_lengths = TIME_WORDS.drop(rf"(?:\d+ ?@through ?)?(?!\d\d?h\d\d ?@through){spans.SPAN}", phrase)
    if stretch := clocks.take_stretch(less_lengths)[0]:
        pairs = product(stretch[0].readings, stretch[1].readings)
        lengths = [min(clocks.minutes_between(start, end) or 1440 for start, end in pairs)]
    elif not lengths and (hours := WORDS.find(r"(?<![\d:.,])(\d\d?)(?:[.,](\d)|:([0-5]\d))?(?=\W*$)", phrase)):
        lengths = [int(hours[1]) * 60 + int(hours[2] or 0) * 6 + int(hours[3] or 0)]
    return max(lengths) if lengths and max(lengths) <= _LONGEST_SLEEP else None


def _add_sleep(request: Request) -> Result:
    """A night has one entry, so a second corrects the first. A nap is added to it."""
    wording = request.wording
    minutes = minutes_asleep(request.draft.what or request.draft.text)
    if minutes is None:
        return Need(Slot.STRETCH, wording.say("log.ask.sleep"))
    at = request.draft.said_at - timedelta(days=reading.take_past_day(request.phrase)[0] or 0)
    day = at.astimezone(request.person.zone).date()
    old = next((each for each in entries(Log.SLEEP, request) if _day(each, request) == day), LogEntry(Log.SLEEP, at))
    minutes += (old.minutes or 0) if WORDS.find("@nap", request.phrase) else 0
    effect = SaveEntry(LogEntry(Log.SLEEP, at, minutes=min(minutes, 24 * 60), id=old.id))
    span = formats.span(effect.entry.minutes or 0, wording)
    return Done(wording.say("log.added.sleep", day=formats.calendar_day(day, wording), span=span), (effect,))


def _add_habit(request: Request) -> Result:
    wording = request.wording
    if WORDS.find("@not", request.phrase):
        return Done(wording.say("log.not_done"))
    back, phrase = reading.take_past_day(Phrase.of(request.draft.what or request.draft.text))
    what = subjects.trimmed(WORDS.drop(_AROUND_A_HABIT, phrase).rest)
    if not what:
        return Need(Slot.WHAT, wording.say("log.ask.habit"))
    if len(what) > _HABIT_CHARS:
        return Done(wording.say("action.too_long", limit=str(_HABIT_CHARS)))
    effect = SaveEntry(LogEntry(Log.HABIT, request.draft.said_at - timedelta(days=back or 0), what))
    day = _day(effect.entry, request)
    days = {*_days_of(_habit_of(what, request), request, _WEEK), day}
    values = {"day": formats.calendar_day(day, wording), "days": str(_WEEK), "count": str(len(days))}
    return Done(wording.say("log.added.habit", what=effect.entry.text, **values), (effect,))


def _habit_of(text: str, request: Request) -> str:
    """The name under which it was first logged: "walked 2 km" counts toward "walk"."""

    def telling(each: str) -> list[str]:
        phrase = TIME_WORDS.drop(rf"{spans.SPAN}|\d+\p{{L}}*", Phrase.of(each))
        return subjects.content(phrase, "@habit")

    said = telling(text)
    for earlier in dict.fromkeys(each.text for each in entries(Log.HABIT, request)):
        named = telling(earlier)
        if said and named and subjects.overlap(said, " ".join(named)) >= min(len(said), len(named)):
            return earlier
    return text


def _days_of(habit: str, request: Request, days: int | None) -> set[date]:
    kept = entries(Log.HABIT, request, days)
    texts = {text for text in {each.text for each in kept} if _habit_of(text, request) == habit}
    return {_day(each, request) for each in kept if each.text in texts}


def _habit_line(habit: str, request: Request) -> str:
    days, today = _days_of(habit, request, None), request.here.today
    last = today if today in days else today - timedelta(days=1)
    streak = next(back for back in count() if last - timedelta(days=back) not in days)
    lately = str(sum((today - day).days < _WEEK for day in days))
    return f"{habit}: {request.wording.say('log.streak', count=lately, streak=str(streak)) if streak > 1 else lately}"


def _add_gratitude(request: Request) -> Result:
    wording = request.wording
    what = subjects.around(Phrase.of(request.draft.what or request.draft.text), "@grateful")
    if not what:
        return Need(Slot.WHAT, wording.say("log.ask.gratitude"))
    effect = SaveEntry(LogEntry(Log.GRATITUDE, request.now, what))
    return Done(wording.say("log.added.gratitude", what=effect.entry.text), (effect,))
