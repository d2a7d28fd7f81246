"""The queries over vectors: by pgvector on PostgreSQL, and with numpy on SQLite."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Column, ColumnElement, Connection, Float, bindparam, func, select

from store.database import upsert
from store.statements import LIMIT
from store.tables.memory import chunk_vectors

Array = NDArray[np.float32]


class Scan:
    """An exact scan of the unit vectors in some rows, which `values` pick out."""

    def __init__(self, key: Column[Any], vector: Column[Any], among: ColumnElement[bool]) -> None:
        distance = vector.op("<=>", return_type=Float)(bindparam("target", type_=vector.type)).label("distance")
        self._nearest = select(key, distance).where(among).order_by(distance).limit(LIMIT)
        self._total = select(func.sum(vector, type_=vector.type), func.count()).where(among)
        self._all = select(key, vector).where(among)

    def nearest(self, db: Connection, target: Array, limit: int, **values: object) -> list[tuple[Any, float]]:
        """Keys with their cosine to the target, best first."""
        if db.dialect.name == "postgresql":
            rows = db.execute(self._nearest, {"target": target, "limit": limit, **values})
            return [(found, 1 - apart) for found, apart in rows]
        stored = db.execute(self._all, values).all()
        if not stored:
            return []
        cosines = np.stack([row[1] for row in stored]) @ target
        return [(stored[index][0], float(cosines[index])) for index in np.argsort(-cosines)[:limit]]

    def total(self, db: Connection, **values: object) -> tuple[Array | None, int]:
        """The sum of the vectors, and how many they are."""
        if db.dialect.name == "postgresql":
            summed, count = db.execute(self._total, values).one()
            return summed, count
        stored = [row[1] for row in db.execute(self._all, values)]
        return np.sum(stored, axis=0) if stored else None, len(stored)


_CHUNKS = Scan(chunk_vectors.c.key, chunk_vectors.c.vector, chunk_vectors.c.key.in_(bindparam("keys", expanding=True)))


def nearest_chunks(db: Connection, keys: Sequence[str], target: Array, limit: int) -> list[tuple[str, float]]:
    return _CHUNKS.nearest(db, target, limit, keys=keys)


def chunk_keys(db: Connection) -> set[str]:
    return set(db.scalars(select(chunk_vectors.c.key)))


def add_chunks(db: Connection, vectors: Mapping[str, Array]) -> None:
    rows = [{"key": key, "vector": vector} for key, vector in sorted(vectors.items())]
    db.execute(upsert(db, chunk_vectors).on_conflict_do_nothing(), rows)
