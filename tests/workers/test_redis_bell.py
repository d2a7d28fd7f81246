import queue
import socket
import threading
from contextlib import contextmanager

import pytest
from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from core.work import Lane
from tests.processes.service import PATIENCE, eventually
from workers.pool import Pool
from workers.redis_bell import RedisBell


@pytest.fixture
def url(servers):
    url = f"{servers.redis_url}?db=15"
    Redis.from_url(url).flushdb()
    return url


def ring(bell, key, **options):
    """On a busy machine a ring may give up, as it is meant to."""
    eventually(lambda: bell.try_ring(Lane.TURN, key, **options))


@contextmanager
def listening(bell, pool=None):
    heard, stop = queue.Queue(), threading.Event()
    pool = pool or Pool("test", 1, heard.put)
    threads = [threading.Thread(target=bell.listen, args=(Lane.TURN, pool, stop, first)) for first in (False, True)]
    for thread in threads:
        thread.start()
    try:
        yield lambda: heard.get(timeout=PATIENCE)
    finally:
        stop.set()
        pool.stop()
        for thread in threads:
            thread.join()


def test_a_busy_worker_takes_an_urgent_ring_ahead_of_its_backlog_and_leaves_an_ordinary_one(url):
    bell, redis, worked, released = RedisBell(url), Redis.from_url(url), [], threading.Event()
    pool = Pool("test", 1, lambda key: (worked.append(key), released.wait(PATIENCE)))
    for key in (1, 2):
        pool.offer(key)
    eventually(lambda: worked)
    ring(bell, 3)
    ring(bell, 4, first=True)
    with listening(bell, pool):
        eventually(lambda: len(redis.keys("rq:job:*")) == 1)
        released.set()
        eventually(lambda: len(worked) == 4)
    assert worked == [1, 4, 2, 3]
    assert redis.keys("rq:job:*") == []


def test_it_goes_on_after_redis_is_emptied(url):
    bell = RedisBell(url)
    with listening(bell) as hear:
        for key in (1, 2):
            ring(bell, key)
            assert hear() == key
            Redis.from_url(url).flushdb()


def test_a_job_that_is_not_ours_runs_nothing_and_stops_nothing(url, tmp_path):
    redis, bell = Redis.from_url(url), RedisBell(url)
    lane = Queue(f"stillhere-{Lane.TURN}", connection=redis, serializer=JSONSerializer)
    lane.enqueue("os.mkdir", str(tmp_path / "made"))
    lane.enqueue("os.getpid")
    Queue(lane.name, connection=redis).enqueue("os.getpid", 5)  # pickled
    redis.rpush(lane.key, "no-such-job")
    ring(bell, 7)
    with listening(bell) as hear:
        assert hear() == 7
    assert list(tmp_path.iterdir()) == []


def test_a_redis_that_does_not_answer_is_given_up_on_and_then_rested():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        bell = RedisBell(f"redis://127.0.0.1:{silent.getsockname()[1]}")
        assert [bell.try_ring(Lane.TURN, key) for key in (1, 2)] == [False, False]
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert not bell.is_up()
