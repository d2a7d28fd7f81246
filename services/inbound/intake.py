"""Store, acknowledge, wake. Once `receive` returns, the message is on disk and will be answered."""

import logging
import uuid
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

import phonenumbers
from phonenumbers import timezone

from core.judgments import BY_ISO_CODE, Language
from core.messages import Address, Attachment, Author, Form, Inbound, Unreadable, Via
from core.people import Person
from core.questions import SafetyQuestion
from core.text import clean, words
from core.work import Lane, Reason, Stage
from pipeline.media import examine, reactions
from pipeline.safety import first_look
from pipeline.text import auto_replies, places
from services.inbound import number_reuse
from services.oncall import alerts, page_replies
from services.outbound import deferred_reminders
from services.privacy import tombstones
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.turn import person_state
from store import inbox, media, outbox, people, reads

_REACTABLE = 20  # how many of our messages back a reaction may quote
_PROMPT = timedelta(minutes=2)  # a machine answers within this

log = logging.getLogger(__name__)


def receive(rt: Runtime, update: Inbound | Unreadable) -> int | None:
    """The stored message's id, or None for a repeat. Raises only if it could not be stored."""
    if isinstance(update, Unreadable):
        return _keep(rt, update)
    text = clean(update.text)
    urgent = first_look.goes_first(text)
    with rt.change() as change:
        message_id, expects_reply = _store(change, update, text, urgent)
    if message_id is not None:
        log.info("stored message %d", message_id)
    if (expects_reply or update.receipt) and (channel := rt.channels.get(update.address.via)):
        channel.received(update)
    return message_id


def receive_upload(rt: Runtime, address: Address, data: bytes, content_type: str, caption: str) -> int | None:
    """A file that comes with its message, on a channel with no provider to fetch it from."""
    form = {"audio": Form.VOICE, "image": Form.PHOTO}.get(content_type.partition("/")[0], Form.FILE)
    attachment, text = Attachment("upload", clean(content_type) or None, len(data)), clean(caption)
    update = Inbound(f"local:{uuid.uuid4().hex}", address, form, text, attachments=(attachment,))
    urgent = first_look.goes_first(text)
    with rt.change() as change:
        message_id, _ = _store(change, update, text, urgent)
        if message_id is not None and examine.without_fetching(attachment) is None:
            media.keep_upload(change.db, message_id, data, change.now)
    return message_id


def _store(change: Change, update: Inbound, text: str, urgent: bool) -> tuple[int | None, bool]:
    db, now = change.db, change.now
    stored, erased = inbox.has.later(update.provider_id), tombstones.has_message.later(change.rt, update.provider_id)
    sender = people.find.later(update.address, update.alias)
    is_responder = page_replies.is_responder.later(change.rt, update.address)
    found = reads.together(db, stored, erased, sender, is_responder)
    if found[stored] or found[erased]:
        return None, False
    row: dict[str, Any] = {
        "provider_id": update.provider_id,
        "form": update.form,
        "sent_at": min(update.sent_at or now, now),
        "received_at": now,
    }
    if update.form in (Form.BLOCKED, Form.UNBLOCKED):
        if (known := found[sender]) and update.form is Form.BLOCKED:
            people.update(db, known.id, unreachable="blocked")
        elif known:
            outreach.reachable_again(change, known)
        return inbox.add(db, **row, text="", stage=Stage.DONE, reason="a change of membership"), False
    if update.in_group:
        is_ack = page_replies.answer(change, update.address, text)
        return inbox.add(db, **row, text="", stage=Stage.DONE, reason=page_replies.REASON) if is_ack else None, False
    if found[is_responder] and page_replies.answer(change, update.address, text) and update.form is Form.TEXT:
        row["reason"] = page_replies.REASON
        if page_replies.is_only_an_ack(text):
            return inbox.add(db, **row, text="", stage=Stage.DONE), False

    person = _sender(change, update, found[sender])
    number_reuse.they_wrote(change, person)
    author = _author(change, person, update, text, row["sent_at"])
    heard_at: datetime | None = max(row["sent_at"], person.heard_at or row["sent_at"])
    if author is Author.MACHINE and outbox.latest(db, person.id, 1):
        heard_at = person.heard_at  # a relative who is waiting for a sign of life must not be given this for one
    # This also locks the person's row, so that their messages are numbered in the order in which they commit.
    people.update(db, person.id, heard_at=heard_at, unreachable=None, window_closed=False, chat_topic=update.chat_topic)
    outreach.reachable_again(change, person)
    if update.address.via is Via.WHATSAPP:
        deferred_reminders.they_wrote(change, person)
    if (reaction := _reaction(change, person, update, text)) is not None:
        row["form"], text = Form.REACTION, reaction.sign
        if not (reaction.on_safety_question and person.asked(SafetyQuestion)):
            unanswered = {"stage": Stage.DONE, "reason": "a reaction, which needs no reply"}
            return inbox.add(db, **row, **unanswered, person_id=person.id, text=text), False
    message_id = inbox.add(
        db,
        **row,
        person_id=person.id,
        text=text,
        attachments=update.attachments,
        provider_confirms_stop=update.provider_confirms_stop,
        author=author,
        ref=update.ref,
        quote=update.quote,
        stage=Stage.NEW,
        urgent=urgent,
    )
    if message_id is None:
        return None, False
    change.ring(Lane.SCREEN, person.id, first=urgent)
    may_be_silent = update.form is Form.EDIT or author is Author.MACHINE
    return message_id, not (person.stopped_at or person.is_taken_over(now) or may_be_silent)


