"""Groups and announcements. The world starts on a Monday at 10:00 in New York."""

import io
import re
from dataclasses import replace
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from core.judgments import Language
from core.messages import Via
from core.work import Purpose
from services.outbound import templates
from services.privacy import data_rights, retention
from store import people
from store.tables.announcements import announcements, memberships, recipients
from store.tables.messages import outbox
from tests.bot.console.chromium import fits, press
from tests.bot.console.client import CRISIS

NEWS = "The cafe is in the library on Thursday."


def announce(console, **fields):
    said = console.do("/announcements/send", **{"en": NEWS, **fields})
    console.world.wait(minutes=30)
    return said


def got(they):
    return [row.text for row in they.world.rows(outbox, person_id=they.id, purpose="announcement", state="sent")]


def change(they, **values):
    with they.world.rt.change() as each:
        people.update(each.db, they.id, **values)


def test_it_goes_once_to_the_group_alone_each_in_their_language(console):
    english, spanish, outsider = (console.world.someone() for _ in range(3))
    change(spanish, language=Language.SPANISH)
    console.do("/groups/add", name="Café", id=[english.id, spanish.id])
    announce(console, group="cafe", es="El café es el jueves.")
    assert "not sent again" in announce(console, group="CAFE", es="El café es el jueves.")
    assert got(english) == [f"Stillhere: {NEWS}\n(NEWS OFF ends these.)"]
    assert ["El café" in text for text in got(spanish)] == [True]
    assert got(outsider) == []
    assert "Sent 2" in console.read(f"/announcements/{console.world.rows(announcements)[0].id}")


@pytest.mark.parametrize(
    "says", ["STOP", CRISIS, "NEWS OFF", "stop the announcements", "No más avisos", "news band karo"]
)
def test_what_they_say_after_it_is_scheduled_keeps_it_from_them(small_console, says):
    they, other = small_console.world.someone(), small_console.world.someone()
    announce(small_console, when="2027-03-01T14:00")
    they.say(says)
    they.wait(days=4)
    assert (len(got(they)), len(got(other))) == (0, 1)


@pytest.mark.parametrize("state", [{"consented_at": None}, {"discreet": True}, {"minor": True}])
def test_it_never_goes_where_it_may_not(small_console, state):
    change(small_console.world.someone(), **state)
    assert "Nobody can be sent it" in announce(small_console)


def test_one_that_is_already_queued_is_withheld_from_a_watched_phone(small_world):
    they = small_world.someone()
    with small_world.rt.change() as each:
        each.tell(they.stored, Purpose.ANNOUNCEMENT, NEWS)
        people.update(each.db, they.id, discreet=True)
    they.wait(minutes=1)
    assert small_world.rows(outbox, purpose="announcement")[0].state == "cancelled"


def test_turning_them_off_stops_nothing_else_and_can_be_undone(small_console):
    they = small_console.world.someone(Via.SMS)
    they.say("stop news")
    assert they.stored.stopped_at is None
    they.say("News on")
    announce(small_console)
    assert len(got(they)) == 1


def test_it_waits_for_their_daytime(small_console):
    they = small_console.world.someone(timezone="America/Los_Angeles")
    announce(small_console)
    assert got(they) == []
    assert "It waits for their daytime Next try: 01 Mar, 17:00 UTC" in small_console.read("/announcements/1")
    they.wait(hours=2)
    assert len(got(they)) == 1
    assert not re.search("It waits|Next try", small_console.read("/announcements/1"))


def test_it_goes_20_minutes_after_their_last_message_and_says_so_meanwhile(small_console):
    they = small_console.world.someone()
    they.say("feeling fine today")
    they.wait(minutes=15)
    small_console.do("/announcements/send", en=NEWS)
    they.wait(minutes=1)
    assert "after their last message Next try: 01 Mar, 15:20 UTC" in small_console.read("/announcements/1")
    they.wait(minutes=3)
    assert got(they) == []
    they.wait(minutes=2)
    assert len(got(they)) == 1


def test_each_scheduled_one_shows_its_own_time_until_it_is_cancelled(small_console):
    small_console.world.someone()
    announce(small_console, when="2027-03-02T10:00")
    announce(small_console, when="2027-03-03T10:00")
    assert "Next try: 03 Mar, 15:00 UTC" in small_console.read("/announcements/2")
    small_console.do("/announcements/2/cancel")
    assert "Next try" not in small_console.read("/announcements/2")


@pytest.mark.parametrize(
    ("via", "id_", "country", "hours"),
    [(Via.SMS, "+14155550123", "US", 2), (Via.TELEGRAM, "7", "IN", 13), (Via.TELEGRAM, "7", "US", 4)],
)
def test_with_no_time_zone_it_waits_for_daytime_wherever_they_may_be(small_console, via, id_, country, hours):
    they = small_console.world.someone(via, country, id=id_)
    change(they, timezone=None)
    announce(small_console)
    they.wait(hours=hours - 2, minutes=45)
    assert got(they) == []
    they.wait(hours=2)
    assert len(got(they)) == 1


