"""A table whose rows are read as a dataclass, each field from the column of its name."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, select

T = TypeVar("T")
Condition = ColumnElement[bool]
Order = Sequence[ColumnElement[Any]]


class Mapped(Generic[T]):
    def __init__(self, shape: Callable[..., T], table: Table, order: Order = ()) -> None:
        """Rows come in the order of their key, unless this or a query gives another."""
        self._shape, self._table = shape, table
        [self._key] = table.primary_key
        self._order = order or [self._key]
        self.select = select(*(table.c[field.name] for field in fields(shape)))  # type: ignore[arg-type]

    def where(
        self, db: Connection, *conditions: Condition, order: Order = (), skip: int = 0, limit: int | None = None
    ) -> list[T]:
        query = self.select.where(*conditions).order_by(*order or self._order).offset(skip or None).limit(limit)
        return [self._shape(*row) for row in db.execute(query)]

    def first(self, db: Connection, *conditions: Condition, order: Order = ()) -> T | None:
        return next(iter(self.where(db, *conditions, order=order)), None)

    def get(self, db: Connection, key: int) -> T | None:
        return self.first(db, self._key == key)

    def add(self, db: Connection, **values: Any) -> None:
        db.execute(self._table.insert().values(values))

    def update(self, db: Connection, key: int, /, **values: Any) -> None:
        db.execute(self._table.update().where(self._key == key).values(values))

    def remove(self, db: Connection, key: int) -> bool:
        """False if there was no such row."""
        return db.execute(self._table.delete().where(self._key == key)).rowcount == 1
