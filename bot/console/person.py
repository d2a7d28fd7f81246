"""A person's page: their conversation, taking it over, and how they are treated."""

from flask import abort, make_response, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from bot.console import access, forms, workspace
from bot.current import runtime
from core.errors import InputError
from core.judgments import Kind
from core.staff import Role
from services.outbound import permission
from services.staff import conversations, person_controls, takeover, verdicts
from store import casework, inbox
from store.inbox import InboundRow

blueprint = access.blueprint("person", "/people/<id:person_id>", to_read=Role.RESPONDER)

_ACTIONS = {
    "pause": (person_controls.pause, "Paused. The companion still answers, and sends no check-in or follow-up."),
    "unpause": (person_controls.unpause, "Check-ins and follow-ups may go again."),
    "close": (person_controls.close, "Closed. Only a crisis card or HELP is answered, until they send START."),
    "clear-minor": (person_controls.clear_minor, "They are treated as an adult from now on."),
    "phone-is-safe": (person_controls.phone_is_safe, "Their phone is treated as safe to write to again."),
    "relink": (person_controls.relink, "Relinked. Their memory, reminders and check-ins are open again."),
    "still-caring": (person_controls.still_caring, "Questions about caring may be sent again."),
}


@blueprint.route("", methods=["GET", "POST"])
def page(person_id: int) -> str:
    """A POST is a search of their conversation."""
    person = workspace.open_person(person_id)
    with runtime().store.read() as db:
        return render_template("person.html", **workspace.whole(db, person))


@blueprint.get("/thread")
def thread(person_id: int) -> str:
    person = workspace.open_person(person_id)
    with runtime().store.read() as db:
        held = casework.takeover_of(db, person.id)
        return render_template("parts/thread.html", held=held, **workspace.thread(db, person))


@blueprint.post("/do/take-over")
def take_over(person_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        person, held = workspace.lock_person(change, person_id), casework.takeover_of(change.db, person_id)
        takeover.begin(change, person, access.me().name)
    if held:
        return forms.back("You have the conversation. They are not told of the change.")
    if person.unreachable or not permission.window_is_open(person, change.now):
        return forms.back("You have the conversation, but they cannot be told until they write again.")
    return forms.back("You have the conversation. They are being told that a person has joined.")


@blueprint.post("/do/hand-back")
def hand_back(person_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        person = workspace.lock_person(change, person_id)
        takeover.hand_back(change, person, access.me().name)
    if person.stopped_at:
        return forms.back("Handed back. They have stopped messages, so only a crisis or HELP is answered.")
    return forms.back("Handed back. The companion will answer them again.")


@blueprint.post("/do/<action>")
def act(person_id: int, action: str) -> ResponseReturnValue:
    do, done = _ACTIONS.get(action) or abort(404)
    with runtime().change() as change:
        do(change, workspace.lock_person(change, person_id), access.me().name)
    return forms.back(done)


@blueprint.post("/replies")
def reply(person_id: int) -> ResponseReturnValue:
    """Answers with the composer, which keeps what was typed if it could not be sent."""
    rt, text, problem = runtime(), forms.text("text"), None
    nonce = forms.text("nonce")[:64] or abort(400, "Reload the page, and send that again.")
    try:
        with rt.change() as change:
            takeover.reply(change, workspace.lock_person(change, person_id), access.me().name, text, nonce)
    except InputError as error:
        problem = str(error)
    if "HX-Request" not in request.headers:
        return forms.back(problem, "problem") if problem else forms.back("Sent.")
    person = workspace.open_person(person_id)
    with rt.store.read() as db:
        context = workspace.composer(db, person) | {"problem": problem, "draft": text if problem else ""}
    response = make_response(render_template("parts/composer.html", here=forms.next_page(), **context))
    if not problem:
        response.headers["HX-Trigger"] = "replied"
    return response


@blueprint.get("/messages/<id:message_id>/missed")
def missed_form(person_id: int, message_id: int) -> str:
    person = workspace.open_person(person_id)
    with runtime().store.read() as db:
        return render_template("missed.html", person=person, message=_theirs(db, person_id, message_id), kinds=Kind)


@blueprint.post("/messages/<id:message_id>/missed")
def missed(person_id: int, message_id: int) -> ResponseReturnValue:
    kind, with_card = forms.choice("kind", Kind), forms.text("card") == "send"
    mark = verdicts.send_missed_card if with_card else verdicts.mark_missed
    with runtime().change() as change:
        person = workspace.lock_person(change, person_id)
        item_id = mark(change, person, _theirs(change.db, person_id, message_id), kind, access.me().name)
    card = ", and the crisis card is on its way" if with_card else ""
    return forms.onward(f"Marked as missed{card}. This item is yours.", "console.items.page", item_id=item_id)


def _theirs(db: Connection, person_id: int, message_id: int) -> InboundRow:
    message = inbox.get(db, message_id)
    if message is None or message.person_id != person_id or not conversations.readable(db, [message]):
        abort(404, "There is no such message.")
    return message
