import json
import re

from bot import wiring
from bot.cli import demo
from core.clock import VirtualClock
from core.messages import Author, Form, Inbound
from core.staff import Role
from services.inbound import intake
from services.staff import backlog
from store.tables.messages import turns
from store.tables.people import people
from store.tables.safety import reviews
from tests.bot.console.client import CRISIS, PASSWORD, Console, last_item
from tests.world import START, World


def test_staff_add_prints_a_link_that_lets_them_in_until_they_are_disabled(run, small_world):
    link = re.fullmatch(r"\S+/console(/join/\S+)\n", run("staff", "add", "Ro").stdout)[1]
    assert re.search(r"Ro +responder +invited", run("staff", "list").stdout)
    console = Console(small_world)
    console.post(link, password=PASSWORD)
    assert console.get("/people").status_code == 200
    assert run("staff", "disable", "ro").exit_code == 0
    assert console.get("/people").status_code == 302


def test_staff_names_the_trouble_with_an_unknown_account(run):
    result = run("staff", "reset", "Nobody")
    assert result.exit_code == 2 and "no account with that name" in result.stderr


def test_report_counts_referrals_and_holds_only_numbers(run, small_world):
    small_world.someone().say(CRISIS)
    row = json.loads(run("report", "--json").stdout)
    assert (row["year"], row["referrals"], row["suicide"]) == (2027, 1, 1)
    assert {type(value) for value in row.values()} == {int}
    assert json.loads(run("report", "--year", "2026", "--json").stdout)["referrals"] == 0
    assert re.search(r"suicide +1", run("report").stdout)


def test_a_false_alarm_that_staff_marked_is_scored_as_one_by_eval(run, small_console, tmp_path):
    small_console.world.someone().say(CRISIS)
    small_console.resolve(last_item(small_console.world), "false_alarm")
    (tmp_path / "verdicts.jsonl").write_text(run("staff", "verdicts").stdout)
    figure = json.loads(run("eval", str(tmp_path / "verdicts.jsonl"), "--json").stdout.splitlines()[0])
    assert (figure["measure"], figure["hits"], figure["total"]) == ("false alarms", 1, 1)


def test_a_verdict_has_the_context_that_the_gate_read(run, small_console):
    they = small_console.world.someone()
    they.say("long day")
    automatic = Inbound("auto", they.stored.address, Form.TEXT, "I am away", author=Author.MACHINE)
    intake.receive(small_console.world.rt, automatic)
    they.say(CRISIS)
    small_console.resolve(last_item(small_console.world), "real")
    assert json.loads(run("staff", "verdicts").stdout)["context"] == ["long day"]


def test_the_demo_fills_a_store_of_its_own_with_one_of_everything(tmp_path, monkeypatch, resources):
    monkeypatch.setenv("STILLHERE_DATA_DIR", str(tmp_path / "real"))
    monkeypatch.setenv("STILLHERE_ONCALL", "telegram:1")
    monkeypatch.setattr(wiring, "load_classifier", lambda: resources.classifier)
    monkeypatch.setattr(wiring, "SystemClock", lambda: VirtualClock(START))
    rt = demo.filled(tmp_path / "demo", 1, "http://127.0.0.1:8001")
    world = World(rt)
    assert not (tmp_path / "real").exists() and rt.settings.oncall == ()
    reasons = {"crisis", "human", "guardrail", "undelivered", "minor", "score"}
    assert {row.reason for row in world.rows(reviews)} >= reasons
    assert {item.state for item in backlog.items(rt)} == {"failed", "unknown"}
    console = Console(world).sign_in("Ana", Role.ADMIN)
    assert "Demo responder is talking with Tom" in console.read()
    for person_id in {row.person_id for row in world.rows(turns)} - {None}:
        assert "Why it said this" in console.read(f"/people/{person_id}")
    assert "Thursday cafe" in console.read("/announcements")
    assert "Crises only" in console.read("/hours")
    assert re.search("sign-off Tom .* Closed files.* Eli", console.read("/safeguarding"))
    assert "Iris Demo" in console.read("/enrol")
    assert re.search("Polish is spoken.* Demo reviewer", console.read("/wording"))
    [zofia] = world.rows(people, own_language="pl")
    assert re.search("SMS · Polish.* Spacer i chwila.* Dobrze, że o tym mówisz", console.read(f"/people/{zofia.id}"))
    rt.store.close()
