"""Which service each lane runs, and how it finds work that no doorbell announced."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from core.work import Lane
from services.inbound import media, screening, second_opinions
from services.outbound import delivery
from services.runtime import Runtime
from services.scheduled import scheduled_tasks
from services.turn import turns


@dataclass(frozen=True)
class LaneWork:
    work: Callable[[Runtime, int], None]  # safe to call for a key that has no work, or that another worker has
    due: Callable[[Runtime], list[tuple[int, bool]]]  # keys, each with whether it goes first
    threads: int | None  # None: STILLHERE_TURN_THREADS, for lanes that mostly wait on the network


DUTIES: Mapping[Lane, LaneWork] = {
    Lane.SCREEN: LaneWork(screening.screen_next, screening.due, 2),
    Lane.URGENT: LaneWork(delivery.send, partial(delivery.due, lane=Lane.URGENT), 8),
    # Enough threads that one pager that hangs leaves some for the other responders.
    Lane.PAGE: LaneWork(delivery.send, partial(delivery.due, lane=Lane.PAGE), 32),
    # Each thread waits 3 seconds at most, and a model that keeps failing is rested.
    Lane.OPINION: LaneWork(second_opinions.ask, second_opinions.due, 32),
    # They take turns at one child process, so a short note needs only a free thread to pass the long ones.
    Lane.MEDIA: LaneWork(media.examine_next, media.due, 16),
    Lane.TURN: LaneWork(turns.take_turn, turns.due, None),
    Lane.SEND: LaneWork(delivery.send, partial(delivery.due, lane=Lane.SEND), None),
    Lane.TASK: LaneWork(scheduled_tasks.run, scheduled_tasks.due, 4),
}
