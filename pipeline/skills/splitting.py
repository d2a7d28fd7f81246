"""Several requests in one message, told apart by rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from core.text import bare
from pipeline.skills import router
from pipeline.skills.actions import amending, medicines, subjects
from pipeline.skills.actions.request import LONGEST, WORDS, here_at
from pipeline.skills.asked import MOST_REQUESTS, Asked
from pipeline.skills.times import reading, spans
from pipeline.skills.times.when import When
from pipeline.text.expressions import expression
from pipeline.text.phrase import Phrase
from pipeline.text.reported import own_words
from pipeline.wording import Wording
from programmes.skills import Skill

_STOP = expression(r"(?<!\b<abbreviation>)\.(?!\d)(?= )|[!?;।]|:(?= )|(?P<comma>,(?!\d))")
_AND, _COMMA, _SENTENCE = 1, 1, 3  # how strongly each parts two clauses
_MOST_CLAUSES, _CLAUSES_OF_ONE = 24, 6
_PLAIN_WORDS, _SWAP_CHARS = 12, 80
_SWAP = (
    r"(?:@swap (?P<old>.+) @swap_for|@remove (?P<old>.+) @adding) (?P<new>[^,]+)$"
    r"|@not (?P<old>[^,.]+)[,.](?:.*[,.])? (?P<new>[^,. ]+|[^,. ]+ (?P=old)|(?P=old) [^,. ]+)$"
    r"|^(?:.*, )?(?:@correcting )?(?P<new>[^,]+?),? @in_place_of (?P<old>[^,]+)$"
    r"|@i_meant (?P<new>[^,. ]+ (?P<old>[^,. ]+))$"
)
_LOSING = (".cancel", ".remove", ".taken", ".stop")


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int
    parted_by: int  # from the one before


def requests_in(text: str, whole: Asked, wording: Wording) -> tuple[tuple[Asked, ...], tuple[str, ...]]:
    """Its requests, and any words among them that none takes. `whole` is what it asks for if it is only one."""
    if len(text) > LONGEST:
        return (whole,), ()
    several = _by_rule(text, whole.skill, wording)
    parts = [found for part in several or [whole] for found in _by_time(part, wording, is_alone=not several)]
    parts = [_as_shopping(each, wording) if isinstance(each, str) else each for each in parts]
    asked = [each for each in parts if isinstance(each, Asked)]
    left = [*(each.said for each in asked[MOST_REQUESTS:]), *(each for each in parts if isinstance(each, str))]
    return tuple(asked[:MOST_REQUESTS]), tuple(left)


def _as_shopping(said: str, wording: Wording) -> Asked | str:
    """Among other requests, "and we need milk" is one too."""
    skill = wording.programme.skills.by_id.get("list.add")
    return Asked(skill, said, by_rule=False) if skill and WORDS.find("^@needing", Phrase.of(said)) else said


def is_plain(asked: Asked, wording: Wording) -> bool:
    """Whether a rule has read all of it: it is one short thought, and any time that it needs is whole."""
    clauses = _clauses(asked.said)
    is_long = len(asked.said.split()) > _PLAIN_WORDS or any(each.parted_by >= _SENTENCE for each in clauses[1:])
    if is_long or not asked.by_rule:
        return False
    if asked.skill.action not in router.REMINDING:
        return True
    when, subject = _read(asked.said, wording)
    is_whole = when.instant or (when.clocks and all(len(each.readings) == 1 for each in when.clocks))
    return bool(is_whole and subject) and len(clauses) == 1 and not any(word.isdecimal() for word in subject)


def _clauses(text: str) -> list[_Clause]:
    phrase = Phrase.of(text)
    cuts = [(*each.span(), _COMMA if each["comma"] else _SENTENCE) for each in _STOP.finditer(phrase.plain)]
    cuts += [(*each.span(), _AND) for each in WORDS.find_all("@and", phrase)]
    if items := WORDS.find(r"@adding (?:(?!@remind|@remove|@adding)[^.?!])*? @list", phrase):
        cuts = [each for each in cuts if not items.start() < each[0] < items.end()]
    typed = [(phrase.origin(start), phrase.origin(end), strength) for start, end, strength in cuts]
    typed += [(*each.span(), _SENTENCE) for each in regex.finditer("\n", phrase.typed)]
    found, at, parted_by = list[_Clause](), 0, 0
    for start, end, strength in [*sorted(typed), (len(phrase.typed), 0, 0)]:
        said = Phrase.of(phrase.typed[at:start]).plain
        if said and not (found and WORDS.pattern("@asking").fullmatch(said)):  # the "oh" of "oh, and"
            found.append(_Clause(at, start, parted_by))
            parted_by = 0
        at, parted_by = max(at, end), parted_by + strength
    return found


def _words(text: str, clauses: Sequence[_Clause]) -> str:
    """With its question mark, since "did I take them?" logs nothing."""
    typed, end = text.strip(), clauses[-1].end
    return typed[clauses[0].start : end + typed[end:].startswith("?")].strip()


def swapped(text: str, wording: Wording) -> tuple[Asked, ...]:
    """ "Swap the butter for oil", where butter is on a list."""
    phrase, skills = Phrase.of(text[:_SWAP_CHARS]), wording.programme.skills.by_id
    found = WORDS.find(_SWAP, phrase)
    if not (found and amending.is_listed(subjects.content(Phrase.of(found["old"]), "@list|@and"), wording)):
        return ()
    halves = {"list.remove": phrase.part(*found.span("old")), "list.add": phrase.part(*found.span("new"))}
    return tuple(Asked(skills[id_], said, by_rule=True) for id_, said in halves.items() if id_ in skills)


def _by_rule(text: str, whole: Skill, wording: Wording) -> list[Asked]:
    """Empty unless rules hold for two or more stretches of it, each by itself."""
    clauses, own = _clauses(text), bare(own_words(text))
    # After "my jobs list:", a "print notes" is an item and no command.
    if not 1 < len(clauses) <= _MOST_CLAUSES or WORDS.find("^[^,.]*@list ?:", Phrase.of(text)):
        return []
    cores: list[tuple[int, int, Skill]] = []
    for end in range(1, len(clauses) + 1):
        for start in reversed(range(max(cores[-1][1] if cores else 0, end - _CLAUSES_OF_ONE), end)):
            said = _words(text, clauses[start:end])
            skill = router.action_by_rule(said, wording.programme.skills) or amending.of_a_list(said, wording)
            if skill and bare(own_words(said)) in own:
                cores.append((start, end, skill))
                break
    has_another = any(each is not whole for *_, each in cores)
    if whole.action == "list.show" and has_another and cores[-1][1] < len(clauses):
        cores.append((len(clauses) - 1, len(clauses), whole))  # "got the milk, what's left?"
    if len(cores) < 2:
        return []
    # A clause between two requests goes with the one that it is less parted from, or else where its verb would be.
    leaning = -1 if wording.language.traits.verb_last else 1
    cuts = [
        max(range(one[1], other[0] + 1), key=lambda at: (clauses[at].parted_by, leaning * at))
        for one, other in pairwise(cores)
    ]
    found: list[Asked] = []
    for (start, end), (_, _, skill) in zip(pairwise([0, *cuts, len(clauses)]), cores, strict=True):
        said = _words(text, clauses[start:end])
        skill = router.action_by_rule(said, wording.programme.skills) or skill
        when, subject = _read(said, wording)
        is_a_warning = when == When() and spans.take_leads(Phrase.of(said))[0]
        if skill.action in router.REMINDING and (is_a_warning or not subject):
            return []  # "and remind me the day before" is part of what it follows
        # In "remind me to ring them and cancel the appointment", that may be something for them to do.
        is_within = bool(found) and found[-1].skill.action.endswith(".add") and skill.action.endswith(_LOSING)
        if is_within and clauses[start].parted_by < _SENTENCE and not WORDS.find("@remind|@list", Phrase.of(said)):
            return []
        found.append(Asked(skill, said, by_rule=not is_within))
    told = [each.said for each in found if each.skill.action == "appointment.add"]
    is_apart = len(told) != 1 or len(found) > 2 or WORDS.find("@and (?:@asking )*@remind|@as_well", Phrase.of(text))
    return found if is_apart else [replace(each, event=told[0]) for each in found]


def _by_time(asked: Asked, wording: Wording, *, is_alone: bool) -> Iterator[Asked | str]:
    """ "Remind me at 5 to ring Jo and at 8 to put the bins out" asks once, for two things."""
    text, clauses = asked.said, _clauses(asked.said)
    is_timed = asked.skill.action in router.REMINDING and len(clauses) <= _MOST_CLAUSES
    read = [_read(_words(text, [each]), wording) for each in clauses] if is_timed else []
    timed = [
        at
        for at, (when, subject) in enumerate(read)
        if not all(map(str.isdecimal, subject))
        and (when.clocks or ((when.has_day or when.repeat) and _is_to_be_done(text, clauses[at], wording)))
    ]
    starts = timed[:1] + [at for at in timed[1:] if _starts_anew(_words(text, [clauses[at]]), read[at][0], wording)]
    if len(starts) <= is_alone:
        yield asked
        return
    is_dated = any(when.has_day or when.repeat for when, _ in read[: starts[0]])
    is_greeted = clauses[starts[0]].parted_by >= _SENTENCE and not is_dated
    before = ""
    for start, end in pairwise([starts[0] if is_greeted else 0, *starts[1:], len(clauses)]):
        other_days = [at for at in range(start, end) if read[at][0].has_day][1:]
        last_timed = max(at for at in range(start, end) if read[at][0] != When() and at not in other_days)
        stop = next((at for at in range(last_timed + 1, end) if clauses[at].parted_by > _AND), end)
        said = _words(text, clauses[start:stop])
        is_no_dose = asked.skill.action == "medication.add" and before and not medicines.is_dose(said)
        skill = wording.programme.skills.by_id.get("reminder.add", asked.skill) if is_no_dose else asked.skill
        yield replace(asked, skill=skill, said=said, after=before)
        before = said if _read(said, wording)[0].has_day or not before else before
        if any(subject for _, subject in read[stop:end]):
            yield _words(text, clauses[stop:end])


def _is_to_be_done(text: str, clause: _Clause, wording: Wording) -> bool:
    """A day alone makes a reminder only after "remind me", and not in "the party is on Saturday"."""
    opener = WORDS.find("@remind", Phrase.of(text.strip()[: clause.end]))
    is_asked = not wording.language.traits.verb_last and (opener or WORDS.find("@remind @link @all", Phrase.of(text)))
    return bool(is_asked) and not WORDS.find("@explaining", Phrase.of(_words(text, [clause])))


def _starts_anew(clause: str, when: When, wording: Wording) -> bool:
    """ "The train is at 4" only explains the reminder before it."""
    rest = reading.take_when(Phrase.of(clause), here_at(wording.now, wording))[1]
    is_another = WORDS.find("^@link", rest) or (WORDS.find("^@own", rest) and not WORDS.find("@explaining", rest))
    return when.has_day or bool(when.repeat or is_another) or rest.plain.startswith("\0")


def _read(said: str, wording: Wording) -> tuple[When, list[str]]:
    when, rest = reading.take_when(spans.take_leads(Phrase.of(said))[1], here_at(wording.now, wording))
    return when, subjects.content(spans.take_span(rest)[1], "@remind")  # "for 5 days" is nothing to be reminded of
