"""What a request for a reminder says: its subject and its time, apart from any story that comes with it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import time, timedelta

from pipeline.skills.actions import medicines, subjects
from pipeline.skills.actions.request import WORDS, Request
from pipeline.skills.times import clocks, days, reading, settle, spans
from pipeline.skills.times.days import Here
from pipeline.skills.times.when import PART_HOURS, ClockTime, When
from pipeline.skills.times.when import WORDS as TIME_WORDS
from pipeline.text.expressions import expression
from pipeline.text.phrase import HOLE, Phrase

_OPENER = r"(?:@remind(?: @link)? )?(?:@remind(?: @remind_verb)*|@waking)"
# Not "a day before it".
_A_LEAD = r"[^\0]*(?:@remind \0|\0+(?: ?[,.!?]|$| (?:@closing|@link|@remind|@as_well|@onto_new)\b| \0))"
_STORY = (
    r"(?:(?<=[,.!?;।][ \0]*)|(?<=\w \0[\0 ]* )(?<!@telling .*))(?:@asking )*@story"
    r"|(?<=[\w,\0][\0 ]+)(?:@because|@laugh)"
    r"|(?<=\w[\0 ]*(?:(?<!\b@title)\.|[!?।])[.!? \0]* |\w \0[\0 ]*, (?<!@telling .*))(?!@and\b)\w+(?:'\w+)?"
)
_END_OF_AN_EVENT = (
    r"(?<=(?:\d ?[ap]m|\d[:.]\d\d|\b\d\d?(?= \w+ \d+[ap]m)) )@ranging ?[\d:.]*\d(?: ?[ap]m)?(?=\W*$| ?[,.!?])"
)
_CLAUSE = expression(
    r"(?:[^,.!?;।]|(?<=\b<title>)\.|(?<!\w \0[\0 ]*),(?![^,.]*\0)|,(?=[^,.]* @and ))+", ("expressions", "actions")
)
_LEANING = r"^(?:\S+ ){0,3}@pronoun"  # on the clause before it, as "post it" does
_FOR_US = r"^(?:@denying|@and|@before @link)|@addressing"
_OF_AN_EVENT = ("appointment.add", "reminder.change")
DAY = 24 * 60  # minutes


@dataclass(frozen=True)
class Wish:
    what: str
    when: When
    # With either of these, `when` is the time of an event, and they are to hear of it earlier.
    leads: tuple[int, ...] = ()
    warning: When = field(default_factory=When)
    is_a_nudge: bool = False  # `when` is the time at which they asked to be told, whatever it is about

    @property
    def is_warned(self) -> bool:
        return bool(self.leads) or self.warning != When()


def read(request: Request) -> Wish:
    """With their answers to any questions about it."""
    draft, wish = request.draft, _in_text(request)
    what, when = wish.what, wish.when
    if draft.about:
        what = _in_text(replace(request, draft=replace(draft, text=draft.about))).what
    if draft.warning:
        leads, rest = spans.take_leads(Phrase.of(draft.warning))
        wish = replace(wish, leads=leads, warning=reading.take_when(rest, request.here)[0])
    if draft.what is not None:
        more, rest = reading.take_when(Phrase.of(draft.what), request.here)
        whole = when.clocks or when.instant  # then a time in their answer is part of the subject
        what, when = (draft.what, when) if whole else (rest.rest, when.then(more))
        story = None if draft.is_tidy or medicines.is_dose(what) else WORDS.find(_STORY, Phrase.of(what))
        what = Phrase.of(what).part(0, story.start()) if story and WORDS.find("^@link", Phrase.of(what)) else what
        what = what if whole and draft.is_tidy else subjects.trimmed(what)
    return replace(wish, what=what, when=when.then(draft.when))


def _in_text(request: Request) -> Wish:
    said = WORDS.drop(f"{subjects.SAVING}|{_END_OF_AN_EVENT}|@those_days", request.phrase)
    said = request.phrase if said == request.phrase else Phrase.of(said.rest)
    here, action, (leads, phrase) = request.when_said, request.draft.action, spans.take_leads(said)
    if action == "medication.add" or not (action in _OF_AN_EVENT or WORDS.follows(_A_LEAD, phrase, 0)):
        leads, phrase = (), said
    story, asked = _sides(phrase, here, has_leads=bool(leads))
    event, warning = story.when, asked.when
    if not warning.clocks and len(leads) == 1 and (named := TIME_WORDS.find("@lead_at", request.phrase)):
        days_before, hour = map(int, TIME_WORDS.meaning("lead_at", named[0]).split())
        leads, warning = (days_before * DAY,), When(clocks=(ClockTime((time(hour),)),))
    is_apart = warning.clocks or (event.has_day and (warning.has_day or warning.parts))
    is_an_event = len(event.clocks) == 1 and (event.repeat or not warning.repeat) and not medicines.is_dose(story.what)
    if leads and event.has_day and not event.clocks and not leads[0] % DAY and action == "reminder.add":
        day = (event.days or (days.first_of(event, here.today),))[0] - timedelta(minutes=leads[0])
        return Wish(asked.what or story.what, When((day,)).then(warning))  # a birthday has no hour to count from
    if leads or (is_an_event and is_apart and not asked.what and action != "medication.add"):
        return Wish(": ".join(filter(None, (story.what, asked.what))), event, leads, warning)
    if asked.what and (event.is_period or WORDS.find("@bygone", Phrase.of(story.what))):
        return asked
    lent = replace(event, parts=() if asked.what else event.parts, clocks=() if is_apart else event.clocks)
    when = lent.then(ahead_of(event, warning)) if warning != When() else event
    return Wish(asked.what or story.what, when, is_a_nudge=bool(warning.clocks))


def _sides(phrase: Phrase, here: Here, *, has_leads: bool) -> tuple[Wish, Wish]:
    """What they tell and what they ask, if each has a time. The asking may end its clause, as it does in Hindi."""
    start = opener.start() if (opener := WORDS.find(_OPENER, phrase)) else 0
    for cut in (start, max(0, *map(phrase.plain[:start].rfind, (", ", ". ", "! ", "। ")))):
        story, asked = (_stretch(each, here, is_all=False) for each in (phrase.part(0, cut), phrase.part(cut)))
        is_told = story.what and (story.when != When() or asked.when.has_day)
        if is_told and (asked.when != When() or has_leads):
            return story, asked
        if asked.what and asked.when.has_day and story.when.has_day:  # the day before the asking is of other talk
            return asked, Wish("", When())
    return _stretch(phrase.rest, here), Wish("", When())


def ahead_of(event: When, asked: When) -> When:
    """Of a flight at 6pm, "at 4" is the 4 before it."""
    if not event.clocks or len(asked.clocks) != 1 or asked.has_day:
        return asked
    likely = PART_HOURS[event.parts[0]] if event.parts else settle.OFFICE_HOURS
    start = max(event.clocks[0].readings, key=lambda each: each.hour in likely)
    before = [each for each in asked.clocks[0].readings if each <= start and each.hour in settle.WAKING_HOURS]
    return replace(asked, clocks=(ClockTime((before[-1],)),)) if before else asked


def _stretch(text: str, here: Here, *, is_all: bool = True) -> Wish:
    """The subject follows the asking, or else is a whole clause that led up to it."""
    opener, phrase = WORDS.take(_OPENER, Phrase.of(text))
    start, end = opener.span() if opener else (len(phrase.plain),) * 2
    bare = subjects.without_asking(phrase)
    # The "a" of "a las 7" is also a word that a request opens with.
    readings = (reading.take_when(each, here) for each in (bare, phrase))
    when, rest = max(readings, key=lambda each: (bool(each[0].clocks or each[0].instant), -len(each[1].rest)))
    last = WORDS.find(r"(?<=[,.?] )(?:[^,.?\0]|\.\d)+(?=\W*$)", rest.without(0, end))
    if last and not (when.clocks or when.instant) and (hour := reading.answer(last[0], here)) and hour.clocks:
        when, rest = when.then(hour), rest.without(*last.span())  # "..., say half seven"
    rest = WORDS.drop(r"@copula(?= \0[\0\W]*$)|(?<=^[\0 ]*\0 )@copula", rest)
    tail = rest.without(0, end)
    story = WORDS.find(_STORY, tail)
    whole, own = _title(tail.rest), _title(tail.part(0, story.start() if story else None))
    remark = Phrase.of(tail.part(story.start()) if story else "")
    if (medicines.is_dose(whole) and medicines.tells_an_amount(remark)) or (not own and WORDS.find("@intending", tail)):
        own = whole
    elif own and story and remark.plain:
        when = _as_asked(when, reading.take_when(phrase.without(story.start(), len(phrase.plain)), here)[0])
    if WORDS.follows(r"[\0 ]*[.!?।] ", tail, end) and _title(subjects.without_asking(rest).part(0, start)):
        own = "" if not WORDS.find("@intending", tail) else own  # the asking ended with its sentence
    told = [
        (each[0].count(HOLE) > bare.plain.count(HOLE, *each.span()), title)
        for each in _CLAUSE.finditer(rest.plain[:start])
        if (title := _title(subjects.without_asking(Phrase.of(rest.part(*each.span()))).rest))
    ]
    if len(told) > 1 and not told[-1][0] and WORDS.find(_LEANING, Phrase.of(told[-1][1])):
        told[-2:] = [(told[-2][0], f"{told[-2][1]}. {told[-1][1]}")]
    told = [each for each in told if not WORDS.find("^@placing", Phrase.of(each[1]))] or told
    is_dated, led_up = max(reversed(told), key=lambda each: each[0], default=(False, ""))
    led_up = WORDS.drop("(?<=\\w )@and @story .*", Phrase.of(led_up)).rest
    if WORDS.find("@feeling", said := Phrase.of(led_up)) and not (is_dated or WORDS.find("@intending", said)):
        led_up = ""  # how they are is nothing to be reminded of
    if is_dated and " " not in own and not WORDS.follows(r"\0* ?(?:@link|:)", tail, end):
        own = ""  # one word after the asking, as in "remind me, love", is no subject where they have given one
    alarm = Phrase.of(text).part(start, end) if opener and WORDS.pattern("@alarm|@waking").fullmatch(opener[0]) else ""
    led_up = "" if alarm and WORDS.find("@waking", Phrase.of(alarm)) and not is_dated else led_up
    return Wish(own or led_up or (alarm or whole) * is_all, when)


def _as_asked(all_told: When, asked: When) -> When:
    """In "remind me at 5 to buy a card, her birthday is tomorrow", the day is no part of the request."""
    is_whole = asked.clocks or asked.parts or asked.instant
    return replace(asked, repeat=asked.repeat or all_told.repeat) if is_whole else all_told


def leaves_a_time(text: str, stored: Iterable[time]) -> bool:
    """Whether they gave a time of day that is none of those."""
    phrase, kept = Phrase.of(text), set(stored)
    while (found := clocks.take_clocks(phrase))[0].clocks:
        said, phrase = found
        if not all(kept.intersection(each.readings) for each in said.clocks):
            return True
    return False


def is_garbled(what: str, text: str, here: Here) -> bool:
    """Whether a label holds a time that nothing would go off at, or words that were meant for us."""
    phrase = Phrase.of(what)
    when, rest = reading.take_when(phrase, here)
    is_timed = when.clocks or when.instant or when.repeat
    is_joined = WORDS.find(r"@and (?:\w+ ){0,2}\0+|\0+ @and", rest)
    is_a_dose = medicines.is_dose(rest.rest) and (when.clocks or reading.end_in(what, here)[0] != When())
    is_a_scrap = WORDS.find(r"^@placing(?: \S+){1,2}$", phrase) and not WORDS.find("@link @placing", Phrase.of(text))
    return bool((is_timed and is_joined) or is_a_dose or is_a_scrap or WORDS.find(_FOR_US, phrase))


def _title(text: str) -> str:
    """Empty if it names nothing."""
    title = subjects.trimmed(text.strip("!? ").replace(" . ", ". "))
    left = WORDS.drop("@asking|@closing|@copula|@once_more|@pronoun @up", Phrase.of(title))
    return "" if reading.is_only_padding(left) and any(map(str.isalpha, title)) else title
