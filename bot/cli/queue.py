"""`stillhere queue list`."""

from dataclasses import asdict

import click

from bot.cli import arguments, opening, terminal
from services.staff import backlog


@click.group()
def command() -> None:
    """Look at the queue."""


@command.command("list")
@click.option("--state", type=arguments.OneOf(backlog.State, case_sensitive=False))
@arguments.JSON
def list_(state: backlog.State | None, as_json: bool) -> None:
    """Show messages that are waiting, stuck, failed or unknown, and why. `replay` takes their ids."""
    items = [item for item in backlog.items(opening.runtime()) if state in (None, item.state)]
    if as_json:
        for item in items:
            terminal.echo_json(asdict(item))
    elif not items:
        terminal.echo(f"Nothing is {state or 'waiting, stuck, failed or unknown'}.")
    else:
        rows = [(each.id, each.address or "-", each.state, f"{each.since:%d %b %H:%M}", each.reason) for each in items]
        terminal.echo_table(("Id", "Address", "State", "Since (UTC)", "Why"), rows)
