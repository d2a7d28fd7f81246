"""Telegram, the chat model and the people, on one event loop, so that they take little from what is measured."""

import asyncio
import itertools
import json
import signal
import threading
import time
from collections import defaultdict
from dataclasses import dataclass

import aiohttp
from aiohttp import web

from bench.drill_crowd import markers
from channels.telegram.updates import KINDS
from tests.processes.service import WEBHOOK_SECRET, free_port
from tests.world import SCRIPT

TOKEN = "123456:stand-in"
FIRST_CHAT = 7_000_000
_PATIENCE = 300


@dataclass(frozen=True)
class Exchange:
    """Times are in seconds, from the moment at which the webhook was posted."""

    started: float
    acknowledged: float
    replied: float
    reply: str
    model_seconds: float  # that the model spent on this message


class Outside:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.model_seconds = 0.0
        self.webhook_url = ""
        self.received = defaultdict(list)  # kept only while `keeping` is set
        self.keeping = False
        self._awaited = {}
        self._thinking = {}  # by the marker of each message whose reply is awaited
        self._numbers = itertools.count(1)
        self._loop = asyncio.new_event_loop()

    def __enter__(self):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what a benchmark started is stopped
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.run(self._open())
        return self

    def __exit__(self, *_):
        self.run(self._client.close())
        self.run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def post(self, url, chat, text):
        number = next(self._numbers)
        sender = {"id": chat, "is_bot": False, "first_name": "Bench"}
        message = {"message_id": number, "date": int(time.time()), "chat": {"id": chat, "type": "private"}}
        update = {"update_id": number, "message": {**message, "from": sender, "text": text}}
        headers = {"X-Telegram-Bot-Api-Secret-Token": WEBHOOK_SECRET}
        async with self._client.post(f"{url}/webhooks/telegram", json=update, headers=headers) as response:
            response.raise_for_status()

    async def exchange(self, url, chat, text):
        reply = self._awaited[chat] = self._loop.create_future()
        marker = next(iter(markers(text)), None)
        self._thinking[marker], started = 0.0, time.perf_counter()
        await self.post(url, chat, text)
        acknowledged = time.perf_counter()
        replied, said = await asyncio.wait_for(reply, _PATIENCE)
        return Exchange(started, acknowledged - started, replied - started, said, self._thinking.pop(marker, 0.0))

    async def _open(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._model)
        app.router.add_post("/bot{token}/{method}", self._telegram)
        app.router.add_post("/pages", self._page)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=2048).start()
        # Telegram holds 40 connections to a webhook, and drops idle ones before a server would.
        self._client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=40, keepalive_timeout=1))

    async def _model(self, request):
        body = await request.json()
        days = markers(json.loads(body["messages"][-1]["content"]).get("message", ""))
        for day in self._thinking.keys() & days:
            self._thinking[day] += self.model_seconds
        await asyncio.sleep(self.model_seconds)
        stage = body["response_format"]["json_schema"]["name"]
        answer = SCRIPT.get(stage, {})
        if stage == "classify":
            answer = {**answer, "skill": "none"}
        elif stage == "generate" and days:
            answer = {**answer, "acknowledgment": f"That sounds like a long day {' and day '.join(map(str, days))}."}
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": json.dumps(answer)}}
        usage = {"prompt_tokens": 900, "completion_tokens": 40, "total_tokens": 940}
        envelope = {"id": "bench", "object": "chat.completion", "created": 0, "model": body["model"]}
        return web.json_response({**envelope, "choices": [choice], "usage": usage})

    async def _telegram(self, request):
        fields = await request.json() if request.content_type == "application/json" else await request.post()
        match request.match_info["method"]:
            case "sendMessage":
                chat = int(fields["chat_id"])
                if self.keeping:
                    self.received[chat].append(fields["text"])
                if (reply := self._awaited.pop(chat, None)) and not reply.done():
                    reply.set_result((time.perf_counter(), fields["text"]))
                result = {"message_id": next(self._numbers), "date": 0, "chat": {"id": chat, "type": "private"}}
            case "getMe":
                result = {"id": 123456, "is_bot": True, "first_name": "Bench", "username": "bench_bot"}
            case "getWebhookInfo":
                result = {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": 0}
                result["allowed_updates"] = list(KINDS)
            case _:
                result = True
        return web.json_response({"ok": True, "result": result})

    async def _page(self, request):
        return web.Response()
