"""The service's terms in the words that staff would use. These are the templates' filters."""

import html
import re
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

from babel import Locale
from markupsafe import Markup

from bot.current import runtime
from core.files import read_yaml
from core.judgments import Level
from core.messages import Address, Via
from core.people import Person
from core.work import Reason
from services.oncall import paging
from store.reviews import Review

TERMS: dict[str, dict[str, str]] = read_yaml(Path(__file__).with_name("terms.yaml"))
TERMS["language"] |= Locale("en").languages


def term(value: object, of: str = "") -> str:
    return TERMS.get(of, {}).get(str(value)) or str(value).replace("_", " ").capitalize()


def headline(item: Review) -> str:
    if item.reason is Reason.UNDELIVERED and item.level is not Level.LOW:
        return "Crisis card may not have arrived"
    return term(item.reason, "reason")


def concern(stored: str, reason: Reason) -> str:
    """Some items list kinds or rules; the rest have a sentence."""
    of = {Reason.CRISIS: "kind", Reason.GUARDRAIL: "rule"}.get(reason)
    return " · ".join(term(part, of) for part in stored.split(", ")) if of else stored


def detail(item: Review) -> Markup:
    said = concern(item.detail, item.reason)
    return coded(f"{said}. {paging.ERASED}" if item.is_of_someone_erased else said)


def gravity(item: Review) -> str:
    if item.resolved_at or item.level is Level.LOW:
        return "calm"
    return "alarm" if item.reason in (Reason.CRISIS, Reason.UNDELIVERED) else "warn"


def name(person: Person) -> str:
    return person.name or f"Person {person.id}"


def language(person: Person) -> str:
    return term(person.own_language or person.language, "language")


def coded(words: str) -> Markup:
    """Messages are written for the terminal too, with commands and headings in backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(words)))


def sentence(words: str) -> Markup:
    return coded(words[:1].upper() + words[1:])


def address(to: Address) -> str:
    """A webhook's path is its secret, and so is all of an Apprise URL but the name of its service."""
    if to.via is not Via.WEBHOOK:
        return to.id
    url = urlsplit(to.id)
    return str(url.hostname) if url.scheme in ("http", "https") else url.scheme


def country(code: str) -> str:
    return str(Locale("en").territories.get(code, code))


def span(seconds: float | None) -> str:
    if seconds is None:
        return "–"
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    size, unit = next(each for each in ((86400, "d"), (3600, "h"), (60, "min"), (1, "s")) if seconds >= each[0])
    return f"{round(seconds / size, 1 if seconds < 10 * size else None):g} {unit}"


def ago(moment: datetime) -> str:
    minutes = int((runtime().clock.now() - moment).total_seconds() // 60)
    if minutes < 60:
        return f"{minutes} min ago" if minutes > 0 else "just now"
    return f"{minutes // 60} h ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"


def at(moment: datetime) -> Markup:
    """In UTC until the page's script puts it in the reader's own time."""
    return Markup('<time datetime="{}">{}</time>').format(moment.isoformat(), f"{moment:%d %b, %H:%M} UTC")


def count(number: float, thing: str = "") -> str:
    return f"{number:,.0f} {thing}{'s' if thing and number != 1 else ''}".strip()


_OF_ITEMS, _OF_PEOPLE = (headline, concern, detail, gravity), (name, language, address, country)
_OF_VALUES = (term, coded, sentence, span, ago, at, count)
FILTERS = {each.__name__: each for each in (*_OF_ITEMS, *_OF_PEOPLE, *_OF_VALUES)}
