"""A few words about something that was lately set: "make it daily", "swimming's moved to weds", "got the milk"."""

from collections.abc import Callable
from datetime import timedelta

from core.personal_records import PersonalRecords
from pipeline.memory.phrasing import is_small_word
from pipeline.skills.actions import subjects
from pipeline.skills.actions.request import WORDS, here_at
from pipeline.skills.times import reading
from pipeline.skills.times.when import When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording
from programmes.skills import Skill

_CHECKIN, _CHANGE = "setting.checkin", "reminder.change"
# For an action, the one that amends what it stored.
_AMENDED_BY = {
    **dict.fromkeys(("reminder.add", "medication.add", "appointment.add", _CHANGE), _CHANGE),
    _CHECKIN: _CHECKIN,
}
_BRIEF = 80  # characters
_JUST_NOW = timedelta(minutes=10)


def how_often(text: str, wording: Wording) -> When | None:
    """None if they say anything else too, as in "I cry every day". "Just once" is a `When` with no repeat."""
    if len(text) > _BRIEF:
        return None
    once, phrase = WORDS.take("@only_once", Phrase.of(text))
    when, rest = reading.take_when(phrase, here_at(wording.state.now, wording))
    return when if (once or when.repeat) and reading.is_only_padding(WORDS.drop("@amend", rest)) else None


def skill_for(text: str, after: str, wording: Wording) -> Skill | None:
    skills = wording.programme.skills.by_id
    if after in skills:
        action = _AMENDED_BY.get(skills[after].action)
    else:
        action = _CHECKIN if wording.has_said("bootstrap.checkins_set", _JUST_NOW) else None
    if action is None or how_often(text, wording) is None:
        action = _news_of(text, wording) if len(text) <= _BRIEF and "?" not in text else None
    return next((each for each in skills.values() if each.action == action and not each.options), None)


def _news_of(text: str, wording: Wording) -> str | None:
    """The action that is called for when all that they name is in a confirmation of ours."""
    phrase, replies = Phrase.of(text), wording.state.replies
    if WORDS.find("@not|@feeling", phrase):
        return None
    moved, here = WORDS.find("@moved(?: @onto_new)?", phrase), here_at(wording.now, wording)
    when, rest = reading.take_when(phrase, here)
    if moved and (after := reading.answer(phrase.part(moved.end()), here)):
        when, rest = after, Phrase.of(phrase.part(0, moved.start()))
    if moved and when != When():
        named = subjects.content(rest, "@remind|@appointment|@onto_after|@moved")
        about = replies if named else [each for each in replies[-1:] if wording.now - each.at < _JUST_NOW]
        return _CHANGE if any(each.made.reminders and _names(named, each.text) for each in about) else None
    named = (
        subjects.content(phrase, "@got|@and")
        if WORDS.find("@got|@remove", phrase) and not WORDS.find("@list", phrase)
        else []
    )
    return "list.remove" if is_listed(named, wording) else None


def is_about_a_record(text: str, action: str, records: Callable[[], PersonalRecords], wording: Wording) -> bool:
    """Whether it names one of the things that such an action would change, or retimes the one just set."""
    if action not in (_CHANGE, "reminder.cancel", "list.remove"):
        return False
    is_just_set = any(each.made.reminders and wording.now - each.at < _JUST_NOW for each in wording.state.replies[-1:])
    if action == _CHANGE and is_just_set and WORDS.find("@correcting", Phrase.of(text)):
        return True
    named = [
        word
        for word in subjects.content(Phrase.of(text), "@remind|@list")
        if not (is_small_word(word) or word.isdecimal())
    ]
    kept = (
        (each.text for each in records().items)
        if action == "list.remove"
        else (each.what for each in records().reminders)
    )
    return any(subjects.overlap(named, each) for each in kept)


def of_a_list(clause: str, wording: Wording) -> Skill | None:
    """Among other requests, "got the milk" and "add eggs" are about a list that they were lately shown."""
    has_a_list = any(each.made.items for each in wording.state.replies)
    adds = has_a_list and WORDS.find(r"^(?:@asking\W+)*@adding|@adding_after$", Phrase.of(clause))
    return wording.programme.skills.by_id.get("list.add") if adds else skill_for(clause, "", wording)


def is_listed(named: list[str], wording: Wording) -> bool:
    return bool(named) and any(each.made.items and _names(named, each.text) for each in wording.state.replies)


def _names(named: list[str], confirmation: str) -> bool:
    return subjects.overlap(named, confirmation) == len(named)
