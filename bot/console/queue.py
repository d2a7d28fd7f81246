"""Messages that have not reached a good end: choose some, see what would happen, then send."""

from collections import Counter
from dataclasses import dataclass

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from bot.console import access, forms
from bot.current import runtime
from core.errors import InputError
from core.messages import Address
from core.people import Person
from core.staff import Role
from core.text import clean
from core.work import Delivery
from services.ops import watchdog
from services.privacy import audit
from services.staff import backlog, conversations, redelivery, replay
from store import backlog as queries
from store import inbox, people
from store.outbox import OutboundRow

blueprint = Blueprint("queue", __name__, url_prefix="/queue")

PAGE = 25
_PREVIEWED = 100  # the chosen, and the earlier ones that go with them


@dataclass(frozen=True)
class ResendPreview:
    plan: redelivery.Plan
    person: Person | None
    said: str | None  # none when there is no message of theirs to show
    unsent: list[OutboundRow]
    hidden: bool  # it was off the record

    @property
    def may_have_arrived(self) -> bool:
        return any(outgoing.state is Delivery.UNKNOWN for outgoing in self.unsent)


@blueprint.get("")
@access.needs(Role.VIEWER)
def listing() -> str:
    rt, state, page = runtime(), forms.optional("state", backlog.State), forms.page()
    everything = backlog.items(rt)
    chosen = _by_person([item for item in everything if state in (None, item.state)])[(page - 1) * PAGE :]
    with rt.store.read() as db:
        rows = [(item, _owner(db, item) if access.reads() else None) for item in chosen[:PAGE]]
    audit.note_glimpses(rt, access.me().name, (person.id for _, person in rows if person), "the queue")
    counts = Counter(item.state for item in everything)
    context = {"rows": rows, "state": state, "page": page, "more": len(chosen) > PAGE}
    tabs = {each: counts[each] for each in backlog.State}
    return render_template("queue.html", counts=tabs, stalled=watchdog.stalled_lanes(rt), **context)


@blueprint.get("/preview")
@access.needs(Role.RESPONDER)
def preview() -> str:
    rt = runtime()
    chosen = _chosen(PAGE)
    plans = redelivery.plan(rt, redelivery.with_earlier(rt, chosen), named=True)[:_PREVIEWED]
    with rt.store.read() as db:
        previews = [_preview(db, plan) for plan in plans]
    for person_id in {each.person.id for each in previews if each.person}:
        audit.note_reading(rt, access.me().name, f"person {person_id}")
    return render_template("preview.html", previews=previews, chosen=chosen)


@blueprint.post("/compare/<id:message_id>")
@access.needs(Role.RESPONDER)
def compare(message_id: int) -> str:
    """One message's dry run. The preview asks for each in turn, since each may wait for the chat model."""
    rt = runtime()
    with rt.store.read() as db:
        message = inbox.get(db, message_id)
        readable = message is not None and bool(conversations.readable(db, [message]))
    comparison = None
    if readable:
        with replay.DryRun(rt, access.me().name, [message_id]) as dry_run:
            comparison = dry_run.compare(message_id)
    return render_template("parts/comparison.html", comparison=comparison)


@blueprint.post("/send")
@access.needs(Role.RESPONDER)
def send() -> ResponseReturnValue:
    rt = runtime()
    plans = redelivery.plan(rt, _chosen(_PREVIEWED), named=True)
    redelivery.audit(rt, access.me().name, plans)
    for plan in plans:
        redelivery.carry_out(rt, plan)
        if plan.refusal:
            flash(f"Message {plan.id} was left alone: {plan.refusal}.", "problem")
    if going := sum(not plan.refusal for plan in plans):
        flash(f"{going} on the way. Any that fails again will come back to this list.", "done")
    return redirect(url_for(".listing"), 303)


@blueprint.post("/dismiss")
@access.needs(Role.RESPONDER)
def dismiss() -> ResponseReturnValue:
    chosen = _chosen(_PREVIEWED)
    with runtime().change() as change:
        count = backlog.dismiss(change, chosen, access.me().name)
    left = " Those that are still being tried stay." if count < len(chosen) else ""
    flash(f"{count} dismissed, and not sent.{left}", "done")
    return redirect(url_for(".listing"), 303)


def _by_person(oldest_first: list[backlog.BacklogEntry]) -> list[backlog.BacklogEntry]:
    """The latest trouble first, but each person's messages in order, so that going page by page sends them so."""
    latest = {item.address: index for index, item in enumerate(oldest_first)}
    return sorted(oldest_first, key=lambda item: -latest[item.address])


def _chosen(most: int) -> list[backlog.Id]:
    ids = [clean(each)[:30] for each in request.values.getlist("id")]
    if not 0 < len(ids) <= most:
        raise InputError(f"Tick from 1 to {most} messages first.")
    try:
        return replay.select(runtime(), replay.Selection(ids))
    except InputError:
        raise InputError("One of those messages is no longer here. Choose again.") from None


def _owner(db: Connection, item: backlog.BacklogEntry) -> Person | None:
    return people.find(db, Address.parse(item.address)) if item.address and ":" in item.address else None


def _preview(db: Connection, plan: redelivery.Plan) -> ResendPreview:
    message = inbox.get(db, plan.id) if isinstance(plan.id, int) else None
    alone = None if isinstance(plan.id, int) else queries.latest_copy(db, int(plan.id.removeprefix("out-")))
    outgoing_rows = queries.replies_to(db, message) if message else [alone] if alone else []
    person_id = message.person_id if message else alone.person_id if alone else None
    if person_id is None:  # a page holds a signed link, and an unreadable update may hold anything
        return ResendPreview(plan, None, None, [], hidden=False)
    turn_ids = {each.turn_id for each in outgoing_rows}
    hidden = bool(conversations.hidden_turns(db, person_id, turn_ids))
    hidden = hidden or (message is not None and not conversations.readable(db, [message]))
    unsent = [
        outgoing for outgoing in outgoing_rows if outgoing.state in (Delivery.FAILED, Delivery.UNKNOWN, Delivery.QUEUED)
    ]
    return ResendPreview(plan, people.get(db, person_id), message.text if message else None, unsent, hidden)