def test_with_no_country_either_it_goes_by_the_programmes_clock(small_console):
    they = small_console.world.someone()
    change(they, timezone=None, country=None)
    announce(small_console)
    assert len(got(they)) == 1


def test_texts_are_paced(small_console):
    world = small_console.world
    for _ in range(4):
        world.someone(Via.SMS)
    announce(small_console, when="2027-03-01T10:25")
    times = [row.created_at for row in world.rows(outbox, purpose="announcement")]
    assert len(times) == 4
    assert times[-1] - times[0] >= timedelta(seconds=8)


def test_outside_whatsapps_window_a_template_goes_and_the_words_follow_their_answer(small_console):
    world = small_console.world
    world.equip(programme=replace(world.rt.programme, operator="Carers Leeds"))
    they = world.someone(Via.WHATSAPP)
    with world.rt.change() as each:
        templates.save_approved(each.db, {("announcement", "en"): "HX1"})
    they.wait(days=2)
    announce(small_console)
    assert "Sent a template 1" in small_console.read("/announcements/1")
    they.say("ok")
    they.wait(minutes=1)
    assert [NEWS in text for text in got(they)] == [False, True]


def test_a_cancelled_one_does_not_go(small_console):
    they = small_console.world.someone()
    announce(small_console, when="2027-03-02T10:00")
    small_console.do("/announcements/1/cancel")
    they.wait(days=2)
    assert got(they) == []


def test_the_command_previews_until_it_is_told_to_send(small_world, run):
    they = small_world.someone(Via.SMS)
    assert "1 would get this. Cost: 1 SMS segment" in run("announce", NEWS).stdout
    assert small_world.rows(announcements) == []
    assert "no group" in run("announce", NEWS, "--group", "Choir", "--send").stderr
    run("announce", NEWS, "--send")
    they.wait(minutes=30)
    assert len(got(they)) == 1


def test_a_spreadsheet_puts_people_who_are_here_already_in_its_groups(small_console):
    they = small_console.world.someone(Via.SMS)
    sheet = f"Mobile,Consent,Groups\n{they.address.id},yes,Choir; Walkers\n".encode()
    page = small_console.post("/enrol/preview", file=(io.BytesIO(sheet), "a.csv"), channel="sms", language="en")
    small_console.do("/enrol", list=re.search(r'name="list" value="([^"]+)', page.text)[1])
    assert [row.group_name for row in small_console.world.rows(memberships)] == ["Choir", "Walkers"]


def test_what_is_kept_is_exported_and_erased_with_them(console):
    they = console.world.someone()
    console.do("/groups/add", name="Choir", id=they.id)
    announce(console)
    assert data_rights.export(console.world.rt, they.id)["memberships"][0]["group_name"] == "Choir"
    console.do(f"/people/{they.id}/erase", confirm="ERASE")
    assert console.world.rows(memberships) + console.world.rows(recipients) == []


@pytest.mark.parametrize(("days", "kept"), [(1, 1), (3, 0)])
def test_announcements_are_kept_as_long_as_messages(small_console, days, kept):
    world = small_console.world
    world.someone()
    announce(small_console)
    world.configure(keep_messages_days=2)
    world.wait(days=days)
    retention.sweep(world.rt)
    assert len(world.rows(announcements)) == kept


def test_a_group_is_made_and_an_announcement_is_scheduled_on_a_phone(page, service):
    service.onboard()
    with service.rt.change() as each:
        people.update(each.db, 1, timezone="America/New_York")
    page.goto("/console/people")
    page.get_by_role("link", name="Groups").click()
    page.get_by_label("A new group's name").fill("Tea & talk")
    press(page, "Choose its members")
    page.get_by_label("All of these").check()
    press(page, "Add the ticked")
    expect(page.get_by_text("1 member.")).to_be_visible()
    assert fits(page)
    page.get_by_role("main").get_by_role("link", name="Announce").click()
    page.get_by_label("In English").fill(NEWS)
    press(page, "Preview")
    expect(page.get_by_text(f"Example Carers: {NEWS}")).to_be_visible()
    assert fits(page)
    press(page, "Change it")
    page.get_by_label("When").fill(f"{service.rt.clock.now() + timedelta(days=2):%Y-%m-%d}T10:00")
    press(page, "Preview")
    press(page, "Schedule for 1")
    expect(page.get_by_role("heading", name="To Tea & talk")).to_be_visible()
    page.get_by_text("Cancel the rest", exact=True).click()
    press(page, "Yes, cancel the rest")
    expect(page.get_by_role("region", name="Delivery")).to_contain_text("It was cancelled")
