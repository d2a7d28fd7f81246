"""The sandbox: a real conversation on the local channel."""

import secrets
from dataclasses import asdict
from typing import Any

from flask import Blueprint, redirect, render_template, request, session, url_for
from werkzeug import Response

from bot.console import access, forms
from bot.current import runtime
from core.media import MAX_BYTES
from core.messages import Address, Form, Via
from services.inbound import intake, local_chat
from services.oncall import paging

blueprint = Blueprint("sandbox", __name__, url_prefix="/sandbox", template_folder="templates", static_folder="static")
blueprint.before_request(access.require_staff)


def _address() -> Address:
    """Each page names its chat, so that starting afresh in one tab leaves another as it was."""
    first = session.setdefault("sandbox", f"sandbox-{secrets.token_hex(4)}")
    return Address(Via.LOCAL, f"{first}-{_chat()}" if _chat() else first)


def _chat() -> int:
    named = forms.number("chat")
    return int(session.get("chat", 0)) if named is None else named


@blueprint.get("")
def page() -> str:
    rt = runtime()
    _address()
    with rt.store.read() as db:
        shown = {"chat": _chat(), "pages": bool(paging.responders(rt, db)), "max_bytes": MAX_BYTES}
    return render_template("sandbox.html", name=rt.programme.name, model=rt.settings.model, **shown)


@blueprint.get("/messages")
def messages() -> dict[str, Any]:
    return asdict(local_chat.read(runtime(), _address()))


@blueprint.post("/messages")
def say() -> Response:
    form, text = (Form.TAP, request.form["tap"]) if "tap" in request.form else (Form.TEXT, request.form["text"])
    local_chat.say(runtime(), _address(), form, text)
    return Response(status=204)


@blueprint.post("/upload")
def upload() -> Response:
    file = request.files["file"]
    intake.receive_upload(runtime(), _address(), file.read(), file.mimetype, request.form.get("text", ""))
    return Response(status=204)


@blueprint.post("/new")
def start_again() -> Response:
    session["chat"] = session.get("chat", 0) + 1
    return redirect(url_for(".page"))
