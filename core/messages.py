"""Messages as they cross a channel, and what a channel must be able to do."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Literal, Self
from urllib.parse import quote

from core.errors import InputError


class Via(StrEnum):
    TELEGRAM = "telegram"
    SMS = "sms"
    WHATSAPP = "whatsapp"
    LOCAL = "local"  # the terminal chat and the sandbox
    API = "api"  # an operator's own app
    WEBHOOK = "webhook"  # pages to staff only; the id is a URL, of the web or of Apprise
    CALL = "call"  # pages to staff only


@dataclass(frozen=True)
class Address:
    via: Via
    id: str  # opaque: a WhatsApp sender may have no phone number

    def __str__(self) -> str:
        return f"{self.via}:{self.id}"

    @classmethod
    def parse(cls, text: str) -> Self:
        via, _, id_ = text.strip().partition(":")
        if via.lower() not in set(Via) or not id_.strip():
            raise InputError("an address is telegram:ID, sms:+NUMBER, whatsapp:ID or api:ID")
        return cls(Via(via.lower()), id_.strip())


class Form(StrEnum):
    """What arrived."""

    TEXT = "text"
    EDIT = "edit"
    TAP = "tap"  # the text is the button's value, and is not to be trusted
    STICKER = "sticker"  # the text is its emoji
    VOICE = "voice"
    PHOTO = "photo"
    FILE = "file"
    LOCATION = "location"  # where it points is never read
    CONTACT = "contact"
    REACTION = "reaction"  # the text is its emoji, or a phone's word for it
    OTHER = "other"  # a poll, a GIF, or a kind that is new
    BLOCKED = "blocked"
    UNBLOCKED = "unblocked"


@dataclass(frozen=True)
class Attachment:
    reference: str  # Telegram's file id or Twilio's media URL; in `simulate`, a path
    content_type: str | None = None
    size: int | None = None
    seconds: int | None = None
    album: str | None = None  # shared by messages that were sent as one


class Author(StrEnum):
    """Whose words a message holds. Only their own can command, answer or tell anything of them."""

    THEM = "them"
    ANOTHER = "another"  # it was forwarded
    MACHINE = "machine"  # an automatic reply


@dataclass(frozen=True)
class Quote:
    """What a message replies to."""

    ref: str | None  # none if it is in another chat
    words: str = ""  # the part that they picked out, if any


@dataclass(frozen=True)
class Inbound:
    provider_id: str  # the same on every redelivery, and unique across providers
    address: Address
    form: Form
    text: str = ""  # for media, the caption
    alias: str | None = None  # a WhatsApp sender's business-scoped id, when given
    locale: str | None = None  # the language of their app, such as "es-MX"
    sent_at: datetime | None = None
    attachments: tuple[Attachment, ...] = ()
    receipt: str | None = None  # what `Channel.received` needs to stop a button spinning
    provider_confirms_stop: bool = False  # an opt-out that the provider answers and enforces itself
    ref: str | None = None  # what a quote or an edit calls it; for a message of ours, the end of its provider id
    author: Author = Author.THEM
    quote: Quote | None = None
    chat_topic: int | None = None  # which of the topics in a Telegram chat it was written in
    in_group: bool = False  # it is from no person, and can only acknowledge a page


@dataclass(frozen=True)
class Unreadable:
    """A verified update that could not be understood. It is kept for staff."""

    provider_id: str
    payload: str
    reason: str


@dataclass(frozen=True)
class Button:
    value: str  # at most 64 bytes
    label: str


@dataclass(frozen=True)
class Dial:
    """A number to call or text."""

    way: Literal["tel", "sms"]
    number: str
    keyword: str | None = None  # the first word to text
    url: str | None = None  # of a page that opens it

    @property
    def digits(self) -> str:
        return self.number.replace(" ", "").replace("-", "")

    @property
    def uri(self) -> str:
        return f"{self.way}:{self.digits}" + (f"?body={quote(self.keyword)}" if self.keyword else "")

    @property
    def label(self) -> str:
        return f"{'📞' if self.way == 'tel' else '💬'} {self.number}"


@dataclass(frozen=True)
class Outbound:
    id: int
    address: Address
    text: str
    buttons: tuple[Button, ...] = ()  # a lone button needs no typed option: its text asks a yes-or-no question
    template: str | None = None  # send this approved WhatsApp template in place of the text
    chat_topic: int | None = None
    is_essential: bool = False  # a provider must not hold it until morning
    dials: tuple[Dial, ...] = ()  # the text gives these too, so a channel may leave them out


class Refusal(StrEnum):
    BLOCKED = "blocked"
    OPTED_OUT = "opted_out"
    BAD_ADDRESS = "bad_address"
    WINDOW_CLOSED = "window_closed"
    REJECTED = "rejected"  # this message, as it stands
    OPERATOR = "operator"  # the operator's account or settings


@dataclass(frozen=True)
class Sent:
    provider_id: str


@dataclass(frozen=True)
class Retry:
    """Certainly not delivered, and worth trying again."""

    detail: str
    after: timedelta | None = None


@dataclass(frozen=True)
class Refused:
    why: Refusal
    detail: str  # for staff: never text, an address or a token
    is_understood: bool = True  # False for an error that we do not know, which may be a passing one


@dataclass(frozen=True)
class Unknown:
    """The provider may or may not have taken it."""

    detail: str


SendResult = Sent | Retry | Refused | Unknown


class SendProgress(StrEnum):
    SENT = "sent"
    DELIVERED = "delivered"
    READ = "read"


@dataclass(frozen=True)
class StatusReport:
    """A provider's later word on a send."""

    outbound_id: int | None
    provider_id: str
    status: SendProgress | Retry | Refused


@dataclass(frozen=True)
class Capabilities:
    """All that the pipeline knows of a channel."""

    max_chars: int
    buttons: bool = False
    terse: bool = False  # billed by the segment: keep replies to a sentence or two
    window: timedelta | None = None  # free text may be sent only this long after the person's last message


class ChannelError(Exception):
    """A provider could not be asked. The message holds no token, address or text."""


class Channel:
    """One way of reaching people. Safe to call from many threads; all but `fetch` ends within 10 seconds.

    Each has its own `send`. The rest are as for a provider that has no receipts, history or files.
    """

    def send(self, message: Outbound) -> SendResult:
        """Makes one attempt, as one provider message, and never raises."""
        raise NotImplementedError

    def received(self, message: Inbound) -> None:
        """Shows that a reply is on its way. Returns at once, and never raises."""

    def find_sent(self, message: Outbound, since: datetime) -> list[str]:
        """Provider ids of sends since then that match this one. Empty proves nothing. May raise ChannelError."""
        return []

    def missed(self, since: datetime) -> list[Inbound]:
        """What people sent since then, oldest first. May raise ChannelError."""
        return []

    def fetch(self, attachment: Attachment) -> bytes:
        """Ends within a minute. May raise ChannelError, or Unusable if it is too big."""
        raise ChannelError("this channel has nowhere to fetch a file from")

    def close(self) -> None:
        """Ends any connection that outlives a call."""


@dataclass(frozen=True)
class Finding:
    """One line of `stillhere doctor` or `stillhere connect`."""

    subject: str
    ok: bool
    detail: str  # when not ok, how to mend it
    fatal: bool = True  # False: a warning

    @classmethod
    def warning(cls, subject: str, detail: str) -> Self:
        return cls(subject, False, detail, fatal=False)
