"""A person's own settings: name, language, time zone, quiet hours and the daily check-in."""

from dataclasses import replace
from datetime import time
from itertools import product
from zoneinfo import ZoneInfo

from core.effects import SetDailyCheckin, SetName
from core.judgments import Language
from core.personal_records import ChooseLanguage, EndWatch, MoveZone, Repeat, SetQuietHours, Unit
from pipeline.skills.actions import edits, reminders, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot, here_at
from pipeline.skills.times import clocks, formats, reading
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import USUAL_HOURS, When
from pipeline.text import places
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

_NAME = r"\p{L}[\p{L}\p{M}'-]*\.?(?: \p{L}[\p{L}\p{M}'-]*){0,2}"
_NAME_CHARS = 40
_AROUND_A_TIME = "@retime|@amend|@remind|@closing|@asking|@link|@own|@command"


def name_in(text: str) -> str | None:
    """Only letters, because a name is also shown to a relative."""
    phrase = Phrase.of(text)
    cues = WORDS.find_all("@call_me", phrase)
    phrase = Phrase.of(phrase.part(cues[-1].end()) if cues else text)
    end = WORDS.find(r"@after_name|(?<=[\p{L}\p{M}])[,!।] \w+|@and|@not_this", WORDS.drop("^@after_name", phrase))
    name = subjects.without_closing(WORDS.drop("^@after_name", phrase).part(0, end.start() if end else None))
    if len(name) > _NAME_CHARS or not WORDS.pattern(_NAME).fullmatch(Phrase.of(name).plain):
        return None
    if not subjects.content(Phrase.of(name), "@vague_name"):
        return None
    return name.title() if name.islower() else name


def name(request: Request) -> Result:
    if WORDS.find("@what_name", request.phrase):
        known = request.person.name
        return Done(request.wording.say("name.is", name=known) if known else request.wording.say("name.unknown"))
    told = WORDS.find("@call_me", request.phrase) and not WORDS.find("@not @call_me(?!.*@call_me)", request.phrase)
    new = request.draft.name or (name_in(request.draft.text) if told else None)
    if not new:
        return Need(Slot.NAME, request.wording.say("setting.ask_name"))
    effect = SetName(new)
    return Done(request.wording.say("setting.name", name=effect.name), (effect,))


def language_in(text: str) -> Language | None:
    phrase = WORDS.drop("@not_this @language|@language @not_this_after", Phrase.of(text))
    named = WORDS.find_all("@language", phrase)
    return Language(WORDS.meaning("language", named[-1][0])) if named else None


def language(request: Request) -> Result:
    text = request.draft.what or request.draft.text
    if WORDS.find("@any_language", Phrase.of(text)):
        return Done(request.wording.say("setting.language_follows"), (ChooseLanguage(None),))
    if chosen := language_in(text):
        return Done(request.wording.speaking(chosen).say("setting.language"), (ChooseLanguage(chosen),))
    return Need(Slot.LANGUAGE, request.wording.say("setting.ask_language"))


def zone_in(text: str, wording: Wording, country: str | None = None) -> places.Place:
    """From a city, a zone's name or offset, or the time on their clock. It may hold only a country."""
    phrase = Phrase.of(text)
    if onward := WORDS.find("<moved_to>", phrase):  # "I moved from Leeds to Delhi"
        phrase = Phrase.of(phrase.part(onward.end()))
    if named := WORDS.find("@zone_name", phrase):
        return places.Place(None, WORDS.meaning("zone_name", named[0]))
    if offset := WORDS.find(r"@utc(?: ?(?P<sign>[+-]) ?(?P<hours>\d\d?)(?:[:.](?P<minutes>[0-5]\d))?)?", phrase):
        minutes = (int(offset["hours"] or 0) * 60 + int(offset["minutes"] or 0)) * (-1 if offset["sign"] == "-" else 1)
        now = wording.state.now.astimezone(ZoneInfo("UTC"))
        shown = time(*divmod((now.hour * 60 + now.minute + minutes) % 1440, 60))
        return places.Place(None, places.zone_showing([shown], now, wording.reader.country))
    place = places.locate(phrase.rest)
    said = clocks.take_clocks(phrase)[0].clocks or (reading.answer(text, Here(wording.state.now)) or When()).clocks
    if place.timezone or not said:
        return place
    near = place.country or country or wording.reader.country
    return places.Place(place.country or country, places.zone_showing(list(said[0].readings), wording.state.now, near))


def other_time(text: str, wording: Wording) -> When | None:
    """Asked where they are, they may give a new time for their request. A bare time or "it's 3" is their clock."""
    phrase = Phrase.of(text)
    rest = WORDS.drop(_AROUND_A_TIME, phrase)
    when = reading.take_when(phrase, here_at(wording.now, wording))[0]
    when = when if when != When() else reading.answer(rest.rest, here_at(wording.now, wording)) or when
    is_wish = WORDS.find("@retime", phrase) or when.has_day or when.repeat
    return when if when != When() and is_wish and not WORDS.find("@clock_now", phrase) else None


def is_only_a_time(text: str, wording: Wording) -> bool:
    """And not a new request with a time of its own."""
    rest = reading.take_when(Phrase.of(text), here_at(wording.now, wording))[1]
    return not any(map(str.isalpha, WORDS.drop(_AROUND_A_TIME, rest).plain))


