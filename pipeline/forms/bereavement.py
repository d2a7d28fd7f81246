"""The death of the person that someone cared for: telling it from other deaths, and what is said and stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import regex

from core.assessments_and_benefits import Bereaved
from core.effects import CloseQuestion
from core.personal_records import PersonalRecords, Reminder, ReminderKind, WatchInvitation
from core.text import fold, words
from pipeline.forms import listening
from pipeline.forms.listening import WORDS
from pipeline.outcome import Answer, Reply
from pipeline.text.phrase import Match, Phrase
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import Wording

CARED_FOR = "cared_for"
QUIET_DAYS = 3  # before the next daily check-in
_WHO = r"(?P<who>@relation|@the_cared_for)"
_NEWS = r"(?=\W*$|[,;]| @just_now| @and)"
_DIED = rf"(?:[ ,]+@before_death)*[ ,]+(?:@died|@passed{_NEWS})"
_WAYS_OF_SAYING = (
    rf"{_WHO}(?:,? (?P<name>\p{{L}}+))??{_DIED}",
    rf"{_WHO}'?s @funeral",
    rf"<i_have_lost> {_WHO}{_NEWS}",
    rf"@died_first(?: @just_now)? (?:@mine_after_verb )?{_WHO}",
    rf"(?:@pronoun|(?<=^\W*)(?:@just_now ))(?:[ ,]*@before_death)*[ ,]*(?:@died|@passed{_NEWS})(?! @opens_a_subject )",
    r"(?<=^\W*)(?:@before_death )*@died_first(?=\W*$| @just_now(?:\W*$|,| @and))",
)


@dataclass(frozen=True)
class _Death:
    relation: str | None  # none: "she", or a name
    someone_elses: bool = False


def told_in(
    text: str, earlier: Sequence[str], wording: Wording, records: Callable[[], PersonalRecords]
) -> Bereaved | None:
    """`earlier` holds their last few messages, which may say who "she" is."""
    person = wording.state.person
    if not WORDS.pattern("@died|@passed|@lost|@funeral|@died_first").search(fold(text[:1000])):
        return None
    caregiver = not person.bereaved_at and (CARED_FOR in wording.programme.bootstrap or CARED_FOR in person.about)
    cared_for = person.about.get(CARED_FOR, "")
    theirs, names = listening.named("relation", cared_for), _names(cared_for)
    for sentence in sentences(text[:1000]):
        death = _death_in(Phrase.of(sentence), names)
        if death is None:
            continue
        spoken_of = listening.named("relation", " ".join([*earlier[-2:], text.partition(sentence)[0]]))
        relation = death.relation or next(reversed(spoken_of), None)
        said_so = not person.bereaved_at and WORDS.find("@the_cared_for", Phrase.of(sentence))
        if said_so or (caregiver and _is_the_cared_for(relation, death, theirs, text)):
            return Bereaved(tuple(filter(None, (relation or next(iter(theirs), None), *names))))
        # Whoever is reminded of someone's medicines or appointments was caring for them, in any programme.
        if relation and relation != "other" and not death.someone_elses:
            kept = (each for each in records().reminders if each.due_at and each.kind is not ReminderKind.PLAIN)
            if any(relation in listening.named("relation", each.what) for each in kept):
                return Bereaved((relation,))
    return None


def _names(cared_for: str) -> list[str]:
    """The capitalised word after a relation, or the one word that is the whole answer."""
    phrase = Phrase.of(cared_for)
    found = WORDS.find(r"@relation,? (?P<name>\p{L}+)", phrase)
    name = phrase.part(*found.span("name")) if found else "" if listening.named("relation", cared_for) else cared_for
    return words(name) if name.istitle() and len(name.split()) == 1 else []


def _death_in(phrase: Phrase, names: Sequence[str]) -> _Death | None:
    by_name = [rf"{regex.escape(name)}{_DIED}" for name in names]
    for way in (*_WAYS_OF_SAYING, *by_name):
        found = WORDS.find(way, phrase)
        if found and _is_news(found, phrase):
            who = found.groupdict().get("who") or ""
            owned = WORDS.precedes(r"(?:\w'?s|(?<!\w)@theirs) ", phrase, found.start()) and not WORDS.precedes(
                r"(?<!\w)(?:@just_now|@no_owner) ", phrase, found.start()
            )
            owned = owned or WORDS.follows(" @of ", phrase, found.end("who") if who else len(phrase.plain))
            return _Death(next(iter(listening.named("relation", who)), None), bool(who) and owned)
    return None


def _is_news(found: Match, phrase: Phrase) -> bool:
    if found.groupdict().get("name") and not phrase.part(*found.span("name")).istitle():
        return False  # "mum nearly died"
    edge = WORDS.pattern("@and")
    before = edge.split(regex.split("[,;]", phrase.plain[: found.start()])[-1])[-1]
    after = edge.split(regex.split("[,;]", phrase.plain[found.end() :])[0])[0]
    return not (
        phrase.plain.endswith("?")
        or WORDS.pattern("@unreal").search(before)
        or WORDS.pattern("@in_a_manner").match(after.strip())
        or WORDS.pattern("@long_ago|<dated>").search(f"{phrase.plain[: found.start()]} | {after}")
    )


def _is_the_cared_for(relation: str | None, death: _Death, theirs: list[str], text: str) -> bool:
    if death.someone_elses or relation == "other":
        return False
    if relation is None:
        return True
    if theirs:
        alike = ({"parent", "mother"}, {"parent", "father"}, {"partner", "wife"}, {"partner", "husband"})
        return any(each == relation or {each, relation} in alike for each in theirs)
    # "Dad died, and now I look after Mum."
    another = set(listening.named("relation", text)) - {relation} and WORDS.find("@caring", Phrase.of(text[:1000]))
    return relation not in ("friend", "neighbour") and not another


def about_them(who: Sequence[str], records: PersonalRecords) -> tuple[list[Reminder], list[WatchInvitation]]:
    """Only what names them: to stop someone's own medication reminder would be far worse than to leave one."""

    def names_them(text: str) -> bool:
        said = {*listening.named("relation", text), *(word.removesuffix("s") for word in words(text)), *words(text)}
        return not said.isdisjoint(who)

    def is_theirs(reminder: Reminder) -> bool:
        anothers = reminder.kind is not ReminderKind.PLAIN and WORDS.find("@his_or_her", Phrase.of(reminder.what))
        return names_them(reminder.what) or bool(anothers and not listening.named("relation", reminder.what))

    reminders = [each for each in records.reminders if (each.due_at or each.again_at) and is_theirs(each)]
    return reminders, [each for each in records.watches if each.own and names_them(each.name)]


def respond(death: Bereaved, records: PersonalRecords, closing: str, wording: Wording) -> Answer:
    """The condolence stands alone. What has changed follows in a message of its own."""
    reminders, watches = about_them(death.who, records)
    left = [each for each in records.reminders if each.due_at and each not in reminders]
    changes = [wording.say("bereavement.stopped")]
    if reminders:
        changes.append(wording.say("bereavement.reminders", which="; ".join(each.what for each in reminders)))
    if watches:
        changes.append(wording.say("bereavement.watch"))
    if left:
        changes.append(wording.say("bereavement.other_reminders"))
    changes.append(wording.say("bereavement.still_here"))
    text = f"{wording.say('bereavement.sorry')} {closing}".strip()
    return Answer(Path.CHECKIN, text, effects=(death, CloseQuestion()), then=(Reply(" ".join(changes)),))
