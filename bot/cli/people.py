"""`stillhere people import|list|cancel`."""

from typing import Any

import click

from bot.cli import arguments, opening, terminal
from core import sheets
from core.judgments import Language
from core.messages import Via
from services.scheduled import invitations
from services.staff import contact_import, enrolment
from services.staff.enrolment import Preview
from store import invitations as stored
from store.invitations import InvitationStatus


@click.group()
def command() -> None:
    """Invite the people in a spreadsheet, and show who joined."""


@command.command("import")
@click.argument("file")
@click.option("--send", is_flag=True, help="Really invite them. Without this, nothing is stored or sent.")
@click.option("--channel", type=arguments.OneOf(stored.BY_NUMBER), help="Where a row names none.")
@click.option("--country", metavar="CODE", help="For numbers with no country code.  [default: STILLHERE_COUNTRY]")
@click.option("--language", type=arguments.OneOf(Language), default="en", show_default=True)
@click.option("--permission", default="", help="How everyone gave permission, if no column records it.")
@arguments.JSON
def import_(
    file: str, send: bool, channel: Via | None, country: str | None, language: Language, permission: str, as_json: bool
) -> None:
    """Preview the errors and the cost of inviting everyone in FILE, a CSV or xlsx."""
    home = arguments.country(country)
    data, rt = arguments.file_bytes(file, sheets.MAX_BYTES), opening.runtime()
    via = channel or enrolment.usual_channel(rt)
    defaults = contact_import.Defaults(via, home or rt.settings.country, language, permission.strip())
    listed = contact_import.read(data, arguments.file_name(file), defaults)
    preview = enrolment.preview(rt, listed)
    terminal.note(f"Columns: {', '.join(f'{key} from `{name}`' for key, name in listed.columns.items())}")
    for title, headings in (("Also checked", listed.checked), ("Ignored", listed.ignored)):
        if headings:
            terminal.note(f"{title}: {', '.join(f'`{each}`' for each in headings)}")
    if as_json:
        _emit(preview)
    else:
        _show(preview)
    for line in (*preview.warnings, *(() if send else preview.obstacles)):
        terminal.warn(line)
    if send:
        terminal.note(f"{enrolment.invite(rt, preview.invitees, opening.operator()):,} will be invited.")
        if placed := enrolment.place_in_groups(rt, listed.invitees, opening.operator()):
            terminal.note(f"{placed:,} added to groups.")
    elif preview.invitees:
        terminal.note("Nothing was sent. Add --send to invite them.")


def _emit(preview: Preview) -> None:
    rows: list[dict[str, Any]] = [
        {"row": each.row, "name": each.name, "result": "invite", "address": str(each.address)}
        | {"language": each.language, "country": each.country, "timezone": each.timezone}
        for each in preview.invitees
    ]
    for note in preview.notes:
        result = "error" if note.is_error else "skip"
        rows.append({"row": note.row, "name": note.name, "result": result, "reason": note.reason})
    for row in sorted(rows, key=lambda row: row["row"]):
        terminal.echo_json(row)


def _show(preview: Preview) -> None:
    for note in preview.notes:
        who = f" ({note.name})" if note.name else ""
        terminal.echo(f"{'error' if note.is_error else 'skip ':5}  row {note.row}{who}: {note.reason}")
    for via, language, count, text in preview.texts:
        terminal.echo(f"\n{count:,} by {via} in {language}:\n  {text}")
    errors = sum(note.is_error for note in preview.notes)
    terminal.echo(
        f"\n{len(preview.invitees):,} to invite, {len(preview.notes) - errors:,} skipped, {errors:,} in error."
    )
    if preview.times:
        terminal.echo(f"Cost: {preview.cost}.")
        terminal.echo(f"Sent from {min(preview.times):%d %b %H:%M} to {max(preview.times):%d %b %H:%M} UTC.")


@command.command("list")
@click.option("--state", type=arguments.OneOf(InvitationStatus), help="Only these.")
@arguments.JSON
def list_(state: InvitationStatus | None, as_json: bool) -> None:
    """Show who was invited, and who joined."""
    with opening.runtime().store.read() as db:
        found, counts = stored.listing(db, state), stored.counts(db)
    for each in found:
        if as_json:
            row = {"address": str(each.address), "name": each.name, "state": each.status, "reason": each.reason}
            terminal.echo_json(row | {"at": each.at})
        else:
            when, why = f"{each.at:%Y-%m-%d %H:%M}" if each.at else "", f" ({each.reason})" if each.reason else ""
            terminal.echo(f"{each.status:11}  {when:16}  {each.address!s:24}  {each.name}{why}")
    terminal.note(", ".join(f"{count:,} {status}" for status, count in counts.items()))


@command.command()
def cancel() -> None:
    """Call off every invitation that has yet to go, and remove those people. They can be imported again."""
    terminal.echo(f"{invitations.cancel(opening.runtime(), opening.operator()):,} cancelled.")
