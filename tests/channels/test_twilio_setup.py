import pytest

from channels.twilio import webhooks
from channels.twilio.account import TwilioAccount
from channels.twilio.setup import check, connect_number, connect_whatsapp, register_templates
from tests.channels.rigs import PHONE, WORDS
from tests.standins.server import Answer, Fault

URL = "https://care.example.org/webhooks/twilio"
FALLBACK = "https://status.example.org/crisis-line.xml"
TEMPLATES = {("check-in", "en"): "Checking in.", ("check-in", "hi-Latn"): "Kaise ho?", ("follow_up", "es"): "Hola."}


def failures(findings):
    assert findings
    return [finding for finding in findings if not finding.ok]


def test_connected_senders_deliver_signed_webhooks_with_retries(twilio, account, receiver):
    assert failures(connect_number(account, twilio.sms_number, URL, FALLBACK)) == []
    assert failures(connect_whatsapp(account, twilio.whatsapp_number, URL)) == []
    assert failures(check(account, twilio.sms_number, URL)) == []
    assert twilio.account.number["sms_url"] == twilio.account.sender["webhook"]["callback_url"]
    assert twilio.account.number["sms_url"] == f"{URL}#rc=3&rp=ct,rt,5xx"
    assert twilio.account.number["sms_fallback_url"] == FALLBACK
    twilio.proxy["https://care.example.org"] = receiver.url
    assert [twilio.say(sender, WORDS).status for sender in (PHONE, f"whatsapp:{PHONE}")] == [200, 200]
    for request in receiver.requests:
        assert webhooks.verify(twilio.token, URL, list(request.fields.items()), request.headers["X-Twilio-Signature"])


def test_fallbacks_that_the_operator_set_are_kept(twilio, account):
    twilio.account.number["sms_fallback_url"] = twilio.account.sender["webhook"]["fallback_url"] = FALLBACK
    connect_number(account, twilio.sms_number, URL, None)
    connect_whatsapp(account, twilio.whatsapp_number, URL)
    assert twilio.account.number["sms_fallback_url"] == twilio.account.sender["webhook"]["fallback_url"] == FALLBACK


def test_a_number_that_only_resembles_ours_is_left_alone(twilio, account):
    [failure] = failures(connect_number(account, twilio.sms_number[:-1], URL, None))
    assert "TWILIO_SMS_FROM" in failure.detail and twilio.account.number["sms_url"] == ""


def test_connect_does_not_take_twilios_word_for_it(twilio, account):
    twilio.fail(Answer(200, twilio.account.number), on="update_number")
    twilio.fail(Answer(202, twilio.account.sender), on="update_sender")
    assert "no webhook" in failures(connect_number(account, twilio.sms_number, URL, None))[0].detail
    assert "does not show" in failures(connect_whatsapp(account, twilio.whatsapp_number, URL))[0].detail


@pytest.mark.parametrize(
    ("change", "words", "fatal"),
    [
        ({"sms_url": "https://old.example.org/sms"}, "old.example.org", True),
        ({"sms_method": "GET"}, "GET", True),
        ({"sms_application_sid": "AP1"}, "TwiML app", True),
        ({"capabilities": {"sms": False}}, "cannot send", True),
        ({"sms_url": URL}, "will not retry", False),
    ],
)
def test_check_finds_what_is_wrong_with_the_number(twilio, account, change, words, fatal):
    connect_number(account, twilio.sms_number, URL, None)
    twilio.account.number |= change
    [failure] = failures(check(account, twilio.sms_number, URL))
    assert words in failure.detail and failure.fatal is fatal


@pytest.mark.parametrize(("name", "value", "fatal"), [("status", "suspended", True), ("type", "Trial", False)])
def test_check_finds_an_account_that_cannot_send(twilio, account, name, value, fatal):
    assert failures(check(account, None, URL)) == []
    setattr(twilio.account, name, value)
    [failure] = failures(check(account, None, URL))
    assert value.lower() in failure.detail and failure.fatal is fatal


def test_wrong_credentials_are_a_finding_everywhere(twilio):
    account = TwilioAccount(twilio.sid, "a-wrong-token", twilio.url)
    for findings in (
        check(account, twilio.sms_number, URL),
        connect_number(account, twilio.sms_number, URL, None),
        connect_whatsapp(account, twilio.whatsapp_number, URL),
        register_templates(account, TEMPLATES)[1],
    ):
        [failure] = failures(findings)
        assert "TWILIO_AUTH_TOKEN" in failure.detail and "a-wrong-token" not in failure.detail


def test_a_sender_that_is_not_listed_gets_directions(account):
    [warning] = failures(connect_whatsapp(account, "+12025550199", URL))
    assert not warning.fatal and "sandbox" in warning.detail and URL in warning.detail


def test_an_offline_sender_fails(twilio, account):
    twilio.account.sender["status"] = "OFFLINE"
    [failure] = failures(connect_whatsapp(account, twilio.whatsapp_number, URL))
    assert failure.fatal and "OFFLINE" in failure.detail


def test_templates_are_submitted_once_and_returned_only_when_approved(twilio, account):
    twilio.account.page_limit = 2
    approved, findings = register_templates(account, TEMPLATES)
    assert approved == {} and [finding.fatal for finding in failures(findings)] == [False] * 3
    twilio.account.review("approved")
    approved, findings = register_templates(account, TEMPLATES)
    assert failures(findings) == []
    assert {key: twilio.account.wording(sid)[0] for key, sid in approved.items()} == TEMPLATES
    assert len(twilio.asked("create_content")) == len(twilio.asked("submit_approval")) == 3


def test_new_wording_needs_its_own_approval(twilio, account):
    register_templates(account, TEMPLATES)
    twilio.account.review("approved")
    approved, _ = register_templates(account, {**TEMPLATES, ("follow_up", "es"): "Buenas."})
    assert set(approved) == set(TEMPLATES) - {("follow_up", "es")}


@pytest.mark.parametrize(
    ("status", "details", "words", "usable"),
    [
        ("rejected", {"rejection_reason": "INVALID_FORMAT"}, "INVALID_FORMAT", 0),
        ("paused", {}, "paused", 0),
        ("approved", {"category": "MARKETING"}, "US numbers", 3),
    ],
)
def test_metas_verdict_is_explained(twilio, account, status, details, words, usable):
    register_templates(account, TEMPLATES)
    twilio.account.review(status, **details)
    approved, findings = register_templates(account, TEMPLATES)
    assert len(approved) == usable and [words in warning.detail for warning in failures(findings)] == [True] * 3


def test_a_run_that_broke_off_is_finished_by_the_next(twilio, account):
    twilio.account.new_templates = "approved"
    twilio.fail(Fault.DROP_AFTER, on="create_content")
    assert len(register_templates(account, TEMPLATES)[0]) == 2
    twilio.fail(Answer(404, {"code": 20404}), on="fetch_approval")
    assert len(register_templates(account, TEMPLATES)[0]) == len(twilio.account.contents) == 3
