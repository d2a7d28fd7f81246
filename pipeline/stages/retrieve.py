"""Finds the fixed content that a reply may draw on."""

from functools import lru_cache

from core.judgments import Topic
from pipeline.forms import traps
from pipeline.inputs import Memory, MemoryReader
from pipeline.memory.search_terms import meant_terms
from pipeline.outcome import Reading
from pipeline.sureness import feeling
from pipeline.turn_context import TurnContext
from programmes.programme import Chunk, Trap

_TOP = 3


def chunks(reading: Reading, memory: Memory, t: TurnContext, reader: MemoryReader) -> tuple[Chunk, ...]:
    """Filtered by language and tag, then ranked by vector, with shared words and the topic to tip the balance."""
    emotion, topic, wording, embedder = feeling(reading.tags), reading.tags.topic, t.wording, t.resources.embedder
    offered = {checkin.subject for checkin in memory.checkins[-30:] if checkin.line}
    unhelpful = {checkin.subject for checkin in memory.checkins if checkin.helped is False}
    fitting = [
        chunk
        for chunk in wording.programme.chunks
        if chunk.language is wording.language
        and emotion in chunk.emotions
        and (not chunk.topics or topic in chunk.topics)
        and chunk.id not in unhelpful
    ]
    fitting = [chunk for chunk in fitting if chunk.id not in offered] or fitting
    cosines: dict[str, float] = {}
    if fitting and reading.text and (vectors := embedder.embed([reading.text])):
        cosines = dict(reader.nearest_chunks([embedder.key(chunk.when) for chunk in fitting], vectors[0], len(fitting)))
    said = meant_terms(reading.text)

    def score(chunk: Chunk) -> float:
        shared = len(said & terms_of(chunk))
        on_topic = topic is not Topic.OTHER and topic in chunk.topics
        return cosines.get(embedder.key(chunk.when), 0.0) + 0.06 * min(shared, 4) + 0.08 * on_topic

    best = tuple(sorted(fitting, key=score, reverse=True)[:_TOP])
    t.trace.sources = tuple(chunk.id for chunk in best)
    return best


@lru_cache(maxsize=1024)
def terms_of(chunk: Chunk) -> frozenset[str]:
    return frozenset(meant_terms(f"{chunk.when} {' '.join(chunk.cues)}"))


def pattern(reading: Reading, t: TurnContext) -> Trap | None:
    trap = traps.picked(reading.choice, t.wording) if reading.choice else None
    t.trace.sources = (trap.id,) if trap else ()
    return trap
