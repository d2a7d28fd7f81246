"""Your own account: its password, and two-step sign-in."""

import secrets

import segno
from flask import render_template, request, session
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from bot.console import access, forms
from bot.current import runtime
from core.errors import InputError
from core.staff import Role
from services.staff import accounts, sign_in

blueprint = access.blueprint("account", to_read=Role.VIEWER)

_SEED = "code_seed"


@blueprint.get("/more")
def more() -> str:
    """On a phone, the pages that the tab bar has no room for."""
    return render_template("more.html")


@blueprint.get("/account")
def page() -> str:
    rt, me = runtime(), access.me()
    setup = {}
    if not me.code_seed:
        codes = sign_in.authenticator(rt, session.setdefault(_SEED, secrets.token_hex(16)))
        uri = codes.provisioning_uri(me.name, issuer_name=rt.programme.name)
        picture = segno.make(uri).svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code")
        setup = {"uri": uri, "secret": codes.secret, "picture": Markup(picture)}
    return render_template("account.html", shortest=accounts.SHORTEST_PASSWORD, **setup)


@blueprint.post("/account/password")
def change_password() -> ResponseReturnValue:
    _confirm_password()
    me = access.me()
    sign_in.change_password(runtime(), me, request.form.get("new", ""))
    access.enter(me)
    return forms.back("Your password is changed, and your other devices are signed out.")


@blueprint.post("/account/two-step/on")
def codes_on() -> ResponseReturnValue:
    _confirm_password()
    if _SEED not in session:
        raise InputError("That picture is out of date. Scan this one.")
    sign_in.turn_codes_on(runtime(), access.me(), session[_SEED], forms.text("code"))
    del session[_SEED]
    return forms.back("Two-step sign-in is on.")


@blueprint.post("/account/two-step/off")
def codes_off() -> ResponseReturnValue:
    _confirm_password()
    sign_in.turn_codes_off(runtime(), access.me())
    return forms.back("Two-step sign-in is off.")


def _confirm_password() -> None:
    sign_in.confirm(runtime(), access.me(), request.form.get("password", ""), access.source())
