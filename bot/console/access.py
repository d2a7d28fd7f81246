"""Who may open the staff pages."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec, cast

from flask import Blueprint, Flask, abort, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from werkzeug import Response

from bot.current import runtime
from core.staff import Account, Role
from services.privacy import audit
from services.runtime import Runtime
from services.staff import accounts, sign_in, triage
from store import reviews

P = ParamSpec("P")

TAKEN_BY_LINK = "taken_by_link"  # in the session: the item that this browser took while signed out


@dataclass(frozen=True)
class _Visitor(UserMixin):  # type: ignore[misc]
    account: Account
    id: str  # the session's token, which is what Flask-Login keeps in the cookie


def install(app: Flask) -> None:
    app.config.update(PERMANENT_SESSION_LIFETIME=sign_in.SESSION_LASTS, SESSION_REFRESH_EACH_REQUEST=False)
    manager = LoginManager(app)
    manager.session_protection = None  # a phone's address changes as it moves

    def load(token: str) -> _Visitor | None:
        account = sign_in.whose(runtime(), token)
        return _Visitor(account, token) if account else None

    manager.user_loader(load)


def welcome(rt: Runtime, local_url: str) -> str:
    """What is printed at start-up, so that whoever started it can get in."""
    lines = []
    if token := accounts.first_token(rt):
        lines.append(f"  Start here:    {accounts.link(local_url, token)}")
        if rt.base_url != local_url:
            lines.append(f"  or here:       {accounts.link(rt.base_url, token)}")
        lines.append("                 (this link works once, and makes the first account)")
    return "\n".join([*lines, f"  Sandbox chat:  {local_url}/sandbox", f"  Console:       {local_url}/console"])


def signed_in() -> Account | None:
    return cast(Account, current_user.account) if current_user.is_authenticated else None


def me() -> Account:
    return signed_in() or abort(401)


def reads() -> bool:
    """Whether this visitor may see people's names, addresses and words."""
    account = signed_in()
    return account is not None and account.role.covers(Role.RESPONDER)


def note_reading(*what: str) -> None:
    audit.note_reading(runtime(), me().name, *what)


def note_listed(person_ids: Iterable[int | None], where: str) -> None:
    """A list shows a little of several people. Each gets an entry, so that a search for one of them finds it."""
    note_reading(*(f"person {each}, in {where}" for each in person_ids if each))


def source() -> str:
    return request.remote_addr or ""


def enter(account: Account) -> None:
    with runtime().change() as change:
        if item := reviews.get(change.db, session.get(TAKEN_BY_LINK, 0)):
            triage.claim_after_sign_in(change, triage.lock(change, item.id), account)
    session.clear()
    session.permanent = True
    login_user(_Visitor(account, sign_in.open_session(runtime(), account)))


def leave() -> None:
    sign_in.close_session(runtime(), me(), current_user.id)
    logout_user()
    session.clear()


def require_staff() -> Response | None:
    """None for anyone who is signed in. Others are sent to sign in, and then back."""
    if signed_in():
        return None
    if "HX-Request" in request.headers:
        return Response(status=401, headers={"HX-Refresh": "true"})
    back = request.full_path.rstrip("?") if request.method == "GET" else None
    return redirect(url_for("console.entrance.sign_in_form", next=back))


def _require(role: Role) -> Response | None:
    refusal = require_staff()
    if not refusal and not me().role.covers(role):
        abort(403, f"Your account is a {me().role}'s, and this needs more. An admin can change that.")
    return refusal


def blueprint(name: str, prefix: str | None = None, *, to_read: Role, to_change: Role | None = None) -> Blueprint:
    """Every view on it needs the one role, or the other for a POST."""
    pages = Blueprint(name, __name__, url_prefix=prefix)
    pages.before_request(lambda: _require(to_change if to_change and request.method == "POST" else to_read))
    return pages


def needs(role: Role) -> Callable[[Callable[P, ResponseReturnValue]], Callable[P, ResponseReturnValue]]:
    """For a view that needs more than its blueprint does."""

    def guard(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
        return wraps(view)(lambda *args, **kwargs: _require(role) or view(*args, **kwargs))

    return guard
