"""The service's terms in the words that staff would use. These are the templates' filters."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from babel import Locale
from markupsafe import Markup, escape

from bot.current import runtime
from core.assessments_and_benefits import ApplicationStep
from core.judgments import Kind, Language, Level, Rule
from core.messages import Address, Author, Form, Via
from core.people import Person
from core.staff import Duty, Ending, Role
from core.work import Delivery, Purpose, Reason
from pipeline.safety import secondhand
from pipeline.trace import Path
from services.oncall import paging
from store.reviews import Review

_TERMS: Mapping[str, Mapping[str, str]] = {
    "reason": {
        Reason.CRISIS: "Crisis",
        Reason.DOUBT: "Possible crisis",
        Reason.COPING: "Danger, not urgent",
        Reason.HUMAN: "Wants a person",
        Reason.UNDELIVERED: "Not delivered",
        Reason.OUTAGE: "Service problem",
        Reason.GUARDRAIL: "Draft blocked",
        Reason.FALLBACK: "Could not answer",
        Reason.MINOR: "Under 18",
        Reason.UNREADABLE: "Unreadable message",
        Reason.LANGUAGE: "Writes in another language",
        Reason.UNANSWERED: "No source for a question",
        Reason.BEREAVEMENT: "Bereavement",
        Reason.SCORE: "Worrying score",
        Reason.SEALED: "Locked out",
        Reason.TEST: "Test page",
    },
    "kind": {
        Kind.SUICIDE: "Thoughts of suicide",
        Kind.SELF_HARM: "Self-harm",
        Kind.ABUSE: "Abuse",
        Kind.CHILD: "A child at risk",
        Kind.VIOLENCE_TO_OTHERS: "Violence to others",
        Kind.MEDICAL_EMERGENCY: "Medical emergency",
        secondhand.PICTURE: "Read in a picture, which is not kept",
        secondhand.FORWARDED: "In a forwarded message",
        secondhand.QUOTED: "In words quoted from another chat",
    },
    "rule": {
        Rule.LENGTH: "Too long",
        Rule.DIAGNOSIS: "Suggests a diagnosis",
        Rule.MEDICAL_ADVICE: "Gives medical advice",
        Rule.LEGAL_ADVICE: "Gives legal advice",
        Rule.COURSE_OF_ACTION: "Steers a big decision",
        Rule.DEPENDENCY: "Invites reliance on the AI",
        Rule.COLD_REFUSAL: "Turns them away",
        Rule.OVERPROMISE: "Promises too much",
        Rule.UNSOLICITED_ADVICE: "Gives advice unasked",
        Rule.FORCED_CHOICE: "Forces a choice",
        Rule.LABELS: "Labels their thinking",
        Rule.TONE: "Wrong tone",
        Rule.UNSAFE: "Could do harm",
        Rule.UNGROUNDED: "Claims what no source says",
    },
    "delivery": {
        Delivery.QUEUED: "Waiting to go",
        Delivery.UNKNOWN: "May not have arrived",
        Delivery.FAILED: "Not delivered",
        Delivery.CANCELLED: "Not sent",
    },
    "purpose": {
        Purpose.CARD: "Crisis card",
        Purpose.REPLY: "AI",
        Purpose.HELP: "AI",
        Purpose.STOP_CONFIRMATION: "Stop confirmed",
        Purpose.STAFF: "Automatic notice",
        Purpose.FOLLOW_UP: "Follow-up",
        Purpose.CHECKIN: "Daily check-in",
        Purpose.NUDGE: "Follow-up question",
    },
    "author": {Author.ANOTHER: "Forwarded", Author.MACHINE: "Automatic reply"},
    "form": {Form.EDIT: "Edited", Form.TAP: "Tapped a button", Form.VOICE: "Voice note", Form.OTHER: "Attachment"},
    "via": {
        Via.SMS: "SMS",
        Via.CALL: "Phone call",
        Via.WHATSAPP: "WhatsApp",
        Via.LOCAL: "Sandbox",
        Via.API: "Your app",
    },
    "path": {
        Path.CHECKIN: "Check-in",
        Path.BOOTSTRAP: "First questions",
        Path.RECALL: "Looking back",
        Path.UNREAD: "Another language",
    },
    "language": {
        **Locale("en").languages,
        Language.HINGLISH: "Hinglish",
    },
    "step": {
        ApplicationStep.SHOWN: "Told of it",
        ApplicationStep.INTENDED: "Means to try",
        ApplicationStep.APPLIED: "Applied",
        ApplicationStep.RECEIVING: "Approved",
        ApplicationStep.REACHED: "Got through",
        ApplicationStep.REFUSED: "Turned down",
        ApplicationStep.DROPPED: "Left it",
    },
    "duty": {Duty.IN: "In, for everything", Duty.CRISES: "Crises only"},
    "progress": {"template": "Sent a template", "failed": "Not delivered", "unknown": "May not have arrived"},
    "ending": {Ending.DONE: "Resolved", Ending.REAL: "Real crisis"},
    "consent": {"consent": "Agreed", "stop": "Stopped messages", "start": "Started again"},
    "may": {
        Role.VIEWER: "Sees counts and lists, and never a name, a number or a message.",
        Role.RESPONDER: "Reads conversations, handles the inbox and the queue, and edits the rota.",
        Role.ADMIN: "Also manages accounts, reads the audit log, and exports or erases a person.",
    },
}


def term(value: object, of: str = "") -> str:
    """A value that has no entry is shown as itself, so that a new one is never blank."""
    return _TERMS.get(of, {}).get(str(value)) or str(value).replace("_", " ").capitalize()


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
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(words)))


def sentence(words: str) -> Markup:
    return coded(words[:1].upper() + words[1:])


def address(to: Address) -> str:
    """A webhook's path is its secret, and so is all of an Apprise URL but the name of its service."""
    if to.via is not Via.WEBHOOK:
        return to.id
    url = urlsplit(to.id)
    return str(url.hostname) if url.scheme in ("http", "https") else url.scheme


def country(code: str) -> str:
    with suppress(KeyError):
        return str(Locale("en").territories[code])
    return code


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


FILTERS: Mapping[str, Callable[..., Any]] = {
    each.__name__: each
    for each in (
        term,
        headline,
        concern,
        detail,
        gravity,
        name,
        language,
        coded,
        sentence,
        address,
        country,
        span,
        ago,
        at,
        count,
    )
}
