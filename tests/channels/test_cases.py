"""The one runner for the table of cases, and what else every channel promises."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import parse_qsl

import httpx
import pytest

from channels.catalogue import CAPABILITIES
from channels.local.channel import LocalChannel
from channels.telegram import updates
from channels.twilio import webhooks
from core.messages import Address, Inbound, Outbound, Refusal, Refused, Retry, Sent, Unreadable, Via
from tests.channels.cases import RECEIVES, SENDS
from tests.channels.rigs import RIGS, SECRETS, WORDS
from tests.standins.server import Fault
from tests.standins.telegram import SECRET_HEADER

URL = "https://care.example.org/webhooks"
every_channel = pytest.mark.parametrize("rig", RIGS.values(), ids=RIGS)


@pytest.mark.parametrize(
    ("rig", "case"),
    [pytest.param(RIGS[name], case, id=f"{name}: {case.name}") for case in SENDS for name in case.channels.split()],
)
def test_a_send_ends_as_the_table_says(rig, case):
    timeout = 0.5 if case.fault in (Fault.HANG_BEFORE, Fault.HANG_AFTER) else 3.0
    with rig.server() as server, rig.connect(server, timeout=timeout) as channel:
        case.arrange(server)
        server.fail(case.fault)
        result = channel.send(rig.message(server.url, **case.message))
        arrived = [(one.text, one.buttons) for one in server.wait_for(1 if case.arrives else 0)]

    if isinstance(case.outcome, Refusal):
        assert isinstance(result, Refused) and result.why is case.outcome
    else:
        assert isinstance(result, case.outcome)
    assert arrived == ([(case.arrives, case.buttons)] if case.arrives else [])
    assert len(server.asked(server.sends)) <= 1
    assert case.says in repr(result)
    assert getattr(result, "after", None) == case.after
    assert [secret for secret in SECRETS if secret in repr(result)] == []


def read_telegram(server, update):
    body, headers = server.webhook(update, "a-secret")
    assert updates.verify("a-secret", headers[SECRET_HEADER])
    return updates.parse(server.bot_id, body)


def read_twilio(server, form):
    body, headers = server.webhook(form, URL)
    fields = parse_qsl(body.decode(), keep_blank_values=True)
    assert webhooks.verify(server.token, URL, fields, headers["X-Twilio-Signature"])
    return webhooks.parse(dict(fields))


READERS = {"telegram": read_telegram, "sms": read_twilio, "whatsapp": read_twilio}


@pytest.mark.parametrize("case", RECEIVES, ids=lambda case: f"{case.channel}: {case.name}")
def test_a_webhook_reads_as_the_table_says(case):
    rig, read = RIGS[case.channel], READERS[case.channel]
    with rig.server() as server:
        raw = case.build(server)
        item, repeated = read(server, raw), read(server, raw)

    assert item == repeated
    if case.expected is None:
        assert item is None
    elif case.expected is Unreadable:
        assert isinstance(item, Unreadable) and item.payload and item.reason
        assert [secret for secret in SECRETS if secret in item.reason + item.provider_id] == []
    else:
        assert isinstance(item, Inbound)
        assert item == replace(item, **{"address": rig.address(""), **case.expected})


@every_channel
def test_what_never_left_is_worth_retrying(rig, nobody_listening):
    with rig.server() as server, rig.connect(server, nobody_listening) as channel:
        result = channel.send(rig.message(nobody_listening))
    assert isinstance(result, Retry)
    assert [secret for secret in SECRETS if secret in result.detail] == []


@every_channel
def test_a_failed_connection_that_is_being_handled_does_not_make_the_next_send_look_unsent(rig, nobody_listening):
    with rig.server() as server, rig.connect(server) as channel:
        server.fail(Fault.DROP_AFTER)
        try:
            httpx.post(nobody_listening, timeout=2)
        except httpx.ConnectError:
            result = channel.send(rig.message(server.url))
    assert not isinstance(result, Retry | Sent)


@every_channel
def test_many_threads_each_get_their_own_answer(rig):
    with rig.server() as server, rig.connect(server) as channel, ThreadPoolExecutor(12) as threads:
        messages = [rig.message(server.url, id=number, text=f"message {number}") for number in range(36)]
        results = list(threads.map(channel.send, messages))
    assert len({result.provider_id for result in results}) == 36
    assert sorted(one.text for one in server.sent) == sorted(message.text for message in messages)


@every_channel
def test_a_card_does_not_wait_behind_sends_that_hang(rig):
    with ThreadPoolExecutor(40) as threads, rig.server() as server, rig.connect(server, timeout=60) as channel:
        server.fail(*[Fault.HANG_BEFORE] * 40)
        stuck = [threads.submit(channel.send, rig.message(server.url)) for _ in range(40)]
        server.wait_until(lambda: len(server.requests) == 40)
        assert isinstance(channel.send(rig.message(server.url, text="card")), Sent)
        assert not any(send.done() for send in stuck)
        server.closing.set()


def test_the_catalogue_covers_every_channel_and_loads_no_provider():
    assert set(CAPABILITIES) == set(Via)
    script = "import sys, channels.catalogue, channels.local.channel; print({'telegram', 'twilio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_the_local_channel_succeeds_at_once():
    channel = LocalChannel()
    first, second = (channel.send(Outbound(number, Address(Via.LOCAL, "me"), WORDS)) for number in (1, 2))
    assert isinstance(first, Sent) and first != second


def test_a_page_is_posted_as_json(receiver):
    with RIGS["pager"].connect(receiver) as pager:
        pager.send(RIGS["pager"].message(receiver.url, text='{"reason": "crisis", "text": "señal"}'))
    assert receiver.requests[0].fields == {"reason": "crisis", "text": "señal"}
