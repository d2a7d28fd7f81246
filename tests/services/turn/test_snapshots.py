"""A turn's snapshot refers to earlier replies and check-ins, and gives back what the turn read."""

import json
from dataclasses import replace

import pytest

from services.turn import snapshots
from store.tables.messages import turns

DAYS = ("long day, so tired", "slept badly again", "I had a lovely walk", "work was stressful today")


@pytest.fixture
def reads(world, model, monkeypatch):
    """What each of several turns read, some of them in the same second."""
    packed, pack = [], snapshots.of_turn
    monkeypatch.setattr(snapshots, "of_turn", lambda value, rows: (packed.append(value), pack(value, rows))[1])
    world.use_model(model)
    they, other = world.someone(), world.someone()
    for number, text in enumerate(DAYS):
        they.say(text)
        other.say(text)
        they.wait(minutes=number % 2)
    return packed


def untimed(read):
    screenings = tuple(replace(each, spans=()) for each in read.turn.screenings)
    return replace(read, turn=replace(read.turn, screenings=screenings))


def test_a_snapshot_gives_back_what_was_read_however_much_came_after(world, reads):
    with world.rt.store.read() as db:
        assert [snapshots.read(db, row.id, row.snapshot) for row in world.rows(turns)] == [*map(untimed, reads)]


def test_a_snapshot_holds_no_copy_of_earlier_replies_or_checkins(world, reads):
    body = json.dumps(world.rows(turns)[-1].snapshot["body"])
    assert (len(reads[-1].turn.state.replies), len(reads[-1].memory.checkins)) == (3, 3)
    assert ('"replies"' in body, '"checkins"' in body) == (False, False)
