"""Carrying out an edit of a reminder. Where it is not sure, nothing changes until they have seen it and said yes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import product

from core.personal_records import Reminder, ReminderKind, RemoveReminders, Repeat, SaveReminder, Unit
from pipeline.skills.actions import choosing, edits, listing, reminder_words, reminders, snoozing, subjects, swaps
from pipeline.skills.actions.edits import Edit
from pipeline.skills.actions.request import OUR_HOUR, WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats, reading, repeats, spans
from pipeline.skills.times.clocks import in_part, minutes_between
from pipeline.skills.times.days import Here, first_of
from pipeline.skills.times.when import ClockTime, Gap, When
from pipeline.text.phrase import Phrase

_HALF_A_MONTH, _WEEK = timedelta(days=15), timedelta(days=7)
_FEW_WORDS = 3


def cancel(request: Request) -> Result:
    among = reminders.current(request)
    if not among:
        return Done(request.wording.say("reminder.none"))
    edit = edits.removal(request.draft.text, labels(among), request.when_said)
    named = subjects.content(Phrase.of(edit.which), "@remind|@appointment|@medicine")
    every = choosing.of_kind(request.phrase, among) if WORDS.find("@all", request.phrase) else []
    if len(every) > 1 and not (named or request.draft.picked):
        lines = [listing.short(each.what) for each in every]
        text = listing.numbered(request.wording.say("reminder.ask_remove_all"), lines, request.wording)
        return Need(Slot.SURE, text, among=tuple((each.id, "") for each in every))
    return _edited(edit, among, request)


def change(request: Request) -> Result:
    wording, draft, among = request.wording, request.draft, reminders.current(request)
    among += [each for each in snoozing.just_sent(request) if each.id in draft.picked and each not in among]
    news = moved_unsaved(request.phrase, request.when_said, among) if draft.guessed else None
    if news and news.has_day and news.clocks:
        return reminders.add_appointment(request)
    if not among:
        return Done(wording.say("reminder.none"))
    is_shifted = WORDS.find("@moved|@bringing_forward", request.phrase)
    if not is_shifted and (done := reminders.with_other_warnings(request, reminder_words.read(request))):
        return done
    if reworded := _reworded(among, request):
        return reworded
    edit = edits.read(draft.text, labels(among), request.when_said)
    if draft.text.isdecimal() and not _had_our_hour(request):
        edit = Edit(draft.text)
    if WORDS.find("@list", request.phrase) and edit.is_empty:
        return Done(wording.say("list.not_followed"))
    return _edited(replace(edit, label=draft.what or edit.label), among, request)


def labels(among: Sequence[Reminder]) -> str:
    return " ".join(each.what for each in among)


def moved_unsaved(phrase: Phrase, here: Here, among: Sequence[Reminder]) -> When | None:
    """ "The seminar has moved to Thursday", of something that was never saved. Without an hour it is only news."""
    moved, (when, rest) = WORDS.find("@moved", phrase), reading.take_when(phrase, here)
    told = rest.rest if when.clocks else phrase.part(0, moved.start() if moved else 0).rpartition(", ")[2]
    named = subjects.telling(told, "@moved|@explaining|@remind|@appointment|@copula")
    return when if moved and named and not subjects.overlap(named, labels(among)) else None


def _edited(edit: Edit, among: list[Reminder], request: Request) -> Result:
    target = choosing.target(edit.which, among, request)
    if isinstance(target, Need):
        return target
    if edit.drops and len(target.reminders) > 1:
        return _removed(target.reminders, request)
    old = target.reminders[0]
    old = replace(old, what=edit.label or old.what)
    span = spans.take_span(request.phrase)[0] if old.schedule.instant and edit.is_empty else None
    edit = Edit(wanted=When(instant=request.now + timedelta(minutes=span.minutes))) if span else edit  # of a timer
    if edit.is_timed or request.draft.when != When():
        return _retimed(old, edit, request, is_sure=target.is_sure)
    if edit.label:
        return _outcome(old, request, is_sure=target.is_sure)
    is_sure = target.is_sure and not request.draft.guessed
    if less := _lessened(old, edit, request, is_sure=is_sure):
        return less
    return _removal(old, request, is_sure=is_sure) if edit.drops else _unchanged(old, edit, request)


def _outcome(new: Reminder, request: Request, *, is_sure: bool) -> Result:
    if is_sure or request.draft.sure:
        return reminders.changed(new, request)
    return reminders.offer("reminder.offer_change", new, request)


def _unchanged(old: Reminder, edit: Edit, request: Request) -> Result:
    """It is shown as it stands, with a question if all that is missing is the time."""
    if edit.wanted.clocks and not edit.unknown:
        return Done(reminders.confirmation("reminder.exists", old, request))
    if edit.unknown and not WORDS.find(r"@changing(?!.*\d)", request.phrase):
        return Done(reminders.confirmation("reminder.as_it_was", old, request))
    text = request.wording.say("reminder.ask_change", what=old.what, schedule=reminders.when_of(old, request))
    return Need(Slot.WHEN, text, among=((old.id, ""),))


def _reworded(among: list[Reminder], request: Request) -> Result | None:
    """Of the one just set. They are asked unless they say which words are to go."""
    last = [each for each in among if each.id in request.draft.picked] or choosing.spoken_of(among, request)
    swap = swaps.in_a_label(request.draft.text, last[0].what, request.here) if len(last) == 1 else None
    if swap is None:
        return None
    is_sure = bool(swap.old) and last[0].kind is not ReminderKind.MEDICATION
    return _outcome(replace(last[0], what=swap.made_in(last[0].what)), request, is_sure=is_sure)


def _removal(old: Reminder, request: Request, *, is_sure: bool) -> Result:
    """As a repeating one goes off, "cancel that" may be about today alone."""
    has_just_gone = old.schedule.repeat and old.sent_at == request.wording.state.last_reply(timedelta.max).at
    is_vague = has_just_gone and not subjects.telling(request.draft.text, "@remove")
    if request.draft.picked or (is_sure and not is_vague):
        return _removed([old], request)
    text = request.wording.say("removal.ask_reminder", what=old.what, schedule=reminders.when_of(old, request))
    return Need(Slot.SURE, text, among=((old.id, ""),))


def _removed(chosen: list[Reminder], request: Request) -> Done:
    wording = request.wording
    lines = [
        wording.say("reminder.removed", what=each.what, schedule=reminders.when_of(each, request)) for each in chosen
    ]
    are_few = len(lines) <= (1 if request.draft.sure else 3)
    text = "\n".join(lines) if are_few else wording.say("reminder.removed_all", count=str(len(lines)))
    return Done(text, (RemoveReminders(tuple(each.id for each in chosen)),))


def _lessened(old: Reminder, edit: Edit, request: Request, *, is_sure: bool) -> Result | None:
    """Without some of its occasions, days or times. None if that would leave it whole, or leave nothing."""
    schedule, gone = old.schedule, edit.unwanted
    fewer_days = repeats.less_days(schedule.repeat, gone.any_weekdays)
    is_for_a_while = any((gone.days, gone.until, gone.lasting_days, WORDS.find("@skip|@pausing", request.phrase)))
    is_for_good = not (WORDS.find("@this_time", request.phrase) if gone.repeat else is_for_a_while or edit.drops)
    if fewer_days and is_for_good:
        return _outcome(replace(old, schedule=replace(schedule, repeat=fewer_days)), request, is_sure=is_sure)
    kept = tuple(at for at in schedule.times if at not in choosing.times_in(schedule.times, gone))
    is_a_time = 0 < len(kept) < len(schedule.times) and not (gone.has_day or gone.repeat)
    if is_a_time and not is_for_a_while:
        return _outcome(replace(old, schedule=replace(schedule, times=kept)), request, is_sure=is_sure)
    return _skipped(old, gone, request) if schedule.repeat and (is_for_a_while or fewer_days) else None


def _skipped(old: Reminder, when: When, request: Request) -> Done:
    """Up to the day that they name, on the days that they name, or else once."""
    wording = request.wording
    back = when.until or (request.here.today + timedelta(days=when.lasting_days) if when.lasting_days else None)
    fitting = choosing.occasions(old, When() if back else when, request)
    if back or when.is_period or len(when.any_weekdays) > 1:
        gone = [each for each in fitting if each.date() < (back or fitting[0].date() + _WEEK)]
    else:
        gone = [each for each in fitting if each.date() == fitting[0].date()][: 1 if when == When() else None]
    if not gone:
        return Done(reminders.confirmation("reminder.as_it_was", old, request))
    skipped = (*(each for each in old.schedule.skipped if each > request.now), *gone)
    effect = SaveReminder(reminders.planned(replace(old, schedule=replace(old.schedule, skipped=skipped)), request))
    times = formats.clocks(sorted({each.time() for each in gone}), wording)
    said = wording.say("schedule.at", days=formats.day(gone[0].date(), wording), times=times)
    if gone[-1].date() != gone[0].date():
        said = wording.say("schedule.until", schedule=said, date=formats.calendar_day(gone[-1].date(), wording))
    return Done(wording.say("reminder.skipped", what=old.what, when=said), (effect,))


def _retimed(old: Reminder, edit: Edit, request: Request, *, is_sure: bool) -> Result:
    wanted, draft = _wanted(old, edit, request), request.draft
    if WORDS.find(r"@onto_new \d[^,]* @and", Phrase.of(edit.which)):  # they give two new times
        return Done(reminders.confirmation("reminder.as_it_was", old, request))
    if draft.is_more or (edits.is_more(draft.text) and old.kind is not ReminderKind.APPOINTMENT):
        return _with_more(old, wanted, edit, request)
    times, named = old.schedule.times, edits.time_named(edit.which, request.when_said)[0]
    was = choosing.times_in(times, edit.unwanted) or choosing.times_in(times, named)
    if options := _equally_near(was or times, wanted):
        return replace(reminders.ask_when(Gap.WHICH_TIME, options, request.wording), among=((old.id, ""),))
    is_anew = bool(draft.about and wanted.clocks)  # it is the first of several that they give in full
    schedule = reminders.settled(request, wanted if is_anew else _merged(old, was, wanted, request), old.kind)
    if isinstance(schedule, Need):
        return replace(schedule, among=((old.id, ""),))
    if schedule == old.schedule and not any((old.again_at, is_anew, edit.label, _had_our_hour(request))):
        warned = reminders.with_other_warnings(request, replace(reminder_words.read(request), when=When()))
        return warned or _unchanged(old, edit, request)
    loses_a_time = len(schedule.times) < len(times) and not is_anew
    is_loose = _is_loose(edit, request)
    is_vague = loses_a_time and not (wanted.clocks or wanted.repeat)
    if is_vague or (is_loose and len(edit.unknown) > _FEW_WORDS):
        return _unchanged(old, edit, request)
    new = replace(old, schedule=schedule, again_at=None)
    loses_days = wanted.clocks and old.schedule.repeat and wanted.repeat not in (None, old.schedule.repeat)
    return _outcome(new, request, is_sure=is_sure and not any((loses_a_time, loses_days, is_loose)))


def _is_loose(edit: Edit, request: Request) -> bool:
    """Words go unaccounted for, and none says that it is a change."""
    if edit.is_marked or request.draft.when != When():
        return False
    is_unasked = edit.is_an_aside and not WORDS.find("@objecting|@correcting", request.phrase)
    return is_unasked or bool(edit.unknown)


def _with_more(old: Reminder, wanted: When, edit: Edit, request: Request) -> Result:
    """Another time of day joins its own. Another day is another reminder."""
    repeat = old.schedule.repeat
    if wanted.has_day or wanted.instant or wanted.repeat not in (None, repeat or wanted.repeat):
        return reminders.save(request, old.kind, old.what, replace(wanted, as_before=not wanted.parts), old.leads)
    if not (wanted.clocks or wanted.repeat):
        return _unchanged(old, edit, request)
    clocks = sorted(
        {*(ClockTime((at,)) for at in old.schedule.times), *wanted.clocks}, key=lambda each: each.readings[-1]
    )
    schedule = reminders.settled(request, _merged(old, [], replace(wanted, clocks=tuple(clocks)), request), old.kind)
    if isinstance(schedule, Need):
        return replace(schedule, among=((old.id, ""),))
    return _outcome(replace(old, schedule=schedule), request, is_sure=not _is_loose(edit, request))


def _had_our_hour(request: Request) -> bool:
    return OUR_HOUR in request.wording.state.last_reply().wording


def _upcoming(old: Reminder, request: Request) -> datetime:
    return (reminders.next_of(old, request) or old.again_at or request.now).astimezone(request.person.zone)


def _wanted(old: Reminder, edit: Edit, request: Request) -> When:
    wanted = edit.wanted.then(request.draft.when)
    if edit.shift and wanted == When():
        return _shifted(old, edit.shift, request)
    kept = repeats.less_days(old.schedule.repeat, edit.unwanted.any_weekdays)
    if kept and wanted.any_weekdays and old.schedule.repeat != Repeat(Unit.DAY):
        weekdays = tuple(sorted({*kept.weekdays, *wanted.any_weekdays}))  # one day in the place of another
        wanted = replace(wanted, weekdays=(), repeat=replace(kept, weekdays=weekdays))
    if (wanted.until or wanted.lasting_days) and not old.schedule.repeat:
        wanted = replace(wanted, repeat=wanted.repeat or Repeat(Unit.DAY))
    if len(wanted.clocks) == len(set(wanted.parts)) == 1:
        first, *others = (clock := wanted.clocks[0]).readings
        clock = in_part(first.hour, first.minute, wanted.parts[0]) if others else clock
        return replace(wanted, clocks=(clock,), parts=())
    return wanted


def _shifted(old: Reminder, shift: timedelta, request: Request) -> When:
    upcoming = _upcoming(old, request)
    if old.schedule.instant:
        return When(instant=upcoming.astimezone(request.now.tzinfo) + shift)
    moved = [datetime.combine(upcoming.date(), at) + shift for at in old.schedule.times]
    days = (moved[0].date(),) if moved[0].date() != upcoming.date() else ()
    return When(days=days, clocks=tuple(ClockTime((each.time(),)) for each in moved))


def _equally_near(times: Sequence[time], wanted: When) -> list[When]:
    """With doses at 7 AM and 7 PM, "half 7" may be for either."""
    moves = _moves(times, wanted.clocks[0]) if len(wanted.clocks) == 1 < len(times) else []
    nearest = {at for gap, _, at in moves if gap == moves[0][0]}
    return [When(clocks=(ClockTime((at,)),)) for at in sorted(nearest)] if len(nearest) > 1 else []


def _moves(times: Sequence[time], wanted: ClockTime) -> list[tuple[int, time, time]]:
    """How far, from which time and to which, the shortest first."""
    pairs = product(times, wanted.readings)
    return sorted((min(minutes_between(one, at), minutes_between(at, one)), one, at) for one, at in pairs)


def _merged(old: Reminder, was: list[time], wanted: When, request: Request) -> When:
    """Whatever they do not mention stays as it was. `was` are those of its times that are to move."""
    schedule, day, today = old.schedule, _upcoming(old, request).date(), request.here.today
    repeat = None if WORDS.find("@only_once", request.phrase) else schedule.repeat
    until = None if WORDS.find("@endless", request.phrase) else schedule.until
    if wanted.instant and (repeat is None or repeat.unit is Unit.HOUR):
        return replace(wanted, repeat=wanted.repeat or repeat, until=until)
    if repeat and wanted.has_day:
        repeat = replace(repeat, weekdays=(), nth=None, monthday=None)
    elif wanted.weekdays == (today.weekday(),) and day > today:  # or they would say "today"
        wanted = replace(wanted, weekdays=(), days=(today + _WEEK,))
    elif wanted.monthday:  # "the 1st", of something in March
        wanted = replace(wanted, monthday=None, days=(first_of(wanted, max(today, day - _HALF_A_MONTH)),))
    # A recurrence keeps its first day, which "every other" counts from, and one that was to go once begins on its day.
    days: tuple[date, ...] = (schedule.day if repeat and not schedule.instant else day,)
    if wanted.repeat and (schedule.repeat or wanted.repeat.weekdays):
        days = ()
    return When(days, repeat=repeat, until=until).then(replace(wanted, clocks=_clocks(old, was, wanted, request)))


def _clocks(old: Reminder, was: list[time], wanted: When, request: Request) -> tuple[ClockTime, ...]:
    times = (
        (_upcoming(old, request).time().replace(second=0, microsecond=0),)
        if old.schedule.instant
        else old.schedule.times
    )
    if not (wanted.clocks or wanted.parts or wanted.per_day):
        return tuple(ClockTime((at,)) for at in times)
    if _had_our_hour(request):  # ours says nothing of which half of the day they mean
        return wanted.clocks
    if len(wanted.clocks) == 1:
        _, moving, at = _moves(was or times, wanted.clocks[0])[0]
        others = () if WORDS.find(edits.ONLY_THEN, request.phrase) and not was else {*times} - {moving}
        return tuple(ClockTime((each,)) for each in sorted({at, *others}))
    if wanted.clocks or wanted.per_day or not len(times) == len(set(wanted.parts)) == 1:
        return wanted.clocks
    if WORDS.find(edits.A_HALF, request.phrase):
        return (in_part(times[0].hour, times[0].minute, wanted.parts[0]),)
    return (ClockTime(times),) if wanted.repeat and choosing.times_in(times, wanted) else ()  # "every night", at night
