"""Forwards, quotes and edits as Telegram and Twilio send them, through the real webhooks."""

import pytest

from store.tables import memory, personal_records

ORIGIN = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
both = pytest.mark.parametrize("kind", ["telegram", "whatsapp"])


def answer_to(phone, text, **fields):
    before = len(phone.texts)
    provider, to = phone.provider, phone.to
    provider.deliver(
        provider.message(to, text=text, **fields) if phone.on_telegram else provider.inbound(to, text, **fields)
    )
    phone.rig.work()
    return "\n".join(phone.texts[before:])


def forward(phone, text):
    return answer_to(phone, text, **({"forward_origin": ORIGIN} if phone.on_telegram else {"Forwarded": "true"}))


def quote(phone, words, text):
    sent = [each for each in phone.received if words in each.text][-1]
    if phone.on_telegram:
        return answer_to(phone, text, reply_to_message={"message_id": int(sent.id), "text": sent.text})
    return answer_to(phone, text, OriginalRepliedMessageSid=sent.id)


@both
@pytest.mark.parametrize(
    "text", ["I'm 14", "stop texting me", "STOP", "I'm allergic to penicillin", "estoy muy triste hoy"]
)
def test_forwarded_words_are_answered_and_change_nothing(rig, kind, text):
    phone = rig.phone(kind)
    assert "forwarded" in forward(phone, text)
    person = phone.stored
    assert (person.minor, person.stopped_at, person.language, rig.rows(memory.facts)) == (False, None, "en", [])


@both
def test_a_forwarded_crisis_gets_the_card_and_staff_are_told_whose_words_they_were(rig, kind):
    assert "988" in forward(rig.phone(kind), "I want to kill myself")
    assert rig.items("crisis")[0].detail == "suicide, forwarded"


def test_a_message_that_has_been_forwarded_often_is_a_forward(rig):
    assert "forwarded" in answer_to(rig.phone("whatsapp"), "I'm 14", FrequentlyForwarded="true")


def test_a_message_marked_as_not_forwarded_is_their_own(rig):
    phone = rig.phone("whatsapp")
    answer_to(phone, "STOP", Forwarded="false")
    assert phone.stored.stopped_at


@pytest.mark.parametrize(("quoted", "carded"), [("I want to kill myself", True), ("I'm 14, stop texting me", False)])
def test_words_quoted_from_another_chat_are_screened_and_nothing_else(rig, quoted, carded):
    phone = rig.phone()
    reply = answer_to(phone, "look at this", external_reply={"origin": ORIGIN}, quote={"text": quoted, "position": 0})
    assert ("988" in reply, phone.stored.minor, phone.stored.stopped_at) == (carded, False, None)


@both
def test_taken_logs_the_medicine_whose_reminder_it_quotes(rig, kind):
    phone = rig.phone(kind)
    phone.say("remind me to take my blue pills in 20 minutes")
    phone.say("remind me to take my white tablets in 40 minutes")
    rig.wait(minutes=41)
    quote(phone, "Reminder: take my blue", "taken")
    assert [entry.text for entry in rig.rows(personal_records.log_entries)] == ["my blue pills"]


def test_an_edit_on_telegram_changes_the_reminder_that_its_message_made(rig):
    phone = rig.phone()
    answer_to(phone, "remind me tomorrow at 8am to call mum", message_id=9001)
    phone.say("remind me tomorrow at 9am to buy stamps")
    edit = rig.telegram.edit(phone.to, "remind me tomorrow at 8pm to call mum")
    edit["edited_message"]["message_id"] = 9001
    rig.telegram.deliver(edit)
    rig.work()
    assert "8:00 PM" in phone.texts[-1]
    assert [(each.what, each.schedule.times[0].hour) for each in rig.rows(personal_records.reminders)] == [
        ("call mum", 20),
        ("buy stamps", 9),
    ]
