import gc
import itertools
import os
import shutil
from contextlib import closing

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis

from bot import wiring
from core.messages import Via
from core.settings import Settings
from pipeline.inputs import Resources
from pipeline.models.chat import ChatModels
from pipeline.models.embeddings import Embedder
from programmes.loader import load_programme
from scripts import servers as private
from store import schema
from store.database import Store
from store.tables import whole_schema
from tests import economies
from tests.standins.model import ModelStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.twilio import TwilioStandIn
from tests.world import SCRIPT, START, World
from workers.simulation import simulated

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
hypothesis.load_profile("seeded")

_numbers = itertools.count()
# These are long. Left to the end, they would run with the other cores idle.
_FIRST = ("tests/processes/test_drill.py", "tests/services/quality/")
gc.set_threshold(20_000, 50, 2)  # as the `stillhere` command does


def pytest_configure():
    """The tests never use the settings of whoever runs them."""
    for field in Settings.model_fields.values():
        os.environ.pop(field.validation_alias, None)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(_FIRST))


def missing(what):
    """On a developer's machine a missing program is a skip that says how to get it. In CI it is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@pytest.fixture(scope="session", autouse=True)
def _economies(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        economies.spare_the_web(patch, tmp_path_factory.mktemp("templates"))
        economies.spare_reading(patch)
        economies.spare_the_models(patch)
        economies.spare_the_skills(patch)
        economies.spare_compiling(patch)
        economies.spare_the_collector()
        yield


@pytest.fixture(scope="session")
def servers():
    try:
        with private.running() as running:
            economies.spare_postgres(running)
            running.sql("CREATE DATABASE blank")
            store = Store.postgres(running.database_url("blank"))
            schema.migrate(store)
            store.close()
            yield running
    except private.Unavailable as why:
        missing(str(why))


@pytest.fixture(scope="session")
def new_database(servers):
    """Makes a migrated PostgreSQL database, and returns its URL."""

    def make():
        name = f"test_{next(_numbers)}"
        servers.sql(f"CREATE DATABASE {name} TEMPLATE blank")
        return servers.database_url(name)

    return make


@pytest.fixture(scope="session")
def _shared_postgres(new_database):
    store = Store.postgres(new_database())
    yield store
    store.close()


@pytest.fixture(scope="session")
def _blank_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("blank") / "stillhere.db"
    store = Store.sqlite(path, durable=False)
    schema.migrate(store)
    store.close()
    return path


@pytest.fixture(scope="session")
def _shared_sqlite(_blank_sqlite, tmp_path_factory):
    with closing(economies.SharedSqlite(_blank_sqlite, tmp_path_factory)) as shared:
        yield shared


@pytest.fixture
def sqlite_store(request, _blank_sqlite, _shared_sqlite):
    """A test that has a folder gets a new file in it."""
    if "tmp_path" in request.fixturenames:
        with closing(economies.copy_of(_blank_sqlite, request.getfixturevalue("tmp_path"))) as store:
            yield store
    else:
        yield _shared_sqlite.emptied()


@pytest.fixture
def postgres_store(_shared_postgres):
    with _shared_postgres.write() as db:
        db.exec_driver_sql(";".join(f'DELETE FROM "{table.name}"' for table in reversed(whole_schema().sorted_tables)))
    return _shared_postgres


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    return request.getfixturevalue(f"{request.param}_store")


@pytest.fixture(scope="session")
def _shipped_classifier():
    return wiring.load_classifier()


@pytest.fixture(scope="session")
def resources(_shipped_classifier):
    return Resources(load_programme("general"), _shipped_classifier, ChatModels(), Embedder("none"))


@pytest.fixture(scope="session")
def embedder(_shipped_classifier):
    return Embedder(None, _shipped_classifier)


@pytest.fixture
def world(store, resources):
    """On each database in turn."""
    return World(simulated(Settings(STILLHERE_COUNTRY="US"), store, resources, START))


@pytest.fixture
def small_world(sqlite_store, resources):
    """On SQLite alone, for what is said and not how it is stored."""
    return World(simulated(Settings(STILLHERE_COUNTRY="US"), sqlite_store, resources, START))


@pytest.fixture
def model():
    with ModelStandIn() as stand_in:
        stand_in.script.update(SCRIPT)
        yield stand_in


@pytest.fixture
def telegram():
    with TelegramStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def twilio():
    with TwilioStandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import Error, sync_playwright

    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=program, args=[*quiet, *economies.LEAN_CHROMIUM])
        except Error:
            missing("there is no browser: install Chromium, or run `.venv/bin/playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture
def they(small_world):
    """Someone on SMS. It is Monday 1 March 2027, 10:00, in New York."""
    return small_world.someone(Via.SMS)
