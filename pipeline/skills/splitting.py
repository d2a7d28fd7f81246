"""Several requests in one message, told apart by rule."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from core.personal_records import Repeat, Unit
from core.text import bare
from pipeline.skills import router
from pipeline.skills.actions import clauses, follow_ups, medicines, subjects
from pipeline.skills.actions.request import LONGEST, WORDS, here_at
from pipeline.skills.asked import MOST_REQUESTS, Asked
from pipeline.skills.times import reading, spans
from pipeline.skills.times.when import When
from pipeline.text.phrase import Phrase
from pipeline.text.reported import own_words
from pipeline.wording import Wording
from programmes.skills import Skill

_MOST_CLAUSES, _CLAUSES_OF_ONE = 24, 6
_PLAIN_WORDS = 12
_AGAIN = "@and(?: @again)?"
_LOSING = (".cancel", ".remove", ".taken", ".stop")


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
    parts = clauses.of(asked.said)
    is_long = len(asked.said.split()) > _PLAIN_WORDS or any(each.parted_by >= clauses.SENTENCE for each in parts[1:])
    if is_long or not asked.by_rule:
        return False
    if asked.skill.action not in router.REMINDING:
        return True
    when, subject = _read(asked.said, wording)
    is_whole = when.instant or (when.clocks and all(len(each.readings) == 1 for each in when.clocks))
    return bool(is_whole and subject) and len(parts) == 1 and not any(word.isdecimal() for word in subject)


def _by_rule(text: str, whole: Skill, wording: Wording) -> list[Asked]:
    """Empty unless rules hold for two or more stretches of it, each by itself."""
    parts, own = clauses.of(text), bare(own_words(text))
    # After "my jobs list:", a "print notes" is an item and no command.
    if not 1 < len(parts) <= _MOST_CLAUSES or WORDS.find("^[^,.]*@list ?:", Phrase.of(text)):
        return []
    cores, skills = list[tuple[int, int, Skill]](), wording.programme.skills
    for end in range(1, len(parts) + 1):
        for start in reversed(range(max(cores[-1][1] if cores else 0, end - _CLAUSES_OF_ONE), end)):
            said = clauses.said(text, parts[start:end])
            skill = router.action_by_rule(said, skills) or follow_ups.by_its_verb(said, whole, wording)
            if not skill and not cores and subjects.is_one_more(text) and wording.state.last_reply().made.items:
                is_whole = start == 0 and end < len(parts) and parts[end].parted_by >= clauses.SENTENCE
                skill = wording.programme.skills.by_id.get("list.add") if is_whole else None
            if skill and bare(own_words(said)) in own:
                cores.append((start, end, skill))
                break
    has_another = any(each is not whole for *_, each in cores)
    if whole.action == "list.show" and has_another and cores[-1][1] < len(parts):
        cores.append((len(parts) - 1, len(parts), whole))  # "got the milk, what's left?"
    if len(cores) < 2:
        return []
    # A clause between two requests goes with the one that it is less parted from, or else where its verb would be.
    leaning = -1 if wording.language.traits.verb_last else 1
    cuts = [
        max(range(one[1], other[0] + 1), key=lambda at: (parts[at].parted_by, leaning * at))
        for one, other in pairwise(cores)
    ]
    found: list[Asked] = []
    for (start, end), (_, _, skill) in zip(pairwise([0, *cuts, len(parts)]), cores, strict=True):
        said = clauses.said(text, parts[start:end])
        skill = router.action_by_rule(said, wording.programme.skills) or skill
        when, subject = _read(said, wording)
        is_a_warning = when == When() and spans.take_leads(Phrase.of(said))[0]
        if (skill.action in router.REMINDING and (is_a_warning or not subject)) or subjects.only_saves(said):
            return []  # "and remind me the day before" is part of what it follows
        # In "remind me to ring them and cancel the appointment", that may be something for them to do.
        is_within = bool(found) and found[-1].skill.action.endswith(".add") and skill.action.endswith(_LOSING)
        is_within &= skill.action != "list.remove" or not follow_ups.names_an_item(said, wording)
        is_ours = WORDS.find("@remind|@list|@skipping", Phrase.of(said))
        if is_within and parts[start].parted_by < clauses.SENTENCE and not is_ours:
            return []
        found.append(Asked(skill, said, by_rule=not is_within))
    told = [each.said for each in found if each.skill.action == "appointment.add"]
    is_apart = len(told) != 1 or len(found) > 2 or WORDS.find("@and (?:@asking )*@remind|@as_well", Phrase.of(text))
    return found if is_apart else [replace(each, event=told[0]) for each in found]


def _by_time(asked: Asked, wording: Wording, *, is_alone: bool) -> Iterator[Asked | str]:
    """ "Remind me at 5 to ring Jo and at 8 to put the bins out" asks once, for two things."""
    if shared := _occasions(asked, wording):
        yield from shared
        return
    text, parts = asked.said, clauses.of(asked.said)
    is_timed = asked.skill.action in router.REMINDING and len(parts) <= _MOST_CLAUSES
    read = [_read(clauses.said(text, [each]), wording) for each in parts] if is_timed else []
    timed = [
        at
        for at, (when, subject) in enumerate(read)
        if not all(map(str.isdecimal, subject))
        and (when.clocks or ((when.has_day or when.repeat) and _is_to_be_done(text, parts[at], wording)))
    ]
    starts = timed[:1] + [at for at in timed[1:] if _starts_anew(clauses.said(text, [parts[at]]), read[at][0], wording)]
    if len(starts) <= is_alone or any(
        when.repeat and when.repeat.unit is Unit.HOUR and not when.clocks for when, _ in read
    ):
        yield asked
        return
    is_dated = any(when.has_day or when.repeat for when, _ in read[: starts[0]])
    is_greeted = parts[starts[0]].parted_by >= clauses.SENTENCE and not is_dated
    before, last = "", clauses.said(text, parts[starts[-1] :])
    daily = last if _read(last, wording)[0].repeat == Repeat(Unit.DAY) else ""  # "every day" at the end is said of all
    for start, end in pairwise([starts[0] if is_greeted else 0, *starts[1:], len(parts)]):
        other_days = [at for at in range(start, end) if read[at][0].has_day][1:]
        last_timed = max(at for at in range(start, end) if read[at][0] != When() and at not in other_days)
        stop = next((at for at in range(last_timed + 1, end) if parts[at].parted_by > clauses.WORD), end)
        said = clauses.said(text, parts[start:stop])
        is_no_dose = asked.skill.action == "medication.add" and before and not medicines.is_dose(said)
        skill = wording.programme.skills.by_id.get("reminder.add", asked.skill) if is_no_dose else asked.skill
        yield replace(asked, skill=skill, said=said, after=before or daily)
        before = said if _read(said, wording)[0].has_day or not before else before
        if any(subject for _, subject in read[stop:end]):
            yield clauses.said(text, parts[stop:end])


def _occasions(asked: Asked, wording: Wording) -> list[Asked]:
    """ "At 9 tonight and 7 tomorrow" is one thing to be done twice. "At 8am and 8pm" is one schedule."""
    text, parts = asked.said, clauses.of(asked.said, _AGAIN)
    if not (1 < len(parts) <= _MOST_CLAUSES and asked.skill.action in (*router.REMINDING, "reminder.change")):
        return []
    said = [clauses.said(text, [each]) for each in parts]
    read = [_read(each, wording) for each in said]
    timed = [at for at, (when, _) in enumerate(read) if when.clocks or when.instant or when.parts]
    named = [at for at in timed if read[at][1]]
    follow = all(
        other == one + 1
        and parts[other].parted_by < clauses.SENTENCE
        and (
            (other not in named and not WORDS.find("@remind", Phrase.of(said[other])))
            or WORDS.precedes(f"{_AGAIN} ?", Phrase.of(text), parts[other].start)
        )
        for one, other in pairwise(timed)
    )
    if not (follow and len(named) <= 1 < len(timed) and _are_apart([read[at][0] for at in timed])):
        return []
    about = ", ".join(each for at, each in enumerate(said) if at == [*named, *timed][0] or at not in timed)
    return [replace(asked, said=said[at], about=about, is_more=at > timed[0]) for at in timed]


def _are_apart(whens: list[When]) -> bool:
    first, last = whens[0], whens[-1]
    are_dated = all(each.has_day or (each.repeat and each.repeat.weekdays) for each in whens)
    is_earlier = first.clocks and last.clocks and last.clocks[0].readings[0] < first.clocks[0].readings[0]
    is_overnight = (first.has_day and last.parts) or (last.has_day and is_earlier)
    is_once = not any(each.repeat for each in whens)
    return are_dated or any(each.instant for each in whens) or bool(is_overnight and is_once)


def _is_to_be_done(text: str, clause: clauses.Clause, wording: Wording) -> bool:
    """A day alone makes a reminder only after "remind me", and not in "the party is on Saturday"."""
    opener = WORDS.find("@remind", Phrase.of(text.strip()[: clause.end]))
    is_asked = not wording.language.traits.verb_last and (opener or WORDS.find("@remind @link @all", Phrase.of(text)))
    return bool(is_asked) and not WORDS.find("@explaining", Phrase.of(clauses.said(text, [clause])))


def _starts_anew(clause: str, when: When, wording: Wording) -> bool:
    """ "The train is at 4" only explains the reminder before it."""
    rest = reading.take_when(Phrase.of(clause), here_at(wording.now, wording))[1]
    is_another = WORDS.find("^@link", rest) or (WORDS.find("^@own", rest) and not WORDS.find("@explaining", rest))
    return when.has_day or bool(when.repeat or is_another) or rest.plain.startswith("\0")


def _read(said: str, wording: Wording) -> tuple[When, list[str]]:
    phrase = WORDS.drop(f"@remind|{subjects.SAVING}", spans.take_leads(Phrase.of(said))[1])
    when, rest = reading.take_when(phrase, here_at(wording.now, wording))
    return when, subjects.content(
        spans.take_span(rest)[1], "@again|@span_lead"
    )  # "for 5 days" is nothing to be reminded of
