"""Setting and listing reminders. An appointment and a medication reminder are kinds of them."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import takewhile

from core.judgments import Special
from core.personal_records import (
    MAX_REMINDER_CHARS,
    MAX_REMINDERS,
    Reminder,
    ReminderKind,
    Repeat,
    SaveReminder,
    Schedule,
    Unit,
)
from pipeline.skills.actions import listing, medicines, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import days, formats, occurrences, reading, settle, spans
from pipeline.skills.times.when import USUAL_HOURS, ClockTime, Gap, When
from pipeline.skills.times.when import WORDS as TIME_WORDS
from pipeline.text.expressions import expression
from pipeline.text.phrase import HOLE, Phrase
from pipeline.text.sentences import sentences
from pipeline.wording import Wording

LIKELY_HOURS = {
    ReminderKind.PLAIN: settle.WAKING_HOURS,
    ReminderKind.MEDICATION: settle.ANY_HOUR,
    ReminderKind.APPOINTMENT: settle.OFFICE_HOURS,
}
_CONFIRMATIONS = {
    ReminderKind.PLAIN: "reminder.set",
    ReminderKind.MEDICATION: "reminder.set_medication",
    ReminderKind.APPOINTMENT: "reminder.set_appointment",
}
_CLAUSE = expression(r"(?:[^,.!?;।]|(?<=\b<title>)\.)+")
_MOST_DUE = 10
_USUAL_LEADS = (24 * 60, 60)
_LONGEST_LEAD, _MOST_LEADS = 30 * 24 * 60, 3


def add(request: Request) -> Result:
    leads, rest = spans.take_leads(request.phrase)
    # "Remind me an hour before", or "and the day before too".
    if leads and WORDS.find(r"(?:@remind|^(?:@asking\W*)*)\W*\0[\W\0]*(?:@closing\W*)?$", rest):
        return add_appointment(request)
    what, when = _read(request, request.phrase)
    if when.clocks and request.draft.what is None and (reading.answer(what, request.here) or When()).clocks:
        return add_appointment(request)  # "the clinic is at 10.40, remind me at 9"
    return _set(request, ReminderKind.MEDICATION if medicines.is_dose(what) else ReminderKind.PLAIN, what, when)


def add_medication(request: Request) -> Result:
    what, when = _read(request, request.phrase)
    return _set(request, ReminderKind.MEDICATION, what or request.wording.say("medication.unnamed"), when)


def add_appointment(request: Request) -> Result:
    leads, phrase = spans.take_leads(request.phrase)
    warning = When()
    if opener := WORDS.find("@remind", phrase):
        event = reading.take_when(Phrase.of(phrase.part(0, opener.start())), request.when_said)[0]
        if event.clocks:  # then a time after "remind me" is that of the reminder
            warning = reading.take_when(Phrase.of(phrase.part(opener.end())), request.when_said)[0]
            phrase = phrase.without(opener.start(), len(phrase.plain))
    what, when = _read(request, phrase)
    what = what if request.draft.what else _event_in(phrase, request) or what
    made = [id_ for reply in request.wording.state.replies[-1:] for id_ in reply.made.reminders]
    just_saved = [each for each in current(request) if each.id in made and each.kind is not ReminderKind.MEDICATION]
    days_before = max(leads, default=0) // (24 * 60)
    if not warning.clocks and len(leads) == 1 and (named := TIME_WORDS.find("@lead_at", request.phrase)):
        days_before, hour = map(int, TIME_WORDS.meaning("lead_at", named[0]).split())
        warning = When(clocks=(ClockTime((time(hour),)),))
    if leads and leads[0] <= _LONGEST_LEAD and when == When() and len(just_saved) == 1:
        old = just_saved[0]
        leads = _lead_until(request, old.schedule, warning, days_before) if warning.clocks else leads
        kept = old.leads if old.kind is ReminderKind.PLAIN or WORDS.find("@as_well", request.phrase) else ()
        leads = tuple(sorted({*leads, *kept}, reverse=True))[:_MOST_LEADS] or old.leads
        effect = SaveReminder(planned(replace(old, kind=ReminderKind.APPOINTMENT, leads=leads), request))
        return Done(confirmation("reminder.changed", effect.reminder, request), (effect,))
    if when.clocks and not (when.has_day or when.repeat):
        return Need(Slot.WHEN, request.wording.say("action.ask.day"))
    schedule = settled(request, when, ReminderKind.APPOINTMENT)
    if isinstance(schedule, Schedule) and warning.clocks:
        leads = _lead_until(request, schedule, warning, days_before)
    leads = tuple(lead for lead in leads if lead <= _LONGEST_LEAD)[:_MOST_LEADS]
    return _set(request, ReminderKind.APPOINTMENT, what, when, leads or _USUAL_LEADS)


def _event_in(phrase: Phrase, request: Request) -> str:
    """Of "got through at last! clinic is on the 19th", the clause that holds its day."""
    rest = reading.take_when(phrase, request.when_said)[1]
    clauses = list(_CLAUSE.finditer(rest.plain))
    dated = [each for each in clauses if HOLE in each[0] and HOLE not in phrase.plain[slice(*each.span())]]
    said = rest.part(*dated[0].span()) if dated and clauses[1:] else ""
    title = subjects.trimmed(subjects.without_asking(Phrase.of(said)).rest)
    return title if subjects.content(Phrase.of(title), "@explaining") else ""


def _lead_until(request: Request, event: Schedule, warning: When, days_before: int) -> tuple[int, ...]:
    zone = request.person.zone
    start = occurrences.next_after(event, request.now, zone)
    assert start
    day = start.astimezone(zone).date() - timedelta(days=days_before)
    if warning.has_day:
        day = warning.days[0] if warning.days else days.first_of(warning, request.here.today)
    moments = [datetime.combine(day, at, zone) for at in warning.clocks[0].readings]
    ahead = [(start - each) // timedelta(minutes=1) for each in moments if request.now < each <= start]
    return (min(ahead),) if ahead else ()


def _read(request: Request, phrase: Phrase) -> tuple[str, When]:
    opener, phrase = WORDS.take("@remind", phrase)
    # The "a" of "a las 7" is also a word that a request opens with.
    readings = [reading.take_when(each, request.when_said) for each in (subjects.without_asking(phrase), phrase)]
    when, phrase = max(readings, key=lambda each: bool(each[0].clocks))
    phrase = subjects.without_asking(phrase) if not opener or not phrase.part(opener.end()) else phrase
    start, end = opener.span() if opener else (0, 0)
    what = subjects.trimmed(phrase.part(end)) or _led_up_to(phrase, start)
    what = "" if reading.is_only_padding(Phrase.of(what)) and any(map(str.isalpha, what)) else what
    if request.draft.what is not None:
        more, rest = reading.take_when(Phrase.of(request.draft.what), request.here)
        whole = when.clocks or when.instant  # then a time in their answer is part of the subject
        what, when = (request.draft.what, when) if whole else (rest.rest, when.then(more))
        what = what if whole and request.draft.is_tidy else subjects.trimmed(what)
    if not what and opener and WORDS.pattern("@alarm").fullmatch(opener[0]):  # it needs no subject
        what = request.phrase.part(*opener.span())
    return what, when.then(request.draft.when) if request.draft.when != When() else when


def _led_up_to(phrase: Phrase, start: int) -> str:
    """What "remind me" comes after: the last sentence, unless that leans on those before it."""
    whole = subjects.trimmed(subjects.without_asking(phrase).part(0, start))
    last = subjects.without_asking(Phrase.of("".join(sentences(whole)[-1:])))
    stands = len(subjects.content(last, "@explaining")) > 1 and not WORDS.find("@pronoun|@explaining", last)
    return subjects.trimmed(last.rest) if stands and sentences(whole)[1:] else whole


def settled(request: Request, when: When, kind: ReminderKind) -> Schedule | Need:
    wording, when = request.wording, _as_before(when, request)
    if kind is ReminderKind.MEDICATION and not (when.repeat or when.has_day) and len(when.clocks or when.parts) > 1:
        when = replace(when, repeat=Repeat(Unit.DAY))
    elif kind is ReminderKind.PLAIN and request.draft.was_asked and len(when.parts) == 1 and not when.clocks:
        when = replace(when, clocks=(ClockTime((USUAL_HOURS[when.parts[0]],)),))
    schedule = settle.settle(when, request.here, LIKELY_HOURS[kind])
    if isinstance(schedule, Schedule):
        return schedule
    id_ = "appointment" if schedule.gap is Gap.WHEN and kind is ReminderKind.APPOINTMENT else schedule.gap
    text = wording.say(f"action.ask.{id_}", years=str(reading.YEARS_AHEAD), times=str(settle.MOST_TIMES))
    return Need(Slot.WHEN, text, tuple((_label(each, wording), each) for each in schedule.options))


def _as_before(when: When, request: Request) -> When:
    """That is the one made earlier in this turn, or else the last that was confirmed or went off."""
    told = {id_: reply.at for reply in request.wording.state.replies for id_ in reply.made.reminders} | {0: request.now}
    seen = [(at, each) for each in request.records.reminders for at in (told.get(each.id), each.sent_at) if at]
    if not (when.as_before and seen):
        return when
    last, zone = max(reversed(seen), key=lambda pair: pair[0])[1], request.person.zone
    repeat, coming = None if when.has_day else last.schedule.repeat, next_of(last, request)
    days = (coming.astimezone(zone).date(),) if coming and not (repeat or when.repeat) else ()
    return When(days, clocks=tuple(ClockTime((at,)) for at in last.schedule.times), repeat=repeat).then(when)


def _label(meaning: When, wording: Wording) -> str:
    if meaning.days:
        return formats.calendar_day(meaning.days[0], wording)
    return ", ".join(formats.clock(clock.readings[0], wording) for clock in meaning.clocks)


def _set(request: Request, kind: ReminderKind, what: str, when: When, leads: tuple[int, ...] = (0,)) -> Result:
    wording = request.wording
    if len(what) > MAX_REMINDER_CHARS:
        return Done(wording.say("action.too_long", limit=str(MAX_REMINDER_CHARS)))
    if len(current(request)) >= MAX_REMINDERS:
        return Done(wording.say("reminder.too_many", limit=str(MAX_REMINDERS)))
    if not what:
        id_ = "reminder.ask_appointment" if kind is ReminderKind.APPOINTMENT else "reminder.ask_what"
        return Need(Slot.WHAT, wording.say(id_))
    schedule = settled(request, when, kind)
    repeats = isinstance(schedule, Need) or schedule.repeat is not None
    if kind is ReminderKind.MEDICATION and medicines.is_too_much(what, repeats=repeats):
        redirect = wording.programme.redirects.medical(Special.MEDICATION, wording.reader)
        return Done(f"{wording.say('undone.request')} {redirect}\n{wording.crisis_line()}")
    if isinstance(schedule, Need):
        return replace(schedule, about=what)
    effect = SaveReminder(planned(Reminder(kind, what, schedule, leads), request))
    if twin := next((each for each in current(request) if _same(each, effect.reminder, request)), None):
        return Done(confirmation("reminder.exists", twin, request))
    return Done(confirmation(_CONFIRMATIONS[kind], effect.reminder, request), (effect,))


def _same(one: Reminder, other: Reminder, request: Request) -> bool:
    schedules = {formats.schedule(each.schedule, request.wording) for each in (one, other)}
    return one.what.casefold() == other.what.casefold() and one.due_at == other.due_at and len(schedules) == 1


def planned(reminder: Reminder, request: Request) -> Reminder:
    """An appointment that is too close for a warning gets its message when it begins."""
    zone = request.person.zone
    if occurrences.next_message(reminder, request.now, zone) is None:
        reminder = replace(reminder, leads=(0,))
    return replace(reminder, due_at=occurrences.next_message(reminder, request.now, zone))


def confirmation(id_: str, stored: Reminder, request: Request) -> str:
    wording = request.wording
    text = wording.say(id_, what=stored.what, schedule=formats.schedule(stored.schedule, wording))
    upcoming = next_of(stored, request)
    if upcoming and stored.schedule.repeat:
        text += " " + wording.say("schedule.next", when=formats.moment(upcoming, wording))
    if upcoming and stored.kind is ReminderKind.APPOINTMENT:
        moments = [upcoming - timedelta(minutes=lead) for lead in stored.leads]
        if ahead := [formats.moment(each, wording) for each in moments if each > request.now]:
            text += " " + wording.say("reminder.warnings", when=formats.joined(ahead, wording))
    return text


def next_of(reminder: Reminder, request: Request) -> datetime | None:
    return occurrences.next_after(reminder.schedule, request.now, request.person.zone)


def current(request: Request) -> list[Reminder]:
    """In the order in which they were made, so that one going off does not change the numbers of the rest."""
    return [each for each in request.records.reminders if each.again_at or next_of(each, request)]


def appointments(request: Request) -> list[Reminder]:
    found = [each for each in current(request) if each.kind is ReminderKind.APPOINTMENT]
    return sorted(found, key=lambda each: next_of(each, request) or request.now)


def when_of(reminder: Reminder, request: Request) -> str:
    if reminder.again_at and not next_of(reminder, request):
        return formats.moment(reminder.again_at, request.wording)
    return formats.schedule(reminder.schedule, request.wording)


def line(reminder: Reminder, request: Request) -> str:
    return f"{reminder.what}: {when_of(reminder, request)}"


def show(request: Request) -> Result:
    """All of them, or what falls on the days that they ask about, in the order in which it comes."""
    wording, asked = request.wording, _days_asked(request)
    if not asked or not current(request):
        return _shown(current(request), "reminder.heading", "reminder.none", request)
    due = sorted(found for each in current(request) for found in _during(asked, each, request))
    lines = "\n".join(f"{when}: {listing.short(what)}" for _, when, what in due[:_MOST_DUE])
    more = wording.say("agenda.more", count=str(len(due) - _MOST_DUE)) if len(due) > _MOST_DUE else ""
    return Done(f"{wording.say('agenda.heading')}\n{lines}\n{more}".strip() if due else wording.say("agenda.none"))


def _days_asked(request: Request) -> list[date]:
    today, when = request.here.today, reading.take_when(Phrase.of(request.draft.text.rstrip("?")), request.here)[0]
    if when.has_day:
        return list(when.days) or [days.first_of(when, today)]
    if week := TIME_WORDS.find("(?P<next>@next_week)|@this_week", request.phrase):
        start = today + timedelta(days=7 - today.weekday()) if week["next"] else today
        return [start + timedelta(days=count) for count in range(7)]
    return []


def _during(asked: list[date], reminder: Reminder, request: Request) -> list[tuple[datetime, str, str]]:
    """Each of its times, in words too. Over several days, one that comes more than once is given by its schedule."""
    zone = request.person.zone
    coming = (each.astimezone(zone) for each in occurrences.after(reminder.schedule, request.now, zone))
    found = [each for each in takewhile(lambda each: each.date() <= asked[-1], coming) if each.date() in asked]
    if len(asked) > 1 and len(found) > 1:
        return [(found[0], when_of(reminder, request), reminder.what)]
    return [(each, formats.moment(each, request.wording), reminder.what) for each in found]


def show_appointments(request: Request) -> Result:
    return _shown(appointments(request), "reminder.appointments", "reminder.no_appointments", request)


def _shown(reminders: list[Reminder], heading: str, none: str, request: Request) -> Done:
    lines = [line(each, request) for each in reminders]
    return Done(listing.page(request.wording.say(heading), lines, request) if lines else request.wording.say(none))
