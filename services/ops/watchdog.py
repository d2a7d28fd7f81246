"""A small charity runs no monitoring, so the service watches itself."""

import logging
from collections.abc import Mapping
from datetime import datetime, timedelta

import httpx

from core.messages import Via
from core.work import Delivery, Lane, Stage
from services.oncall import alerts
from services.ops import disk
from services.outbound import send_results
from services.runtime import Change, Runtime
from services.turn import model_outages
from store import inbox, marks, media, outbox, reviews, scheduled_tasks

_REMIND_AFTER = timedelta(hours=24)
_STEADY_FOR = timedelta(minutes=15)
_PATIENCE_MINUTES = {"screen": 1, "media": 10, "turn": 5, "urgent": 1, "page": 1, "send": 10, "errand": 15}
_FAILURES_IN_A_ROW = 5
_FAILING = "failing_checks"  # a mark: for each channel whose check fails, since when
_FAILING_FOR = timedelta(minutes=4)  # so that it takes two checks in a row

log = logging.getLogger(__name__)


def waits(rt: Runtime) -> dict[str, timedelta]:
    """How long each lane's oldest work has waited."""
    now = rt.clock.now()
    with rt.store.read() as db:
        oldest = {
            "screen": inbox.oldest_waiting(db, Stage.NEW),
            "media": media.oldest_due(db),
            "turn": inbox.oldest_waiting(db, Stage.SCREENED),
            "urgent": outbox.oldest_due(db, Lane.URGENT, now - send_results.HOLD),
            "page": outbox.oldest_due(db, Lane.PAGE),
            "send": outbox.oldest_due(db, Lane.SEND, now - send_results.HOLD),
            "errand": scheduled_tasks.next_due(db, now - timedelta(days=365)),
        }
    return {lane: max(now - (since or now), timedelta()) for lane, since in oldest.items()}


def stalled_lanes(rt: Runtime) -> list[str]:
    return [lane for lane, wait in waits(rt).items() if wait > timedelta(minutes=_PATIENCE_MINUTES[lane])]


def watch(rt: Runtime) -> None:
    stalled = stalled_lanes(rt)
    with rt.change() as change:
        for lane in stalled:
            detail = f"The {lane} lane has work over {_PATIENCE_MINUTES[lane]} min old. Check the workers."
            alerts.outage(change, f"lane:{lane}", detail)
        for via in rt.channels.keys() - {Via.CALL}:  # a call that nobody takes is no fault of the channel
            _watch_sends(change, via)
        for item in reviews.open_outages(change.db):
            subject = str(item.key).removeprefix("outage:")
            if _is_over(change, subject, change.now - item.opened_at, stalled):
                alerts.end_outage(change, subject)


def _watch_sends(change: Change, via: Via) -> None:
    """A quiet service takes hours to send five, so only the last need be recent."""
    bad = {Delivery.UNKNOWN, Delivery.FAILED}
    if bad.isdisjoint(outbox.last_outcomes(change.db, via, change.now - _STEADY_FOR, 1)):
        return
    outcomes = outbox.last_outcomes(change.db, via, change.now - _REMIND_AFTER, _FAILURES_IN_A_ROW)
    if len(outcomes) == _FAILURES_IN_A_ROW and bad.issuperset(outcomes):
        how = "failed: see `stillhere queue list`" if Delivery.FAILED in outcomes else "got no clear answer"
        alerts.outage(change, via, f"The last {len(outcomes)} sends on {via} {how}.")


def note_checks(rt: Runtime, problems: Mapping[Via, str]) -> None:
    """Takes what asking each provider found. A channel on which nothing can come in has no sends to fail."""
    with rt.change() as change:
        before = marks.mark(change.db, _FAILING) or {}
        failing = {via: before.get(via, change.now.isoformat()) for via in problems}
        marks.set_mark(change.db, _FAILING, failing)
        for via, since in failing.items():
            if change.now - datetime.fromisoformat(since) >= _FAILING_FOR:
                alerts.outage(change, via, f"{problems[via]}.")


def _is_over(change: Change, subject: str, age: timedelta, stalled: list[str]) -> bool:
    """An outage that is closed while it still holds is raised again, which serves as a daily reminder."""
    if subject.startswith("lane:"):
        return age > _STEADY_FOR and subject.removeprefix("lane:") not in stalled
    if subject.startswith(model_outages.SUBJECT) and model_outages.is_answering(change.db, subject):
        return age > _STEADY_FOR
    if subject == "disk" and disk.shortage(change.rt) is None:
        return age > _STEADY_FOR
    checks_out = subject in set(Via) and subject not in (marks.mark(change.db, _FAILING) or {})
    if checks_out and age > _STEADY_FOR and outbox.all_went(change.db, Via(subject), change.now - _STEADY_FOR):
        return True
    return age > _REMIND_AFTER


def ping_heartbeat(rt: Runtime) -> None:
    """Silence is the alarm, so nothing is sent while the database cannot be written or a lane is down."""
    if rt.settings.heartbeat_url and not stalled_lanes(rt):
        disk.prove_writable(rt)
        try:
            httpx.get(rt.settings.heartbeat_url, timeout=10).raise_for_status()
        except httpx.HTTPError as error:
            log.warning("the heartbeat ping failed: %s", type(error).__name__)
