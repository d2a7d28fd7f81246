"""From a request as it was read to one that an action can take. A slot from the chat model counts only once checked."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from core import personal_records as stored
from core.people import Said
from core.personal_records import DOCTOR, MAX_ITEM_CHARS, MAX_REMINDER_CHARS, NOTES, Log, PersonalRecords
from core.questions import Reminded
from core.text import bare, words
from pipeline.guardrails.grounding import numbers_in
from pipeline.inputs import JUST_NOW
from pipeline.skills import router
from pipeline.skills.actions import (
    choosing,
    clauses,
    dose_replies,
    edits,
    follow_ups,
    medicines,
    settings,
    slots,
    subjects,
)
from pipeline.skills.actions.reminder_words import ahead_of
from pipeline.skills.actions.request import OUR_HOUR, WORDS, Need, Request, RequestDraft, Result, here_at
from pipeline.skills.asked import Asked, Slots
from pipeline.skills.times import reading, spans
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import Gap, When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

_RUNG_FOR = timedelta(hours=12)
_LIST_NAME = r"[\p{L}\p{M}\p{N}' -]{1,40}"


def draft_of(asked: Asked, heard: Sequence[str], wording: Wording, records: PersonalRecords) -> RequestDraft:
    """`heard` is the message and the talk before it. Where a slot fails, the action reads their own words, or asks."""
    skill, here = asked.skill, here_at(wording.now, wording)
    own = RequestDraft(skill.action, asked.said, wording.now, skill.id, skill.options, guessed=not asked.by_rule)
    if asked.about:
        return replace(own, about=asked.about, is_more=asked.is_more)
    if asked.slots is None:
        return replace(own, when=_shared_day(asked, here, follow_ups.is_timing(wording)))
    saved = [*(each.what for each in records.reminders), *(each.text for each in records.items)]
    what = asked.slots.what if _is_theirs(asked.slots.what, [*heard, *saved]) else ""
    is_moved = skill.action == "reminder.change" and spans.take_leads(Phrase.of(asked.slots.when))[0]
    when = _time(asked.slots.when.partition(",")[0] if is_moved else asked.slots.when, heard, here)
    named = tuple(each.id for each in records.reminders if bare(each.what) == bare(what))
    stage = dose_replies.stage_of(wording.state)
    last = wording.state.last_reply(timedelta.max)
    timed = tuple(id_ for id_ in named if id_ in last.made.reminders and OUR_HOUR in last.wording)
    said = Phrase.of(heard[0])
    is_timed = when.clocks or reading.take_when(said, here)[0] != When() or spans.take_leads(said)[0]
    is_agreed = (asked.by_rule or asked.is_agreed) and skill.action == "reminder.cancel"
    removes = len(named) == 1 and (is_agreed or WORDS.find("@remove|@called_off", said))
    match skill.action:
        case "reminder.add" if when.clocks and timed:  # their own hour replaces ours, and makes no second reminder
            return replace(own, action="reminder.change", skill="reminder.change", text="", when=when, picked=timed)
        case "reminder.add" if (when.has_day or when.parts) and not is_timed:
            return _reminder(own, what, replace(when, problem=Gap.TIME), asked.slots)  # so it gets no usual hour
        case action if action in router.REMINDING:
            return _reminder(own, what, when, asked.slots)
        case "reminder.change" if not named and (old := _reworded(what, said, here, records)):
            return replace(own, text="", what=what, is_tidy=True, picked=old)
        case "reminder.change" if is_moved and len(named) == 1:
            return replace(own, text=what, when=when, warning=asked.slots.when.rpartition(",")[2], picked=named)
        case "reminder.change" if len(named) == 1 and (gone := _times_left_out(named[0], when, records)):
            return replace(own, action="reminder.cancel", text=gone, picked=named, guessed=not removes)
        case "reminder.change" if when != When():
            return replace(own, text="" if len(named) == 1 else what, when=when, picked=named * (len(named) == 1))
        case "reminder.cancel" if removes and _agrees(named[0], when, Request(own, wording, records)):
            return replace(own, picked=named, guessed=False)
        case "reminder.cancel":
            return _removal(own, what, asked.slots.when if when.days else "")
        case "list.remove":
            return _off_list(own, what, asked.slots, records)
        case "list.add":
            return _on_list(replace(own, what=what or None, is_tidy=bool(what)), asked.slots)
        case "list.show":
            is_the_only = len({each.list for each in records.items}) == 1 and not numbers_in(own.text)  # no "page 2"
            return _on_list(replace(own, text="") if is_the_only else own, asked.slots)
        case "medication.taken" if (dose_replies.meaning(own.text, stage) or "").startswith(slots.TAKEN):
            return replace(own, guessed=False)
        case "log.add":
            return replace(own, what=what or None)
        case "setting.name":
            return replace(own, name=settings.name_in(what) if what else None)
        case "setting.checkin" if when != When():  # "not so early" and "not tomorrow" do not switch it off
            return replace(own, text="", when=when)
        case "reminder.snooze":
            return replace(own, when=when)
    return own


def pointed_at(draft: RequestDraft, told: Said | None, wording: Wording) -> RequestDraft:
    """ "Can you save that?", of an event just told, and "remind me again on Friday", of what has just gone off."""
    if draft.action in router.REMINDING and wording.state.last_reply(_RUNG_FOR).asks == Reminded.ID:
        said = clauses.apart(draft.text)
        asking = next((each for each in said if WORDS.find("@remind", Phrase.of(each))), "")
        rest = reading.take_when(Phrase.of(asking), here_at(wording.now, wording))[1]
        is_again = len(said) == 1 or WORDS.find("@once_more|@not_yet", Phrase.of(draft.text))
        if asking and is_again and not subjects.content(rest, "@remind|@once_more|@remind_verb"):
            return replace(draft, action="reminder.snooze", skill="reminder.snooze", text=asking)
    is_fresh = told and wording.now - told.at < JUST_NOW and len(told.text) <= MAX_REMINDER_CHARS
    if not (told and is_fresh and draft.action.endswith(".add")):
        return draft
    leads, rest = spans.take_leads(Phrase.of(draft.text))
    own, when = (reading.take_when(each, here_at(wording.now, wording))[0] for each in (rest, Phrase.of(told.text)))
    if not subjects.only_saves(draft.text):
        is_named = subjects.overlap(subjects.telling(rest.rest, "@appointment|@remind"), told.text)
        is_unsaved = leads and not wording.state.last_reply().made.reminders
        is_of_it = is_named and (is_unsaved or draft.action == "appointment.add")
        return replace(draft, when=when) if is_of_it and own == draft.when == When() else draft
    is_dated = when.has_day
    event = replace(draft, action="appointment.add", skill="appointment.add", text=told.text, guessed=False)
    return event if is_dated and not WORDS.find("@remind|@list", Phrase.of(told.text)) else draft


def led_up(draft: RequestDraft, told: Said | None, wording: Wording) -> str:
    """What they have just said, if this request points at it, or it tells of something to be done."""
    if told is None or wording.now - told.at > JUST_NOW or len(told.text) > MAX_REMINDER_CHARS or "?" in told.text:
        return ""
    said = Phrase.of(told.text)
    is_to_do = WORDS.find("@intending", said) or "act.task" in wording.state.last_reply().wording
    points = WORDS.find("@pronoun", Phrase.of(draft.text)) and not WORDS.find("@feeling|@remind|@list", said)
    takes_it = draft.action == "list.add" or (draft.action in router.REMINDING and not follow_ups.is_timing(wording))
    is_free = takes_it and not (draft.what or wording.state.episode)
    return subjects.without_asking(said).rest if is_free and (is_to_do or points) else ""


def _shared_day(asked: Asked, here: Here, follows_one: bool) -> When:
    earlier = reading.take_when(Phrase.of(asked.after or asked.event), here)[0]
    its_own = reading.take_when(WORDS.drop("@remind", Phrase.of(asked.said)), here)[0]
    if its_own.has_day or its_own.repeat or its_own.instant:
        return When(as_before=its_own.as_before)
    day = When(earlier.days, earlier.weekdays, earlier.monthday, repeat=earlier.repeat)
    if asked.event and (its_own.clocks or its_own.parts):
        return day.then(ahead_of(earlier, its_own))
    is_apart = asked.after or spans.take_leads(Phrase.of(asked.said))[0]  # "and the day before too" is no new one
    is_more = its_own.as_before or (follows_one and not is_apart and subjects.is_one_more(asked.said))
    return replace(day if asked.after else When(), as_before=is_more)


def _is_theirs(what: str, heard: Sequence[str]) -> bool:
    """A model may mend a spelling or a verb. It may not bring a number, or words of its own."""
    said, known = words(what), " ".join(heard)
    numbers = {word for word in said if word.isdecimal()}
    return subjects.overlap(said, known) * 2 > len(said) and numbers <= {*numbers_in(known), *words(known)}


def _time(told: str, heard: Sequence[str], here: Here) -> When:
    """Nothing unless all of it can be read, and no hour unless they gave one."""
    when, rest = reading.take_when(spans.take_leads(Phrase.of(told[:200]))[1], here)
    if not reading.is_only_padding(rest):
        return When()
    gave_one = any(numbers_in(each) or reading.take_when(Phrase.of(each), here)[0].clocks for each in heard[:3])
    return when if gave_one else replace(when, clocks=())


def _reworded(what: str, said: Phrase, here: Here, records: PersonalRecords) -> tuple[int, ...]:
    """The one reminder whose words the model gives with more of theirs, where they give no time."""
    plain = (each for each in records.reminders if each.kind is not stored.ReminderKind.MEDICATION)
    longer = tuple(each.id for each in plain if {*words(each.what)} < {*words(what)})
    is_timed = reading.take_when(said, here)[0] != When() or spans.take_span(said)[0] or numbers_in(said.rest)
    return longer if len(longer) == 1 and WORDS.find("@adding|@as_well", said) and not is_timed else ()


def _times_left_out(id_: int, when: When, records: PersonalRecords) -> str:
    """Where the model gives a reminder's own days with only some of its times."""
    old = next(each.schedule for each in records.reminders if each.id == id_)
    kept = {at for clock in when.clocks for at in clock.readings}
    is_fewer = kept and kept < set(old.times) and when.repeat == old.repeat and not when.has_day
    return " and ".join(f"{at:%I:%M%p}" for at in old.times if at not in kept) if is_fewer else ""


