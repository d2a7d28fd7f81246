"""The send lanes. `send` is the one function that hands a message to a channel."""

import logging
from dataclasses import replace
from datetime import timedelta

from core.messages import Outbound
from core.people import Person
from core.work import Delivery, Lane, Purpose
from services.oncall import alerts
from services.outbound import deferred_reminders, dialling, permission, send_results, templates
from services.runtime import Change, Runtime
from services.turn import spending
from store import outbox
from store.outbox import OutboundRow

_SEND_LIMIT = timedelta(seconds=15)  # every channel gives up sooner, so after this the sender has died
_ESSENTIAL = (Purpose.PAGE, Purpose.REMINDER, Purpose.STAFF)
_ANSWERS = (Purpose.REPLY, Purpose.HELP, Purpose.STAFF)

log = logging.getLogger(__name__)


def due(rt: Runtime, lane: Lane) -> list[tuple[int, bool]]:
    now = rt.clock.now()
    with rt.store.read() as db:
        return [(outgoing.id, False) for outgoing in outbox.ready(db, now, now - send_results.HOLD, 200, lane=lane)]


def send(rt: Runtime, outgoing_id: int) -> None:
    with rt.change() as change:
        claimed = _claim(change, outgoing_id)
    if claimed is None:
        return
    outgoing, message = claimed
    result = rt.channels[outgoing.via].send(message)
    log.info("outgoing %d, attempt %d: %s", outgoing.id, outgoing.attempts, type(result).__name__.lower())

    def record() -> None:
        with rt.change() as change:
            send_results.record_result(change, outgoing, result)

    rt.store.persist(record)


def _claim(change: Change, outgoing_id: int) -> tuple[OutboundRow, Outbound] | None:
    """`sending` is committed before the call, because no provider can take the same send twice safely."""
    db, now = change.db, change.now
    outgoing, person = outbox.lock(db, outgoing_id)
    if outgoing is None or outgoing.state is not Delivery.QUEUED:
        return None
    verdict = permission.may_go(change, outgoing, person)
    if isinstance(verdict, permission.Go):
        sending = outbox.begin_sending(db, outgoing, now, now - send_results.HOLD, now + _SEND_LIMIT)
        return _as_sent(change, sending, person, verdict.template) if sending else None
    if not outbox.ready(db, now, now - send_results.HOLD, 1, id=outgoing_id):
        return None
    if isinstance(verdict, permission.Withhold):
        outbox.move(db, outgoing.id, Delivery.CANCELLED, reason=verdict.reason)
    else:
        send_results.fail(change, outgoing, verdict.reason)
        _follow_up_failure(change, outgoing, person, verdict.reason)
    send_results.ring_next(change, outgoing)
    return None


def _as_sent(
    change: Change, outgoing: OutboundRow, person: Person | None, template: templates.Template | None
) -> tuple[OutboundRow, Outbound]:
    if template:
        deferred_reminders.keep(change, outgoing)
        outgoing = replace(outgoing, template=template.sid, text=template.text, buttons=(), wording={}, asks=None)
        outbox.reword(change.db, outgoing)
    is_essential = outgoing.purpose.is_urgent or outgoing.purpose in _ESSENTIAL
    topic = person.chat_topic if person else None
    dials = dialling.for_card(change.rt, person, outgoing.text) if person and outgoing.purpose is Purpose.CARD else ()
    return outgoing, replace(outgoing.outbound, chat_topic=topic, is_essential=is_essential, dials=dials)


def _follow_up_failure(change: Change, outgoing: OutboundRow, person: Person | None, reason: str) -> None:
    if reason == permission.SMS_CAP:
        spending.sms_was_held(change)
    elif reason == permission.NO_CHANNEL:
        alerts.outage(change, outgoing.via, f"Messages are due on {outgoing.via}, which is not set up.")
    elif reason == permission.WINDOW_CLOSED and person and outgoing.purpose in _ANSWERS:
        templates.ask_to_write_back(change, person)
