"""`stillhere knowledge add|list|remove`."""

from pathlib import Path

import click

from bot.cli import arguments, opening, terminal
from core.errors import InputError
from core.text import clean
from services.memory import documents
from store import documents as stored_documents

_LONGEST_SOURCE = 80


@click.group()
def command() -> None:
    """Your own documents, which expert skills may quote to anyone who asks."""


@command.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--source", help="What people are told that it comes from: a title or a link. Default: the file's name.")
@click.option("--country", help="Quote it only to people in this country (an ISO code, such as GB).")
def add(files: tuple[Path, ...], source: str | None, country: str | None) -> None:
    """Add Markdown, text or PDF files. A file with the same name is replaced."""
    country = arguments.country(country)
    if source is not None and not 0 < len(source := " ".join(clean(source).split())) <= _LONGEST_SOURCE:
        raise InputError(f"--source: must have 1 to {_LONGEST_SOURCE} characters")
    if len({path.name for path in files}) < len(files):
        raise InputError("two of the files have the same name, so one would replace the other")
    rt = opening.runtime()
    for path in files:
        told = source or path.stem.replace("_", " ")[:_LONGEST_SOURCE]
        count = documents.add(rt, path, told, country, opening.operator())
        terminal.echo(f"{path.name}: {count} passage{'s' * (count != 1)}")
    terminal.note("Making vectors. The documents can already be found by word.")
    documents.index(rt)


@command.command("list")
@arguments.JSON
def list_(as_json: bool) -> None:
    """Show the documents."""
    with opening.runtime().store.read() as db:
        found = stored_documents.listed(db)
    for document, passages in found:
        if as_json:
            terminal.echo_json(vars(document) | {"passages": passages})
        else:
            where = document.country or "any country"
            terminal.echo(f"{document.name}\t{passages}\t{where}\t{document.added_at:%Y-%m-%d}\t{document.source}")
    if not found:
        terminal.note("There are no documents. Add one with `stillhere knowledge add FILE`.")


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a document, by the name that `list` shows."""
    documents.remove(opening.runtime(), name, opening.operator())
    terminal.echo("Removed.")
