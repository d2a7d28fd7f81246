"""The Prometheus metrics. All are read from the database, so every web process gives the same for the whole service."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate

from prometheus_client import generate_latest
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection

from core.messages import Via
from core.work import Delivery, Reason
from services.oncall import paging
from services.ops import tallies, watchdog
from services.runtime import Runtime
from services.turn import spending
from store import counters, figures, reviews

_RECENT = timedelta(minutes=15)
_PAGED = (Reason.CRISIS, Reason.HUMAN, Reason.UNDELIVERED, Reason.OUTAGE)


@dataclass(frozen=True, eq=False)
class _Scrape(Collector):
    rt: Runtime

    def collect(self) -> Iterable[Metric]:
        rt, now = self.rt, self.rt.clock.now()
        waits = {lane: wait.total_seconds() for lane, wait in watchdog.waits(rt).items()}
        with rt.store.read() as db:
            return [
                _gauge("lane_oldest_seconds", "How long a lane's oldest work has waited.", "lane", waits),
                _gauge("lane_waiting", "Work that is waiting.", "lane", dict(figures.waiting(db, now).items())),
                _one("parked_messages", "Messages set aside after crashing the pipeline.", figures.parked(db)),
                *_pages(rt, db, now),
                *_channels(rt, db, now),
                *_spending(rt, db, now),
                *_totals(tallies.read(db), now),
            ]


def exposition(rt: Runtime) -> bytes:
    return generate_latest(_Scrape(rt))


def _pages(rt: Runtime, db: Connection, now: datetime) -> Iterator[Metric]:
    found = dict.fromkeys(_PAGED, (0, now)) | figures.unacknowledged(db)
    counts = {str(reason): count for reason, (count, _) in found.items()}
    ages = {str(reason): (now - since).total_seconds() for reason, (_, since) in found.items()}
    yield _gauge("unacknowledged_pages", "Paged items that nobody has taken.", "reason", counts)
    yield _gauge("unacknowledged_page_seconds", "The age of the oldest of them.", "reason", ages)
    yield _one("responders", "How many are on call.", len(paging.responders(rt, db)))


def _channels(rt: Runtime, db: Connection, now: datetime) -> Iterator[Metric]:
    outages = {item.key for item in reviews.open_outages(db)}
    live = [via for via in rt.channels if via is not Via.LOCAL]
    up = {str(via): f"outage:{via}" not in outages for via in live}
    sends = {f"{via}|{state}": 0 for via in live for state in Delivery}
    sends |= {f"{via}|{state}": count for via, state, count in figures.sends(db, now - _RECENT, now + _RECENT)}
    yield _gauge("channel_up", "0 while a channel has an open outage item.", "channel", up)
    yield _one("outages", "Open outage items of every kind.", len(outages))
    yield _gauge("recent_sends", "The last 15 minutes' sends, as they now stand.", "channel state", sends)


def _spending(rt: Runtime, db: Connection, now: datetime) -> Iterator[Metric]:
    caps = {spending.TOKENS: rt.settings.daily_model_tokens, spending.SEGMENTS: rt.settings.daily_sms_segments}
    used = {name: counters.today(db, now, name) for name in caps}
    yield _gauge("daily_cap", "What a day may use.", "cap", caps)
    yield _gauge("daily_used", "What has been used since midnight UTC.", "cap", used)
    yield _one("model_configured", "1 if a chat model is set.", bool(rt.settings.model))


def _totals(totals: tallies.Tallies, now: datetime) -> Iterator[Metric]:
    lag = (now - totals.through).total_seconds() if totals.through else float("inf")
    yield _one("clock_lag_seconds", "How far behind the totals are. Under a minute while a clock runs.", lag)
    yield _counter("messages", "Messages from people.", "channel", totals.messages)
    yield _counter("turns", "Turns.", "path worded_by", totals.turns)
    yield _counter("model_calls", "Calls to a chat model in those turns.", "stage result model", totals.calls)
    yield _counter("model_tokens", "Tokens used by those calls.", "model", totals.tokens)
    yield _histogram("stage_seconds", "Time in each stage of the pipeline.", "stage", totals.stages)
    yield _histogram("answer_seconds", "From a message's arrival until its answer is stored.", "path", totals.answers)


def _one(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"stillhere_{name}", meaning, value)


def _gauge(name: str, meaning: str, labels: str, values: Mapping[str, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"stillhere_{name}", meaning, labels=labels.split()), labels, values)


def _counter(name: str, meaning: str, labels: str, values: Mapping[str, float]) -> Metric:
    return _filled(CounterMetricFamily(f"stillhere_{name}", meaning, labels=labels.split()), labels, values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, labels: str, values: Mapping[str, float]) -> Metric:
    for key, value in values.items():
        family.add_metric(key.split("|", labels.count(" ")), value)
    return family


def _histogram(name: str, meaning: str, label: str, values: Mapping[str, tallies.Timings]) -> Metric:
    family = HistogramMetricFamily(f"stillhere_{name}", meaning, labels=[label])
    bounds = [*map(str, tallies.BUCKETS), "+Inf"]
    for key, timings in values.items():
        family.add_metric([key], list(zip(bounds, accumulate(timings.counts), strict=True)), timings.seconds)
    return family