def _agrees(id_: int, told: When, request: Request) -> bool:
    """Whether their own words pick the one that the model does: by its time, its name, or as the one just set."""
    held, when = request.records.reminders, edits.time_named(request.draft.text, request.when_said)[0]
    schedule = next(each.schedule for each in held if each.id == id_)
    if not when.has_day and 0 < len(choosing.times_in(schedule.times, when)) < len(schedule.times):
        return True  # only that time goes
    target = choosing.target(request.draft.text, held, request)
    is_all_of_it = not schedule.repeat or told == when == When()
    return is_all_of_it and isinstance(target, choosing.Target) and [each.id for each in target.reminders] == [id_]


def _reminder(own: RequestDraft, what: str, when: When, given: Slots) -> RequestDraft:
    """A model that leaves out "all" or "40" must not get an overdose past the check on amounts."""
    if not what or (medicines.is_dose(what) and medicines.is_too_much(own.text, repeats=when.repeat is not None)):
        return replace(own, when=when)
    own = replace(own, what=what, is_tidy=bool(subjects.trimmed(what)))
    if when.has_day and not when.clocks and spans.take_leads(Phrase.of(given.when))[0]:  # a week before a birthday
        return replace(own, text=given.when)
    return own if when == When() else replace(own, text=given.when if when.clocks or when.instant else "", when=when)


