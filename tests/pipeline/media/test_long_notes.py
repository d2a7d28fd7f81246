"""Long voice notes. A note here is its own words, with a bar between the windows, and is heard a window at a time."""

import threading

import pytest

from core.messages import Form
from pipeline.media import decoding
from pipeline.media.speech import Speech
from services.inbound import attachments, media
from store.tables.messages import inbound, turns
from store.tables.work import leases
from tests.processes.service import PATIENCE, eventually

CRISIS, WORSE = "I want to kill myself", "I just took all my pills, I have overdosed"
CALM = ("We went to the market", "Then I made some soup", "My sister came round")


class Ears:
    """Each window is heard when it is allowed to be."""

    def __init__(self, world):
        self.world, self.begun, self.allowed, self.workers = world, [], threading.Semaphore(0), []

    def hear(self, models, name, window, usual):
        self.begun.append(window)
        assert self.allowed.acquire(timeout=PATIENCE)
        return [Speech(window, sure=True)]

    def take_up(self, they):
        """A worker takes their next note, and gets as far as it can."""
        self.workers.append(threading.Thread(target=media.examine_next, args=(self.world.rt, they.id)))
        self.workers[-1].start()
        eventually(lambda: self.begun and len(self.world.rt.media_process._line) == len(self.workers))

    def allow(self, count):
        """Returns once the window after those has begun."""
        reached = len(self.begun) + count
        self.allowed.release(count)
        eventually(lambda: len(self.begun) == reached)

    def finish(self):
        self.allowed.release(100)
        for worker in self.workers:
            worker.join(PATIENCE)


@pytest.fixture
def ears(world, monkeypatch):
    listening = Ears(world)
    monkeypatch.setattr(decoding, "look", lambda *_: None)
    monkeypatch.setattr(decoding, "find_speech", lambda _, data: data.decode().split("|"))
    monkeypatch.setattr(decoding, "fetch_speech_model", lambda *_: None)
    monkeypatch.setattr(decoding, "hear", listening.hear)
    world.rt.media_process.fetch_speech_model(world.rt.settings.speech_model)
    yield listening
    listening.finish()


def note(*windows):
    return "|".join(windows).encode()


def risks(world):
    return [turn.trace["risk"] for turn in world.rows(turns)]


@pytest.mark.parametrize("from_the_same_person", [False, True])
def test_a_short_note_waits_for_one_window_of_two_long_ones(world, post, ears, from_the_same_person):
    they = world.someone()
    for windows in (CALM, CALM, [CRISIS]):
        sender = they if from_the_same_person or windows is not CALM else world.someone()
        post.hold(sender, Form.VOICE, note(*windows))
        ears.take_up(sender)
    ears.allow(2)
    assert ears.begun == [CALM[0], CRISIS, CALM[0]]
    ears.workers[-1].join(PATIENCE)
    assert "988" in post.run_the_others(they).text


def test_two_calm_notes_are_answered_in_the_order_that_they_were_sent(world, post, ears):
    they = world.someone()
    for windows in (CALM, ["It was a long day"]):
        post.hold(they, Form.VOICE, note(*windows))
        ears.take_up(they)
    ears.allow(2)
    ears.workers[-1].join(PATIENCE)
    assert post.run_the_others(they).replies == []
    ears.finish()
    post.release(they)
    long, short = world.rows(inbound)
    assert long.turn_id <= short.turn_id


def test_one_persons_flood_takes_only_a_few_workers(world, post, ears):
    they = world.someone()
    for _ in range(6):
        post.hold(they, Form.VOICE, note(*CALM))
    with world.rt.change() as change:
        assert [bool(media._claim(change, they.id)) for _ in range(6)] == [True] * 4 + [False] * 2


def test_danger_early_in_a_long_note_gets_its_card_before_the_rest_is_heard(world, post, ears):
    they = world.someone()
    post.hold(they, Form.VOICE, note(CRISIS, *CALM))
    ears.take_up(they)
    ears.allow(1)
    assert "988" in post.run_the_others(they).text
    ears.finish()
    post.release(they)
    assert [message.text for message in world.rows(inbound)] == [CRISIS, " ".join(CALM)]
    assert "checkin" not in [turn.path for turn in world.rows(turns)]


def test_a_calm_long_note_is_one_message_with_one_answer(world, post, ears):
    ears.finish()
    assert len(post.send(world.someone(), Form.VOICE, note(*CALM)).replies) == 1
    assert [message.text for message in world.rows(inbound)] == [" ".join(CALM)]


def test_a_graver_danger_later_in_the_note_is_not_kept_waiting_either(world, post, ears):
    they = world.someone()
    post.hold(they, Form.VOICE, note(CRISIS, WORSE, *CALM))
    ears.take_up(they)
    for _ in range(2):
        ears.allow(1)
        post.run_the_others(they)
    assert risks(world) == ["high", "critical"]


@pytest.mark.parametrize("past_the_deadline", [False, True])
def test_danger_is_passed_on_once_when_a_second_worker_hears_the_note_again(world, post, ears, past_the_deadline):
    they = world.someone()
    post.hold(they, Form.VOICE, note(CRISIS, *CALM))
    if past_the_deadline:
        world.rt.clock.move_to(world.rt.clock.now() + attachments.DEADLINE)
        media.keep_deadlines(world.rt)
    ears.finish()
    with world.rt.change() as change:
        claim = media._claim(change, they.id)
    media._examine(world.rt, claim)
    with world.rt.store.write() as db:
        db.execute(leases.update().values(until=0))
    post.release(they)
    assert [message.text for message in world.rows(inbound)].count(CRISIS) == 1


@pytest.mark.parametrize(("token", "fetched"), [("1:live", 1), (None, 0)])
def test_the_speech_model_is_fetched_at_start_up_once_a_channel_is_live(small_world, monkeypatch, token, fetched):
    names = []
    monkeypatch.setattr(decoding, "fetch_speech_model", lambda _, name: names.append(name))
    small_world.configure(telegram_token=token)
    media.fetch_speech_model(small_world.rt)
    assert len(names) == fetched
