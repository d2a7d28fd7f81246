import gzip
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import date, time

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from bot import wiring
from bot.cli.main import cli
from core.messages import Form, Inbound, Via
from core.settings import Settings
from core.vectors import pack, unpack
from services.inbound import intake
from services.privacy import data_rights
from store import columns, copying, schema
from store.compact_json import CompactJson
from store.tables import whole_schema
from store.tables.messages import outbox
from store.tables.people import people
from tests.services.outbound.rig import CRISIS, DAY
from tests.world import START

KEY = "the-secret-key"
SAMPLES = {
    sa.JSON: {"a": [1, 2.5, None, 'थका "x" \\ 😞']},
    sa.Text: "007 थका 😞\r\n",
    sa.Boolean: True,
    sa.Integer: 2**31 - 1,
    sa.Double: 0.1 + 0.2,
    sa.Date: date(2027, 3, 1),
    sa.Time: time(19, 30),
    sa.LargeBinary: bytes(range(256)),
    columns.Moment: START.replace(microsecond=123456),
    columns.Vector: unpack(pack([0.1, -0.7, 0.003])),
    CompactJson: {"spans": [], "text": "थका 😞"},
}


class Place:
    """An empty database of one kind, and `stillhere db` as it is run with the settings that name it."""

    def __init__(self, folder, url=None):
        full = {"DATABASE_URL": url, "REDIS_URL": "unix:///unused"} if url else {}
        self.environment = {"STILLHERE_DATA_DIR": str(folder), "STILLHERE_SECRET_KEY": KEY, **full}
        self.store = wiring.store_of(Settings(**self.environment))

    def db(self, *arguments, **settings):
        arguments = ["db", *map(str, arguments)]
        return CliRunner().invoke(cli, arguments, env=self.environment | settings, catch_exceptions=False)

    def migrated(self):
        schema.migrate(self.store)
        return self


