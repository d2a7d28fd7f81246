"""Reads long-term memory. The graph never gets here for a crisis or a redirect."""

from collections.abc import Sequence
from dataclasses import replace

from core.judgments import Flag
from core.memory import SELF, Claim, Fact, FactKind, Source
from core.people import Checkin, Said
from core.text import bare
from pipeline.inputs import Memory, MemoryReader, Resources
from pipeline.memory.phrasing import relation_named
from pipeline.outcome import Intent, Reading
from pipeline.wording import Wording

_WORTH_A_SEARCH = 3  # words


def read(reader: MemoryReader, reading: Reading, wording: Wording, searcher: Resources | None) -> Memory:
    """Past messages are of use only to a chat model, so without one there is no `searcher`."""
    memory = held(reader, wording)
    wanted = len(reading.text.split()) >= _WORTH_A_SEARCH and Flag.RECALL not in reading.tags.flags
    wanted = wanted and (reading.is_clear or not reading.requests)
    if searcher is None or wording.state.person.minor:
        return memory
    if reading.intent is Intent.OWN_PAST:
        return replace(memory, history=reader.look_up(searcher, f"{reading.question} {reading.text}".strip()))
    return replace(memory, history=reader.related(searcher, reading.text)) if wanted else memory


def held(reader: MemoryReader, wording: Wording) -> Memory:
    memory = reader.memory()
    if wording.state.person.minor:
        return Memory(tuple(Checkin(checkin.at, line=checkin.line) for checkin in memory.checkins))
    return replace(memory, facts=tuple(fact for fact in memory.facts if not fact.has_faded(wording.state.now)))


def of_known_people(reading: Reading, talk: Sequence[Said], held: Sequence[Fact]) -> Reading:
    """Without what the model says of a name that is in neither the talk nor their facts."""
    known = [reading.text, *(each.text for each in talk), *(f"{each.about} {each.value}" for each in held)]

    def is_known(claim: Claim) -> bool:
        is_a_name = claim.source is Source.MODEL and claim.kind not in (FactKind.PERSON, FactKind.SCHEDULE)
        is_a_name = is_a_name and claim.about != SELF and not relation_named(claim.about.replace("_", " "))
        return not is_a_name or f" {bare(claim.about)}" in f" {bare(' '.join(known))}"

    return replace(reading, claims=tuple(filter(is_known, reading.claims)))