def _author(change: Change, person: Person, update: Inbound, text: str, sent_at: datetime) -> Author:
    if update.author is not Author.THEM or update.form is not Form.TEXT or not auto_replies.is_sure(text, prompt=True):
        return update.author
    # Someone who may be in danger, and writes "I'm driving, I'll call later", gets the benefit of the doubt.
    at_risk = person.asked(SafetyQuestion) or person_state.open_episode(change.rt, change.db, person.id, change.now)
    tried = [each.tried_at for each in outbox.latest(change.db, person.id, 1) if each.tried_at and not at_risk]
    prompt = any(abs(sent_at - at) < _PROMPT for at in tried)
    return Author.MACHINE if auto_replies.is_sure(text, prompt=prompt) else Author.THEM


@dataclass(frozen=True)
class _Reaction:
    sign: str
    on_safety_question: bool


def _reaction(change: Change, person: Person, update: Inbound, text: str) -> _Reaction | None:
    """Only what holds no words of theirs counts as one, since most reactions skip the safety gate."""
    if update.form is Form.REACTION and not words(text):
        return _Reaction(text, on_safety_question=bool(text))  # none is a reaction taken back
    tapback = reactions.tapback(text) if update.address.via is Via.SMS and update.form is Form.TEXT else None
    sent = outbox.latest(change.db, person.id, _REACTABLE) if tapback else []
    if tapback and (quoted := [outgoing for outgoing in sent if tapback.quotes(outgoing.outbound)]):
        return _Reaction(tapback.reaction, quoted[-1].asks == SafetyQuestion.ID and not tapback.is_removal)
    return None


def _sender(change: Change, update: Inbound, person: Person | None) -> Person:
    db, address = change.db, update.address
    if person is None:
        language = BY_ISO_CODE.get((update.locale or "")[:2], Language.ENGLISH)
        person = people.add(db, address, change.now, alias=update.alias, language=language, **place_of(address))
        if not tombstones.take_stop(change, address.via, address.id, update.alias):
            return person
        people.update(db, person.id, stopped_at=change.now)
        return replace(person, stopped_at=change.now)
    if update.alias:
        people.link_alias(db, person, update.alias)
    if address != person.address and address.id.startswith("+"):
        people.update(db, person.id, address=address.id)  # replies to a number work where replies to an id may not
    return person


def place_of(address: Address) -> dict[str, str | None]:
    """What the number tells. A WhatsApp id with no number begins with its country."""
    if address.via not in (Via.SMS, Via.WHATSAPP):
        return {}
    zones: tuple[str, ...] = ()
    try:
        number = phonenumbers.parse(address.id)
    except phonenumbers.NumberParseException:
        country = address.id.partition(".")[0]
    else:
        sharing = phonenumbers.region_codes_for_country_code(number.country_code or 0)
        country = phonenumbers.region_code_for_number(number) or next(iter(sharing), "")
        zones = timezone.time_zones_for_number(number)
    if country not in phonenumbers.SUPPORTED_REGIONS:
        return {}
    told = zones[0] if len(zones) == 1 and zones[0] != timezone.UNKNOWN_TIMEZONE else None
    return {"country": country, "timezone": places.only_zone(country) or told}


def _keep(rt: Runtime, update: Unreadable) -> int | None:
    with rt.change() as change:
        if tombstones.has_message(change.db, rt, clean(update.provider_id)):
            return None
        message_id = inbox.add(
            change.db,
            provider_id=clean(update.provider_id),
            form=Form.OTHER,
            text=clean(update.payload),
            sent_at=change.now,
            received_at=change.now,
            stage=Stage.UNREADABLE,
            reason=clean(update.reason),
        )
        if message_id is not None:
            alerts.flag(change, Reason.UNREADABLE, f"Message {message_id} could not be read.")
    return message_id
