"""Nothing that a command prints can give the terminal orders."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import opening, terminal
from bot.cli.main import cli
from store.tables.people import invitees
from tests.world import START

NAME = "Ana\x9b2J\u202egpj\u2066"
SHOWN = "Ana\\u009b2J\\u202egpj\\u2066"


@pytest.fixture
def run(small_world, they, monkeypatch):
    monkeypatch.setattr(opening, "runtime", lambda *_: small_world.rt)
    with small_world.rt.change() as change:
        listed = {"listed_as": NAME, "permission": "form", "imported_at": START, "imported_by": "Jo"}
        change.db.execute(invitees.insert().values(person_id=they.id, **listed))
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False).output


def test_a_name_in_a_listing_is_escaped(run):
    assert SHOWN in run("people", "list")


def test_json_is_escaped_and_reads_back_the_same(run, they):
    line, export = run("people", "list", "--json").splitlines()[0], run("person", "export", str(they.address))
    assert SHOWN in line
    assert SHOWN in export
    assert json.loads(line)["name"] == NAME


def test_an_error_that_quotes_its_input_is_escaped(run):
    assert f"{SHOWN}\\u001b" in run("inspect", "risk", f"{NAME}\x1b")


def test_a_table_is_escaped(capsys):
    terminal.echo_table(["Name"], [[f"[red]{NAME}"]])
    assert f"[red]{SHOWN}" in capsys.readouterr().out


def test_real_writing_is_printed_as_it_is():
    written = "क्‍ष مرحبا 👩‍👩‍👧\tJosé\r\n"
    assert terminal.escaped(written) == written


def test_no_command_prints_by_another_way():
    commands = [path for path in Path(terminal.__file__).parent.glob("*.py") if path.name != "terminal.py"]
    assert [path.name for path in commands if re.search(r"click\.s?echo|\bprint\(", path.read_text())] == []
