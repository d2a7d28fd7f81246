"""Fetching an attachment, from the provider's own hosts and from nowhere else."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from http import HTTPStatus

import httpx

from channels.transport import ANSWER_SECONDS, CONNECT_SECONDS, tls
from core.media import MAX_BYTES, MediaVerdict, Unusable
from core.messages import ChannelError

# Twilio can announce a file a few seconds before it has stored it.
PAUSES = (0.5, 1.5, 3.0)

_SECONDS = 30.0
_MOST_REDIRECTS = 3
_NOT_YET = (HTTPStatus.NOT_FOUND, HTTPStatus.TOO_MANY_REQUESTS)


class _NotYet(ChannelError):
    """Worth another try."""


@dataclass(frozen=True)
class Downloads:
    origin: str  # the provider's API, and the only host that is ever given the credentials
    media_hosts: Sequence[str] = ()  # URL prefixes
    credentials: tuple[str, str] | None = field(default=None, repr=False)
    pauses: Sequence[float] = PAUSES
    seconds: float = _SECONDS

    def get(self, url: str) -> bytes:
        deadline = time.monotonic() + self.seconds
        for pause in self.pauses:
            try:
                return self._attempt(url, deadline)
            except _NotYet:
                if time.monotonic() + pause >= deadline:
                    raise
                time.sleep(pause)
        return self._attempt(url, deadline)

    def _attempt(self, url: str, deadline: float) -> bytes:
        timeout = httpx.Timeout(min(ANSWER_SECONDS, self.seconds), connect=CONNECT_SECONDS)
        # The errors' own words quote the URL, which may hold a token.
        try:
            with httpx.Client(timeout=timeout, verify=tls(), headers={"Accept-Encoding": "identity"}) as client:
                return self._follow(client, httpx.URL(url), deadline)
        except httpx.TransportError as error:
            raise _NotYet(f"the download broke off ({type(error).__name__})") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError):
            raise ChannelError("the file's address cannot be read") from None

    def _follow(self, client: httpx.Client, url: httpx.URL, deadline: float) -> bytes:
        credentials = self.credentials if _is_under(url, self.origin) else None
        for _ in range(_MOST_REDIRECTS + 1):
            if not any(_is_under(url, prefix) for prefix in (self.origin, *self.media_hosts)):
                raise ChannelError("the file is on a host that is not the provider's")
            with client.stream("GET", url, auth=credentials) as response:
                if not response.has_redirect_location:
                    return _body(response, deadline)
                url, credentials = url.join(response.headers["Location"]), None
        raise ChannelError("the download was redirected too often")


def _is_under(url: httpx.URL, prefix: str) -> bool:
    base = httpx.URL(prefix)
    same_origin = (url.scheme, url.host, url.port) == (base.scheme, base.host, base.port)
    inside = url.path.startswith(base.path) and ".." not in url.path.split("/")
    return same_origin and inside and not url.userinfo


def _body(response: httpx.Response, deadline: float) -> bytes:
    if response.status_code != HTTPStatus.OK:
        failure = _NotYet if response.status_code in _NOT_YET or response.is_server_error else ChannelError
        raise failure(f"the download was answered {response.status_code}")
    if int(response.headers.get("Content-Length", 0)) > MAX_BYTES:
        raise Unusable(MediaVerdict.TOO_BIG)
    body = bytearray()
    for chunk in response.iter_raw():  # raw, so that a compressed body cannot swell past the limit
        body += chunk
        if len(body) > MAX_BYTES:
            raise Unusable(MediaVerdict.TOO_BIG)
        if time.monotonic() > deadline:
            raise ChannelError("the download was too slow")
    return bytes(body)
