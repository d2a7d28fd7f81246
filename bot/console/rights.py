"""A person's data rights, carried out by an admin."""

import json

from flask import Blueprint, Response, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from bot.console import access, forms, workspace
from bot.current import runtime
from core.errors import InputError
from core.staff import Role
from services.privacy import data_rights
from store import audit_log

blueprint = Blueprint("rights", __name__, url_prefix="/people/<id:person_id>")


@blueprint.post("/export")
@access.needs(Role.ADMIN)
def export(person_id: int) -> Response:
    rt = runtime()
    with rt.change() as change:
        workspace.lock_person(change, person_id)
        audit_log.record(change.db, change.now, access.me().name, "export", f"person {person_id}")
    everything = json.dumps(data_rights.export(rt, person_id), ensure_ascii=False, indent=2)
    return forms.download(f"person-{person_id}.json", everything, "application/json")


@blueprint.post("/erase")
@access.needs(Role.ADMIN)
def erase(person_id: int) -> ResponseReturnValue:
    if forms.text("confirm").upper() != "ERASE":
        raise InputError("Nothing was erased. Type ERASE in the box to confirm.")
    with runtime().change() as change:
        file_id = data_rights.erase(change, workspace.lock_person(change, person_id).id, access.me().name)
    kept = " Their safeguarding entries are kept in a closed file, under Safeguarding." if file_id else ""
    flash(f"Person {person_id} is erased.{kept}", "done")
    return redirect(url_for("console.search.listing"), 303)
