"""Pieces for statements that are built once. Building one costs about as much as running it."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Table,
    Text,
    bindparam,
    literal_column,
)
from sqlalchemy.dialects import postgresql, sqlite

from store.columns import Id, Moment

PERSON: BindParameter[int] = bindparam("person", type_=Id)
SINCE = bindparam("since", type_=Moment)
LIMIT: BindParameter[int] = bindparam("limit", type_=Integer)

INSERTS: Mapping[str, Callable[[Table], postgresql.Insert | sqlite.Insert]] = {
    "postgresql": postgresql.insert,
    "sqlite": sqlite.insert,
}


def one_of(column: ColumnElement[Any], *members: StrEnum) -> ColumnElement[bool]:
    """Written into the statement, so that a prepared plan knows how rare they are and can use a partial index."""
    constants = [literal_column(f"'{member}'", Text) for member in members]
    return column.in_(constants) if len(constants) > 1 else column == constants[0]


def for_each_dialect(build: Callable[[str], Executable]) -> Callable[[Connection], Executable]:
    built = {dialect: build(dialect) for dialect in INSERTS}
    return lambda db: built[db.dialect.name]


def add_unless_there(db: Connection, table: Table, values: Mapping[str, Any]) -> int | None:
    """The new row's key, or None if a unique index forbids it."""
    key: int | None = db.scalar(_insert(db.dialect.name, table), values)
    return key


def change(db: Connection, table: Table, row_id: int, values: Mapping[str, Any]) -> None:
    db.execute(_update(table), {"row": row_id, **values})


@cache
def _insert(dialect: str, table: Table) -> Executable:
    return INSERTS[dialect](table).on_conflict_do_nothing().returning(*table.primary_key)


@cache
def _update(table: Table) -> Executable:
    return table.update().where(table.c.id == bindparam("row"))
