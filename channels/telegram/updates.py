"""Reading Telegram's updates.

They are read as plain JSON. The library's own types refuse a whole update when any part of it is new or incomplete,
and that part is seldom the person's words.
"""

import hashlib
import hmac
import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from core.messages import Address, Attachment, Author, Form, Inbound, Quote, Unreadable, Via
from core.text import clean

KINDS = ("message", "edited_message", "callback_query", "my_chat_member")

# In order: an animation also comes as a document.
_MEDIA = (
    ("voice", Form.VOICE, "audio/ogg"),
    ("video_note", Form.VOICE, "video/mp4"),
    ("audio", Form.VOICE, None),
    ("photo", Form.PHOTO, "image/jpeg"),
    ("video", Form.FILE, "video/mp4"),
    ("animation", Form.OTHER, "video/mp4"),
    ("document", Form.FILE, None),
)
_SERVICE_NOTICE = re.compile(
    r"(new|left|delete)_chat_|chat_(owner|background|shared)|migrate_|forum_topic_|general_forum_|video_chat_"
    r"|giveaway|(unique_)?gift|checklist_tasks_|poll_option_|suggested_post_(?!info)"
    r"|.*_(created|changed|payment|triggered)$"
    r"|(pinned_message|users?_shared|connected_website|write_access_allowed|passport_data|boost_added|web_app_data)$"
)
_WORDS = ("text", "alternative_text", "question", "title", "summary", "caption", "credit")
_PARTS = ("blocks", "items", "cells", "options", "tasks")
_ADDRESSED_COMMAND = re.compile(r"^(/\w+)@\w+bot\b", re.IGNORECASE)
_ACK = re.compile(r"/?ack(nowledged?)?(?![a-z])", re.IGNORECASE)


class _Malformed(Exception):
    """Says what is wrong, without quoting the update."""


def verify(secret: str, header: str | None) -> bool:
    if not secret or not header:
        return False
    return hmac.compare_digest(secret.encode(errors="surrogatepass"), header.encode(errors="surrogatepass"))


def parse(bot_id: str, body: bytes) -> Inbound | Unreadable | None:
    """None for what is ignored on purpose: talk in groups, channels, service notices and kinds that we do not use."""
    payload = body.decode("utf-8-sig", errors="replace")
    provider_id = f"telegram:{bot_id}:unreadable:{hashlib.sha256(body).hexdigest()[:32]}"
    try:
        update = json.loads(payload, strict=False)
        if not isinstance(update, dict) or _whole(update.get("update_id")) is None:
            raise _Malformed("it has no update_id")
        provider_id = f"telegram:{bot_id}:{update['update_id']}"
        return _read(provider_id, update)
    except _Malformed as error:
        return Unreadable(provider_id, clean(payload), str(error))
    except (ValueError, RecursionError):
        return Unreadable(provider_id, clean(payload), "it is not JSON that can be read")


def _read(provider_id: str, update: dict[str, Any]) -> Inbound | None:
    match update:
        case {"message": dict(message)}:
            return _message(provider_id, message) or _ack_in_group(provider_id, message)
        case {"edited_message": dict(message)}:
            edit = _message(provider_id, message)
            if edit is None or not edit.text:  # a live location moving, say
                return None
            return replace(edit, form=Form.EDIT, attachments=(), sent_at=_moment(message.get("edit_date")))
        case {"callback_query": dict(query)}:
            return _tap(provider_id, query)
        case {"my_chat_member": dict(change)}:
            return _block(provider_id, change)
    if any(kind in update for kind in KINDS):
        raise _Malformed("its content is not an object")
    return None


def _message(provider_id: str, message: dict[str, Any]) -> Inbound | None:
    address = _private_chat(message.get("chat"))
    if address is None:
        return None
    form, text, attachments = _content(message)
    if form is Form.OTHER and not text and any(_SERVICE_NOTICE.match(field) for field in message):
        return None
    return Inbound(
        provider_id,
        address,
        form,
        text,
        locale=_locale(message.get("from")),
        sent_at=_moment(message.get("date")),
        attachments=attachments,
        ref=_ref(message),
        author=Author.ANOTHER if message.get("forward_origin") else Author.THEM,
        quote=_quote(message),
        chat_topic=_topic(message),
    )


def _ack_in_group(provider_id: str, message: dict[str, Any]) -> Inbound | None:
    match message:
        case {"chat": {"type": "group" | "supergroup", "id": int(chat)}, "text": str(text)} if _ACK.match(text):
            words = _ADDRESSED_COMMAND.sub(r"\1", clean(text)).removeprefix("/")
            return Inbound(provider_id, Address(Via.TELEGRAM, str(chat)), Form.TEXT, words, in_group=True)
    return None


