"""Safeguarding records: adding one, signing it off, what is outstanding, and a person's chronology."""

from datetime import UTC, timedelta

from flask import abort, render_template
from flask.typing import ResponseReturnValue

from bot.console import access, forms, workspace
from bot.current import runtime
from core.staff import Role
from services.oncall import hours
from services.staff import safeguarding, triage
from store import closed_files, directory
from store import safeguarding as stored

blueprint = access.blueprint("safeguarding", to_read=Role.RESPONDER)


@blueprint.get("/safeguarding")
def listing() -> str:
    rt = runtime()
    with rt.store.read() as db:
        unsigned, reviews, today = stored.unsigned(db), stored.to_review(db), hours.today(rt, db)
        people = directory.by_id(db, {each.person_id for each in (*unsigned, *reviews)})
        files = closed_files.everything(db) if access.me().role is Role.ADMIN else []
    if files:
        access.note_reading("the list of closed files")
    access.note_listed(people, "safeguarding")
    return render_template(
        "safeguarding.html", unsigned=unsigned, reviews=reviews, people=people, today=today, files=files
    )


@blueprint.post("/items/<id:item_id>/safeguarding")
def record(item_id: int) -> ResponseReturnValue:
    review_on = forms.moment("review", UTC).date() if forms.text("review") else None
    with runtime().change() as change:
        item = triage.lock(change, item_id)
        safeguarding.record(change, item, forms.text("taken"), forms.text("referral"), review_on, access.me().name)
    lead = "another admin" if access.me().role is Role.ADMIN else "an admin"
    return forms.back(f"It is recorded, and waits for {lead} to sign it off.")


@blueprint.post("/items/<id:item_id>/safeguarding/<id:record_id>/sign-off")
@access.needs(Role.ADMIN)
def sign_off(item_id: int, record_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        safeguarding.sign_off(change, triage.lock(change, item_id), record_id, access.me().name)
    return forms.back("Signed off.")


@blueprint.get("/people/<id:person_id>/chronology")
def chronology(person_id: int) -> str:
    rt, person = runtime(), workspace.open_person(person_id)
    access.note_reading(f"person {person.id}, chronology")
    with rt.store.read() as db:
        events, zone = safeguarding.chronology(db, person.id), hours.zone(rt, db)
    return render_template("chronology.html", person=person, events=events, zone=zone, now=rt.clock.now())


@blueprint.get("/safeguarding/closed/<id:file_id>")
@access.needs(Role.ADMIN)
def closed_file(file_id: int) -> str:
    rt = runtime()
    with rt.store.read() as db:
        file, zone = closed_files.get(db, file_id) or abort(404, "There is no such file."), hours.zone(rt, db)
    access.note_reading(f"closed file {file_id}")
    days = rt.settings.keep_safeguarding_days
    until = file.last_entry_at + timedelta(days=days) if days else None
    return render_template("closed_file.html", file=file, zone=zone, until=until)


@blueprint.post("/safeguarding/closed/<id:file_id>/destroy")
@access.needs(Role.ADMIN)
def destroy_file(file_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        safeguarding.destroy_file(change, file_id, access.me().name)
    return forms.back("The file is destroyed.")
