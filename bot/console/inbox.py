"""The inbox: everything that needs a person, the most urgent first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from flask import render_template
from sqlalchemy import Connection

from bot.console import access, forms
from bot.current import runtime
from core.people import Person
from core.staff import Role
from core.work import Reason
from services.oncall import hours, paging
from services.staff import conversations, safeguarding, takeover
from store import casework, directory, triage
from store import safeguarding as records
from store.conversations import of_turns
from store.reviews import Review

blueprint = access.blueprint("inbox", to_read=Role.VIEWER)

PAGE = 30
_WARNED_DAYS = 2


class Show(StrEnum):
    OPEN = "open"
    MINE = "mine"
    RESOLVED = "resolved"
    OVERNIGHT = "overnight"


@dataclass(frozen=True)
class InboxRow:
    item: Review
    person: Person | None  # none for a viewer too
    said: str


@blueprint.get("/", strict_slashes=False)
def listing() -> str:
    return render_template("inbox.html", **_listing())


@blueprint.get("/inbox/rows")
def rows() -> str:
    return render_template("parts/inbox_rows.html", **_listing())


@blueprint.get("/inbox/beside")
@access.needs(Role.RESPONDER)
def beside() -> str:
    """The short list next to an open item, on a wide screen."""
    return render_template("parts/inbox_beside.html", current=forms.number("current"), **_listing())


@blueprint.get("/inbox/alert")
def alert() -> str:
    return render_template("parts/alert.html", current=forms.number("current"), on_inbox=forms.text("on") == "inbox")


def unanswered() -> list[Review]:
    """For the banner and the badge on every page."""
    with runtime().store.read() as db:
        return triage.unanswered(db)


def _listing() -> dict[str, Any]:
    rt, me = runtime(), access.me()
    show, reason, page = forms.optional("show", Show) or Show.OPEN, forms.optional("reason", Reason), forms.page()
    skip = (page - 1) * PAGE
    with rt.store.read() as db:
        calendar = hours.calendar(rt, db)
        night = calendar.night_just_past(rt.clock.now())
        overnight = triage.opened_between(db, *night) if night else []
        if show is Show.OVERNIGHT:
            items = overnight[skip:]
        elif show is Show.RESOLVED:
            items = triage.resolved_items(db, skip, PAGE + 1)
        else:
            items = triage.open_items(db, reason, me.name if show is Show.MINE else None, skip, PAGE + 1)
        shown = _with_words(db, items[:PAGE]) if access.reads() else [InboxRow(item, None, "") for item in items[:PAGE]]
        context = {
            "rows": shown,
            "counts": triage.open_counts(db),
            "takeovers": _takeovers(db) if access.reads() else [],
            "nobody_on_call": not paging.responders(rt, db),
            "gap": next(iter(calendar.gaps(rt.clock.now(), _WARNED_DAYS)), None),
            "now": rt.clock.now(),
            "reviews_due": len(safeguarding.due(rt, db)) if access.reads() else 0,
            "unsigned": sum(each.author != me.name for each in records.unsigned(db)) if me.role is Role.ADMIN else 0,
            "night": night,
            "overnight": Counter(item.reason for item in overnight),
        }
    access.note_listed((row.item.person_id for row in shown if row.said), "the inbox")
    return context | {"show": show, "reason": reason, "page": page, "more": len(items) > PAGE}


def _with_words(db: Connection, items: Sequence[Review]) -> list[InboxRow]:
    people = directory.by_id(db, {item.person_id for item in items})
    messages = conversations.readable(db, of_turns(db, {item.turn_id for item in items}))
    said = {message.turn_id: message.text for message in messages}
    return [InboxRow(item, people.get(item.person_id), said.get(item.turn_id, "")[:200]) for item in items]


def _takeovers(db: Connection) -> list[tuple[Person, casework.Takeover, bool]]:
    held = casework.all_takeovers(db)
    people = directory.by_id(db, [each.person_id for each in held])
    pairs = [(people[each.person_id], each) for each in held if each.person_id in people]
    return [(person, each, takeover.is_waiting(db, person, each)) for person, each in pairs]
