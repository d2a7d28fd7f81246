"""The on-call rota."""

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from bot.console import access, forms
from bot.current import runtime
from core.errors import InputError
from core.messages import Via
from core.staff import Role
from services.oncall import paging, rota
from store import accounts
from store import rota as stored

blueprint = access.blueprint("on_call", "/on-call", to_read=Role.VIEWER, to_change=Role.RESPONDER)

_ACTIONS = {
    "on": (rota.go_on_call, "{} is on call."),
    "off": (rota.go_off_call, "{} is off call."),
    "up": (rota.move_up, "{} is paged sooner."),
    "remove": (rota.remove, "{} is off the rota."),
}


def _ways() -> list[Via]:
    """A webhook makes this server call an address, which only an admin may choose."""
    ways = (Via.SMS, Via.CALL, Via.TELEGRAM, *([Via.WEBHOOK] if access.me().role is Role.ADMIN else []))
    return [via for via in ways if via in runtime().channels]


@blueprint.get("")
def page() -> str:
    rt = runtime()
    with rt.store.read() as db:
        everyone, paged = stored.everyone(db), paging.responders(rt, db)
        failing = stored.failing(db)
        colleagues = [each.name for each in accounts.where(db) if not each.disabled]
    has_rota = any(each.on_call for each in everyone)
    return render_template(
        "on_call.html",
        everyone=everyone,
        paged=paged,
        failing=failing,
        colleagues=colleagues,
        standing_in=[(rt.settings.oncall.index(to) + 1, to) for to in paged if not has_rota],
        ways=_ways(),
        minutes=rt.programme.limits.escalate_minutes,
    )


@blueprint.post("")
def add() -> ResponseReturnValue:
    via, name = forms.choice("channel", Via), forms.text("name")
    if via not in _ways():
        raise InputError("That way of paging is not set up, or needs an admin.")
    with runtime().change() as change:
        rota.add(change, name, via, forms.text("address"), access.me().name)
    return forms.back(f"{name} is on call. Send a test page to be sure that it reaches them.")


@blueprint.post("/<id:responder_id>/do/<action>")
def act(responder_id: int, action: str) -> ResponseReturnValue:
    do, done = _ACTIONS.get(action) or abort(404)
    with runtime().change() as change:
        responder = rota.find(change, responder_id)
        do(change, responder, access.me().name)
    return forms.back(done.format(responder.name))


@blueprint.post("/test")
def test() -> ResponseReturnValue:
    """To someone on the rota, or to one of STILLHERE_ONCALL by their place in it."""
    rt = runtime()
    with rt.change() as change:
        stand_in = dict(enumerate(rt.settings.oncall, 1)).get(forms.number("stand_in") or 0)
        to = stand_in or rota.find(change, forms.number("responder") or 0).address
        item_id = rota.send_test(change, to, access.me().name)
    return forms.onward(
        "A test page is on its way. This item closes when they acknowledge it.", "console.items.page", item_id=item_id
    )
