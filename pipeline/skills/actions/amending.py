"""A few words about something that was lately set: "make it daily", "swimming's moved to weds", "got the milk"."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta

from core.judgments import PLAUSIBLE
from core.personal_records import PersonalRecords
from pipeline.inputs import JUST_NOW
from pipeline.memory.phrasing import is_small_word
from pipeline.skills.actions import subjects
from pipeline.skills.actions.request import OUR_HOUR, WORDS, here_at
from pipeline.skills.times import reading, spans
from pipeline.skills.times.when import Gap, When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording
from programmes.skills import Skill

_CHECKIN, _CHANGE, _ADD = "setting.checkin", "reminder.change", "reminder.add"
# For an action, the one that amends what it stored.
_AMENDED_BY = dict.fromkeys((_ADD, "medication.add", "appointment.add", _CHANGE), _CHANGE) | {_CHECKIN: _CHECKIN}
_REMOVING = ("cancel_reminder", "remove_from_list", "forget")
_OPENS_WITH_A_REMOVAL = r"^(?:@asking\W+)*@remove"
_OPENS_WITH_A_CHANGE = r"^(?:@asking\W+)*@changing .*@remind"
A_HALF = "[ap]m"
_BRIEF = 80  # characters
_LATELY = timedelta(hours=12)
_ASKING_WHEN = frozenset(f"action.ask.{gap}" for gap in (*Gap, "appointment"))


def how_often(text: str, wording: Wording) -> When | None:
    """None if they say anything else too, as in "I cry every day". "Just once" is a `When` with no repeat."""
    if len(text) > _BRIEF:
        return None
    once, phrase = WORDS.take("@only_once", Phrase.of(text))
    when, rest = reading.take_when(phrase, here_at(wording.state.now, wording))
    return when if (once or when.repeat) and reading.is_only_padding(WORDS.drop("@amend", rest)) else None


def skill_for(text: str, after: str, wording: Wording) -> Skill | None:
    skills = wording.programme.skills.by_id
    if "act.task" in wording.state.last_reply().wording:
        action: str | None = _ADD  # a time is for what they had said, which the reply could make nothing of
    elif after in skills:
        is_to_warn = skills[after].action == "appointment.add" and WORDS.find("@remind", Phrase.of(text[:_BRIEF]))
        action = _ADD if is_to_warn and not how_often(text, wording) else _AMENDED_BY.get(skills[after].action)
    else:
        action = _CHECKIN if wording.has_said("bootstrap.checkins_set", JUST_NOW) else None
    if action is None or not (how_often(text, wording) or (action != _CHECKIN and _is_a_time(text, wording))):
        action = _news_of(text, wording) if len(text) <= _BRIEF and "?" not in text else None
    return next((each for each in skills.values() if each.action == action and not each.options), None)


def _is_a_time(text: str, wording: Wording) -> bool:
    """One in the place of another, or one alone and straight after the last reply. "Night" and "2" are neither."""
    here = here_at(wording.now, wording)
    rest, rejected = reading.less_the_rejected(text, here) if len(text) <= _BRIEF else ("", None)
    said = reading.answer(rest, here)
    last = wording.state.last_reply()
    is_timed = said and (said.has_day or said.clocks or WORDS.find(A_HALF, Phrase.of(text))) and not rest.isdecimal()
    leads, others = spans.take_leads(WORDS.drop("(?!@as_well)@amend", Phrase.of(rest)))
    is_a_lead = leads and reading.is_only_padding(others) and not WORDS.find("@remind", Phrase.of(rest))
    is_plain = is_a_lead or (is_timed and "?" not in text) or (said and OUR_HOUR in last.wording)
    return bool(said and rejected) or bool(is_plain and (last.made.reminders or "act.task" in last.wording))


def _news_of(text: str, wording: Wording) -> str | None:
    """The action that is called for when all that they name is in a confirmation of ours."""
    phrase, replies = Phrase.of(text), wording.state.replies
    if WORDS.find("@not|@feeling|@wondering", phrase):
        return None
    moved, here = WORDS.find("@moved(?: @onto_new)?", phrase), here_at(wording.now, wording)
    when, rest = reading.take_when(phrase, here)
    if moved and (after := reading.answer(phrase.part(moved.end()), here)):
        when, rest = after, Phrase.of(phrase.part(0, moved.start()))
    if moved and when != When():
        clause = Phrase.of(rest.rest.rpartition(", ")[2])
        named = subjects.content(clause, "@remind|@appointment|@onto_after|@moved|@copula")
        about = replies if named else replies[-1:]
        return _CHANGE if any(each.made.reminders and _names(named, each.text) for each in about) else None
    is_got = WORDS.find("@got|@remove", phrase) and not WORDS.find("@list", phrase)
    return "list.remove" if is_got and is_listed(subjects.content(phrase, "@got|@and"), wording) else None


def following_on(
    text: str, wishes: Mapping[str, float], ruled: str, records: Callable[[], PersonalRecords], wording: Wording
) -> Skill | None:
    """The classifier says whether they add, change or remove. What was just set, or what they name, says of what."""
    phrase, action, last = Phrase.of(text), None, wording.state.last_reply().made
    if not ruled.endswith((".add", ".cancel", ".remove")) or WORDS.find("^@wondering", phrase):
        return None
    more = ("one_more", "event", "set_reminder") if is_timing(wording) and subjects.is_one_more(text) else ("one_more",)
    is_a_change = wishes.get("move_reminder", 0.0) >= PLAUSIBLE or WORDS.find(_OPENS_WITH_A_CHANGE, phrase)
    if sum(wishes.get(each, 0.0) for each in _REMOVING) >= PLAUSIBLE or WORDS.find(_OPENS_WITH_A_REMOVAL, phrase):
        is_that = last.reminders and WORDS.find("@remove @pronoun", phrase)
        action = "reminder.cancel" if is_that else _removal_of(text, records())
    elif is_a_change and ruled.endswith(".add"):
        is_just_set = last.reminders and WORDS.find("@correcting", phrase)
        action = _CHANGE if is_just_set or _removal_of(text, replace(records(), items=())) else None
    elif ruled == ".add" and sum(wishes.get(each, 0.0) for each in more) >= PLAUSIBLE:
        action = _ADD if is_timing(wording) else "list.add" if last.items else None
    return None if action == ruled else wording.programme.skills.by_id.get(action or "")


def is_of_something_unsaved(text: str, records: PersonalRecords, wording: Wording) -> bool:
    """ "My exam moved to Friday" is only news, where no reminder names an exam. With its hour it can be saved."""
    phrase = Phrase.of(text)
    moved, when = WORDS.find("@moved", phrase), reading.take_when(phrase, here_at(wording.now, wording))[0]
    before = Phrase.of(phrase.part(0, moved.start()).rpartition(", ")[2] if moved and not when.clocks else "")
    named = [word for word in subjects.content(before, "@remind|@appointment|@copula") if not is_small_word(word)]
    return bool(named) and not any(subjects.overlap(named, each.what) for each in records.reminders)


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
    phrase = Phrase.of(text)
    saved = [*(each.what for each in records.reminders), *(each.text for each in records.items)]
    named = [word for word in subjects.content(phrase, "@remove|@remind|@list") if not is_small_word(word)]
    return bool(named and WORDS.find("@remove", phrase)) and any(_names(named, each) for each in saved)


def _removal_of(text: str, records: PersonalRecords) -> str | None:
    """The action that would remove what the text names, if it names anything that is saved."""
    said = subjects.content(Phrase.of(text), "@remind|@list")
    named = [word for word in said if not (is_small_word(word) or word.isdecimal())]
    kept = [("reminder.cancel", each.what) for each in records.reminders if not WORDS.find("@list", Phrase.of(text))]
    kept += [("list.remove", each.text) for each in records.items if not WORDS.find("@remind", Phrase.of(text))]
    return next((kept[at][0] for at in subjects.best(named, [name for _, name in kept])), None)


def of_a_list(clause: str, wording: Wording) -> Skill | None:
    """Among other requests, "got the milk" and "add eggs" are about a list that they were lately shown."""
    has_a_list = any(each.made.items for each in wording.state.replies)
    adds = has_a_list and WORDS.find(r"^(?:@asking\W+)*@adding|@adding_after$", Phrase.of(clause))
    return wording.programme.skills.by_id.get("list.add") if adds else skill_for(clause, "", wording)


def is_listed(named: list[str], wording: Wording) -> bool:
    return bool(named) and any(each.made.items and _names(named, each.text) for each in wording.state.replies)


def _names(named: list[str], confirmation: str) -> bool:
    return subjects.overlap(named, confirmation) == len(named)
