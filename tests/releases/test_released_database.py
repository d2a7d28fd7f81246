"""A database that release 0.1.0 was using carries on from where it was."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time

import pytest
import yaml

from core.messages import Address, Form, Inbound, Via
from core.work import Delivery, Purpose, Stage
from services.inbound import intake
from services.staff import replay
from store.tables.messages import inbound, outbox
from store.tables.people import people
from tests.releases.conftest import ADDRESSES, RELEASE, UPGRADES, WAYS, unpacked

# A migration may store these another way. The tests of answers and of replay show that their meaning is kept.
RESHAPED = {"people.question", "inbound.screening", "inbound.snapshot", "turns.snapshot", "history.text"}
ADDED_BY_A_RESTORE = {"audit", "marks"}

# Who answers, with what, a part of the reply, and a part of what is then in one of their columns.
ANSWERS = [
    ("consent", "yes", "call you", "consents.event", "consent"),
    ("consent_holding", "yes", "about what you wrote", "checkins.topic", "work"),
    ("name", "Asha", "Asha", "people.name", "Asha"),
    ("place", "Leeds, UK", "What brings you here", "people.timezone", "Europe/London"),
    ("reason", "work has been hard", "look after", "people.about", "work has been hard"),
    ("cared_for", "my dad", "caring involve", "people.about", "my dad"),
    ("situation", "he has dementia and lives with me", "check in", "people.about", "dementia"),
    ("checkins", "6pm", "each day", "people.checkin_time", "18:00"),
    ("clock", "10am", "each day", "people.timezone", "America/"),
    ("welcome", "yes", "(1/6)", "people.loop", "assessment"),
    ("safety", "yes", "988", "episodes.level", "high"),
    ("mood", "4", "", "checkins.emotion", "sad"),
    ("trap_offer", "yes", "sound like yours", "outbox.buttons", "Fearing the worst"),
    ("trap_pick", "1", "Fear writes the ending", "checkins.trap", "predicting_the_worst"),
    ("recall", "yes", "February 24", "turns.path", "recall"),
    ("thread_name", "Work", "Work", "threads.name", "Work"),
    ("thread_keep", "yes", "remember it", "facts.value", "peanuts"),
    ("slot_when", "tomorrow at 3pm", "3:00 PM", "reminders.what", "call the dentist"),
    ("slot_what", "the bins", "9:00 AM", "reminders.what", "the bins"),
    ("slot_name", "Sam", "JOIN", "watches.asked_by", "Sam"),
    ("slot_zone", "Chicago", "call the bank", "reminders.due_at", "2027-03-02 15:00"),
    ("slot_language", "Spanish", "español", "people.language", "es"),
    ("slot_stretch", "6pm to 11am", "6:00 PM", "people.quiet_hours", "18:00"),
    ("reminded", "taken", "my tablets", "log_entries.text", "tablets"),
    ("coach", "the weeding", "on your next visit", "turns.path", "skill"),
    ("item", "2", "(3/6)", "assessments.answers", "health"),
    ("crisis_item", "3", "988", "episodes.kinds", "self_harm"),
    ("closer_offer", "yes", "(1/4)", "assessments.instrument", "closer"),
    ("benefits_offer", "yes", "A few quick questions", "turns.path", "benefits"),
    ("screener", "yes", "", "circumstances.question", "in_county"),
    ("benefit", "yes", "5 days", "applications.ask_at", "2027-03-06"),
    ("application", "1", "10 days", "applications.step", "applied"),
    ("plan", "yes", "How was it?", "turns.path", "checkin"),
    ("relative", "yes", "11:00 AM", "consents.event", "relative"),
    ("sealed", "Priya", "Welcome back, Priya", "people.sealed_at", "None"),
]
# Who answers, with what, and what of theirs goes and stays.
REMOVALS = [
    ("forget", "forget 1", "facts.value", []),
    ("which_is_wrong", "2", "facts.value", ["penicillin"]),
    ("slot_which", "2", "reminders.what", ["water the plants"]),
    ("slot_sure", "yes", "reminders.what", []),
    ("erase", "yes", "people.id", []),
    ("afresh", "yes", "people.id", []),
]


@pytest.fixture(scope="module", params=WAYS)
def shared(request, upgrade):
    """For tests that each speak to a different person, and let no time pass."""
    return upgrade(request.param)


def _plain(value):
    """The same, whichever database it was read from."""
    if isinstance(value, datetime):
        value = value.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "microseconds")
    elif isinstance(value, date | time):
        value = value.isoformat("microseconds") if isinstance(value, time) else value.isoformat()
    elif isinstance(value, str) and value.startswith(("{", "[")) and value.endswith(("}", "]")):
        value = json.loads(value)
    return json.dumps(int(value) if isinstance(value, bool) else value, sort_keys=True, ensure_ascii=False)


def _theirs(they, place):
    table, column = place.split(".")
    with they.world.rt.store.read() as db:
        query = f'SELECT "{column}" FROM {table} WHERE {"id" if table == "people" else "person_id"} = {they.id}'
        return [value if value is None else _plain(value).strip('"') for value in db.exec_driver_sql(query).scalars()]


@pytest.mark.parametrize("way", WAYS)
def test_every_row_is_there_with_its_content(upgrade, way, tmp_path):
    world = upgrade(way)
    restated = () if way in UPGRADES else ("outbox.state", "outbox.reason", "outbox.due_at", "outbox.tried_at")
    with closing(sqlite3.connect(unpacked(tmp_path / "was.db"))) as was, world.rt.store.read() as db:
        names = was.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        for table in {name for (name,) in names} - {"alembic_version", "sqlite_sequence"}:
            columns = [row[1] for row in was.execute(f"PRAGMA table_info({table})")]
            kept = ", ".join(f'"{each}"' for each in columns if f"{table}.{each}" not in (*RESHAPED, *restated))
            query = f"SELECT {kept} FROM {table}"
            before = sorted(tuple(map(_plain, row)) for row in was.execute(query))
            after = sorted(tuple(map(_plain, row)) for row in db.exec_driver_sql(query))
            if table in ADDED_BY_A_RESTORE:
                after = [row for row in after if row in before]
            assert after == before, table


def test_every_question_that_was_left_open_is_answered_here():
    scripts = yaml.safe_load((RELEASE / "people.yaml").read_text())
    asked = {name for name, script in scripts.items() if "asked" in script and "screened" not in script}
    assert asked == {row[0] for row in (*ANSWERS, *REMOVALS)}


@pytest.mark.parametrize(("name", "answer", "reply", "place", "stored"), ANSWERS, ids=[row[0] for row in ANSWERS])
def test_an_open_question_takes_its_answer(shared, name, answer, reply, place, stored):
    they = shared.known_as(name)
    before = _theirs(they, place)
    step = they.say(answer)
    assert step.replies
    assert reply in step.text
    assert _theirs(they, place) != before
    assert stored in str(_theirs(they, place))


@pytest.mark.parametrize(("name", "answer", "place", "left"), REMOVALS, ids=[row[0] for row in REMOVALS])
def test_an_open_question_about_removing_something_takes_its_answer(shared, name, answer, place, left):
    they = shared.known_as(name)
    assert len(_theirs(they, place)) > len(left)
    assert they.say(answer).replies
    assert _theirs(they, place) == left


def test_a_yes_with_no_question_open_erases_nothing(shared):
    they = shared.known_as("hindi")
    they.say("yes")
    assert they.stored is not None


def test_what_was_remembered_is_still_found(shared):
    they = shared.known_as("regular")
    assert "Maya" in they.say("what's my sister's name?").text
    assert "the boiler broke again" in they.say("what did I say about the boiler?").text
    assert "milk" in they.say("show my shopping list").text


def test_someone_off_the_record_stays_off_it(shared):
    assert shared.known_as("off_record").say("my brother rang again and I am fed up").off_record


def test_a_minor_stays_one(shared):
    assert shared.known_as("minor").say("school was long today").minor


def test_the_stop_of_someone_who_was_erased_still_holds(shared):
    number = ADDRESSES["erased"].removeprefix("sms:")
    intake.receive(shared.rt, Inbound("after-the-upgrade", Address(Via.SMS, number), Form.TEXT, "hello"))
    shared.lanes.drain()
    assert shared.rows(people, address=number)[0].stopped_at is not None


@pytest.mark.parametrize("way", WAYS)
def test_waiting_messages_get_their_replies(upgrade, way):
    world = upgrade(way)
    expected = {
        "waiting_new": "feed the cat",
        "waiting_crisis": "988",
        "waiting_screened": "eggs",
        "waiting_answer": "call the dentist",
    }
    waiting = {name: world.known_as(name) for name in expected}
    world.wait(seconds=1)
    for name, they in waiting.items():
        assert expected[name] in they.wait(seconds=0).text
    assert {row.stage for row in world.rows(inbound)} == {Stage.DONE}


@pytest.mark.parametrize("way", WAYS)
def test_a_queued_reply_goes_after_an_upgrade_and_is_in_doubt_after_a_restore(upgrade, way):
    world = upgrade(way)
    they = world.known_as("queued")
    world.wait(seconds=1)
    [outgoing] = world.rows(outbox, person_id=they.id)
    assert outgoing.state is (Delivery.SENT if way in UPGRADES else Delivery.UNKNOWN)


@pytest.mark.parametrize("way", WAYS)
def test_reminders_pages_and_follow_ups_fall_due_as_planned(upgrade, way):
    world = upgrade(way)
    reminded, stopped, in_crisis = map(world.known_as, ("reminded", "stopped", "crisis"))
    pages = len(world.rows(outbox, purpose=Purpose.PAGE))
    world.wait(minutes=8)
    assert len(world.rows(outbox, purpose=Purpose.PAGE)) >= pages + 2
    with world.rt.store.write() as db:  # or they would be paged about all night
        db.exec_driver_sql("UPDATE reviews SET page_at = NULL")
    assert "take my tablets" in reminded.wait(days=1).text
    assert world.rows(outbox, person_id=in_crisis.id, purpose=Purpose.FOLLOW_UP)
    assert stopped.wait(seconds=0).replies == []


@pytest.mark.parametrize("way", UPGRADES)
def test_old_turns_replay_with_what_they_read_then(upgrade, way):
    world = upgrade(way)
    ids = [row.id for row in world.rows(inbound, stage=Stage.DONE)]
    with closing(replay.DryRun(world.rt, "test", ids)) as run:
        compared = [run.compare(id_) for id_ in ids]
    assert [each.id for each in compared if "error" in each.now] == []
    # Today's rules may read a few of them differently. Without their context, most answers would be.
    assert sum(each.was["path"] == each.now["path"] for each in compared) >= 0.95 * len(ids)
