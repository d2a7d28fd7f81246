import re
from datetime import timedelta

import pyotp
import pytest
from werkzeug.security import generate_password_hash

from bot.console import access
from core.errors import InputError
from core.staff import Role
from services.staff import accounts, sign_in
from store.tables import staff
from store.tables.work import audit
from tests.bot.console.client import PASSWORD, Console, visible


def first_link(world):
    found = re.search(r"/console(/join/\S+)", access.welcome(world.rt, world.rt.base_url))
    return found and found[1]


def attempt(console, password=PASSWORD, source="198.51.100.1", **more):
    visitor = Console(console.world, console.app)
    visitor.client.environ_base["REMOTE_ADDR"] = source
    return visitor, visitor.post("/sign-in", **{"name": "ana", "password": password, **more})


def is_in(console):
    return console.get("").status_code == 200


def test_the_first_link_makes_an_admin_once_and_leads_to_the_sandbox(world, monkeypatch):
    monkeypatch.setattr(accounts, "generate_password_hash", generate_password_hash)  # at its real cost
    link, spare, console = first_link(world), first_link(world), Console(world)
    assert console.get(link).status_code == 200
    assert console.post(link, name="Ana", password=PASSWORD).location == "/sandbox"
    assert "Ana (you) Admin" in console.read("/team")
    [row] = world.rows(staff.accounts)
    assert row.password_hash.startswith("scrypt:") and PASSWORD not in row.password_hash
    assert [Console(world).post(each, name="Eve", password=PASSWORD).status_code for each in (link, spare)] == [
        404,
        404,
    ]
    assert first_link(world) is None


@pytest.mark.parametrize(
    ("name", "password", "why"),
    [
        ("Ana", "short", "at least 12"),
        ("Ana", "aaaabbbbaaaabbbb", "too easy"),
        ("Ana Maria Ruiz", "ana maria ruiz", "too easy"),
        ("shell:root", PASSWORD, "A name has"),
    ],
)
def test_a_poor_name_or_password_is_refused_and_the_link_still_works(small_world, name, password, why):
    link, console = first_link(small_world), Console(small_world)
    assert why in visible(console.post(link, name=name, password=password))
    assert console.get(link).status_code == 200 and not small_world.rows(staff.accounts)


def test_a_link_expires(small_world):
    link = first_link(small_world)
    small_world.wait(hours=49)
    assert Console(small_world).get(link).status_code == 404


def test_an_invited_colleague_gets_the_role_and_name_that_the_admin_chose(small_console):
    link = re.search(r"/console(/join/[\w-]+)", small_console.post("/team", name="Vi", role="viewer").text)[1]
    colleague = Console(small_console.world, small_console.app)
    colleague.post(link, name="Boss", password=PASSWORD)
    assert "Vi Viewer." in colleague.read("/account")
    assert "already an account" in small_console.do("/team", name="VÍ", role="admin")


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(small_console):
    (one, wrong), (_, unknown) = attempt(small_console, "not it"), attempt(small_console, name="my secret typed here")
    assert visible(wrong) == visible(unknown) and not is_in(one)
    assert "secret" not in str(small_console.world.rows(audit) + small_console.world.rows(staff.attempts))
    assert is_in(attempt(small_console)[0])


def test_guessing_is_throttled_there_for_a_while_and_not_elsewhere(console):
    assert [attempt(console, "not it")[1].status_code for _ in range(6)] == [400] * 5 + [429]
    assert attempt(console)[1].status_code == 429
    console.world.wait(minutes=14)
    assert attempt(console)[1].status_code == 429
    assert is_in(attempt(console, source="198.51.100.2")[0])


def test_guessing_from_many_places_is_throttled_too_until_the_window_ends(small_console):
    for place in range(20):
        with pytest.raises(InputError, match="do not match"):
            sign_in.with_password(small_console.world.rt, "Ana", "not it", f"place {place}")
    assert attempt(small_console)[1].status_code == 429
    small_console.world.wait(minutes=16)
    assert is_in(attempt(small_console)[0])


@pytest.mark.parametrize(
    ("asked", "lands"),
    [
        ("/console/items/7", "/console/items/7"),
        ("/console/people/7?until=2027-03-01T15:00:00%2B00:00", "/console/people/7?until=2027-03-01T15:00:00%2B00:00"),
        ("https://example.org/console", "/console/"),
        ("//example.org", "/console/"),
        ("/\\example.org", "/console/"),
    ],
)
def test_signing_in_returns_only_to_this_site(small_console, asked, lands):
    assert attempt(small_console, next=asked)[1].location == lands


def test_a_copied_cookie_is_worthless_after_signing_out(small_console):
    copy = Console(small_console.world, small_console.app)
    copy.client.set_cookie("session", small_console.client.get_cookie("session").value)
    assert is_in(copy)
    small_console.post("/sign-out")
    assert not is_in(copy)


def test_a_session_ends_after_a_week(small_console):
    small_console.world.wait(days=6)
    assert is_in(small_console)
    small_console.world.wait(days=2)
    assert not is_in(small_console)


def test_the_cookie_is_secure_when_the_service_is_on_https(small_world):
    small_world.change(base_url="https://stillhere.example")
    cookie = Console(small_world).get("/sign-in").headers["Set-Cookie"]
    assert all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=Lax"))


def test_changing_a_password_needs_the_old_one_and_signs_other_devices_out(small_console):
    phone, _ = attempt(small_console)
    assert "do not match" in small_console.do("/account/password", password="not it", new="four other plain words")
    assert is_in(phone)
    small_console.do("/account/password", password=PASSWORD, new="four other plain words")
    assert is_in(small_console) and not is_in(phone)


def test_with_two_step_on_a_password_alone_opens_nothing_and_a_code_works_once(console):
    clock = console.world.rt.clock
    codes = pyotp.TOTP(re.search(r'id="secret">(\w+)', console.get("/account").text)[1])
    assert "not right" in console.do("/account/two-step/on", password=PASSWORD, code="abc")
    assert "is on" in console.do("/account/two-step/on", password=PASSWORD, code=codes.at(clock.now()))
    assert codes.secret not in str(console.world.rows(staff.accounts))
    console.world.wait(minutes=2)
    for works in (True, False):
        visitor, _ = attempt(console)
        assert not is_in(visitor)
        visitor.post("/sign-in/code", code=codes.at(clock.now() - timedelta(minutes=5)))
        assert not is_in(visitor)
        visitor.post("/sign-in/code", code=codes.at(clock.now()))
        assert is_in(visitor) is works


@pytest.mark.parametrize("action", ["disable", "reset"])
def test_disabling_or_resetting_an_account_signs_it_out_at_once(small_console, action):
    colleague = small_console.colleague("Ro", Role.RESPONDER)
    small_console.post(f"/team/{colleague.account.id}/{action}")
    assert not is_in(colleague) and not is_in(attempt(small_console, name="Ro")[0])


def test_a_change_of_role_applies_to_an_open_session(small_console):
    colleague = small_console.colleague("Ro", Role.RESPONDER)
    assert colleague.get("/people").status_code == 200
    small_console.do(f"/team/{colleague.account.id}/role", role="viewer")
    assert colleague.get("/people").status_code == 403


def test_the_only_admin_cannot_be_disabled_but_one_of_two_can(console):
    rt = console.world.rt
    assert "another admin" in console.do(f"/team/{console.account.id}/disable")
    with pytest.raises(InputError, match="only admin"), rt.change() as change:
        accounts.disable(change, console.account, "shell")
    console.colleague("Bo", Role.ADMIN).do(f"/team/{console.account.id}/disable")
    assert not is_in(console)
