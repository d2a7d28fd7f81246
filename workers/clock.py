"""The clock: chores that recur. Any number of clocks may run, because each chore claims its rows."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core.work import Lane
from services.inbound import backfill, media
from services.oncall import crises, paging
from services.ops import disk, tallies, timekeeping, watchdog
from services.outbound import send_results
from services.privacy import retention
from services.quality import tone_scores
from services.runtime import Runtime
from services.scheduled import scheduled_tasks
from services.staff import overview
from workers.repeating import repeat


@dataclass(frozen=True)
class Chore:
    run: Callable[[Runtime], None]
    seconds: float
    simulated: bool = True  # False if it only makes sense against real time and real providers


def ring_tasks(rt: Runtime) -> None:
    for task_id, _ in scheduled_tasks.due(rt):
        rt.doorbell.ring(Lane.TASK, task_id)


def delete_the_old(rt: Runtime) -> None:
    timekeeping.watch(rt)  # at a first start, its own chore may not have run yet
    retention.sweep(rt)


CHORES = (
    Chore(paging.escalate_due, 1),
    Chore(send_results.sweep, 1),
    Chore(timekeeping.watch, 1, simulated=False),
    Chore(media.keep_deadlines, 2),
    Chore(crises.watch_cards, 5, simulated=False),
    Chore(ring_tasks, 10),
    Chore(disk.purge_erased, 10, simulated=False),
    Chore(disk.watch, 15, simulated=False),
    Chore(watchdog.watch, 15, simulated=False),
    Chore(tallies.catch_up, 15, simulated=False),
    Chore(backfill.fetch_missed, 30, simulated=False),
    Chore(watchdog.ping_heartbeat, 60, simulated=False),
    Chore(tone_scores.sample, 60, simulated=False),
    Chore(overview.close_days, 600, simulated=False),
    Chore(delete_the_old, 3600, simulated=False),
)


def start(rt: Runtime, stop: threading.Event) -> None:
    """Each chore has a thread, so that a slow provider delays no page."""
    for chore in CHORES:
        repeat(f"{chore.run.__module__}.{chore.run.__name__}", chore.seconds, partial(chore.run, rt), stop)
