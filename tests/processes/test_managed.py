"""Full mode on what a small managed plan gives: 20 connections, behind a transaction pooler, and Redis over TLS."""

import os
import shutil
import signal
import subprocess
from contextlib import closing, contextmanager

import psycopg
import pytest
from redis import Redis, RedisError
from rq import Worker
from sqlalchemy.exc import DBAPIError

from scripts import servers as private
from store.database import Store
from store.tables.work import marks
from tests.conftest import missing
from tests.processes.phones import Phone
from tests.processes.service import Service, eventually, free_port
from tests.world import ACKNOWLEDGMENT
from workers import queues

POOLER = """
[databases]
* = host={folder}
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = trust
auth_file = {folder}/pooler-users
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
max_client_conn = 20
"""


@contextmanager
def serving(*arguments, **options):
    server = private.Server(*arguments, **options)
    server.start()
    try:
        yield
    finally:
        server.stop(signal.SIGKILL)


@pytest.fixture(scope="module")
def pooled_url(servers, new_database):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        missing("there is no pgbouncer: install it")
    folder, url = servers.folder, f"{new_database()}&port=6432"
    (folder / "pooler-users").write_text('"stillhere" ""\n')
    (folder / "pooler.ini").write_text(POOLER.format(folder=folder))
    command = [program, *(["-u", "nobody"] if private.IS_ROOT else []), str(folder / "pooler.ini")]
    with serving(command, folder / "pooler.log", lambda: psycopg.connect(url).close()):
        yield url


@pytest.fixture
def tls_redis_url(servers, tmp_path):
    key, certificate, port = tmp_path / "redis.key", tmp_path / "redis.crt", free_port()
    request = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=redis",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
    ]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    url = f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}"
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no --dir {tmp_path}".split()
    command = [servers.redis._command[0], *options, "--tls-cert-file", str(certificate), "--tls-key-file", str(key)]
    with serving(command, tmp_path / "redis.out", lambda: Redis.from_url(url).ping()):
        yield url


def test_people_are_answered_and_a_crisis_is_carded_and_paged(pooled_url, tls_redis_url, tmp_path):
    with Service(tmp_path, pooled_url, tls_redis_url) as service:
        service.launch()
        phones = [Phone(service, "telegram") for _ in range(8)]
        for text in ("hello", "YES", "SKIP", "It was a long day at work today"):
            for phone in phones:
                phone.send(phone.write(text))
            replies = [phone.read().text for phone in phones]
        assert all(ACKNOWLEDGMENT in reply for reply in replies)
        assert "988" in phones[0].say("I want to kill myself tonight").text
        eventually(lambda: service.pager.requests)
        assert sum(worker.successful_job_count for worker in Worker.all(Redis.from_url(tls_redis_url)))
        assert [line for line in service.logs.splitlines() if '"level": "error"' in line] == []


def test_a_self_signed_redis_is_reached_only_when_its_url_says_not_to_check(tls_redis_url):
    url = tls_redis_url.partition("?")[0]
    assert queues.connect(f"{url}?ssl_cert_reqs=none", 5).ping()
    with pytest.raises(RedisError, match="certificate"):
        queues.connect(url, 5).ping()


@pytest.mark.parametrize(("pooled", "prepares"), [(True, False), (False, True)])
def test_statements_are_prepared_only_on_a_connection_of_our_own(pooled_url, pooled, prepares):
    url = pooled_url if pooled else pooled_url.removesuffix("&port=6432")
    with closing(Store.postgres(url)) as store, store.read() as db:
        assert (db.connection.driver_connection.prepare_threshold is not None) is prepares


def test_a_store_that_refuses_writes_does_not_pass_that_on_to_the_poolers_next_client(pooled_url):
    with closing(Store.postgres(pooled_url)) as store:
        for number in range(4):
            with (
                closing(store.read_only()) as refusing,
                refusing.read() as db,
                pytest.raises(DBAPIError, match="read-only"),
            ):
                db.execute(marks.insert().values(name="refused", value=1))
            with store.write() as db:
                assert db.execute(marks.insert().values(name=f"taken {number}", value=1)).inserted_primary_key
