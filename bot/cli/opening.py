"""What commands do first: read the settings, and open a database that is up to date."""

import getpass
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy.exc import DBAPIError

from bot import full_run, wiring
from core import logs
from core.errors import SetupError
from core.settings import Settings, load_settings
from pipeline.inputs import Resources
from services.runtime import Runtime
from store import schema
from store.database import Store


def settings(level: str | None = "warning") -> Settings:
    """With no level, logs are at the level that the operator set."""
    loaded = full_run.joined(load_settings())
    logs.configure(level or loaded.log_level)
    return loaded


@contextmanager
def reaching_the_database(given: Settings) -> Iterator[None]:
    name = "DATABASE_URL" if given.is_full else "STILLHERE_DATA_DIR"
    try:
        yield
    except DBAPIError as error:
        raise SetupError(f"{name}: the database cannot be used: {str(error.orig).strip().splitlines()[0]}") from None


@contextmanager
def store(given: Settings) -> Iterator[Store]:
    """As it is: a backup that is made before an upgrade must not migrate it."""
    with reaching_the_database(given), closing(wiring.store_of(given)) as opened:
        yield opened


def resources(given: Settings) -> Resources:
    """The models, for a command that needs no database."""
    return wiring.resources_loader(given, wiring.programme_of(given))()


def runtime(given: Settings | None = None, local_url: str = "http://127.0.0.1:8000") -> Runtime:
    """An embedded database is migrated on opening. A shared one is left to `migrate`, as a step of the release."""
    given = given or settings()
    with reaching_the_database(given):
        rt = wiring.build(given, local_url)
        if not given.is_full:
            schema.migrate(rt.store)
        elif not schema.is_current(rt.store):
            raise SetupError("DATABASE_URL: the database is not up to date. Run `stillhere migrate`")
    return rt


def operator() -> str:
    """Who is at the command line, for the audit log."""
    try:
        return f"shell:{getpass.getuser()}"
    except (KeyError, OSError):
        return "shell"


def settings_with_a_model() -> Settings:
    found = settings()
    if not (found.model or found.fallback_model):
        raise SetupError("--model needs a chat model: set STILLHERE_MODEL")
    return found
