"""Reading what a form or a link sent, and going back afterwards."""

import re
from contextlib import suppress
from datetime import datetime, time, tzinfo
from enum import StrEnum
from typing import Any, TypeVar

from flask import Response, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from core.errors import InputError
from core.text import clean

E = TypeVar("E", bound=StrEnum)

# A path on this site. Browsers read "//host" and "/\host" as another site.
_OWN_PATH = re.compile(r"/(console|sandbox)(/[\w./-]*)?(\?[\w=&%+.:/~-]*)?", re.ASCII)


def text(name: str) -> str:
    return clean(request.values.get(name, "")).replace("\r\n", "\n").strip()


def number(name: str) -> int | None:
    given = text(name)
    return int(given) if re.fullmatch(r"[0-9]{1,15}", given) else None


def page() -> int:
    return min(number("page") or 1, 1_000_000)


def optional(name: str, options: type[E]) -> E | None:
    return next((option for option in options if option == text(name)), None)


def choice(name: str, options: type[E]) -> E:
    chosen = optional(name, options)
    if chosen is None:
        raise InputError(f"Choose the {name} first.")
    return chosen


def clock_time(name: str) -> time:
    try:
        return time.fromisoformat(text(name)[:5])
    except ValueError:
        raise InputError(f"Give a time for “{name}”, such as 09:00.") from None


def moment(name: str, zone: tzinfo) -> datetime:
    """A date, or a date and a time, by the clock in that zone."""
    with suppress(ValueError):
        if (given := datetime.fromisoformat(text(name))).year in range(2000, 2200):
            return given.replace(tzinfo=zone)
    raise InputError(f"Give a real date for “{name}”.")


def upload() -> tuple[bytes, str]:
    """The file, and its name."""
    if not (file := request.files.get("file")):
        raise InputError("Choose a file first.")
    return file.read(), clean(file.filename or "")[:80]


def next_page() -> str | None:
    return text("next") if _OWN_PATH.fullmatch(text("next")) else None


def back(message: str, category: str = "done") -> ResponseReturnValue:
    """To the page that the form was on, which each form names in `next`."""
    flash(message, category)
    return redirect(next_page() or url_for("console.inbox.listing"), 303)


def onward(message: str, endpoint: str, **values: Any) -> ResponseReturnValue:
    flash(message, "done")
    return redirect(url_for(endpoint, **values), 303)


def download(name: str, content: str | bytes, mimetype: str) -> Response:
    return Response(content, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})
