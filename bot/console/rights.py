"""A person's data rights, carried out by an admin."""

import json

from flask import Response
from flask.typing import ResponseReturnValue

from bot.console import access, forms, workspace
from bot.current import runtime
from core.errors import InputError
from core.staff import Role
from services.privacy import data_rights

blueprint = access.blueprint("rights", "/people/<id:person_id>", to_read=Role.ADMIN)


@blueprint.post("/export")
def export(person_id: int) -> Response:
    rt = runtime()
    with rt.change() as change:
        workspace.lock_person(change, person_id)
        change.audit(access.me().name, "export", f"person {person_id}")
    everything = json.dumps(data_rights.export(rt, person_id), ensure_ascii=False, indent=2)
    return forms.download(f"person-{person_id}.json", everything, "application/json")


@blueprint.post("/erase")
def erase(person_id: int) -> ResponseReturnValue:
    if forms.text("confirm").upper() != "ERASE":
        raise InputError("Nothing was erased. Type ERASE in the box to confirm.")
    with runtime().change() as change:
        file_id = data_rights.erase(change, workspace.lock_person(change, person_id).id, access.me().name)
    kept = " Their safeguarding entries are kept in a closed file, under Safeguarding." if file_id else ""
    return forms.onward(f"Person {person_id} is erased.{kept}", "console.search.listing")
