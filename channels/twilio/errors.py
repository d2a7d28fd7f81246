"""What Twilio's error codes mean, in an API answer or a status callback alike."""

import json
from dataclasses import replace
from datetime import timedelta
from http import HTTPStatus
from pathlib import Path

from channels.transport import broken_off
from core.files import read_yaml
from core.messages import Refusal, Refused, Retry, Unknown

_LISTED = read_yaml(Path(__file__).with_suffix(".yaml"))
_WAITS = {code: timedelta(seconds=int(seconds)) for code, seconds in _LISTED["seconds_to_wait"].items()}
_CODES: dict[int, Retry | Refused] = {
    **{int(code): Retry(detail, _WAITS.get(code)) for code, detail in _LISTED["retry"].items()},
    **{
        int(code): Refused(Refusal(why), detail)
        for why, codes in _LISTED["refused"].items()
        for code, detail in codes.items()
    },
}


class Declined(Exception):
    """An answer that was no success. Its message is not kept, because it quotes phone numbers."""

    def __init__(self, status: int, body: str, after: timedelta | None) -> None:
        super().__init__(status)
        self.status = status
        self.code = _code(body)
        self.after = after


def meaning(code: int | None) -> Retry | Refused:
    """Of a message that Twilio says was not delivered."""
    if code is None:
        return Refused(Refusal.REJECTED, "Twilio did not deliver it, and gave no reason", is_understood=False)
    unlisted = Refused(Refusal.REJECTED, f"see https://www.twilio.com/docs/api/errors/{code}", is_understood=False)
    known = _CODES.get(code, unlisted)
    return replace(known, detail=f"Twilio {code}: {known.detail}")


def outcome(error: Exception) -> Retry | Refused | Unknown:
    if not isinstance(error, Declined):
        return broken_off("Twilio", error)
    if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Unknown(f"Twilio answered {error.status}")
    known = meaning(error.code)
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        if error.code in _CODES and isinstance(known, Refused):
            return known
        return Retry(known.detail if error.code in _CODES else "Twilio is limiting the account's rate", error.after)
    if error.code is None:
        return Refused(Refusal.OPERATOR, f"an answer of {error.status} that is not Twilio's: check TWILIO_API_URL")
    if error.code not in _CODES and error.status != HTTPStatus.BAD_REQUEST:
        return Refused(Refusal.OPERATOR, known.detail)
    return known


def _code(body: str) -> int | None:
    try:
        return int(json.loads(body)["code"])
    except (ValueError, LookupError, TypeError):
        return None
