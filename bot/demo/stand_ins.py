"""What stands in for the outside world while the demo's month is played: the time, the providers and a model."""

import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from channels.local.channel import LocalChannel
from core.clock import VirtualClock
from core.messages import Outbound, Refusal, Refused, SendResult, Unknown
from pipeline.models.chat import Call, CallResult, Endpoint, Prompt


class RunningClock(VirtualClock):
    """Jumps when it is moved, and runs in between, so that the overview's times are this machine's real ones."""

    def __init__(self, start: datetime) -> None:
        super().__init__(start)
        self._moved = time.monotonic()

    def now(self) -> datetime:
        return super().now() + timedelta(seconds=time.monotonic() - self._moved)

    def move_to(self, moment: datetime) -> None:
        super().move_to(max(moment, self.now()))
        self._moved = time.monotonic()


class Mishap(StrEnum):
    REFUSED = "refused"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class UnluckyChannel(LocalChannel):
    mishaps: list[Mishap] = field(default_factory=list)  # for the next sends

    def send(self, message: Outbound) -> SendResult:
        if not self.mishaps:
            return super().send(message)
        if self.mishaps.pop() is Mishap.REFUSED:
            return Refused(Refusal.REJECTED, "the carrier filtered it")
        return Unknown("the provider did not answer in time")


class ScriptedModel(Endpoint):
    """Writes one given draft, for the real guardrail to judge. To every other question it gives the blank answer."""

    def __init__(self, draft: str) -> None:
        self.model, self._draft = "demo-script", draft

    def ask(self, prompt: Prompt, seconds: float) -> tuple[dict[str, Any] | None, Call]:
        answer: dict[str, Any] = {
            name: kind[0] if isinstance(kind, tuple) else kind() if isinstance(kind, type) else []
            for name, kind in prompt.fields.items()
        }
        if "acknowledgment" in answer:
            answer["acknowledgment"] = self._draft
        return answer, Call(prompt.id, self.model, CallResult.OK)
