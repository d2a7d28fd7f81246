"""Changing, snoozing, skipping and removing reminders."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import product

from core.personal_records import Reminder, ReminderKind, RemoveReminders, SaveReminder, SnoozeReminder, Unit
from pipeline.skills.actions import amending, choosing, listing, reminder_words, reminders, subjects
from pipeline.skills.actions.request import OUR_HOUR, WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats, occurrences, reading, repeats, spans
from pipeline.skills.times.clocks import in_part, minutes_between
from pipeline.skills.times.when import ClockTime, Gap, When
from pipeline.text.phrase import Phrase

_SNOOZE = timedelta(minutes=10)
_SNOOZABLE_FOR = timedelta(days=1)


def cancel(request: Request) -> Result:
    wording, phrase, among = request.wording, request.phrase, reminders.current(request)
    if not among:
        return Done(wording.say("reminder.none"))
    if request.draft.sure:
        return _removed([each for each in among if each.id in request.draft.picked], request)
    when, rest = choosing.time_named(phrase, request)
    every = choosing.of_kind(rest, among)
    unnamed = when == When() and not subjects.content(rest, "@remind|@appointment|@medicine")
    if WORDS.find("@all", rest) and unnamed and len(every) > 1:
        lines = [listing.short(each.what) for each in every]
        text = listing.numbered(wording.say("reminder.ask_remove_all"), lines, wording)
        return Need(Slot.SURE, text, among=tuple((each.id, "") for each in every))
    chosen = choosing.meant(phrase, among, request)
    if isinstance(chosen, Need):
        return chosen
    if chosen[0].schedule.repeat and len(chosen) == 1 and (when.days or WORDS.find("@skip", phrase)):
        return _skip(chosen[0], when, request)
    if len(chosen) == 1 and not choosing.is_sure(chosen[0], request):
        text = wording.say("removal.ask_reminder", what=chosen[0].what, schedule=reminders.when_of(chosen[0], request))
        return Need(Slot.SURE, text, among=((chosen[0].id, ""),))
    return _removed(chosen, request)


def _removed(chosen: list[Reminder], request: Request) -> Done:
    wording = request.wording
    told = ({"what": each.what, "schedule": reminders.when_of(each, request)} for each in chosen)
    lines = [wording.say("reminder.removed", **each) for each in told]
    are_few = 0 < len(lines) <= (1 if request.draft.sure else 3)
    text = "\n".join(lines) if are_few else wording.say("reminder.removed_all", count=str(len(lines)))
    return Done(text, (RemoveReminders(tuple(each.id for each in chosen)),))


def _skip(reminder: Reminder, when: When, request: Request) -> Done:
    """ "Cancel tomorrow's" must not end a reminder that repeats."""
    fitting = choosing.occasions(reminder, when, request)
    if not fitting:
        return Done(request.wording.say("action.dropped"))
    gone = [each for each in fitting if each.date() == fitting[0].date()] if when.has_day else fitting[:1]
    kept = (each for each in reminder.schedule.skipped if each > request.now)
    schedule = replace(reminder.schedule, skipped=(*kept, *gone))
    effect = SaveReminder(reminders.planned(replace(reminder, schedule=schedule), request))
    wording = request.wording
    times = formats.clocks([each.time() for each in gone], wording)
    said = wording.say("schedule.at", days=formats.day(gone[0].date(), wording), times=times)
    return Done(wording.say("reminder.skipped", what=effect.reminder.what, when=said), (effect,))


def change(request: Request) -> Result:
    wording, among = request.wording, reminders.current(request)
    among += [each for each in just_sent(request) if each.id in request.draft.picked and each not in among]
    if _is_news(request, among):
        return reminders.add_appointment(request)
    if not among:
        return Done(wording.say("reminder.none"))
    is_shifted = WORDS.find("@moved|@bringing_forward", request.phrase)
    if not is_shifted and (done := reminders.with_other_warnings(request, reminder_words.read(request))):
        return done
    text, rejected = reading.less_the_rejected(request.draft.text, request.here)
    request = replace(request, draft=replace(request.draft, text=text))
    is_bare = amending.is_timing(wording) and (not text.isdecimal() or OUR_HOUR in wording.state.last_reply().wording)
    often = amending.how_often(text, wording) or (reading.answer(text, request.here) if is_bare else None)
    which, wanted, words = (Phrase.of(""), often, "") if often else _split(request)
    shift, which = _take_shift(which) if wanted == When() else (None, which)
    names_none = not any(subjects.overlap(subjects.content(which, "@remind"), each.what) for each in among)
    objects = names_none and not words and (rejected or WORDS.find("@correcting|@not", request.phrase))
    corrects = objects and choosing.spoken_of(among, request)
    if corrects and (time_meant := reading.answer(reading.last_in(text, request.here), request.here)):
        wanted, which = time_meant, Phrase.of("")
    # A bare time is a guess at best about any reminder but the one just set.
    is_loose = request.draft.guessed or WORDS.find("@moved", request.phrase)
    is_the_last = often or corrects or (is_loose and names_none and not WORDS.find("@remind", which))
    chosen = choosing.just_set(among, request) if is_the_last else choosing.meant(which, among, request)
    if isinstance(chosen, Need):
        return chosen
    old, wanted = chosen[0], wanted.then(request.draft.when)
    new = replace(old, what=words or old.what)
    if not words:
        if rejected and wanted == When():
            wanted = When(repeat=repeats.less_days(old.schedule.repeat, (rejected.repeat or rejected).weekdays))
        if wanted == When() and shift is None and old.schedule.instant and (span := spans.take_span(request.phrase)[0]):
            wanted = When(instant=request.now + timedelta(minutes=span.minutes))
        if wanted == When() and shift is None and often is None:
            return Need(Slot.WHEN, wording.say("reminder.ask_change", what=old.what))
        if wanted == When() and shift:
            wanted = _shifted(old, shift, request)
        was = choosing.time_named(which, request)[0]
        if options := _equally_near(old, was, wanted):
            return replace(reminders.ask_when(Gap.WHICH_TIME, options, wording), among=((old.id, ""),))
        schedule = reminders.settled(request, _merged(old, was, wanted, request), old.kind)
        if isinstance(schedule, Need):
            return replace(schedule, among=((old.id, ""),))
        may_be_the_same = old.again_at or OUR_HOUR in wording.state.last_reply().wording
        drops_a_time = len(schedule.times) < len(old.schedule.times) and wanted.parts and not wanted.repeat
        if drops_a_time or (schedule == old.schedule and not may_be_the_same):  # it is the warning, or unclear
            asking = Need(Slot.WHEN, wording.say("reminder.ask_change", what=old.what), among=((old.id, ""),))
            return reminders.with_other_warnings(request, replace(reminder_words.read(request), when=When())) or asking
        new = replace(new, schedule=schedule, again_at=None)
    return reminders.changed(new, request)


def _equally_near(old: Reminder, was: When, wanted: When) -> list[When]:
    """With doses at 7 AM and 7 PM, "half 7" may be for either."""
    if len(wanted.clocks) != 1 or wanted.parts or len(old.schedule.times) < 2:
        return []
    moves = _moves(old.schedule.times, was, wanted.clocks[0])
    nearest = {at for gap, _, at in moves if gap == moves[0][0]}
    return [When(clocks=(ClockTime((at,)),)) for at in sorted(nearest)] if len(nearest) > 1 else []


def _moves(times: Sequence[time], was: When, wanted: ClockTime) -> list[tuple[int, time, time]]:
    """How far, from which time and to which, the shortest first."""
    named = [at for at in times if any(at in clock.readings for clock in was.clocks)]
    pairs = product(named or times, wanted.readings)
    return sorted((min(minutes_between(one, at), minutes_between(at, one)), one, at) for one, at in pairs)


def _is_news(request: Request, among: list[Reminder]) -> bool:
    """ "The seminar has moved to Thursday at 2", of something that was never saved."""
    when, rest = reading.take_when(request.phrase, request.when_said)
    is_told = request.draft.guessed and when.has_day and when.clocks and WORDS.find("@moved", rest)
    named = subjects.content(rest, "@moved|@explaining")
    return bool(is_told and named) and not any(subjects.overlap(named, each.what) for each in among)


def _split(request: Request) -> tuple[Phrase, When, str]:
    """The words that say which one, the time that it should be, and the words that it should have."""
    phrase = request.phrase
    renaming = WORDS.find("@to_say", phrase) or (WORDS.find("@rename", phrase) and WORDS.find("@onto_new", phrase))
    if renaming:
        return Phrase.of(phrase.part(0, renaming.start())), When(), subjects.unquoted(phrase.part(renaming.end()))
    for cut in WORDS.find_all("(?P<kept>@onto_new)|@that_one|@remind|@appointment|@pronoun", phrase):
        for start in (cut.end(), cut.start())[: 2 if cut["kept"] else 1]:
            tail = subjects.without_closing(WORDS.drop("@only_once", phrase).part(start))
            first, _, reason = tail.partition(", ")
            tail = first if reading.take_when(Phrase.of(reason), request.when_said)[0] == When() else tail
            is_a_position = tail.isdecimal() and not cut["kept"]
            if not is_a_position and (wanted := reading.answer(tail, request.when_said)):
                return Phrase.of(phrase.part(0, cut.start() if cut["kept"] else cut.end())), wanted, ""
    if _take_shift(phrase)[0] is None:
        wanted, rest = reading.take_when(phrase, request.when_said)
        # In "change my 5pm reminder", the time says which one.
        if not WORDS.find(r"(?<=\0[ \p{L}\p{M}]*)(?:@remind|@appointment)", rest):
            return Phrase.of(rest.rest), wanted, ""
    return phrase, When(), ""


def _take_shift(phrase: Phrase) -> tuple[timedelta | None, Phrase]:
    span, rest = spans.take_span(phrase)
    sign = -1 if WORDS.find("@earlier_by", rest) else 1 if WORDS.find("@later_by", rest) else 0
    if span is None or not sign or span.minutes > 366 * 24 * 60:
        return None, phrase
    return timedelta(minutes=sign * span.minutes), WORDS.drop("@earlier_by|@later_by", rest)


def _shifted(old: Reminder, shift: timedelta, request: Request) -> When:
    upcoming = (reminders.next_of(old, request) or old.again_at or request.now).astimezone(request.person.zone)
    if old.schedule.instant:
        return When(instant=upcoming.astimezone(request.now.tzinfo) + shift)
    moved = [datetime.combine(upcoming.date(), at) + shift for at in old.schedule.times]
    days = (moved[0].date(),) if moved[0].date() != upcoming.date() else ()
    return When(days=days, clocks=tuple(ClockTime((each.time(),)) for each in moved))


def _merged(old: Reminder, was: When, wanted: When, request: Request) -> When:
    """Whatever they do not mention stays as it was."""
    schedule, zone = old.schedule, request.person.zone
    upcoming = (reminders.next_of(old, request) or old.again_at or request.now).astimezone(zone)
    times = (upcoming.time().replace(second=0, microsecond=0),) if schedule.instant else schedule.times
    repeat = None if WORDS.find("@only_once", request.phrase) else schedule.repeat
    if wanted.instant:
        hourly = repeat if repeat and repeat.unit is Unit.HOUR else None
        if repeat is None or hourly:
            return replace(wanted, repeat=wanted.repeat or hourly, until=schedule.until)
    clocks = tuple(ClockTime((at,)) for at in times)
    if OUR_HOUR in request.wording.state.last_reply().wording and (wanted.clocks or wanted.parts):
        clocks = ()  # ours says nothing of which half of the day they mean
    elif len(wanted.clocks) == 1 and not wanted.parts:
        _, moving, at = _moves(times, was, wanted.clocks[0])[0]
        others = [each for each in times if each != moving]
        wanted = replace(wanted, clocks=tuple(ClockTime((each,)) for each in sorted({at, *others})))
    elif len(wanted.parts) == len(times) == 1 and not wanted.clocks and WORDS.find(amending.A_HALF, request.phrase):
        clocks = (in_part(times[0].hour, times[0].minute, wanted.parts[0]),)
    elif wanted.parts or wanted.per_day:
        # "Every night" keeps a time that is at night already.
        fits = wanted.repeat and not wanted.per_day and len(times) == len(set(wanted.parts)) == 1
        clocks = clocks if fits and choosing.occasions(old, When(parts=wanted.parts), request) else ()
    if repeat and wanted.has_day and repeat.unit is not Unit.DAY:
        repeat = replace(repeat, weekdays=(), nth=None, monthday=None)
    # A recurrence keeps its first day, which is what "every other" counts from.
    days = () if wanted.repeat else (schedule.day,) if repeat and not schedule.instant else (upcoming.date(),)
    if wanted.repeat and not (schedule.repeat or wanted.repeat.weekdays):
        days = (upcoming.date(),)  # one that was to go once begins on its day
    return When(days=days, clocks=clocks, repeat=repeat, until=schedule.until).then(wanted)


def just_sent(request: Request) -> list[Reminder]:
    """Those of the last day, the latest first."""
    sent = [each for each in request.records.reminders if each.sent_at and request.now - each.sent_at < _SNOOZABLE_FOR]
    return sorted(sent, key=lambda each: each.sent_at or request.now, reverse=True)


def snooze(request: Request) -> Result:
    wording, sent = request.wording, just_sent(request)
    if request.draft.picked:
        sent = [each for each in sent if each.id in request.draft.picked]
    if not sent:
        return Done(wording.say("reminder.nothing_to_snooze"))
    span, phrase = spans.take_span(request.phrase)
    when, phrase = (When(), phrase) if span else reading.take_when(Phrase.of(phrase.rest), request.when_said)
    named = subjects.content(phrase, "@remind|@snooze|@not_yet")
    chosen = [sent[at] for at in subjects.best(named, [each.what for each in sent])] or sent
    chosen = [each for each in chosen if each.sent_at == chosen[0].sent_at]
    number = next((int(word) for word in named if word.isdecimal() and len(word) < 4), None)
    if number and when == When() and WORDS.find(r"@before \d+", phrase):
        when = reading.answer(str(number), request.here) or when
    elif span and span.minutes > reading.YEARS_AHEAD * 366 * 24 * 60:
        when = When(problem=Gap.BEYOND)
    elif span or number:
        when = When(instant=request.draft.said_at + timedelta(minutes=span.minutes if span else number or 0))
    when = when.then(request.draft.when)
    when = replace(when, repeat=None) if when != When() else When(instant=request.now + _SNOOZE)
    schedule = reminders.settled(request, when, ReminderKind.PLAIN)
    if isinstance(schedule, Need):
        return schedule
    until = occurrences.next_after(schedule, request.now, request.person.zone)
    assert until
    what = formats.joined([each.what for each in chosen], wording)
    effects = tuple(SnoozeReminder(each.id, until) for each in chosen)
    return Done(wording.say("reminder.snoozed", what=what, when=formats.moment(until, wording)), effects)
