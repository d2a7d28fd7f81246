import io
import re
from collections import Counter
from datetime import timedelta
from decimal import Decimal
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from core import sms
from core.judgments import Language
from core.messages import Via
from core.staff import Role
from services.privacy import data_rights, retention
from services.scheduled import invitations
from services.turn import spending
from store import counters
from store.tables.messages import outbox
from store.tables.people import people
from tests.bot.console.client import Console, visible
from tests.services.outbound.rig import CRISIS

on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


def numbers(count, area=212):
    return [f"+1{area}555{each:04}" for each in range(100, 100 + count)]


def states(command):
    return [row["state"] for row in command("people", "list", "--json").rows]


def erase(rig, phone):
    with rig.rt.change() as change:
        data_rights.erase(change, phone.stored.id, "test")


def test_from_a_sheet_to_who_joined(charity, invite, command):
    phones = joins, replies, silent, stops, gone = [charity.stranger("sms") for _ in range(5)]
    assert "Nothing was sent" in invite(*phones, options=()).stderr and charity.rows(people) == []
    invite(f"{joins.to},Spanish", *phones[1:])
    assert states(command) == ["waiting"] * 5
    charity.twilio.statuses = ("sent",)
    charity.wait(minutes=1)
    assert [len(phone.texts) for phone in phones] == [1] * 5
    assert "Harbour Carers te invita" in joins.texts[0] and "Ana" not in joins.texts[0]
    assert "Responde SÍ" in joins.say("START")[0] and not joins.stored.consented_at
    joins.say("sí")
    assert "Reply YES" in replies.say("yes")[0]  # a yes to the invitation is not consent
    stops.say("STOP")
    charity.twilio.report(gone.received[0], "undelivered", 30005)
    charity.wait(days=20)
    assert states(command) == ["joined", "replied", "invited", "stopped", "undelivered"]
    assert len(silent.texts) == 1
    assert data_rights.export(charity.rt, joins.stored.id)["invitees"][0]["permission"] == "2026-11-02"


def test_nobody_is_invited_twice_or_after_stop_even_once_erased(charity, invite):
    invited, erased, forgotten = [charity.stranger("sms") for _ in range(3)]
    member, stopped, stopped_and_erased = charity.phone("sms"), charity.phone("whatsapp"), charity.phone("whatsapp")
    stopped.say("STOP")
    stopped_and_erased.say("STOP")
    invite(erased, forgotten)
    charity.wait(days=29)
    invite(invited)
    charity.wait(days=2)
    erase(charity, erased)
    erase(charity, stopped_and_erased)
    retention.sweep(charity.rt)
    assert forgotten.stored is None and invited.stored is not None
    before = len(charity.twilio.sent)
    again = invite(invited, erased, forgotten, member, stopped, stopped_and_erased)
    charity.wait(days=1)
    assert [row["reason"] for row in again.rows] == [
        *["imported before"] * 3,
        "already here",
        *["they have said STOP"] * 2,
    ]
    assert len(charity.twilio.sent) == before


@on_sqlite
def test_someone_who_writes_first_is_answered_and_not_invited(charity, invite):
    phone = charity.stranger("sms")
    invite(phone)
    assert "988" in phone.say(CRISIS)[0]
    charity.wait(hours=1)
    assert not any("invites" in text for text in phone.texts)


def test_sends_are_paced_and_in_daytime_across_imports_and_downtime(charity, invite):
    charity.configure(daily_invitations=8, invitations_per_minute=2)
    zones = ("Asia/Kolkata", "Pacific/Auckland", "America/Los_Angeles", "Europe/London")
    invite(*(f"{number},,{zones[at % 4]}" for at, number in enumerate(numbers(12))))
    invite(*numbers(8, 312))
    charity.wait(minutes=1)
    charity.skip(days=1, hours=13)
    charity.wait(days=5)
    zone_of = {person.id: ZoneInfo(person.timezone) for person in charity.rows(people)}
    sent = charity.rows(outbox, purpose="invitation")
    assert sorted(each.person_id for each in sent) == sorted(zone_of) and len(charity.twilio.sent) == 20
    assert all(9 <= each.tried_at.astimezone(zone_of[each.person_id]).hour < 20 for each in sent)
    assert min(b.tried_at - a.tried_at for a, b in pairwise(sent)) >= timedelta(seconds=30)
    assert max(Counter(each.tried_at.date() for each in sent).values()) <= 8


