"""Safeguarding records. The world starts on 1 March 2027."""

import pytest
from playwright.sync_api import expect

from core.staff import Role
from services.privacy import data_rights, retention
from store.tables.casework import closed_files, safeguarding
from tests.bot.console.chromium import ON_CALL, fits, press
from tests.bot.console.client import CRISIS, last_item

RANG = "Rang them, and they are with their sister"


def record(console, **fields):
    return console.do(f"/items/{last_item(console.world).id}/safeguarding", **{"taken": RANG, **fields})


@pytest.fixture
def they(console):
    they = console.world.someone()
    they.say(CRISIS)
    return they


def test_a_review_falls_due_on_its_day_until_a_later_entry_settles_it(console, they):
    record(console, review="2027-03-03")
    assert "review due" not in console.read()
    they.wait(days=2)
    assert "1 review due" in console.read()
    record(console, taken="Reviewed, and all is well")
    assert "review due" not in console.read()


def test_an_entry_is_saved_once_and_signed_off_once(console, they):
    responder = console.colleague("Ro", Role.RESPONDER)
    record(responder), record(responder)
    [entry] = console.world.rows(safeguarding)
    assert "1 record to sign off" in console.read()
    path = f"/items/{entry.review_id}/safeguarding/{entry.id}/sign-off"
    assert [console.do(path) for _ in range(2)] == ["Signed off.", "That entry is signed off already."]
    assert "to sign off" not in console.read()


def test_nobody_signs_off_their_own_entry(console, they):
    record(console)
    [entry] = console.world.rows(safeguarding)
    path = f"/items/{entry.review_id}/safeguarding/{entry.id}/sign-off"
    assert "to sign off" not in console.read()
    assert "another admin must" in console.do(path)
    assert console.colleague("Di", Role.ADMIN).do(path) == "Signed off."


@pytest.mark.parametrize("fields", [{"taken": " "}, {"review": "2027-02-28"}, {"review": "soon"}])
def test_an_entry_with_no_action_or_a_bad_date_is_refused(console, they, fields):
    record(console, **fields)
    assert console.world.rows(safeguarding) == []


def test_entries_are_in_an_export_by_staff_alone(console, they):
    record(console)
    assert RANG in str(data_rights.export(console.world.rt, they.id))
    assert RANG not in str(data_rights.export_for_link(console.world.rt, they.id))


def test_an_erasure_leaves_a_closed_file_of_the_entries_until_an_admin_destroys_it(console, they):
    record(console, review="2027-03-09")
    assert "closed file" in console.do(f"/people/{they.id}/erase", confirm="ERASE")
    [file] = console.world.rows(closed_files)
    assert "Review was set for 9 Mar" in console.read("/safeguarding")
    shown = console.read(f"/safeguarding/closed/{file.id}")
    assert [each for each in (RANG, str(they.address), "Thoughts of suicide", CRISIS) if each not in shown] == [CRISIS]
    assert str(they.address) not in console.colleague("Ro", Role.RESPONDER).read("/safeguarding")
    console.do(f"/safeguarding/closed/{file.id}/destroy")
    assert console.world.rows(closed_files) == []


@pytest.mark.parametrize("entries", [0, 1])
def test_whoever_erases_their_data_hears_the_same_of_records_before_and_after(small_console, entries):
    they = small_console.world.someone()
    they.say("HUMAN")
    for _ in range(entries):
        record(small_console)
    assert ["they keep that" in they.say(text).text for text in ("erase my data", "YES")] == [True, True]
    assert len(small_console.world.rows(closed_files)) == entries


@pytest.mark.parametrize(("days", "kept"), [(2, 0), (4, 1), (0, 1)])
def test_a_closed_file_goes_when_its_time_is_up(small_console, days, kept):
    world = small_console.world
    they = world.someone()
    they.say("HUMAN")
    record(small_console)
    small_console.do(f"/people/{they.id}/erase", confirm="ERASE")
    world.configure(keep_safeguarding_days=days)
    world.wait(days=3)
    retention.sweep(world.rt)
    assert len(world.rows(closed_files)) == kept


def test_an_action_is_recorded_signed_off_and_printed_on_a_phone(page, service):
    service.say(CRISIS)
    service.hears("crisis", ON_CALL)
    page.goto("/console/items/1")
    page.get_by_text("Record what was done").click()
    page.get_by_label("Action taken").fill(RANG)
    page.get_by_label("Referred to").fill("Adult social care")
    press(page, "Save the record")
    expect(page.get_by_role("button", name="Sign off")).to_have_count(0)
    service.become(page, "Di", Role.ADMIN)
    page.reload()
    press(page, "Sign off")
    page.get_by_role("link", name="Chronology").click()
    assert fits(page)
    page.emulate_media(media="print")
    events = page.get_by_role("list", name="Events")
    expect(events.get_by_role("listitem")).to_contain_text(["Thoughts of suicide", "Adult social care"])
    expect(events).to_contain_text("By Di")
    expect(events).not_to_contain_text(CRISIS)
