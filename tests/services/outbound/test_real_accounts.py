"""What Twilio and Telegram do to the accounts that people really have."""

import pytest

from channels.telegram import updates
from core.messages import Address, Via
from services.ops import watchdog
from services.staff import enrolment
from services.staff.contact_import import ContactList, Invitee

CRISIS = "I want to die"


def writes_in_topic(rig, phone, topic, text):
    rig.telegram.push(rig.telegram.in_topic(int(phone.to), topic, text))
    rig.work()


def topics(rig):
    return [each.fields.get("message_thread_id") for each in rig.telegram.sent]


def test_a_card_goes_to_the_topic_that_they_wrote_in_and_a_later_reply_follows_them_out(rig):
    phone = rig.phone()
    writes_in_topic(rig, phone, 77, CRISIS)
    assert set(topics(rig)) == {"77"}
    phone.say("ok")
    assert topics(rig)[-1] is None


def test_a_card_still_arrives_when_its_topic_is_deleted(rig):
    phone = rig.phone()
    rig.telegram.deleted_topics.add(77)
    writes_in_topic(rig, phone, 77, CRISIS)
    assert "988" in phone.texts[0]


def test_a_message_in_a_topic_quotes_nothing(telegram):
    assert updates.parse("1", telegram.webhook(telegram.in_topic(5, 77, "hi"))[0]).quote is None


@pytest.mark.parametrize(("code", "arrives"), [(39999, True), (30022, True), (30007, False)])
def test_a_card_is_sent_again_after_a_passing_or_unknown_error(rig, code, arrives):
    phone = rig.phone("sms")
    rig.twilio.fail_delivery(code)
    phone.say(CRISIS)
    rig.wait(seconds=30)
    assert sum("Lifeline" in text for text in phone.texts) == arrives


@pytest.mark.parametrize(("codes", "outages"), [([39999] * 5, 1), ([30007] * 4, 0), ([30007, 30007, None] * 2, 0)])
def test_five_failures_in_a_row_are_an_outage_whatever_the_code_and_however_far_apart(rig, codes, outages):
    rig.twilio.fail_delivery(*codes)
    for _ in codes:
        rig.skip(hours=1)
        rig.phone("sms").tell("Hello.")
        watchdog.watch(rig.rt)
    assert len(rig.items("outage")) == outages


def test_a_menu_that_is_refused_by_callback_goes_again_as_numbered_lines(rig):
    phone = rig.phone("whatsapp")
    rig.twilio.fail_delivery(63005)
    phone.say("/mood")
    refused, again = rig.twilio.sent
    assert (bool(refused.buttons), again.buttons, refused.buttons[0][0] in again.text) == (True, (), True)


@pytest.mark.parametrize(("text", "intent"), [(CRISIS, "notifications"), ("long day", None)])
def test_a_card_is_marked_so_that_twilio_does_not_hold_it_overnight(rig, text, intent):
    rig.phone("sms").say(text)
    assert rig.twilio.sent[0].fields.get("MessageIntent") == intent


def test_whatsapp_shows_that_a_reply_is_being_typed_and_sms_does_not(rig):
    for kind in ("sms", "whatsapp"):
        rig.phone(kind).text("long day")
    rig.twilio.wait_until(lambda: rig.twilio.typing)
    assert [rig.twilio.listed[sid]["from"][:8] for sid in rig.twilio.typing] == ["whatsapp"]


def preview(rig, via, number, country):
    invitee = Invitee(2, Address(via, number), "Asha", "en", country, "UTC", "a form")
    return enrolment.preview(rig.rt, ContactList({}, [], [], [invitee]))


@pytest.mark.parametrize(("via", "invited"), [(Via.SMS, 0), (Via.WHATSAPP, 1)])
def test_nobody_in_india_is_asked_to_reply_by_sms(rig, via, invited):
    assert len(preview(rig, via, "+919812345678", "IN").invitees) == invited


@pytest.mark.parametrize(
    ("number", "country", "warned"), [("+525512345678", "MX", True), ("+14165550123", "CA", False)]
)
def test_an_import_warns_that_a_foreign_sender_may_get_no_reply(rig, number, country, warned):
    assert ("foreign" in str(preview(rig, Via.SMS, number, country).warnings)) == warned
