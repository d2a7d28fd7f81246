"""A disk that fills, and what stays on it after an erasure."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event
from sqlalchemy.exc import DBAPIError

from bot import web
from services.ops import disk, watchdog
from store import copying
from tests.channels.rigs import Receiver

on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


@pytest.fixture
def fill(rig):
    """From then on the database itself refuses to store more, and still reads."""

    def filled():
        store = rig.rt.store
        if store.engine.dialect.name == "postgresql":
            return rig.change(store=store.read_only())
        with store.read() as db:
            db.exec_driver_sql("VACUUM")
        event.listen(store.engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count = 1").close())
        return None

    yield filled
    rig.rt.store.close()


def ready(rig):
    return web.create_app(rig.rt).test_client().get("/readyz").status_code


def test_readyz_fails_when_nothing_can_be_stored(rig, fill):
    fill()
    assert ready(rig) == 503


def test_readyz_passes_while_there_is_room(rig):
    assert ready(rig) == 200


def test_the_heartbeat_falls_silent_when_nothing_can_be_stored(rig, fill):
    with Receiver() as monitor:
        rig.configure(heartbeat_url=f"{monitor.url}/ping")
        fill()
        with pytest.raises(DBAPIError):
            watchdog.ping_heartbeat(rig.rt)
        assert monitor.sent == []


def test_doctor_fails_when_nothing_can_be_stored(rig, fill, command, monkeypatch):
    for check in ("services.ops.doctor.of_the_models", "bot.providers.check"):
        monkeypatch.setattr(check, lambda rt: ())
    monkeypatch.setattr("bot.wiring.build", lambda settings: rig.rt)
    fill()
    result = command("doctor")
    assert "FAIL  database" in result.stdout
    assert result.exit_code == 1


@on_sqlite
@pytest.mark.parametrize(("free", "pages"), [(80 * 2**20, 1), (8 * 2**30, 0)])
def test_a_low_disk_pages_once_while_a_page_can_still_be_stored(rig, monkeypatch, free, pages):
    monkeypatch.setattr("store.disk.free_bytes", lambda store: free)
    for _ in range(2):
        disk.watch(rig.rt)
        rig.work()
    assert len(rig.pages("outage")) == pages


def on_disk(rig, words):
    """From another process, since closing a handle on the file here would drop SQLite's locks."""
    file = Path(rig.rt.store.engine.url.database)
    code = "import sys; sys.exit(any(sys.argv[1].encode() in open(each, 'rb').read() for each in sys.argv[2:]))"
    return subprocess.call([sys.executable, "-Sc", code, words, *file.parent.glob(f"{file.name}*")]) == 1


@pytest.fixture
def two(rig):
    gone, stays = rig.phone("sms"), rig.phone("sms")
    gone.say("work was tiring because of Zanzibar")
    stays.say("work was tiring because of Timbuktu")
    return gone, stays


@on_sqlite
def test_person_erase_leaves_none_of_their_words_in_the_file_or_its_log(rig, two, command):
    assert on_disk(rig, "Zanzibar")
    command("person", "erase", two[0].address)
    assert not any(on_disk(rig, each) for each in ("Zanzibar", "zanzibar", two[0].to))
    assert on_disk(rig, "Timbuktu")


@on_sqlite
@pytest.mark.parametrize("said", [("erase my data", "yes"), ("forget what I said about Zanzibar",)])
def test_the_clock_does_the_same_for_an_erasure_by_text(rig, two, said):
    for each in said:
        two[0].say(each)
    disk.purge_erased(rig.rt)
    assert not on_disk(rig, "because of Zanzibar")


@on_sqlite
def test_beside_a_backup_it_says_so_and_finishes_afterwards(rig, two, command):
    with closing(copying.unchanging(Path(rig.rt.store.engine.url.database))) as other, copying.snapshot(other) as db:
        copying.counts(db)
        assert "last traces" in command("person", "erase", two[0].address).stderr
    disk.purge_erased(rig.rt)
    assert not on_disk(rig, "Zanzibar")


@on_sqlite
def test_a_large_file_is_rewritten_only_in_a_lull(rig, two, command, monkeypatch):
    monkeypatch.setattr(disk, "_QUICK_BYTES", 0)
    assert "last traces" in command("person", "erase", two[0].address).stderr
    rig.skip(minutes=6)
    disk.purge_erased(rig.rt)
    assert not on_disk(rig, "Zanzibar")
