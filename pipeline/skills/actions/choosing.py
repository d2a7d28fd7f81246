"""Which of their reminders a person means: by its number, its words, its time, or as the one just spoken of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from itertools import takewhile

from core.personal_records import Reminder, ReminderKind
from core.questions import Reminded
from pipeline.skills.actions import edits, listing, reminders, subjects
from pipeline.skills.actions.request import WORDS, Need, Request
from pipeline.skills.times import occurrences, reading
from pipeline.skills.times.when import PART_HOURS, When
from pipeline.text.phrase import Phrase

_JUST_NOW = timedelta(minutes=30)
_LOOK_AHEAD = timedelta(days=62)
_NAMES_NONE = f"{edits.FILLER}|@remind|@appointment|@medicine|@take"


@dataclass(frozen=True)
class Target:
    reminders: list[Reminder]  # more than one only if they give several numbers
    is_sure: bool = True


def target(which: str, among: Sequence[Reminder], request: Request) -> Target | Need:
    """Nothing is chosen against their words."""
    if picked := [each for each in among if each.id in request.draft.picked]:
        return Target(picked)
    when, phrase = edits.time_named(which, request.when_said)
    named = subjects.content(phrase, f"(?p){_NAMES_NONE}")
    if all(map(str.isdecimal, named)) and subjects.positions(phrase):
        return _by_number(phrase, among, request)
    kin = of_kind(phrase, among)
    by_words = [kin[at] for at in subjects.best(subjects.telling(phrase.rest), [each.what for each in kin])]
    if not by_words and WORDS.find("@remind|@appointment", phrase) and _names_another(phrase):
        asked = _ask(among, request)
        return replace(asked, text=f"{request.wording.say('reminder.not_found')}\n{asked.text}")
    by_time = [each for each in by_words or kin if when != When() and occasions(each, when, request)]
    fitting = by_time or by_words or (kin if len(kin) < len(among) else [])
    if len(fitting) == 1:
        is_named = not named or subjects.overlap(named, fitting[0].what) * 2 > len(named)
        return Target(fitting, is_named and bool(by_time or when == When()))
    return _unnamed(fitting or among, request, is_sure=not named)


def _names_another(phrase: Phrase) -> bool:
    """As "my gym reminder" and "the reminder about the gym" do, and a reason beside "cancel that" does not."""
    beside = WORDS.find_all(r"\S+(?= (?:@that_one )?(?:@remind|@appointment))|(?<=@remind @link )[^,.]+", phrase)
    return any(subjects.content(Phrase.of(each[0]), f"{_NAMES_NONE}|@not") for each in beside)


def _by_number(phrase: Phrase, among: Sequence[Reminder], request: Request) -> Target | Need:
    was_shown = "reminder.appointments" in request.wording.state.last_reply(_JUST_NOW).wording
    listed = reminders.appointments(request) if was_shown or WORDS.find("@appointment", phrase) else among
    numbers = dict.fromkeys(subjects.positions(phrase))
    fitting = [listed[number - 1] for number in numbers if 1 <= number <= len(listed)]
    return Target(fitting) if len(fitting) == len(numbers) else _ask(among, request)


def _unnamed(among: Sequence[Reminder], request: Request, *, is_sure: bool) -> Target | Need:
    """The one just spoken of. An earlier one, or their only one, is a guess, and a bare time is for neither."""
    phrase, replies = request.phrase, request.wording.state.replies
    is_any = WORDS.find("@both|@own @remind", phrase) and len(among) > 1
    if is_any and not WORDS.find("@objecting|@correcting", phrase):
        return _ask(among, request)
    if spoken := spoken_of(among, request):
        return Target(spoken, is_sure) if len(spoken) == 1 else _ask(spoken, request)
    made = next((each.made.reminders for each in reversed(replies) if each.made.reminders), ())
    earlier = [each for each in among if each.id in made and WORDS.find("@changing", phrase)] or list(among)
    if len(earlier) > 1 or reading.answer(phrase.typed, request.here):
        return _ask(earlier, request)
    return Target(earlier, is_sure=False)


def of_kind(phrase: Phrase, among: Sequence[Reminder]) -> list[Reminder]:
    for kind, words in ((ReminderKind.APPOINTMENT, "@appointment"), (ReminderKind.MEDICATION, "@medicine")):
        if WORDS.find(words, phrase):
            return [each for each in among if each.kind is kind or WORDS.find(words, Phrase.of(each.what))]
    return list(among)


def spoken_of(among: Sequence[Reminder], request: Request) -> list[Reminder]:
    """Those that the last message set, changed or rang, if it was recent."""
    last = request.wording.state.last_reply(_JUST_NOW)
    rung = [each for each in among if last.asks == Reminded.ID and each.sent_at == last.at]
    return rung or [each for each in among if each.id in last.made.reminders]


def occasions(reminder: Reminder, when: When, request: Request) -> list[datetime]:
    """Its coming occurrences that fit the day and the time that they named."""
    zone = request.person.zone
    end = max([request.here.today + _LOOK_AHEAD, *when.days])
    coming = (each.astimezone(zone) for each in occurrences.after(reminder.schedule, request.now, zone))
    return [each for each in takewhile(lambda each: each.date() <= end, coming) if _fits(each, when)]


def _fits(moment: datetime, when: When) -> bool:
    tests = (
        (when.days, moment.date() in when.days),
        (when.any_weekdays, moment.weekday() in when.any_weekdays),
        (when.monthday, moment.day == when.monthday),
        (when.clocks or when.parts, times_in([moment.time().replace(second=0, microsecond=0)], when)),
    )
    return all(holds for named, holds in tests if named)


def times_in(times: Sequence[time], when: When) -> list[time]:
    """Those that they name, by the clock or by the part of the day."""
    in_part = [at for at in times if any(at.hour in PART_HOURS[part] for part in when.parts)]
    if not when.clocks:
        return in_part
    return [at for at in (in_part if when.parts else times) if any(at in each.readings for each in when.clocks)]


def _ask(among: Sequence[Reminder], request: Request) -> Need:
    return listing.ask_which([(each.id, reminders.line(each, request)) for each in among], request.wording)
