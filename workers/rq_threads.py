"""RQ workers as threads, since a turn mostly waits for the model and each process holds its own copy of ours."""

import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import timedelta
from typing import Any

from redis import Redis, RedisError
from redis.client import Pipeline
from rq import Queue, worker_registration
from rq.exceptions import DeserializationError, StopRequested
from rq.executions import Execution
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty
from rq.utils import now
from rq.worker import SimpleWorker, WorkerStatus

from core.work import Lane
from workers import queues

Work = Callable[[Lane, int], None]

# How a job reaches the models and connections of the process that took it. Unset under a stock `rq worker`.
serving: ContextVar[Work] = ContextVar("serving")

_WORKER_TTL = 45  # an idle worker speaks to Redis every 30 seconds, before most proxies would hang up
_CONNECT_SECONDS, _MAINTENANCE_SECONDS = 2, 120
_SPARE_IDLES_SECONDS = 10
_BETWEEN_HEARTBEATS = timedelta(seconds=1)


class RqThreads:
    """One lane's workers. Each holds a Redis connection, so there is one until all are busy, and spare ones leave."""

    def __init__(self, url: str, lane: Lane, most: int, work: Work) -> None:
        self._url, self._lane, self._most, self._work = url, lane, most, work
        self._redis = queues.connect(url, _CONNECT_SECONDS)
        self._redis.connection_pool.max_connections = 2 * most
        self._lock = threading.Lock()
        self._workers: set[_Worker] = set()
        self._threads = self._busy = 0
        self._has_standing_worker = self._took_a_job = self.stopping = False

    def staff(self) -> None:
        """Starts a worker, if none is free or the one that stays has been lost with Redis."""
        with self._lock:
            is_spare = self._has_standing_worker
            if self.stopping or self._threads >= self._most or (is_spare and self._busy < self._threads):
                return
            self._threads += 1
            self._has_standing_worker = True
        threading.Thread(target=self._serve, args=(is_spare,), name=f"rq {self._lane}", daemon=True).start()

    def has_worked(self) -> bool:
        """Since this was last asked."""
        with self._lock:
            took, self._took_a_job = self._took_a_job, False
            return took or self._busy > 0

    def stop(self) -> None:
        """Jobs in hand go on. No more are begun."""
        with self._lock:
            self.stopping = True
            for worker in self._workers:
                worker._stop_requested = True

    def sign_off(self) -> None:
        """For workers that are still waiting on the queue, which nothing can interrupt."""
        with self._lock:
            workers = list(self._workers)
        with suppress(RedisError, OSError):
            redis = queues.connect(self._url, 0.2)
            for worker in workers:
                worker_registration.unregister(worker, redis)  # type: ignore[arg-type]

    def _serve(self, is_spare: bool) -> None:
        serving.set(self._do)
        worker = None
        try:
            with suppress(RedisError, OSError):  # the sweep does the work meanwhile, and calls `staff` again
                worker = _Worker(self, queues.name_of(self._lane), self._redis)
                with self._lock:
                    self._workers.add(worker)
                worker.work(max_idle_time=_SPARE_IDLES_SECONDS if is_spare else None)
        finally:
            with self._lock:
                self._workers -= {worker}
                self._threads -= 1
                self._has_standing_worker &= is_spare
                is_quiet = self._threads == 1
            if is_quiet:
                self._redis.connection_pool.disconnect(inuse_connections=False)

    def _do(self, lane: Lane, key: int) -> None:
        with self._lock:
            self._busy += 1
            self._took_a_job = True
        try:
            self.staff()
            self._work(lane, key)
        finally:
            with self._lock:
                self._busy -= 1


class _Worker(SimpleWorker):
    death_penalty_class = TimerDeathPenalty

    def __init__(self, threads: RqThreads, queue: str, redis: Redis) -> None:
        self._threads = threads
        super().__init__(
            [queue],
            connection=redis,
            serializer=JSONSerializer,
            worker_ttl=_WORKER_TTL,
            maintenance_interval=_MAINTENANCE_SECONDS,
        )

    def execute_job(self, job: Job, queue: Queue) -> None:
        if self._threads.stopping:
            queue.intermediate_queue.remove(job.id)
            queue.push_job_id(job.id, at_front=True)
            raise StopRequested
        if _is_ours(job):
            super().execute_job(job, queue)
        else:
            self.log.error("job %s is not one of Stillhere's, and was dropped", job.id)
            queue.intermediate_queue.remove(job.id)
            job.delete()

    def _finalize_success(self, job: Job, queue: Queue, execution: Execution, return_value: Any) -> None:
        """In one round trip. RQ takes seven, to look for the results and dependent jobs that ours never have."""
        with self.connection.pipeline() as pipeline:
            self.increment_successful_job_count(pipeline)
            self.increment_total_working_time(now() - execution.created_at, pipeline)
            self.cleanup_execution(job, pipeline, execution)
            self.set_state(WorkerStatus.IDLE, pipeline)
            pipeline.delete(job.key)
            pipeline.execute()

    def set_state(self, state: str, pipeline: Pipeline | None = None) -> None:
        if state != self.get_state():
            super().set_state(state, pipeline)

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        """RQ asks for three around each job. With Redis down it leaves, where RQ would wait longer each time."""
        if pipeline is None and self.last_heartbeat and now() - self.last_heartbeat < _BETWEEN_HEARTBEATS:
            return
        try:
            batch = self.connection.pipeline() if pipeline is None else pipeline
            super().heartbeat(timeout, batch)
            if pipeline is None:
                batch.execute()
        except RedisError:
            raise StopRequested from None

    def run_maintenance_tasks(self) -> None:
        """A Redis that was emptied has forgotten this worker, and `rq info` looks only at queues that it knows."""
        super().run_maintenance_tasks()  # type: ignore[no-untyped-call]
        self.connection.hset(self.key, mapping=self.serialize())
        self.connection.sadd(Queue.redis_queues_keys, *self.queue_keys())
        worker_registration.register(self)

    def _install_signal_handlers(self) -> None:
        """Signals are the process's to handle."""

    def subscribe(self) -> None:
        """RQ's remote commands signal the whole process, and would cost each worker a second connection."""


def _is_ours(job: Job) -> bool:
    """RQ calls whatever a job names. Here, whoever can write to Redis can only wake a lane."""
    try:
        calls_more = any(value for name, value in job.to_dict().items() if name.endswith(("callback_name", "webhooks")))
        return job.func_name == queues.JOB and job.instance is None and not calls_more
    except DeserializationError:
        return False
