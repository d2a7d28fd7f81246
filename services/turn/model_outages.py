"""Telling on-call of a chat model that stays dead. People still get fixed wording, so nobody else would notice."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from pipeline.models.chat import Call, CallResult
from services.oncall import alerts
from services.runtime import Change
from store import marks, reads
from store.reads import Read, Reader

SUBJECT = "model:"  # with the model's name, it names both the outage and the mark that counts its failures
_IN_A_ROW = 5
_FOR_AT_LEAST = timedelta(minutes=1)  # a busy service has five calls in hand during any blip


Runs = Mapping[str, dict[str, Any]]  # each model's run of failures


@Reader
def runs(calls: Sequence[Call]) -> Read[Runs]:
    noted = {call.model: marks.mark.later(SUBJECT + call.model) for call in calls}
    return reads.combined(lambda found: {model: found[run] or {} for model, run in noted.items()}, *noted.values())


def note(change: Change, calls: Sequence[Call], so_far: Runs) -> None:
    for model, before in so_far.items():
        subject, run = SUBJECT + model, before
        for call in (each for each in calls if each.model == model):
            if call.result in (CallResult.OK, CallResult.FILTERED):
                run = {}
                continue
            run = {"count": run.get("count", 0) + 1, "since": run.get("since", change.now.isoformat())}
            if call.result is CallResult.REFUSED:
                alerts.outage(change, subject, f"The chat model {model} is unusable: {call.detail}.")
            elif run["count"] >= _IN_A_ROW and change.now - datetime.fromisoformat(run["since"]) >= _FOR_AT_LEAST:
                alerts.outage(change, subject, f"The chat model {model} keeps failing: {call.detail}.")
        if run != before:
            marks.set_mark(change.db, subject, run)


def is_answering(db: Connection, subject: str) -> bool:
    return not marks.mark(db, subject)
