"""Queries about searchable messages. Every read is within one person, and reads a bounded number of rows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import NamedTuple

import numpy as np
from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    Executable,
    Integer,
    Select,
    Text,
    any_,
    bindparam,
    case,
    column,
    exists,
    func,
    select,
)

from core.vectors import Array
from store import reads, vectors
from store.columns import Json
from store.statements import INSERTS, LIMIT, PERSON, among
from store.tables.history import history, history_terms
from store.tables.messages import inbound
from store.tables.people import people


@dataclass(frozen=True)
class Depth:
    """What a search may read, however long the history is."""

    terms: int
    postings: int  # of each term
    vectors: int  # of the newest messages
    usual: int  # the newest messages, from which to learn how this person usually writes
    shortlist: int  # by word, and as many again by meaning


class Kept(NamedTuple):
    number: int
    message_id: int
    at: datetime
    text: str
    vector: Array | None


class Survey(NamedTuple):
    """What a search learns before it chooses which messages to read."""

    total: int
    postings: dict[str, list[int]]  # for each term, the numbers of the newest messages that hold it
    summed: Array | None  # the sum of the newest few vectors
    summands: int
    newest: reads.Rows  # on SQLite, the numbers and vectors that `candidates` scans


_MODEL = bindparam("made_by", type_=history.c.model.type)
_THEIRS = history.c.person_id == PERSON
# Another model's vector is read as none.
_KEPT: Select[int, int, datetime, str, Array | None] = select(
    history.c.number,
    history.c.message_id,
    history.c.at,
    inbound.c.text,
    case((history.c.model == _MODEL, history.c.vector)),
).join(inbound, inbound.c.id == history.c.message_id)
_NUMBERS = history.c.number.in_(bindparam("numbers", expanding=True))
_NUMBERED = _KEPT.where(_THEIRS, _NUMBERS)
_ALL = history.alias("earlier")
_LAST_NUMBER = select(func.coalesce(func.max(_ALL.c.number), 0)).where(_ALL.c.person_id == PERSON)
_IS_NEW = _THEIRS & (history.c.model == _MODEL) & (history.c.number > _LAST_NUMBER.scalar_subquery() - bindparam("few"))
_NEWEST = select(history.c.number, history.c.vector).where(_IS_NEW)
_SUM = select(func.sum(history.c.vector, type_=history.c.vector.type), func.count()).where(_IS_NEW)
_NEAREST = select(history.c.number).where(_IS_NEW).order_by(vectors.distance(history.c.vector)).limit(LIMIT)
_NUMBERED_OR_NEAREST = _KEPT.where(
    _THEIRS,
    history.c.number
    == any_(bindparam("numbers", type_=ARRAY(Integer)) + func.array(_NEAREST.correlate(None).scalar_subquery())),
)
_JSON_FUNCTIONS = {
    "postgresql": (func.json_array_elements_text, func.json_agg),
    "sqlite": (func.json_each, func.json_group_array),
}
_ADD_TERMS = history_terms.insert()


@cache
def _add(dialect: str) -> Executable:
    new = INSERTS[dialect](history).values(number=_LAST_NUMBER.scalar_subquery() + 1)
    return new.on_conflict_do_nothing().returning(history.c.number)


def add(db: Connection, person_id: int, message_id: int, terms: Collection[str], **values: object) -> None:
    """The caller holds the person's lock. A message that is there already is left as it is."""
    place = {"person_id": person_id, "message_id": message_id}
    if (number := db.scalar(_add(db.dialect.name), {"person": person_id, **place, **values})) and terms:
        db.execute(_ADD_TERMS, [place | {"number": number, "term": term} for term in sorted(terms)])


def remove(db: Connection, person_id: int, message_ids: Sequence[int]) -> None:
    db.execute(history.delete().where(history.c.person_id == person_id, among(history.c.message_id, message_ids)))


def survey(db: Connection, person_id: int, model: str, terms: Sequence[str], depth: Depth) -> Survey:
    """pgvector sums and scans on PostgreSQL, and numpy does on SQLite."""
    by_server = db.dialect.name == "postgresql"
    found = reads.together(
        db,
        last := reads.value(_LAST_NUMBER, person=person_id),
        holding := reads.rows(_postings(db.dialect.name), person=person_id, limit=depth.postings, terms=list(terms)),
        newest := reads.rows(
            _SUM if by_server else _NEWEST,
            person=person_id,
            made_by=model,
            few=depth.usual if by_server else depth.vectors,
        ),
    )
    postings = {term: numbers or [] for term, numbers in found[holding]}
    if by_server:
        [(summed, count)] = found[newest]
        return Survey(found[last], postings, summed, count, [])
    usual = [vector for number, vector in found[newest] if number > found[last] - depth.usual]
    return Survey(found[last], postings, np.sum(usual, axis=0) if usual else None, len(usual), found[newest])


@cache
def _postings(dialect: str) -> reads.Query:
    """A row for each of the terms, with a list of numbers."""
    elements, listed = _JSON_FUNCTIONS[dialect]
    terms = elements(bindparam("terms", type_=Json)).table_valued(column("value", Text))
    newest = (
        select(history_terms.c.number)
        .where(history_terms.c.person_id == PERSON, history_terms.c.term == terms.c.value)
        .order_by(history_terms.c.number.desc())
        .limit(LIMIT)
        .correlate(terms)
        .subquery()
    )
    return select(terms.c.value, select(listed(newest.c.number, type_=Json)).scalar_subquery())


def candidates(
    db: Connection,
    person_id: int,
    model: str,
    surveyed: Survey,
    numbers: Sequence[int],
    near: Array | None,
    depth: Depth,
) -> list[Kept]:
    """The messages with those numbers, and those of the newest that are nearest."""
    if not surveyed.total:
        return []
    wanted: dict[str, object] = {"person": person_id, "made_by": model, "numbers": list(numbers)}
    query = _NUMBERED
    if near is not None and db.dialect.name == "postgresql":
        query = _NUMBERED_OR_NEAREST
        wanted |= {"target": near, "few": depth.vectors, "limit": depth.shortlist}
    elif near is not None:
        wanted["numbers"] = [*numbers, *(each for each, _ in vectors.nearest(surveyed.newest, near, depth.shortlist))]
    return [Kept(*row) for row in db.execute(query, wanted)]


def without_vector(db: Connection, person_id: int, model: str, limit: int) -> list[Kept]:
    """Messages that have no vector from this model, newest first."""
    query = _KEPT.where(_made_otherwise(person_id, model)).order_by(history.c.number.desc()).limit(limit)
    return [Kept(*row) for row in db.execute(query, {"made_by": model})]


def people_without_vectors(db: Connection, model: str) -> list[int]:
    return list(db.scalars(select(people.c.id).where(exists().where(_made_otherwise(people.c.id, model)))))


def _made_otherwise(person_id: int | ColumnElement[int], model: str) -> ColumnElement[bool]:
    theirs = history.c.person_id == person_id
    # Two ranges can use the index, where `!=` would read the whole history.
    return (theirs & (history.c.model < model)) | (theirs & (history.c.model > model))


def set_vectors(db: Connection, model: str, made: Mapping[int, Array]) -> None:
    """By message id. A message that was forgotten meanwhile has no row to change."""
    change = history.update().where(history.c.message_id == bindparam("id"))
    db.execute(change, [{"id": id_, "model": model, "vector": vector} for id_, vector in made.items()])
