"""Wording goes to a reviewer in a workbook, and comes back with who approved it and when."""

import io
from dataclasses import replace
from datetime import date

import openpyxl
import pytest
from click.testing import CliRunner

from bot import wiring
from bot.cli.main import cli
from core.errors import InputError
from core.judgments import Language
from core.messages import Via
from core.settings import Settings
from programmes import review, sign_off
from programmes.loader import load_programme
from programmes.sayings import reworded, sayings
from services.ops import doctor

TODAY, HUMAN = date(2027, 3, 1), "wording.keyword.human_queued"
OURS = "We have your request. {line}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "programme.yaml").write_text("extends: caregiver\n")
    return tmp_path


def row_of(folder, id_=HUMAN):
    return next(row for row in review.rows(folder) if (row.saying.id, row.saying.language) == (id_, "en"))


def marked(row, **cells):
    book = openpyxl.load_workbook(io.BytesIO(review.workbook([row], [row])))
    columns = {cell.value.lower().replace(" ", "_"): cell.column for cell in book.active[1]}
    for name, value in cells.items():
        book.active.cell(2, columns[name], value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def send_back(folder, id_=HUMAN, **cells):
    return review.take_in(folder, marked(row_of(folder, id_), **cells), "back.xlsx", "Dr Rao", TODAY)


def upgrade(folder):
    (folder / "wording" / "en").mkdir(parents=True)
    (folder / "wording" / "en" / "ours.yaml").write_text('keyword:\n  human_queued: "Changed. {line}"\n')


def test_every_kind_of_text_is_listed_and_can_be_reworded():
    programme = load_programme("caregiver")
    found = sayings(programme)
    kinds = {"wording", "redirects", "chunks", "traps", "situations", "skills", "knowledge", "instruments", "benefits"}
    assert {each.id.partition(".")[0] for each in found} >= {*kinds, "other_languages"}
    assert {each.variants for each in sayings(reworded(programme, lambda each: ("new",)))} == {("new",)}


def test_the_command_writes_a_workbook_that_comes_back_unchanged(folder):
    out = folder / "es.xlsx"
    CliRunner().invoke(cli, ["programme", "review", str(folder), "--language", "es", "--out", str(out)])
    first = [cell.value for cell in openpyxl.load_workbook(out).active[2]]
    assert first[:2] == ["es", "The crisis card, sent at once when a message shows danger"]
    result = CliRunner().invoke(cli, ["programme", "review", str(folder), "--in", str(out)])
    assert result.output == "0 approved and 0 reworded.\n"


def test_an_approval_keeps_who_and_when_until_the_words_change(folder):
    send_back(folder, approve="Yes", reviewer="Dr Iyer", date=date(2027, 2, 20))
    assert row_of(folder).status == "Approved by Dr Iyer on 2027-02-20"
    upgrade(folder)
    assert not row_of(folder).is_reviewed


@pytest.mark.parametrize("approve", ["yes", ""])
def test_a_spreadsheets_own_quotes_and_spaces_are_no_rewording(folder, approve):
    corrected = review.as_cell(row_of(folder).said).replace("'", "’").replace(" ", "\u00a0", 1)
    taken = send_back(folder, approve=approve, wording=corrected)
    assert (taken.approved, taken.reworded) == (bool(approve), 0)


def test_a_rewording_is_what_is_said_even_after_an_upgrade(folder):
    send_back(folder, new_wording=OURS)
    upgrade(folder)
    assert load_programme(str(folder)).variants(Language.ENGLISH, "keyword.human_queued") == (OURS,)
    assert "The files now say: Changed." in row_of(folder).status


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"new_wording": "We have your request."}, "leaves out {line}"),
        ({"new_wording": "Hello {nmae}. {line}"}, "unknown placeholder"),
        ({"approve": "not sure"}, "yes or no"),
        ({"approve": "yes", "date": "3/4/27"}, "write the date"),
        ({"wording": OURS}, "under New wording"),
    ],
)
def test_a_row_that_is_unsound_is_named_and_nothing_is_kept(folder, cells, cause):
    with pytest.raises(InputError, match=f"row 2: .*{cause}"):
        send_back(folder, **cells)
    assert sign_off.read(folder) == {}


def test_a_workbook_from_before_a_change_approves_nothing_new(folder):
    old = marked(row_of(folder), approve="yes")
    upgrade(folder)
    assert review.take_in(folder, old, "old.xlsx", "Dr Rao", TODAY) == review.Taken(0, 0, [2])


def test_doctor_counts_what_is_unreviewed(small_world, folder):
    send_back(folder, approve="yes")
    small_world.configure(programme=str(folder))
    total = len(review.rows(folder))
    [finding] = [each for each in doctor.of_the_content(small_world.rt) if each.subject == "wording"]
    assert finding.detail.startswith(f"{total - 1:,} of {total:,} texts are unreviewed")


@pytest.mark.parametrize("holds", [True, False])
def test_the_consent_notice_says_only_what_is_true(small_world, holds):
    link = "https://example.org/privacy"
    small_world.equip(programme=replace(small_world.rt.programme, outside_model=holds, privacy_url=link * holds))
    said = small_world.someone(Via.SMS, country="US" if holds else "GB", onboarded=False).say("hello").text
    assert [each in said for each in ("outside AI service", link, "data rates")] == [holds] * 3


@pytest.mark.parametrize(
    ("model", "url", "outside"),
    [("m", "https://models.example/v1", True), ("m", "http://localhost:11434/v1", False), (None, None, False)],
)
def test_a_model_on_this_machine_is_not_an_outside_one(tmp_path, model, url, outside):
    given = {"STILLHERE_MODEL": model, "OPENAI_BASE_URL": url, "OPENAI_API_KEY": model} if model else {}
    assert wiring.programme_of(Settings(STILLHERE_DATA_DIR=tmp_path, **given)).outside_model is outside
