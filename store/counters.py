"""Daily counts, which name nobody. Each is spread over several rows, so that turns do not queue to update one."""

import threading
from collections import Counter
from datetime import date, datetime
from functools import cache

from sqlalchemy import BigInteger, Connection, Executable, Text, bindparam, cast, func, select

from store import reads
from store.reads import Read, Reader
from store.statements import INSERTS
from store.tables.work import counters

_PARTS = 16
_parts = counters.alias("parts")
_COUNT, _DAY = bindparam("count", type_=Text), bindparam("on", type_=counters.c.day.type)
_OF_IT = (_parts.c.name == _COUNT) | _parts.c.name.like(_COUNT + "/%")
_SUM = cast(func.coalesce(func.sum(_parts.c.value), 0), BigInteger)
_TOTAL = select(_SUM).where(_parts.c.day == _DAY, _OF_IT)


@cache
def _add(dialect: str) -> Executable:
    new = INSERTS[dialect](counters)
    more = {"value": counters.c.value + new.excluded.value}
    others = _TOTAL.where(_parts.c.name != bindparam("part")).scalar_subquery()
    return new.on_conflict_do_update(index_elements=["day", "name"], set_=more).returning(counters.c.value + others)


def count(db: Connection, now: datetime, name: str, amount: int = 1) -> int:
    """The day's new total. A thread keeps to one row, so that transactions which count twice cannot deadlock."""
    part = f"{name}/{threading.get_native_id() % _PARTS}"
    row = {"day": now.date(), "name": part, "value": amount}
    return int(db.execute(_add(db.dialect.name), row | {"on": now.date(), "count": name, "part": part}).scalar_one())


@Reader
def today(now: datetime, name: str) -> Read[int]:
    return reads.value(_TOTAL, on=now.date(), count=name)


def daily(db: Connection, name: str, since: date) -> dict[date, int]:
    query = select(_parts.c.day, _SUM).where(_OF_IT, _parts.c.day >= since).group_by(_parts.c.day)
    return dict(db.execute(query, {"count": name}).all())


def totals(db: Connection, first: date, last: date) -> dict[str, int]:
    query = select(counters.c.name, func.sum(counters.c.value)).where(counters.c.day.between(first, last))
    found = Counter[str]()
    for part, total in db.execute(query.group_by(counters.c.name)):
        found[part.partition("/")[0]] += int(total)
    return dict(found)


def first_day(db: Connection) -> date | None:
    first: date | None = db.scalar(select(func.min(counters.c.day)))
    return first
