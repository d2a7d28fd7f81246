"""The function that RQ's jobs name. `stillhere worker` runs it, and so can a stock `rq worker --serializer json`."""

from functools import cache

from bot.cli import opening
from core.logs import describe
from core.work import Lane
from services.runtime import Runtime
from workers.lanes import DUTIES
from workers.rq_threads import serving


class JobFailed(Exception):
    """Stands in for the real error, whose message may quote a person and which RQ would keep in Redis."""


def work(lane: str, key: int) -> None:
    try:
        serving.get(_work_alone)(Lane(lane), int(key))
    except Exception as error:
        raise JobFailed(describe(error)) from None


def _work_alone(lane: Lane, key: int) -> None:
    DUTIES[lane].work(_runtime(), key)


@cache
def _runtime() -> Runtime:
    return opening.runtime(opening.settings(None))
