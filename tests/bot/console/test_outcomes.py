"""The outcomes report. The world starts on Monday 1 March 2027."""

import csv
import io
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from core.assessments_and_benefits import Application, ApplicationStep, Assessment
from core.judgments import Emotion
from core.messages import Via
from core.people import Checkin
from services.staff import outcomes
from store import checkins
from store.assessments_and_benefits import APPLICATIONS, ASSESSMENTS
from tests.bot.console.chromium import fits, press
from tests.bot.console.client import CRISIS, last_item

MARCH = (date(2027, 3, 1), date(2027, 3, 31))


def some(world, count, gain=10, via=Via.SMS):
    """Each is sad and scores 40 today, and a week later is happy, scores anew and has a benefit."""
    everyone = [world.someone(via) for _ in range(count)]
    with world.rt.change() as change:
        for they in everyone:
            for days, emotion, reading in ((0, Emotion.SAD, 40), (7, Emotion.HAPPY, 40 + gain)):
                at = change.now + timedelta(days=days)
                checkins.add(change.db, they.id, None, Checkin(at, emotion, 2))
                ASSESSMENTS.save(change.db, they.id, Assessment("moments", (), at, reading=reading))
            APPLICATIONS.save(change.db, they.id, Application("respite", ApplicationStep.RECEIVING, at))
    return everyone


def figures(world, period=MARCH, group=None):
    sections = outcomes.of(world.rt, *period, group).sections
    return {measure: value for each in sections.values() for measure, value in each.items()}


def test_a_period_is_summed_up(world):
    some(world, 5)
    some(world, 1, via=Via.LOCAL)
    expected = {
        "People who wrote": 5,
        "People who wrote on two days or more": 5,
        "Their first mood, on average": -2,
        "Their latest mood, on average": 2,
        "Their first score, on average": 40,
        "Their latest score, on average": 50,
        "Benefits gained": 5,
        "Crises": 0,
    }
    assert figures(world).items() >= expected.items()


def test_what_falls_outside_the_period_is_left_out(small_world):
    some(small_world, 5)
    assert figures(small_world, (MARCH[0], date(2027, 3, 7)))["Check-ins"] == 5


def test_nothing_is_told_of_a_group_of_four(console):
    console.do("/groups/add", name="Few", id=[they.id for they in some(console.world, 6)[:4]])
    assert {row["value"] for row in outcomes.of(console.world.rt, *MARCH, "few").rows()} == {"hidden", 0}


def test_a_part_is_hidden_when_the_rest_are_few(small_world):
    some(small_world, 5), some(small_world, 1, gain=-10)
    assert figures(small_world)["People whose latest is better"] is None


def test_crises_are_counted_and_timed_even_after_an_erasure(small_console):
    world = small_console.world
    for minutes in (1, 2, 3, 4, 30):
        they = world.someone()
        they.say(CRISIS)
        world.wait(minutes=minutes)
        small_console.do(f"/items/{last_item(world).id}/acknowledge")
    small_console.do(f"/people/{they.id}/erase", confirm="ERASE")
    assert figures(world).items() >= {"Crises": 5, "Median minutes to acknowledge": 3}.items()


def test_the_command_gives_the_same_figures_as_csv(small_world, run):
    some(small_world, 5)
    rows = csv.DictReader(io.StringIO(run("report", "--from", "2027-03-01", "--to", "2027-03-31", "--csv").stdout))
    assert {row["measure"]: row["value"] for row in rows}["People who wrote"] == "5"


@pytest.mark.parametrize("arguments", ["--from 2027-03-01", "--from 2027-03-02 --to 2027-03-01", "--group Few"])
def test_a_period_that_is_not_one_is_refused(run, arguments):
    assert run("report", *arguments.split()).exit_code == 2


@pytest.mark.parametrize(("last", "labels"), [("2027-03-02", 1), ("2027-03-20", 2)])
def test_a_chart_of_one_week_names_it_once(small_console, last, labels):
    page = small_console.client.get(f"/console/outcomes?from=2027-03-01&to={last}").text
    assert page.split("</svg>\n  <details")[0].count(" Mar</text>") == labels


def test_a_quarters_report_is_read_downloaded_and_printed_on_a_phone(page):
    page.goto("/console/more")
    page.get_by_role("link", name="Outcomes").click()
    page.get_by_label("From").fill("2026-07-01")
    page.get_by_label("To", exact=True).fill("2026-09-30")
    press(page, "Show")
    expect(page.get_by_text("1 July 2026 to 30 September 2026")).to_be_visible()
    assert fits(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert download.value.suggested_filename == "outcomes-2026-07-01-2026-09-30.csv"
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_have_count(0)
    expect(page.get_by_role("heading", name="Reach")).to_be_visible()
