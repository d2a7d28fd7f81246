"""Finding a person or an item. Searches are posted, so that names and numbers stay out of addresses and logs."""

import re

from flask import render_template
from sqlalchemy import Connection

from bot.console import access, forms
from bot.current import runtime
from core.messages import Via
from core.people import Person
from core.staff import Role
from store import directory, people, reviews

blueprint = access.blueprint("search", to_read=Role.RESPONDER)

PAGE = 30
_NUMBERED = re.compile(r"(item|person)?\s*#?([0-9]{1,15})", re.IGNORECASE)
_CHANNEL = re.compile(rf"^({'|'.join(Via)}):\s*", re.IGNORECASE)
_SHORTEST_ADDRESS = 4


@blueprint.route("/people", methods=["GET", "POST"])
def listing() -> str:
    rt, asked, after_id = runtime(), forms.text("q")[:200], forms.number("after")
    numbered = None if after_id else _NUMBERED.fullmatch(asked)
    what, number = ((numbered[1] or "").lower(), int(numbered[2])) if numbered else ("", 0)
    with rt.store.read() as db:
        after = people.get(db, after_id)
        item = reviews.get(db, number) if what != "person" else None
        exact = people.get(db, number) if what != "item" else None
        found = [] if what else find(db, asked, after, PAGE + 1)
    access.note_reading("a search of people" if asked else "the list of people")
    shown = [*([exact] if exact else []), *(each for each in found[:PAGE] if each != exact)]
    last = found[PAGE - 1].id if len(found) > PAGE else None
    return render_template("people.html", people=shown, found_item=item, asked=asked, last=last, now=rt.clock.now())


def find(db: Connection, asked: str, after: Person | None, limit: int) -> list[Person]:
    if asked:
        return directory.matching(db, asked, _address(asked), after, limit)
    return directory.lately_heard(db, after, limit)


def _address(asked: str) -> str:
    """A phone number is found however it is spaced, and with the 0 that stands for its country code."""
    part = _CHANNEL.sub("", asked)
    if re.fullmatch(r"[0-9\s()+.-]+", part):
        part = re.sub(r"[^0-9]", "", part)
        part = part.lstrip("0") if len(part) > 8 else part
    return part if len(part) >= _SHORTEST_ADDRESS else ""
