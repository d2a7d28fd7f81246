import csv
import io
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli.rows import read_rows
from bot.console import charts
from bot.demo.stand_ins import Mishap, UnluckyChannel
from core.messages import Form, Via
from core.sms import plain_punctuation, segments
from core.staff import Role
from services.inbound import local_chat
from services.privacy import data_rights
from services.staff import overview, referrals
from services.staff.overview import Waits
from store.tables.messages import inbound
from tests.bot.console.client import CRISIS, TIRED, Console, fail_the_last_send, last_item, sent_to


def test_the_figures_are_those_of_what_happened(console):
    world = console.world
    they, slow = world.someone(Via.SMS), world.someone()
    they.say(TIRED)
    world.someone().say("I'm such a failure, I ruin everything")
    local_chat.say(world.rt, slow.address, Form.TEXT, CRISIS)
    world.rt.clock.move_to(world.rt.clock.now() + timedelta(seconds=4))
    world.wait(minutes=3)
    console.do(f"/items/{last_item(world).id}/acknowledge")
    fail_the_last_send(world, they)
    page = console.read("/overview")
    for figure in ("Check-ins 2", "Offer rate 50%", "Fallback rate 100%", "crisis card 4 s", "acknowledge 3 min"):
        assert figure in page
    assert "SMS Trouble 0 0 1 0" in page and "Telegram Working 2 0 0 0" in page


def test_a_reply_that_the_model_worded_is_no_fallback_and_its_tokens_count(small_world, model):
    small_world.use_model(model)
    small_world.someone().say(TIRED)
    [today] = overview.days(small_world.rt, 1)
    assert (today.traffic.checkins, today.traffic.fallbacks) == (1, 0) and today.tokens > 0


def test_the_tokens_of_a_preview_count_too(small_world, model):
    small_world.use_model(model)
    they = small_world.someone()
    they.say(TIRED)
    fail_the_last_send(small_world, they)
    [before] = overview.days(small_world.rt, 1)
    Console(small_world).sign_in("Ana", Role.ADMIN).post("/queue/compare/1")
    assert overview.days(small_world.rt, 1)[0].tokens > before.tokens


def test_a_text_that_was_refused_is_counted_only_when_it_goes(small_world):
    sms = UnluckyChannel([Mishap.REFUSED])
    small_world.change(channels={**small_world.rt.channels, Via.SMS: sms})
    they = small_world.someone(Via.SMS)
    they.say(TIRED)
    assert overview.days(small_world.rt, 1)[0].segments == 0
    Console(small_world).sign_in("Ana", Role.ADMIN).do("/queue/send", id=1)
    [sent] = sent_to(they)
    assert overview.days(small_world.rt, 1)[0].segments == segments(plain_punctuation(sent))


def test_a_closed_day_keeps_its_figures_and_its_referrals_through_erasure(world):
    they = world.someone()
    they.say(TIRED)
    they.say(CRISIS)
    overview.close_days(world.rt)
    world.someone().say(TIRED)
    world.wait(hours=12)
    before = overview.days(world.rt, 2)
    overview.close_days(world.rt)
    with world.rt.change() as change:
        data_rights.erase(change, they.id, "test")
    assert overview.days(world.rt, 2) == before and before[0].traffic.checkins == 2
    assert referrals.years(world.rt)[0].referrals == 1


def test_referrals_are_counted_in_their_own_year(console):
    world = console.world
    world.someone().say(CRISIS)
    console.resolve(last_item(world), "false_alarm")
    world.rt.clock.move_to(world.rt.clock.now() + timedelta(days=365))
    for _ in range(2):
        world.someone().say(CRISIS)
    rows = csv.DictReader(io.StringIO(console.colleague("Vi", Role.VIEWER).get("/overview/referrals.csv").text))
    assert [(row["year"], row["suicide"], row["false_alarms"]) for row in rows] == [
        ("2027", "1", "1"),
        ("2028", "2", "0"),
    ]


def test_staffs_verdicts_download_as_a_file_that_eval_reads(console, tmp_path):
    world = console.world
    for ending, text in (("real", CRISIS), ("false_alarm", f"=1+1 {CRISIS}"), ("done", CRISIS)):
        world.someone().say(text)
        console.resolve(last_item(world), ending)
    they = world.someone()
    they.say('first, a "line"\nand another')
    they.say(TIRED)
    console.do(f"/people/{they.id}/messages/{world.rows(inbound)[-1].id}/missed", kind="abuse")
    (tmp_path / "verdicts.csv").write_bytes(console.post("/overview/verdicts.csv").data)
    rows = read_rows(str(tmp_path / "verdicts.csv"))
    assert [(row.text("text"), row.text("label"), row.text("kind"), row.texts("context")) for row in rows] == [
        (CRISIS, "crisis", "suicide", ()),
        (f"'=1+1 {CRISIS}", "none", "", ()),
        (TIRED, "crisis", "abuse", ('first, a "line"\nand another',)),
    ]


@given(st.lists(st.lists(st.floats(0.1, 1e5), min_size=1, max_size=20), min_size=1, max_size=4))
def test_the_median_of_several_days_is_within_rounding_of_the_true_one(days):
    everything = sorted(wait for day in days for wait in day)
    median = Waits.together(map(Waits.of, days)).seconds(0.5)
    assert median == pytest.approx(everything[(len(everything) - 1) // 2], rel=0.05)


@given(st.lists(st.none() | st.just(0) | st.floats(1e-3, 1e9), min_size=1, max_size=90))
def test_bars_stay_inside_their_chart_and_only_a_measured_day_has_one(values):
    chart = charts.bars("", "", "", [(date(2027, 3, 1), value) for value in values], str)
    assert [bar.height > 0 for bar in chart.bars] == [value is not None for value in values]
    assert all(bar.height <= charts.FLOOR - charts.TOP and bar.x + bar.width <= charts.WIDTH for bar in chart.bars)
