"""The queries over vectors: by pgvector on PostgreSQL, and with numpy on SQLite."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sqlalchemy import Column, ColumnElement, Connection, Float, bindparam, select

from core.vectors import Array
from store.statements import LIMIT, upsert
from store.tables.memory import chunk_vectors


def distance(vector: Column[Any]) -> ColumnElement[float]:
    """On PostgreSQL: one less the cosine to the parameter `target`."""
    return vector.op("<=>", return_type=Float)(bindparam("target", type_=vector.type))


def nearest(rows: Sequence[Sequence[Any]], target: Array, limit: int) -> list[tuple[Any, float]]:
    """Of keys with their unit vectors, the keys with their cosine to the target, best first."""
    cosines = np.stack([row[1] for row in rows]) @ target if rows else np.empty(0)
    return [(rows[index][0], float(cosines[index])) for index in np.argsort(-cosines)[:limit]]


_AMONG = chunk_vectors.c.key.in_(bindparam("keys", expanding=True))
_APART = distance(chunk_vectors.c.vector).label("distance")
_NEAREST = select(chunk_vectors.c.key, _APART).where(_AMONG).order_by(_APART).limit(LIMIT)
_STORED = select(chunk_vectors).where(_AMONG)


def nearest_chunks(db: Connection, keys: Sequence[str], target: Array, limit: int) -> list[tuple[str, float]]:
    if db.dialect.name == "postgresql":
        rows = db.execute(_NEAREST, {"keys": keys, "target": target, "limit": limit})
        return [(key, 1 - apart) for key, apart in rows]
    return nearest(db.execute(_STORED, {"keys": keys}).all(), target, limit)


def chunk_keys(db: Connection) -> set[str]:
    return set(db.scalars(select(chunk_vectors.c.key)))


def add_chunks(db: Connection, vectors: Mapping[str, Array]) -> None:
    rows = [{"key": key, "vector": vector} for key, vector in sorted(vectors.items())]
    db.execute(upsert(db, chunk_vectors).on_conflict_do_nothing(), rows)
