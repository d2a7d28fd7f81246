"""`stillhere report`: outcomes for a period, or yearly counts of crisis referrals."""

from datetime import datetime

import click

from bot.cli import arguments, opening, terminal
from core.errors import InputError
from core.sheets import as_csv
from services.staff import outcomes, referrals

_DATE = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.option("--from", "first", type=_DATE, help="The first day of a period to report outcomes for.")
@click.option("--to", "last", type=_DATE, help="Its last day.")
@click.option("--group", help="Only this group's outcomes.")
@click.option("--year", type=click.IntRange(2000, 2999), help="Referrals in one calendar year, in UTC.")
@arguments.JSON
@click.option("--csv", "as_sheet", is_flag=True, help="CSV, for a spreadsheet.")
def command(
    first: datetime | None, last: datetime | None, group: str | None, year: int | None, as_json: bool, as_sheet: bool
) -> None:
    """Report a period's outcomes, or with no period count crisis referrals by year. Neither names anyone."""
    if as_json and as_sheet:
        raise InputError("give --json or --csv, not both")
    rt = opening.runtime()
    if first and last and not year:
        found = outcomes.of(rt, first.date(), last.date(), group)
        rows, sheet = found.rows(), found.as_csv()
        heads, lines = list(rows[0]), [tuple(row.values()) for row in rows]
    elif first or last or group:
        raise InputError("outcomes need both --from and --to, and no --year")
    else:
        with rt.store.read() as db:
            rows = [{**each.row()} for each in ([referrals.of_year(db, year)] if year else referrals.years(rt))]
        sheet = as_csv(list(rows[0]), rows)
        heads = ["", *(str(row["year"]) for row in rows)]
        lines = [(name.replace("_", " "), *(row[name] for row in rows)) for name in list(rows[0])[1:]]
    if as_json:
        for row in rows:
            terminal.echo_json(row)
    elif as_sheet:
        terminal.echo(sheet, nl=False)
    else:
        terminal.echo_table(heads, lines)
