"""The engine for PostgreSQL."""

import selectors
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DisconnectionError

_LIMITS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 30}
_PREPARED = 400  # a reply alone runs most of psycopg's default of 100
# A reply's longest reads pass psycopg's limit of 4,096 bytes, over which it parses a statement anew at each use.
psycopg._queries.MAX_CACHED_STATEMENT_LENGTH = 32_768


class _Cursor(psycopg.Cursor[Any]):
    @property
    def description(self) -> Any:
        """Names and types alone, which is all that SQLAlchemy reads. psycopg's own took a sixth of a query's time."""
        result = self.pgresult
        if not (result and result.nfields):
            return None
        return [((result.fname(at) or b"").decode(), result.ftype(at), *[None] * 5) for at in range(result.nfields)]


def engine(url: str | URL, connections: int, **options: Any) -> Engine:
    # No overflow: each such connection is closed after one use, and opening one costs as much as a reply's queries.
    pool: dict[str, Any] = {"pool_size": connections, "max_overflow": 0, "pool_timeout": 10, "pool_use_lifo": True}
    made = create_engine(url, connect_args={**_LIMITS, "cursor_factory": _Cursor}, **pool, **options)
    event.listen(made, "connect", _prepare_unless_pooled)
    event.listen(made, "checkout", _refuse_if_hung_up)
    return made


def _prepare_unless_pooled(connection: Any, _: object) -> None:
    """A pooler may run each transaction on another server connection. It greets with a process id of its own making."""
    [(server_pid,)] = connection.execute("SELECT pg_backend_pid()", prepare=False)
    connection.rollback()
    if server_pid == connection.info.backend_pid:
        connection.prepared_max = _PREPARED
    else:
        connection.prepare_threshold = None


def _refuse_if_hung_up(connection: Any, *_: object) -> None:
    """An idle connection has nothing to read unless the server has closed it. Looking costs no round trip."""
    with selectors.PollSelector() as waiting:
        if not connection.closed:
            waiting.register(connection.fileno(), selectors.EVENT_READ)
        if connection.closed or waiting.select(0):
            raise DisconnectionError
