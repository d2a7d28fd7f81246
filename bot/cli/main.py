"""The entry point. It imports next to nothing, so that `--help` is instant."""

import atexit
import gc
import importlib
import os
import sys
import threading
from contextlib import suppress
from typing import Any

import click

from bot.cli import terminal
from core.errors import InputError, StillhereError

# Name: (module in this folder and its attribute, help).
_COMMANDS = {
    "up": ("processes:up", "Migrate, then run the web server, workers and clock in one process."),
    "chat": ("chat:command", "Hold a conversation in the terminal."),
    "doctor": ("setup:doctor", "Check the whole set-up, and say how to mend it."),
    "connect": ("setup:connect", "Register webhooks, commands and templates with the providers."),
    "queue": ("queue:command", "Show messages that are waiting, stuck, failed or unknown."),
    "person": ("person:command", "Export or erase everything held about one person."),
    "people": ("people:command", "Invite the people in a spreadsheet, and show who joined."),
    "announce": ("announce:command", "Send one message to a group: a preview, unless --send is given."),
    "programme": ("programme:command", "Make or check a programme folder, or have its wording reviewed."),
    "db": ("db:command", "Back up, restore, or copy from SQLite to PostgreSQL."),
    "replay": ("replay:command", "Run stored messages again: a dry run, unless --send is given."),
    "simulate": ("simulate:command", "Run scripted conversations in a throwaway store."),
    "inspect": ("inspect:command", "Give one component's verdict on each row of a file."),
    "eval": ("eval:command", "Score the safety gate, on its test split or on your own file."),
    "staff": ("staff:command", "Manage the console's accounts."),
    "report": ("report:command", "Report a period's outcomes, or crisis referrals by year."),
    "demo": ("demo:command", "Serve the console on a throwaway store of made-up people."),
    "knowledge": ("knowledge:command", "Add, list and remove the documents that answers may quote."),
    "web": ("processes:web", "Serve webhooks and pages (full mode)."),
    "worker": ("processes:worker", "Screen, answer and send (full mode)."),
    "clock": ("processes:clock", "Page, sweep and watch (full mode)."),
    "migrate": ("processes:migrate", "Bring the database up to date."),
}


class _Lazy(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, _, name = _COMMANDS[cmd_name][0].partition(":")
        command: click.Command = getattr(importlib.import_module(f"{__package__}.{module}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StillhereError as error:
            terminal.note(f"Error: {error}")
            sys.exit(2 if isinstance(error, InputError) else 1)


@click.group(cls=_Lazy, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="stillhere")
def cli() -> None:
    """A safety-first check-in companion for Telegram, WhatsApp and SMS."""


def main() -> None:
    # Each lane has threads of its own; a library's thread pool on top of them only adds contention.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    gc.set_threshold(20_000, 50, 2)  # at Python's own 700, a fifth of starting up goes on looking for garbage
    status = 1
    atexit.register(lambda: _leave(status))  # registered first, so that it runs last
    try:
        cli(prog_name="stillhere")
    except SystemExit as end:
        status = end.code if isinstance(end.code, int) else int(end.code is not None)
        raise


def _leave(status: int) -> None:
    """Python's teardown kills daemon threads, and to kill one inside a model's native code aborts the process."""
    if threading.active_count() > 1:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(status)
