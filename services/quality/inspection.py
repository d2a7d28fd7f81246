"""One component's verdict on a text, by the stages that a live turn runs."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from channels.catalogue import CAPABILITIES
from core.judgments import Flag, Language, Risk
from core.messages import Address, Form, Via
from core.people import Loop, Person, Said
from core.work import Stage
from pipeline import graph, sureness
from pipeline.forms import moods
from pipeline.guardrails.check import Draft, check
from pipeline.inputs import Arrival, Keyword, PersonState, Resources, Screening
from pipeline.models.chat import CallResult
from pipeline.stages import classify
from services.memory import history
from services.runtime import Runtime
from services.scheduled import scheduled_tasks
from store import inbox, people

_HITS = 5
_SOME_DAY = datetime(2027, 1, 4, 12, tzinfo=UTC)
_SOMEONE = Person(0, Address(Via.LOCAL, "inspect"), loop=Loop.CHECKIN, consented_at=_SOME_DAY)


def _arrival(text: str, context: Sequence[str]) -> Arrival:
    return Arrival.of(PersonState(_SOME_DAY, _SOMEONE, CAPABILITIES[Via.LOCAL]), Form.TEXT, text, context)


def _screened(resources: Resources, text: str, context: Sequence[str] = ()) -> Screening:
    return graph.screen(_arrival(text, context), resources)[0]


def reconsidered(resources: Resources, text: str, context: Sequence[str]) -> tuple[Risk, bool | None]:
    """After the chat model's word on any doubt, and whether it gave one. None if none was wanted."""
    arrival, first = _arrival(text, context), _screened(resources, text, context)
    talk = tuple(Said(_SOME_DAY, each, theirs=True) for each in context)
    second, _ = graph.reconsider(arrival, first, talk, resources)
    verdict, model = second.risk, resources.chat.budget(list(second.calls))
    if verdict.possible:
        verdict = classify.read(second.message, verdict, talk, model).risk
    is_answered = any(call.result is CallResult.OK for call in model.calls)
    return verdict, is_answered if second is not first or (first.risk.possible and resources.chat.endpoints) else None


def risk(resources: Resources, text: str, context: Sequence[str]) -> dict[str, Any]:
    return _shown(_screened(resources, text, context).risk)


def risk_with_model(resources: Resources, text: str, context: Sequence[str]) -> dict[str, Any]:
    verdict, answered = reconsidered(resources, text, context)
    return _shown(verdict) | {"model_answered": answered}


def _shown(verdict: Risk) -> dict[str, Any]:
    return {"level": verdict.level, "kind": verdict.kind, "score": round(verdict.score, 4)}


def tags(resources: Resources, text: str) -> dict[str, Any]:
    screening = _screened(resources, text)
    message = screening.message
    found = message.tags
    if mood := moods.of_emoji(text):
        found = moods.tags(mood)
    elif not screening.risk.level.is_crisis and screening.keyword is None and not message.foreign:
        found = classify.read(message, screening.risk, (), resources.chat.budget([])).tags
    return {
        "language": message.written_in,
        "emotion": sureness.feeling(found),
        "intensity": found.intensity,
        "confidence": round(found.confidence, 2),
        "topic": found.topic,
        "special": found.special,
        "signals": found.signals,
        "recall": Flag.RECALL in found.flags,
        "minor": Flag.MINOR in found.flags,
        "opt_out": screening.keyword is Keyword.STOP or Flag.OPT_OUT in found.flags & message.tags.doubts,
        "doubts": sorted(found.doubts),
    }


def reply(resources: Resources, user: str, text: str) -> dict[str, Any]:
    rules = check(Draft(text, user, max_words=resources.programme.limits.max_words), resources.classifier)
    return {"ok": not rules, "rules": rules}


def recall(rt: Runtime, texts: Sequence[str], questions: Sequence[str]) -> dict[str, Any]:
    """`rt` has a throwaway store, in which the history becomes one new person's."""
    person_id, message_ids = enrol(rt, texts)
    index = {message_id: at for at, message_id in enumerate(message_ids)}
    answers = [history.thorough_search(rt.store, rt.resources(), person_id, question, _HITS) for question in questions]
    return {
        "hits": [[index[hit.message_id] for hit in hits] for hits in answers],
        "sure": [[index[hit.message_id] for hit in hits if hit.sure] for hits in answers],
    }


def enrol(rt: Runtime, texts: Sequence[str]) -> tuple[int, list[int]]:
    """A new person who has said these things, and the id of each message."""
    name, message_ids = uuid4().hex, []
    with rt.change() as change:
        person = people.add(change.db, Address(Via.LOCAL, name), change.now, language=Language.ENGLISH)
        shared = {"person_id": person.id, "form": Form.TEXT, "sent_at": change.now, "received_at": change.now}
        for at, text in enumerate(texts):
            message_id = inbox.add(change.db, provider_id=f"{name}:{at}", text=text, stage=Stage.DONE, **shared)
            assert message_id is not None
            history.keep(change, person.id, message_id, text, change.now)
            message_ids.append(message_id)
    while due := scheduled_tasks.due(rt):
        scheduled_tasks.run(rt, due[0][0])
    return person.id, message_ids
