"""Informs from passages and recommends nothing. The best passage is quoted unless a draft of the model's is proved."""

from collections.abc import Sequence
from dataclasses import replace

from core import sms
from core.effects import OpenReview
from core.work import Reason
from pipeline.models.chat import Budget, Prompt
from pipeline.outcome import Answer
from pipeline.skills.evidence import RankedPassage
from pipeline.stages.contextualize import Inquiry
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.knowledge import Evidence
from programmes.skills import Skill


def answer(inquiry: Inquiry, found: Sequence[RankedPassage], skill: Skill, wording: Wording, model: Budget) -> Answer:
    """A draft still has its citation marks. `verify` checks it, and takes them out."""
    if not found:
        if inquiry.wants_another:
            return Answer(Path.SKILL, wording.say("expert.no_more"))
        return Answer(Path.SKILL, wording.say("expert.unknown"), effects=(gap(skill, "no passage was found"),))
    best = found[0]
    quoted = Answer(Path.SKILL, quote(best.passage, wording) if best.whole else nearest(best.passage, wording))
    terse = wording.state.capabilities.terse
    data = {
        "language": wording.language.traits.for_a_model,
        "limit": wording.room.asked_for(terse=terse),
        "instructions": skill.instructions,
        "boundaries": skill.boundaries,
        "question": inquiry.question,
        "passages": numbered([each.passage for each in found]),
    }
    draft = model.ask(Prompt("expert.v1", {"answered": bool, "answer": str}, data))
    if draft is None:
        return quoted
    if not draft["answered"]:
        review = gap(skill, "the passages do not answer it")
        return Answer(Path.SKILL, nearest(best.passage, wording), effects=(review,))
    return replace(quoted, drafted=sms.plain_punctuation(draft["answer"]) if terse else draft["answer"])


def gap(skill: Skill, why: str) -> OpenReview:
    return OpenReview(Reason.UNANSWERED, f"{skill.id}: {why}.")


def numbered(passages: Sequence[Evidence]) -> list[dict[str, object]]:
    return [{"number": number, "text": _headed(each)} for number, each in enumerate(passages, 1)]


def _headed(passage: Evidence) -> str:
    joint = " " if passage.heading.endswith("?") else ": "
    return f"{passage.heading}{joint}{passage.text}" if passage.heading else passage.text


def quote(passage: Evidence, wording: Wording) -> str:
    text = wording.note(passage.id, _headed(passage))
    if passage.language not in (None, wording.language):
        text = f"{wording.say('expert.other_language')} {text}"
    if passage.country not in (None, wording.reader.country) or (passage.country and wording.reader.assumed):
        text = f"{wording.say('expert.for_country', country=str(passage.country))} {text}"
    return f"{text}\n{sources([passage], wording)}"


def nearest(passage: Evidence, wording: Wording) -> str:
    return f"{wording.say('expert.nearest')} {quote(passage, wording)}"


def sources(passages: Sequence[Evidence], wording: Wording) -> str:
    lines = []
    for id_, confirmed in (("expert.source", True), ("expert.unconfirmed", False)):
        if named := dict.fromkeys(each.source for each in passages if each.confirmed is confirmed):
            lines.append(wording.say(id_, source=", ".join(named)))
    return "\n".join(lines)
