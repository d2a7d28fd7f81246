"""The Flask application."""

import logging

from flask import Flask, Response, request
from flask_wtf import CSRFProtect
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException

from bot import health
from bot.api import routes as api
from bot.console import routes as console
from bot.current import MAX_BODY
from bot.dial import routes as dial
from bot.looking_back import routes as looking_back
from bot.sandbox import routes as sandbox
from bot.webhooks import routes as webhooks
from core import sheets
from core.media import MAX_BYTES
from services.runtime import Runtime

_UPLOADS = {
    "/sandbox/upload": MAX_BYTES,
    "/console/enrol/preview": sheets.MAX_BYTES,
    "/console/wording": sheets.MAX_BYTES,
}
_FORM_AROUND_A_FILE = 64 * 1024
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

log = logging.getLogger(__name__)


def create_app(rt: Runtime) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["stillhere"] = rt
    app.config.update(
        SECRET_KEY=rt.secret,
        MAX_CONTENT_LENGTH=MAX_BODY,
        MAX_FORM_MEMORY_SIZE=MAX_BODY,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=rt.base_url.startswith("https://"),
        WTF_CSRF_TIME_LIMIT=None,
        WTF_CSRF_SSL_STRICT=False,  # it needs a Referer, which these pages do not send
    )
    app.before_request(_refuse_large)  # ahead of the CSRF check, which reads the body
    csrf = CSRFProtect(app)
    csrf.exempt(webhooks.blueprint)
    csrf.exempt(api.blueprint)
    for part in (webhooks, api, health, sandbox, looking_back, dial):
        app.register_blueprint(part.blueprint)
    console.register(app)
    app.after_request(_protect)
    app.register_error_handler(Exception, _failed)
    return app


def body_limit(path: str) -> int:
    file = _UPLOADS.get(path)
    return MAX_BODY if file is None else file + _FORM_AROUND_A_FILE


def _refuse_large() -> Response | None:
    limit = request.max_content_length = body_limit(request.path)
    too_large = (request.content_length or 0) > limit
    return Response(f"The limit is {limit >> 20} MB.\n", 413, mimetype="text/plain") if too_large else None


def _protect(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _failed(error: Exception) -> Response | HTTPException:
    """Flask's own handler would log the path, which may hold a signed link."""
    if isinstance(error, HTTPException):
        return error
    log.error("%s failed", request.endpoint, exc_info=error)
    if isinstance(error, SQLAlchemyError):
        return Response("The database is not answering.\n", 503, {"Retry-After": "2"}, mimetype="text/plain")
    return Response("Something went wrong.\n", 500, mimetype="text/plain")
