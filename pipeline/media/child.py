"""A process for decoders and media models, so that their crashes and their memory are not the worker's."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Concatenate, ParamSpec, TypeVar

from core import logs
from core.errors import SetupError
from core.media import Unusable
from pipeline.media.media_models import MediaModels

P = ParamSpec("P")
T = TypeVar("T")
Step = Callable[Concatenate[MediaModels, P], T]

_IDLE_SECONDS = 120.0
_TRIES = 2  # a step that kills the process is given one more, in case it was not the cause


class StepFailed(Exception):
    """It raised something unforeseen, hung, or killed the process."""


class Closed(Exception):
    """The worker is stopping, and the file is not at fault."""


class ChildProcess:
    """It runs one step at a time, starts when it is needed, and ends when it has been idle for a while."""

    def __init__(self, step_seconds: float | None = 300) -> None:
        self._step_seconds = step_seconds
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._idling: threading.Timer | None = None
        self._closed = False

    def run(self, step: Step[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self._lock:
            if self._idling:
                self._idling.cancel()
            try:
                answer: T | Exception = self._ask((step, args, kwargs))
            finally:
                self._idling = threading.Timer(_IDLE_SECONDS, self.rest)
                self._idling.daemon = True
                self._idling.start()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def rest(self) -> None:
        with self._lock:
            self._end()

    def close(self) -> None:
        """For good. The step in hand raises Closed."""
        self._closed = True
        if running := self._running:
            running[0].kill()

    def _ask(self, request: object) -> Any:
        for _ in range(_TRIES):
            if self._closed:
                break
            _, pipe = self._running = self._running or _start()
            with suppress(EOFError, OSError):
                pipe.send(request)
                if pipe.poll(self._step_seconds):
                    return pipe.recv()
            self._end()
        raise Closed if self._closed else StepFailed("the media process died or hung")

    def _end(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")  # a fork would copy locks that other threads hold
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="media", daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches it too, and the worker may finish the file in hand
    logs.configure("warning")
    models = MediaModels()
    with suppress(EOFError, OSError):  # the worker has died
        while True:
            pipe.send(_outcome(models, *pipe.recv()))


def _outcome(models: MediaModels, step: Callable[..., object], args: Any, kwargs: Any) -> object:
    try:
        return step(models, *args, **kwargs)
    except (Unusable, SetupError, ImportError) as foreseen:
        return foreseen
    except Exception as error:
        return StepFailed(logs.describe(error))
