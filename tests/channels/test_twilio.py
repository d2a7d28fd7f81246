from datetime import UTC, datetime, timedelta, timezone
from xml.etree import ElementTree

import pytest

from channels.twilio import webhooks
from channels.twilio.account import TwilioAccount
from channels.twilio.channel import SmsChannel
from core.messages import Address, ChannelError, Form, Refusal, Retry, SendProgress, Sent, StatusReport, Unknown, Via
from tests.channels.rigs import PHONE, RIGS, SECRETS, STATUS_URL, WORDS, options
from tests.standins.server import Fault

PUBLIC = "https://care.example.org"
URL = f"{PUBLIC}/webhooks/twilio"
WA = f"whatsapp:{PHONE}"
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
YES_NO = options("Yes", "No")


@pytest.fixture
def sms(twilio):
    return RIGS["sms"].build(twilio, twilio.url, 7.0)


@pytest.fixture
def whatsapp(twilio):
    return RIGS["whatsapp"].build(twilio, twilio.url, 7.0)


def message(**fields):
    """Either channel reads only the address's id."""
    return RIGS["sms"].message("", **fields)


def reports(twilio, receiver, count):
    """The callbacks as our web process would see them, behind a proxy that ends TLS."""
    receiver.wait_for(count)
    for request in receiver.requests:
        form = {name: value for name, value in request.fields.items() if name != "outbound"}
        url = f"{STATUS_URL}?outbound={request.query['outbound']}"
        assert webhooks.verify(twilio.token, url, list(form.items()), request.headers["X-Twilio-Signature"])
        yield webhooks.parse_status(request.query, form)


def test_a_signature_is_good_for_the_public_url_and_not_for_the_one_behind_the_proxy(twilio):
    form = twilio.inbound(PHONE, WORDS)
    fields, signature = list(form.items()), twilio.sign(URL, form)
    assert webhooks.verify(twilio.token, URL, fields, signature)
    assert webhooks.verify(twilio.token, f"{PUBLIC}:443/webhooks/twilio", fields, signature)
    assert not webhooks.verify(twilio.token, URL.replace("https", "http"), fields, signature)


@pytest.mark.parametrize("added", [("Body", "forged"), ("Extra", "")])
def test_a_signature_covers_every_field_even_a_repeated_one(twilio, added):
    form = twilio.inbound(PHONE, WORDS)
    for fields in ([*form.items(), added], [added, *form.items()]):
        assert not webhooks.verify(twilio.token, URL, fields, twilio.sign(URL, form))


def test_nothing_passes_without_a_token_or_a_signature(twilio):
    assert not webhooks.verify(twilio.token, URL, [], None)
    twilio.token = ""
    assert not webhooks.verify("", URL, [], twilio.sign(URL, {}))


def test_empty_twiml_sends_nothing():
    answer = ElementTree.fromstring(webhooks.twiml())
    assert (answer.tag, len(answer), answer.text) == ("Response", 0, None)


def test_callbacks_name_the_outbound_and_its_progress(twilio, sms, receiver):
    twilio.proxy[PUBLIC] = receiver.url
    twilio.statuses = ("delivered", "sent", "sending", "read")
    sent = sms.send(message(id=41))
    progress = (SendProgress.DELIVERED, SendProgress.SENT, SendProgress.SENT, SendProgress.READ)
    assert list(reports(twilio, receiver, 4)) == [StatusReport(41, sent.provider_id, step) for step in progress]


def test_a_callback_settles_a_send_whose_answer_was_lost(twilio, sms, receiver):
    twilio.proxy[PUBLIC] = receiver.url
    twilio.fail(Fault.DROP_AFTER)
    assert isinstance(sms.send(message(id=41)), Unknown)
    assert next(reports(twilio, receiver, 1)).outbound_id == 41


def test_free_text_outside_the_window_is_accepted_and_then_refused_but_a_template_arrives(twilio, whatsapp, receiver):
    twilio.proxy[PUBLIC] = receiver.url
    twilio.last_heard[WA] -= timedelta(hours=24)
    assert isinstance(whatsapp.send(message()), Sent)
    assert next(reports(twilio, receiver, 1)).status.why is Refusal.WINDOW_CLOSED
    whatsapp.send(message(template=twilio.account.approved_template("Checking in."), buttons=YES_NO))
    assert [one.text for one in twilio.delivered] == ["Checking in."]


