"""Verify, store, acknowledge. A 2xx means that the message is on disk; a 5xx, that the database is down."""

from flask import Blueprint, Response, abort, request

from bot.current import MAX_BODY, runtime
from bot.wiring import TELEGRAM_PATH, TWILIO_CALL_PATH, TWILIO_PATH, TWILIO_STATUS_PATH
from channels.telegram import updates
from channels.twilio import calls, webhooks
from services.inbound import fallback, intake
from services.oncall import page_replies
from services.outbound import send_results

blueprint = Blueprint("webhooks", __name__)


@blueprint.before_request
def _read_whole() -> None:
    """A body that comes in chunks states no length, and Werkzeug would cut it off at the limit without a word."""
    request.max_content_length = MAX_BODY + 1
    if len(request.get_data()) > MAX_BODY:
        abort(413)


@blueprint.post(TELEGRAM_PATH)
def telegram() -> Response:
    rt = runtime()
    token, secret = rt.settings.telegram_token, rt.settings.telegram_secret
    if not token or not secret or not updates.verify(secret, request.headers.get("X-Telegram-Bot-Api-Secret-Token")):
        abort(403)
    if update := updates.parse(token.partition(":")[0], request.get_data()):
        intake.receive(rt, update)
    return Response(status=200)


@blueprint.post(TWILIO_PATH)
def twilio() -> Response:
    intake.receive(runtime(), webhooks.parse(_signed_form()))
    return Response(webhooks.twiml(), mimetype="text/xml")


@blueprint.post(TWILIO_STATUS_PATH)
def twilio_status() -> Response:
    if report := webhooks.parse_status(request.args, _signed_form()):
        send_results.record_status(runtime(), report)
    return Response(status=204)


@blueprint.post(TWILIO_CALL_PATH)
def twilio_call() -> Response:
    """A key pressed during a page by phone, or the end of that call."""
    rt, form, page_id = runtime(), _signed_form(), webhooks.outbound_id(request.args) or abort(400)
    if form.get("Digits") == calls.KEY:
        with rt.change() as change:
            return Response(calls.saying(page_replies.answer_call(change, page_id)), mimetype="text/xml")
    if report := calls.parse_end(request.args, form):
        send_results.record_status(rt, report)
        return Response(status=204)
    again = webhooks.callback_url(f"{rt.settings.public_url}{TWILIO_CALL_PATH}", page_id)
    return Response(calls.asking(again), mimetype="text/xml")


@blueprint.post(f"{TWILIO_PATH}/fallback")
def twilio_fallback() -> Response:
    """Twilio calls this when the webhook failed. It needs no database, and backfill fetches the message later."""
    reply = fallback.outage_reply(runtime(), webhooks.parse(_signed_form()))
    return Response(webhooks.twiml(reply), mimetype="text/xml")


def _signed_form() -> dict[str, str]:
    """Behind a proxy the address seen here is not the one that was signed, so it is rebuilt from the public one."""
    settings = runtime().settings
    query = request.query_string.decode("latin-1")
    url = f"{settings.public_url}{request.path}{'?' if query else ''}{query}"
    pairs = list(request.form.items(multi=True))
    if not webhooks.verify(settings.twilio_token or "", url, pairs, request.headers.get("X-Twilio-Signature")):
        abort(403)
    return dict(pairs)
