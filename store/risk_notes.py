"""Gathers a person's risk notes from their episodes, turns and check-ins, so that nothing more is stored."""

from datetime import datetime

from sqlalchemy import exists, func, select

from core.judgments import Kind, Level, Topic
from core.risk_notes import Event, RiskNote
from core.staff import Ending
from store import reads
from store.reads import Read, Reader
from store.statements import PERSON, SINCE, one_of
from store.tables.memory import checkins
from store.tables.messages import turns
from store.tables.safety import episodes, reviews

_ITEM = exists().where(reviews.c.person_id == episodes.c.person_id, reviews.c.episode_id == episodes.c.id)
# They may have told of more since, which leaves the episode later than the verdict.
_FALSE_ALARM = _ITEM.where(
    one_of(reviews.c.ending, Ending.FALSE_ALARM), reviews.c.resolved_at >= episodes.c.last_risk_at
)
_CARDS = select(episodes.c.last_risk_at, episodes.c.kinds).where(
    episodes.c.person_id == PERSON, episodes.c.last_risk_at > SINCE, ~_FALSE_ALARM
)
_KIND = turns.c.trace["kind"].as_string()
_QUESTIONS = (
    select(func.max(turns.c.at), _KIND.label("asked"))
    .where(turns.c.person_id == PERSON, turns.c.at > SINCE, turns.c.path == "safety")
    .where(turns.c.trace["step"].as_string() == "ask", turns.c.trace["risk"].as_string() == Level.MEDIUM.value)
    .group_by("asked")
)
_LOSS = select(func.max(checkins.c.at)).where(
    checkins.c.person_id == PERSON, checkins.c.at > SINCE, one_of(checkins.c.topic, Topic.LOSS)
)


@Reader
def since(person_id: int, start: datetime) -> Read[tuple[RiskNote, ...]]:
    """Oldest first."""
    cards, questions, losses = (reads.rows(each, person=person_id, since=start) for each in (_CARDS, _QUESTIONS, _LOSS))

    def in_order(found: reads.Results) -> tuple[RiskNote, ...]:
        notes = [RiskNote(at, Event.CARD, kind) for at, kinds in found[cards] for kind in kinds]
        notes += (RiskNote(at, Event.QUESTION, Kind(kind or Kind.SUICIDE)) for at, kind in found[questions])
        notes += (RiskNote(at, Event.LOSS) for (at,) in found[losses] if at)
        return tuple(sorted(notes, key=lambda note: note.at))

    return reads.combined(in_order, cards, questions, losses)
