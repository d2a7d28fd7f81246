"""Yearly counts of crisis referrals. They come from tallies that name nobody, so erasure does not change them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection

from core.clock import midnight
from core.judgments import Kind
from core.staff import Ending
from services.runtime import Runtime
from store import counters, figures


@dataclass(frozen=True)
class Year:
    year: int
    referrals: int  # messages answered with a crisis line
    by_kind: Mapping[Kind, int]
    crisis_items: int
    false_alarms: int  # of those items, as staff marked them

    def row(self) -> dict[str, int]:
        kinds = {kind.value: count for kind, count in self.by_kind.items()}
        items = {"crisis_items": self.crisis_items, "false_alarms": self.false_alarms}
        return {"year": self.year, "referrals": self.referrals, **kinds, **items}


def years(rt: Runtime) -> list[Year]:
    """Every calendar year, in UTC, since the first count."""
    this_year = rt.clock.now().year
    with rt.store.read() as db:
        first = counters.first_day(db)
        return [of_year(db, year) for year in range(min(first.year, this_year) if first else this_year, this_year + 1)]


def of_year(db: Connection, year: int) -> Year:
    totals = counters.totals(db, date(year, 1, 1), date(year, 12, 31))
    by_kind = {kind: totals.get(f"referrals:{kind}", 0) for kind in Kind}
    endings = figures.crisis_endings(db, midnight(date(year, 1, 1)), midnight(date(year + 1, 1, 1)))
    return Year(year, sum(by_kind.values()), by_kind, endings.total(), endings[Ending.FALSE_ALARM])
