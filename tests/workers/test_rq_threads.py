"""RQ's queues and workers, against a real Redis."""

import socket
import threading

import pytest
from redis import Redis
from rq import Callback, Queue, Worker
from rq.serializers import JSONSerializer

from core.work import Lane
from tests.processes.service import PATIENCE, eventually
from workers.queues import JOB, Queues
from workers.rq_threads import RqThreads


@pytest.fixture
def redis(redis_url):
    return Redis.from_url(redis_url)


@pytest.fixture
def queue(redis):
    return Queue("stillhere-turn", connection=redis, serializer=JSONSerializer)


@pytest.fixture
def ring(redis_url):
    queues = Queues(redis_url)
    return lambda *keys, **options: [queues.ring(Lane.TURN, key, **options) for key in keys]


@pytest.fixture
def serve(redis_url):
    started = []

    def start(work, most=1):
        started.append(RqThreads(redis_url, Lane.TURN, most, lambda lane, key: work(key)))
        started[-1].staff()
        return started[-1]

    yield start
    for workers in started:
        workers.stop()


def test_a_job_names_an_importable_function_and_carries_a_lane_and_an_id(queue, ring):
    ring(7)
    [job] = queue.jobs
    assert (job.func.__module__, job.args) == ("bot.jobs", ["turn", 7])


def test_an_urgent_job_goes_ahead_of_the_others(ring, serve):
    done = []
    ring(1, 2)
    ring(3, first=True)
    serve(done.append)
    eventually(lambda: len(done) == 3)
    assert done == [3, 1, 2]


def test_rq_sees_a_worker_and_counts_its_jobs_until_it_signs_off(redis, ring, serve):
    workers = serve(lambda key: None)
    ring(1, 2)
    eventually(lambda: [each.successful_job_count for each in Worker.all(redis)] == [2])
    workers.sign_off()
    assert (Worker.all(redis), redis.keys("rq:job:*")) == ([], [])


def test_a_job_is_listed_as_started_while_it_runs_and_leaves_nothing_behind(redis, queue, ring, serve):
    seen = []
    ring(1)
    serve(lambda key: seen.append((queue.started_job_registry.count, Worker.all(redis)[0].get_state())))
    eventually(lambda: [each.successful_job_count for each in Worker.all(redis)] == [1])
    assert seen == [(1, "busy")]
    assert Worker.all(redis)[0].get_state() == "idle"
    assert [key for key in redis.scan_iter() if key.startswith((b"rq:job", b"rq:execution", b"rq:wip"))] == []


def test_a_failed_job_is_kept_without_the_words_of_its_error(queue, ring, serve, caplog):
    said = "Zanzibar"

    def fail(key):
        raise ValueError(said)

    serve(fail)
    ring(1)
    [job_id] = eventually(queue.failed_job_registry.get_job_ids)
    kept = queue.fetch_job(job_id).latest_result().exc_string
    assert ("ValueError at" in kept, said in kept + caplog.text) == (True, False)


def test_workers_are_added_up_to_the_limit_while_all_are_busy_and_the_spare_ones_leave(
    redis, queue, ring, serve, monkeypatch
):
    monkeypatch.setattr("workers.rq_threads._SPARE_IDLES_SECONDS", 1)
    begun, released = [], threading.Event()
    ring(*range(5))
    serve(lambda key: (begun.append(key), released.wait(PATIENCE)), most=3)
    eventually(lambda: len(begun) == 3)
    assert (Worker.count(redis), queue.count) == (3, 2)
    released.set()
    eventually(lambda: len(begun) == 5 and Worker.count(redis) == 1)


def test_a_stopped_worker_leaves_a_new_job_for_another(redis, queue, ring, serve):
    done = []
    workers = serve(done.append)
    eventually(lambda: any("b" in client["flags"] and client["db"] == "15" for client in redis.client_list()))
    workers.stop()
    ring(1)
    eventually(lambda: Worker.count(redis) == 0)
    assert (done, queue.count) == ([], 1)


def test_after_redis_is_emptied_a_worker_goes_on_and_registers_again(redis, ring, serve, monkeypatch):
    monkeypatch.setattr("workers.rq_threads._MAINTENANCE_SECONDS", 0)
    done = []
    serve(done.append)
    eventually(lambda: Worker.count(redis))
    redis.flushdb()
    ring(1)
    eventually(lambda: done and [each.queue_names() for each in Worker.all(redis)] == [["stillhere-turn"]])


def test_a_job_that_is_not_ours_runs_nothing_and_stops_nothing(redis, queue, ring, serve, tmp_path):
    done = []
    queue.enqueue("os.mkdir", str(tmp_path / "made"))
    queue.enqueue(JOB, "turn", 5, on_success=Callback("builtins.print"))
    Queue(queue.name, connection=redis).enqueue(JOB, "turn", 6)  # pickled
    redis.rpush(queue.key, "no-such-job")
    ring(7)
    serve(done.append)
    assert (eventually(lambda: done), list(tmp_path.iterdir())) == ([7], [])


def test_a_redis_that_does_not_answer_is_given_up_on_and_then_rested():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        queues = Queues(f"redis://127.0.0.1:{silent.getsockname()[1]}")
        assert [queues.enqueue(Lane.TURN, key) for key in (1, 2)] == [False, False]
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()
    assert not queues.is_up()
