"""What release 0.1.0 left behind, opened by today's code in each of the ways that an operator can."""

import gzip
import itertools
import json
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from alembic import command

from core.messages import Address, Via
from core.settings import Settings
from programmes.loader import load_programme
from services.ops import backups
from store import people, schema
from store.database import Store
from store.tables.messages import outbox
from tests import economies
from tests.world import Someone, World
from workers.simulation import Conversation, simulated

RELEASE = Path(__file__).with_name("v0.1.0")
ADDRESSES = json.loads((RELEASE / "addresses.json").read_text())
SAVED_AT = datetime(2027, 3, 1, 15, tzinfo=UTC)
UPGRADES = ("sqlite", "postgres")
WAYS = (*UPGRADES, "backup_to_sqlite", "backup_to_postgres")

_numbers = itertools.count()


class Upgraded(World):
    def known_as(self, name):
        """Someone from people.yaml, who has read all that was sent to them so far."""
        via, _, id_ = ADDRESSES[name].partition(":")
        conversation = Conversation(self.rt, Address(Via(via), id_))
        with self.rt.store.read() as db:
            conversation.person_id = people.find(db, conversation.address).id
        conversation._sent = 1000 * (1 + next(_numbers))  # past the provider ids that are stored
        conversation._seen = max((row.id for row in self.rows(outbox, person_id=conversation.person_id)), default=0)
        return Someone(self, conversation)


def unpacked(path):
    path.write_bytes(gzip.decompress((RELEASE / "stillhere.db.gz").read_bytes()))
    return path


def _as_released_on_postgres(file, store):
    """The first migration alone, and then the file's rows as the text that SQLite holds."""
    with closing(sqlite3.connect(file)) as source, store.write() as db:
        db.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector")
        command.upgrade(schema.alembic_config(db), "0001_initial")
        db.exec_driver_sql("SET LOCAL session_replication_role = replica; SET LOCAL timezone = 'UTC'")
        names = (
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('alembic_version', 'sqlite_sequence')"
        )
        for (table,) in source.execute(names).fetchall():
            rows = source.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{each[0]}"' for each in rows.description)
            with db.connection.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as stream:
                for row in rows:
                    stream.write_row(row)
        for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            db.exec_driver_sql(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {last})")


@pytest.fixture(scope="session")
def willow(resources):
    return replace(resources, programme=load_programme(str(RELEASE / "programme")))


@pytest.fixture(scope="module")
def upgrade(request, tmp_path_factory, willow):
    """Opens a fresh copy of the released database in one of the WAYS."""

    def new_database(template):
        servers, name = request.getfixturevalue("servers"), f"released_{next(_numbers)}"
        servers.sql(f"CREATE DATABASE {name} TEMPLATE {template}")
        return Store.postgres(servers.database_url(name))

    @cache
    def upgraded(way):
        """The name of the database, or the path of the file. It is closed, so that it can be copied."""
        folder = tmp_path_factory.mktemp("released")
        file = unpacked(folder / "released.db")
        if way.endswith("postgres"):
            store = new_database("template1")
        else:
            store = Store.sqlite(file if way == "sqlite" else folder / "restored.db")
        with closing(store):
            if way == "postgres":
                _as_released_on_postgres(file, store)
            if way in UPGRADES:
                schema.migrate(store)
            else:
                backups.restore(file, store, "simulated", SAVED_AT, "test")
        return store.engine.url.database

    def opened(way):
        if way.endswith("postgres"):
            store = new_database(upgraded(way))
        else:
            store = economies.copy_of(upgraded(way), tmp_path_factory.mktemp("released"))
        stack.callback(store.close)
        return Upgraded(simulated(Settings(STILLHERE_COUNTRY="US"), store, willow, SAVED_AT))

    with ExitStack() as stack:
        yield opened
