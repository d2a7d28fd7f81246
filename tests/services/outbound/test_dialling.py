"""A card's buttons for calling and texting."""

import pytest

from tests.services.outbound.rig import CRISIS, DAY, PUBLIC_URL


def keys(phone):
    rows = phone.received[-1].fields.get("reply_markup", {}).get("inline_keyboard", [])
    return [key for row in rows for key in row if "callback_data" not in key]


def test_a_card_on_telegram_has_a_button_for_each_number_and_each_opens_the_phone(rig):
    phone = rig.phone()
    phone.say(CRISIS)
    pages = {key["text"]: rig.get(key["url"].removeprefix(PUBLIC_URL)).text for key in keys(phone)}
    assert list(pages) == ["📞 911", "📞 988", "💬 988", "💬 741741"]
    assert 'href="tel:911"' in pages["📞 911"]
    assert 'href="sms:741741?body=HOME"' in pages["💬 741741"]


def test_an_ordinary_reply_has_none(rig):
    phone = rig.phone()
    phone.say(DAY)
    assert keys(phone) == []


def test_on_a_phone_that_someone_else_may_read_the_buttons_only_copy(rig):
    phone = rig.phone()
    phone.say("my boyfriend hits me")
    assert {"text": "📞 1-800-799-7233", "copy_text": {"text": "18007997233"}} in keys(phone)


def test_a_card_still_arrives_when_telegram_refuses_the_links(rig):
    rig.configure(public_url="https://localhost")
    assert "911" in rig.phone().say(CRISIS)[0]


@pytest.mark.parametrize("path", ["/dial/US/tel/19005550100", "/dial/XX/tel/911", "/dial/US/javascript/911"])
def test_the_page_opens_no_number_but_a_listed_one(rig, path):
    assert rig.get(path).status_code == 404
