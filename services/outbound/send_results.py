"""What became of a send: its result, the provider's later word, and the search for an unknown one."""

import logging
from dataclasses import replace
from datetime import datetime, timedelta

from channels.options import as_sms, numbered
from core.messages import (
    ChannelError,
    Refusal,
    Refused,
    Retry,
    SendProgress,
    SendResult,
    Sent,
    StatusReport,
    Unknown,
    Via,
)
from core.work import Delivery, Lane, Purpose, Reason
from services.oncall import alerts, crises, paging
from services.outbound import repeats
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.turn import spending
from store import backlog, erasure, outbox, people, reviews
from store.outbox import OutboundRow

HOLD = timedelta(seconds=30)  # how long an unknown send holds up the person's later messages
_ATTEMPTS = 24  # about an hour and a quarter of backoff
_ATTEMPTS_TO_ALARM = 7  # about a minute
_COPIES = 2
_PAGE_ATTEMPTS, _PAGE_PATIENCE = 3, timedelta(seconds=5)  # after either, the next responder is paged as well
_LOOKS = tuple(timedelta(seconds=seconds) for seconds in (1, 10, 30, 300))
_KEEP_A_LIST = (Via.SMS, Via.WHATSAPP)

log = logging.getLogger(__name__)


def record_result(change: Change, outgoing: OutboundRow, result: SendResult) -> None:
    people.lock(change.db, outgoing.person_id)
    has_more = outbox.end_sending(change.db, outgoing, result.provider_id) if isinstance(result, Sent) else None
    if has_more is None:
        # A write whose commit got no answer is made again, by when a later attempt may have begun.
        stored = outbox.get(change.db, outgoing.id)
        if stored is None or stored.attempts != outgoing.attempts:
            return
        _did_not_simply_go(change, outgoing, stored.state, result)
    if outgoing.via is Via.SMS and isinstance(result, Sent | Unknown):  # a refusal costs nothing
        spending.note_sms(change, as_sms(outgoing.outbound))
    if outgoing.person_id and outgoing.copies and isinstance(result, Sent):
        close_if_mended(change, outgoing.person_id)
    if has_more is not False or outgoing.person_id is None:
        ring_next(change, outgoing)


def _did_not_simply_go(change: Change, outgoing: OutboundRow, state: Delivery, result: SendResult) -> None:
    match result:
        case Sent(provider_id):
            _arrived(change, outgoing, Delivery.SENT, provider_id)
        case Retry(detail) if state is Delivery.UNKNOWN:  # so slow that later messages may have gone ahead
            fail(change, outgoing, detail)
        case Retry():
            _retry(change, outgoing, result)
        case Refused():
            _refused(change, outgoing, result)
        case Unknown(detail):
            outbox.move(change.db, outgoing.id, Delivery.UNKNOWN, reason=detail, due_at=change.now + _LOOKS[0])


def record_status(rt: Runtime, report: StatusReport) -> None:
    """Callbacks come late, twice, out of order, and sometimes before the send has returned."""
    with rt.change() as change:
        db, named = change.db, report.outbound_id
        outgoing = outbox.get(db, named) if named else outbox.by_provider_id(db, report.provider_id)
        if outgoing is None or outgoing.provider_id not in (None, report.provider_id):
            return
        people.lock(db, outgoing.person_id)
        match report.status:
            case SendProgress() as progress:
                _arrived(change, outgoing, Delivery(progress), report.provider_id)
            case Refused(Refusal.REJECTED, detail) if outgoing.via is Via.WHATSAPP and len(outgoing.buttons) > 1:
                if fail(change, outgoing, detail, final=False):  # it may be the menu that WhatsApp would not take
                    change.send_again(replace(outgoing, text=numbered(outgoing.outbound), buttons=()))
            case Refused() as refusal:
                _refused(change, outgoing, refusal)
            case Retry(detail, after):
                again = outgoing.copies < _COPIES
                at_once = outgoing.purpose.is_urgent and not outgoing.copies
                wait = timedelta(seconds=1) if at_once else after or timedelta(seconds=20)
                if fail(change, outgoing, detail, final=not again) and again:
                    outbox.add_copy(db, outgoing, change.now, due_at=change.now + wait)
        ring_next(change, outgoing)


def ring_next(change: Change, outgoing: OutboundRow) -> None:
    if outgoing.person_id:
        for ready in outbox.ready(change.db, change.now, change.now - HOLD, 2, person_id=outgoing.person_id):
            change.ring(ready.purpose.lane, ready.id)
    elif outgoing.purpose is Purpose.REPLY:
        erasure.drop_farewell_addresses(change.db)


def fail(change: Change, outgoing: OutboundRow, reason: str, *, final: bool = True) -> bool:
    """False if it had already failed or arrived."""
    if not outbox.move(change.db, outgoing.id, Delivery.FAILED, reason=reason):
        return False
    if outgoing.purpose is Purpose.CARD:
        crises.card_did_not_arrive(change, outgoing, f"was refused: {reason}")
    elif outgoing.purpose is Purpose.PAGE and outgoing.review_id:
        log.error("the page for item %d failed: %s", outgoing.review_id, reason)
        paging.page_failed(change, outgoing.review_id)
    elif final and outgoing.person_id:
        _tell_staff(change, outgoing, f"A message was not delivered: {reason}.")
    return True


def _arrived(change: Change, outgoing: OutboundRow, state: Delivery, provider_id: str) -> None:
    if outbox.move(change.db, outgoing.id, state, provider_id=provider_id, reason=None):
        outbox.cancel_queued(change.db, "the first one arrived after all", outgoing.purpose, copy_of=outgoing.id)