@pytest.mark.parametrize(
    ("codes", "expected"),
    [
        ((20429, 63018, 30001, 30003, 30008), Retry),
        ((21610,), Refusal.OPTED_OUT),
        ((21211, 21614, 21612, 30005, 30006, 63003, 63024), Refusal.BAD_ADDRESS),
        ((30004, 30007, 21602, 21617, 21656, 39999, ""), Refusal.REJECTED),
        ((63016,), Refusal.WINDOW_CLOSED),
        ((20003, 30002, 21408, 21606, 21608, 30032, 30034, 63015, 63040, 63041, 63042, 63049), Refusal.OPERATOR),
    ],
)
def test_a_failed_delivery_says_what_to_do(codes, expected):
    for code in codes:
        form = {"MessageSid": "SM1", "MessageStatus": "undelivered", "ErrorCode": str(code)}
        status = webhooks.parse_status({}, form).status
        assert getattr(status, "why", type(status)) is expected and str(code) in status.detail


@pytest.mark.parametrize("form", [{"MessageStatus": "sent"}, {"MessageSid": "SM1", "SmsStatus": "received"}])
def test_a_callback_about_no_send_is_no_report(form):
    assert webhooks.parse_status({"outbound": "1"}, form) is None


@pytest.mark.parametrize(
    ("status_url", "callback"), [(None, None), (f"{STATUS_URL}?site=a", f"{STATUS_URL}?site=a&outbound=7")]
)
def test_a_send_expires_soon_and_calls_back_only_where_told(twilio, account, status_url, callback):
    SmsChannel(account, twilio.sms_number, status_url).send(message())
    assert twilio.sent[0].fields.get("StatusCallback") == (callback and f"{callback}#rc=3&rp=ct,rt,5xx")
    assert int(twilio.sent[0].fields["ValidityPeriod"]) <= 900


def test_an_edge_or_region_in_the_environment_changes_no_host(twilio, monkeypatch):
    monkeypatch.setenv("TWILIO_EDGE", "dublin")
    monkeypatch.setenv("TWILIO_REGION", "ie1")
    with TwilioAccount(twilio.sid, twilio.token, None).client(1) as client:
        assert client.get_hostname("https://api.twilio.com/a") == "https://api.twilio.com/a"
    with RIGS["sms"].connect(twilio, f"{twilio.url}/") as channel:
        assert isinstance(channel.send(message()), Sent)


def test_a_reply_reaches_a_sender_with_no_number(twilio, whatsapp):
    inbound = webhooks.parse(twilio.inbound("whatsapp:FI.2782abc", "hi"))
    whatsapp.send(message(address=inbound.address))
    assert [one.to for one in twilio.delivered] == ["whatsapp:FI.2782abc"]


def test_a_menu_is_stored_once_and_other_text_never(twilio, whatsapp):
    for fields in (
        {"buttons": YES_NO},
        {"buttons": YES_NO},
        {"buttons": options(*"abcd")},
        {"buttons": YES_NO[:1]},
        {},
    ):
        whatsapp.send(message(**fields))
    kinds = [kind for content in twilio.account.contents.values() for kind in content["types"]]
    assert kinds == ["twilio/quick-reply", "twilio/list-picker"] and len(twilio.delivered) == 5


def test_a_menu_that_could_not_be_stored_is_tried_again(twilio, whatsapp):
    twilio.fail(Fault.ERROR_BEFORE, on="create_content")
    whatsapp.send(message(buttons=YES_NO))
    whatsapp.send(message(buttons=YES_NO))
    assert [len(one.buttons) for one in twilio.sent] == [0, 2]


def test_a_menu_that_twilio_no_longer_takes_goes_as_numbered_lines(twilio, whatsapp):
    whatsapp.send(message(buttons=YES_NO))
    twilio.account.contents.clear()
    assert [type(whatsapp.send(message(buttons=YES_NO))) for _ in range(2)] == [Retry, Sent]
    assert twilio.sent[-1].text == f"{WORDS}\n1. Yes\n2. No"


