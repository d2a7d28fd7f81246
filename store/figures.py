"""Queries that count and time what the service did, for the overview and the metrics."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, func, select

from core.judgments import Level
from core.messages import Via
from core.staff import Ending, Verdict
from core.work import Delivery, Lane, Purpose, Reason, Stage
from store.outbox import TAKEN
from store.statements import add_unless_there, earliest
from store.tables.casework import day_figures, verdicts
from store.tables.messages import inbound, outbox, turns
from store.tables.people import people
from store.tables.safety import reviews
from store.tables.work import tasks

_LANES = {Stage.NEW: Lane.SCREEN, Stage.MEDIA: Lane.MEDIA, Stage.SCREENED: Lane.TURN}


def first_turn_at(db: Connection) -> datetime | None:
    return earliest(db, turns.c.at)


def turn_counts(db: Connection, start: datetime, end: datetime) -> Counter[tuple[str, str | None, str | None]]:
    """By path, line and who worded the reply."""
    line, worded_by = (turns.c.trace[name].as_string().label(name) for name in ("line", "worded_by"))
    each = select(turns.c.path, line, worded_by).where(turns.c.at >= start, turns.c.at < end).subquery()
    return Counter({tuple(row[:3]): row[3] for row in db.execute(select(*each.c, func.count()).group_by(*each.c))})


def waits(db: Connection, purpose: Purpose, start: datetime, end: datetime) -> list[float]:
    """Seconds from each message's arrival until the try on which the provider took its answer."""
    query = (
        select(func.min(inbound.c.received_at), func.min(outbox.c.tried_at))
        .join(inbound, inbound.c.id == outbox.c.inbound_id)
        .where(outbox.c.created_at >= start, outbox.c.created_at < end, outbox.c.purpose == purpose)
        .where(outbox.c.state.in_(TAKEN), outbox.c.turn_id.is_not(None), outbox.c.tried_at.is_not(None))
        .group_by(inbound.c.id)
    )
    return [(tried - received).total_seconds() for received, tried in db.execute(query)]


def sends(db: Connection, start: datetime, end: datetime) -> list[tuple[Via, Delivery, int]]:
    during = (outbox.c.created_at >= start) & (outbox.c.created_at < end)
    query = select(outbox.c.via, outbox.c.state, func.count()).where(during).group_by(outbox.c.via, outbox.c.state)
    return [(via, state, count) for via, state, count in db.execute(query)]


def acknowledgments(db: Connection, start: datetime) -> list[tuple[datetime, datetime | None]]:
    """When each crisis and each request for a person was opened and acknowledged. Staff's own finds are left out."""
    found_by_staff = select(inbound.c.turn_id).join(verdicts, verdicts.c.inbound_id == inbound.c.id)
    found_by_staff = found_by_staff.where(verdicts.c.verdict == Verdict.MISSED, inbound.c.turn_id == reviews.c.turn_id)
    paged = reviews.c.reason.in_((Reason.CRISIS, Reason.HUMAN)) & (reviews.c.level != Level.LOW)
    query = select(reviews.c.opened_at, reviews.c.acknowledged_at).where(reviews.c.opened_at >= start, paged)
    return [(opened, taken) for opened, taken in db.execute(query.where(~found_by_staff.exists()))]


def crisis_endings(db: Connection, start: datetime, end: datetime) -> Counter[Ending | None]:
    during = (reviews.c.opened_at >= start) & (reviews.c.opened_at < end) & (reviews.c.reason == Reason.CRISIS)
    during &= ~select(people.c.id).where(people.c.id == reviews.c.person_id, people.c.via == Via.LOCAL).exists()
    return Counter(db.scalars(select(reviews.c.ending).where(during)))


def kept(db: Connection, since: date) -> dict[date, Any]:
    return dict(db.execute(select(day_figures.c.day, day_figures.c.figures).where(day_figures.c.day >= since)).all())


def keep(db: Connection, day: date, figures: Any) -> None:
    add_unless_there(db, day_figures, {"day": day, "figures": figures})


def waiting(db: Connection, now: datetime) -> dict[Lane, int]:
    messages = select(inbound.c.stage, func.count()).where(inbound.c.stage.in_(_LANES)).group_by(inbound.c.stage)
    outgoing_rows = select(outbox.c.lane, func.count()).where(outbox.c.state == Delivery.QUEUED).group_by(outbox.c.lane)
    return {
        **dict.fromkeys(Lane, 0),
        **{_LANES[stage]: count for stage, count in db.execute(messages)},
        **dict(db.execute(outgoing_rows).all()),
        Lane.TASK: db.scalar(select(func.count()).where(tasks.c.due_at <= now)) or 0,
    }


def parked(db: Connection) -> int:
    return db.scalar(select(func.count()).where(inbound.c.stage == Stage.PARKED)) or 0


def unacknowledged(db: Connection) -> dict[Reason, tuple[int, datetime]]:
    """Of the items that are still being paged: how many, and when the oldest was opened."""
    query = select(reviews.c.reason, func.count(), func.min(reviews.c.opened_at)).where(reviews.c.page_at.is_not(None))
    return {reason: (count, since) for reason, count, since in db.execute(query.group_by(reviews.c.reason))}


def arrivals(db: Connection, start: datetime, end: datetime) -> dict[Via, int]:
    during = (inbound.c.received_at >= start) & (inbound.c.received_at < end)
    query = select(people.c.via, func.count()).select_from(inbound.join(people)).where(during)
    return dict(db.execute(query.group_by(people.c.via)).all())


def traces(db: Connection, start: datetime, end: datetime) -> Iterator[tuple[dict[str, Any], float | None]]:
    """Each with the seconds since its first message came, unless that was held for consent or replayed."""
    fresh = (inbound.c.turn_id == turns.c.id) & ~inbound.c.late & ~inbound.c.held
    received = select(func.min(inbound.c.received_at)).where(fresh).scalar_subquery()
    query = select(turns.c.trace, turns.c.at, received).where(turns.c.at >= start, turns.c.at < end)
    for trace, at, since in db.execute(query):
        yield trace, max((at - since).total_seconds(), 0) if since else None
