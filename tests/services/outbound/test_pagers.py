"""Pages that wake someone: a call, a chat or alerting service, and a Telegram group."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from requests.adapters import HTTPAdapter

from bot.console import filters
from channels import apprise_pager
from core.messages import Address, Via
from core.settings import Settings, responder
from services.ops import watchdog
from store.tables.messages import outbox
from store.tables.people import people
from tests.standins.mail import MailStandIn
from tests.standins.server import Answer

CRISIS = "I want to die because of zebras"
CALLED, GROUP = Address(Via.CALL, "+12025550171"), -1001234
TEAMS = "https://a1.b2.environment.api.powerplatform.com:443/powerautomate/automations/direct/workflows/ab12"
TEAMS += "/triggers/manual/paths/invoke?api-version=1&sp=%2Ftriggers%2Fmanual%2Frun&sv=1.0&sig=c2ln_x-1"


def crisis_pages(rig, *first):
    rig.configure(oncall=(*first, *rig.rt.settings.oncall))
    rig.phone().say(CRISIS)


def is_taken(rig):
    return rig.items("crisis")[0].acknowledged_at is not None


def test_a_call_names_the_item_and_reads_out_no_link_and_none_of_their_words(rig):
    crisis_pages(rig, CALLED)
    [call] = rig.twilio.calls
    said = f"Stillhere: someone may be in crisis (item {rig.items('crisis')[0].id}). Press 1 to take it."
    assert (call.to, call.text) == (CALLED.id, said)


def test_pressing_1_takes_the_item_and_nobody_else_is_paged(rig):
    crisis_pages(rig, CALLED)
    assert "Paging has stopped" in rig.twilio.press(rig.twilio.calls[0], "1").body
    rig.twilio.end_call(rig.twilio.calls[0])
    rig.wait(minutes=6)
    assert (is_taken(rig), rig.pages("crisis"), rig.queue) == (True, [], [])


def test_another_key_takes_nothing_and_is_asked_again(rig):
    crisis_pages(rig, CALLED)
    assert ("Press 1" in rig.twilio.press(rig.twilio.calls[0], "7").body, is_taken(rig)) == (True, False)


def test_a_key_press_that_twilio_did_not_sign_takes_nothing(rig):
    crisis_pages(rig, CALLED)
    rig.twilio.token = "another"
    assert (rig.twilio.press(rig.twilio.calls[0], "1").status, is_taken(rig)) == (403, False)


@pytest.mark.parametrize("status", ["no-answer", "busy", "completed"])
def test_a_call_that_ends_with_no_key_pages_the_next_responder_at_once_and_once(rig, status):
    crisis_pages(rig, CALLED)
    for _ in range(2):
        rig.twilio.end_call(rig.twilio.calls[0], status)
        rig.work()
    assert (len(rig.pages("crisis")), len(rig.twilio.calls)) == (1, 1)


def test_missed_calls_are_no_outage(rig):
    rig.configure(oncall=(CALLED,))
    for _ in range(5):
        rig.phone().say(CRISIS)
        rig.twilio.end_call(rig.twilio.calls[-1], "no-answer")
    watchdog.watch(rig.rt)
    assert rig.items("outage") == []


def test_a_number_that_cannot_call_is_an_outage_and_the_next_responder_is_paged(rig):
    rig.twilio.account.number["capabilities"]["voice"] = False
    crisis_pages(rig, CALLED)
    assert (len(rig.pages("crisis")), "TWILIO_VOICE_FROM" in rig.items("outage")[0].detail) == (1, True)


@pytest.mark.parametrize(("entry", "named"), [("call:+12025550171", "TWILIO_VOICE_FROM"), ("nosuch://a/b", "Apprise")])
def test_a_pager_that_cannot_work_stops_start_up(entry, named):
    with pytest.raises(ValueError, match=named):
        Settings(STILLHERE_ONCALL=entry)


@pytest.fixture
def services(rig, monkeypatch):
    """Whatever Apprise sends goes to the rig's receiver. This lists the hosts that it was meant for."""
    hosts, send = [], HTTPAdapter.send

    def to_loopback(adapter, request, **options):
        url = urlsplit(request.url)
        hosts.append(url.hostname)
        request.url = rig.pager.url + url._replace(scheme="", netloc="").geturl()
        return send(adapter, request, **options | {"proxies": {}})

    monkeypatch.setattr(HTTPAdapter, "send", to_loopback)
    return hosts


