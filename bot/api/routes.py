"""`/api/v1`. openapi.yaml describes it."""

import logging
import re
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from flask import Blueprint, Response, make_response, request
from pydantic import BaseModel, Field, StrictInt, StringConstraints, ValidationError, model_validator
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import BadRequest, Conflict, HTTPException, NotFound

from bot.current import has_token, runtime
from core.files import first_problem
from core.messages import Form
from core.text import clean
from services.inbound import api

PREFIX = "/api/v1"
blueprint = Blueprint("api", __name__, url_prefix=PREFIX)

log = logging.getLogger(__name__)

_KEY = re.compile(r"[ -~]{1,255}")
_User = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.@+-]{1,128}$")]


class _Message(BaseModel, extra="forbid"):
    user: _User
    text: Annotated[str, StringConstraints(max_length=20_000)] | None = None
    tap: Annotated[str, StringConstraints(max_length=64)] | None = None
    locale: Annotated[str, StringConstraints(max_length=35)] | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.text is None) == (self.tap is None):
            raise ValueError("give either text or tap")
        if not clean(self.text or self.tap or "").strip():
            raise ValueError("the message is empty")
        return self


class _Query(BaseModel, extra="forbid"):
    user: _User | None = None
    limit: int = Field(100, ge=1, le=500)


class _Acknowledgment(BaseModel, extra="forbid"):
    ids: list[Annotated[StrictInt, Field(ge=1, lt=2**63)]] = Field(max_length=500)


def _error(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    return make_response({"error": message}, status, headers or {})


@blueprint.before_request
def _require_token() -> Response | None:
    wanted = runtime().settings.api_token
    if wanted is None:
        raise NotFound("the API is off: set STILLHERE_API_TOKEN")
    if has_token(wanted):
        return None
    advice = "Authorization: send Bearer and the value of STILLHERE_API_TOKEN"
    return _error(401, advice, {"WWW-Authenticate": "Bearer"})


@blueprint.errorhandler(HTTPException)
def _refused(error: HTTPException) -> Response:
    return _error(error.code or 500, error.description or error.name)


@blueprint.errorhandler(ValidationError)
def _malformed(error: ValidationError) -> Response:
    return _error(400, first_problem(error))


@blueprint.errorhandler(SQLAlchemyError)
def _unavailable(error: SQLAlchemyError) -> Response:
    log.error("%s failed", request.endpoint, exc_info=error)
    return _error(503, "the database is not answering: send the same request again", {"Retry-After": "2"})


@blueprint.post("/messages")
def send() -> tuple[dict[str, Any], int]:
    key = request.headers.get("Idempotency-Key", "")
    if not _KEY.fullmatch(key):
        raise BadRequest("Idempotency-Key: the header is required, and holds 1 to 255 ASCII characters")
    message = _Message.model_validate_json(request.get_data())
    form, text = (Form.TAP, message.tap) if message.tap else (Form.TEXT, message.text or "")
    try:
        receipt = api.send(runtime(), message.user, key, form, text, message.locale)
    except api.KeyReused as error:
        raise Conflict(str(error)) from None
    return {"id": receipt.id, "repeat": receipt.repeat}, 200 if receipt.repeat else 202


@blueprint.get("/messages")
def fetch() -> dict[str, Any]:
    query = _Query.model_validate(request.args.to_dict())
    return {
        "messages": [
            {
                "id": outgoing.id,
                "user": outgoing.address,
                "text": outgoing.text,
                "buttons": [{"value": button.value, "label": button.label} for button in outgoing.buttons],
                "purpose": outgoing.purpose,
                "in_reply_to": outgoing.inbound_id,
                "at": (outgoing.tried_at or outgoing.created_at).isoformat(),
            }
            for outgoing in api.fetch(runtime(), query.user, query.limit)
        ]
    }


@blueprint.post("/acknowledgments")
def acknowledge() -> dict[str, Any]:
    return {"acknowledged": api.acknowledge(runtime(), _Acknowledgment.model_validate_json(request.get_data()).ids)}


@blueprint.get("/openapi.json")
def description() -> dict[str, Any]:
    document = yaml.safe_load(Path(__file__).with_name("openapi.yaml").read_text(encoding="utf-8"))
    return {**document, "servers": [{"url": runtime().base_url + PREFIX}]}