def _removal(own: RequestDraft, what: str, day: str = "") -> RequestDraft:
    """They are asked first, unless a rule agrees and their own words name it too."""
    if not own.guessed and (not what or subjects.overlap(words(what), own.text)):
        return own
    is_a_name = not all(word.isdecimal() for word in words(what))
    return replace(own, text=f"{what} {day}".strip() if is_a_name else "", guessed=True)


def _off_list(own: RequestDraft, what: str, given: Slots, records: PersonalRecords) -> RequestDraft:
    """An item is easily put back, so nobody is asked about those that the model names exactly."""
    named = {bare(each) for each in what.split(";")}
    found = [each for each in records.items if bare(each.text) in named and each.list not in (DOCTOR, NOTES)]
    if len(found) == len(named) and len({each.list for each in found}) == 1:
        return replace(own, text="", picked=tuple(each.id for each in found))
    return _on_list(_removal(own, what), given)


def _on_list(draft: RequestDraft, given: Slots) -> RequestDraft:
    name = WORDS.drop("@list", Phrase.of(given.list)).rest.lower()
    name = name if WORDS.pattern("@list_name").fullmatch(name) else subjects.trimmed(name)  # "to do" is all lead-in
    is_a_name = WORDS.pattern(_LIST_NAME).fullmatch(name)
    return replace(draft, options={"list": name, **draft.options}) if is_a_name else draft


def limit_passed(result: Result) -> int | None:
    """The most characters allowed, if the words that it would store are longer."""
    effects, about = ((), result.about) if isinstance(result, Need) else (result.effects, "")
    entries = [each.entry for each in effects if isinstance(each, stored.SaveEntry)]
    names = [about, *(each.reminder.what for each in effects if isinstance(each, stored.SaveReminder))]
    names += [each.text for each in entries if each.log is Log.MEDICATION]
    texts = [text for each in effects if isinstance(each, stored.AddItems) for text in each.texts]
    kept = {MAX_REMINDER_CHARS: names, MAX_ITEM_CHARS: [*texts, *(each.text for each in entries)]}
    return next((most for most, words in kept.items() if any(len(each) > most for each in words)), None)
