"""The event loop that a Bot lives on. A Bot shared between loops reports failures for sends that arrived."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

import httpx
from telegram import Bot
from telegram.request import HTTPXRequest

from channels.transport import CONNECT_SECONDS, tls

T = TypeVar("T")

_GRACE_SECONDS = 2.0


@dataclass(frozen=True)
class _Running:
    pid: int
    loop: asyncio.AbstractEventLoop
    thread: threading.Thread
    bot: Bot


class BotLoop:
    """Starts on first use in each process, since neither a thread nor a connection survives a fork."""

    def __init__(self, token: str, api_url: str, timeout: float) -> None:
        self._token = token
        self._origin = api_url.rstrip("/")
        self._timeout = timeout
        self._lock = threading.Lock()
        self._running: _Running | None = None

    def submit(self, work: Callable[[Bot], Awaitable[T]], seconds: float) -> Future[T]:
        """The future always ends: with a result, an error, or cancelled by `close`."""

        async def bounded(bot: Bot) -> T:
            async with asyncio.timeout(seconds):
                return await work(bot)

        with self._lock:
            if self._running is None or self._running.pid != os.getpid():
                self._running = self._start()
            return asyncio.run_coroutine_threadsafe(bounded(self._running.bot), self._running.loop)

    def call(self, work: Callable[[Bot], Awaitable[T]]) -> T:
        return self.submit(work, CONNECT_SECONDS + self._timeout).result()

    def close(self) -> None:
        with self._lock:
            running, self._running = self._running, None
        if running is None or running.pid != os.getpid():
            return
        asyncio.run_coroutine_threadsafe(_wind_down(running.bot), running.loop).result()
        running.loop.call_soon_threadsafe(running.loop.stop)
        running.thread.join()
        running.loop.close()

    def _start(self) -> _Running:
        # No cap, so that a crisis card never waits for a connection. The callers' threads bound the number.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        request = HTTPXRequest(
            connect_timeout=CONNECT_SECONDS,
            read_timeout=self._timeout,
            write_timeout=self._timeout,
            httpx_kwargs={"limits": limits, "verify": tls()},
        )
        bot = Bot(
            self._token,
            base_url=f"{self._origin}/bot",
            base_file_url=f"{self._origin}/file/bot",
            request=request,
            get_updates_request=request,
        )
        loop = asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever, name="telegram", daemon=True)
        thread.start()
        return _Running(os.getpid(), loop, thread, bot)


async def _wind_down(bot: Bot) -> None:
    if calls := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(calls, timeout=_GRACE_SECONDS)
        for call in calls:
            call.cancel()
        await asyncio.gather(*calls, return_exceptions=True)
    await bot.request.shutdown()
