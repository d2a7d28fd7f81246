"""Leaving while a background thread is inside a model, as when `chat` ends while chunks are being indexed."""

import subprocess
import sys

import pytest

BUSY = """
import atexit, itertools, threading
import click
from bot.cli import main
from pipeline.models.local_classifier import load_classifier

@click.command()
@click.argument("status", type=int)
def command(status):
    classifier, started = load_classifier(), threading.Event()

    def read():
        for number in itertools.count():
            classifier.risk(f"day {number} was a long one at work", ())
            started.set()

    threading.Thread(target=read, daemon=True).start()
    started.wait()
    atexit.register(print, "tidied")
    print("done")
    raise SystemExit(status)

main.cli = command
main.main()
"""


@pytest.mark.parametrize("status", [0, 2])
def test_a_busy_model_changes_neither_the_status_nor_the_output(status):
    ended = subprocess.run([sys.executable, "-c", BUSY, str(status)], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout) == (status, "done\ntidied\n"), ended.stderr
