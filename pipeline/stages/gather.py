"""Finds the passages that an expert's answer may draw on: the programme's, and the operator's own documents."""

from functools import partial

from pipeline.inputs import MemoryReader
from pipeline.skills import evidence, meaning
from pipeline.skills.evidence import RankedPassage
from pipeline.stages.contextualize import Inquiry
from pipeline.turn_context import TurnContext
from programmes.skills import Skill

_RECENT_REPLIES = 6


def passages(inquiry: Inquiry, skill: Skill, t: TurnContext, reader: MemoryReader) -> tuple[RankedPassage, ...]:
    wording, embedder = t.wording, t.resources.embedder
    meanings = partial(meaning.cosines, embedder=embedder, nearest=reader.nearest_chunks)
    # A question that the operator's documents answer as it stands is no follow-up to the one before.
    stands_alone = evidence.is_in_documents(t.message.text[:400], wording, reader.passages)
    found = evidence.best(
        t.message.text[:400] if stands_alone else inquiry.question, skill, wording, reader.passages, meanings
    )
    told = {id_ for reply in wording.state.replies[-_RECENT_REPLIES:] for id_ in reply.wording}
    fresh = tuple(each for each in found if not (inquiry.wants_another and each.passage.id in told))
    t.trace.sources = tuple(each.passage.id for each in fresh)
    return fresh
