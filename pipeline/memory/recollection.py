"""A specific question about their own past gets a sentence and the date, or an honest "I don't have that"."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse
from typing import Self, TypeVar

from core.effects import Ask
from core.judgments import LIKELY, PLAUSIBLE, Move, Tags
from core.memory import SELF, WHOEVER, Fact, FactKind, Recalled, known_as
from core.personal_records import ReminderKind
from core.questions import MemoryList
from core.text import words
from pipeline.inputs import Memory, MemoryReader, Resources
from pipeline.memory import commands, corrections, listing
from pipeline.memory.phrasing import relation_named
from pipeline.memory.search import QueryWord, read_query
from pipeline.memory.search_questions import is_question_about_past, subject_of
from pipeline.memory.search_terms import index_terms, is_light
from pipeline.outcome import Answer, Intent, Reading
from pipeline.skills.actions import reminders
from pipeline.skills.actions.request import LONGEST, WORDS, Request, RequestDraft
from pipeline.sureness import LooseSign, cues_in, is_a_question
from pipeline.text.clauses import clauses
from pipeline.text.phrase import Phrase
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import Wording

T = TypeVar("T")

_QUESTION_WORDS = 35
_QUOTE_CHARS, _MOST, _MOST_QUOTED = 170, 4, 2
# "Name", "mum" and "Mia" are in too many messages to tell which one is meant, so they weigh less than other words.
_LIGHT, _RELATION, _NAME = 0.3, 0.6, 0.8
_SOME, _NEARLY_ALL = 0.25, 0.75  # shares of a question
_OF_THE_WORLD = (Move.WORLD, Move.NEARBY, Move.CLOCK)
_NO_ONE_THING = (Move.LOOK_BACK, Move.TASK, Move.ABOUT_ME)
_OPINIONS = (Move.WONDERS, Move.ADVICE, Move.IDEAS, Move.HEALTH, Move.ABOUT_ME, Move.LOOK_BACK)


@dataclass(frozen=True)
class _Sought:
    """A question's words. Messages, reminders, items and facts are all measured against them."""

    words: tuple[tuple[QueryWord, float], ...]

    @classmethod
    def of(cls, text: str) -> Self:
        put = " ".join(each for each in sentences(text) if is_a_question(each) or is_question_about_past(each))
        names = index_terms(" ".join(word for each in sentences(text) for word in each.split()[1:] if word.istitle()))
        people = index_terms(" ".join(filter(relation_named, words(text))))
        weights = dict.fromkeys(names, _NAME) | dict.fromkeys(people, _RELATION)
        asked = read_query(put).words or read_query(text).words
        return cls(tuple((each, _LIGHT if is_light(each.term) else weights.get(each.term, 1.0)) for each in asked))

    @property
    def is_firm(self) -> bool:
        return any(weight > _LIGHT for _, weight in self.words)

    def share_in(self, stored: str) -> float:
        """None, if light words are all that it has of a question with others."""
        terms = index_terms(stored)
        held = [(weight, max((w.worths[t] for t in terms & w.worths.keys()), default=0)) for w, weight in self.words]
        if not held or (self.is_firm and not any(worth for weight, worth in held if weight > _LIGHT)):
            return 0.0
        return sum(weight * worth for weight, worth in held) / sum(weight for weight, _ in held)

    def best(self, stored: Mapping[T, str]) -> tuple[float, list[T]]:
        """The greatest share, and those that come near it, the nearest first."""
        shares = {key: share for key, text in stored.items() if (share := self.share_in(text))}
        most = max(shares.values(), default=0.0)
        return most, sorted((key for key in shares if shares[key] > most * _NEARLY_ALL), key=lambda key: -shares[key])


def is_asked(text: str) -> bool:
    """ "Did I tell you about my exam? It went terribly" is news, and not a question."""
    if len(text.split()) > _QUESTION_WORDS:
        return False
    last = next((each for each in reversed(sentences(text)) if len(words(each)) > 2), text)
    return commands.fact_asked_for(text) is not None or is_question_about_past(last)


def is_meant(reading: Reading) -> bool:
    is_open = is_a_question(reading.text) and not reading.skills
    is_guessed = reading.is_in_store or reading.tags.move_at(PLAUSIBLE if is_open else LIKELY) is Move.OWN_PAST
    is_guessed |= reading.tags.move_at(LIKELY) not in _NO_ONE_THING and is_asked(reading.text)
    return reading.intent is Intent.OWN_PAST or (is_guessed and not reading.is_clear)


