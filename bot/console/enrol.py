"""Inviting the people in a spreadsheet, and seeing who joined."""

from collections.abc import Sequence

from flask import render_template
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeTimedSerializer
from pydantic import TypeAdapter

from bot.console import access, forms
from bot.current import runtime
from core import sheets
from core.errors import InputError
from core.judgments import Language
from core.messages import Via
from core.staff import Role
from services.scheduled import invitations
from services.staff import contact_import, enrolment
from services.staff.contact_import import Invitee
from store import invitations as stored
from store.invitations import InvitationStatus

blueprint = access.blueprint("enrol", to_read=Role.ADMIN)

PAGE = 50
_PREVIEW_LASTS = 3600
_LISTS = TypeAdapter(tuple[Sequence[Invitee], Sequence[Invitee]])  # to invite, and to group


def _signer() -> URLSafeTimedSerializer:
    """A preview carries its own list to the button that confirms it, so the server keeps nothing meanwhile."""
    return URLSafeTimedSerializer(runtime().secret, salt="enrol")


@blueprint.get("/enrol")
def page() -> str:
    rt, status, number = runtime(), forms.optional("state", InvitationStatus), forms.page()
    with rt.store.read() as db:
        found, counts = stored.listing(db, status, PAGE + 1, (number - 1) * PAGE), stored.counts(db)
    if found:
        access.note_reading("the list of invitations")
    choices = {"channels": stored.BY_NUMBER, "usual": enrolment.usual_channel(rt), "languages": Language}
    shown = {"invited": found[:PAGE], "more": len(found) > PAGE, "page": number, "status": status}
    return render_template(
        "enrol.html", counts=counts, max_bytes=sheets.MAX_BYTES, country=rt.settings.country, **choices, **shown
    )


@blueprint.post("/enrol/preview")
def preview() -> str:
    rt, (data, name) = runtime(), forms.upload()
    via = Via.WHATSAPP if forms.choice("channel", Via) is Via.WHATSAPP else Via.SMS
    language, permission = forms.choice("language", Language), forms.text("permission")
    listed = contact_import.read(data, name, contact_import.Defaults(via, rt.settings.country, language, permission))
    found = enrolment.preview(rt, listed)
    access.note_reading("a preview of invitations")
    grouped = [each for each in listed.invitees if each.groups]
    signed = _signer().dumps(_LISTS.dump_python((found.invitees, grouped), mode="json"))
    return render_template("enrol_preview.html", file=name, contacts=listed, preview=found, signed=signed)


@blueprint.post("/enrol")
def invite() -> ResponseReturnValue:
    try:
        invitees, grouped = _LISTS.validate_python(_signer().loads(forms.text("list"), max_age=_PREVIEW_LASTS))
    except BadData:
        raise InputError("That preview is over an hour old, so nobody was invited. Upload the file again.") from None
    added = enrolment.invite(runtime(), invitees, access.me().name)
    placed = enrolment.place_in_groups(runtime(), grouped, access.me().name)
    others = f" The other {len(invitees) - added:,} need no invitation by now." if added < len(invitees) else ""
    groups = f" {placed:,} added to groups." if grouped else ""
    return forms.back(f"{added:,} will be invited, a few at a time and in their daytime.{others}{groups}")


@blueprint.post("/enrol/cancel")
def cancel() -> ResponseReturnValue:
    return forms.back(f"{invitations.cancel(runtime(), access.me().name):,} cancelled.")