def _topic(message: object) -> int | None:
    """A mere reply can carry a thread's id too, and nothing can be sent to that."""
    in_topic = message if isinstance(message, dict) and message.get("is_topic_message") else {}
    return _whole(in_topic.get("message_thread_id"))


def _ref(message: object) -> str | None:
    number = _whole(message.get("message_id")) if isinstance(message, dict) else None
    return str(number) if number else None


def _quote(message: dict[str, Any]) -> Quote | None:
    ref, words = _ref(message.get("reply_to_message")), _words(message.get("quote"))
    if ref and "forum_topic_created" in message["reply_to_message"]:  # as every message in a topic does
        return None
    return Quote(ref, words) if ref or message.get("external_reply") else None


def _content(message: dict[str, Any]) -> tuple[Form, str, tuple[Attachment, ...]]:
    caption = _string(message.get("caption"))
    match message:
        case {"text": str(text)}:
            return Form.TEXT, _ADDRESSED_COMMAND.sub(r"\1", clean(text)), ()
        case {"text": _}:
            raise _Malformed("its text is not a string")
        case {"sticker": dict(sticker)}:
            return Form.STICKER, _string(sticker.get("emoji")), ()
        case {"location": dict()} | {"venue": dict()}:
            return Form.LOCATION, "", ()
        case {"contact": dict()}:
            return Form.CONTACT, "", ()
        case {"rich_message": rich} if text := _words(rich):
            return Form.TEXT, text, ()
    for field, form, usual_type in _MEDIA:
        if attachment := _attachment(message, field, usual_type):
            return form, caption, (attachment,)
    return Form.OTHER, caption or _words(message.get("poll") or message.get("checklist")), ()


def _attachment(message: dict[str, Any], field: str, usual_type: str | None) -> Attachment | None:
    file = message.get(field)
    if isinstance(file, list):  # a photo, in several sizes
        sizes = [size for size in file if isinstance(size, dict)]
        file = max(sizes, key=lambda size: _whole(size.get("width")) or 0, default=None)
    if not isinstance(file, dict) or not _string(file.get("file_id")):
        return None
    return Attachment(
        _string(file["file_id"]),
        content_type=_string(file.get("mime_type")) or usual_type,
        size=_whole(file.get("file_size")),
        seconds=_whole(file.get("duration")),
        album=_string(message.get("media_group_id")) or None,
    )


def _words(node: object) -> str:
    """The words of a rich message, poll or checklist: a line for each block, with styled runs joined up."""
    if isinstance(node, list):
        return "\n".join(filter(None, map(_words, node)))
    if not isinstance(node, dict):
        return _string(node)
    lines = [_run(node.get(key)) for key in _WORDS] + [_words(node.get(key)) for key in _PARTS]
    return "\n".join(filter(None, lines))


def _run(node: object) -> str:
    return "".join(map(_run, node)) if isinstance(node, list) else _words(node)


def _tap(provider_id: str, query: dict[str, Any]) -> Inbound | None:
    match query:
        case {"data": str(), "message": {"chat": chat}}:
            address = _private_chat(chat)
        case {"data": str(), "from": {"id": person}}:  # the message is too old to come with it
            address = _private_chat({"type": "private", "id": person})
        case {"game_short_name": _}:
            return None
        case _:
            raise _Malformed("its tap has no value or no sender")
    if address is None:
        return None
    tap = Inbound(provider_id, address, Form.TAP, clean(query["data"]), locale=_locale(query.get("from")))
    return replace(tap, receipt=_string(query.get("id")) or None, chat_topic=_topic(query.get("message")))


def _block(provider_id: str, change: dict[str, Any]) -> Inbound | None:
    address = _private_chat(change.get("chat"))
    if address is None:
        return None
    match change.get("new_chat_member"):
        case {"status": "kicked" | "left"}:
            form = Form.BLOCKED
        case {"status": "member"}:
            form = Form.UNBLOCKED
        case _:
            raise _Malformed("it gives the bot a status that a private chat does not have")
    return Inbound(provider_id, address, form, locale=_locale(change.get("from")), sent_at=_moment(change.get("date")))


def _private_chat(chat: object) -> Address | None:
    match chat:
        case {"type": "private", "id": number} if _whole(number):
            return Address(Via.TELEGRAM, str(number))
        case {"type": str(kind)} if kind != "private":
            return None
    raise _Malformed("it names no chat")


def _locale(user: object) -> str | None:
    return (_string(user.get("language_code"))[:35] or None) if isinstance(user, dict) else None


def _moment(value: object) -> datetime | None:
    seconds = _whole(value)
    return datetime.fromtimestamp(seconds, UTC) if seconds and seconds < 2**34 else None


def _whole(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 2**63 else None


def _string(value: object) -> str:
    return clean(value) if isinstance(value, str) else ""
