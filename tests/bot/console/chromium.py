"""Real Chromium against the real server and lanes. Only Telegram is a stand-in."""

from dataclasses import dataclass

from flask import Flask
from playwright.sync_api import expect

from bot import wiring
from services.runtime import Runtime
from tests.bot.console.client import PASSWORD, Console
from tests.standins.telegram import TelegramStandIn

ON_CALL, THEY = 900, 42
PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1440, "height": 860}

expect.set_options(timeout=20_000)


@dataclass
class Service:
    rt: Runtime
    telegram: TelegramStandIn
    app: Flask

    def say(self, text, chat=THEY):
        url = self.rt.base_url + wiring.TELEGRAM_PATH
        self.telegram.deliver(self.telegram.message(chat, text=text), url, self.rt.settings.telegram_secret)

    def hears(self, words, chat=THEY):
        return self.telegram.wait_for(to=chat, containing=words, timeout=30)[-1].text

    def heard(self):
        return [each.text for each in self.telegram.sent if each.to == str(THEY)]

    def become(self, page, name, role):
        """Signs the page's browser in as a new colleague."""
        cookie = Console(self, self.app).sign_in(name, role).client.get_cookie("session")
        page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": self.rt.base_url}])

    def onboard(self):
        for text, answer in (("hello", "Reply YES"), ("YES", "call you"), ("SKIP", "That's everything")):
            self.say(text)
            self.hears(answer)


def sign_in(page, button):
    page.get_by_label("Name").fill("Ana")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, button)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fits(page):
    """No wider than the screen, with one heading, and a label on every field."""
    fields = "[...document.querySelectorAll('input:not([type=hidden], [hidden]), select, textarea')]"
    unlabelled = page.evaluate(f"{fields}.filter((field) => !field.labels.length && !field.ariaLabel).length")
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return (too_wide, unlabelled, page.locator("h1").count()) == (False, 0, 1)