@on_sqlite
def test_a_number_that_spans_zones_waits_for_daytime_in_all(charity, invite):
    invite("+12085550100")  # Idaho, where it is 07:00 or 08:00
    charity.wait(days=1)
    [person], [outgoing] = charity.rows(people), charity.rows(outbox)
    assert person.timezone is None and outgoing.tried_at.astimezone(ZoneInfo("America/Los_Angeles")).hour == 9


@on_sqlite
def test_invitations_leave_half_of_the_sms_cap_for_conversations(charity, invite):
    phone = charity.stranger("sms")
    invite(phone)
    with charity.rt.change() as change:
        counters.count(change.db, change.now, spending.SEGMENTS, charity.rt.settings.daily_sms_segments // 2)
    charity.wait(hours=8)
    assert phone.texts == []
    charity.wait(hours=24)
    assert len(phone.texts) == 1


@on_sqlite
def test_whatsapp_needs_its_template_and_then_uses_it(charity, invite):
    phone, options = charity.stranger("whatsapp"), ("--send", "--channel", "whatsapp")
    refused = invite(phone, options=options)
    assert refused.exit_code == 2 and "stillhere connect" in refused.stderr and charity.rows(people) == []
    charity.approve_templates()
    assert "1 WhatsApp template message" in invite(phone, options=options).stdout
    charity.wait(minutes=1)
    [sent] = phone.received
    assert "ContentSid" in sent.fields and sent.error is None and sent.text.startswith("Harbour Carers invites")


@on_sqlite
def test_the_cost_is_what_is_then_billed(charity, invite):
    charity.configure(sms_price=Decimal("0.25"))
    shown = invite(*map(",".join, zip(numbers(4), Language, strict=True)), options=("--send",)).stdout
    charity.wait(minutes=1)
    billed = sum(sms.segments(each.text) for each in charity.twilio.sent)
    assert f"{billed} SMS segments, about {billed / 4:.2f}" in shown
    latin = [invitations.text(charity.rt.programme, each, Via.SMS, "US") for each in ("en", "hi-Latn")]
    assert all(map(sms.is_gsm7, latin))


def test_cancelling_removes_only_those_still_waiting(charity, invite, command):
    first, second = charity.stranger("sms"), charity.stranger("sms")
    invite(first, second)
    charity.wait(seconds=7)
    assert command("people", "cancel").stdout == "1 cancelled.\n"
    charity.wait(days=1)
    assert (len(first.texts), second.texts, second.stored) == (1, [], None)
    assert [row["result"] for row in invite(first, second).rows] == ["skip", "invite"]


@on_sqlite
def test_the_console_previews_and_then_invites_once(charity):
    console, phone = Console(charity).sign_in("Ana", Role.ADMIN), charity.stranger("sms")
    form = {"channel": "sms", "language": "en", "next": "/console/enrol"}
    assert "old .xls" in console.do("/enrol/preview", file=(io.BytesIO(b"\xd0\xcf\x11\xe0"), "a.xls"), **form)
    sheet = f"Name;Mobile;Consent\n<b>Bo</b>;{phone.to};yes\nCy;12;yes\n".encode()
    page = console.post("/enrol/preview", file=(io.BytesIO(sheet), "a.csv"), **form)
    assert "Row 3 ( Cy ): “12” is not" in visible(page) and "2 SMS segments" in page.text
    assert "<b>Bo" not in page.text and charity.rows(people) == []
    signed = re.search(r'name="list" value="([^"]+)"', page.text)[1]
    assert "nobody was invited" in console.do("/enrol", list=signed[:-9])
    assert [console.do("/enrol", list=signed)[:6] for _ in range(2)] == ["1 will", "0 will"]
    charity.wait(minutes=1)
    assert console.get(f"/people/{phone.stored.id}").status_code == 200
    phone.say("START")
    phone.say("YES")
    assert "<b>Bo</b>" in console.read("/enrol", state="joined") and "Bo" not in console.read("/enrol", state="waiting")
