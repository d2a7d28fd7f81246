"""Buttons as text, where they cannot be shown."""

from core.messages import Outbound
from core.sms import plain_punctuation
from core.text import clean


def numbered(message: Outbound) -> str:
    """The text with its options as lines to answer by number. A lone button is a yes-or-no question already."""
    if len(message.buttons) < 2:
        return clean(message.text)
    lines = [f"{number}. {button.label}" for number, button in enumerate(message.buttons, 1)]
    return clean("\n".join([message.text, *lines]))


def as_sms(message: Outbound) -> str:
    return plain_punctuation(numbered(message))
