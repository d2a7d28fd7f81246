"""What admins look after: accounts, and the audit log."""

from secrets import token_urlsafe

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from bot.console import access, forms
from bot.current import runtime
from core.errors import InputError
from core.staff import Account, Role
from services.oncall import rota
from services.privacy import audit as audit_trail
from services.runtime import Change
from services.staff import accounts
from store import accounts as stored

blueprint = access.blueprint("team", to_read=Role.ADMIN)

PAGE = 50


@blueprint.get("/team")
def page() -> str:
    with runtime().store.read() as db:
        linked = stored.with_live_links(db, runtime().clock.now())
        return render_template("team.html", accounts=stored.where(db), linked=linked, roles=Role, nonce=token_urlsafe())


@blueprint.post("/team")
def add() -> str:
    name = forms.text("name")
    with runtime().change() as change:
        token = accounts.add(change, name, forms.choice("role", Role), access.me().name)
    return _invitation(name, token)


@blueprint.post("/team/<id:account_id>/reset")
def reset(account_id: int) -> str:
    with runtime().change() as change:
        account = _colleague(change, account_id)
        accounts.use_form_once(change, f"{account_id} {forms.text('nonce') or token_urlsafe()}")
        token = accounts.reset(change, account, access.me().name)
    return _invitation(account.name, token)


@blueprint.post("/team/<id:account_id>/role")
def set_role(account_id: int) -> ResponseReturnValue:
    role = forms.choice("role", Role)
    with runtime().change() as change:
        account = _colleague(change, account_id)
        accounts.set_role(change, account, role, access.me().name)
    return forms.back(f"{account.name}'s role is now {role}.")


@blueprint.post("/team/<id:account_id>/disable")
def disable(account_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        account = _colleague(change, account_id)
        accounts.disable(change, account, access.me().name)
        warning = rota.without_accounts(change.db)
    return forms.back(f"{account.name} is signed out, disabled and off call. {warning}".strip())


@blueprint.get("/audit")
def audit() -> str:
    words = forms.text("q")[:100]
    with runtime().store.read() as db:
        entries = audit_trail.search(db, words, forms.number("before"), PAGE + 1)
    return render_template("audit.html", entries=entries[:PAGE], more=len(entries) > PAGE, words=words)


def _colleague(change: Change, account_id: int) -> Account:
    if account_id == access.me().id:
        raise InputError("Ask another admin to change your own account, so that you cannot lock yourself out.")
    return stored.get(change.db, account_id) or abort(404, "There is no such account.")


def _invitation(name: str, token: str) -> str:
    """Shown in the response itself: a flash would put the link in a cookie."""
    return render_template("invitation.html", name=name, link=accounts.link(runtime().base_url, token))
