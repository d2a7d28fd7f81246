"""Real Chromium against the real server and lanes. Only Telegram is a stand-in."""

import re

from playwright.sync_api import expect

from bot.console import access
from tests.bot.console.chromium import DESKTOP, ON_CALL, fits, press, sign_in
from tests.bot.console.client import CRISIS, TIRED
from tests.standins.telegram import error


def test_from_a_page_to_acknowledgment_takeover_reply_and_hand_back(page, service):
    page.context.clear_cookies()
    service.onboard()
    service.say(CRISIS)
    page.goto(re.search(r"http\S+", service.hears("crisis", ON_CALL))[0])
    expect(page.locator("body")).not_to_contain_text("kill")
    press(page, "I have this")
    expect(page.get_by_role("status")).to_contain_text("Paging has stopped")
    page.get_by_role("link", name="Open the item").click()
    sign_in(page, "Sign in")
    messages = page.get_by_role("region", name="Messages")
    expect(messages.get_by_text(CRISIS)).to_be_in_viewport()

    press(page, "Take over")
    service.hears("has joined")
    page.get_by_label("Your reply").fill("I'm here. Are you safe right now?")
    press(page, "Send")
    assert service.hears("I'm here. Are") == "Team member: I'm here. Are you safe right now?"
    expect(page.get_by_label("Your reply")).to_have_value("")

    page.get_by_label("Your reply").fill("half a thought")
    messages.get_by_text("Why it said this").last.click()
    service.say("my sister is with me <img src=x onerror=alert(1)>")
    expect(messages).to_contain_text("my sister is with me <img src=x onerror=alert(1)>")
    expect(messages.get_by_text("The safety check found a crisis")).to_be_visible()
    expect(page.get_by_label("Your reply")).to_have_value("half a thought")
    expect(messages).not_to_contain_text("Not answered yet")

    press(page, "Hand back")
    service.hears("has left")
    assert "Are you safe" in service.heard()[-2]
    press(page, "Resolve: it was real")
    expect(page.get_by_role("heading", name="Nothing needs you here")).to_be_visible()


def test_a_failed_reply_is_previewed_side_by_side_and_then_sent(page, service):
    service.onboard()
    before = service.heard()
    service.telegram.fail(error(400, "Bad Request: something is wrong"), on="sendMessage")
    page.set_viewport_size(DESKTOP)
    page.goto("/console")
    service.say(TIRED)
    expect(page.get_by_role("list", name="Items")).to_contain_text("Not delivered")
    page.get_by_role("link", name="Queue").click()
    page.get_by_label("All on this page").check()
    press(page, "Preview")
    then, now = page.get_by_role("row", name="Reply").get_by_role("cell").nth(0), page.get_by_role("cell").last
    original = then.inner_text()
    assert then.bounding_box()["y"] == now.bounding_box()["y"] and now.inner_text()
    assert service.heard() == before
    press(page, "Send the ticked ones")
    service.hears(original)
    assert service.heard() == [*before, original]


def test_the_inbox_updates_by_itself_works_by_keyboard_and_says_when_it_is_cut_off(page, service):
    page.goto("/console")
    expect(page.get_by_role("heading", name="Nothing needs you here")).to_be_visible()
    service.say(CRISIS)
    expect(page).to_have_title(re.compile(r"^\(1\) Inbox"))
    expect(page.get_by_role("list", name="Pressing items")).to_contain_text("Nobody has this")
    for target in ("item-1", "acknowledge"):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == target:
                break
        with page.expect_navigation():
            page.keyboard.press("Enter")
    expect(page.locator("#state")).to_contain_text("Acknowledged by Ana")
    page.context.set_offline(True)
    expect(page.get_by_text("may be out of date")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("may be out of date")).to_be_hidden()


def test_no_page_is_wider_than_a_phone_and_every_field_has_a_label(page, service):
    service.say(f"{CRISIS} {'w' * 300}")
    service.hears("988")
    paths = "/ /items/1 /people /people/1 /people/1/messages/1/missed /queue /queue/preview?id=1 /overview /on-call"
    for path in (*paths.split(), "/safeguarding", "/groups", "/enrol", "/team", "/audit", "/account", "/more"):
        assert page.goto(f"/console{path}").ok
        assert fits(page), path


def test_the_first_admins_sandbox_asks_to_sign_in_when_the_session_ends(stranger_page, service):
    page = stranger_page
    page.goto(re.search(r"\S+/join/\S+", access.welcome(service.rt, service.rt.base_url))[0])
    sign_in(page, "Continue")
    page.goto("/sandbox")
    page.context.clear_cookies()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    sign_in(page, "Sign in")
    expect(page).to_have_url(re.compile(r"\d/sandbox$"))