@pytest.mark.parametrize("name", ["sms", "whatsapp"])
@pytest.mark.parametrize("fields", [{}, {"text": "It’s here.\n", "buttons": YES_NO}])
def test_a_send_that_is_still_queued_is_found_among_others(twilio, name, fields):
    channel = RIGS[name].build(twilio, twilio.url, 7.0)
    twilio.statuses, twilio.account.page_limit = (), 2
    twilio.now = lambda: NOON - timedelta(hours=1)
    channel.send(message(**fields))
    twilio.now = lambda: NOON
    twilio.last_heard[WA] = NOON
    sent = channel.send(message(**fields))
    channel.send(message(address=Address(Via.SMS, "+12025550122"), **fields))
    for number in range(3):
        channel.send(message(text=f"other {number}"))
    assert channel.find_sent(message(**fields), NOON + timedelta(milliseconds=400)) == [sent.provider_id]


def test_a_template_is_found_by_its_own_wording(twilio, whatsapp):
    outbound = message(template=twilio.account.approved_template("Checking in."))
    since = twilio.now()
    sent = whatsapp.send(outbound)
    whatsapp.send(message())
    assert whatsapp.find_sent(outbound, since) == [sent.provider_id]


def test_a_send_that_failed_is_not_found(twilio, sms):
    since = twilio.now()
    twilio.fail_delivery(30003)
    sms.send(message())
    twilio.wait_until(lambda: twilio.callbacks)
    assert sms.find_sent(message(), since) == []


def test_missed_messages_come_oldest_first_as_their_webhooks_would_have(twilio, sms, whatsapp):
    twilio.account.page_limit = 2
    twilio.now = lambda: NOON - timedelta(minutes=1)
    twilio.inbound(PHONE, "too early")
    twilio.now = lambda: NOON
    forms = [twilio.inbound(PHONE, text) for text in ("one", "t\x00wo", "STOP")]
    forms.append(twilio.inbound(PHONE, "my view", media=["image/jpeg", "image/png"]))
    twilio.inbound(WA, "on WhatsApp")
    missed = sms.missed(NOON.astimezone(timezone(timedelta(hours=5, minutes=30))))
    assert [vars(item) for item in missed] == [vars(webhooks.parse(form)) | {"sent_at": NOON} for form in forms]
    assert len(missed[-1].attachments) == 2
    assert [(item.address.via, item.text) for item in whatsapp.missed(NOON)] == [(Via.WHATSAPP, "on WhatsApp")]


def test_our_own_message_to_ourselves_is_not_a_missed_one(twilio, sms):
    since = twilio.now()
    sms.send(message(address=Address(Via.SMS, twilio.sms_number)))
    twilio.wait_until(lambda: twilio.callbacks)
    assert sms.missed(since) == []


def test_a_missed_caption_is_kept_when_its_media_cannot_be_listed(twilio, sms):
    since = twilio.now()
    twilio.inbound(PHONE, WORDS, media=["image/jpeg"])
    twilio.fail(Fault.ERROR_BEFORE, on="list_media")
    assert [(item.form, item.text) for item in sms.missed(since)] == [(Form.OTHER, WORDS)]


@pytest.mark.parametrize("fault", [Fault.THROTTLE, Fault.ERROR_BEFORE, Fault.DROP_BEFORE, Fault.HANG_BEFORE])
def test_a_list_that_breaks_off_is_an_error_and_not_a_short_list(twilio, fault):
    since, twilio.account.page_limit = twilio.now(), 1
    twilio.inbound(PHONE, "one")
    twilio.inbound(PHONE, "two")
    twilio.fail(None, fault, fault, on="list_messages")
    with RIGS["sms"].connect(twilio, timeout=0.5) as channel:
        for ask in (lambda: channel.missed(since), lambda: channel.find_sent(message(), since)):
            with pytest.raises(ChannelError) as raised:
                ask()
            assert raised.value.__suppress_context__
            assert [secret for secret in SECRETS if secret in str(raised.value)] == []
