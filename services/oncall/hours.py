"""Who is working when. Until there is a weekly shift, everyone who is on call counts as in at every hour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from core.staff import Duty
from pipeline.text import places
from services.runtime import Runtime
from store import marks, reads, rota, shifts
from store.rota import Responder
from store.shifts import OneOff, Shift

ZONE = "time_zone"  # a mark
_DAY = timedelta(days=1)
_HORIZON = timedelta(days=35)
_MORNING = timedelta(hours=4)


@dataclass(frozen=True)
class Stretch:
    """A time during which nothing changes. Each list is in the rota's order."""

    starts: datetime
    ends: datetime
    staff_in: tuple[Responder, ...]
    for_crises: tuple[Responder, ...]
    away: tuple[Responder, ...]

    @property
    def is_gap(self) -> bool:
        return not (self.staff_in or self.for_crises)


@dataclass(frozen=True)
class Calendar:
    zone: ZoneInfo
    on_call: Sequence[Responder]
    weekly: Sequence[Shift]
    one_offs: Sequence[OneOff]

    def at(self, moment: datetime) -> Stretch:
        return self.between(moment, moment + timedelta(seconds=1))[0]

    def between(self, start: datetime, end: datetime) -> list[Stretch]:
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        usual = list(self._usual(start, end))
        edges = {edge for each in (*usual, *self.one_offs) for edge in (each.starts, each.ends) if start < edge < end}
        stretches: list[Stretch] = []
        for starts, ends in pairwise([start, *sorted(edges), end]):
            who = self._who(usual, starts)
            if stretches and who == (stretches[-1].staff_in, stretches[-1].for_crises, stretches[-1].away):
                starts = stretches.pop().starts
            stretches.append(Stretch(starts, ends, *who))
        return stretches

    def paging_order(self, now: datetime) -> list[Responder]:
        """Whoever is named comes first. The others follow, so that no gap or deep sleep leaves a crisis unheard."""
        stretch = self.at(now)
        others = [each for each in self.on_call if each not in stretch.away]
        return list(dict.fromkeys((*stretch.staff_in, *stretch.for_crises, *others))) or list(self.on_call)

    def closed_until(self, now: datetime) -> datetime | None:
        """None while someone is in, and where no hours are known."""
        if not any(each.duty is Duty.IN for each in self.weekly) or self.at(now).staff_in:
            return None
        opens = next((each.starts for each in self.between(now, now + _HORIZON) if each.staff_in), now)
        return opens.astimezone(self.zone) if opens > now else None

    def night_just_past(self, now: datetime) -> tuple[datetime, datetime] | None:
        """The latest time when nobody was in, while it lasts and for the first hours after it."""
        stretches = self.between(now - _HORIZON, now) if self.weekly else []
        ends = max((each.ends for each in stretches if not each.staff_in), default=None)
        starts = max((each.ends for each in stretches if each.staff_in and ends and each.ends < ends), default=None)
        return (starts, ends) if starts and ends and now - ends < _MORNING else None

    def gaps(self, now: datetime, days: int) -> list[Stretch]:
        return [each for each in self.between(now, now + days * _DAY) if each.is_gap] if self.weekly else []

    def _usual(self, start: datetime, end: datetime) -> Iterator[OneOff]:
        first = start.astimezone(self.zone).date() - _DAY
        for day in (first + count * _DAY for count in range((end - start).days + 3)):
            for shift in (each for each in self.weekly if each.weekday == day.weekday()):
                last = day if shift.ends > shift.starts else day + _DAY
                span = (datetime.combine(day, shift.starts, self.zone), datetime.combine(last, shift.ends, self.zone))
                yield OneOff(shift.responder_id, shift.duty, span[0].astimezone(UTC), span[1].astimezone(UTC))

    def _who(self, usual: Sequence[OneOff], moment: datetime) -> tuple[tuple[Responder, ...], ...]:
        weekly, special = (
            {(each.responder_id, each.duty) for each in entries if each.starts <= moment < each.ends}
            for entries in (usual, self.one_offs)
        )
        closed = (None, Duty.AWAY) in special
        kept = {
            (id_, duty) for id_, duty in weekly if (id_, Duty.AWAY) not in special and not (closed and duty is Duty.IN)
        }
        return tuple(tuple(each for each in self.on_call if (each.id, duty) in kept | special) for duty in Duty)


def zone(rt: Runtime, db: Connection) -> ZoneInfo:
    return _zone(rt, marks.mark(db, ZONE))


def _zone(rt: Runtime, chosen: str | None) -> ZoneInfo:
    return ZoneInfo(chosen or places.main_zone(rt.settings.country or "") or "UTC")


def today(rt: Runtime, db: Connection) -> date:
    return rt.clock.now().astimezone(zone(rt, db)).date()


def calendar(rt: Runtime, db: Connection) -> Calendar:
    chosen, everyone, weekly = marks.mark.later(ZONE), rota.everyone.later(), shifts.weekly.later()
    one_offs = shifts.ending_after.later(rt.clock.now() - _HORIZON)
    found = reads.together(db, chosen, everyone, weekly, one_offs)
    on_call = [each for each in found[everyone] if each.on_call]
    return Calendar(_zone(rt, found[chosen]), on_call, [*found[weekly].values()], [*found[one_offs].values()])
