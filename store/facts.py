"""Queries about a person's facts and situations."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from core.memory import Fact, Mention
from store.mapped import Owned
from store.tables.memory import facts, mentions

_MENTIONS_KEPT = 8
_FACTS, _MENTIONS = Owned(Fact, facts), Owned(Mention, mentions, order=[mentions.c.at])
facts_of, add_fact, drop_facts, mentions_of = _FACTS.of, _FACTS.save, _FACTS.remove, _MENTIONS.of


def add_mention(db: Connection, person_id: int, mention: Mention) -> None:
    _MENTIONS.save(db, person_id, mention)
    same = (mentions.c.person_id == person_id) & (mentions.c.situation == mention.situation)
    newest = select(mentions.c.id).where(same).order_by(mentions.c.id.desc()).limit(_MENTIONS_KEPT)
    db.execute(mentions.delete().where(same, mentions.c.id.not_in(newest)))


def drop_situations(db: Connection, person_id: int, situations: Collection[str]) -> None:
    _MENTIONS.clear(db, person_id, mentions.c.situation.in_(situations))


def drop_from_turns(db: Connection, person_id: int, turn_ids: Collection[int]) -> None:
    _FACTS.clear(db, person_id, facts.c.turn_id.in_(turn_ids))
    _MENTIONS.clear(db, person_id, mentions.c.turn_id.in_(turn_ids))


def drop_all(db: Connection, person_id: int) -> None:
    _FACTS.clear(db, person_id)
    _MENTIONS.clear(db, person_id)
