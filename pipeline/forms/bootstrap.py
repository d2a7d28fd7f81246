"""The few questions that a new person is asked."""

from dataclasses import replace
from datetime import time

from core.effects import Ask, CloseQuestion, Effect, NoteAbout, SetDailyCheckin, SetName, SetPlace
from core.judgments import Emotion, Flag, Level, Risk, Tags
from core.messages import Button
from core.questions import BootstrapQuestion
from core.text import bare
from pipeline.forms import listening
from pipeline.inputs import Message
from pipeline.outcome import Answer
from pipeline.skills.actions import settings
from pipeline.text import answers, feelings, places
from pipeline.text.expressions import expression
from pipeline.text.language_files import listed
from pipeline.text.lexicon import lexicon_tags
from pipeline.trace import Path
from pipeline.wording import Wording

_OPEN_ENDED = ("reason", "situation")
_PARTS_OF_DAY = {"morning": time(9, 30), "afternoon": time(14), "evening": time(19), "night": time(21)}
_CHECKIN_BUTTONS = ("morning", "evening", "never")
_NAMING_CHARS = 80
_CLAUSE_BREAK = expression(r"(?i:[,;!(]|\s-\s|(?<=\p{L}{4})\.|\b(?:<but>)\b)")
_GREETING = expression("(?i:<before_naming>)")
_NAMING = expression(
    r"(?i:(?:<before_naming>\W+)?(?:(?P<plainly><names_plainly>)\W+|<names_loosely>\s+)?"
    r"(?P<name>\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*){0,2}?)(?: <after_name>)?[^\p{L}\p{N}?]*$)"
)


def begin(wording: Wording, preface: str) -> Answer:
    return _ask(_following(None, wording), wording, preface)


def begin_later(wording: Wording) -> Ask:
    """The first question waits, unasked, behind the answer to what they already wrote."""
    return Ask(BootstrapQuestion(wording.now, step=_following(None, wording) or "name", unasked=True))


def read(question: BootstrapQuestion, message: Message, risk: Risk, wording: Wording) -> str | None:
    """Their answer, if that is what this is. An open-ended one goes through the check-in first."""
    step, text, tags = question.step, message.text, message.tags
    if option := answers.option_in(text, question):
        return option
    if question.unasked or question.aside or risk.level is not Level.LOW or tags.special:
        return None
    if answers.is_skip(text):
        return "skip"
    if answers.is_no(text) or listening.withholds(text) or _passes(step, text):
        return "never"
    if step == "checkins" and listening.is_just("part_of_day", text, "around_part"):
        return listening.named("part_of_day", text)[-1]
    if step == "name":
        name = name_in(text, tags)
        return f"={name}" if name else None
    understood = {
        "place": lambda: places.locate(text).country is not None,
        "clock": lambda: bool(places.times_of_day(text)),
        "checkins": lambda: bool(places.times_of_day(text)) or answers.is_willing(text),
    }
    if step in _OPEN_ENDED or (feelings.is_heartfelt(text, tags) and len(text.split()) > 4):
        return None
    if (step in understood and understood[step]()) or (step != "checkins" and not feelings.is_heartfelt(text, tags)):
        return f"={text[:200]}"
    return None


def _passes(step: str, text: str) -> bool:
    """To an open-ended question, "I don't know" is an answer."""
    return listening.is_just("skip_item", text) and not (step in _OPEN_ENDED and answers.is_unsure(text))


def advance(question: BootstrapQuestion, value: str, wording: Wording) -> Answer:
    """Takes an answer, which starts with "=" if it was typed, and asks the next question."""
    step, typed = question.step, value[1:] if value.startswith("=") else ""
    if value == "skip":
        return _ask(None, wording)
    if step in ("checkins", "clock"):
        return _schedule(question, value, wording)
    effects: tuple[Effect, ...] = ()
    preface = wording.say("bootstrap.passed") if value == "never" else ""
    if typed and step == "name":
        effects, preface = (SetName(typed),), wording.say("bootstrap.greet", name=typed)
    elif typed and step == "place":
        place = places.locate(typed)
        if place.country is None and not question.repeated:
            return _ask(step, wording, wording.say("bootstrap.no_country"), repeated=True)
        effects = (SetPlace(place.country, place.timezone),)
    elif typed:
        effects = (NoteAbout(step, typed),)
    return _ask(_following(step, wording), wording, preface, effects)


def carry_on(question: BootstrapQuestion, text: str, answer: Answer, wording: Wording, *, answers_it: bool) -> Answer:
    """After a real reply to something else: take it as the answer, ask once more, or let the questions go."""
    step = question.step
    path = answer.path
    if question.unasked:
        asked = _ask(step, wording, wording.say("bootstrap.resume"), repeated=True)
    elif (step in _OPEN_ENDED or answers_it) and path is Path.CHECKIN:
        asked, path = advance(question, f"={text[:200]}", wording), Path.BOOTSTRAP
        if step == "situation" and _is_matter_of_fact(answer):
            answer = replace(answer, text=wording.say("bootstrap.heard_situation"))
    elif question.repeated:
        return replace(answer, effects=(CloseQuestion(), *answer.effects))
    else:
        asked = _ask(step, wording, wording.say("bootstrap.resume"), wanted=question.wanted, repeated=True)
    return replace(answer, path=path).followed_by(asked)


