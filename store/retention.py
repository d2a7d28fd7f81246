"""Queries that drop what has been kept long enough, a batch at a time. Each returns how many rows it changed."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Select, Table, exists, select

from core.people import QUOTE
from core.work import Delivery, Purpose, Reason, Stage
from store import forgetting
from store.tables.assessments_and_benefits import applications, assessments, circumstances
from store.tables.memory import checkins, facts, mentions, summaries, threads
from store.tables.messages import inbound, outbox, turns
from store.tables.people import people, tombstones
from store.tables.personal_records import held_texts
from store.tables.safety import episodes, reviews, safety_plans

BATCH = 200
_OVER = inbound.c.stage.in_((Stage.DONE, Stage.PARKED, Stage.UNREADABLE))
_SETTLED = outbox.c.state.not_in((Delivery.QUEUED, Delivery.SENDING))


def _some(table: Table, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    [key] = table.primary_key
    return key.in_(select(key).where(*conditions).limit(BATCH).correlate(None))


def _delete(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return db.execute(table.delete().where(_some(table, *conditions))).rowcount


def _in_crisis() -> Select[int]:
    """Those whose crisis staff have yet to resolve, and whose messages they may still need."""
    unresolved = (reviews.c.reason == Reason.CRISIS) & reviews.c.resolved_at.is_(None)
    return select(reviews.c.person_id).where(unresolved, reviews.c.person_id.is_not(None))


def _is_free(table: Table) -> ColumnElement[bool]:
    return table.c.person_id.is_(None) | table.c.person_id.not_in(_in_crisis())


def snapshots(db: Connection, before: datetime) -> int:
    old = select(turns.c.id).where(turns.c.snapshot.is_not(None), turns.c.at < before).limit(BATCH)
    chosen = turns.c.id.in_(db.scalars(old).all())
    forgetting.drop_drafts(db, chosen)
    arrivals = _some(inbound, inbound.c.snapshot.is_not(None), inbound.c.received_at < before, _OVER)
    return (
        db.execute(turns.update().where(chosen).values(snapshot=None, lesson=None)).rowcount
        + db.execute(inbound.update().where(arrivals).values(snapshot=None)).rowcount
    )


def take_messages(db: Connection, before: datetime, unreadable_before: datetime) -> list[tuple[str, datetime]]:
    """Deletes them, and returns the provider's id for each, and when it came."""
    unrecorded = select(turns.c.id).where(turns.c.off_record, turns.c.at < unreadable_before)
    kinds = (
        inbound.c.received_at < before,
        (inbound.c.stage == Stage.UNREADABLE) & (inbound.c.received_at < unreadable_before),
        inbound.c.turn_id.in_(unrecorded),
    )
    deletions = (inbound.delete().where(_some(inbound, kind, _OVER, _is_free(inbound))) for kind in kinds)
    returning = (each.returning(inbound.c.provider_id, inbound.c.received_at) for each in deletions)
    return [(provider_id, at) for each in returning for provider_id, at in db.execute(each)]


def replies(db: Connection, before: datetime, off_record_before: datetime) -> int:
    """And their turns, once no message needs one to show that it was off the record."""
    unrecorded = select(turns.c.id).where(turns.c.off_record, turns.c.at < off_record_before)
    bare = ~exists().where(inbound.c.turn_id == turns.c.id) & ~exists().where(outbox.c.turn_id == turns.c.id)
    return (
        _delete(db, outbox, outbox.c.created_at < before, _SETTLED, _is_free(outbox))
        + _delete(db, outbox, outbox.c.turn_id.in_(unrecorded), _SETTLED, _is_free(outbox))
        + _delete(db, held_texts, held_texts.c.at < before)
        + _delete(db, turns, turns.c.at < before, bare)
        + _delete(db, turns, turns.c.off_record, turns.c.at < off_record_before, bare)
    )


def quotations(db: Connection, before: datetime) -> int:
    """Their own words do not outlast the message, in a theme or in a summary that may repeat one."""
    changed = 0
    for table in (checkins, mentions):
        old = _some(table, table.c.at < before, table.c.theme.startswith(QUOTE))
        whose = db.scalars(table.update().where(old).values(theme="").returning(table.c.person_id)).all()
        db.execute(summaries.delete().where(summaries.c.person_id.in_(whose), summaries.c.since < before))
        changed += len(whose)
    return changed


def memory(db: Connection, before: datetime) -> int:
    tables = (checkins, facts, mentions, summaries, assessments, applications, circumstances, safety_plans)
    old = [_delete(db, table, table.c.at < before) for table in tables]
    crises = _delete(db, episodes, episodes.c.last_risk_at < before, _is_free(episodes))
    return sum(old) + crises + _delete(db, threads, threads.c.closed_at < before)


def remnants_of_erasures(db: Connection, now: datetime, farewells_before: datetime) -> int:
    farewell = outbox.c.person_id.is_(None) & (outbox.c.purpose == Purpose.REPLY)
    hashes = _delete(db, tombstones, tombstones.c.expires_at < now)
    return hashes + _delete(db, outbox, farewell, outbox.c.created_at < farewells_before)


def silent_people(db: Connection, before: datetime, unconsented_before: datetime) -> list[int]:
    never_agreed = people.c.consented_at.is_(None) & (people.c.heard_at < unconsented_before)
    query = select(people.c.id).where((people.c.heard_at < before) | never_agreed, people.c.id.not_in(_in_crisis()))
    return list(db.scalars(query.limit(BATCH)))
