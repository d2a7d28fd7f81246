"""`stillhere db backup|restore|copy`."""

from contextlib import closing, nullcontext
from pathlib import Path

import click
from sqlalchemy.exc import ArgumentError

from bot import full_run, wiring
from bot.cli import opening, terminal
from core.clock import SystemClock
from core.errors import InputError, SetupError
from core.settings import postgres_url
from services.ops import backups, timekeeping
from store import audit_log, copying
from store.database import Store

_PATH = click.Path(path_type=Path, readable=False)
_KEY_MATTERS = "or staff's sign-in codes stop working, and the STOP of anyone who was erased is forgotten"
_NO_OLD_STORE = (
    "the old store could not be read, so STOPs and erasures since the backup were not carried over. Check-ins "
    "and follow-ups on Telegram and the API are held for each person until they write. Repeat any erasure. If you "
    "still have the old store, restore into another empty database with --old."
)


@click.group()
def command() -> None:
    """Back up, restore, or copy from SQLite to PostgreSQL."""


@command.command()
@click.argument("file", type=_PATH)
def backup(file: Path) -> None:
    """Write the whole database to FILE, while the service runs. Given a folder, it names the file by the time."""
    settings, now = opening.settings(), SystemClock().now()
    full_run.refuse_embedded(settings)
    if not settings.is_full and not (settings.data_dir / wiring.DATABASE).exists():
        raise SetupError(f"STILLHERE_DATA_DIR: there is no database in {settings.data_dir}")
    path = file / f"stillhere-{now:%Y%m%d-%H%M%S}.db" if file.is_dir() else file
    with opening.store(settings) as store:
        backups.back_up(store, path, wiring.secret_of(settings), now)
        with store.write() as db:
            audit_log.record(db, now, opening.operator(), "backup")
    key = "STILLHERE_SECRET_KEY" if settings.secret_key else settings.data_dir / wiring.KEY
    terminal.echo(path)
    terminal.note(f"It holds people's messages, unencrypted. A restore also needs {key}.")


@command.command()
@click.argument("file", type=_PATH)
@click.option("--old", metavar="PLACE", help="The store that it was made from, if that has moved: a path or a URL.")
def restore(file: Path, old: str | None) -> None:
    """Load a backup into an empty database, of either kind. Nothing is ever overwritten."""
    settings = opening.settings()
    with opening.store(settings) as store, closing(_old_store(old)) if old else nullcontext() as origin:
        now = SystemClock().now()
        found = backups.restore(file, store, wiring.secret_of(settings), now, opening.operator(), origin)
    terminal.echo(f"Restored {_size(found)}{f', as of {found.made_at:%Y-%m-%d %H:%M} UTC' if found.made_at else ''}.")
    if found.carried:
        terminal.echo(
            f"Carried over from the old store: STOPs: {found.carried.stopped}; erasures: {found.carried.erased}."
        )
    else:
        terminal.warn(_NO_OLD_STORE)
    if found.doubted:
        terminal.note(f"{found.doubted:,} may have been sent since: see `stillhere queue list --state unknown`.")
    if found.other_key:
        cure = "Set STILLHERE_SECRET_KEY to that one before you start"
        terminal.warn(f"the backup was made under another secret key. {cure}, {_KEY_MATTERS}.")


@command.command()
@click.argument("file", type=_PATH, required=False)
def copy(file: Path | None) -> None:
    """Copy the embedded database, or the SQLite FILE, into the empty PostgreSQL that DATABASE_URL names."""
    settings = opening.settings()
    if not settings.is_full:
        raise SetupError("set DATABASE_URL, REDIS_URL and STILLHERE_SECRET_KEY to the service that it should go to")
    path = file or settings.data_dir / wiring.DATABASE
    with opening.store(settings) as store:
        found = backups.move(path, store, SystemClock().now(), opening.operator())
    terminal.echo(f"Copied {_size(found)}. {path} is unchanged: delete it once all is well.")
    key = path.with_name(wiring.KEY)
    if key.exists() and key.read_text().strip() != settings.secret_key:
        terminal.warn(f"set STILLHERE_SECRET_KEY to what is in {key} before you start, {_KEY_MATTERS}.")


@command.command("trust-clock")
def trust_clock() -> None:
    """Say that the machine's date is right, after a long stop or a jump, so that retention runs again."""
    with opening.runtime().change() as change:
        timekeeping.trust(change, opening.operator())
    terminal.echo(f"It is {change.now:%Y-%m-%d %H:%M} UTC. Within the hour, retention deletes what is too old by that.")


def _old_store(place: str) -> Store:
    if "://" not in place:
        path = Path(place).expanduser()
        return copying.unchanging(path / wiring.DATABASE if path.is_dir() else path)
    try:
        return Store.postgres(postgres_url(place))
    except (ArgumentError, ValueError):
        raise InputError("--old: must be a data folder, a SQLite file or a postgresql:// URL") from None


def _size(found: backups.Contents) -> str:
    rows = found.rows
    return f"{sum(rows.values()):,} rows (people: {rows['people']:,}; their messages: {rows['inbound']:,})"
