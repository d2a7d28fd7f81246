from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.assessments_and_benefits import Assessment
from pipeline.forms.scoring import Point, Scores, reading, score, spike, trend
from programmes.instrument_files import load_instruments
from programmes.instruments import Use
from programmes.settings import folder_of
from programmes.zones import Zone

NOW = datetime(2027, 3, 1, tzinfo=UTC)
ALL = load_instruments([folder_of("general") / "instruments"])
PULSE, SCREEN, BANK, WELLBEING = (ALL.of(use) for use in Use)


def sat(instrument, day=0, **answers):
    return Assessment(instrument.id, tuple(answers), NOW + timedelta(days=day), answers)


def screened(*values, day=0):
    return sat(SCREEN, day, **{item.id: value for item, value in zip(SCREEN.items, values, strict=True)})


def ago(*pairs):
    return [Point(NOW - timedelta(days=days), value) for days, value in pairs]


@st.composite
def histories(draw):
    sittings = []
    for day in draw(st.lists(st.integers(0, 60), max_size=6, unique=True)):
        instrument = draw(st.sampled_from([SCREEN, SCREEN, PULSE, BANK, WELLBEING]))
        items = draw(st.lists(st.sampled_from(instrument.items), max_size=6))
        sittings.append(sat(instrument, day, **{item.id: draw(st.sampled_from(item.scale.values)) for item in items}))
    return sittings


def test_a_screen_gives_zones_flags_and_a_composite_whose_half_rounds_up():
    scores = score(ALL, [screened(4, 3, 1, 5, 2, 3)])
    assert list(scores.zones.values()) == [25, 50, 100, 0, 75, 50]
    assert (scores.flagged, scores.composite) == ((Zone.MONEY, Zone.SOCIAL), 43)


def test_no_data_is_no_score_and_the_worst_answers_are_zero():
    for sittings in ([], [sat(SCREEN)], [sat(PULSE, spirits=1)], [sat(BANK, juggled=5)], [sat(SCREEN, money=9, x=1)]):
        assert score(ALL, sittings) == Scores({}, None)
    assert reading(PULSE, {}) is None
    assert score(ALL, [screened(5, 5, 5, 5, 5, 5)]).composite == 0


def test_weights_are_rescaled_to_the_zones_that_were_answered():
    assert score(ALL, [sat(SCREEN, home=1, money=5)]) == Scores({Zone.HOME: 100, Zone.MONEY: 0}, 33)


def test_a_zone_is_flagged_below_40_and_a_pressure_below_50():
    scores = Scores({Zone.HOME: 39, Zone.MONEY: 39, Zone.SOCIAL: 40, Zone.HEALTH: 50, Zone.EMOTIONAL: 90}, 0)
    assert scores.flagged == (Zone.MONEY, Zone.HOME)
    assert scores.pressures == (Zone.MONEY, Zone.HOME, Zone.SOCIAL)


def test_a_reading_turns_reversed_items_round():
    assert reading(PULSE, {"spirits": 5, "strain": 1, "footing": 5}) == 100
    assert reading(PULSE, {"spirits": 2, "strain": 5, "footing": 2}) == 17


def test_the_latest_pulse_joins_health_and_emotional_for_a_week():
    sittings = [screened(1, 1, 1, 1, 1, 1), sat(PULSE, 1, spirits=5), sat(PULSE, 2, spirits=1, strain=5, footing=1)]
    scores = score(ALL, sittings)
    assert (scores.zones[Zone.HEALTH], scores.zones[Zone.EMOTIONAL], scores.composite) == (50, 33, 77)
    assert score(ALL, [*sittings, screened(1, 1, 1, 1, 1, 1, day=9)]).composite == 77
    assert score(ALL, [*sittings, screened(1, 1, 1, 1, 1, 1, day=10)]).composite == 100


def test_the_bank_refines_a_zone_until_it_is_screened_again():
    sittings = [sat(SCREEN, money=5, home=2), sat(BANK, 1, juggled=3, next_week=5)]
    assert score(ALL, sittings).zones[Zone.MONEY] == 50
    assert score(ALL, [*sittings, sat(SCREEN, 30, home=1)]).zones == {Zone.HOME: 100, Zone.MONEY: 50}
    assert score(ALL, [*sittings, sat(SCREEN, 30, money=4)]).zones == {Zone.HOME: 75, Zone.MONEY: 25}


@pytest.mark.parametrize(
    ("earlier", "points", "direction"),
    [
        (ago((2, 90), (7, 45), (20, 10)), 5, 1),
        (ago((6, 54)), -4, 0),
        (ago((8, 10), (30, 55), (31, 99)), -5, -1),
    ],
)
def test_a_trend_is_against_the_oldest_of_the_week_or_else_the_month(earlier, points, direction):
    change = trend(50, earlier, NOW)
    assert (change.points, change.direction) == (points, direction)


def test_there_is_no_trend_without_two_scores():
    assert trend(50, ago((0, 50), (31, 10)), NOW) is None
    assert trend(None, ago((1, 90)), NOW) is None
    assert trend(0, ago((1, 0)), NOW).points == 0


def test_a_spike_is_20_either_way_within_a_week():
    assert [spike(now, ago((3, 50)), NOW) for now in (31, 69, None)] == [None] * 3
    found = [spike(now, ago((1, now), (7, 50)), NOW) for now in (30, 70)]
    assert [each.points for each in found] == [-20, 20]
    assert spike(0, ago((8, 100)), NOW) is None


@given(histories(), st.randoms())
def test_the_composite_lies_among_its_zones_whatever_the_order(sittings, random):
    scores = score(ALL, sittings)
    assert score(ALL, random.sample(sittings, len(sittings))) == scores
    assert score(ALL, [each for each in sittings if each.instrument != WELLBEING.id]) == scores
    if any(each.instrument == SCREEN.id and each.answers for each in sittings):
        assert 0 <= min(scores.zones.values()) <= scores.composite <= max(scores.zones.values()) <= 100
    else:
        assert scores == Scores({}, None)


@given(histories())
def test_better_answers_never_lower_a_score(sittings):
    def bettered(sitting):
        items = {id: ALL.by_id[sitting.instrument].item(id) for id in sitting.answers}
        step = {id: sitting.answers[id] + (-1 if item.reverse else 1) for id, item in items.items()}
        kept = {id: value for id, value in step.items() if value in items[id].scale.values}
        return Assessment(sitting.instrument, sitting.items, sitting.at, {**sitting.answers, **kept})

    before, after = score(ALL, sittings), score(ALL, map(bettered, sittings))
    assert all(after.zones[zone] >= value for zone, value in before.zones.items())
    assert set(after.flagged) <= set(before.flagged)
    assert (after.composite or 0) >= (before.composite or 0)


@given(st.tuples(*[st.integers(1, 5)] * 6))
def test_on_a_screen_alone_the_two_worst_answers_flag_their_zone(values):
    assert set(score(ALL, [screened(*values)]).flagged) == {z for z, v in zip(Zone, values, strict=True) if v >= 4}
