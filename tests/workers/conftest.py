import pytest
from redis import Redis


@pytest.fixture
def redis_url(servers, monkeypatch):
    """An empty Redis. Enqueueing waits for it, since on a busy machine it would give up, as it is meant to."""
    monkeypatch.setattr("workers.queues._GIVE_UP_SECONDS", 5)
    url = f"{servers.redis_url}?db=15"
    redis = Redis.from_url(url)
    redis.flushdb()
    yield url
    for client in redis.client_list():  # or a stopped worker that is still waiting would take the next test's job
        if client["db"] == "15" and "b" in client["flags"]:
            redis.client_unblock(client["id"], error=True)
