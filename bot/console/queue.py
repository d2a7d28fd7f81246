"""Messages that have not reached a good end: choose some, see what would happen, then send."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass

from flask import flash, redirect, render_template, request, url_for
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
from services.staff import backlog, conversations, redelivery, replay
from store import inbox, people
from store.outbox import OutboundRow

blueprint = access.blueprint("queue", "/queue", to_read=Role.VIEWER, to_change=Role.RESPONDER)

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
def listing() -> str:
    rt, state, page = runtime(), forms.optional("state", backlog.State), forms.page()
    everything = backlog.items(rt)
    chosen = _by_person([item for item in everything if state in (None, item.state)])[(page - 1) * PAGE :]
    with rt.store.read() as db:
        rows = [(item, _owner(db, item) if access.reads() else None) for item in chosen[:PAGE]]
    access.note_listed((person.id for _, person in rows if person), "the queue")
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
    access.note_reading(*(f"person {each.person.id}" for each in previews if each.person))
    return render_template("preview.html", previews=previews, chosen=chosen)


@blueprint.post("/compare/<id:message_id>")
def compare(message_id: int) -> str:
    """One message's dry run. The preview asks for each in turn, since each may wait for the chat model."""
    rt = runtime()
    with rt.store.read() as db:
        message = inbox.get(db, message_id)
        readable = message is not None and bool(conversations.readable(db, [message]))
    comparison = None
    if readable:
        with closing(replay.DryRun(rt, access.me().name, [message_id])) as dry_run:
            comparison = dry_run.compare(message_id)
    return render_template("parts/comparison.html", comparison=comparison)


@blueprint.post("/send")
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
def dismiss() -> ResponseReturnValue:
    chosen = _chosen(_PREVIEWED)
    with runtime().change() as change:
        count = backlog.dismiss(change, chosen, access.me().name)
    left = " Those that are still being tried stay." if count < len(chosen) else ""
    return forms.onward(f"{count} dismissed, and not sent.{left}", ".listing")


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
    case = redelivery.case_of(runtime(), db, plan.id)
    person, message = case.person, case.message
    if person is None:  # a page holds a signed link, and an unreadable update may hold anything
        return ResendPreview(plan, None, None, [], hidden=False)
    hidden = bool(conversations.hidden_turns(db, person.id, {each.turn_id for each in case.outgoing_rows}))
    hidden = hidden or (message is not None and not conversations.readable(db, [message]))
    unsent = [each for each in case.outgoing_rows if each.state in (Delivery.FAILED, Delivery.UNKNOWN, Delivery.QUEUED)]
    return ResendPreview(plan, person, message.text if message else None, unsent, hidden)