def is_in_store(text: str, tags: Tags, resources: Resources, reader: MemoryReader) -> bool:
    """ "When is the plumber?" sounds like an errand, unless they have told of a plumber."""
    move = tags.move_at(LIKELY)
    asks_a_fact = LooseSign.ASKS_A_FACT in cues_in(text) and is_a_question(text) and tags.move not in _OPINIONS
    if not (move is Move.OWN_PAST or (asks_a_fact and move in (None, *_OF_THE_WORLD))):
        return False
    sought, records = _Sought.of(text), reader.records()
    stored = [*_told(text, resources, reader).values(), *(each.what for each in records.reminders)]
    least = _NEARLY_ALL if move in _OF_THE_WORLD else _SOME
    return sought.is_firm and any(sought.share_in(each) >= least for each in stored)


def find(text: str, memory: Memory, wording: Wording, resources: Resources, reader: MemoryReader) -> Answer | None:
    asked, sought = commands.fact_asked_for(text) or commands.fact_asked_for(subject_of(text)), _Sought.of(text)
    # A fact comes first, because a message that it has since replaced would give the old answer.
    if facts := _facts_on(*asked, memory.facts) if asked else []:
        return _stating(facts, wording)
    records = reader.records()
    request = Request(RequestDraft("", text, wording.now), wording, records)
    saved = {reminders.line(each, request): each.what for each in records.reminders}
    of_saved, lines = sought.best({} if asked else saved | {each.text: each.text for each in records.items})
    of_told, hits = sought.best(_told(text, resources, reader))
    of_known, facts = sought.best({fact: listing.describe(fact, wording) for fact in memory.facts})
    # What is saved may have been changed since they asked for it. A plain reminder's time is not the event's, though.
    if lines and (of_saved >= of_told or _asks_to_be_reminded(hits[0].text)):
        plain = {reminders.line(each, request) for each in records.reminders if each.kind is ReminderKind.PLAIN}
        told = [each for each in hits if plain.issuperset(lines) and not _asks_to_be_reminded(each.text)][:1]
        said = [wording.say("memory.answer.saved", lines="\n".join(lines[:_MOST]))]
        return Answer(Path.RECALL, "\n".join(said + [_quoted(each, text, wording) for each in told]))
    if of_known >= _NEARLY_ALL and of_known > of_told:
        return _stating(facts, wording)
    if not hits:
        return None
    said = [_quoted(hit, text, wording, is_sure=hit.sure or at > 0) for at, hit in enumerate(hits[:_MOST_QUOTED])]
    return _pointing_at(f"message:{hits[0].message_id}", "\n".join(said), wording)


def _asks_to_be_reminded(text: str) -> bool:
    return WORDS.find("@remind.* @link", Phrase.of(text[:LONGEST])) is not None


def _told(question: str, resources: Resources, reader: MemoryReader) -> dict[Recalled, str]:
    """Each hit, with what it tells and without what it asks."""
    hits = reader.look_up(resources, question)
    return {each: " ".join(filterfalse(is_a_question, clauses(each.text))) for each in hits}


def _stating(facts: Sequence[Fact], wording: Wording) -> Answer:
    known = "; ".join(listing.describe(fact, wording) for fact in facts[-_MOST:])
    said = wording.say("memory.answer.fact", date=wording.date(facts[-1].at), fact=known)
    return _pointing_at(listing.key_of(facts[-1]), said, wording)


def _facts_on(kind: FactKind, whom: str, facts: Sequence[Fact]) -> list[Fact]:
    """ "How old is my daughter?" asks about each of them."""
    named = {fact.value.lower() for fact in facts if (fact.kind, fact.about) == (FactKind.PERSON, whom)}
    meant = {fact.about for fact in facts} - {SELF} if whom == WHOEVER else known_as(whom, facts) | named
    return [fact for fact in facts if fact.kind is kind and fact.about in meant]


def _pointing_at(key: str, text: str, wording: Wording) -> Answer:
    return Answer(Path.RECALL, text, effects=(Ask(MemoryList(wording.now, items={corrections.THAT: key})),))


def _quoted(hit: Recalled, question: str, wording: Wording, *, is_sure: bool = True) -> str:
    """A long message is quoted from the sentence that has most to do with the question."""
    parts = sentences(hit.text) if len(hit.text) > _QUOTE_CHARS else []
    best = max(parts, key=_Sought.of(question).share_in, default=hit.text)
    quote = textwrap.shorten(hit.text[hit.text.index(best) :], _QUOTE_CHARS, placeholder="...")
    return wording.say(f"memory.answer.{'quote' if is_sure else 'near'}", date=wording.date(hit.at), quote=quote)
