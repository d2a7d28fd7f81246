"""Safeguarding records: adding one, signing it off, what is outstanding, and a person's chronology."""

from datetime import UTC

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from bot.console import access, forms, workspace
from bot.current import runtime
from core.staff import Role
from services.oncall import hours
from services.privacy import audit
from services.staff import safeguarding, triage
from store import directory
from store import safeguarding as stored

blueprint = Blueprint("safeguarding", __name__)


@blueprint.get("/safeguarding")
@access.needs(Role.RESPONDER)
def listing() -> str:
    rt = runtime()
    with rt.store.read() as db:
        unsigned, reviews, today = stored.unsigned(db), stored.to_review(db), hours.today(rt, db)
        people = directory.by_id(db, {each.person_id for each in (*unsigned, *reviews)})
    audit.note_glimpses(rt, access.me().name, people, "safeguarding")
    return render_template("safeguarding.html", unsigned=unsigned, reviews=reviews, people=people, today=today)


@blueprint.post("/items/<id:item_id>/safeguarding")
@access.needs(Role.RESPONDER)
def record(item_id: int) -> ResponseReturnValue:
    review_on = forms.moment("review", UTC).date() if forms.text("review") else None
    with runtime().change() as change:
        item = triage.lock(change, item_id)
        safeguarding.record(change, item, forms.text("taken"), forms.text("referral"), review_on, access.me().name)
    return forms.back("It is recorded, and waits for an admin to sign it off.")


@blueprint.post("/items/<id:item_id>/safeguarding/<id:record_id>/sign-off")
@access.needs(Role.ADMIN)
def sign_off(item_id: int, record_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        safeguarding.sign_off(change, triage.lock(change, item_id), record_id, access.me().name)
    return forms.back("Signed off.")


@blueprint.get("/people/<id:person_id>/chronology")
@access.needs(Role.RESPONDER)
def chronology(person_id: int) -> str:
    rt, person = runtime(), workspace.open_person(person_id)
    audit.note_reading(rt, access.me().name, f"person {person.id}, chronology")
    with rt.store.read() as db:
        events, zone = safeguarding.chronology(db, person.id), hours.zone(rt, db)
    return render_template("chronology.html", person=person, events=events, zone=zone, now=rt.clock.now())
