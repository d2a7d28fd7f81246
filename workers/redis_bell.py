"""The doorbell between processes: RQ queues for each lane, whose jobs carry one id as JSON."""

import logging
import threading
import time

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from rq import Queue
from rq.exceptions import DequeueTimeout, DeserializationError
from rq.serializers import JSONSerializer

from core.work import Lane
from workers.pool import Pool

_RING_SECONDS = 0.1
_REST_SECONDS = 2.0
_JOB_LASTS_SECONDS = 600

log = logging.getLogger(__name__)


def _connect(url: str, timeout: float) -> Redis:
    return Redis.from_url(url, socket_timeout=timeout, socket_connect_timeout=timeout, retry=Retry(NoBackoff(), 0))


def _queue(lane: Lane, first: bool, redis: Redis) -> Queue:
    return Queue(f"stillhere-{lane}{'-first' if first else ''}", connection=redis, serializer=JSONSerializer)


class RedisBell:
    def __init__(self, url: str) -> None:
        self._url = url
        self._redis = _connect(url, _RING_SECONDS)
        self._queues = {(lane, first): _queue(lane, first, self._redis) for lane in Lane for first in (False, True)}
        self._rest_until = 0.0

    def ring(self, lane: Lane, key: int, *, first: bool = False) -> None:
        self.try_ring(lane, key, first=first)

    def try_ring(self, lane: Lane, key: int, *, first: bool = False) -> bool:
        if time.monotonic() < self._rest_until:
            return False
        try:
            self._queues[lane, first].enqueue(f"stillhere.{lane}", key, ttl=_JOB_LASTS_SECONDS)
        except (RedisError, OSError) as error:
            self._rest_until = time.monotonic() + _REST_SECONDS
            log.warning("Redis is not answering (%s); workers will find the work by polling", type(error).__name__)
            return False
        return True

    def is_up(self) -> bool:
        try:
            return bool(_connect(self._url, 2).ping())
        except (RedisError, OSError):
            return False

    def listen(self, lane: Lane, pool: Pool, stop: threading.Event, first: bool) -> None:
        """Takes an ordinary job only when a thread is free, so that a busy machine leaves work for the others.
        One that goes first is taken at once, since in a flood no thread is ever free.

        The function that a job names is never imported: whoever can write to Redis can only wake a lane.
        """
        redis = _connect(self._url, 5)
        queue = _queue(lane, first, redis)
        while not stop.is_set():
            if not pool.wait_for_room(1, first=first):
                continue
            try:
                taken = Queue.dequeue_any([queue], 1, redis, serializer=JSONSerializer)
                if taken is None:
                    continue
                job = taken[0]
                try:
                    pool.offer(int(job.args[0]), first=first)
                finally:
                    redis.lrem(queue.intermediate_queue_key, 0, job.id)
                    redis.delete(job.key)
            except (DequeueTimeout, DeserializationError, LookupError, TypeError, ValueError):
                continue
            except (RedisError, OSError):
                stop.wait(1)
