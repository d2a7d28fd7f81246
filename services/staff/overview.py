"""How the service is doing, day by day. Days are in UTC."""

import statistics
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date, timedelta
from typing import Self

from pydantic import TypeAdapter
from sqlalchemy import Connection

from core.clock import midnight
from core.messages import Via
from core.people import Line
from core.work import Delivery, Purpose
from pipeline.trace import Path
from services.runtime import Runtime
from services.turn import spending
from store import backlog, counters, figures, outbox, reviews

LONGEST = 90  # days
_DAY = timedelta(days=1)
_SETTLED = timedelta(hours=2)  # by then a day's sends have run out of retries
_OFFERS = [line for line in Line if line.is_offer]


@dataclass(frozen=True)
class Waits:
    """How many waits were how many milliseconds long, to two figures, so that days can be added together."""

    counts: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, seconds: Iterable[float]) -> Self:
        return cls(dict(Counter(int(float(f"{max(each, 0) * 1000:.2g}")) for each in seconds)))

    @classmethod
    def together(cls, parts: Iterable["Waits"]) -> Self:
        return cls(sum((Counter(part.counts) for part in parts), Counter[int]()))

    @property
    def median(self) -> float | None:
        return statistics.median(Counter(self.counts).elements()) / 1000 if self.counts else None

    def seconds(self, share: float) -> float | None:
        """The wait that this share of them did not exceed."""
        left = share * sum(self.counts.values())
        for ms, count in sorted(self.counts.items()):
            left -= count
            if left <= 0:
                return ms / 1000
        return None


@dataclass(frozen=True)
class Traffic:
    """What one day's turns and sends came to."""

    checkins: int
    offers: int
    fallbacks: int  # check-ins answered in fixed wording, and turns that ended in the safe fallback
    could_fall_back: int
    replies: Waits
    cards: Waits


@dataclass(frozen=True)
class DayFigures:
    date: date
    traffic: Traffic
    acknowledgments: Waits
    tokens: int
    segments: int


@dataclass(frozen=True)
class Health:
    """One channel's last 24 hours."""

    via: Via
    sent: int
    waiting: int
    failed: int
    unknown: int
    outage: str | None
    unmended: bool  # some that failed are still in the queue


_SHAPE = TypeAdapter(Traffic)


def days(rt: Runtime, count: int) -> list[DayFigures]:
    """Oldest first, ending today."""
    dates = _last(rt, count)
    with rt.store.read() as db:
        kept, began = figures.kept(db, dates[0]), figures.first_turn_at(db)
        tokens, segments = (counters.daily(db, name, dates[0]) for name in (spending.TOKENS, spending.SEGMENTS))
        taken: dict[date, list[float]] = {}
        for opened, acknowledged in figures.acknowledgments(db, midnight(dates[0])):
            if acknowledged:
                taken.setdefault(opened.date(), []).append((acknowledged - opened).total_seconds())

        def traffic(day: date) -> Traffic:
            if day in kept:
                return _SHAPE.validate_python(kept[day])
            return _traffic(db, day) if began and day >= began.date() else Traffic(0, 0, 0, 0, Waits(), Waits())

        return [
            DayFigures(day, traffic(day), Waits.of(taken.get(day, ())), tokens.get(day, 0), segments.get(day, 0))
            for day in dates
        ]


def close_days(rt: Runtime) -> None:
    """Keeps the figures of days that are over, so that they cost nothing to show and outlast erasure."""
    dates = _last(rt, LONGEST)
    with rt.store.read() as db:
        kept, began = figures.kept(db, dates[0]), figures.first_turn_at(db)
    for day in dates:
        if began and day >= began.date() and day not in kept and midnight(day) + _DAY + _SETTLED < rt.clock.now():
            with rt.store.read() as db:
                traffic = _traffic(db, day)
            with rt.change() as change:
                figures.keep(change.db, day, asdict(traffic))


def health(rt: Runtime) -> list[Health]:
    now = rt.clock.now()
    with rt.store.read() as db:
        sends = figures.sends(db, now - _DAY, now + _DAY)
        troubled = {each.via for each in backlog.troubled(db) if now - each.created_at < _DAY}
        outages = {item.key: item.detail for item in reviews.open_outages(db)}

    def count(via: Via, states: Sequence[Delivery]) -> int:
        return sum(many for each, state, many in sends if each is via and state in states)

    waiting, used = (Delivery.QUEUED, Delivery.SENDING), {via for via, *_ in sends}
    return [
        Health(
            via,
            sent=count(via, outbox.TAKEN),
            waiting=count(via, waiting),
            failed=count(via, [Delivery.FAILED]),
            unknown=count(via, [Delivery.UNKNOWN]),
            outage=outages.get(f"outage:{via}"),
            unmended=via in troubled,
        )
        for via in Via
        if via in used or (via in rt.channels and via in (Via.TELEGRAM, Via.SMS, Via.WHATSAPP))
    ]


def _last(rt: Runtime, count: int) -> list[date]:
    return [rt.clock.now().date() - _DAY * ago for ago in reversed(range(count))]


def _traffic(db: Connection, day: date) -> Traffic:
    start, end = midnight(day), midnight(day) + _DAY
    turns = figures.turn_counts(db, start, end).items()
    checkins = [(line, worded_by, count) for (path, line, worded_by), count in turns if path == Path.CHECKIN]
    failed = sum(count for (path, _, worded_by), count in turns if path == Path.FALLBACK and worded_by)
    answered = sum(count for *_, count in checkins)
    return Traffic(
        checkins=answered,
        offers=sum(count for line, _, count in checkins if line in _OFFERS),
        fallbacks=failed + sum(count for _, worded_by, count in checkins if worded_by == "vetted"),
        could_fall_back=failed + answered,
        replies=Waits.of(figures.waits(db, Purpose.REPLY, start, end)),
        cards=Waits.of(figures.waits(db, Purpose.CARD, start, end)),
    )