@pytest.fixture
def place(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("core.logs.configure", lambda level: None)
    made = []

    def make(kind):
        url = request.getfixturevalue("new_database")() if kind == "postgres" else None
        made.append(Place(tmp_path / f"data{len(made)}", url))
        return made[-1]

    yield make
    for each in made:
        each.store.close()


def plain(table):
    kinds = {columns.Named: sa.Text(), columns.Shaped: columns.Json}
    return sa.table(table.name, *(sa.column(each.name, kinds.get(type(each.type), each.type)) for each in table.c))


def fill(store):
    """A row in every table, with something in every column. The people's last id is one that was deleted."""
    with store.write() as db:
        for table in map(plain, whole_schema().sorted_tables):
            row = {c.name: next(v for kind, v in SAMPLES.items() if isinstance(c.type, kind)) for c in table.c}
            keys = {c.name: 7 for c in whole_schema().tables[table.name].c if c.name == "id" or c.foreign_keys}
            db.execute(table.insert().values(row | keys))
    return [newcomer(store, keep=False) for _ in range(3)][-1]


def newcomer(store, keep=True):
    with store.write() as db:
        new = people.insert().values(via="sms", address="new", created_at=START, language="en").returning(people.c.id)
        person_id = db.scalar(new)
        db.execute(people.delete().where(people.c.id == person_id, sa.literal(not keep)))
    return person_id


def contents(store, but=()):
    with store.read() as db:
        return {
            table.name: [
                [v.tolist() if hasattr(v, "tolist") else v for v in row] for row in db.execute(plain(table).select())
            ]
            for table in whole_schema().sorted_tables
            if table.name not in ("audit", *but)
        }


@pytest.mark.parametrize(("made_on", "restored_on"), [("sqlite", "sqlite"), ("postgres", "postgres")])
def test_a_backup_restores_every_column_and_no_id_is_given_out_again(place, tmp_path, made_on, restored_on):
    old, new = place(made_on).migrated(), place(restored_on)
    fill(old.store)
    before = contents(old.store, but=("marks", "sessions", "invitations", "leases"))
    file = tmp_path / old.db("backup", tmp_path).stdout.strip()
    saved, later = file.read_bytes(), newcomer(old.store)
    assert file.stat().st_mode & 0o077 == 0 and list(tmp_path.glob("*stillhere-*")) == [file]
    restored = new.db("restore", file)
    assert "people: 1;" in restored.stdout and file.read_bytes() == saved
    after = contents(new.store, but=["marks"])
    assert after == before | {"sessions": [], "invitations": [], "leases": []} and all(before.values())
    assert newcomer(new.store) > later + 100_000


def test_copy_takes_everything_to_postgres_once_the_service_has_stopped(place, tmp_path):
    old, new = place("sqlite").migrated(), place("postgres")
    last_id, folder = fill(old.store), {"STILLHERE_DATA_DIR": str(tmp_path / "data0")}
    assert "DATABASE_URL" in old.db("copy").stderr
    old.store.close()
    with holding(tmp_path / "data0" / "stillhere.db"):
        assert "Stop Stillhere first" in new.db("copy", **folder).stderr
    (tmp_path / "data0" / "secret.key").write_text("the generated key")
    copied = new.db("copy", **folder)
    assert copied.exit_code == 0 and "secret.key" in copied.stderr
    assert contents(new.store) == contents(old.store) and newcomer(new.store) == last_id + 1
    with new.store.read() as db:
        assert db.scalar(sa.text("SELECT vector_dims(vector) FROM history")) == 3
    old.store.close()
    assert "nothing is overwritten" in new.db("copy", **folder).stderr


@contextmanager
def holding(path):
    code = f"import sqlite3; db = sqlite3.connect({str(path)!r}); print(db.execute('SELECT * FROM marks')); input()"
    with subprocess.Popen([sys.executable, "-uc", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        yield
        other.communicate(b"\n")


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("made_on", "restored_on"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_conversations_carry_on_and_what_went_after_the_backup_is_not_said_twice(rig, place, made_on, restored_on):
    old, new = place(made_on).migrated(), place(restored_on)
    rig.change(store=old.store)
    talker, stopped, in_crisis = rig.phone(), rig.phone(), rig.phone()
    talker.say(DAY)
    stopped.say("STOP")
    in_crisis.text(CRISIS)
    talker.owe("Still queued.")
    old.db("backup", "backup.db")
    rig.work()
    assert "1 may have been sent since" in new.db("restore", "backup.db").stderr
    rig.change(store=new.store)
    rig.wait(minutes=1)
    assert talker.texts.count("Still queued.") == 1 and rig.queue == [("unknown", talker.address)]
    assert len(talker.say("It was a long day at home as well")) == 1 and stopped.say(DAY) == []
    assert len(rig.items("crisis")) == 1 and rig.rows(outbox, purpose="card")[0].state == "sent"


def test_a_backup_of_postgres_is_of_one_moment(place, monkeypatch):
    old, as_stored = place("postgres").migrated(), copying.as_stored

    def written_to_meanwhile(column):
        if column is people.c.id:
            newcomer(old.store)
        return as_stored(column)

    monkeypatch.setattr(copying, "as_stored", written_to_meanwhile)
    old.db("backup", "backup.db")
    monkeypatch.setattr(copying, "as_stored", as_stored)
    assert "people: 0;" in place("sqlite").db("restore", "backup.db").stdout and contents(old.store)["people"]


def test_a_file_that_is_no_whole_backup_is_refused_and_nothing_is_ever_replaced(place, tmp_path):
    old, new = place("sqlite").migrated(), place("sqlite")
    newcomer(old.store)
    assert "there is no database" in old.db("backup", "a.db", STILLHERE_DATA_DIR=str(tmp_path / "typo")).stderr
    assert "cannot write there" in old.db("backup", "missing/a.db").stderr
    assert [old.db("backup", "a.db").exit_code for _ in range(2)] == [0, 2]
    whole = (tmp_path / "a.db").read_bytes()
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    faults = {"cut short": whole[: len(whole) // 2], "compressed": gzip.compress(whole), "not a Stillhere": b""}
    for cause, data in (faults | {"other program": (tmp_path / "other.db").read_bytes()}).items():
        (tmp_path / "bad.db").write_bytes(data)
        refused = new.db("restore", "bad.db")
        assert refused.exit_code == 2 and cause in refused.stderr
    assert "No such file" in new.db("restore", "gone.db").stderr
    assert "nothing is overwritten" in old.db("restore", "a.db").stderr
    assert "another secret key" in new.db("restore", "a.db", STILLHERE_SECRET_KEY="a-new-one").stderr


def test_a_restore_that_fails_half_way_quotes_nobody_and_can_be_run_again(place, tmp_path):
    old, new = place("sqlite").migrated(), place("postgres")
    newcomer(old.store)
    old.db("backup", "a.db")
    with closing(sqlite3.connect(shutil.copy(tmp_path / "a.db", "orphan.db"))) as raw, raw:
        raw.execute("INSERT INTO list_items (person_id, list, text) VALUES (99, 'shopping', 'their words')")
    refused = new.db("restore", "orphan.db")
    assert refused.exit_code == 1 and "list_items" in refused.stderr and "their words" not in refused.stderr
    assert "people: 1;" in new.db("restore", "a.db").stdout


def test_an_older_backup_is_migrated_on_its_way_in_and_a_newer_one_is_refused(place, next_release):
    old, new = place("sqlite").migrated(), place("sqlite")
    newcomer(old.store)
    with next_release("op.execute(\"UPDATE people SET name = 'migrated'\")"):
        old.db("backup", "older.db")
        assert not schema.is_current(old.store)
        new.db("restore", "older.db")
        new.db("backup", "newer.db")
    with new.store.read() as db:
        assert db.scalar(sa.select(people.c.name)) == "migrated"
    assert "a newer release made this" in place("sqlite").db("restore", "newer.db").stderr


class Since:
    """A service that was backed up, after which one person stopped, one was erased, and one came, stopped and went."""

    def __init__(self, world, old):
        world.change(store=old.store, secret=KEY)
        self.world, self.old = world, old
        self.stayed, self.stopped, self.erased = (world.someone() for _ in range(3))
        self.on_sms = world.someone(Via.SMS)
        for each in (self.stayed, self.stopped, self.erased, self.on_sms):
            each.say("check in with me every day at 6pm")
        self.stayed.say("remind me to take my tablets every day at 8pm")
        old.db("backup", "backup.db")
        self.latecomer, self.gone = world.someone(), world.someone(Via.SMS)
        for each in (self.stopped, self.latecomer, self.gone):
            each.say("STOP")
        with world.rt.change() as change:
            for each in (self.erased, self.gone):
                data_rights.erase(change, each.id, "test")

    def restore(self, new, *arguments):
        result = new.db("restore", "backup.db", *arguments)
        self.world.change(store=new.store)
        return result

    def sent_in_a_day(self):
        self.world.wait(days=1)
        unprompted = (row for row in self.world.rows(outbox, state="sent") if row.purpose != "reply")
        return {(row.person_id, row.purpose) for row in unprompted}


@pytest.fixture
def since(small_world, place, monkeypatch):
    monkeypatch.setattr("bot.cli.db.SystemClock", lambda: small_world.rt.clock)
    return lambda kind: Since(small_world, place(kind).migrated())


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_restore_carries_stops_and_erasures_over_from_the_old_store(since, place, kind):
    now = since(kind)
    assert "STOPs: 2; erasures: 1" in now.restore(place(kind)).stdout
    assert now.erased.stored is None
    assert now.latecomer.stored.stopped_at is not None
    assert now.sent_in_a_day() == {
        (now.stayed.id, "checkin"),
        (now.stayed.id, "medication"),
        (now.on_sms.id, "checkin"),
    }
    intake.receive(now.world.rt, Inbound("again", now.gone.address, Form.TEXT, "hello"))
    assert now.world.rows(people, address=now.gone.address.id)[0].stopped_at is not None


def test_an_old_store_that_has_moved_can_be_named(since, place, tmp_path):
    now = since("sqlite")
    now.old.store.close()
    (tmp_path / "data0").rename(tmp_path / "moved")
    assert "erasures: 1" in now.restore(place("sqlite"), "--old", tmp_path / "moved").stdout


def test_some_other_database_is_never_taken_for_the_old_store(since, place):
    now, other, new = since("sqlite"), place("sqlite").migrated(), place("sqlite")
    refused = now.restore(new, "--old", other.environment["STILLHERE_DATA_DIR"])
    assert "not the database that this backup was made from" in refused.stderr
    assert now.world.rows(people) == []


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("fate", ["deleted", "damaged"])
def test_without_the_old_store_it_says_so_and_holds_check_ins_until_they_write(since, place, tmp_path, kind, fate):
    now = since("sqlite")
    now.old.store.close()
    file = tmp_path / "data0" / "stillhere.db"
    file.unlink() if fate == "deleted" else file.write_bytes(file.read_bytes()[:9000])
    assert "were not carried over" in now.restore(place(kind)).stderr
    assert now.sent_in_a_day() == {(now.stayed.id, "medication"), (now.on_sms.id, "checkin")}
    intake.receive(now.world.rt, Inbound("again", now.stayed.address, Form.TEXT, "hello"))
    assert {who for who, why in now.sent_in_a_day() if why == "checkin"} == {now.stayed.id, now.on_sms.id}
