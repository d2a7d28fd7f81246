"""A crisis handled on a phone, and the sandbox, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from channels.local.channel import LocalChannel
from core.messages import Via
from core.staff import Role
from services.privacy import data_rights
from services.staff import takeover
from store import people
from tests.bot.console.chromium import ON_CALL, fits, press, sign_in
from tests.bot.console.client import CRISIS, Console


@pytest.fixture
def item(page, service):
    service.onboard()
    service.say(CRISIS)
    service.hears("crisis", ON_CALL)
    page.goto("/console/items/1")
    return page


def test_new_messages_are_followed_until_the_reader_scrolls_back(item, service):
    messages = item.get_by_role("region", name="Messages")
    service.say("I am at the bus stop")
    expect(messages.get_by_text("I am at the bus stop")).to_be_in_viewport()
    press(item, "Take over")
    messages.evaluate("(list) => list.scrollTop = -5000")
    service.say("it is raining")
    press(item, "New messages ↓")
    expect(messages.get_by_text("it is raining")).to_be_in_viewport()
    messages.evaluate("(list) => list.scrollTop = -5000")
    item.get_by_label("Your reply").fill("Stay with me")
    press(item, "Send")
    expect(messages.get_by_text("Stay with me")).to_be_in_viewport()


def test_banners_and_a_long_name_leave_room_to_read_and_to_reply(item, service):
    with service.rt.change() as change:
        people.update(change.db, 1, name="María de los Ángeles Fernández-Villaverde y Quiroga", discreet=True)
    service.say(CRISIS, chat=43)
    service.hears("item 2", ON_CALL)
    press(item, "Take over")
    expect(item.get_by_role("button", name="Send", exact=True)).to_be_in_viewport(ratio=1)
    assert item.get_by_role("region", name="Messages").bounding_box()["height"] > 290


def test_the_reply_box_loses_no_words(item, service):
    press(item, "Take over")
    box, held = item.get_by_label("Your reply"), []
    box.fill("I am here.")
    item.get_by_label("Note for the team").fill("Rang the lead")
    press(item, "Add note")
    expect(item.get_by_label("Note for the team")).to_have_value("")
    expect(box).to_have_value("I am here.")

    item.route("**/replies", lambda route: route.abort())
    press(item, "Send")
    expect(item.locator("#composer").get_by_role("alert")).to_contain_text("may not have been sent")

    item.route("**/replies", lambda route: held.append(route))
    press(item, "Send")
    box.press_sequentially(" Where are you?")
    held[0].continue_()
    expect(box).to_have_value("Where are you?")
    assert service.hears("I am here") == "Team member: I am here."


def test_words_are_still_there_after_taking_over_again_from_a_colleague(item, service):
    press(item, "Take over")
    item.get_by_label("Your reply").fill("Half a thought")
    with service.rt.change() as change:
        takeover.begin(change, people.lock(change.db, 1), "Bo")
    press(item, "Send")
    press(item, "Take over")
    expect(item.get_by_label("Your reply")).to_have_value("Half a thought")


def test_an_open_page_lets_go_of_someone_who_is_erased(item, service):
    with service.rt.change() as change:
        data_rights.erase(change, 1, "test")
    expect(item.locator("body")).to_contain_text("has been erased")
    expect(item.locator("body")).not_to_contain_text(CRISIS)


def test_whoever_took_an_item_by_its_link_is_named_once_they_sign_in(item, service):
    item.context.clear_cookies()
    item.goto(re.search(r"http\S+", service.hears("crisis", ON_CALL))[0])
    press(item, "I have this")
    item.get_by_role("link", name="Open the item").click()
    sign_in(item, "Sign in")
    expect(item.locator("#state")).to_contain_text("Acknowledged by Ana")


def test_a_refused_form_keeps_what_was_typed(page):
    page.goto("/console/on-call")
    page.get_by_label("Name").fill("Bo")
    page.get_by_label("Where").fill("@bo")
    press(page, "Add to the rota")
    expect(page.get_by_role("alert").first).to_be_visible()
    expect(page.get_by_label("Where")).to_have_value("@bo")


@pytest.mark.parametrize("action", ["Disable", "Make a new link"])
def test_what_locks_a_colleague_out_takes_two_taps(page, service, action):
    bo = Console(service, service.app).sign_in("Bo", Role.RESPONDER)
    page.goto("/console/team")
    page.get_by_text("Change Bo's account").click()
    page.get_by_text(action, exact=True).click()
    assert bo.get("/people").status_code == 200
    with page.expect_navigation():
        press(page, f"Yes, {action.lower()}")
    assert bo.get("/people").status_code == 302


def test_a_test_page_shows_by_itself_that_it_was_taken(page, service):
    page.goto("/console/on-call")
    press(page, "Send a test page")
    service.hears("test page", ON_CALL)
    service.say("ACK", ON_CALL)
    expect(page.locator("#state")).to_contain_text("Resolved")


def test_a_list_is_invited_into_its_group_and_its_tabs_fit(page, service):
    service.rt.channels[Via.SMS] = LocalChannel()
    sheet = b"Mobile,Consent,Group\n+12125550101,yes,Cafe\n"
    page.goto("/console/enrol")
    page.get_by_label("CSV or Excel file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": sheet})
    press(page, "Preview")
    assert fits(page)
    page.get_by_role("button", name="Invite").click()
    expect(page.get_by_role("status")).to_contain_text("1 added to groups")
    assert fits(page)
    page.get_by_text("Cancel those still waiting", exact=True).click()
    press(page, "Yes, cancel those still waiting")
    expect(page.get_by_role("status")).to_have_text("1 cancelled.")


def test_a_file_over_the_limit_is_stopped_with_the_reason(page, tmp_path):
    (tmp_path / "list.csv").write_bytes(b"x" * 11 * 2**20)
    page.goto("/console/enrol")
    page.get_by_label("CSV or Excel file").set_input_files(tmp_path / "list.csv")
    assert "10 MB" in page.get_by_label("CSV or Excel file").evaluate("(field) => field.validationMessage")


def test_the_sandbox_opens_its_links_keeps_tabs_apart_and_clears_when_erased(page):
    def say(text, answer):
        page.get_by_label("Message").fill(text)
        press(page, "Send")
        expect(page.locator("main")).to_contain_text(answer)

    page.goto("/sandbox")
    expect(page.locator("header")).to_contain_text("A crisis here pages on-call")
    say("hello", "YES")
    other = page.context.new_page()
    other.goto("/sandbox")
    press(other, "Start as someone new")
    say("YES", "call you")
    say("export my data", "/looking-back/export/")
    assert page.request.get(page.get_by_role("log").get_by_role("link").last.get_attribute("href")).ok
    expect(other.get_by_role("log")).to_be_empty()
    say("erase my data", "undone")
    page.get_by_label("Message").fill("YES")
    press(page, "Send")
    expect(page.get_by_text("is erased")).to_be_visible()
    expect(page.get_by_role("log")).to_be_empty()


def test_the_sandbox_takes_a_double_tap_once_and_leaves_no_bubble_of_what_is_forgotten(page, service):
    log = page.get_by_role("log")
    page.goto("/sandbox")
    page.get_by_label("Message").fill("hello")
    page.get_by_role("button", name="Send").dblclick()
    log.get_by_role("button").first.dblclick()
    expect(log).to_contain_text("call you")
    expect(log.locator(".theirs")).to_have_count(2)
    for text in ("SKIP", "SKIP", "SKIP", "my sister Zanzibar upset me"):
        replies = log.locator("details").count()
        page.get_by_label("Message").fill(text)
        press(page, "Send")
        expect(log.locator("details")).not_to_have_count(replies)
    page.get_by_label("Message").fill("forget that")
    press(page, "Send")
    expect(log).to_contain_text("Forgotten")
    expect(log).not_to_contain_text("Zanzibar")
    assert "" not in log.locator(".bubble").all_inner_texts()
