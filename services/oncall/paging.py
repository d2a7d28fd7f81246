"""Getting a person's attention: each responder in turn, round and round, until one acknowledges."""

import json
import logging
from datetime import timedelta

from sqlalchemy import Connection

from core.judgments import Level
from core.messages import Address, Via
from core.staff import Ending
from core.work import Purpose, Reason
from services.oncall import hours
from services.privacy import links
from services.runtime import Change, Runtime
from services.turn import person_state
from store import outbox, reviews, rota
from store.reviews import Review

TEST = "This is a test page. Nothing is wrong."
ERASED = "Their data has been erased since, so there is no conversation to read and no way to reach them."
_LINK_LASTS = timedelta(days=3)
_HEADLINES = {
    Reason.CRISIS: "someone may be in crisis",
    Reason.HUMAN: "someone is asking for a person",
    Reason.UNDELIVERED: "a crisis card may not have arrived",
}

log = logging.getLogger(__name__)


def responders(rt: Runtime, db: Connection) -> tuple[Address, ...]:
    """The console's rota, with whoever is on shift first. While nobody on it is on call, STILLHERE_ONCALL stands in."""
    order = hours.calendar(rt, db).paging_order(rt.clock.now())
    return tuple(each.address for each in order) or _standing_in(rt, rota.everyone(db))


def has_responders(rt: Runtime, everyone: list[rota.Responder]) -> bool:
    """Every turn asks, and the calendar changes only their order."""
    return any(each.on_call for each in everyone) or bool(_standing_in(rt, everyone))


def _standing_in(rt: Runtime, everyone: list[rota.Responder]) -> tuple[Address, ...]:
    barred = {each.address for each in everyone if each.disabled}
    return tuple(address for address in rt.settings.oncall if address not in barred)


def name_of(rt: Runtime, db: Connection, address: Address) -> str:
    """For the audit log and the console, which never show a webhook's address."""
    named = next((each.name for each in rota.everyone(db) if each.address == address), None)
    standing_in = rt.settings.oncall
    return named or (f"responder {standing_in.index(address) + 1}" if address in standing_in else "a past responder")


def start(change: Change, review_id: int) -> None:
    """Pages the first responder at once. With nobody on call it waits until there is someone."""
    reviews.update(change.db, review_id, pages=0, page_at=change.now)
    if review := reviews.get(change.db, review_id):
        _page_next(change, review)


def escalate_due(rt: Runtime) -> None:
    with rt.store.read() as db:
        due = reviews.to_page(db, rt.clock.now()) if responders(rt, db) else []
    for review in due:
        with rt.change() as change:
            _page_next(change, review)


def page_failed(change: Change, review_id: int) -> None:
    """Goes straight on to the next responder, but waits before going round again."""
    review = reviews.get(change.db, review_id)
    if review and review.page_at and review.pages % max(len(responders(change.rt, change.db)), 1):
        _page_next(change, review)


def _page_next(change: Change, review: Review) -> None:
    rt, db = change.rt, change.db
    on_call = responders(rt, db)
    if not on_call:
        log.warning("item %d (%s) needs a person, and nobody is on call", review.id, review.reason)
        return
    wait = timedelta(minutes=rt.programme.limits.escalate_minutes)
    if _can_wait(change, review):
        calendar = hours.calendar(rt, db)
        if opens := calendar.closed_until(change.now):
            reviews.put_off_page(db, review.id, min(opens, change.now + wait))  # the calendar may change meanwhile
            return
        on_call = tuple(each.address for each in calendar.at(change.now).staff_in) or on_call
    order = [on_call[(review.pages + step) % len(on_call)] for step in range(len(on_call))]
    to = next((each for each in order if review.key != f"outage:{each.via}"), order[0])
    if reviews.count_page(db, review, change.now + wait):
        send(change, review, to)


def _can_wait(change: Change, review: Review) -> bool:
    """A request for a person, unless it comes from someone in crisis."""
    if review.reason is not Reason.HUMAN or review.person_id is None:
        return False
    return person_state.open_episode(change.rt, change.db, review.person_id, change.now) is None


def send(change: Change, review: Review, to: Address) -> None:
    change.post(to, Purpose.PAGE, _page(change.rt, review, to), review_id=review.id)


def headline(review: Review) -> str:
    return _HEADLINES.get(review.reason, review.detail.rstrip("."))


def link_purpose(to: Address) -> str:
    """Each responder's links are signed apart, so that theirs alone can be refused."""
    return f"page {to}"


def _page(rt: Runtime, review: Review, to: Address) -> str:
    url = f"{rt.base_url}/console/pages/{links.sign(rt, link_purpose(to), review.id, _LINK_LASTS)}"
    urgency = "URGENT, " if review.level is Level.CRITICAL else ""
    erased = f" {ERASED}" if review.is_of_someone_erased else ""
    said = f"{rt.programme.name}: {urgency}{headline(review)} (item {review.id}).{erased}"
    text = f"{said} {url}"
    if to.via is Via.CALL:
        return said
    if to.via is Via.TELEGRAM and to.id.startswith("-"):  # in a group, a bot sees only commands and replies to itself
        return f"{text}\nSend /ack {review.id} to take it."
    if to.via is Via.WEBHOOK:
        reason = Reason.OUTAGE if review.reason is Reason.TEST else review.reason
        return json.dumps({"id": review.id, "reason": reason, "level": review.level, "url": url, "text": text})
    return f"{text}\nReply ACK to take it."


def acknowledge(change: Change, review_id: int, by: str) -> bool:
    """False if someone already has."""
    if not reviews.acknowledge(change.db, review_id, by, change.now):
        return False
    outbox.cancel_queued(change.db, "acknowledged", Purpose.PAGE, review_id=review_id)
    change.audit(by, "acknowledge", f"item {review_id}")
    if (review := reviews.get(change.db, review_id)) and review.reason is Reason.TEST:
        reviews.update(change.db, review_id, resolved_at=change.now, resolved_by=by, ending=Ending.DONE)
    return True
