"""A channel with no provider: the outbox row is the delivery, and the terminal, the sandbox or the API reads it."""

from pathlib import Path

from core.media import MAX_BYTES, MediaVerdict, Unusable
from core.messages import Attachment, Channel, ChannelError, Outbound, SendResult, Sent


class LocalChannel(Channel):
    def send(self, message: Outbound) -> SendResult:
        return Sent(f"local:{message.id}")


class RehearsalChannel(LocalChannel):
    """As `simulate` uses it. No server is wired to it, so no request can name a file."""

    def fetch(self, attachment: Attachment) -> bytes:
        """The reference is a path on this machine."""
        try:
            with Path(attachment.reference).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError):
            raise ChannelError("the file cannot be read") from None
        if len(data) > MAX_BYTES:
            raise Unusable(MediaVerdict.TOO_BIG)
        return data
