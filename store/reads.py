"""Reads that can be made together, in one statement. A round trip costs more than most queries do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any, Generic, ParamSpec, TypeVar

from sqlalchemy import (
    BindParameter,
    Connection,
    Executable,
    Integer,
    Label,
    Select,
    Subquery,
    bindparam,
    cast,
    literal_column,
    null,
    select,
    union_all,
)
from sqlalchemy.sql.visitors import replacement_traverse
from sqlalchemy.types import TypeEngine

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")
Query = Select[*tuple[Any, ...]]
Rows = list[Sequence[Any]]

_ALL = literal_column("1000000000", Integer)  # SQLite may ignore the order of a subquery that has no limit


@dataclass(frozen=True, eq=False)
class _Part:
    query: Query
    values: dict[str, Any]


@dataclass(frozen=True)
class Results:
    _rows: dict[_Part, Rows]

    def __getitem__(self, read: "Read[T]") -> T:
        return read.shape(self)


@dataclass(frozen=True)
class Read(Generic[T]):
    """Queries that have yet to run, and what to make of their rows."""

    parts: tuple[_Part, ...]
    shape: Callable[[Results], T]

    def then(self, change: Callable[[T], U]) -> "Read[U]":
        return Read(self.parts, lambda results: change(results[self]))


class Reader(Generic[P, T]):
    """Decorates a function that describes a read. Call it with a connection to read now, or use `later`."""

    def __init__(self, describe: Callable[P, Read[T]]) -> None:
        self.later = describe

    def __call__(self, db: Connection, *args: P.args, **kwargs: P.kwargs) -> T:
        read = self.later(*args, **kwargs)
        return together(db, read)[read]


def rows(query: Query, **values: Any) -> Read[Rows]:
    """The query must be built once, since what is made from it is kept."""
    part = _Part(query, values)
    return Read((part,), lambda results: results._rows[part])


def each(make: Callable[..., T], query: Query, **values: Any) -> Read[tuple[T, ...]]:
    return rows(query, **values).then(lambda found: tuple(make(*row) for row in found))


def first(make: Callable[..., T], query: Query, **values: Any) -> Read[T | None]:
    return rows(query, **values).then(lambda found: make(*found[0]) if found else None)


def value(query: Query, **values: Any) -> Read[Any]:
    return first(lambda only: only, query, **values)


def combined(shape: Callable[[Results], T], *reads: Read[Any]) -> Read[T]:
    return Read(tuple(part for read in reads for part in read.parts), shape)


def together(db: Connection, *reads: Read[Any]) -> Results:
    parts = [part for read in reads for part in read.parts]
    if len(parts) < 2:
        return Results({part: list(db.execute(part.query, part.values)) for part in parts})
    statement, pickers = _union(*(part.query for part in parts))
    values = {f"{name}_of{at}": given for at, part in enumerate(parts) for name, given in part.values.items()}
    found: list[Rows] = [[] for _ in parts]
    for row in db.execute(statement, values).all():
        found[row[0]].append(pickers[row[0]](row)[1:])
    return Results(dict(zip(parts, found, strict=True)))


@cache
def _union(*queries: Query) -> tuple[Executable, list[Callable[[Any], Sequence[Any]]]]:
    """Each row begins with its query's number. Queries share the columns that follow, where their types agree."""
    types: dict[object, TypeEngine[Any]] = {}
    placed = []
    for at, query in enumerate(queries):
        columns: dict[object, Any] = {}
        for column in _apart(query, at).c:
            kind = (type(column.type), getattr(column.type, "members", None), getattr(column.type, "shape", None))
            place = next((kind, number) for number in range(len(columns) + 1) if (kind, number) not in columns)
            columns[place] = column
            types.setdefault(place, column.type)
        placed.append(columns)
    arms = []
    for at, columns in enumerate(placed):
        # PostgreSQL takes each column's type from the first arm.
        filled = (columns.get(place, null() if at else cast(null(), type_)) for place, type_ in types.items())
        arms.append(select(literal_column(str(at)), *(each.label(f"c{n}") for n, each in enumerate(filled))))
    places = {place: number for number, place in enumerate(types, 1)}
    return union_all(*arms), [itemgetter(0, *(places[place] for place in columns)) for columns in placed]


def _apart(query: Query, at: int) -> Subquery:
    """With a name for each column, and parameters that no other query shares."""

    def renamed(element: Any, **_: Any) -> Any:
        is_open = isinstance(element, BindParameter) and element.required
        return bindparam(f"{element.key}_of{at}", type_=element.type) if is_open else None

    named = (each if isinstance(each, Label) else each.label(f"c{n}") for n, each in enumerate(query.selected_columns))
    query = query.with_only_columns(*named, maintain_column_froms=True)
    if query.compare(query.limit(None)) and not query.compare(query.order_by(None)):
        query = query.limit(_ALL)
    changed: Any = replacement_traverse(query, {}, renamed)
    found: Subquery = changed.subquery()
    return found
