import re
from pathlib import Path

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from bot import web
from services.oncall import alerts
from services.ops import tallies
from store import figures
from tests.services.outbound.rig import CRISIS, DAY
from tests.standins.server import Fault

ROOT = Path(__file__).parents[3]
TOKEN = "a-token-for-the-tests"

on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def _watched(rig):
    rig.configure(metrics_token=TOKEN)


def ask(rig, token=TOKEN):
    """Each time of a new application, as of another web process."""
    return web.create_app(rig.rt).test_client().get("/metrics", headers={"Authorization": f"Bearer {token}"})


def scrape(rig):
    samples = [sample for family in text_string_to_metric_families(ask(rig).text) for sample in family.samples]

    def value(name, **labels):
        [found] = [s.value for s in samples if s.name == f"stillhere_{name}" and labels.items() <= s.labels.items()]
        return found

    return value


def count(rig):
    rig.skip(seconds=20)
    tallies.catch_up(rig.rt)


@on_sqlite
def test_it_needs_its_token_and_is_shut_without_one(rig):
    assert [ask(rig, token).status_code for token in (TOKEN, TOKEN[:-1], "", "é")] == [200, 401, 401, 401]
    rig.configure(metrics_token=None)
    assert [ask(rig, token).status_code for token in (TOKEN, "None", "")] == [401] * 3


def test_an_unscreened_message_an_untaken_page_and_a_dead_channel_show_until_they_are_mended(rig):
    responder = rig.phone()
    rig.on_call(responder)
    rig.phone("sms").text(CRISIS)
    rig.skip(seconds=45)
    value = scrape(rig)
    assert (value("lane_oldest_seconds", lane="screen"), value("lane_waiting", lane="screen")) == (45, 1)
    assert value("unacknowledged_pages", reason="crisis") == 0 and value("channel_up", channel="sms") == 1

    rig.wait(seconds=100)
    with rig.rt.change() as change:
        alerts.outage(change, "sms", "It is refused.")
    value = scrape(rig)
    assert (value("lane_oldest_seconds", lane="screen"), value("lane_waiting", lane="screen")) == (0, 0)
    assert value("unacknowledged_page_seconds", reason="crisis") == 100 and value("responders") == 2
    assert [value("channel_up", channel=each) for each in ("sms", "telegram")] == [0, 1]
    assert value("recent_sends", channel="sms", state="delivered") == 1

    responder.say("ACK")
    assert scrape(rig)("unacknowledged_page_seconds", reason="crisis") == 0


def test_totals_count_each_turn_once_and_outlast_the_person(rig, model, command):
    rig.use_model(model)
    phone = rig.phone()
    assert scrape(rig)("clock_lag_seconds") == float("inf")
    count(rig)
    phone.text(DAY)
    rig.skip(seconds=3)
    rig.work()
    model.fail_by(lambda _: Fault.ERROR_BEFORE)
    phone.say("It was a long day at home as well")
    rig.skip(hours=3)  # with no clock running
    assert scrape(rig)("clock_lag_seconds") > 3 * 3600
    count(rig)
    count(rig)
    assert command("person", "erase", phone.address).exit_code == 0
    count(rig)
    value = scrape(rig)
    assert [value("turns_total", path="checkin", worded_by=by) for by in ("model", "vetted")] == [1, 1]
    assert value("messages_total", channel="telegram") == 2 and value("clock_lag_seconds") == 15
    assert [value("model_calls_total", stage="classify", result=each) for each in ("ok", "unreachable")] == [1, 1]
    assert value("model_tokens_total", model=model.model) == value("daily_used", cap="model_tokens") > 0
    assert value("stage_seconds_count", stage="safety_gate") == 2
    assert [value("answer_seconds_bucket", path="checkin", le=le) for le in ("2.5", "5.0", "+Inf")] == [1, 2, 2]
    assert value("answer_seconds_sum", path="checkin") == 3
    assert str(phone.to) not in ask(rig).text and "long day" not in ask(rig).text


def test_two_clocks_counting_at_once_count_a_turn_once(rig, monkeypatch):
    rig.phone().say(DAY)
    traces = figures.traces

    def overtaken(*arguments):
        monkeypatch.setattr(figures, "traces", traces)
        count(rig)
        return traces(*arguments)

    monkeypatch.setattr(figures, "traces", overtaken)
    count(rig)
    assert scrape(rig)("clock_lag_seconds") == 15  # the slower clock did not put the mark back
    count(rig)
    assert scrape(rig)("turns_total", path="checkin") == 1


@on_sqlite
def test_the_alerts_and_the_manual_name_the_metrics_that_there_are(rig):
    there = set(re.findall(r"# TYPE (\w+)", ask(rig).text))
    [group] = yaml.safe_load((ROOT / "deploy/alerts.yml").read_text())["groups"]
    assert {name for rule in group["rules"] for name in re.findall(r"stillhere_\w+", rule["expr"])} < there
    manual = (ROOT / "docs/reference/monitoring.md").read_text(encoding="utf-8")
    assert [name for name in there if f"`{name.removeprefix('stillhere_')}`" not in manual] == []
    assert [rule["alert"] for rule in group["rules"] if "alert" in rule and rule["alert"] not in manual] == []
