"""Running totals for the metrics. The clock counts what was committed, so no process's death resets them, nothing is
counted twice, and a turn pays nothing for them."""

from bisect import bisect_left
from collections import Counter
from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import Connection

from services.runtime import Runtime
from store import figures, marks

BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 300.0)
_MARK, _LOCK = "tallies", "tallies_written"
_SETTLED = timedelta(seconds=15)  # a row's time is taken before its transaction commits, and by another host's clock
_STEP, _FURTHEST = timedelta(minutes=2), timedelta(days=1)


class Timings(BaseModel):
    counts: list[int] = [0] * (len(BUCKETS) + 1)
    seconds: float = 0.0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BUCKETS, seconds)] += 1
        self.seconds += seconds


class Tallies(BaseModel):
    """Each total is kept under its labels' values, with `|` between them."""

    through: datetime | None = None
    messages: Counter[str] = Counter()  # channel
    turns: Counter[str] = Counter()  # path, worded by
    calls: Counter[str] = Counter()  # stage, result, model
    tokens: Counter[str] = Counter()  # model
    stages: dict[str, Timings] = {}  # stage
    answers: dict[str, Timings] = {}  # path


def read(db: Connection) -> Tallies:
    return Tallies.model_validate(marks.mark(db, _MARK) or {})


def rewind(db: Connection, moment: datetime) -> None:
    """After the clock was ahead, or nothing would be counted until it got there again."""
    tallies = read(db)
    if tallies.through and tallies.through > moment:
        marks.set_mark(db, _MARK, tallies.model_copy(update={"through": moment}).model_dump(mode="json"))


def catch_up(rt: Runtime) -> None:
    if not rt.settings.metrics_token:
        return
    until = rt.clock.now() - _SETTLED
    while True:
        with rt.store.read() as db:
            tallies = read(db)
            before = tallies.through
            if before and before >= until:
                return
            start = max(before, until - _FURTHEST) if before else until - _STEP
            tallies.through = min(start + _STEP, until)
            _count(db, tallies, start, tallies.through)
        with rt.change() as change:
            marks.set_mark(change.db, _LOCK, change.now.isoformat())  # another clock waits here
            if read(change.db).through != before:
                return
            marks.set_mark(change.db, _MARK, tallies.model_dump(mode="json"))


def _count(db: Connection, tallies: Tallies, start: datetime, end: datetime) -> None:
    tallies.messages.update(figures.arrivals(db, start, end))
    for trace, seconds in figures.traces(db, start, end):
        tallies.turns[f"{trace['path']}|{trace['worded_by'] or 'none'}"] += 1
        for call in trace["calls"]:
            tallies.calls[f"{call['prompt'].partition('.')[0]}|{call['result']}|{call['model']}"] += 1
            tallies.tokens[call["model"]] += call["tokens"]
        for span in trace["spans"]:
            tallies.stages.setdefault(span["stage"], Timings()).add(span["ms"] / 1000)
        if seconds is not None:
            tallies.answers.setdefault(trace["path"], Timings()).add(seconds)
