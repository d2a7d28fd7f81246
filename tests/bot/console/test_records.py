"""What the console says and records is what happened."""

import re

import pytest

from core.messages import Via
from core.staff import Role
from services.privacy import data_rights
from services.staff import referrals
from services.staff.overview import Waits
from store import people
from store.tables.casework import notes
from store.tables.messages import inbound, outbox
from store.tables.staff import invitations
from tests.bot.console.client import CRISIS, TIRED, Console, fail_the_last_send, last_item


@pytest.fixture
def unsent(console):
    they = console.world.someone()
    they.say(TIRED)
    fail_the_last_send(console.world, they)
    return console.world.rows(inbound)[-1].id


def test_the_median_of_two_waits_lies_between_them():
    assert Waits.of([4, 120]).median == 62


@pytest.mark.parametrize(("via", "counted"), [(Via.LOCAL, 0), (Via.SMS, 1)])
def test_only_a_real_crisis_is_a_referral(small_world, via, counted):
    small_world.someone(via).say(CRISIS)
    year = referrals.years(small_world.rt)[-1]
    assert (year.referrals, year.crisis_items) == (counted, counted)


def test_a_failed_send_is_trouble_until_it_is_dealt_with(console, unsent):
    assert "Trouble" in console.read("/overview")


@pytest.mark.parametrize("action", ["send", "dismiss"])
def test_sending_again_or_dismissing_ends_the_trouble(console, unsent, action):
    console.do(f"/queue/{action}", id=unsent)
    assert "Trouble" not in console.read("/overview")
    assert "Nothing is held up" in console.read("/queue")
    assert last_item(console.world, reason="undelivered").resolved_at


def test_the_audit_log_finds_who_saw_a_person_in_a_list(console, unsent):
    person_id = console.world.rows(inbound)[-1].person_id
    console.read(), console.read("/queue")
    found = console.read("/audit", q=f"person {person_id}")
    assert re.findall(r"in the (\w+)", found) == ["queue", "inbox"]


def test_the_audit_log_finds_what_was_done_to_an_account_by_its_name(console):
    console.do(f"/team/{console.colleague('José O’Neil', Role.RESPONDER).account.id}/disable")
    assert "disable account José O’Neil" in console.read("/audit", q="jose")


def test_a_name_is_found_without_its_accents(console):
    they = console.world.someone()
    with console.world.rt.change() as change:
        people.update(change.db, they.id, name="José")
    assert "José" in console.read("/people", q="jose")


def test_a_note_that_is_tapped_twice_is_saved_once(small_console):
    small_console.world.someone().say(CRISIS)
    for text in ("Rang them", "Rang them", "No answer"):
        small_console.do("/items/1/notes", text=text)
    assert [each.text for each in small_console.world.rows(notes)] == ["Rang them", "No answer"]


def test_searching_from_an_item_keeps_its_buttons(small_console):
    small_console.world.someone().say(CRISIS)
    assert "False alarm" in small_console.post("/items/1", words="myself").text


def test_a_viewer_cannot_stop_the_paging(small_console):
    world = small_console.world
    small_console.do("/on-call", name="Ana", channel="sms", address="+12125550100")
    world.someone().say(CRISIS)
    link = re.search(r"/pages/\S+", world.rows(outbox, purpose="page")[0].text)[0]
    assert small_console.colleague("Vi", Role.VIEWER).post(link).status_code == 403
    assert last_item(world).acknowledged_at is None


def test_a_banner_claims_only_what_happened(small_console):
    they = small_console.world.someone(Via.WHATSAPP)
    they.say(TIRED)
    they.wait(hours=25)
    assert "cannot be told" in small_console.do(f"/people/{they.id}/do/take-over")
    assert "not told" in small_console.colleague("Bo", Role.RESPONDER).do(f"/people/{they.id}/do/take-over")
    small_console.do(f"/people/{they.id}/do/close")
    assert "have stopped" in small_console.do(f"/people/{they.id}/do/hand-back")


def test_reloading_a_reset_link_leaves_it_working(small_console):
    path = f"/team/{small_console.colleague('Bo', Role.RESPONDER).account.id}/reset"
    small_console.post(path, nonce="one")
    before = small_console.world.rows(invitations)
    assert "only once" in small_console.do(path, nonce="one")
    assert small_console.world.rows(invitations) == before


def test_an_expired_link_is_shown_as_expired(small_console):
    small_console.post("/team", name="Bo", role="responder")
    assert "Has not used their link" in small_console.read("/team")
    small_console.world.wait(hours=49)
    assert "Their link has expired" in small_console.read("/team")


def test_reloading_the_code_page_leads_to_signing_in(small_world):
    assert Console(small_world).get("/sign-in/code").location == "/console/sign-in"


def test_a_test_page_that_fails_shows_on_the_rota_and_is_no_service_problem(small_console):
    world = small_console.world
    small_console.do("/on-call", name="Ana", channel="sms", address="+12125550100")
    small_console.do("/on-call/test", responder=1)
    assert "Last page failed" not in small_console.read("/on-call")
    with world.rt.change() as change:
        change.db.execute(outbox.update().values(state="failed"))
    assert "Last page failed" in small_console.read("/on-call")
    assert last_item(world).reason == "test"


def test_the_sandbox_says_when_a_crisis_would_page_nobody(small_console):
    assert "pages no one" in small_console.client.get("/sandbox", follow_redirects=True).text


def test_an_export_has_their_times_and_shows_a_tap_by_its_label(small_world):
    they = small_world.someone()
    label = they.say("/start").buttons[0]
    they.tap(0)
    exported = data_rights.export_for_link(small_world.rt, they.id)
    assert {"checkin_time", "quiet_hours"} <= exported["person"].keys()
    assert [each["text"] for each in exported["messages"] if each["from"] == "you"][-1] == label
