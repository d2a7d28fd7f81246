"""The real processes under measurement: ours, in either mode, and the baseline's."""

import itertools
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import httpx
import psycopg
from redis import Redis

from bench.load import past, usage
from bench.load.outside import TOKEN
from store import schema
from tests.processes.service import ROOT, Service, eventually, free_port

_BASELINE_WORKERS = 8
_TWILIO = ("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_SMS_FROM", "TWILIO_WHATSAPP_FROM")
_databases = itertools.count()


@dataclass(frozen=True)
class Stack:
    urls: list
    pids: dict  # by the kind of process
    service: Service | None = None

    @property
    def every_pid(self):
        return [pid for pids in self.pids.values() for pid in pids]


def _places(servers):
    """A database of its own in PostgreSQL, and one in Redis."""
    number = next(_databases)
    servers.sql(f"CREATE DATABASE load_{number}")
    return servers.database_url(f"load_{number}"), f"{servers.redis_url}?db={number}"


def _is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/readyz", trust_env=False, timeout=60).is_success
    return False


@contextmanager
def ours(outside, servers, *, crowd=5000, exchanges=2, workers=1, webs=1, **settings):
    """Embedded when `servers` is None. It runs as installed, vectors included; the crowd has consented."""
    places = _places(servers) if servers else ()
    settings = {
        **dict.fromkeys(_TWILIO, ""),
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "TELEGRAM_API_URL": outside.url,
        "OPENAI_BASE_URL": f"{outside.url}/v1",
        "STILLHERE_ONCALL": f"{outside.url}/pages",
        "STILLHERE_EMBEDDING_MODEL": "",
        **settings,
    }
    with tempfile.TemporaryDirectory() as folder, Service(folder, *places, **settings) as service:
        outside.webhook_url = f"{service.url}/webhooks/telegram"
        (service.folder / "data").mkdir()
        with service.store() as store:
            schema.migrate(store)
            past.fill(store, crowd, exchanges)
        service.launch()
        urls = [service.url]
        for number in range(2, workers + 1 if servers else 0):
            service.start(f"worker.{number}")
            service.wait_for(f"worker.{number}")
        for number in range(2, webs + 1):
            service.start(f"web.{number}", port := free_port())
            urls.append(f"http://127.0.0.1:{port}")
            eventually(lambda: _is_ready(urls[-1]))
        pids = {}
        for name, (process, _) in service.processes.items():
            pids.setdefault(name.partition(".")[0], []).append(process.pid)
        stack = Stack(urls, pids, service)
        _wait_for_quiet(stack.every_pid)
        yield stack


def _wait_for_quiet(pids):
    """A worker indexes the programme's content when it first starts."""
    before, spent = -1, usage.cpu_seconds(pids)
    while spent - before > 0.3:
        time.sleep(2)
        before, spent = spent, usage.cpu_seconds(pids)


@contextmanager
def baseline(outside, servers):
    from bench.load.baseline import TABLE

    (database, redis), port = _places(servers), free_port()
    with psycopg.connect(database, autocommit=True) as db:
        db.execute(TABLE)
    environment = os.environ | {"DATABASE_URL": database, "REDIS_URL": redis, "NO_PROXY": "127.0.0.1"}
    environment |= {"TELEGRAM_API_URL": outside.url, "OPENAI_BASE_URL": f"{outside.url}/v1"}
    web = ["gunicorn", "--threads", "8", "--bind", f"127.0.0.1:{port}", "--log-level", "error"]
    with ExitStack() as running:

        def start(*arguments):
            process = subprocess.Popen([sys.executable, "-m", *arguments], env=environment, cwd=ROOT, process_group=0)
            running.callback(process.wait)
            running.callback(os.killpg, process.pid, signal.SIGKILL)
            return process.pid

        pids = {
            "web": [start(*web, "bench.load.baseline:app")],
            "worker": [start("bench.load.baseline") for _ in range(_BASELINE_WORKERS)],
        }
        eventually(lambda: _is_ready(f"http://127.0.0.1:{port}"), 300)
        eventually(lambda: Redis.from_url(redis).scard("rq:workers:baseline") >= _BASELINE_WORKERS, 300)
        yield Stack([f"http://127.0.0.1:{port}"], pids)
