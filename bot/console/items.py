"""One item: its conversation, and what can be done about it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from flask import abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from bot.console import access, forms, workspace
from bot.current import runtime
from core.judgments import Kind
from core.people import Person
from core.staff import Ending, Role
from core.work import Reason
from services.oncall import paging
from services.outbound import permission
from services.scheduled import outreach
from services.staff import crisis_summary, triage, verdicts
from store import (
    accounts,
    casework,
    conversations,
    episodes,
    outbox,
    people,
    reviews,
    rota,
    safeguarding,
    scheduled_tasks,
    turns,
)
from store.outbox import OutboundRow
from store.reviews import Review

blueprint = access.blueprint("items", "/items/<id:item_id>", to_read=Role.VIEWER, to_change=Role.RESPONDER)


def _item(item_id: int) -> Review:
    with runtime().store.read() as db:
        return reviews.get(db, item_id) or abort(404, "There is no such item.")


@blueprint.route("", methods=["GET", "POST"])
def page(item_id: int) -> str:
    """A POST is a search of the conversation."""
    rt, item = runtime(), _item(item_id)
    person = workspace.open_person(item.person_id) if item.person_id and access.reads() else None
    if access.reads():
        access.note_reading(f"item {item.id}")
    with rt.store.read() as db:
        if person is None:
            return render_template("item.html", **_handling(db, item))
        turn = turns.get(db, item.turn_id) if item.turn_id else None
        context: dict[str, Any] = {**workspace.whole(db, person), **_handling(db, item), "marked": item.turn_id}
        context["records"] = safeguarding.on(db, item.id)
        if item.reason is Reason.CRISIS:
            context["follow_ups"] = _follow_ups(db, person, item)
        if item.episode_id:
            context["answers"] = crisis_summary.known(episodes.notes_of(db, item.episode_id))
        in_view = any(entry.turn_id == item.turn_id for entry in context["excerpt"].entries)
        return render_template("person.html", began_at=turn.at if turn and not in_view else None, **context)


@dataclass(frozen=True)
class FollowUps:
    written: list[OutboundRow]  # since the item opened
    planned: list[datetime]
    held: str | None  # why none can go as things stand


def _follow_ups(db: Connection, person: Person, item: Review) -> FollowUps:
    rt = runtime()
    return FollowUps(
        outbox.follow_ups(db, person.id, item.opened_at)[:5],
        sorted(each.due_at for each in scheduled_tasks.of(db, person.id, *outreach.AFTER_A_CRISIS)),
        permission.closed_to_outreach(person, rt.clock.now(), rt.programme.limits),
    )


def _handling(db: Connection, item: Review) -> dict[str, Any]:
    return {
        "item": item,
        "notes": casework.notes_on(db, item.id) if access.reads() else [],
        "colleagues": [each for each in accounts.where(db) if each.role.covers(Role.RESPONDER) and not each.disabled],
        "pages": _pages(db, item.id),
        "last_card": conversations.last_card_id(db, item.person_id) if item.person_id else 0,
    }


def _pages(db: Connection, item_id: int) -> list[tuple[str, OutboundRow]]:
    return [(paging.name_of(runtime(), db, each.outbound.address), each) for each in rota.pages_for(db, item_id)[-10:]]


@blueprint.get("/paged")
def paged(item_id: int) -> str:
    with runtime().store.read() as db:
        return render_template("parts/paged.html", pages=_pages(db, item_id))


@blueprint.get("/state")
def state(item_id: int) -> str:
    return render_template("parts/item_state.html", item=_item(item_id))


@blueprint.post("/acknowledge")
def acknowledge(item_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        triage.take(change, triage.lock(change, item_id), access.me().name)
    return forms.back("It is yours. Nobody else will be paged for it.")


@blueprint.post("/assign")
def assign(item_id: int) -> ResponseReturnValue:
    name = forms.text("to")
    with runtime().change() as change:
        triage.assign(change, triage.lock(change, item_id), name or None, access.me().name)
    return forms.back(
        f"Assigned to {name}. It shows under their “Mine”; they are not paged." if name else "Unassigned."
    )


@blueprint.post("/notes")
def note(item_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        triage.add_note(change, triage.lock(change, item_id), forms.text("text"), access.me().name)
    return forms.back("Note added.")


@blueprint.post("/resolve")
def resolve(item_id: int) -> ResponseReturnValue:
    ending, seen = forms.choice("ending", Ending), forms.number("last_card") or 0
    with runtime().change() as change:
        item = triage.lock(change, item_id)
        triage.resolve(change, item, ending, seen, access.me().name)
        held = casework.takeover_of(change.db, item.person_id) if item.person_id else None
        person = people.get(change.db, item.person_id)
    done = f"Item {item.id} is {'marked a false alarm' if ending is Ending.FALSE_ALARM else 'resolved'}."
    if held:
        return forms.back(f"{done} The companion stays quiet until the conversation is handed back.")
    if ending is Ending.FALSE_ALARM and person and person.discreet:
        return forms.back(f"{done} Their phone is still treated as not private. You can change that here.")
    return forms.onward(done, "console.inbox.listing")


@blueprint.post("/card")
def card(item_id: int) -> ResponseReturnValue:
    kind, seen = forms.choice("kind", Kind), forms.number("last_card") or 0
    with runtime().change() as change:
        verdicts.send_card(change, triage.lock(change, item_id), kind, seen, access.me().name)
    return forms.back("The crisis card is on its way.")


@blueprint.post("/reopen")
def reopen(item_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        triage.reopen(change, triage.lock(change, item_id), access.me().name)
    return forms.back("It is open again, and yours.")
