"""What a message says to change about a reminder. Every word beside the time is accounted for, or is `unknown`."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from core.text import words
from pipeline.skills.actions import clauses, subjects
from pipeline.skills.actions.request import LONGEST, WORDS, here_at
from pipeline.skills.times import reading, spans
from pipeline.skills.times.days import Here, first_of
from pipeline.skills.times.when import WORDS as TIME_WORDS
from pipeline.skills.times.when import Part, When
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

A_HALF = "[ap]m"
MARKED = "@moved|@changing|@instead|@remaking"
DROPPING = "(?!@objecting)@remove|@skipping|@pausing|@stopping|@unwanted"
ONLY_THEN = r"@only (?:\w+ ){0,2}\d\S*|\d\S* @only"
_RENAMING = r"(?<=\b(?:@changing|@remind|@rename) .*)@to_say|(?<=\b@rename .*)@onto_new|@should_say"
_KIND = "@remind|@appointment|@medicine|@the_one"
_CUT = f"(?P<kept>@onto_new)|(?P<plain>@the_one|@copula|@correcting|@objecting|@moved)|@that_one|{_KIND}|@pronoun"
FILLER = "@amend|@objecting|@correcting|@changing|@moved|@onto_new|@copula|@as_well|@only_once|@endless|@retelling|@and"
_KNOWN = f"(?p){FILLER}|{_KIND}|@take|@that_one|@asking|@closing|@link|@own|@pronoun|@nth|@slightly|{A_HALF}"
_YEAR = 366 * 24 * 60  # minutes


@dataclass(frozen=True)
class Edit:
    which: str = ""  # the words that say which reminder, or which of its times
    wanted: When = field(default_factory=When)  # the days and times that it is to have
    unwanted: When = field(default_factory=When)  # and those that it is to lose
    shift: timedelta | None = None
    label: str = ""  # the words that it should have
    unknown: tuple[str, ...] = ()
    drops: bool = False  # it has a verb for taking away, so with nothing `unwanted` the whole reminder goes
    lifts: bool = False  # it takes away a repeat, or the end of one
    is_marked: bool = False  # a word beside the time says that it is a change
    is_an_aside: bool = False  # the time only follows words about something else

    @property
    def is_timed(self) -> bool:
        return replace(self.wanted, as_before=False) != When() or self.shift is not None or self.lifts

    @property
    def is_empty(self) -> bool:
        return not (self.is_timed or self.label) and self.unwanted == When()


def read(text: str, labels: str, here: Here) -> Edit:
    """`labels` are the words of the reminders that it may be about."""
    phrase = Phrase.of(text)
    if renaming := WORDS.find(_RENAMING, phrase):
        which = WORDS.drop("@rename|@and$", Phrase.of(phrase.part(0, renaming.start()))).rest
        edit = Edit(which) if which.isdecimal() else read(which, labels, here)
        return replace(edit, label=subjects.unquoted(phrase.part(renaming.end())))
    verbs = [each[0] for each in WORDS.find_all(DROPPING, WORDS.drop("@keeping", phrase))]
    if subjects.overlap(verbs, labels) < len(verbs) and not WORDS.find("@changing|@remaking", phrase):
        return removal(text, labels, here)
    return _new_time(text, labels, here)


def removal(text: str, labels: str, here: Here) -> Edit:
    """A clause that says what to drop outranks their reason, and one that says what to keep is left out."""
    asked = [each for each in clauses.apart(text) if not WORDS.find("@keep|@keeping", Phrase.of(each))]
    verbless = {each: WORDS.drop(DROPPING, Phrase.of(each)).rest for each in asked}
    dropping = [rest for each, rest in verbless.items() if WORDS.find(DROPPING, Phrase.of(each))]
    naming = [each for each in dropping if subjects.content(Phrase.of(each), "@remind")]
    which = ", ".join(naming or verbless.values())
    end, rest = reading.end_in(which, here)
    unwanted, rest = time_named(rest.rest, here)
    if unwanted.has_day and WORDS.find("@after \0+", rest):  # it is to end then
        return Edit(rest.rest, When(until=unwanted.days[-1] if unwanted.days else first_of(unwanted, here.today)))
    return Edit(which, unwanted=unwanted.then(end), unknown=_unknown(rest, labels), drops=True)


def time_named(text: str, here: Here) -> tuple[When, Phrase]:
    """A time that only says which: "tomorrow's", "the evening one", or a number before "one"."""
    if not any(map(str.isalpha, WORDS.drop("@and", Phrase.of(text)).rest)):  # their places in a list
        return When(), Phrase.of(text)
    when, rest = reading.take_when(Phrase.of(text.replace("'s ", " ").replace("’s ", " ")), here)
    if not when.parts and (part := TIME_WORDS.find("@part", rest)):
        when, rest = replace(when, parts=(Part(TIME_WORDS.meaning("part", part[0])),)), rest.without(*part.span())
    hour = WORDS.find(r"\d[\d:.]*(?= @the_one)", rest)
    if hour and (clock := reading.answer(hour[0], here)):
        return when.then(clock), rest.without(*hour.span())
    return when, rest


def _new_time(text: str, labels: str, here: Here) -> Edit:
    text, unwanted = reading.less_the_rejected(said := text, here)
    end, rest = reading.end_in(text, here)
    is_put_off = end.until and WORDS.find("@later_by|@moved|@changing", Phrase.of(said))  # "move it till Friday"
    end, text = (When(), text) if is_put_off else (end, rest.rest)
    parts = {each: _in_one(each, labels, here) for each in clauses.apart(text)}
    parts = {each: edit for each, edit in parts.items() if edit.wanted != unwanted}  # "not Fridays, I work Fridays"
    meant = _meant(parts)
    edit = _in_one(", ".join(meant), labels, here)
    naming = [_naming(each, labels) if other.unknown else each for each, other in parts.items() if each not in meant]
    before = list(parts)[: list(parts).index(meant[0])] if meant else []
    return replace(
        edit,
        which=", ".join(filter(None, (*naming, edit.which))),
        wanted=edit.wanted.then(end),
        unwanted=unwanted or When(),
        is_marked=any(parts[each].is_timed and parts[each].is_marked for each in meant),
        is_an_aside=any(parts[each].unknown for each in before),
    )


def _meant(parts: dict[str, Edit]) -> list[str]:
    """A clause of known words outranks one that only mentions a time, as "he's off Mondays" does."""
    timed = [each for each, edit in parts.items() if edit.is_timed]
    known = [each for each in timed if not parts[each].unknown]
    marked = [each for each in timed if parts[each].is_marked]
    plainest = sorted(timed, key=lambda each: len(parts[each].unknown))
    return next(filter(None, (known, marked[-1:], plainest[:1])), list(parts))


def _naming(clause: str, labels: str) -> str:
    return " ".join(word for word in subjects.content(Phrase.of(clause), _KIND) if subjects.overlap([word], labels))


def _in_one(clause: str, labels: str, here: Here) -> Edit:
    phrase = Phrase.of(clause)
    edit = _shift(phrase) or _cut(phrase, here) or _anywhere(phrase, here)
    rest = Phrase.of(edit.which)
    if not edit.is_timed or not WORDS.find(r"\w+ @and$", rest):  # else it is one of two new times
        rest = time_named(edit.which, here)[1]
    lifts, is_marked = (bool(WORDS.find(each, phrase)) for each in ("@only_once|@endless", MARKED))
    return replace(edit, unknown=_unknown(rest, labels), lifts=lifts, is_marked=is_marked)


def _unknown(phrase: Phrase, labels: str) -> tuple[str, ...]:
    left = words(TIME_WORDS.drop("@padding|@part|@this_week", WORDS.drop(_KNOWN, Phrase.of(phrase.rest))).rest)
    return tuple(each for each in left if not subjects.overlap([each], labels))


def _shift(phrase: Phrase) -> Edit | None:
    """ "An hour later" is not an hour from now."""
    span, rest = spans.take_span(phrase)
    sign = -1 if WORDS.find("@earlier_by", rest) else 1 if WORDS.find("@later_by", rest) else 0
    if span is None or not sign or span.minutes > _YEAR:
        return None
    return Edit(WORDS.drop("@earlier_by|@later_by", rest).rest, shift=timedelta(minutes=sign * span.minutes))


def _cut(phrase: Phrase, here: Here) -> Edit | None:
    """Where the clause is a time and no more, or ends in one after the words that say which."""
    bare = reading.answer(phrase.typed, here) or reading.answer(WORDS.drop("@amend", phrase).rest, here)
    if bare and not WORDS.find(r"@changing \d+ @onto_new", phrase):  # "change 2 to Sunday"
        return Edit(wanted=bare)
    for cut in WORDS.find_all(_CUT, phrase):
        which = phrase.part(0, cut.start() if cut["kept"] else cut.end())
        for start in (cut.end(), cut.start())[: 2 if cut["kept"] else 1]:
            tail = subjects.without_closing(WORDS.drop("@only_once|@retelling", phrase).part(start))
            is_a_position = tail.isdecimal() and not (cut["kept"] or cut["plain"])
            wanted = None if is_a_position else reading.answer(tail, here)
            if wanted is None or wanted.instant == here.now:
                continue
            if not (cut["plain"] and reading.take_when(Phrase.of(which), here)[0].repeat):
                return Edit(which, wanted)
    return None


def _anywhere(phrase: Phrase, here: Here) -> Edit:
    wanted, rest = reading.take_when(phrase, here)
    says_which = WORDS.find(r"(?<=\0 )@the_one|(?<=\0[ \p{L}\p{M}]*)(?:@remind|@appointment)", rest)
    is_asked = WORDS.find("@objecting|@instead", phrase) and WORDS.find(r"(?<=\0[ \p{L}\p{M}]*)@remind$", rest)
    return Edit(phrase.typed) if says_which and not is_asked else Edit(rest.rest, wanted)


def how_often(text: str, wording: Wording) -> When | None:
    """None if they say anything else too, as in "I cry every day". "Just once" is a `When` with no repeat."""
    once, phrase = WORDS.take("@only_once", Phrase.of(text[:LONGEST]))
    when, rest = reading.take_when(phrase, here_at(wording.state.now, wording))
    return when if (once or when.repeat) and reading.is_only_padding(WORDS.drop("@amend", rest)) else None


def is_more(text: str) -> bool:
    """Whether the time is beside those that a reminder has, and in the place of none."""
    phrase = Phrase.of(text)
    adds = subjects.is_one_more(text) or WORDS.find(r"@as_well(?! \p{L})|@also|@one_more", phrase)
    return bool(adds) and not WORDS.find("@instead|@changing|@moved|@correcting|@in_place_of", phrase)
