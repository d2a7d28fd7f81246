"""The rota, when a colleague's account is disabled."""

import re

import pytest

from core.messages import Address, Form, Via
from core.staff import Role
from services.inbound import local_chat
from store.tables.messages import outbox
from store.tables.staff import rota
from tests.bot.console.client import CRISIS, Console, last_item

BO, CY = "+12125550101", "+12125550102"


@pytest.fixture
def bo(console):
    """First on the rota, under their account's name as someone typed it."""
    for name, number in (("bo diaz", BO), ("Cy", CY)):
        console.do("/on-call", name=name, channel="sms", address=number)
    return console.colleague("Bo Díaz", Role.RESPONDER)


def disable(console, colleague):
    return console.do(f"/team/{colleague.account.id}/disable")


def paged(world):
    return [row.address for row in world.rows(outbox, purpose="page") if row.review_id]


def test_a_disabled_colleague_is_not_paged(console, bo):
    disable(console, bo)
    console.world.someone().say(CRISIS)
    console.world.wait(minutes=6)
    assert paged(console.world) == [CY, CY]


def test_their_ack_to_an_earlier_page_stops_nothing(console, bo):
    console.world.someone().say(CRISIS)
    disable(console, bo)
    local_chat.say(console.world.rt, Address(Via.SMS, BO), Form.TEXT, "ACK")
    assert last_item(console.world).acknowledged_at is None


def test_their_link_to_an_earlier_page_stops_working_and_a_colleagues_does_not(console, bo):
    world = console.world
    world.someone().say(CRISIS)
    world.wait(minutes=6)
    theirs, colleagues = (re.search(r"/pages/\S+", row.text)[0] for row in world.rows(outbox, purpose="page"))
    disable(console, bo)
    assert [Console(world).post(link).status_code for link in (theirs, colleagues)] == [404, 200]


def test_a_crisis_that_they_had_taken_is_paged_again(console, bo):
    console.world.someone().say(CRISIS)
    bo.do(f"/items/{last_item(console.world).id}/acknowledge")
    disable(console, bo)
    assert paged(console.world) == [BO, CY]


def test_a_crisis_that_someone_else_has_is_not(console, bo):
    console.world.someone().say(CRISIS)
    console.do(f"/items/{last_item(console.world).id}/acknowledge")
    disable(console, bo)
    assert paged(console.world) == [BO]


def test_they_cannot_be_put_back_on_call(console, bo):
    disable(console, bo)
    assert "is disabled" in console.do(f"/on-call/{console.world.rows(rota)[0].id}/do/on")


def test_the_setting_does_not_stand_in_with_their_address(console, bo):
    world = console.world
    console.do(f"/on-call/{world.rows(rota)[1].id}/do/off")
    world.configure(oncall=(Address(Via.SMS, BO), Address(Via.TELEGRAM, "77")))
    disable(Console(world).sign_in("Di", Role.ADMIN), bo)
    world.someone().say(CRISIS)
    assert paged(world) == ["77"]


def test_whoever_disables_is_told_who_is_on_call_under_no_accounts_name(console, bo):
    assert "under no account's name: Cy." in disable(console, bo)
