"""Pieces of SQL that many queries share. Most are built once, since that costs about as much as running one."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Any

from sqlalchemy import (
    BindParameter,
    Column,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Table,
    Text,
    bindparam,
    func,
    literal_column,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite

from store.columns import Id, Moment

Insert = postgresql.Insert | sqlite.Insert
PERSON: BindParameter[int] = bindparam("person", type_=Id)
SINCE = bindparam("since", type_=Moment)
LIMIT: BindParameter[int] = bindparam("limit", type_=Integer)

INSERTS: Mapping[str, Callable[[Table], Insert]] = {"postgresql": postgresql.insert, "sqlite": sqlite.insert}


def one_of(column: ColumnElement[Any], *members: StrEnum) -> ColumnElement[bool]:
    """Written into the statement, so that a prepared plan knows how rare they are and can use a partial index."""
    constants = [literal_column(f"'{member}'", Text) for member in members]
    return column.in_(constants) if len(constants) > 1 else column == constants[0]


def among(column: Column[int], ids: Collection[int]) -> ColumnElement[bool]:
    """Written into the statement, since there may be more ids than a database takes as parameters."""
    return column.in_(bindparam(None, list(ids), expanding=True, literal_execute=True, type_=column.type))


def columns_of(shape: Any, table: Table) -> list[Column[Any]]:
    """For each field of a dataclass, the column of its name."""
    return [table.c[field.name] for field in fields(shape)]


def earliest(db: Connection, column: Column[datetime], *conditions: ColumnElement[bool]) -> datetime | None:
    return db.scalar(select(func.min(column)).where(*conditions))


def upsert(db: Connection, table: Table) -> Insert:
    """An INSERT that can be given an ON CONFLICT clause."""
    return INSERTS[db.dialect.name](table)


def put(db: Connection, table: Table, key: Mapping[str, Any], **values: Any) -> None:
    """Adds the row with that unique key, or gives these values to the one that has it."""
    db.execute(_put(db.dialect.name, table, tuple(key), tuple(values)), {**key, **values})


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


@cache
def _put(dialect: str, table: Table, key: tuple[str, ...], names: tuple[str, ...]) -> Executable:
    new = INSERTS[dialect](table)
    return new.on_conflict_do_update(index_elements=key, set_={name: new.excluded[name] for name in names})
