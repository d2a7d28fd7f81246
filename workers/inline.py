"""Running the lanes in the caller's own thread, for `simulate`, `chat` and `replay --send`."""

from collections import deque
from dataclasses import replace
from datetime import datetime

from core.clock import VirtualClock
from core.work import Lane
from services.runtime import Runtime
from store import outbox, scheduled_tasks
from workers.clock import CHORES
from workers.lanes import DUTIES


class Inline:
    def __init__(self, rt: Runtime) -> None:
        self.rt = replace(rt, doorbell=self)
        self._rung: dict[Lane, deque[int]] = {lane: deque() for lane in Lane}

    def ring(self, lane: Lane, key: int, *, first: bool = False) -> None:
        self._rung[lane].append(key)

    def drain(self) -> None:
        """Does the work that was rung for, and the work that it leads to, the most urgent lane first."""
        while lane := next((lane for lane, keys in self._rung.items() if keys), None):
            DUTIES[lane].work(self.rt, self._rung[lane].popleft())

    def catch_up(self) -> None:
        """Does everything that is due, as the clock and the lanes' polling would."""
        for chore in CHORES:
            if chore.simulated:
                chore.run(self.rt)
        for lane, duty in DUTIES.items():
            self._rung[lane].extend(key for key, _ in duty.due(self.rt))
        self.drain()

    def wait_until(self, clock: VirtualClock, end: datetime) -> None:
        """Jumps from one due time to the next."""
        while True:
            self.catch_up()
            if clock.now() >= end:
                return
            with self.rt.store.read() as db:
                upcoming = [source.next_due(db, clock.now()) for source in (scheduled_tasks, outbox)]
            clock.move_to(min([end, *filter(None, upcoming)]))
