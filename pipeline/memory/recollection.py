"""A specific question about their own past gets a sentence and the date, or an honest "I don't have that"."""

import textwrap
from collections.abc import Sequence

from core.effects import Ask
from core.judgments import LIKELY, PLAUSIBLE, Move
from core.memory import SELF, WHOEVER, Fact, FactKind, Recalled, known_as
from core.personal_records import PersonalRecords
from core.questions import MemoryList
from core.text import words
from pipeline.inputs import Memory, MemoryReader, Resources
from pipeline.memory import commands, corrections, listing
from pipeline.memory.phrasing import is_small_word, relation_named
from pipeline.memory.search import read_query
from pipeline.memory.search_questions import is_question_about_past
from pipeline.memory.search_terms import index_terms, is_light
from pipeline.outcome import Answer, Intent, Reading
from pipeline.skills.actions import reminders
from pipeline.skills.actions.request import LONGEST, WORDS, Request, RequestDraft
from pipeline.sureness import is_a_question
from pipeline.text.phrase import Phrase
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import Wording

_QUESTION_WORDS = 35
_QUOTE_CHARS, _MOST = 170, 4


def is_asked(text: str) -> bool:
    """ "Did I tell you about my exam? It went terribly" is news, and not a question."""
    if len(text.split()) > _QUESTION_WORDS:
        return False
    last = next((each for each in reversed(sentences(text)) if len(words(each)) > 2), text)
    return commands.fact_asked_for(text) is not None or is_question_about_past(last)


def is_meant(reading: Reading) -> bool:
    move = reading.tags.move_at(LIKELY)
    is_open = is_a_question(reading.text) and not reading.skills
    is_recalled = reading.tags.move_at(PLAUSIBLE if is_open else LIKELY) is Move.OWN_PAST
    is_recalled |= is_open and (reading.tags.move is Move.WORLD or move is Move.NEARBY)  # `route` found their words
    is_recalled |= is_open and move is None and reading.tags.move is Move.CLOCK  # "what time is the plumber?"
    is_guessed = is_recalled or (move not in (Move.LOOK_BACK, Move.TASK, Move.ABOUT_ME) and is_asked(reading.text))
    return reading.intent is Intent.OWN_PAST or (is_guessed and not reading.is_clear)


def find(text: str, memory: Memory, wording: Wording, resources: Resources, reader: MemoryReader) -> Answer | None:
    asked = commands.fact_asked_for(text)
    # A fact comes first, because a message that it has since replaced would give the old answer.
    if facts := _facts_on(*asked, memory.facts)[-_MOST:] if asked else []:
        known = "; ".join(listing.describe(fact, wording) for fact in facts)
        said = wording.say("memory.answer.fact", date=wording.date(facts[-1].at), fact=known)
        return _pointing_at(listing.key_of(facts[-1]), said, wording)
    hits = [each for each in reader.look_up(resources, text) if not _only_asks(each.text)]
    hit = next((each for each in hits if each.sure), None)
    # What is saved may have been changed since they asked for it.
    if saved := not (asked or (hit and not asks_to_be_reminded(hit.text))) and _saved_on(
        text, wording, reader.records()
    ):
        return Answer(Path.RECALL, wording.say("memory.answer.saved", lines="\n".join(saved)))
    if hit := hit or _nearest(_sought(text), hits) or _nearest(_sought(text, with_people=not asked), hits):
        id_ = "memory.answer.quote" if hit.sure else "memory.answer.near"
        said = wording.say(id_, date=wording.date(hit.at), quote=_quote(hit.text, text))
        return _pointing_at(f"message:{hit.message_id}", said, wording)
    return None


def asks_to_be_reminded(text: str) -> bool:
    return WORDS.find("@remind.* @link", Phrase.of(text[:LONGEST])) is not None


def has_a_lead(text: str, hits: Sequence[Recalled], records: PersonalRecords) -> bool:
    """Whether what the question names is in something that they said, or that has been saved."""
    told = [*(each.text for each in hits if not _only_asks(each.text)), *(each.what for each in records.reminders)]
    return any(_sought(text) & index_terms(each) for each in told)


def _nearest(sought: set[str], hits: Sequence[Recalled]) -> Recalled | None:
    near = (each for each in hits if sought & index_terms(each.text))
    return max(near, key=lambda each: len(sought & index_terms(each.text)), default=None)


def _saved_on(text: str, wording: Wording, records: PersonalRecords) -> list[str]:
    """The reminders and list items that hold a word of the question."""
    request = Request(RequestDraft("", text, wording.now), wording, records)
    lines = {each.what: reminders.line(each, request) for each in records.reminders}
    lines |= {each.text: each.text for each in records.items}
    sought = _sought(text)
    return [line for what, line in lines.items() if sought & index_terms(what)][:_MOST]


def _sought(text: str, *, with_people: bool = False) -> set[str]:
    """ "Mum" and "name" are in too many messages to tell which one is meant."""
    told = (word for word in words(text) if with_people or not relation_named(word))
    return set(read_query(" ".join(word for word in told if not any(map(is_light, index_terms(word))))).terms)


def _only_asks(text: str) -> bool:
    return len(sentences(text)) == 1 and is_a_question(text)


def _facts_on(kind: FactKind, whom: str, facts: Sequence[Fact]) -> list[Fact]:
    """ "How old is my daughter?" asks about each of them."""
    named = {fact.value.lower() for fact in facts if (fact.kind, fact.about) == (FactKind.PERSON, whom)}
    meant = {fact.about for fact in facts} - {SELF} if whom == WHOEVER else known_as(whom, facts) | named
    return [fact for fact in facts if fact.kind is kind and fact.about in meant]


def _pointing_at(key: str, text: str, wording: Wording) -> Answer:
    return Answer(Path.RECALL, text, effects=(Ask(MemoryList(wording.now, items={corrections.THAT: key})),))


def _quote(message: str, question: str) -> str:
    """A long message is quoted from the sentence that has most to do with the question."""
    if len(message) > _QUOTE_CHARS:
        asked = {word[:5] for word in words(question) if not is_small_word(word)}
        parts = sentences(message) or [message]
        best = max(parts, key=lambda each: len(asked & {word[:5] for word in words(each)}))
        message = message[message.index(best) :]
    return textwrap.shorten(message, _QUOTE_CHARS, placeholder="...")
