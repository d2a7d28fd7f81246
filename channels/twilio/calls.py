"""Pages by phone call. Only a key press counts, since voicemail answers too."""

from collections.abc import Mapping
from dataclasses import dataclass

from twilio.twiml.voice_response import VoiceResponse

from channels.twilio.account import TwilioAccount
from channels.twilio.webhooks import callback_url, outbound_id, provider_id
from core.messages import (
    Channel,
    Outbound,
    Refusal,
    Refused,
    SendResult,
    StatusReport,
)

KEY = "1"
_RING_SECONDS, _TIMES_SAID = 45, 3
_UNTAKEN = {
    "completed": f"the call was answered, but nobody pressed {KEY}",
    "no-answer": "the call was not answered",
    "busy": "the line was busy",
    "failed": "the call could not be connected",
    "canceled": "the call was cancelled",
}


@dataclass(frozen=True)
class CallChannel(Channel):
    account: TwilioAccount
    caller: str
    url: str  # Twilio posts both the key press and the end of the call here

    def send(self, message: Outbound) -> SendResult:
        url = callback_url(self.url, message.id)
        call = {"twiml": asking(url, message.text), "status_callback": url, "timeout": _RING_SECONDS}
        return self.account.send("call", lambda client: client.calls.create(message.address.id, self.caller, **call))


def asking(url: str, text: str = "") -> str:
    response = VoiceResponse()
    for _ in range(_TIMES_SAID):
        response.gather(action=url, num_digits=1, timeout=5).say(f"{text} Press {KEY} to take it.".strip())
    return str(response)


def saying(text: str) -> str:
    response = VoiceResponse()
    response.say(text)
    return str(response)


def parse_end(query: Mapping[str, str], form: Mapping[str, str]) -> StatusReport | None:
    """As a failure, which changes nothing for a page that a key press has already marked as delivered."""
    why = _UNTAKEN.get(form.get("CallStatus", ""))
    if why is None:
        return None
    return StatusReport(outbound_id(query), provider_id(form.get("CallSid", "")), Refused(Refusal.REJECTED, why))
