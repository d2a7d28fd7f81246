"""The on-call rota that staff edit, and the test page that proves it."""

from sqlalchemy import Connection

from core import settings
from core.errors import InputError
from core.judgments import Level
from core.messages import Address, Via
from core.staff import Account, Role
from core.work import Purpose, Reason
from services.oncall import paging
from services.oncall.alerts import page_again
from services.runtime import Change
from store import accounts, outbox, reviews, rota
from store.rota import Responder

_SHAPES = {
    Via.SMS: "Give a phone number with its country code, such as +14155550100.",
    Via.CALL: "Give a phone number with its country code, such as +14155550100.",
    Via.TELEGRAM: "Give their Telegram ID, which is a number and not their @name.",
    Via.WEBHOOK: "Give a web address that starts with https://, or an Apprise URL.",
}


def add(change: Change, name: str, via: Via, where: str, actor: str) -> None:
    if not 0 < len(name) <= 60:
        raise InputError("Give a name of up to 60 characters, so that others know who this is.")
    _refuse_if_unable(accounts.named(change.db, name))
    if rota.add(change.db, name, _address(change, via, where)) is None:
        raise InputError("That address is on the rota already.")
    change.audit(actor, "add to rota", name)


def find(change: Change, responder_id: int) -> Responder:
    found = next((each for each in rota.everyone(change.db) if each.id == responder_id), None)
    if found is None:
        raise InputError("They are no longer on the rota.")
    return found


def remove(change: Change, responder: Responder, actor: str) -> None:
    rota.remove(change.db, responder.id)
    change.audit(actor, "remove from rota", responder.name)


def go_on_call(change: Change, responder: Responder, actor: str) -> None:
    _refuse_if_unable(responder.account)
    rota.update(change.db, responder.id, on_call=True)
    change.audit(actor, "put on call", responder.name)


def go_off_call(change: Change, responder: Responder, actor: str) -> None:
    rota.update(change.db, responder.id, on_call=False)
    change.audit(actor, "take off call", responder.name)


def take_off_duty(change: Change, account: Account, actor: str) -> None:
    """Of a colleague who can no longer sign in. What they had taken is paged again."""
    db = change.db
    theirs = [each for each in rota.everyone(db) if each.account and each.account.id == account.id]
    for responder in theirs:
        go_off_call(change, responder, actor)
        outbox.cancel_queued(db, "their account is disabled", Purpose.PAGE, address=responder.address.id)
    names = {account.name, *(each.name for each in theirs)}
    for item in (item for name in names for item in reviews.held_by(db, name)):
        if item.assigned_to in names:
            reviews.update(db, item.id, assigned_to=None)
        if item.acknowledged_by in names and item.assigned_to in (None, *names) and item.level is not Level.LOW:
            page_again(change, item.id)


def without_accounts(db: Connection) -> str:
    """A warning for whoever disables an account, since the rota may know its owner by another name."""
    names = ", ".join(each.name for each in rota.everyone(db) if each.on_call and each.account is None)
    return names and f"Still on call, under no account's name: {names}. Take them off if that is the same person."


def move_up(change: Change, responder: Responder, actor: str) -> None:
    order = [each.id for each in rota.everyone(change.db)]
    at = order.index(responder.id)
    order.insert(max(at - 1, 0), order.pop(at))
    for position, responder_id in enumerate(order):
        rota.update(change.db, responder_id, position=position)
    change.audit(actor, "reorder rota", responder.name)


def send_test(change: Change, to: Address, actor: str) -> int:
    """One real page with a real link, to one responder. It goes no further round the rota."""
    review_id = reviews.add(change.db, Reason.TEST, Level.LOW, paging.TEST, change.now)
    review = reviews.get(change.db, review_id) if review_id else None
    assert review is not None
    paging.send(change, review, to)
    change.audit(actor, "send test page", f"item {review.id}")
    return review.id


def _refuse_if_unable(account: Account | None) -> None:
    if account and account.disabled:
        raise InputError(f"{account.name}'s account is disabled, so they cannot be on call.")
    if account and account.role is Role.VIEWER:
        raise InputError(f"{account.name} is a viewer, who cannot read an item, so they cannot be on call.")


def _address(change: Change, via: Via, where: str) -> Address:
    if via not in _SHAPES or via not in change.rt.channels:
        raise InputError("Pages cannot go that way, because that channel is not set up.")
    try:
        address = settings.responder(where if via is Via.WEBHOOK else f"{via}:{where}")
    except ValueError:
        raise InputError(_SHAPES[via]) from None
    if address.via is not via or len(where) > 1000:
        raise InputError(_SHAPES[via])
    return address
