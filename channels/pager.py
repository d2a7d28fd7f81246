"""Pages to an operator's webhook. Its URL is often a secret, so no outcome quotes it."""

from dataclasses import dataclass
from http import HTTPStatus

import httpx

from channels.transport import ANSWER_SECONDS, CONNECT_SECONDS, broken_off, retry_after, tls
from core.messages import Channel, Outbound, Refusal, Refused, Retry, SendResult, Sent, Unknown
from core.text import clean

_NOT_NOW = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_NOT_A_URL = (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError)


@dataclass(frozen=True)
class WebhookPager(Channel):
    timeout: float = ANSWER_SECONDS

    def send(self, message: Outbound) -> SendResult:
        from channels import apprise_pager  # slow to import, and only a page needs it

        try:
            if apprise_pager.takes(message.address.id):
                return apprise_pager.send(message)
            with httpx.stream(  # the status is all that is needed, however long or slow the body
                "POST",
                message.address.id,
                content=clean(message.text).encode(),
                headers={"Content-Type": "application/json"},
                timeout=httpx.Timeout(self.timeout, connect=CONNECT_SECONDS),
                verify=tls(),
            ) as response:
                return _outcome(message, response)
        except _NOT_A_URL:
            return Refused(Refusal.BAD_ADDRESS, "the paging webhook is not a valid http or https URL")
        except Exception as error:
            return broken_off("the paging webhook", error)


def _outcome(message: Outbound, response: httpx.Response) -> SendResult:
    status = response.status_code
    answered = f"the paging webhook answered {status}"
    if status < 300:
        return Sent(f"webhook:{message.id}")
    if status < 400:
        return Refused(Refusal.OPERATOR, f"{answered}: redirects are not followed, so give its final URL")
    if status in _NOT_NOW:
        return Retry(answered, retry_after(response.headers.get("Retry-After")))
    if status < 500:
        return Refused(Refusal.OPERATOR, f"{answered}: check its URL, and that it takes a JSON POST")
    return Unknown(answered)
