"""Where a page's link leads."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from bot.console import access
from bot.current import runtime
from services.oncall import page_replies, paging
from services.staff import triage
from store import reviews

blueprint = Blueprint("pages", __name__)

_EXPIRED = "That page's link has expired. Sign in to find the item in the inbox."


@blueprint.route("/pages/<token>", methods=["GET", "POST"])
def page(token: str) -> ResponseReturnValue:
    """The signed link is the only key. It shows none of the person's words, and a preview's GET changes nothing."""
    rt, account = runtime(), access.signed_in()
    with rt.store.read() as db:
        review_id = page_replies.item_of_link(rt, db, token) or abort(404, _EXPIRED)
    if request.method == "POST":
        if account and not access.reads():
            abort(403, "A viewer's account cannot read an item, so it cannot take one. Paging goes on.")
        with rt.change() as change:
            taken = paging.acknowledge(change, review_id, account.name if account else triage.BY_LINK)
        if taken and not account:
            session[access.TAKEN_BY_LINK] = review_id
    if access.reads():
        return redirect(url_for("console.items.page", item_id=review_id), 303)
    with rt.store.read() as db:
        item = reviews.get(db, review_id) or abort(404, _EXPIRED)
    return render_template("page.html", item=item, erased=paging.ERASED)
