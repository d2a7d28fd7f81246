"""A specific question about their own past gets a sentence and the date, or an honest "I don't have that"."""

import textwrap
from collections.abc import Sequence

from core.effects import Ask
from core.judgments import LIKELY, Move
from core.memory import Fact, FactKind, known_as
from core.questions import MemoryList
from core.text import words
from pipeline.inputs import Memory, MemoryReader, Resources
from pipeline.memory import commands, corrections, listing
from pipeline.memory.phrasing import is_small_word
from pipeline.memory.search_questions import is_question_about_past
from pipeline.outcome import Answer, Intent, Reading
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import Wording

_QUESTION_WORDS = 35
_QUOTE_CHARS = 170


def is_asked(text: str) -> bool:
    """ "Did I tell you about my exam? It went terribly" is news, and not a question."""
    if len(text.split()) > _QUESTION_WORDS:
        return False
    last = next((each for each in reversed(sentences(text)) if len(words(each)) > 2), text)
    return commands.fact_asked_for(text) is not None or is_question_about_past(last)


def is_meant(reading: Reading) -> bool:
    move = reading.tags.move_at(LIKELY)
    is_guessed = move is Move.OWN_PAST or (move not in (Move.LOOK_BACK, Move.TASK) and is_asked(reading.text))
    return reading.intent is Intent.OWN_PAST or (is_guessed and not reading.is_clear)


def find(text: str, memory: Memory, wording: Wording, resources: Resources, reader: MemoryReader) -> Answer | None:
    asked = commands.fact_asked_for(text)
    # A fact comes first, because a message that it has since replaced would give the old answer.
    if facts := _facts_on(*asked, memory.facts)[-3:] if asked else []:
        known = "; ".join(listing.describe(fact, wording) for fact in facts)
        said = wording.say("memory.answer.fact", date=wording.date(facts[-1].at), fact=known)
        return _pointing_at(listing.key_of(facts[-1]), said, wording)
    if hit := next((each for each in reader.look_up(resources, text) if each.sure), None):
        said = wording.say("memory.answer.quote", date=wording.date(hit.at), quote=_quote(hit.text, text))
        return _pointing_at(f"message:{hit.message_id}", said, wording)
    return None


def _facts_on(kind: FactKind, whom: str, facts: Sequence[Fact]) -> list[Fact]:
    """ "How old is my daughter?" asks about each of them."""
    named = {fact.value.lower() for fact in facts if (fact.kind, fact.about) == (FactKind.PERSON, whom)}
    return [fact for fact in facts if fact.kind is kind and fact.about in known_as(whom, facts) | named]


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
