"""`stillhere person export|erase`."""

import json
import sys

import click

from bot.cli import opening, terminal
from core.messages import Address
from services.ops import disk
from services.privacy import data_rights
from store.disk import has_leftovers


@click.group()
def command() -> None:
    """Data rights. An ADDRESS is telegram:ID, sms:+NUMBER, whatsapp:ID or api:ID."""


@command.command()
@click.argument("address")
def export(address: str) -> None:
    """Print everything held about a person, as JSON."""
    whose = Address.parse(address)
    rt = opening.runtime()
    person_id = data_rights.find(rt, whose)
    rt.audit(opening.operator(), "export", f"person {person_id}")
    terminal.echo_utf8(json.dumps(data_rights.export(rt, person_id), ensure_ascii=False, indent=2))


@command.command()
@click.argument("address")
@click.option("--yes", is_flag=True, help="Do not ask first. Nothing is asked when there is no terminal.")
def erase(address: str, yes: bool) -> None:
    """Remove everything held about a person. A STOP, crisis items and safeguarding entries stay."""
    whose = Address.parse(address)
    rt = opening.runtime()
    person_id = data_rights.find(rt, whose)
    if not yes and sys.stdin.isatty():
        click.confirm(f"Erase everything about {terminal.escaped(whose)}? This cannot be undone", abort=True, err=True)
    with rt.change() as change:
        file_id = data_rights.erase(change, person_id, opening.operator())
    disk.purge_erased(rt)
    terminal.echo("Erased.")
    if file_id:
        terminal.note(f"Their safeguarding entries are kept as closed file {file_id}, under Safeguarding.")
    with rt.store.read() as db:
        if has_leftovers(db):
            terminal.note("The database is busy. The service clears the last traces from its file at a lull.")
