"""The threads of one lane in one process."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable

log = logging.getLogger(__name__)


class Pool:
    """A queue of keys without repeats. A key offered while it is being worked on is worked on again afterwards."""

    def __init__(self, name: str, size: int, work: Callable[[int], None]) -> None:
        self._name, self._size, self._work = name, size, work
        self._waiting: OrderedDict[int, None] = OrderedDict()
        self._running: set[int] = set()
        self._again: dict[int, bool] = {}
        lock = threading.Lock()
        self._has_work, self._has_room = threading.Condition(lock), threading.Condition(lock)
        self._threads: list[threading.Thread] = []
        self._stopping = False

    def offer(self, key: int, *, first: bool = False) -> None:
        with self._has_work:
            if key in self._running:
                self._again[key] = first or self._again.get(key, False)
            else:
                self._add(key, first)

    def wait_for_room(self, seconds: float, *, first: bool = False) -> bool:
        """Until it stops, there is always room for a key that goes first."""
        with self._has_room:
            return self._has_room.wait_for(lambda: not self._stopping and (first or self._has_free_thread()), seconds)

    def wait_for_backlog(self, at_most: int, seconds: float) -> bool:
        with self._has_room:
            return self._has_room.wait_for(lambda: self._stopping or len(self._waiting) <= at_most, seconds)

    def wait_until_idle(self, seconds: float) -> bool:
        with self._has_room:
            return self._has_room.wait_for(lambda: not self._waiting and not self._running, seconds)

    def stop(self) -> list[threading.Thread]:
        """Work in hand is finished. What is only waiting stays in the database for the next worker."""
        with self._has_work:
            self._stopping = True
            self._has_work.notify_all()
            return list(self._threads)

    def _has_free_thread(self) -> bool:
        return len(self._waiting) + len(self._running) < self._size

    def _add(self, key: int, first: bool) -> None:
        self._waiting[key] = None
        if first:
            self._waiting.move_to_end(key, last=False)
        wanted = min(self._size, len(self._waiting) + len(self._running))
        if len(self._threads) < wanted and not self._stopping:
            self._threads.append(threading.Thread(target=self._serve, name=self._name, daemon=True))
            self._threads[-1].start()
        self._has_work.notify()

    def _serve(self) -> None:
        while True:
            with self._has_work:
                self._has_work.wait_for(lambda: self._waiting or self._stopping)
                if self._stopping:
                    return
                key, _ = self._waiting.popitem(last=False)
                self._running.add(key)
            try:
                self._work(key)
            except Exception:
                log.exception("the %s lane failed on %d, and will find it again", self._name, key)
            with self._has_work:
                self._running.remove(key)
                if key in self._again:
                    self._add(key, self._again.pop(key))
                self._has_room.notify_all()
