"""`stillhere programme new|check|review`."""

import os
import shlex
import sys
from pathlib import Path

import click

from bot.cli import arguments, terminal
from core import sheets
from core.clock import SystemClock
from core.errors import InputError
from core.settings import load_settings
from programmes import review as reviewing
from programmes import scaffold
from programmes.check import check as check_folder
from programmes.settings import SHIPPED, folder_of


@click.group()
def command() -> None:
    """A programme is a folder: the companion's name, wording, helplines, instruments and benefits."""


@command.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--extends", type=click.Choice(SHIPPED), help="The programme to build on. Default: general.")
@click.option("--name", help="What the companion calls itself.")
@click.option("--operator", help="Who runs it.")
@click.option("--contact", help="How people can reach you: a phone number, an email address or a link.")
def new(folder: Path, **settings: str | None) -> None:
    """Make a commented programme folder that works as it is."""
    folder = folder.expanduser()
    scaffold.create(folder, {field: value for field, value in settings.items() if value is not None})
    terminal.echo(f"Made {folder}. Start with its programme.yaml, then:")
    terminal.echo(f"  stillhere programme check {shlex.quote(str(folder))}")
    terminal.echo(f"  STILLHERE_PROGRAM={shlex.quote(str(folder.resolve()))} stillhere chat")


@command.command()
@click.argument("folder", required=False)
@click.option("--country", help="Check the helplines and benefits for this ISO code. Default: STILLHERE_COUNTRY.")
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
def check(folder: str | None, country: str | None, strict: bool) -> None:
    """List every problem in FOLDER, or in STILLHERE_PROGRAM. Exits with 1 if there is any."""
    country = arguments.country(country)
    if folder is None or country is None:
        settings = load_settings()
        folder, country = settings.programme if folder is None else folder, country or settings.country
    found = check_folder(folder, SystemClock().now().date(), country)
    inside = f"{folder_of(folder)}{os.sep}"
    for kind, lines in (("problem", found.problems), ("warning", found.warnings)):
        for line in lines:
            terminal.echo(f"{kind}: {line.replace(inside, '')}")
    terminal.echo(f"{folder}: {_count(found.problems, 'problem')}, {_count(found.warnings, 'warning')}")
    if found.problems or (strict and found.warnings):
        raise SystemExit(1)


@command.command()
@click.argument("folder", required=False)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="The workbook to write, as FILE.xlsx.")
@click.option("--language", "languages", multiple=True, metavar="CODE", help="Only this one. It may be repeated.")
@click.option("--unreviewed", is_flag=True, help="Only what is new or has changed since it was reviewed.")
@click.option("--add", "own", metavar="CODE", help="Only this language of your own, to translate into.")
@click.option("--draft", is_flag=True, help="Have the chat model draft what is still to translate.")
@click.option("--in", "back", metavar="FILE", help="A reviewed workbook to take in.")
@click.option("--by", default="", help="The reviewer, for rows that name none.")
def review(
    folder: str | None,
    out: Path | None,
    languages: tuple[str, ...],
    unreviewed: bool,
    own: str | None,
    draft: bool,
    back: str | None,
    by: str,
) -> None:
    """Write all that FOLDER can say to a workbook, or take a reviewer's edits and approvals back in."""
    if (out is None) == (back is None):
        raise InputError("give --out FILE.xlsx to write a workbook, or --in FILE.xlsx to take one in")
    folder = folder or load_settings().programme
    if back:
        _take_in(folder, back, by.strip())
    elif out:
        # One that is there may hold a reviewer's work.
        if out.suffix.lower() != ".xlsx" or out.exists() or not out.parent.is_dir():
            raise InputError(f"{out}: give the name of a new file that ends in .xlsx, in a folder that exists")
        adding = (own,) if own else ()
        rows = reviewing.rows(folder_of(folder), adding)
        chosen = reviewing.choose(rows, (*languages, *adding), unreviewed=unreviewed)
        _write(out, _drafted(chosen) if draft else chosen, rows)


def _drafted(rows: list[reviewing.Row]) -> list[reviewing.Row]:
    from bot.wiring import chat_models_of  # slow to import, and only a draft needs them
    from services.staff import first_draft

    endpoints, wanted = chat_models_of(load_settings()).endpoints, sum(not row.said for row in rows)
    if not endpoints:
        raise InputError("--draft needs a chat model: set STILLHERE_MODEL")
    if not wanted:
        raise InputError("--draft: nothing is left to translate. --add names a new language")
    with click.progressbar(first_draft.drafted(rows, endpoints[0]), len(rows), "Drafting", file=sys.stderr) as each:
        rows = list(each)
    terminal.note(f"Drafted {sum(row.is_draft for row in rows):,} of {wanted:,}. A speaker must check each.")
    return rows


def _write(out: Path, chosen: list[reviewing.Row], rows: list[reviewing.Row]) -> None:
    try:
        out.write_bytes(reviewing.workbook(chosen, rows))
    except OSError as error:
        raise InputError(f"{out}: {error.strerror}") from None
    terminal.echo(f"{out}: {len(chosen):,} texts, of which {sum(not row.is_reviewed for row in chosen):,} need review")


def _take_in(folder: str, file: str, reviewer: str) -> None:
    if folder in SHIPPED:
        raise InputError("a review is kept in a folder of your own: make one with `stillhere programme new`")
    data, today = arguments.file_bytes(file, sheets.MAX_BYTES), SystemClock().now().date()
    taken = reviewing.take_in(folder_of(folder), data, arguments.file_name(file), reviewer, today)
    terminal.echo(taken.summary)
    if taken.warning:
        terminal.warn(taken.warning)
    for _, standing in reviewing.standing_of_own_languages(reviewing.rows(folder_of(folder))):
        terminal.note(f"{standing}.")
    if taken.reworded:
        terminal.note("Restart, and run `stillhere connect`, to use the new wording.")


def _count(lines: list[str], noun: str) -> str:
    return f"{len(lines) or 'no'} {noun}{'s' * (len(lines) != 1)}"
