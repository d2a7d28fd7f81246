"""Groups, and who is in them."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.console import access, forms, search
from bot.current import runtime
from core.errors import InputError
from core.staff import Role
from core.text import fold
from services.staff import groups
from store import groups as stored
from store import invitations

blueprint = access.blueprint("groups", "/groups", to_read=Role.RESPONDER)

PAGE = 200


@blueprint.get("")
def listing() -> str:
    with runtime().store.read() as db:
        return render_template("groups.html", sizes=stored.sizes(db), longest=groups.LONGEST)


@blueprint.route("/members", methods=["GET", "POST"])
def members() -> ResponseReturnValue:
    """A POST is a search for people to add."""
    rt, name, asked = runtime(), forms.text("name")[: groups.LONGEST], forms.text("q")[:200]
    if not fold(name):
        return redirect(url_for(".listing"), 303)
    with rt.store.read() as db:
        name = groups.stored_as(db, name) or name
        inside = stored.members(db, name)
        ids = {each.id for each in inside}
        others = [each for each in search.find(db, asked, None, PAGE + len(ids)) if each.id not in ids][:PAGE]
        listed_as = invitations.names(db)
    access.note_reading("the members of a group")
    return render_template("group.html", name=name, inside=inside, others=others, asked=asked, listed_as=listed_as)


@blueprint.post("/add")
def add() -> ResponseReturnValue:
    with runtime().change() as change:
        added = groups.add(change, forms.text("name"), _ticked(), access.me().name)
    return forms.back(f"{added:,} added.")


@blueprint.post("/remove")
def remove() -> ResponseReturnValue:
    with runtime().change() as change:
        groups.remove(change, forms.text("name"), _ticked(), access.me().name)
    return forms.back("They are out of the group.")


def _ticked() -> list[int]:
    ids = [int(each) for each in request.form.getlist("id") if each.isascii() and each.isdigit() and len(each) < 16]
    if not ids:
        raise InputError("Tick someone first.")
    return ids
