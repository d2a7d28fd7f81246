"""Setting and listing reminders. An appointment and a medication reminder are kinds of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from itertools import takewhile

from core.judgments import Special
from core.personal_records import MAX_REMINDERS, Reminder, ReminderKind, Repeat, SaveReminder, Schedule, Unit
from pipeline.skills.actions import listing, medicines, reminder_words, subjects
from pipeline.skills.actions.reminder_words import Wish
from pipeline.skills.actions.request import OUR_HOUR, WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import days, formats, occurrences, reading, settle
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import WORDS as TIME_WORDS
from pipeline.skills.times.when import ClockTime, Gap, Part, When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

LIKELY_HOURS = {
    ReminderKind.PLAIN: settle.WAKING_HOURS,
    ReminderKind.MEDICATION: settle.ANY_HOUR,
    ReminderKind.APPOINTMENT: settle.OFFICE_HOURS,
}
_EARLY = time(7)  # for "in the morning", of an event that is before the usual hour
_ASKS = r"^(?:@asking\W+)*@remind|@remind(?:\W+@closing)*\W*$"  # and does not move the event itself
_DEADLINE = r"(?:@before|@by_then) \d\d?(?:[:.]\d\d)?(?: ?[ap]m)?$"  # which a usual hour might miss
_MOST_DUE = 10
_USUAL_LEADS = (24 * 60, 60)
_LONGEST_LEAD, _MOST_LEADS = 30 * 24 * 60, 3


def add(request: Request, kind: ReminderKind = ReminderKind.PLAIN) -> Result:
    wish = reminder_words.read(request)
    if done := with_other_warnings(request, wish):
        return done
    is_an_event = WORDS.find(subjects.SAVING, request.phrase) and not WORDS.find("@remind", request.phrase)
    is_only_told = not (wish.when.clocks or wish.is_warned) and wish.when.has_day and _is_unasked(request, wish.when)
    if (
        wish.is_a_nudge
        or is_only_told
        or (kind is ReminderKind.PLAIN and not (wish.is_warned or (is_an_event and wish.when.clocks)))
    ):
        kind = ReminderKind.MEDICATION if medicines.is_dose(wish.what) else ReminderKind.PLAIN
        return save(request, kind, wish.what, wish.when)
    if wish.when.clocks and not (wish.when.has_day or wish.when.repeat or wish.is_warned):
        return Need(Slot.WHEN, request.wording.say("action.ask.day"))
    schedule = settled(request, wish.when, ReminderKind.APPOINTMENT)
    leads = _leads(request, schedule, wish) if isinstance(schedule, Schedule) else ()
    return save(request, ReminderKind.APPOINTMENT, wish.what, wish.when, leads or _USUAL_LEADS)


add_appointment = partial(add, kind=ReminderKind.APPOINTMENT)


def add_medication(request: Request) -> Result:
    wish = reminder_words.read(request)
    return save(request, ReminderKind.MEDICATION, wish.what or request.wording.say("medication.unnamed"), wish.when)


def with_other_warnings(request: Request, wish: Wish) -> Done | None:
    """ "Two hours before" or "remind me at 9", of an appointment that they name or of whatever was just saved."""
    state, booked = request.wording.state, appointments(request)
    named = subjects.content(Phrase.of(wish.what), "@remind|@appointment|@amend|@as_well")
    if wish.is_warned and request.draft.action != "reminder.change":
        made = state.last_reply(timedelta.max).made.reminders
        just_saved = [each for each in current(request) if each.id in made and each.kind is not ReminderKind.MEDICATION]
    else:
        just_saved = [each for each in booked if each.id in state.last_reply().made.reminders and not named]
    meant = [each for each in booked if subjects.overlap(named, each.what) * 2 > len(named)] or just_saved
    if WORDS.find(_ASKS, request.phrase) and not (named or wish.is_warned or wish.when.repeat or wish.when.instant):
        wish = Wish("", When(), warning=wish.when)
    if len(meant) != 1 or not _is_its_time(wish, meant[0]):
        return None
    if not (leads := _leads(request, (old := meant[0]).schedule, wish)):
        return None
    kept = old.leads if old.kind is ReminderKind.PLAIN or WORDS.find("@as_well", request.phrase) else ()
    leads = tuple(sorted({*leads, *kept}, reverse=True))[:_MOST_LEADS]
    return changed(replace(old, kind=ReminderKind.APPOINTMENT, leads=leads), request)


def _is_its_time(wish: Wish, reminder: Reminder) -> bool:
    """They give no time for the event, or only repeat its hour."""
    hours = {at for clock in wish.when.clocks for at in clock.readings}
    is_repeated = wish.is_warned and not hours.isdisjoint(reminder.schedule.times)
    return wish.when == When() or (is_repeated and not (wish.when.has_day or wish.when.repeat))


def changed(reminder: Reminder, request: Request) -> Done:
    effect = SaveReminder(planned(reminder, request))
    return Done(confirmation("reminder.changed", effect.reminder, request), (effect,))


def _leads(request: Request, event: Schedule, wish: Wish) -> tuple[int, ...]:
    zone, warning = request.person.zone, wish.warning
    start = occurrences.next_after(event, request.now, zone)
    if warning == When() or start is None:
        return tuple(lead for lead in wish.leads if lead <= _LONGEST_LEAD)[:_MOST_LEADS]
    day = start.astimezone(zone).date() - timedelta(days=max(wish.leads, default=0) // reminder_words.DAY)
    if warning.has_day:
        day = warning.days[0] if warning.days else days.first_of(warning, request.here.today)
    leads = set[int]()
    for hours in [each.readings for each in warning.clocks[:_MOST_LEADS]] or [(_EARLY, warning.usual_hour)]:
        moments = [at for hour in hours if request.now < (at := datetime.combine(day, hour, zone)) <= start]
        likely = (at for at in moments if len(hours) == 1 or at.hour in settle.WAKING_HOURS or start - at < settle.SOON)
        leads.update(sorted((start - at) // timedelta(minutes=1) for at in likely)[:1])
    return tuple(sorted((lead for lead in leads if lead <= _LONGEST_LEAD), reverse=True))


def _lacks_only_an_hour(when: When, here: Here) -> bool:
    """A day to come, or a part of one, is enough: the confirmation gives the hour, and they can move it."""
    if when.clocks or when.instant or when.per_day or len(set(when.parts)) > 1:
        return False
    is_today = here.today in when.days or not (when.has_day or when.repeat or Part.MORNING in when.parts)
    is_enough = when.parts or (when.has_day and not (is_today or when.repeat))
    return bool(is_enough) and not (is_today and when.usual_hour <= here.now.time())


def settled(request: Request, when: When, kind: ReminderKind) -> Schedule | Need:
    wording, when, hours = request.wording, _as_before(when, request), LIKELY_HOURS[kind]
    if kind is ReminderKind.MEDICATION and not (when.repeat or when.has_day) and len(when.clocks or when.parts) > 1:
        when = replace(when, repeat=Repeat(Unit.DAY))
    elif kind is ReminderKind.PLAIN and WORDS.find("@waking", request.phrase):
        hours = settle.RISING_HOURS
    elif kind is not ReminderKind.MEDICATION and when.clocks and WORDS.find("@setting_off", request.phrase):
        hours = settle.EARLY_HOURS if when.has_day else hours
    elif kind is ReminderKind.PLAIN and when.clocks and WORDS.find("@alarm", request.phrase):
        hours = settle.ALARM_HOURS if when.has_day or when.repeat else hours
    elif kind is ReminderKind.PLAIN and _lacks_only_an_hour(when, request.here):
        when = replace(when, clocks=(ClockTime((when.usual_hour,)),), days=when.days[: 1 if when.is_period else None])
    schedule = settle.settle(when, request.here, hours)
    may_guess = kind is not ReminderKind.MEDICATION and hours != settle.EARLY_HOURS
    if isinstance(schedule, settle.Unclear) and schedule.gap is Gap.WHICH_TIME and may_guess:
        schedule = settle.settle(settle.likelier(when, request.here), request.here, hours)
    if isinstance(schedule, Schedule):
        return schedule
    id_ = "appointment" if schedule.gap is Gap.WHEN and kind is ReminderKind.APPOINTMENT else schedule.gap
    return ask_when(id_, schedule.options, wording)


def ask_when(id_: str, options: Sequence[When], wording: Wording) -> Need:
    text = wording.say(f"action.ask.{id_}", years=str(reading.YEARS_AHEAD), times=str(settle.MOST_TIMES))
    return Need(Slot.WHEN, text, tuple((_label(each, wording), each) for each in options))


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


def save(request: Request, kind: ReminderKind, what: str, when: When, leads: tuple[int, ...] = (0,)) -> Result:
    wording = request.wording
    if len(current(request)) >= MAX_REMINDERS:
        return Done(wording.say("reminder.too_many", limit=str(MAX_REMINDERS)))
    if not what:
        id_ = "reminder.ask_appointment" if kind is ReminderKind.APPOINTMENT else "reminder.ask_what"
        return Need(Slot.WHAT, wording.say(id_))
    is_due_by = when.has_day and not (when.clocks or when.parts) and WORDS.find(_DEADLINE, Phrase.of(what))
    schedule = settled(request, replace(when, problem=Gap.TIME) if is_due_by else when, kind)
    repeats = isinstance(schedule, Need) or schedule.repeat is not None
    if kind is ReminderKind.MEDICATION and medicines.is_too_much(what, repeats=repeats):
        redirect = wording.programme.redirects.medical(Special.MEDICATION, wording.reader)
        return Done(f"{wording.say('undone.request')} {redirect}\n{wording.crisis_line()}")
    if request.draft.what is None and reminder_words.is_garbled(what, request.draft.text, request.here):
        return Done(wording.say("reminder.not_followed"))
    if isinstance(schedule, Need):
        return replace(schedule, about=what)
    effect = SaveReminder(planned(Reminder(kind, what, schedule, leads), request))
    if twin := next((each for each in current(request) if _same(each, effect.reminder, request)), None):
        return Done(confirmation("reminder.exists", twin, request))
    draft = request.draft
    is_of_doses = kind is not ReminderKind.APPOINTMENT and WORDS.find("@medicine", request.phrase)
    may_lose_a_dose = (kind is ReminderKind.MEDICATION or is_of_doses) and draft.when == When() and not draft.sure
    if _is_unasked(request, when) or (may_lose_a_dose and reminder_words.leaves_a_time(draft.text, schedule.times)):
        return offer("reminder.offer", effect.reminder, request)
    id_ = "reminder.set" if kind is ReminderKind.PLAIN else f"reminder.set_{kind}"
    text, said = confirmation(id_, effect.reminder, request), _as_before(when, request)
    return Done(text if said.clocks or said.instant else f"{text} {wording.say(OUR_HOUR)}", (effect,))


def _is_unasked(request: Request, when: When) -> bool:
    """They told of something that has a day, and no more. With its hour it is an appointment."""
    draft = request.draft
    is_more = when.as_before and not WORDS.find("@story", request.phrase)
    is_loose = draft.guessed or (draft.action == "appointment.add" and not WORDS.find("@appointment", request.phrase))
    is_told = is_loose and not (draft.sure or draft.what or draft.about or when.clocks or when.instant or is_more)
    return is_told and not WORDS.find("@remind|@putting|@saving|@saving_it|@intending|@setting", request.phrase)


def offer(id_: str, reminder: Reminder, request: Request) -> Need:
    """What would be stored, where the reading is in doubt."""
    text = request.wording.say(id_, what=reminder.what, schedule=formats.schedule(reminder.schedule, request.wording))
    return Need(Slot.SURE, text, among=((reminder.id, ""),) if reminder.id else ())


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
    return [today + timedelta(days=count) for count in range(7 * bool(TIME_WORDS.find("@this_week", request.phrase)))]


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
