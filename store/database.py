"""Connections and transactions, on SQLite or PostgreSQL."""

import json
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

_RESERVED = 2
_RESTART_SECONDS = 60
_BUSY_SECONDS, _READERS_MS = 10, 500
_SQLITE = {"timeout": _BUSY_SECONDS, "cached_statements": 400}  # a reply alone runs most of the default of 128
_AS_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_OPTIONS: dict[str, Any] = {"hide_parameters": True, "json_serializer": _AS_JSON}


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._is_sqlite = engine.dialect.name == "sqlite"
        self._reader = engine if self._is_sqlite else engine.execution_options(isolation_level="AUTOCOMMIT")
        self._reading = threading.local()
        # SQLite's own wait for the write lock sleeps and retries, which starves threads under load.
        self._writing: AbstractContextManager[Any] = threading.Lock() if self._is_sqlite else nullcontext()

    @classmethod
    def sqlite(cls, path: Path, *, durable: bool = True) -> Self:
        url = URL.create("sqlite", database=str(path))
        engine = create_engine(url, pool_size=8, max_overflow=-1, connect_args=_SQLITE, **_OPTIONS)
        event.listen(engine, "connect", partial(_prepare_sqlite, "FULL" if durable else "OFF"))
        return cls(engine)

    @classmethod
    def postgres(cls, url: str | URL, connections: int = 4) -> Self:
        from store import postgres  # embedded mode never loads the driver

        return cls(postgres.engine(url, connections, **_OPTIONS))

    def reserved(self) -> "Store":
        """The same database, through a few connections that nothing else can use up. SQLite's never run out."""
        return self if self._is_sqlite else Store.postgres(self.engine.url, _RESERVED)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A read within a read shares its connection, or a few threads could each hold one and wait for another."""
        if not self._is_sqlite and (outer := getattr(self._reading, "db", None)) and not outer.closed:
            yield outer
            return
        with self._reader.connect() as db:
            self._reading.db = db
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction. Never hold it across a network call, and never nest it."""
        with self._writing, self.engine.begin() as db:
            if self._is_sqlite:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    @staticmethod
    def persist(work: Callable[[], None]) -> None:
        """Rides out a database restart, for a write whose loss would leave a send's outcome unknown."""
        deadline = time.monotonic() + _RESTART_SECONDS
        while time.monotonic() < deadline:
            try:
                return work()
            except (OperationalError, InterfaceError, PoolTimeout):
                time.sleep(0.5)
        return work()

    def read_only(self) -> "Store":
        """The same database, through connections on which the database itself refuses every write."""
        if self._is_sqlite:
            engine = create_engine(self.engine.url, **_OPTIONS)
            event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA query_only = ON"))
            return Store(engine)
        # For each transaction: behind a pooler, a setting of the session would pass to its next client.
        refusing = Store(self.reserved().engine.execution_options(postgresql_readonly=True))
        refusing._reader = refusing.engine
        return refusing

    def rewrite(self) -> bool:
        """SQLite's file afresh, and an empty log. False if a reader still needs the old pages."""
        with self._writing, self.engine.connect() as db:

            def empty_log() -> bool:
                return not db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy

            db.exec_driver_sql(f"PRAGMA busy_timeout = {_READERS_MS}")  # every writer waits behind this
            try:
                if not empty_log():  # or each try beside a long backup would add the whole file to the log
                    return False
                db.exec_driver_sql("VACUUM")
                return empty_log()
            finally:
                db.exec_driver_sql(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def close(self) -> None:
        self.engine.dispose()


def is_outage(error: Exception) -> bool:
    """Whether the database could not be reached, as against refusing what it was asked."""
    lost = isinstance(error, DBAPIError) and (error.connection_invalidated or error.statement is None)
    return isinstance(error, PoolTimeout) or (lost and isinstance(error, OperationalError | InterfaceError))


def _prepare_sqlite(syncing: str, connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", f"synchronous = {syncing}", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
