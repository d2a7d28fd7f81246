"""Named values that the service keeps for itself."""

from typing import Any

from sqlalchemy import Connection, bindparam, select

from store import reads
from store.database import upsert
from store.reads import Read, Reader
from store.tables.work import marks

_MARK = select(marks.c.value).where(marks.c.name == bindparam("name"))


@Reader
def mark(name: str) -> Read[Any]:
    return reads.value(_MARK, name=name)


def set_mark(db: Connection, name: str, value: Any) -> None:
    new = upsert(db, marks).values(name=name, value=value)
    db.execute(new.on_conflict_do_update(index_elements=["name"], set_={"value": new.excluded.value}))