def _is_matter_of_fact(answer: Answer) -> bool:
    reading = answer.reading
    if reading is None or answer.checkin is None or reading.risk.level is not Level.LOW or reading.tags.signals:
        return False
    return answer.checkin.emotion in (None, Emotion.NEUTRAL) and len(reading.text.split()) > 3


def _following(step: str | None, wording: Wording) -> str | None:
    steps = list(wording.programme.bootstrap)
    person = wording.state.person
    needless = {
        "place": person.country is not None,
        "checkins": person.minor or not wording.programme.features.outreach,
    }
    later = steps[steps.index(step) + 1 :] if step in steps else steps if step is None else []
    return next((each for each in later if not needless.get(each)), None)


def _ask(
    step: str | None,
    wording: Wording,
    preface: str = "",
    done: tuple[Effect, ...] = (),
    *,
    wanted: str = "",
    repeated: bool = False,
) -> Answer:
    limits = wording.programme.limits
    buttons: tuple[Button, ...] = ()
    if step == "checkins":
        buttons = tuple(wording.button(BootstrapQuestion, each, f"bootstrap.{each}") for each in _CHECKIN_BUTTONS)
    hours = {"from_hour": str(limits.outreach_from_hour), "until_hour": str(limits.outreach_until_hour)}
    text = f"{preface} {wording.say('bootstrap.' + (step or 'done'), **hours)}".strip()
    if step is None:
        return Answer(Path.BOOTSTRAP, text, effects=(*done, CloseQuestion()))
    question = BootstrapQuestion(wording.now, buttons, step=step, wanted=wanted, repeated=repeated)
    return Answer(Path.BOOTSTRAP, text, buttons, effects=(*done, Ask(question)))


def _schedule(question: BootstrapQuestion, value: str, wording: Wording) -> Answer:
    person, after = wording.state.person, _following("checkins", wording)
    effects: tuple[Effect, ...] = ()
    if question.wanted and not settings.other_time(value.removeprefix("="), wording):
        at = time.fromisoformat(question.wanted)
        zone = places.zone_showing(places.times_of_day(value), wording.state.now, wording.reader.country)
        if zone is None:
            return _ask(after, wording, wording.say("bootstrap.checkins_no_zone"))
        effects = (SetPlace(person.country, zone),)
    elif value == "never":
        return _ask(after, wording, wording.say("bootstrap.checkins_off"))
    else:
        at = _allowed_time(value, wording)
        if person.timezone is None:
            return _ask("clock", wording, wanted=at.isoformat())
    confirmation = wording.say("bootstrap.checkins_set", time=f"{at:%H:%M}")
    return _ask(after, wording, confirmation, (*effects, SetDailyCheckin(at)))


def _allowed_time(value: str, wording: Wording) -> time:
    """The time that they meant, or the nearest one at which unprompted messages may go."""
    limits = wording.programme.limits
    first, last = time(limits.outreach_from_hour), time(limits.outreach_until_hour - 1, 45)
    readings = places.times_of_day(value) or [_PARTS_OF_DAY.get(value, _PARTS_OF_DAY["evening"])]
    meant = next((reading for reading in readings if reading >= first), readings[0])
    return min(max(meant, first), last)


def name_in(text: str, tags: Tags) -> str | None:
    """Of "it's Maureen, but everyone calls me Mo", the last name that is plainly given, or else the first clause."""
    clauses = [each for each in _CLAUSE_BREAK.split(text.strip()[:_NAMING_CHARS]) if each.strip()]
    plain = [found for each in clauses if (found := _NAMING.match(each.strip())) and found["plainly"]]
    if plain and not (feelings.is_hard(tags) and lexicon_tags(text).emotion) and len(text) <= _NAMING_CHARS:
        text = plain[-1][0]
    elif len(clauses) > 1 and not feelings.is_heartfelt(text, tags) and not _NAMING.match(text.strip()):
        text = next((each for each in clauses if not _GREETING.fullmatch(each.strip())), text)
    found = _NAMING.match(text.strip()[:_NAMING_CHARS])
    if not found or answers.is_willing(text) or bare(found["name"]) in listed("no_name"):
        return None
    name = found["name"]
    says_more = feelings.evident(tags) not in (None, Emotion.NEUTRAL) or tags.flags - {Flag.GREETING}
    is_doubted = len(text.split()) > 1 and (says_more or name.count(" ") > 1)
    if not found["plainly"] and (is_doubted or feelings.is_heartfelt(text, tags)):
        return None
    return (name.title() if name.islower() else name)[:40]
