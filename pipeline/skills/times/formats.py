"""Schedules and moments in the person's language, with everything that was stored spelled out."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from babel.dates import format_date, get_day_names

from core.personal_records import Repeat, Schedule, Unit
from pipeline.skills.times import occurrences
from pipeline.wording import Wording

_WORKDAYS = (0, 1, 2, 3, 4)


def _today(wording: Wording) -> date:
    return wording.state.now.astimezone(wording.state.person.zone).date()


def joined(parts: Sequence[str], wording: Wording) -> str:
    return f"{', '.join(parts[:-1])} {wording.say('schedule.and')} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def clock(at: time, wording: Wording) -> str:
    """CLDR's own forms hold a narrow space, which would double the price of an SMS."""
    if wording.language.traits.clock == "24":
        return f"{at:%H:%M}"
    return f"{at.hour % 12 or 12}:{at:%M} {'AM' if at.hour < 12 else 'PM'}"


def clocks(times: Sequence[time], wording: Wording) -> str:
    return joined([clock(at, wording) for at in times], wording)


def calendar_day(day: date, wording: Wording) -> str:
    pattern = wording.language.traits.day
    return format_date(day, pattern + ("" if day.year == _today(wording).year else " y"), locale=wording.locale)


def day(which: date, wording: Wording) -> str:
    ahead = (which - _today(wording)).days
    name = {0: "today", 1: "tomorrow"}.get(ahead, "date")
    return wording.say(f"schedule.{name}", date=calendar_day(which, wording))


def moment(at: datetime, wording: Wording) -> str:
    local = at.astimezone(wording.state.person.zone)
    return wording.say("schedule.at", days=day(local.date(), wording), times=clock(local.time(), wording))


def span(minutes: int, wording: Wording) -> str:
    return wording.say("schedule.span", hours=str(minutes // 60), minutes=str(minutes % 60))


def schedule(stored: Schedule, wording: Wording) -> str:
    if stored.repeat is None:
        if len(stored.times) > 1:
            return wording.say("schedule.at", days=day(stored.day, wording), times=clocks(stored.times, wording))
        long_ago = datetime.combine(stored.day - timedelta(days=3), time(), wording.state.person.zone)
        return moment(next(occurrences.after(stored, long_ago, wording.state.person.zone)), wording)
    text = _repeat(stored.repeat, stored.day, wording)
    if stored.repeat.unit is not Unit.HOUR:
        text = wording.say("schedule.at", days=text, times=clocks(stored.times, wording))
    until = stored.until and calendar_day(stored.until, wording)
    return wording.say("schedule.until", schedule=text, date=until) if until else text


def _repeat(repeat: Repeat, first: date, wording: Wording) -> str:
    names = get_day_names("wide", locale=wording.locale)
    weekdays = joined([names[each] for each in repeat.weekdays], wording)
    if repeat.weekdays == _WORKDAYS and repeat.every == 1 and not repeat.nth:
        weekdays = wording.say("schedule.workdays")
    if repeat.nth:
        which = wording.say(f"schedule.nth.{'last' if repeat.nth < 0 else repeat.nth}", weekday=weekdays)
    else:
        which = wording.say("schedule.monthday", day=str(repeat.monthday))
    values = {"weekdays": weekdays, "which": which, "date": format_date(first, "d MMMM", locale=wording.locale)}
    return wording.say(f"schedule.{repeat.unit}{'s' if repeat.every > 1 else ''}", count=str(repeat.every), **values)
