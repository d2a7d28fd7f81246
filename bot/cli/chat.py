"""`stillhere chat`."""

import secrets
import sys
import threading
import time

import click

from bot.cli import opening, terminal
from core.messages import Address, Form, Via
from services.inbound import local_chat
from services.ops import startup
from workers.inline import Inline

_PATIENCE_SECONDS = 40


@click.command()
@click.option("--new", is_flag=True, help="Start as someone new, and not as the person who chatted here last.")
@click.option("--trace", is_flag=True, help="Show under each reply how it was decided.")
def command(new: bool, trace: bool) -> None:
    """Hold a conversation in the terminal. It is stored like any other, and a crisis in it pages on-call."""
    lanes = Inline(opening.runtime())
    rt = lanes.rt
    startup.load_gate(rt)
    threading.Thread(target=startup.index, args=(rt,), daemon=True).start()
    address = Address(Via.LOCAL, f"terminal-{secrets.token_hex(4)}" if new else "terminal")
    shown = {entry.key for entry in local_chat.read(rt, address).entries}
    terminal.note("Say how your day went. Ctrl-D leaves.")
    while (text := _read_line()) is not None:
        local_chat.say(rt, address, Form.TEXT, text)
        lanes.drain()
        # If the service is running too, one of its workers may have taken the message.
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while (transcript := local_chat.read(rt, address)).busy and time.monotonic() < deadline:
            time.sleep(0.1)
        for entry in transcript.entries:
            if entry.key not in shown:
                shown.add(entry.key)
                _show(entry, rt.programme.name)
                if trace and entry.trace:
                    facts = (f"{key}={entry.trace[key]}" for key in ("path", "risk", "emotion", "eligible", "line"))
                    terminal.echo(f"  {' '.join(facts)}", dim=True)


def _read_line() -> str | None:
    try:
        if sys.stdin.isatty():
            return input("\nyou> ")
    except (EOFError, KeyboardInterrupt):
        return None
    line = sys.stdin.buffer.readline()
    return line.decode("utf-8-sig", "replace").strip() if line else None


def _show(entry: local_chat.ChatEntry, name: str) -> None:
    if not entry.theirs:
        terminal.echo(f"{name}> ", nl=False, fg="cyan", bold=True)
        terminal.echo(entry.text)
        for number, button in enumerate(entry.buttons if len(entry.buttons) > 1 else (), 1):
            terminal.echo(f"  {number}. {button.label}")