@pytest.mark.parametrize(
    ("url", "host", "shape"),
    [
        ("https://hooks.slack.com/services/T1/B2/c3", "hooks.slack.com", '"attachments"'),
        (TEAMS, urlsplit(TEAMS).hostname, "application/vnd.microsoft.card.adaptive"),
        (f"https://discord.com/api/webhooks/{'1' * 18}/{'t' * 64}", "discord.com", '"content"'),
        ("https://chat.googleapis.com/v1/spaces/AAA/messages?key=k1&token=t1", "chat.googleapis.com", '"text"'),
        ("pagerduty://routing@apikey", "events.pagerduty.com", '"severity": "critical"'),
        ("https://ntfy.sh/our-topic", "ntfy.sh", "X-Priority: max"),
        ("ntfys://ntfy.example.org/our-topic?priority=low", "ntfy.example.org", "X-Priority: low"),
        (f"pover://{'u' * 30}@{'a' * 30}", "api.pushover.net", "'priority': ['1']"),
    ],
)
def test_each_service_gets_a_page_in_its_own_shape_with_a_link_that_opens(rig, services, url, host, shape):
    crisis_pages(rig, responder(url))
    [request] = rig.pager.requests
    body = request.body.decode()
    body = body if body.startswith("{") else str(parse_qs(body))
    assert (services, shape in f"{request.headers}{body}", "zebras" in body) == ([host], True, False)
    assert urlsplit(json.loads(rig.rows(outbox, purpose="page")[0].text)["url"]).path in body


def test_an_email_names_the_item_and_has_its_link_and_none_of_their_words(rig):
    with MailStandIn() as mail:
        crisis_pages(rig, responder(f"mailto://127.0.0.1:{mail.port}?from=pages@example.org&to=ana@example.org"))
    [message] = mail.messages
    body, link = message.get_body().get_content(), json.loads(rig.rows(outbox, purpose="page")[0].text)["url"]
    assert (message["To"], message["Subject"]) == ("ana@example.org", f"On-call: item {rig.items('crisis')[0].id}")
    assert (link in body, "zebras" in body) == (True, False)


@pytest.mark.parametrize("url", ["https://hooks.slack.com/triggers/T1/2/c3", "https://hooks.example.org/on-call"])
def test_any_other_web_address_keeps_the_plain_body(url):
    assert not apprise_pager.takes(url)


def test_a_service_that_refuses_is_not_counted_as_paged_and_its_url_is_not_told(rig, services):
    rig.pager.fail_by(lambda request: Answer(400) if "enqueue" in request.path else None)
    crisis_pages(rig, responder("pagerduty://routing@apikey"))
    rig.wait(seconds=5)
    assert (len(rig.pages("crisis")), "apikey" in rig.rows(outbox, purpose="page")[0].reason) == (1, False)


def test_the_console_shows_only_which_service_an_apprise_url_is_for():
    assert filters.address(responder("pagerduty://routing@apikey")) == "pagerduty"


@pytest.mark.parametrize(
    ("chat", "text", "taken"),
    [(GROUP, "ACK", True), (GROUP, "/ack@standin_bot", True), (GROUP, "back at 5", False), (GROUP - 1, "ACK", False)],
)
def test_only_an_ack_from_the_group_on_call_takes_the_item_and_no_group_becomes_a_person(rig, chat, text, taken):
    rig.telegram.know(GROUP)
    crisis_pages(rig, Address(Via.TELEGRAM, str(GROUP)))
    rig.telegram.say(chat, text)
    rig.work()
    to_groups = [each for each in rig.telegram.sent if each.to.startswith("-")]
    assert (is_taken(rig), len(to_groups), len(rig.rows(people))) == (taken, 1 + taken, 1)
