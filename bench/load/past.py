"""Fills a store with people who have consented, and the rows that their earlier check-ins would have left."""

from datetime import UTC, datetime, timedelta

import numpy as np
from sqlalchemy import Text, cast, literal, select

from bench.load.outside import FIRST_CHAT
from bench.load.traffic import TEXTS
from pipeline.memory.search_terms import index_terms
from pipeline.models.embeddings import name_of
from pipeline.trace import Trace
from store import marks
from store.tables.history import history, history_terms
from store.tables.memory import checkins
from store.tables.messages import inbound, outbox, turns
from store.tables.people import people

_TERMS = 4


def fill(store, crowd, exchanges):
    model = name_of()
    now = datetime.now(UTC)
    same = {"via": "telegram", "language": "en", "country": "US", "timezone": "America/New_York", "loop": "checkin"}
    same |= {"created_at": now, "consented_at": now}
    with store.write() as db:
        db.execute(people.insert(), [same | {"address": str(FIRST_CHAT + at)} for at in range(crowd)])
    for number in range(1, exchanges + 1):
        with store.write() as db:
            _exchange(db, model, number, now - timedelta(days=1 + exchanges - number))
    with store.write() as db:
        marks.set_mark(db, "evaluated_through", crowd * exchanges)
        if db.dialect.name == "postgresql" and exchanges:
            db.exec_driver_sql("ANALYZE")  # as autovacuum would have


def _copy(db, table, where, **values):
    """One row for each row of the tables that the values name."""
    columns = [each if hasattr(each, "type") else literal(each, table.c[name].type) for name, each in values.items()]
    db.execute(table.insert().from_select(list(values), select(*columns).where(*where)))


def _exchange(db, model, number, at):
    text, vector = TEXTS[number * 11 % len(TEXTS)], np.random.default_rng(number).normal(size=384).astype(np.float32)
    _copy(db, turns, [], person_id=people.c.id, at=at, path="checkin", trace=Trace().as_json())
    new, turn = [turns.c.at == at], {"person_id": turns.c.person_id, "turn_id": turns.c.id}
    said = {"form": "text", "text": text, "stage": "done", "sent_at": at, "received_at": at}
    _copy(db, inbound, new, **turn, **said, provider_id=literal("past:") + cast(turns.c.id, Text))
    reply = {"via": "telegram", "purpose": "reply", "lane": "send", "state": "sent", "text": "That is a lot."}
    _copy(
        db, outbox, [*new, people.c.id == turns.c.person_id], **turn, **reply, address=people.c.address, created_at=at
    )
    _copy(db, checkins, new, **turn, at=at, emotion="tired", intensity=1, topic="work", theme="a long day")
    new = [inbound.c.received_at == at]
    place = {"person_id": inbound.c.person_id, "message_id": inbound.c.id, "number": number}
    meaning = {"model": model, "vector": vector / np.linalg.norm(vector)}
    _copy(db, history, new, **place, **meaning, at=at)
    for term in sorted(index_terms(text))[:_TERMS]:
        _copy(db, history_terms, new, **place, term=term)