def _tell_staff(change: Change, outgoing: OutboundRow, detail: str) -> None:
    links = {"person_id": outgoing.person_id, "turn_id": outgoing.turn_id}
    alerts.flag(change, Reason.UNDELIVERED, detail, key=f"unsent:{outgoing.person_id}", **links)


def close_if_mended(change: Change, person_id: int) -> None:
    """Their "Not delivered" item, once nothing of theirs is left to send again."""
    item = reviews.open_with(change.db, f"unsent:{person_id}")
    if item and not backlog.troubled(change.db, person_id):
        reviews.update(change.db, item.id, resolved_at=change.now)


def _retry(change: Change, outgoing: OutboundRow, retry: Retry) -> None:
    if outgoing.attempts >= _ATTEMPTS:
        fail(change, outgoing, f"{retry.detail}, {outgoing.attempts} times")
        return
    longest = 30 if outgoing.purpose.is_urgent else 300
    wait = retry.after or timedelta(seconds=min(2 ** (outgoing.attempts - 1) * 0.5, longest))
    outbox.move(change.db, outgoing.id, Delivery.QUEUED, reason=retry.detail, due_at=change.now + wait)
    slow = outgoing.attempts == _PAGE_ATTEMPTS or (outgoing.attempts == 1 and wait > _PAGE_PATIENCE)
    if outgoing.purpose is Purpose.PAGE and outgoing.review_id and slow:
        paging.page_failed(change, outgoing.review_id)
    if outgoing.attempts == _ATTEMPTS_TO_ALARM:
        alerts.outage(change, outgoing.via, f"Sends on {outgoing.via} keep failing: {retry.detail}.")


def _refused(change: Change, outgoing: OutboundRow, refusal: Refused) -> None:
    db = change.db
    resend = refusal.why is Refusal.WINDOW_CLOSED and outgoing.template is None and outgoing.purpose.lane is Lane.SEND
    if not fail(change, outgoing, refusal.detail, final=not resend):
        return
    if outgoing.purpose is Purpose.CARD and not refusal.is_understood and outgoing.copies < _COPIES:
        outbox.add_copy(db, outgoing, change.now, due_at=change.now + _LOOKS[outgoing.copies])
    if refusal.why is Refusal.OPERATOR:
        alerts.outage(change, outgoing.via, f"Sends on {outgoing.via} are refused: {refusal.detail}.")
    person = people.get(db, outgoing.person_id)
    if person is None:
        return
    if resend:
        change.send_again(outgoing)
    # A message from them since the send shows that the refusal is out of date.
    if person.heard_at and outgoing.tried_at and person.heard_at > outgoing.tried_at:
        return
    if refusal.why is Refusal.WINDOW_CLOSED:
        people.update(db, person.id, window_closed=True)
    elif refusal.why is Refusal.OPTED_OUT and not person.stopped_at:
        outreach.opt_out(change, person, "(reported by the provider)")
    elif refusal.why in (Refusal.BLOCKED, Refusal.BAD_ADDRESS):
        people.update(db, person.id, unreachable=refusal.why.value)


def sweep(rt: Runtime) -> None:
    """Finds sends whose sender died, and tries to settle unknown ones."""
    with rt.store.read() as db:
        outgoing_rows = outbox.overdue(db, rt.clock.now())
    silent: set[Via] = set()  # a list that is not answering is waited for once a sweep, and not once a message
    for outgoing in sorted(outgoing_rows, key=lambda each: (not each.purpose.is_urgent, each.via in _KEEP_A_LIST)):
        if outgoing.state is Delivery.SENDING:
            with rt.change() as change:
                if outbox.look_again(change.db, outgoing, None):
                    why = "the sender stopped before it knew the outcome"
                    outbox.move(change.db, outgoing.id, Delivery.UNKNOWN, reason=why, due_at=change.now)
            continue
        tried_at, found = outgoing.tried_at or outgoing.created_at, []
        if outgoing.via in rt.channels and outgoing.via not in silent:
            try:
                found = rt.channels[outgoing.via].find_sent(outgoing.outbound, tried_at - timedelta(seconds=5))
            except ChannelError:
                silent.add(outgoing.via)
        _settle(rt, outgoing, tried_at, found)


def _settle(rt: Runtime, outgoing: OutboundRow, tried_at: datetime, found: list[str]) -> None:
    with rt.change() as change:
        db, age = change.db, change.now - tried_at
        person = people.lock(db, outgoing.person_id)
        listed = outgoing.via in _KEEP_A_LIST
        following = next((tried_at + look for look in _LOOKS if look > age), None) if listed else None
        if not outbox.look_again(db, outgoing, following):
            return
        if provider_id := next((each for each in found if not outbox.by_provider_id(db, each)), None):
            _arrived(change, outgoing, Delivery.SENT, provider_id)
            ring_next(change, outgoing)
        elif outgoing.purpose in (Purpose.CARD, Purpose.PAGE):
            # Hearing it twice is a small harm beside never hearing it.
            if outgoing.copies < _COPIES and (not listed or age >= _LOOKS[1]):
                change.send_again(outgoing)
            elif outgoing.copies >= _COPIES and outgoing.purpose is Purpose.PAGE and outgoing.review_id:
                paging.page_failed(change, outgoing.review_id)
        elif person and repeats.is_owed(change, outgoing, person):
            if not listed or age >= _LOOKS[1]:
                repeats.send(change, outgoing, person)
        elif following is None and outgoing.person_id:
            _tell_staff(change, outgoing, f"It is not known whether a message arrived: {outgoing.reason}.")
