"""The long-running processes: `up`, and the Procfile's `web`, `worker`, `clock` and `migrate`."""

import gc
import logging
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import Any

import click

from bot import full_run, wiring
from bot.cli import opening, terminal
from core import logs
from core.errors import SetupError
from core.messages import Via
from core.work import Lane
from pipeline.safety import first_look
from services.inbound import media
from services.oncall import paging
from services.ops import startup
from services.runtime import Runtime
from store import schema
from workers import clock as chores
from workers.crew import Crew
from workers.lanes import DUTIES
from workers.repeating import repeat

_GRACE_SECONDS = 28  # platforms send SIGKILL 30 seconds after SIGTERM

log = logging.getLogger(__name__)


def _listening(command: Callable[..., None]) -> Callable[..., None]:
    host = click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
    port = click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
    return host(port(command))


@click.command()
def migrate() -> None:
    """Bring the database up to date."""
    with opening.store(opening.settings(None)) as store:
        schema.migrate(store)


@click.command()
@_listening
def up(host: str, port: int) -> None:
    """Migrate, then run the web server, workers and clock in one process."""
    full_run.forget(opening.settings(None))
    click.get_current_context().invoke(migrate)
    serve(host, port, lambda url: opening.runtime(opening.settings(None), url))


def serve(host: str, port: int, open_runtime: Callable[[str], Runtime]) -> None:
    """Until a signal comes. `open_runtime` is given the address that is being listened on."""
    from bot import server
    from bot import web as site
    from bot.console import access

    stop = _on_signal()
    listener = _bind(host, port)
    url = _local_url(host, listener.getsockname()[1])
    with ExitStack() as running:
        rt = _start_lanes(open_runtime(url), running)
        _start_clock(rt, stop, running)
        server.start(site.create_app(rt), listener)
        terminal.echo(f"Stillhere is up at {url}\n{access.welcome(rt, url)}")
        stop.wait()


@click.command()
@_listening
@click.option("--processes", default=1, envvar="WEB_CONCURRENCY", show_envvar=True, type=click.IntRange(1))
def web(host: str, port: int, processes: int) -> None:
    """Serve webhooks and pages, with gunicorn."""
    from gunicorn.app.base import BaseApplication

    from bot import web as site
    from bot.console import access

    settings, url = opening.settings(None), _local_url(host, port)
    rt = opening.runtime(settings, url)
    _bind(host, port).close()
    first_look.goes_first("ready")  # loaded before the fork, and not by each thread that takes a first webhook
    terminal.echo(f"Stillhere is up at {url}\n{access.welcome(rt, url)}")
    rt.store.close()
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": processes,
        "worker_class": "gthread",
        "threads": 8,
        "loglevel": "warning",
        "graceful_timeout": 10,
        "timeout": 120,  # it also bounds start-up, which on a busy machine would otherwise be killed again and again
        "control_socket_disable": True,
        "on_starting": lambda _: logs.adopt("gunicorn.error"),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name in options.keys() & self.cfg.settings.keys():
                self.cfg.set(name, options[name])

        def load(self) -> Any:
            return site.create_app(wiring.build(settings, url))  # after the fork: no connection crosses one

    Server().run()


@click.command()
def worker() -> None:
    """Screen, answer and send."""
    stop = _on_signal()
    with ExitStack() as running:
        _start_lanes(opening.runtime(opening.settings(None)), running)
        log.info("worker started")
        stop.wait()


@click.command()
def clock() -> None:
    """Page, sweep and watch."""
    stop = _on_signal()
    with ExitStack() as running:
        # The clock sends pages itself, because what it has to report may be that every worker is dead.
        crew = Crew(opening.runtime(opening.settings(None)), [Lane.URGENT, Lane.PAGE])
        crew.start()
        running.callback(crew.stop, _GRACE_SECONDS)
        _start_clock(crew.rt, stop, running)
        log.info("clock started")
        stop.wait()


def _start_lanes(rt: Runtime, running: ExitStack) -> Runtime:
    if rt.settings.otlp_url:
        from bot.spans import Exporter

        exporter = Exporter(rt.settings.otlp_url, rt.settings.otlp_headers)
        rt = replace(rt, observer=running.enter_context(closing(exporter)))
    crew = Crew(rt, DUTIES)
    startup.load_gate(crew.rt)
    gc.freeze()  # or each full collection walks all that was just loaded, while a card waits
    crew.start()
    running.callback(rt.media_process.close)
    running.callback(crew.stop, _GRACE_SECONDS)
    threading.Thread(target=startup.index, args=(crew.rt,), name="indexing", daemon=True).start()
    threading.Thread(target=media.fetch_speech_model, args=(crew.rt,), name="speech model", daemon=True).start()
    return crew.rt


def _start_clock(rt: Runtime, stop: threading.Event, running: ExitStack) -> None:
    chores.start(rt, stop)
    with rt.store.read() as db:
        if rt.settings.is_live and not paging.responders(rt, db):
            log.warning("nobody is on call, so a crisis pages no one: add someone under On call in the console")
    if rt.settings.is_live:
        from bot import providers

        repeat("checking the channels", providers.WATCH_SECONDS, partial(providers.watch, rt), stop)
    if rt.settings.telegram_token and not rt.settings.telegram_secret:
        from channels.telegram.channel import TelegramChannel
        from workers.telegram_poller import Poller

        channel = rt.channels[Via.TELEGRAM]
        assert isinstance(channel, TelegramChannel)
        poller = Poller(rt, channel)
        poller.start(stop)
        running.callback(poller.stop)


def _on_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    return stop


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        raise SetupError(f"cannot listen on {host} port {port} ({error.strerror}): try another --port") from None


def _local_url(host: str, port: int) -> str:
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    return f"http://{name}:{port}"
