"""Whose step the child process runs next."""

import itertools
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipeline.media import decoding
from pipeline.media.child import ChildProcess

Rank = tuple[int, ...]


class MediaProcess:
    def __init__(self, child: Callable[..., ChildProcess] = ChildProcess) -> None:
        self.child = child()
        # A download takes minutes, in which pictures must go on. Its own process gives back what converting takes.
        self._fetcher = child(step_seconds=None)
        self._fetching = threading.Lock()
        self._fetched: set[str] = set()
        self._line: dict[int, Rank] = {}
        self._served: int | None = None
        self._tickets = itertools.count()
        self._moved = threading.Condition()

    @contextmanager
    def in_line(self) -> Iterator[Callable[..., None]]:
        """Gives a function to call before each step, with a rank. It returns when no file in line has a lower one."""
        ticket = next(self._tickets)

        def wait_for_turn(*rank: int) -> None:
            with self._moved:
                self._line[ticket] = (*rank, ticket)
                self._step_aside(ticket)
                self._moved.wait_for(lambda: self._served is None and self._line[ticket] == min(self._line.values()))
                self._served = ticket

        try:
            yield wait_for_turn
        finally:
            with self._moved:
                self._line.pop(ticket, None)
                self._step_aside(ticket)

    def has_speech_model(self, name: str) -> bool:
        return name in self._fetched

    def fetch_speech_model(self, name: str) -> None:
        """Downloads and converts it, unless that has been done. Raises SetupError."""
        with self._fetching:
            if name not in self._fetched:
                self._fetcher.run(decoding.fetch_speech_model, name)
                self._fetcher.rest()
                self._fetched.add(name)

    def close(self) -> None:
        self.child.close()
        self._fetcher.close()

    def _step_aside(self, ticket: int) -> None:
        if self._served == ticket:
            self._served = None
        self._moved.notify_all()
