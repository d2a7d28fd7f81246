"""A channel with no provider: the outbox row is the delivery, and the terminal, the sandbox or the API reads it."""

from dataclasses import dataclass
from datetime import datetime

from channels.catalogue import CAPABILITIES
from core.messages import Address, Attachment, Capabilities, ChannelError, Inbound, Outbound, SendResult, Sent, Via


@dataclass(frozen=True)
class LocalChannel:
    capabilities: Capabilities = CAPABILITIES[Via.LOCAL]

    def send(self, message: Outbound) -> SendResult:
        return Sent(f"local:{message.id}")

    def received(self, address: Address, receipt: str | None) -> None:
        pass

    def find_sent(self, message: Outbound, since: datetime) -> list[str]:
        return []

    def missed(self, since: datetime) -> list[Inbound]:
        return []

    def fetch(self, attachment: Attachment) -> bytes:
        raise ChannelError("the local channel has nowhere to fetch from: its files come with their message")

    def close(self) -> None:
        pass
