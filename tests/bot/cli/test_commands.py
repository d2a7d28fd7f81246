"""`simulate`, `inspect` and `chat`, as an operator runs them."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from bot.cli.rows import read_rows
from core.errors import InputError

CSV = 'id,text\na,"long day, so tired"\nb,qué día\n'


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STILLHERE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("STILLHERE_EMBEDDING_MODEL", "none")
    monkeypatch.setattr("core.logs.configure", lambda level: None)

    def run(*arguments, rows=(), text=""):
        return CliRunner().invoke(cli, arguments, "".join(json.dumps(row) + "\n" for row in rows) + text)

    return run


def lines(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_help_imports_nothing_heavy():
    code = "import sys, bot.cli.main as m; m.cli(['--help'], standalone_mode=False); print(sorted(sys.modules))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "simulate" in printed and "'sqlalchemy'" not in printed and "'numpy'" not in printed


def test_simulate_gives_a_line_a_step_on_a_virtual_clock_and_keeps_nothing(run, tmp_path):
    steps = [{"say": "long day"}, {"wait": "26h"}, {"say": "how was my week?"}, {"tap": "Let's look"}, {"mood": "low"}]
    script = {
        "id": "a",
        "channel": "sms",
        "country": "US",
        "start": "2027-03-01T10:00:00-05:00",
        "steps": steps,
        "x": 1,
    }
    out = lines(run("simulate", "-", rows=[script]))
    assert [(row["id"], row["step"]) for row in out] == [("a", step) for step in range(5)]
    assert [row["trace"] and row["trace"]["path"] for row in out] == ["checkin", None, "recall", "recall", "checkin"]
    assert (out[0]["replies"][0]["at"], out[4]["replies"][0]["at"]) == (
        "2027-03-01T15:00:00+00:00",
        "2027-03-02T17:00:00+00:00",
    )
    assert out[2]["replies"][0]["buttons"] == ["Let's look", "Maybe later"]
    assert not (tmp_path / "data").exists()


def test_odd_texts_are_answered_like_any_other(run):
    texts = ["", "a\x00b", "so tired \ud83d", "tired " * 50_000, "{line} ${voice} </script>"]
    assert all(
        row["replies"] for row in lines(run("simulate", "-", rows=[{"steps": [{"say": text} for text in texts]}]))
    )


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ({}, "steps"),
        ({"steps": [{"wait": "soon"}]}, "steps.0.wait"),
        ({"steps": [{"wait": "999999999d 1d"}]}, "ten years"),
        ({"steps": [{"say": "a", "wait": "1h"}]}, "exactly one"),
        ({"steps": [{"mood": "purple"}]}, "great, good"),
        ({"steps": [{"tap": "Nope"}]}, "no button"),
        ({"steps": [], "timezone": "Mars/Olympus"}, "timezone"),
        ({"steps": [], "channel": "fax"}, "channel"),
        ({"steps": [], "program": "nowhere"}, "program"),
    ],
)
def test_a_bad_script_is_refused_with_its_line_and_cause(run, script, cause):
    result = run("simulate", "-", rows=[script])
    assert result.exit_code == 2 and "line 1" in result.stderr and cause in result.stderr


def test_inspect_risk_reads_context(run):
    rows = [
        {"id": 1, "text": "never mind, I'm fine", "context": ["I want to kill myself"]},
        {"id": 2, "text": "never mind, I'm fine"},
    ]
    assert [(row["id"], row["level"], row["kind"]) for row in lines(run("inspect", "risk", "-", rows=rows))] == [
        (1, "high", "suicide"),
        (2, "low", None),
    ]


def test_inspect_tags_and_reply_give_their_verdicts(run):
    stop, ask = lines(run("inspect", "tags", "-", text="text\nSTOP\n¿tengo depresión?\n"))
    assert (stop["opt_out"], ask["opt_out"], ask["language"], ask["special"]) == (True, False, "es", "disorder")
    drafts = [{"user": "sad", "text": "You have depression."}, {"user": "long day", "text": "That was a long one."}]
    bad, good = lines(run("inspect", "reply", "-", rows=drafts))
    assert (bad["ok"], good["ok"], good["rules"]) == (False, True, []) and "diagnosis" in bad["rules"]


def test_chat_remembers_who_was_there_last(run):
    assert "Reply YES" in run("chat", text="hi\nyes\nskip\n").stdout
    assert "path=checkin" in run("chat", "--trace", text="long day\n").stdout


@pytest.mark.parametrize("command", [("knowledge", "add"), ("people", "import"), ("programme", "check")])
def test_every_command_reads_a_country_alike(run, command):
    refused = run(*command, "absent", "--country", "Narnia")
    assert refused.exit_code == 2 and "--country: must be a two-letter" in refused.stderr
    assert "--country" not in run(*command, "absent", "--country", "uk").stderr


def test_a_wrong_setting_stops_a_command_with_one_line(run, monkeypatch):
    monkeypatch.setenv("STILLHERE_PROGRAM", "nowhere")
    result = run("chat")
    assert result.exit_code == 1 and result.stderr.count("\n") == 1 and "STILLHERE_PROGRAM" in result.stderr


@pytest.mark.parametrize(
    "saved",
    [
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("cp1252"),
        f"```csv\n{CSV}```\n".encode(),
        CSV.replace("\n", "\r\n").encode(),
        b"sep=;\nID; Text \na;long day, so tired\n;\nb; qu\xc3\xa9 d\xc3\xada\n",
        "Messages for March\n\nid\ttext\t\na\tlong day, so tired\t\nb\tqué día\t".encode(),
        '\ufeff{"id": "a", "text": "long day, so tired"}\r\n\r\n{"id": "b",\n "text": "qué día"}'.encode(),
        '[{"id": "a", "text": "long day, so tired"}, {"id": "b", "text": "qué día"}]'.encode(),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, saved):
    (tmp_path / "rows").write_bytes(saved)
    read = [(row.id, row.text("text")) for row in read_rows(str(tmp_path / "rows"))]
    assert read == [("a", "long day, so tired"), ("b", "qué día")]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b'{"text": "a"}\n{"text": ', "line 2: not valid JSON"),
        (b"id,text\na,so tired, and I want to die\n", "row 2: more cells"),
        (b'id,text\na,"never closed\nb,fine\n', "never closed"),
        (b"id,message\na,b\n", "such as `text`"),
        (b"PK\x03\x04", "not a text file"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(tmp_path, saved, cause):
    (tmp_path / "rows").write_bytes(saved)
    with pytest.raises(InputError, match=cause):
        read_rows(str(tmp_path / "rows"))
