"""Our requests to Twilio, and the stand-in's answers, against what was noted of its API in twilio_api.yaml."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from channels.twilio import account as accounts
from channels.twilio import setup
from channels.twilio.calls import CallChannel
from channels.twilio.channel import SmsChannel, WhatsAppChannel
from core.files import read_yaml
from core.messages import Address, Button, Form, Inbound, Outbound, Via
from tests.standins.twilio import TwilioStandIn

API = read_yaml(Path(__file__).with_name("twilio_api.yaml"))
PAGING = {"PageSize", "Page", "PageToken"}
PHONE, URL = "+12025550111", "https://care.example.org/webhooks/twilio"
BUTTONS = tuple(Button(letter, letter.upper()) for letter in "abcd")


@pytest.fixture(scope="module")
def exchanges():
    """Each request, with its entry's name. The stand-in serves every host, so the one meant is noted on the way."""
    hosts, request = {}, accounts._Http.request

    def noting_the_host(http, method, url, **options):
        if (host := urlsplit(url).hostname).endswith(".twilio.com"):
            hosts[urlsplit(url).path] = host.removesuffix(".twilio.com")
        return request(http, method, url, **options)

    with TwilioStandIn() as twilio, pytest.MonkeyPatch.context() as patch:
        patch.setattr(accounts._Http, "request", noting_the_host)
        use_everything(twilio, accounts.TwilioAccount(twilio.sid, twilio.token, twilio.url))
    return [
        (f"{hosts.get(each.path, 'api')} {each.method} {re.sub('[A-Z]{2}[0-9a-f]{32}', 'SID', each.path)}", each)
        for each in twilio.requests
    ]


def use_everything(twilio, account):
    twilio.statuses = ()
    twilio.account.add_service(twilio.sms_number)
    setup.connect_number(account, twilio.sms_number, URL, URL)
    setup.connect_whatsapp(account, twilio.whatsapp_number, URL)
    setup.check(account, twilio.sms_number, URL)
    setup.register_templates(account, {("invitation", "en"): "Hello"})
    sms, since = SmsChannel(account, twilio.sms_number, URL), twilio.now()
    card = Outbound(1, Address(Via.SMS, PHONE), "Call 988", is_essential=True)
    twilio.inbound(PHONE, "hi", media=["image/png"])
    sms.send(card)
    sms.find_sent(card, since)
    sms.missed(since)
    whatsapp, to = WhatsAppChannel(account, twilio.whatsapp_number, URL), Address(Via.WHATSAPP, PHONE)
    sid = twilio.inbound(f"whatsapp:{PHONE}", "hi")["MessageSid"]
    whatsapp.received(Inbound(sid, to, Form.TEXT, ref=sid))
    for count in (2, 4):
        whatsapp.send(Outbound(2, to, "Choose", BUTTONS[:count]))
    CallChannel(account, twilio.sms_number, URL).send(Outbound(3, Address(Via.CALL, PHONE), "A page"))
    twilio.wait_until(lambda: twilio.typing)


def names(value, within=""):
    if isinstance(value, list):
        return {name for each in value for name in names(each, within)}
    if isinstance(value, dict):
        return {name for key, each in value.items() for name in names(each, f"{within}.{key}".lstrip("."))}
    return {within}


def noted(entry, key):
    return set(API[entry].get(key, "").split())


def faults(entry, fields):
    """What is missing, and what Twilio does not take."""
    needed, given = noted(entry, "needs"), names(fields)
    return (needed - given) | (given - needed - noted(entry, "takes") - (PAGING if " GET " in entry else set()))


def test_requests_go_to_the_hosts_and_paths_that_twilio_has(exchanges):
    assert {entry for entry, _ in exchanges} == set(API)


def test_each_request_has_the_fields_that_twilio_needs_and_none_that_it_does_not_take(exchanges):
    assert {entry: found for entry, request in exchanges if (found := faults(entry, request.fields))} == {}


def test_a_missing_field_and_a_misspelt_one_are_noticed():
    fields = {"types": {"twilio/quick-reply": {"body": "a", "actions": [{"label": "A"}]}}}
    assert faults("content POST /v1/Content", fields) == {"language", "types.twilio/quick-reply.actions.label"}


def test_the_stand_in_answers_with_the_fields_that_twilio_does(exchanges):
    answered = {entry: names(request.answer.body) for entry, request in exchanges if noted(entry, "answers")}
    assert answered == {entry: noted(entry, "answers") for entry in API if noted(entry, "answers")}