def moved(place: places.Place, request: Request) -> Done:
    assert place.timezone
    wording, effect = request.wording, MoveZone(place.timezone, place.country or request.person.country)
    shown = formats.clock(request.now.astimezone(ZoneInfo(effect.timezone)).time(), wording)
    text = wording.say("setting.zone", zone=effect.timezone.rpartition("/")[2].replace("_", " "), time=shown)
    has_reminders = any(each.due_at and not each.schedule.instant for each in request.records.reminders)
    return Done(f"{text} {wording.say('setting.zone_moves')}" if has_reminders else text, (effect,))


def timezone(request: Request) -> Result:
    place = zone_in(request.draft.text, request.wording)
    return moved(place, request) if place.timezone else Need(Slot.ZONE, request.wording.say("setting.ask_zone"))


def quiet_stretch(text: str, wording: Wording) -> tuple[time, time] | None:
    """Bare hours are read as a night: "10 to 7" begins in the evening."""
    phrase, limits = Phrase.of(text), wording.programme.limits
    stretch, _ = clocks.take_stretch(phrase)
    if stretch:
        start, end = stretch[::-1] if WORDS.find("@before.*@after|@before_it.*@after_it", phrase) else stretch
        pairs = [pair for pair in product(start.readings[::-1], end.readings) if pair[0] != pair[1]]
        if len(start.readings) == len(end.readings) == 1:
            return pairs[0] if pairs else None
        return min(pairs, key=lambda pair: (5 < pair[0].hour < 12, (pair[1].hour - pair[0].hour - 1) % 24))
    edge = WORDS.find("(?P<after>@after|@after_it)|@before|@before_it", phrase)
    said = clocks.take_clocks(Phrase.of(f"at {phrase.part(edge.end())}"))[0].clocks if edge else ()
    said = said or clocks.take_clocks(phrase)[0].clocks
    if not edge or not said:
        return None
    morning, evening = time(limits.outreach_from_hour), time(limits.outreach_until_hour % 24)
    hours = (said[0].readings[-1], morning) if edge["after"] else (evening, said[0].readings[0])
    return hours if hours[0] != hours[1] else None


def _window(wording: Wording) -> dict[str, str]:
    limits = wording.programme.limits
    hours = {"start": limits.outreach_from_hour, "end": limits.outreach_until_hour % 24}
    return {edge: formats.clock(time(hour), wording) for edge, hour in hours.items()}


def quiet_hours(request: Request) -> Result:
    wording, person = request.wording, request.person
    hours = quiet_stretch(request.draft.what or request.draft.text, wording)
    if hours is None:
        if WORDS.find("@lift", request.phrase):
            return Done(wording.say("setting.quiet_off", **_window(wording)), (SetQuietHours(None),))
        return Need(Slot.STRETCH, wording.say("setting.ask_quiet"))
    text = wording.say("setting.quiet", start=formats.clock(hours[0], wording), end=formats.clock(hours[1], wording))
    if person.checkin_time and replace(person, quiet_hours=hours).wants_quiet_at(person.checkin_time):
        text += " " + wording.say("setting.quiet_ends_checkin")
        return Done(text, (SetQuietHours(hours), SetDailyCheckin(None)))
    return Done(text, (SetQuietHours(hours),))


def checkin(request: Request) -> Result:
    wording, person, limits = request.wording, request.person, request.wording.programme.limits
    onward = WORDS.find_all("@onto_new", request.phrase)
    often = edits.how_often(request.draft.text, wording)
    instead = often or (reading.answer(request.phrase.part(onward[-1].end()), request.here) if onward else None)
    if request.draft.when.has_day and not (request.draft.when.clocks or request.draft.when.parts):
        has_one = person.checkin_time or request.records.watches
        return Done(wording.say("setting.checkin_only_daily" if has_one else "setting.checkin_none"))
    if WORDS.find("@switch_off", request.phrase) and not instead:
        # To a relative with no check-in of their own, "the daily check-in" is the one that they agreed to.
        ended = [EndWatch(each.id) for each in request.records.watches if not each.own and not person.checkin_time]
        return Done(wording.say("setting.checkin_off"), (SetDailyCheckin(None), *ended))
    if not wording.programme.features.outreach:
        return Done(wording.say("action.no_outreach"))
    if person.minor:
        return Done(wording.say("action.not_for_minors"))
    if person.timezone is None:
        return Need(Slot.ZONE, wording.say("action.ask.zone"))
    when = (instead or reading.take_when(request.phrase, request.here)[0]).then(request.draft.when)
    if when.has_day and not (when.repeat or person.checkin_time or often):
        return reminders.add(request)  # they want it once
    readings = when.clocks[0].readings if when.clocks else tuple(USUAL_HOURS[part] for part in when.parts[-1:])
    is_daily = when.repeat == Repeat(Unit.DAY) and when.per_day < 2
    only_daily = wording.say("setting.checkin_only_daily") if (often or when.repeat) and not is_daily else ""
    if often and not readings and person.checkin_time:
        readings = (person.checkin_time,)
    if when.clocks and when.parts and len(readings) > 1:
        readings = clocks.in_part(readings[0].hour, readings[0].minute, when.parts[-1]).readings
    allowed = [at for at in readings if limits.outreach_from_hour <= at.hour < limits.outreach_until_hour]
    at = next((each for each in allowed if not person.wants_quiet_at(each)), None)
    if at is None:
        return Need(Slot.WHEN, wording.say("setting.ask_checkin", **_window(wording)))
    text = f"{wording.say('setting.checkin', time=formats.clock(at, wording))} {only_daily}".strip()
    held = person.discreet or person.paused
    return Done(f"{text} {wording.say('setting.checkin_held')}" if held else text, (SetDailyCheckin(at),))
