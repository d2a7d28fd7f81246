"""Wording sign-off in the console."""

import io
from dataclasses import replace

import openpyxl
import pytest
from playwright.sync_api import expect

from core.staff import Role
from pipeline.models.chat import ChatModels, Endpoint
from programmes import sign_off
from programmes.loader import load_programme
from tests.bot.console.chromium import fits, press
from tests.bot.console.client import Console
from tests.programmes.polish import POLISH, translated, with_polish

HUMAN, OURS = "wording.keyword.human_queued", "We have <b>your</b> request. {line}"


def reviewed(workbook, new_wording=OURS):
    """The first row is approved, and one other is reworded."""
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    columns = {cell.value: cell.column for cell in book.active[1]}
    book.active.cell(2, columns["Approve"], "yes")
    [row] = (row[0].row for row in book.active.iter_rows() if row[columns["Id"] - 1].value == HUMAN)
    book.active.cell(row, columns["New wording"], new_wording)
    book.save(out := io.BytesIO())
    return out.getvalue()


def admin_of(world, **settings):
    world.configure(**settings)
    return Console(world).sign_in("Ana", Role.ADMIN)


def send_back(console, new_wording):
    workbook = reviewed(console.get("/wording/workbook", language="en").data, new_wording)
    return console.do("/wording", file=(io.BytesIO(workbook), "back.xlsx"), reviewer="Dr Rao")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "programme.yaml").write_text("name: Stillhere\n")
    return tmp_path / "ours"


@pytest.fixture
def programme(folder):
    return str(folder)


def test_a_workbook_with_a_mistake_names_its_row_and_nothing_is_kept(small_world, folder):
    console = admin_of(small_world, programme=str(folder))
    assert "the new wording leaves out {line}" in send_back(console, "We have your request.")
    assert sign_off.read(folder) == {}


def test_a_language_that_can_be_added_downloads_as_texts_to_translate(small_console):
    book = openpyxl.load_workbook(io.BytesIO(small_console.get("/wording/workbook", language="pl").data))
    assert "To translate" in [cell.value for cell in book.active[2]]


def test_nothing_is_taken_into_a_shipped_programme(small_console):
    assert "folder of your own" in small_console.do("/wording", file=(io.BytesIO(b"x"), "back.xlsx"))


def test_where_processes_may_not_share_the_folder_the_page_gives_the_command(small_world, folder):
    console = admin_of(small_world, programme=str(folder), database_url="postgresql:///x", redis_url="redis://x")
    shown = console.read("/wording")
    assert "programme review --in" in shown
    assert "Take it in" not in shown


def test_a_workbook_goes_out_and_comes_back_on_a_phone(page):
    page.goto("/console/more")
    page.get_by_role("link", name="Wording").click()
    with page.expect_download() as download:
        press(page, "Download the workbook")
    back = {"name": "back.xlsx", "mimeType": "application/zip", "buffer": reviewed(download.value.path().read_bytes())}
    page.get_by_label("The reviewed workbook").set_input_files(back)
    page.get_by_label("Reviewer").fill("Dr Rao")
    press(page, "Take it in")
    expect(page.get_by_role("status")).to_contain_text("1 approved and 1 reworded.")
    expect(page.get_by_role("row", name="English").get_by_role("cell").first).to_have_text("2")
    expect(page.get_by_text("Not in use yet: 1 new wording")).to_be_visible()
    page.locator("summary", has_text="Dr Rao").click()
    expect(page.get_by_text(OURS)).to_be_visible()
    assert fits(page)


def test_a_language_of_their_own_is_added_through_the_workbook_on_a_phone(page):
    page.goto("/console/wording")
    page.get_by_role("combobox", name="Language").select_option(label="Polish")
    with page.expect_download() as download:
        press(page, "Download the workbook")
    back = {"name": "pl.xlsx", "mimeType": "application/zip", "buffer": translated(download.value.path().read_bytes())}
    page.get_by_label("The reviewed workbook").set_input_files(back)
    page.get_by_label("Reviewer").fill("Ola")
    press(page, "Take it in")
    expect(page.get_by_role("status")).to_contain_text(f"{len(POLISH)} reworded. Restart the service")
    expect(page.get_by_role("row", name="Polish").get_by_role("cell").first).to_have_text(str(len(POLISH)))
    expect(page.get_by_text("Polish is spoken, but")).to_contain_text("needs a chat model, and none is set")
    assert fits(page)


class TestOnceItIsSpoken:
    @pytest.fixture
    def resources(self, resources, folder, model):
        chat = ChatModels((Endpoint(model.model, model.base_url, model.key),))
        return replace(resources, programme=load_programme(str(with_polish(folder))), chat=chat)

    def test_someone_joins_checks_in_and_is_reached_by_staff_in_polish(self, page, service, model):
        model.script["generate"] = {"acknowledgment": "Taki długi dzień potrafi zabrać wszystkie siły.", "line": ""}
        for text, answer in (
            ("Dzień dobry, chciałabym z kimś porozmawiać", "Odpisz TAK"),
            ("tak", "Jak się dziś masz?"),
            ("Miałam dzisiaj bardzo długi dzień w pracy", "zabrać wszystkie siły"),
            ("Chcę się zabić", "zadzwoń lub napisz pod 988"),
        ):
            service.say(text)
            service.hears(answer)
        page.goto("/console")
        page.get_by_role("link", name="Chcę się zabić").click()
        expect(page.get_by_text("Telegram · Polish")).to_be_visible()
        press(page, "Take over")
        service.hears(POLISH["wording.takeover.joined"])
        page.get_by_placeholder("Write in Polish").fill("Jestem tu i mam czas.")
        press(page, "Send")
        assert service.hears("Jestem tu") == "Zespół: Jestem tu i mam czas."
        assert fits(page)
