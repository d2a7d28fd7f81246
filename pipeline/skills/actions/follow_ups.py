"""Which action a few words ask for because of what was lately set or shown: "not Fridays", "got the milk"."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from core.judgments import PLAUSIBLE
from core.personal_records import PersonalRecords, ReminderKind
from core.questions import Reminded
from pipeline.inputs import JUST_NOW
from pipeline.skills.actions import changing, choosing, clauses, dose_replies, edits, medicines, subjects, swaps
from pipeline.skills.actions.dose_replies import DoseStage
from pipeline.skills.actions.request import LONGEST, OUR_HOUR, WORDS, here_at
from pipeline.skills.router import REMINDING
from pipeline.skills.times import reading, spans
from pipeline.skills.times.when import Gap, When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording
from programmes.skills import Skill

Records = Callable[[], PersonalRecords]  # read only once a word of the message calls for them

_CHECKIN, _CHANGE, _ADD, _CANCEL = "setting.checkin", "reminder.change", "reminder.add", "reminder.cancel"
_ON_LIST, _OFF_LIST, _TAKEN = "list.add", "list.remove", "medication.taken"
_REMOVING = ("cancel_reminder", "remove_from_list", "forget")
_OPENS = r"^(?:@asking\W+)*"
_TELLS_TO_REMOVE, _TELLS_TO_CHANGE = f"{_OPENS}@remove", f"{_OPENS}(?:@changing|@rename|@remaking)"
_OBJECTS = f"{_OPENS}@objecting|@instead|@endless|(?:^|(?<=, )|@and )@should_say|@wishing"
_ADDS = (
    rf"{_OPENS}(?:@adding|@putting .*@back_on|(?!.*@not )(?:\w+ ){{0,2}}(?:@needing|@wanting) @goods)|@adding_after$"
)
_ONLY = f"@remind .*(?:{edits.ONLY_THEN})"
_ASIDE, _FEW = 3, 6  # words
_BRIEF, _LONG = 80, 160  # characters
_LATELY = timedelta(hours=12)
_ASKING_WHEN = frozenset(f"action.ask.{gap}" for gap in (*Gap, "appointment")) | {"reminder.offer_change"}


def sure(text: str, after: str, wording: Wording) -> Skill | None:
    """Where every word is accounted for. `after` is the id of the skill that the turn before used."""
    action = _of_its_time(text, after, wording) or _of_its_words(text, wording) or _ticked_off(text, wording)
    if after == "note.show" and WORDS.find("^(?!.*(?:@list|@remind)).*@adding", Phrase.of(text[:LONGEST])):
        action = "note.add"
    return wording.programme.skills.by_id.get(action)


def _of_its_time(text: str, after: str, wording: Wording) -> str:
    skill, last = wording.programme.skills.by_id.get(after), wording.state.last_reply()
    is_how_often = edits.how_often(text, wording) is not None
    if "act.task" in last.wording:  # the time is for what they had said, which the reply could make nothing of
        return _ADD if is_how_often or _is_a_time(text, wording) else ""
    if after == _CHECKIN or (skill is None and wording.has_said("bootstrap.checkins_set", JUST_NOW)):
        return _CHECKIN if is_how_often else ""
    if skill is None or skill.action not in (*REMINDING, _CHANGE):
        return ""
    if is_how_often:
        return _CHANGE
    if not (last.made.reminders and _is_a_time(text, wording)):
        return ""
    leads, rest = spans.take_leads(Phrase.of(text))
    is_to_warn = WORDS.find("@as_well" if leads else "^(?!.*@changing).*@remind", rest)
    return _ADD if is_to_warn and (leads or after == "appointment.add") else _CHANGE


def _is_a_time(text: str, wording: Wording) -> bool:
    """With no word that names anything else. Unless they object, "night", "2" and a question are none."""
    if len(text) > _LONG or WORDS.find("@list|^@questioning", phrase := Phrase.of(text)):
        return False
    leads, rest = spans.take_leads(phrase)
    if leads and reading.is_only_padding(WORDS.drop("@amend", rest)):
        return not WORDS.find("@remind", phrase)
    last, here = wording.state.last_reply(), here_at(wording.now, wording)
    edit = edits.read(text, _label(wording), here)
    if edit.is_empty or edit.unknown or edit.drops:
        return False
    is_a_part = edit.wanted == When(parts=edit.wanted.parts) and not (edit.shift or WORDS.find(edits.A_HALF, phrase))
    doubts = (
        (text.isdecimal() or is_a_part) and OUR_HOUR not in last.wording,
        WORDS.find("@remind", phrase) and not reading.answer(text, here),
        "?" in text and not edits.is_more(text),
        edit.is_an_aside,
    )
    return not any(doubts) or bool(WORDS.find("@objecting|@instead|@correcting|@changing", phrase))


def _label(wording: Wording) -> str:
    """The words of the reminder just confirmed."""
    last = wording.state.last_reply()
    return last.text.partition('",')[0].partition('"')[2] if last.made.reminders else ""


def _of_its_words(text: str, wording: Wording) -> str:
    """Other words for the reminder or the items that were lately confirmed."""
    if swaps.in_a_label(text, _label(wording), here_at(wording.now, wording)):
        return _CHANGE
    swap, phrase, just_added = swaps.read(text), Phrase.of(text[:_BRIEF]), wording.state.last_reply().made.items
    is_swapped = swap and (is_listed(swap.old, wording) if swap.old else just_added)
    is_of_them = just_added and (names_an_item(text, wording) or WORDS.find(r"^(?:@objecting\W+)*@pointing", phrase))
    return _ON_LIST if is_swapped or (is_of_them and WORDS.find(subjects.REGROUPING, phrase)) else ""


def _ticked_off(text: str, wording: Wording) -> str:
    """All that a clause names is on a list, and it says that they have got it, or what is to stay."""
    if len(text) > _BRIEF or "?" in text or WORDS.find("@feeling|@wondering", phrase := Phrase.of(text)):
        return ""
    asked = wording.state.last_reply().wording
    if "removal.ask_items" in asked and WORDS.find("^(?!.*(?:@keeping|@wanting)).*@all", phrase):
        return _OFF_LIST
    spares = "@keep" if "list.ask_clear" in asked else "^(?=.*@got)(?=.*@all).*@except|@keep @only|@only @keep"
    if WORDS.find(spares, phrase) and names_an_item(text, wording):
        return _OFF_LIST
    got = (each for each in map(Phrase.of, clauses.apart(text)) if WORDS.find(f"@got|{subjects.REMOVAL}", each))
    is_got = any(is_listed(subjects.content(each, "@got|@and|@remove|@taking"), wording) for each in got)
    return _OFF_LIST if is_got and not WORDS.find("@list", phrase) else ""


def likely(text: str, wishes: Mapping[str, float], ruled: str, records: Records, wording: Wording) -> Skill | None:
    """The classifier says whether they add, change or remove. What was just set, or what they name, says of what."""
    phrase, last = Phrase.of(text[:LONGEST]), wording.state.last_reply().made
    if not ruled.endswith((".add", ".cancel", ".remove")) or WORDS.find("^@wondering", phrase):
        return None

    def is_wished(*labels: str) -> bool:
        return sum(wishes.get(each, 0.0) for each in labels) >= PLAUSIBLE

    more = ("event", "set_reminder") if is_timing(wording) and subjects.is_one_more(text) else ()
    if action := _edit_of_a_reminder(text, records, wording):
        return wording.programme.skills.by_id.get(action)
    if is_wished(*_REMOVING) or WORDS.find(_TELLS_TO_REMOVE, phrase):
        action = _CANCEL if last.reminders and WORDS.find("@remove @pronoun", phrase) else _removal_of(text, records())
    elif is_wished("move_reminder") and ruled.endswith(".add"):
        is_just_set = last.reminders and WORDS.find("@correcting", phrase)
        action = _CHANGE if is_just_set or _removal_of(text, records()) == _CANCEL else ""
    elif ruled == ".add" and is_wished("one_more", *more):
        action = _ADD if is_timing(wording) else _ON_LIST if last.items else ""
    return wording.programme.skills.by_id.get(action)


def _edit_of_a_reminder(text: str, records: Records, wording: Wording) -> str:
    """It has a target, which is the one just set or one that it names, and a word that makes its time an edit."""
    phrase, just_set = Phrase.of(text[:_LONG]), wording.state.last_reply().made.reminders
    if len(text) > _LONG or not (just_set or WORDS.find(f"{edits.MARKED}|{edits.DROPPING}|{_ONLY}|@endless", phrase)):
        return ""
    held, here = records().reminders, here_at(wording.now, wording)
    edit = edits.read(text, labels := changing.labels(held), here)
    at = edits.time_named(edit.which, here)[0] if WORDS.find("@the_one", phrase) else When()
    is_named = subjects.overlap(subjects.telling(edit.which, "@remind|@take"), labels)
    is_named += any(choosing.times_in(each.schedule.times, at) for each in held)
    objects = just_set and WORDS.find(_OBJECTS, phrase)
    if edit.is_empty:
        is_corrected = just_set and WORDS.find("^(?=.*@objecting).*@correcting", phrase)
        return _CHANGE if is_corrected and subjects.overlap(subjects.content(phrase, "@objecting"), labels) else ""
    if edit.drops:
        return _CANCEL if (is_named or just_set) and not edit.unknown else ""
    if edit.unknown and WORDS.find(f"^(?!{_TELLS_TO_CHANGE}).*(?:@remind @link|@list)", phrase):
        return ""
    is_brief = just_set and len(text.split()) <= _FEW and not WORDS.find("@story|@remind", phrase)
    is_announced = any((objects, is_brief and edit.wanted.repeat, WORDS.find(f"@moved(?<!@now)|{_ONLY}", phrase)))
    is_definite = any(each.clocks or each.repeat for each in (edit.wanted, edit.unwanted))
    is_definite |= WORDS.find("@wishing|@endless|@only_once", phrase) is not None
    is_of_the_last = len(edit.unknown) <= (_ASIDE if objects else 0) and (just_set or is_timing(wording))
    is_an_edit = any((edit.is_marked, edit.label, is_announced and is_definite))
    return _CHANGE if is_an_edit and (is_named or is_of_the_last) else ""


def told_of(text: str, records: Records, wording: Wording) -> Skill | None:
    """What is a request because of the reply before it, an event to be saved, or a dose told among other things."""
    phrase, here, last = Phrase.of(text[:LONGEST]), here_at(wording.now, wording), wording.state.last_reply()
    is_numbered, number = "reminder.heading" in last.wording, r"(?:@number_sign ?)?\d\d?"
    when = reading.take_when(phrase, here)[0] if WORDS.find(subjects.SAVING, phrase) else When()
    forms = (
        (is_numbered, f"{_TELLS_TO_REMOVE} {number}", _CANCEL),
        (is_numbered, f"{_TELLS_TO_CHANGE} {number}", _CHANGE),
        ("list.heading" in last.wording, f"{_TELLS_TO_CHANGE} {number}", _ON_LIST),
        (True, f"{_OPENS}@list[^,]*,[^,]*,", _ON_LIST),
        (last.made.reminders, f"{_OPENS}@skipping", _CANCEL),
        (WORDS.find("@remind", phrase), "^(?!.*@remind.*@pausing).*@pausing", _CANCEL),
        (last.made.reminders and spans.take_leads(phrase)[0], "@remind", _ADD),
        (last.made.items, f"{_OPENS}@and (?:@asking )*@whether", _ON_LIST),
        (WORDS.find("@list", phrase), subjects.REFILING, _ON_LIST),
        ("act.task" in last.wording, r"^(?:@onto )?(?:@own )?(?:@list_name )?@list(?: @closing)*\W*$", _ON_LIST),
        (wording.state.last_reply(_LATELY).asks == Reminded.ID, "@remind @once_more", _ADD),
        (when.clocks and (when.has_day or when.repeat), "^(?!.*(?:@remind|@list|@took_it)).*", "appointment.add"),
    )
    if action := next((action for holds, form, action in forms if holds and WORDS.find(form, phrase)), ""):
        return wording.programme.skills.by_id.get(action)
    is_a_dose = dose_replies.time_meant(text, wording.state.replies[-1:], here) or _tells_a_dose(text, records, wording)
    return wording.programme.skills.by_id.get(_TAKEN) if is_a_dose else None


def _tells_a_dose(text: str, records: Records, wording: Wording) -> bool:
    """Unless a reminder awaits its answer, it must name a medicine or its time, and be no mere part of a story."""
    if not WORDS.find("@took_it|@done", phrase := Phrase.of(text[:LONGEST])):
        return False
    doses = [each for each in records().reminders if each.kind is ReminderKind.MEDICATION]
    told = dose_replies.told_in(text, doses, here := here_at(wording.now, wording))
    if awaited := {DoseStage.DUE: r"\w+", DoseStage.EARLIER: "@took_it"}.get(dose_replies.stage_of(wording.state)):
        return WORDS.find(awaited, Phrase.of(told)) is not None
    rung = [each for each in doses if each.sent_at and wording.now - each.sent_at < timedelta(days=1)]
    is_by_time = any(choosing.times_in(each.schedule.times, edits.time_named(told, here)[0]) for each in rung)
    is_theirs = is_by_time or subjects.overlap(subjects.telling(told, "@took_it"), changing.labels(doses))
    is_meant = rung or told == text or WORDS.find("@habit @pronoun", phrase)
    return bool(is_meant and (is_theirs or WORDS.find(medicines.MEDICINE, Phrase.of(told))))


def by_its_verb(clause: str, whole: Skill, wording: Wording) -> Skill | None:
    """Among other requests, "add eggs" and "move the other to 9" are about what they were lately shown."""
    phrase, skills, replies = Phrase.of(clause), wording.programme.skills.by_id, wording.state.replies
    adds = _ADDS + rf"|{_OPENS}@putting(?! .*@remind)" * whole.action.startswith("list.")
    if any(each.made.items for each in replies) and WORDS.find(adds, phrase):
        return skills.get(_ON_LIST)
    if whole.action == _TAKEN and dose_replies.told_in(clause, (), here_at(wording.now, wording)):
        return whole
    if WORDS.find(f"{subjects.REMOVAL}|@never_mind", phrase) and names_an_item(clause, wording):
        return skills.get(_OFF_LIST)
    if WORDS.find(f"{_OPENS}@skipping", phrase) and any(each.made.reminders for each in replies):
        return skills.get(_CANCEL)
    verb = WORDS.find(f"(?P<gone>{_TELLS_TO_REMOVE})|{_TELLS_TO_CHANGE}", phrase)
    if verb and whole.action in (_CHANGE, _CANCEL):
        return skills.get(_CANCEL if verb["gone"] else _CHANGE)
    is_a_change = wording.state.last_reply().made.reminders and WORDS.find("@correcting|@changing", phrase)
    return skills.get(_CHANGE) if is_a_change and _is_a_time(clause, wording) else sure(clause, "", wording)


def is_timing(wording: Wording) -> bool:
    """Whether a reminder has just been set, or its time asked for."""
    last = wording.state.last_reply()
    return bool(last.made.reminders or _ASKING_WHEN & last.wording.keys())


def showing(wording: Wording) -> Skill | None:
    """For "did that save?", the one that shows what was last stored."""
    made = [each.made for each in wording.state.replies[-2:] if each.made and wording.now - each.at < _LATELY]
    id_ = ("reminder.list" if made[-1].reminders else "list.show" if made[-1].items else "") if made else ""
    return wording.programme.skills.by_id.get(id_)


def only_removes(text: str, records: PersonalRecords) -> bool:
    """Whether it says "delete", and all else that it says is in something saved."""
    saved = [*(each.what for each in records.reminders), *(each.text for each in records.items)]
    named = subjects.telling(text, "@remove|@remind|@list")
    return bool(WORDS.find("@remove", Phrase.of(text))) and any(subjects.is_in(named, each) for each in saved)


def _removal_of(text: str, records: PersonalRecords) -> str:
    """The action that would remove what the text names, if it names anything that is saved."""
    named = [word for word in subjects.telling(text, "@remind|@list") if not word.isdecimal()]
    kept = [(_CANCEL, each.what) for each in records.reminders if not WORDS.find("@list", Phrase.of(text))]
    kept += [(_OFF_LIST, each.text) for each in records.items if not WORDS.find("@remind", Phrase.of(text))]
    return next((kept[at][0] for at in subjects.best(named, [name for _, name in kept])), "")


def names_an_item(text: str, wording: Wording) -> bool:
    return any(is_listed([word], wording) for word in subjects.telling(text[:_LONG], "@list|@taking"))


def is_listed(named: list[str], wording: Wording) -> bool:
    return any(each.made.items and subjects.is_in(named, each.text) for each in wording.state.replies)
