"""`stillhere programme new|check`, as an operator runs them."""

import re
from datetime import date

import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from programmes.check import check
from programmes.loader import load_programme

TODAY = date(2027, 1, 15)
NAMED = "operator: Us\ncontact: us@example.org\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, ["programme", *arguments])


def assert_lines(lines, starts):
    assert len(lines) == len(starts), lines
    assert [start for start in starts if not any(line.startswith(start) for line in lines)] == [], lines


@pytest.mark.parametrize("name", ["general", "caregiver"])
def test_the_shipped_programmes_lack_only_an_operator_and_a_contact(name):
    found = check(name, TODAY, "US")
    assert (found.problems, [line.split(": ")[1] for line in found.warnings]) == ([], ["operator", "contact"])


def test_a_new_folder_works_as_it_is(run, monkeypatch):
    name = 'Sam: "the {AI}" #1 साथी'
    made = run("new", "our folder", "--extends", "caregiver", "--name", name, "--operator", "Us", "--contact", "000")
    assert made.exit_code == 0 and "stillhere programme check 'our folder'" in made.output
    programme = load_programme("our folder")
    assert (programme.name, programme.contact, programme.features.benefits) == (name, "000", True)
    monkeypatch.setenv("STILLHERE_PROGRAM", "our folder")
    checked = run("check", "--strict")
    assert (checked.exit_code, checked.output) == (0, "our folder: no problems, no warnings\n")


def test_every_example_in_a_new_folder_works_once_uncommented(run, tmp_path):
    run("new", "ours")
    for path in (tmp_path / "ours").rglob("*.yaml"):
        text, count = re.subn(r"(?m)^#(?=  |\w)", "", path.read_text(encoding="utf-8"))
        assert count, path
        path.write_text(text, encoding="utf-8")
    assert [run("check", "ours", *strict).exit_code for strict in ([], ["--strict"])] == [0, 1]


def test_new_writes_over_nothing(run, written):
    folder = written({"ours/programme.yaml": "name: Kept"})
    for arguments in (["ours"], ["ours/programme.yaml"], ["ours/programme.yaml/inside"], ["other", "--name", " "]):
        result = run("new", *arguments)
        assert result.exit_code == 2 and result.output.startswith("Error: ")
    assert [path.read_text() for path in folder.rglob("*.yaml")] == ["name: Kept"]


def test_check_reports_every_problem_at_once_by_file_and_field(run, written):
    written(
        {
            "programme.yaml": "name: A\nname: B\nvoise: Warm\nlimits: {max_words: many}\nwithdraw_benefits: [gone]",
            "notes.yaml": "",
            "wording/es/a.yaml": "ack.saef: Hola\nbootstrap.greet: Hola {nombre}\nkeyword.help: Soy {companion}. STOP",
            "wording/hi/a.yaml": "mood.label.low: " + "क" * 21,
            "wording/hi-Latn/a.yaml": "a: [",
            "chunks/en/a.yaml": "tea: {emotions: [grumpy], when: a, text: b, offer: c, name: d}",
            "traps/fr.yaml": "",
            "situations/a.yaml": "harvest: {topic: work}",
            "skills/a.yaml": "- a list",
            "skills/b.yaml": "a: [",
            "knowledge/a.yaml": "a: {text: {en: A}, source: Us}",
            "instruments/today.yaml": f"items: {{strain: {{text: {{es: {'a' * 250}}}}}}}",
            "benefits.csv": "name,about,next step,zones,phone\nA,B.,C.,cash,211",
            "redirects/helplines/GB.yaml": "withdraw: [nobody]",
            "redirects/helplines/UK.yaml": "",
        }
    )
    result = run("check", ".")
    problems = [line.removeprefix("problem: ") for line in result.output.splitlines() if line.startswith("problem")]
    assert result.exit_code == 1
    assert_lines(
        problems,
        [
            "programme.yaml: name: is repeated on line 2",
            "programme.yaml: voise: ",
            "programme.yaml: limits.max_words: ",
            "programme.yaml: withdraw_benefits: there is no benefit gone",
            "notes.yaml: would never be read",
            "wording/es/a.yaml: ack.saef: there is no wording",
            "wording/es/a.yaml: bootstrap.greet: unknown placeholder {nombre}",
            "wording/es/a.yaml: keyword.help: leaves out {line}",
            "wording/hi/a.yaml: mood.label.low: is 21 characters",
            "wording/hi-Latn/a.yaml: while parsing",
            "chunks/en/a.yaml: tea.emotions.0: ",
            "chunks/en/a.yaml: tea.cues: Field required",
            "traps/fr.yaml: must be named after a language",
            "situations/a.yaml: harvest: a new situation needs",
            "skills/a.yaml: Input should be",
            "skills/b.yaml: while parsing",
            "knowledge/a.yaml: a.confirmed: Field required",
            "instruments/today.yaml: items.strain.text.es: is 299 characters",
            "benefits.csv, row 2, column zones: ",
            "redirects/helplines/GB.yaml: withdraw: there is no line nobody",
            "redirects/helplines/UK.yaml: must be named after",
        ],
    )


@pytest.mark.parametrize("id", ["action.yes", "reminder.snooze", "memory.erase.confirm", "thread.drop"])
def test_a_label_that_is_too_long_for_its_button_is_a_problem(written, id):
    folder = written({"programme.yaml": NAMED, "wording/en/a.yaml": f"{id}: {'a' * 21}"})
    [problem] = check(str(folder), TODAY).problems
    assert problem.endswith(f"{id}: is 21 characters; a button takes 20")


def test_what_works_but_is_doubtful_is_a_warning(written):
    line = "{name: A, purposes: [crisis], call: '112', hours: 24/7, checked: 2025-01-01, sources: [us]}"
    folder = written(
        {
            "programme.yaml": NAMED,
            "wording/en/a.yaml": f"bootstrap.greet: It’s you.\nack.safe: {'a' * 281}",
            "benefits.csv": f"name,about,next step,zones,phnoe,link\nA,{'b' * 280},C.,money,211,example.org",
            "redirects/helplines/NP.yaml": f"lines: {{ours: {line}}}",
        }
    )
    found = check(str(folder), TODAY)
    assert found.problems == []
    assert_lines(
        [line.removeprefix(f"{folder}/") for line in found.warnings],
        [
            "wording/en/a.yaml: bootstrap.greet: leaves out {name}",
            "wording/en/a.yaml: bootstrap.greet: '’' is outside GSM-7",
            "wording/en/a.yaml: ack.safe: is 281 characters",
            "wording: bootstrap.greet and 1 more: not in es, hi, hi-Latn",
            "benefits.csv: a.about and 1 more: not in es, hi, hi-Latn",
            "benefits.csv, row 2, column about: is 282 characters",
            "benefits.csv, column phnoe: is not read",
            "programme.yaml: features.benefits: is off",
            "redirects/helplines/NP.yaml: lines: NP has no ambulance line",
            "redirects/helplines/NP.yaml: lines: NP has no police line",
            "redirects/helplines/NP.yaml: lines.ours.checked: is over a year ago",
        ],
    )


@pytest.mark.parametrize(("arguments", "code"), [(["nowhere"], 1), (["general", "--country", "Narnia"], 2)])
def test_a_bad_argument_is_one_line(run, arguments, code):
    result = run("check", *arguments)
    assert (result.exit_code, len(result.output.splitlines())) == (code, 1)
