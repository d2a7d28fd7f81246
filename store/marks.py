"""Named values that the service keeps for itself."""

from typing import Any

from sqlalchemy import Connection, bindparam, select

from store import reads
from store.reads import Read, Reader
from store.statements import put
from store.tables.work import marks

_MARK = select(marks.c.value).where(marks.c.name == bindparam("name"))


@Reader
def mark(name: str) -> Read[Any]:
    return reads.value(_MARK, name=name)


def set_mark(db: Connection, name: str, value: Any) -> None:
    put(db, marks, {"name": name}, value=value)
