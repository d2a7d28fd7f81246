"""The real child process."""

import os
import signal
import threading
from pathlib import Path

import pytest
from PIL import Image

from core.media import MediaVerdict, Unusable
from core.messages import Form
from pipeline.media import decoding
from pipeline.media.child import ChildProcess, Closed, StepFailed
from pipeline.media.media_process import MediaProcess
from services.inbound import media
from store.tables import media as tables
from store.tables.work import leases
from tests.pipeline.media import mishaps
from tests.pipeline.media.drawings import saved
from tests.processes.service import PATIENCE, eventually

BLANK = saved(Image.new("RGB", (64, 64), "skyblue"))


@pytest.fixture
def child():
    started = ChildProcess()
    yield started
    started.close()


@pytest.fixture
def world(small_world):
    small_world.change(media_process=MediaProcess())
    yield small_world
    small_world.rt.media_process.close()


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_steps_share_one_other_process_until_it_has_been_idle(child, monkeypatch):
    pid = child.run(mishaps.pid)
    monkeypatch.setattr("pipeline.media.child._IDLE_SECONDS", 0)
    assert child.run(mishaps.pid) == pid != os.getpid()
    eventually(lambda: not is_alive(pid))
    assert child.run(mishaps.pid) != pid


def test_a_process_that_was_killed_is_replaced_and_the_step_is_not_blamed(child):
    pid = child.run(mishaps.pid)
    os.kill(pid, signal.SIGKILL)
    assert child.run(mishaps.pid) != pid


def test_a_step_that_hangs_is_given_up(tmp_path):
    with pytest.raises(StepFailed):
        ChildProcess(step_seconds=0.01).run(mishaps.hang, str(tmp_path / "begun").encode())


def test_a_refusal_keeps_its_verdict(child):
    with pytest.raises(Unusable) as refused:
        child.run(mishaps.refuse)
    assert refused.value.verdict is MediaVerdict.TOO_LONG


def test_an_unforeseen_error_comes_back_without_its_words(child):
    with pytest.raises(StepFailed, match=r"^ValueError at [^Z]*$"):
        child.run(mishaps.quote, "Zanzibar")


def test_a_closed_process_does_not_start_again(child):
    child.close()
    with pytest.raises(Closed):
        child.run(mishaps.pid)


def test_a_file_that_crashes_the_decoder_is_answered_and_so_is_the_next(world, post, says, monkeypatch):
    they = world.someone()
    with monkeypatch.context() as crashing:
        crashing.setattr(decoding, "look", mishaps.crash)
        assert says(they, post.send(they, Form.PHOTO, BLANK), "media.unopened")
    assert says(they, post.send(they, Form.PHOTO, BLANK), "media.photo")


def test_a_file_that_is_cut_off_by_a_stop_is_left_for_the_next_worker(world, post, tmp_path, monkeypatch):
    they, begun = world.someone(), Path(tmp_path, "begun")
    monkeypatch.setattr(decoding, "look", mishaps.hang)
    post.hold(they, Form.PHOTO, str(begun).encode())
    worker = threading.Thread(target=media.examine_next, args=(world.rt, they.id))
    worker.start()
    eventually(begun.exists)
    world.rt.media_process.close()
    worker.join(PATIENCE)
    [job] = world.rows(tables.media)
    assert (job.attempts, job.verdict, world.rows(leases), len(media.due(world.rt))) == (0, None, [], 1)
