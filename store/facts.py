"""Queries about a person's facts and situations."""

from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy import Connection, select

from core.memory import Fact, Mention
from store import reads
from store.reads import Read, Reader
from store.statements import PERSON
from store.tables.memory import facts, mentions

_MENTIONS_KEPT = 8
_FACTS = (
    select(*(facts.c[field.name] for field in fields(Fact))).where(facts.c.person_id == PERSON).order_by(facts.c.id)
)
_MENTIONS = (
    select(*(mentions.c[field.name] for field in fields(Mention)))
    .where(mentions.c.person_id == PERSON)
    .order_by(mentions.c.at, mentions.c.id)
)


@Reader
def facts_of(person_id: int) -> Read[tuple[Fact, ...]]:
    return reads.each(Fact, _FACTS, person=person_id)


def add_fact(db: Connection, person_id: int, fact: Fact) -> None:
    values = {name: value for name, value in asdict(fact).items() if name != "id"}
    db.execute(facts.insert().values(person_id=person_id, **values))


def drop_facts(db: Connection, person_id: int, fact_ids: Collection[int]) -> None:
    if fact_ids:
        db.execute(facts.delete().where(facts.c.person_id == person_id, facts.c.id.in_(fact_ids)))


@Reader
def mentions_of(person_id: int) -> Read[tuple[Mention, ...]]:
    """Oldest first."""
    return reads.each(Mention, _MENTIONS, person=person_id)


def add_mention(db: Connection, person_id: int, mention: Mention) -> None:
    db.execute(mentions.insert().values(person_id=person_id, **asdict(mention)))
    same = (mentions.c.person_id == person_id) & (mentions.c.situation == mention.situation)
    newest = select(mentions.c.id).where(same).order_by(mentions.c.id.desc()).limit(_MENTIONS_KEPT)
    db.execute(mentions.delete().where(same, mentions.c.id.not_in(newest)))


def drop_situations(db: Connection, person_id: int, situations: Collection[str]) -> None:
    db.execute(mentions.delete().where(mentions.c.person_id == person_id, mentions.c.situation.in_(situations)))


def drop_from_turns(db: Connection, person_id: int, turn_ids: Collection[int]) -> None:
    for table in (facts, mentions):
        db.execute(table.delete().where(table.c.person_id == person_id, table.c.turn_id.in_(turn_ids)))


def drop_all(db: Connection, person_id: int) -> None:
    for table in (facts, mentions):
        db.execute(table.delete().where(table.c.person_id == person_id))
