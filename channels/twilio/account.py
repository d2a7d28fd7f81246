"""A Twilio account, and clients for it that end on time."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import httpx
from twilio.http import HttpClient
from twilio.http.response import Response
from twilio.rest import Client

from channels.download import Downloads
from channels.transport import ANSWER_SECONDS, CONNECT_SECONDS, retry_after, tls
from channels.twilio.errors import Declined, outcome
from channels.twilio.webhooks import provider_id
from core.messages import ChannelError, SendResult, Sent, Unknown

_API = "https://api.twilio.com"
# Where Twilio redirects a download: its media host, and its older storage.
_MEDIA_HOSTS = (
    "https://mms.twiliocdn.com",
    "https://s3-external-1.amazonaws.com/media.twiliocdn.com/",
)


_EDGES = {"ie1": "dublin", "au1": "sydney"}  # without its edge, a region's requests still go to the US


@dataclass(frozen=True)
class RawRequest:
    """All that the library asks of a request. Its own classes send a null for each field that is left out."""

    fields: dict[str, Any]

    def to_dict(self) -> dict[str, Any]:
        return self.fields


class TwilioAccount:
    def __init__(
        self,
        sid: str,
        token: str,
        api_url: str | None,
        *,
        key: tuple[str, str] | None = None,
        region: str = "us1",
        timeout: float = ANSWER_SECONDS,
    ) -> None:
        self.sid = sid
        self.timeout = timeout
        self._token, self._login = token, key or (sid, token)
        self._origin = api_url.rstrip("/") if api_url else None
        self._region = region
        self._api = self._origin or (f"https://api.{_EDGES[region]}.{region}.twilio.com" if region in _EDGES else _API)
        self.downloads = Downloads(self._api, _MEDIA_HOSTS, self._login)
        # The library imports its many modules on first use, which would otherwise hold up the first reply.
        with self.client(timeout) as client:
            _ = client.messages, client.content.v1.contents

    def as_owner(self) -> "TwilioAccount":
        """With the auth token, since a standard API key may not read the account itself."""
        return TwilioAccount(self.sid, self._token, self._origin, region=self._region, timeout=self.timeout)

    def media(self, url: str) -> bytes:
        """Twilio names its main host, which a region's or TWILIO_API_URL stands for."""
        if url.startswith(f"{_API}/"):
            url = self._api + url.removeprefix(_API)
        return self.downloads.get(url)

    @contextmanager
    def client(self, seconds: float) -> Iterator[Client]:
        """A client whose requests share that much time.

        Each has a connection of its own: a kept one that has gone stale would leave a send's outcome unknown.
        """
        with httpx.Client(verify=tls()) as http:
            client = Client(*self._login, self.sid, http_client=_Http(http, self._origin, time.monotonic() + seconds))
            client.edge = _EDGES.get(self._region)  # or the library takes both from the environment
            client.region = client.edge and self._region
            if self._origin:
                client.api.base_url = self._origin  # for the media URLs that are made from it
            yield client

    def send(self, what: str, create: Callable[[Client], Any]) -> SendResult:
        """One attempt to create a message or a call."""
        try:
            with self.client(self.timeout) as client:
                created = create(client)
        except Exception as error:
            return outcome(error)
        return Sent(provider_id(created.sid)) if created.sid else Unknown(f"Twilio's answer named no {what}")

    @contextmanager
    def asking(self, seconds: float) -> Iterator[Client]:
        """A client whose every failure is a ChannelError."""
        try:
            with self.client(seconds) as client:
                yield client
        except Exception as error:
            raise ChannelError(outcome(error).detail) from None


class _Http(HttpClient):  # type: ignore[misc]
    def __init__(self, http: httpx.Client, origin: str | None, deadline: float) -> None:
        super().__init__(logging.getLogger("twilio"), is_async=False)
        self._http = http
        self._origin = origin
        self._deadline = deadline

    def request(self, method: str, url: str, *, params: Any, data: Any, headers: Any, auth: Any, **_: Any) -> Any:
        if self._deadline <= time.monotonic():
            raise TimeoutError
        if self._origin:  # every API's host, and the links to next pages
            url = self._origin + urlsplit(url)._replace(scheme="", netloc="").geturl()
        body = {"json" if headers.get("Content-Type") == "application/json" else "data": data}
        answer = self._http.request(
            method, url, params=params or None, headers=headers, auth=auth, extensions=self._timeouts(), **body
        )
        if answer.status_code >= 300:
            # The library raises three different errors for these, which quote numbers and drop the headers.
            raise Declined(answer.status_code, answer.text, retry_after(answer.headers.get("Retry-After")))
        return Response(answer.status_code, answer.text, answer.headers)

    def _timeouts(self) -> dict[str, Any]:
        """httpx times each step of a request alone, so each is given only what is left when it starts."""
        limits: dict[str, float] = {}

        def shorten(*_: object) -> None:
            left = max(self._deadline - time.monotonic(), 0.001)
            limits.update(connect=min(left, CONNECT_SECONDS), write=left, read=left)

        shorten()
        return {"timeout": limits, "trace": shorten}
