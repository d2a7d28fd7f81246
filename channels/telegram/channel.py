"""Sending on Telegram."""

import asyncio
import logging
import threading
import time
from collections.abc import Sequence
from dataclasses import replace

from telegram import Bot, CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, Message
from telegram.constants import ChatAction, InlineKeyboardButtonLimit
from telegram.error import BadRequest

from channels.download import Downloads
from channels.options import numbered
from channels.telegram.errors import outcome
from channels.telegram.loop import BotLoop
from channels.transport import ANSWER_SECONDS
from core.logs import describe
from core.media import MediaVerdict, Unusable
from core.messages import Attachment, Button, Channel, ChannelError, Dial, Inbound, Outbound, SendResult, Sent
from core.text import clean

log = logging.getLogger(__name__)

_ROW_BUTTONS, _ROW_CHARS = 5, 28  # what fits across a phone before labels are cut short
_SIGNALS_AT_ONCE = 32
_SIGNAL_SECONDS = 5.0
_LOCATE_PAUSE = 0.5


class TelegramChannel(Channel):
    """Telegram shows a bot no history, and redelivers by itself for 24 hours."""

    def __init__(self, token: str, api_url: str, *, timeout: float = ANSWER_SECONDS) -> None:
        self.bot_id = token.partition(":")[0] if ":" in token else ""
        self.loop = BotLoop(token, api_url, timeout)
        self.downloads = Downloads(api_url)
        self._signals = threading.Semaphore(_SIGNALS_AT_ONCE)

    def send(self, message: Outbound) -> SendResult:
        try:
            sent = self.loop.call(lambda bot: _send(bot, message))
            # Telegram's id is unique only within a chat, and the chat's id is an address.
            return Sent(f"telegram:{self.bot_id}:{message.id}:{sent.message_id}")
        except Exception as error:
            return outcome(error)

    def received(self, message: Inbound) -> None:
        # A courtesy: when Telegram is slow these are dropped, and do not pile up.
        if not self._signals.acquire(blocking=False):
            return
        try:
            signal = self.loop.submit(lambda bot: _signal(bot, message), _SIGNAL_SECONDS)
        except Exception as error:
            self._signals.release()
            log.warning("no typing indicator: %s", describe(error))
        else:
            signal.add_done_callback(lambda _: self._signals.release())

    def fetch(self, attachment: Attachment) -> bytes:
        return self.downloads.get(self._locate(attachment.reference))

    def _locate(self, file_id: str, tries: int = 3) -> str:
        try:
            return self.loop.call(lambda bot: bot.get_file(file_id)).file_path or ""
        except BadRequest as error:
            if "too big" in error.message.lower():
                raise Unusable(MediaVerdict.TOO_BIG) from None
            raise ChannelError("Telegram does not have the file") from None
        except Exception as error:
            if tries == 1:
                raise ChannelError(outcome(error).detail) from None
        time.sleep(_LOCATE_PAUSE)
        return self._locate(file_id, tries - 1)

    def close(self) -> None:
        self.loop.close()


async def _send(bot: Bot, message: Outbound) -> Message:
    try:
        return await _send_to_topic(bot, message, message.chat_topic)
    except BadRequest:
        if message.chat_topic is None and not message.dials:
            raise
        # They may have deleted the topic, and a card is never lost for the sake of a link.
        return await _send_to_topic(bot, replace(message, dials=()), None)


async def _send_to_topic(bot: Bot, message: Outbound, topic: int | None) -> Message:
    keyboard = _keyboard(message.buttons)
    dials = tuple(map(_dial_key, message.dials))
    rows = [*filter(None, (dials[:2], dials[2:])), *(keyboard.inline_keyboard if keyboard else ())]
    return await bot.send_message(
        message.address.id,
        clean(message.text) if keyboard else numbered(message),
        reply_markup=InlineKeyboardMarkup(rows) if rows else None,
        message_thread_id=topic,
        # A preview fetches the link, which would use up one that works only once.
        link_preview_options=LinkPreviewOptions(is_disabled=True),
    )


def _dial_key(dial: Dial) -> InlineKeyboardButton:
    """Telegram refuses `tel:` and `sms:`, so without a page to open the most that a button can do is copy."""
    if dial.url:
        return InlineKeyboardButton(dial.label, url=dial.url)
    return InlineKeyboardButton(dial.label, copy_text=CopyTextButton(dial.digits))


def _keyboard(buttons: Sequence[Button]) -> InlineKeyboardMarkup | None:
    """None where Telegram would refuse a button, because the text would be refused with it."""
    pairs = [(clean(button.label).strip(), clean(button.value)) for button in buttons]
    limit = InlineKeyboardButtonLimit.MAX_CALLBACK_DATA
    if not pairs or not all(label and 0 < len(value.encode()) <= limit for label, value in pairs):
        return None
    keys = [InlineKeyboardButton(label, callback_data=value) for label, value in pairs]
    if len(keys) <= _ROW_BUTTONS and len(keys) * max(len(key.text) for key in keys) <= _ROW_CHARS:
        return InlineKeyboardMarkup.from_row(keys)
    return InlineKeyboardMarkup.from_column(keys)


async def _signal(bot: Bot, message: Inbound) -> None:
    calls = [bot.answer_callback_query(message.receipt)] if message.receipt else []
    typing = bot.send_chat_action(message.address.id, ChatAction.TYPING, message_thread_id=message.chat_topic)
    # An old tap can no longer be answered, which must not stop the typing indicator.
    await asyncio.gather(*calls, typing, return_exceptions=True)
