"""What a responder writes back to a page."""

from datetime import timedelta

import regex
from sqlalchemy import Connection

from core.messages import Address, Via
from core.text import bare
from core.work import Delivery, Purpose
from services.oncall import paging
from services.privacy import links
from services.runtime import Change, Runtime
from store import outbox, people, reviews, rota
from store.reads import Read, Reader
from store.reviews import Review

REASON = "a responder's reply"
_WITHIN = timedelta(hours=12)
_LISTED = 10
# Only numbers that follow straight on are items: "ACK, there in 5" names none.
_ACK = regex.compile(r"(?:acknowledged?|ack)(?P<items>(?: ?(?:items?|and|\d++))*)(?: (?P<rest>.*))?")


def is_only_an_ack(text: str) -> bool:
    """Any other word might be a disclosure of their own, and goes to the safety gate."""
    found = _ACK.fullmatch(bare(text))
    return found is not None and not found["rest"]


@Reader
def is_responder(rt: Runtime, sender: Address) -> Read[bool]:
    listed = rota.everyone.later().then(lambda everyone: {each.address: not each.disabled for each in everyone})
    return listed.then(lambda able: able.get(sender, sender in rt.settings.oncall))


def item_of_link(rt: Runtime, db: Connection, token: str) -> int | None:
    """None if it is wrong or old, or went to someone who has since been disabled or removed."""
    for address in (*(each.address for each in rota.everyone(db)), *rt.settings.oncall):
        if item_id := links.subject_of(rt, paging.link_purpose(address), token):
            return item_id if is_responder(db, rt, address) else None
    return None


def answer(change: Change, sender: Address, text: str) -> bool:
    """False if it is no reply to a page. From someone who uses the companion too, only an ACK is one."""
    paged = _paged(change, sender)
    if not paged:
        return False
    if ack := _ACK.fullmatch(bare(text[:200])):
        named = [int(number) for number in regex.findall(r"\d+", ack["items"])][:_LISTED]
        said = [_take(change, sender, item_id, paged) for item_id in dict.fromkeys(named or [paged[0].id])]
        change.post(sender, Purpose.PAGE, " ".join([*said, _waiting(_paged(change, sender))]).strip())
        return True
    person, waiting = people.find(change.db, sender), _waiting(paged)
    if not waiting or (person and person.consented_at):
        return False
    change.post(sender, Purpose.PAGE, waiting)
    return True


def answer_call(change: Change, page_id: int) -> str:
    """What to say to a responder who has pressed the key."""
    page = outbox.get(change.db, page_id)
    if page is None or page.via is not Via.CALL or page.review_id is None:
        return "That page is no longer known."
    outbox.move(change.db, page.id, Delivery.DELIVERED, reason=None)
    taken = _take(change, page.outbound.address, page.review_id, _paged(change, page.outbound.address))
    return f"{taken} You can read it in the console's inbox."


def _paged(change: Change, sender: Address) -> list[Review]:
    """The item of the last page that they were sent comes first."""
    db = change.db
    if not is_responder(db, change.rt, sender):
        return []
    ids = outbox.reviews_paged_to(db, sender, change.now - _WITHIN)
    return [item for item_id in ids if (item := reviews.get(db, item_id))]


def _take(change: Change, sender: Address, item_id: int, paged: list[Review]) -> str:
    item = next((each for each in paged if each.id == item_id), None)
    if item is None:
        return f"You were not paged about item {item_id}."
    if not paging.acknowledge(change, item.id, paging.name_of(change.rt, change.db, sender)):
        return f"Item {item.id} was taken already."
    return f"You have item {item.id} ({paging.headline(item)}). Paging has stopped for it."


def _waiting(paged: list[Review]) -> str:
    waiting = [str(each.id) for each in paged if each.page_at]
    if not waiting:
        return ""
    more = f" and {len(waiting) - _LISTED} more" if len(waiting) > _LISTED else ""
    return (
        f"Still waiting: item {', '.join(waiting[:_LISTED])}{more}. Reply ACK {waiting[0]} to take item {waiting[0]}."
    )
