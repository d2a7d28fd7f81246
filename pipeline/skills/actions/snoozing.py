"""Putting off a reminder that has just gone off. Its schedule stays as it is."""

from dataclasses import replace
from datetime import timedelta

from core.personal_records import Reminder, ReminderKind, SnoozeReminder
from pipeline.skills.actions import reminders, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result
from pipeline.skills.times import formats, occurrences, reading, spans
from pipeline.skills.times.when import Gap, When
from pipeline.text.phrase import Phrase

_SNOOZE = timedelta(minutes=10)
_SNOOZABLE_FOR = timedelta(days=1)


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
