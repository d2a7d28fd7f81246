"""Puts the console's parts together."""

from typing import Any

from flask import Blueprint, Flask, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException
from werkzeug.routing import IntegerConverter

from bot.console import (
    access,
    account,
    announcements,
    enrol,
    filters,
    forms,
    groups,
    hours,
    inbox,
    items,
    on_call,
    outcomes,
    overview,
    pages,
    person,
    queue,
    rights,
    safeguarding,
    search,
    signing_in,
    team,
    why,
    wording,
)
from bot.current import runtime
from core.errors import InputError
from services.staff import triage

PREFIX = "/console"
_STALE = "That page was open too long, so nothing was done. Go back, reload it and try again."
_PARTS = (
    signing_in,
    pages,
    inbox,
    items,
    safeguarding,
    search,
    person,
    rights,
    enrol,
    queue,
    overview,
    outcomes,
    on_call,
    hours,
    groups,
    announcements,
    wording,
    team,
    account,
)


class _Id(IntegerConverter):
    """Short enough for the database's integers."""

    regex = r"[0-9]{1,15}"


def register(app: Flask) -> None:
    access.install(app)
    app.url_map.converters["id"] = _Id
    app.jinja_env.filters.update(filters.FILTERS, why=why.why)
    console = Blueprint("console", __name__, url_prefix=PREFIX, template_folder="templates", static_folder="static")
    for part in _PARTS:
        console.register_blueprint(part.blueprint)
    console.add_url_rule("/<path:_>", "lost", lambda _: access.require_staff() or abort(404, "There is no such page."))
    console.register_error_handler(InputError, lambda error: forms.back(str(error), "problem"))
    console.register_error_handler(HTTPException, _explain)
    console.context_processor(_context)
    app.register_blueprint(console)
    app.add_url_rule("/", "home", lambda: access.require_staff() or redirect(PREFIX))


def _context() -> dict[str, Any]:
    return {
        "service": runtime().programme.name,
        "me": access.signed_in(),
        "reads": access.reads(),
        "unanswered": inbox.unanswered,
        "here": request.path,
        "by_link": triage.BY_LINK,
    }


def _explain(error: HTTPException) -> ResponseReturnValue:
    if error.code == 404 and "HX-Request" in request.headers:  # erased while their page was open
        return "", 404, {"HX-Refresh": "true"}
    reason = _STALE if isinstance(error, CSRFError) else error.description
    return render_template("refused.html", why=reason), error.code or 500
