"""Sending SMS and WhatsApp messages."""

import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from datetime import datetime, timedelta

from twilio.rest import Client

from channels.options import as_sms, numbered
from channels.twilio import history
from channels.twilio.account import RawRequest, TwilioAccount
from channels.twilio.content import Menus
from channels.twilio.webhooks import WHATSAPP, callback_url
from core.messages import (
    Attachment,
    Channel,
    ChannelError,
    Inbound,
    Outbound,
    Refusal,
    Refused,
    Retry,
    SendResult,
)
from core.text import clean

# By default a message may leave Twilio's queue ten hours late, when it no longer fits the conversation.
_VALID_SECONDS = 600
_SIGNALS_AT_ONCE = 8


class _TwilioChannel(Channel, ABC):
    _prefix = ""

    def __init__(self, account: TwilioAccount, sender: str, status_url: str | None) -> None:
        self._account = account
        self._sender = self._prefix + sender
        self._status_url = status_url

    def find_sent(self, message: Outbound, since: datetime) -> list[str]:
        with self._account.asking(self._account.timeout) as client:
            to = self._prefix + message.address.id
            return history.sends(client, self._sender, to, self._listed_as(client, message), since)

    def missed(self, since: datetime) -> list[Inbound]:
        with self._account.asking(self._account.timeout) as client:
            return history.arrivals(client, self._sender, since)

    def fetch(self, attachment: Attachment) -> bytes:
        return self._account.media(attachment.reference)

    @abstractmethod
    def _listed_as(self, client: Client, message: Outbound) -> set[str]:
        """The bodies that Twilio's list may show for this message."""

    def _create(self, message: Outbound, **content: str) -> SendResult:
        if self._status_url:
            content["status_callback"] = callback_url(self._status_url, message.id)
        envelope = {"to": self._prefix + message.address.id, "from_": self._sender, "validity_period": _VALID_SECONDS}
        return self._account.send("message", lambda client: client.messages.create(**envelope, **content))


class SmsChannel(_TwilioChannel):
    def send(self, message: Outbound) -> SendResult:
        # In the US, Twilio's Compliance Toolkit holds until morning whatever its own model finds inessential.
        intent = {"message_intent": "notifications"} if message.is_essential and message.address.id[:2] == "+1" else {}
        return self._create(message, body=as_sms(message), **intent)

    def _listed_as(self, client: Client, message: Outbound) -> set[str]:
        return {as_sms(message)}


class WhatsAppChannel(_TwilioChannel):
    _prefix = WHATSAPP

    def __init__(self, account: TwilioAccount, sender: str, status_url: str | None) -> None:
        super().__init__(account, sender, status_url)
        self._menus = Menus(account)
        self._signals = threading.Semaphore(_SIGNALS_AT_ONCE)

    def received(self, message: Inbound) -> None:
        # A courtesy: when Twilio is slow these are dropped, and do not pile up.
        if message.ref and self._signals.acquire(blocking=False):
            threading.Thread(target=self._show_typing, args=(message.ref,), daemon=True).start()

    def _show_typing(self, sid: str) -> None:
        with suppress(ChannelError), self._account.asking(self._account.timeout) as client:
            client.messaging.v3.typing_indicator.create(RawRequest({"channel": "WHATSAPP", "messageId": sid}))
        self._signals.release()

    def send(self, message: Outbound) -> SendResult:
        if message.template:
            return self._create(message, content_sid=message.template)
        menu = self._menus.sid_for(message)
        if menu is None:
            return self._create(message, body=numbered(message))
        result = self._create(message, content_sid=menu)
        if isinstance(result, Refused) and result.why is Refusal.REJECTED:
            self._menus.give_up(message)
            why = f"the buttons were refused, so it will go with numbered options ({result.detail})"
            return Retry(why, timedelta())
        return result

    def _listed_as(self, client: Client, message: Outbound) -> set[str]:
        if message.template:
            types = client.content.v1.contents(message.template).fetch().types
            return {kind["body"] for kind in types.values() if kind and "body" in kind}
        return {clean(message.text), numbered(message)}
