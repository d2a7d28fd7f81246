"""`stillhere demo`: the console, full of made-up people."""

import tempfile
from dataclasses import replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import click

from bot import wiring
from bot.cli import processes, terminal
from bot.demo import office, play
from channels.local.channel import LocalChannel
from core import logs
from core.messages import Via
from core.settings import Settings
from services.runtime import Runtime
from store import schema


@click.command()
@click.option("--port", default=8001, show_default=True, type=click.IntRange(0, 65535))
@click.option("--days", default=play.DAYS, show_default=True, type=click.IntRange(1, 90), help="How much history.")
def command(port: int, days: int) -> None:
    """Serve the console on a throwaway store of made-up people.

    Their messages go through the real pipeline. None of your settings is read, nothing is sent to anyone, and the
    store is deleted when you stop it.
    """
    logs.configure("error")
    with tempfile.TemporaryDirectory(prefix="stillhere-demo-") as folder:
        processes.serve("127.0.0.1", port, partial(filled, Path(folder), days))


def filled(folder: Path, days: int, url: str) -> Runtime:
    # Constructed and not loaded, so that no real database, provider, model or responder can be reached.
    programme = str(office.make_programme(folder / "programme"))
    prices: dict[str, Any] = {"sms_price": Decimal("0.01"), "whatsapp_price": Decimal("0.03")}
    settings = Settings.model_construct(
        data_dir=folder, programme=programme, country="US", embedding_model="none", **prices
    )
    channels = dict.fromkeys(Via, LocalChannel())
    rt = replace(wiring.build(settings, url), channels=channels)
    schema.migrate(rt.store)
    terminal.note(f"Playing {days} days of made-up conversations through the real pipeline.")
    play.fill(rt, terminal.progress, days)
    return rt
