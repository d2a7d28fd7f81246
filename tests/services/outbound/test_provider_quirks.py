"""Ways in which other gateways have failed, where no other file has the kind."""

import json

import pytest

from core.messages import Button
from core.work import Purpose
from services.oncall import page_replies
from store import people
from store.tables import people as tables
from store.tables.safety import reviews
from tests.services.outbound.rig import CRISIS, DAY, PUBLIC_URL
from tests.standins.model import Quirk
from tests.standins.server import Answer

HIDDEN = "US.13491208655302741918"


@pytest.mark.parametrize("quirk", [Quirk.NULL_CHOICES, Quirk.REFUSAL, Quirk.CUT_SHORT, Quirk.PROSE])
def test_an_empty_or_broken_model_answer_still_gets_one_reply(rig, model, quirk):
    rig.use_model(model)
    model.fail_by(lambda _: quirk)
    assert (len(rig.phone().say(DAY)), rig.queue) == (1, [])


def test_connect_keeps_the_updates_that_are_waiting(rig, command):
    waiting = rig.telegram.queue(rig.telegram.message(42, text=DAY))
    assert command("connect").exit_code == 0
    assert rig.telegram.pending == [waiting]


def test_text_that_looks_like_markup_arrives_as_it_is(rig):
    phone, text = rig.phone(), "a lone _ and * and <b> and `"
    phone.tell(text)
    assert phone.texts == [text]


def test_a_button_that_telegram_would_refuse_does_not_sink_the_text(rig):
    phone = rig.phone()
    with rig.rt.change() as change:
        buttons = (Button("x" * 65, "This"), Button("that", "That"))
        change.tell(people.get(change.db, phone.stored.id), Purpose.REPLY, "Which?", buttons=buttons)
    rig.work()
    assert phone.texts == ["Which?\n1. This\n2. That"]


def test_fetching_a_pages_link_acknowledges_nothing_and_telegram_is_told_not_to(rig):
    responder = rig.phone()
    rig.on_call(responder)
    rig.phone("sms").say(CRISIS)
    [page] = responder.received
    assert page.fields["link_preview_options"] == {"is_disabled": True}
    [link] = [word.removeprefix(PUBLIC_URL) for word in page.text.split() if word.startswith(PUBLIC_URL)]
    assert len({rig.get(link).status_code for _ in range(2)}) == 1
    [item] = rig.rows(reviews)
    assert item.acknowledged_at is None
    with rig.rt.store.read() as db:
        assert page_replies.item_of_link(rig.rt, db, link.rpartition("/")[2]) == item.id


def test_a_signature_is_checked_against_the_public_address_and_not_the_proxys(rig):
    form = rig.phone("sms").write(DAY)
    assert rig.twilio.deliver(form, "http://localhost/webhooks/twilio").status == 403
    assert rig.twilio.deliver(form, f"{PUBLIC_URL}/webhooks/twilio?from=proxy") == Answer(
        200, '<?xml version="1.0" encoding="UTF-8"?><Response />'
    )


def test_a_whatsapp_sender_with_two_ids_is_one_person_who_is_answered_at_the_number(rig):
    for sender, text in ((HIDDEN, "hello"), ("+12125550177", "YES"), (HIDDEN, "SKIP")):
        rig.twilio.say(f"whatsapp:{sender}", text, ExternalUserId=f"whatsapp:{HIDDEN}")
        rig.work()
    assert [message.to for message in rig.twilio.delivered] == [f"whatsapp:{HIDDEN}", *["whatsapp:+12125550177"] * 2]
    assert len(rig.rows(tables.people)) == 1


def test_a_number_is_kept_in_the_form_in_which_it_writes_in(rig):
    for text in ("hola", "sí"):
        rig.twilio.say("whatsapp:+5215512345678", text)
        rig.work()
    [person] = rig.rows(tables.people)
    assert (person.address, person.country, bool(person.consented_at)) == ("+5215512345678", "MX", True)
    assert {message.to for message in rig.twilio.delivered} == {"whatsapp:+5215512345678"}


@pytest.mark.parametrize("kind", ["sms", "whatsapp", "telegram"])
def test_nothing_that_was_planned_follows_stop_and_it_is_confirmed_once(rig, kind):
    phone = rig.phone(kind)
    phone.say(CRISIS)
    assert len(phone.say("STOP", "STOP")) == (0 if kind == "sms" else 1)  # Twilio confirms it by itself
    before = len(phone.provider.asked(phone.provider.sends))
    phone.tell("How are you?", purpose=Purpose.CHECKIN)
    rig.wait(days=8)
    assert len(phone.provider.asked(phone.provider.sends)) == before


def test_an_answer_that_names_no_message_is_not_counted_as_sent(rig):
    phone = rig.phone("sms")
    rig.twilio.fail(Answer(201, json.dumps({})))
    phone.tell("one")
    assert phone.states == ["unknown"]
