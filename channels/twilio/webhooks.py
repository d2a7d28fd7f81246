"""Reading and answering Twilio's webhooks. Nothing here raises, whatever arrives."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse
from werkzeug.datastructures import MultiDict

from channels.twilio.errors import meaning
from core.messages import Address, Attachment, Author, Form, Inbound, Quote, SendProgress, StatusReport, Unreadable, Via
from core.text import clean

WHATSAPP = "whatsapp:"
# Without this Twilio retries only a failed connection, and a 5xx or a slow answer loses what it had to tell.
RETRIES = "#rc=3&rp=ct,rt,5xx"
NOT_DELIVERED = frozenset({"undelivered", "failed", "canceled"})

_OPT_OUT_WORDS = frozenset({"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"})
_PROGRESS = {
    # Any callback proves that Twilio took the message, which settles a send whose answer was lost.
    **dict.fromkeys(("accepted", "scheduled", "queued", "sending", "sent", "partially_delivered"), SendProgress.SENT),
    "delivered": SendProgress.DELIVERED,
    "read": SendProgress.READ,
}
_MOST_MEDIA = 10
_SID = re.compile(r"[\w-]{1,64}", re.ASCII)
_SENDER = re.compile(r"[^:]{1,160}")  # a colon would be the prefix of another of Twilio's channels
_NOT_XML = re.compile("[\ufffe\uffff]")


def provider_id(sid: str) -> str:
    return f"twilio:{sid}"


def is_short_code(number: str) -> bool:
    return number.isdecimal()


def callback_url(url: str, outbound: int) -> str:
    parts = urlsplit(url)
    return parts._replace(query="&".join(filter(None, (parts.query, f"outbound={outbound}")))).geturl() + RETRIES


def outbound_id(query: Mapping[str, str]) -> int | None:
    return _number(_field(query, "outbound"))


def verify(token: str, url: str, form: Sequence[tuple[str, str]], signature: str | None) -> bool:
    """`url` is the public one that Twilio called, with its query. `form` is every field, unchanged."""
    if not token or not signature:
        return False
    try:
        return bool(RequestValidator(token).validate(url, MultiDict(list(form)), signature))
    except ValueError:  # a URL or a field that Twilio could not have signed
        return False


def parse(form: Mapping[str, str]) -> Inbound | Unreadable:
    sid, address = _sid(form), _address(_field(form, "From"))
    if sid is None or address is None:
        payload = json.dumps(dict(form.items()), sort_keys=True)
        name = sid or f"unreadable:{hashlib.sha256(payload.encode()).hexdigest()[:32]}"
        reason = "its sender is on neither SMS nor WhatsApp" if sid else "it has no MessageSid"
        return Unreadable(provider_id(name), payload, reason)
    body = clean(form.get("Body", ""))
    tap = _field(form, "ButtonPayload") or _field(form, "ListId")
    attachments = _attachments(form)
    # Twilio acts on the bare word only: to it, "Stop!" is ordinary text. On a short code it leaves that to us.
    carrier_stop = (
        address.via is Via.SMS and not is_short_code(_field(form, "To")) and body.strip().upper() in _OPT_OUT_WORDS
    )
    forwarded = any(_field(form, name).lower() == "true" for name in ("Forwarded", "FrequentlyForwarded"))
    quoted = _field(form, "OriginalRepliedMessageSid")  # a tap has one too, and needs none
    return Inbound(
        provider_id(sid),
        address,
        Form.TAP if tap else _form(form, attachments),
        tap or body,
        alias=_field(form, "ExternalUserId").removeprefix(WHATSAPP) or None,
        attachments=attachments,
        provider_confirms_stop=carrier_stop or _field(form, "OptOutType").upper() == "STOP",
        ref=sid,
        author=Author.ANOTHER if forwarded else Author.THEM,
        quote=Quote(quoted) if not tap and _SID.fullmatch(quoted) else None,
    )


def parse_status(query: Mapping[str, str], form: Mapping[str, str]) -> StatusReport | None:
    """None when the callback names no message, or says nothing about its delivery."""
    sid = _sid(form)
    if sid is None:
        return None
    status = (_field(form, "MessageStatus") or _field(form, "SmsStatus")).lower()
    if status in NOT_DELIVERED:
        return StatusReport(outbound_id(query), provider_id(sid), meaning(_number(_field(form, "ErrorCode"))))
    if status in _PROGRESS:
        return StatusReport(outbound_id(query), provider_id(sid), _PROGRESS[status])
    return None


def twiml(text: str | None = None) -> str:
    """The answer to a webhook, to be served as text/xml. With no text, Twilio sends the person nothing."""
    response = MessagingResponse()
    if text:
        response.message(_NOT_XML.sub("", clean(text)))
    return str(response)


def _form(form: Mapping[str, str], attachments: Sequence[Attachment]) -> Form:
    if _field(form, "MessageType") == "sticker":
        return Form.STICKER
    if _field(form, "MessageType") == "reaction":
        return Form.REACTION
    if _field(form, "Latitude"):
        return Form.LOCATION
    if not attachments:
        media_lost = _number(_field(form, "NumMedia"))
        return Form.OTHER if media_lost else Form.TEXT
    types = [(attachment.content_type or "").lower() for attachment in attachments]
    if any(kind.startswith("audio/") for kind in types):
        return Form.VOICE
    if all(kind.startswith("image/") for kind in types):
        return Form.PHOTO
    return Form.CONTACT if all("vcard" in kind for kind in types) else Form.FILE


def _attachments(form: Mapping[str, str]) -> tuple[Attachment, ...]:
    files = [
        (url, _field(form, f"MediaContentType{index}"))
        for index in range(_MOST_MEDIA)
        if (url := _field(form, f"MediaUrl{index}"))
    ]
    # WhatsApp sends each picture of an album by itself and unmarked, so pictures that come together count as one.
    album = "whatsapp" if _field(form, "From").startswith(WHATSAPP) else None
    return tuple(
        Attachment(url, kind or None, album=album if kind.startswith("image/") else None) for url, kind in files
    )


def _address(sender: str) -> Address | None:
    bare = sender.removeprefix(WHATSAPP).strip()
    if not _SENDER.fullmatch(bare):
        return None
    return Address(Via.WHATSAPP if sender.startswith(WHATSAPP) else Via.SMS, bare)


def _sid(form: Mapping[str, str]) -> str | None:
    sid = _field(form, "MessageSid") or _field(form, "SmsSid")
    return sid if _SID.fullmatch(sid) else None


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 18 else None


def _field(form: Mapping[str, str], name: str) -> str:
    return clean(form.get(name, "")).strip()
