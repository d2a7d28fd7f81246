"""Schedules and moments in the person's language, with everything that was stored spelled out."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from babel.dates import format_date, get_day_names

from core.desk import Repeat, Schedule, Unit
from core.judgments import Language
from pipeline.skills.times import occurrences
from pipeline.voice import Voice

_WORKDAYS = (0, 1, 2, 3, 4)


def _today(voice: Voice) -> date:
    return voice.scene.now.astimezone(voice.scene.person.zone).date()


def joined(parts: Sequence[str], voice: Voice) -> str:
    return f"{', '.join(parts[:-1])} {voice.say('schedule.and')} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def clock(at: time, voice: Voice) -> str:
    """CLDR's own forms hold a narrow space, which would double the price of an SMS."""
    if voice.language is Language.SPANISH:
        return f"{at:%H:%M}"
    return f"{at.hour % 12 or 12}:{at:%M} {'AM' if at.hour < 12 else 'PM'}"


def clocks(times: Sequence[time], voice: Voice) -> str:
    return joined([clock(at, voice) for at in times], voice)


def calendar_day(day: date, voice: Voice) -> str:
    pattern = "EEEE d MMMM" if voice.language is Language.HINDI else "EEE d MMM"
    return format_date(day, pattern + ("" if day.year == _today(voice).year else " y"), locale=voice.locale)


def day(which: date, voice: Voice) -> str:
    ahead = (which - _today(voice)).days
    name = {0: "today", 1: "tomorrow"}.get(ahead, "date")
    return voice.say(f"schedule.{name}", date=calendar_day(which, voice))


def moment(at: datetime, voice: Voice) -> str:
    local = at.astimezone(voice.scene.person.zone)
    return voice.say("schedule.at", days=day(local.date(), voice), times=clock(local.time(), voice))


def span(minutes: int, voice: Voice) -> str:
    return voice.say("schedule.span", hours=str(minutes // 60), minutes=str(minutes % 60))


def schedule(stored: Schedule, voice: Voice) -> str:
    if stored.repeat is None:
        if len(stored.times) > 1:
            return voice.say("schedule.at", days=day(stored.day, voice), times=clocks(stored.times, voice))
        long_ago = datetime.combine(stored.day - timedelta(days=3), time(), voice.scene.person.zone)
        return moment(next(occurrences.after(stored, long_ago, voice.scene.person.zone)), voice)
    text = _repeat(stored.repeat, stored.day, voice)
    if stored.repeat.unit is not Unit.HOUR:
        text = voice.say("schedule.at", days=text, times=clocks(stored.times, voice))
    return voice.say("schedule.until", schedule=text, date=calendar_day(stored.until, voice)) if stored.until else text


def _repeat(repeat: Repeat, first: date, voice: Voice) -> str:
    names = get_day_names("wide", locale=voice.locale)
    weekdays = joined([names[each] for each in repeat.weekdays], voice)
    if repeat.weekdays == _WORKDAYS and repeat.every == 1 and not repeat.nth:
        weekdays = voice.say("schedule.workdays")
    if repeat.nth:
        which = voice.say(f"schedule.nth.{'last' if repeat.nth < 0 else repeat.nth}", weekday=weekdays)
    else:
        which = voice.say("schedule.monthday", day=str(repeat.monthday))
    values = {"weekdays": weekdays, "which": which, "date": format_date(first, "d MMMM", locale=voice.locale)}
    return voice.say(f"schedule.{repeat.unit}{'s' if repeat.every > 1 else ''}", count=str(repeat.every), **values)
