"""Tables whose rows are read as a dataclass, each field from the column of its name."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, select

from store import reads
from store.reads import Reader
from store.statements import PERSON, columns_of

T = TypeVar("T")
Condition = ColumnElement[bool]
Order = Sequence[ColumnElement[Any]]


class Mapped(Generic[T]):
    def __init__(self, shape: Callable[..., T], table: Table, order: Order = ()) -> None:
        """Rows come in the order of their key, unless this or a query gives another."""
        self._shape, self._table = shape, table
        [self._key] = table.primary_key
        self._order, self._insert = order or [self._key], table.insert().returning(self._key)
        self.select = select(*columns_of(shape, table))

    def where(
        self, db: Connection, *conditions: Condition, order: Order = (), skip: int = 0, limit: int | None = None
    ) -> list[T]:
        query = self.select.where(*conditions).order_by(*order or self._order).offset(skip or None).limit(limit)
        return [self._shape(*row) for row in db.execute(query)]

    def first(self, db: Connection, *conditions: Condition, order: Order = ()) -> T | None:
        return next(iter(self.where(db, *conditions, order=order, limit=1)), None)

    def latest(self, db: Connection, *conditions: Condition, limit: int) -> list[T]:
        """The last few to be added, oldest first."""
        return self.where(db, *conditions, order=[self._key.desc()], limit=limit)[::-1]

    def get(self, db: Connection, key: int) -> T | None:
        return self.first(db, self._key == key)

    def add(self, db: Connection, **values: Any) -> int:
        """Returns its key."""
        return int(db.execute(self._insert, values).scalar_one())

    def update(self, db: Connection, key: int, /, **values: Any) -> None:
        db.execute(self._table.update().where(self._key == key).values(values))

    def remove(self, db: Connection, key: int) -> bool:
        """False if there was no such row."""
        return db.execute(self._table.delete().where(self._key == key)).rowcount == 1


class Owned(Generic[T]):
    """Each row belongs to a person, and is reached only through them."""

    def __init__(self, shape: Callable[..., T], table: Table, order: Order = ()) -> None:
        self._table, self._insert = table, table.insert().returning(table.c.id)
        self.select = select(*columns_of(shape, table)).where(table.c.person_id == PERSON)
        self.in_order = self.select.order_by(*order, table.c.id)
        self.of: Reader[[int], tuple[T, ...]] = Reader(lambda person: reads.each(shape, self.in_order, person=person))

    def save(self, db: Connection, person_id: int, row: T, **more: Any) -> int:
        """Adds one that has no id, and otherwise replaces their own with that id. Returns the id."""
        values = vars(row) | more
        if row_id := values.pop("id", None):
            self.update(db, person_id, row_id, **values)
        return int(row_id or db.execute(self._insert, {"person_id": person_id, **values}).scalar_one())

    def update(self, db: Connection, person_id: int, row_id: int, /, **values: Any) -> None:
        db.execute(self._table.update().filter_by(person_id=person_id, id=row_id).values(values))

    def remove(self, db: Connection, person_id: int, ids: Collection[int]) -> None:
        if ids:
            self.clear(db, person_id, self._table.c.id.in_(ids))

    def clear(self, db: Connection, person_id: int, *conditions: Condition) -> None:
        db.execute(self._table.delete().filter_by(person_id=person_id).where(*conditions))
