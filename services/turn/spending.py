"""The daily caps on model tokens and SMS segments. Days are in UTC."""

from collections.abc import Sequence

from sqlalchemy import Connection

from core import sms
from pipeline.models.chat import Call
from services.oncall import alerts
from services.runtime import Change, Runtime
from services.turn import model_outages
from store import counters
from store.reads import Read, Reader

TOKENS, SEGMENTS = "model_tokens", "sms_segments"


def models_are_spent(rt: Runtime, db: Connection) -> bool:
    return over_budget(db, rt)


@Reader
def over_budget(rt: Runtime) -> Read[bool]:
    return counters.today.later(rt.clock.now(), TOKENS).then(lambda tokens: tokens >= rt.settings.daily_model_tokens)


def sms_is_spent(rt: Runtime, db: Connection) -> bool:
    return counters.today(db, rt.clock.now(), SEGMENTS) >= rt.settings.daily_sms_segments


def sms_is_half_spent(rt: Runtime, db: Connection) -> bool:
    """Messages to many stop here, so that the rest is left for people who are talking."""
    return 2 * counters.today(db, rt.clock.now(), SEGMENTS) >= rt.settings.daily_sms_segments


def note_calls(change: Change, calls: Sequence[Call], failures: model_outages.Runs | None = None) -> None:
    model_outages.note(change, calls, model_outages.runs(change.db, calls) if failures is None else failures)
    tokens = sum(call.tokens for call in calls)
    if tokens and counters.count(change.db, change.now, TOKENS, tokens) >= change.rt.settings.daily_model_tokens:
        _cap_reached(change, TOKENS, "STILLHERE_DAILY_MODEL_TOKENS is reached, so replies use fixed wording")


def note_sms(change: Change, text: str) -> None:
    counters.count(change.db, change.now, SEGMENTS, sms.segments(text))


def sms_was_held(change: Change) -> None:
    _cap_reached(change, SEGMENTS, "STILLHERE_DAILY_SMS_SEGMENTS is reached, so ordinary SMS messages fail")


def _cap_reached(change: Change, name: str, what: str) -> None:
    alerts.outage(change, f"{name}:{change.now.date()}", f"{what} until midnight UTC.")
