"""Scores from answers: 0 to 100, where higher is more room to cope. With no data a score is None, and never 0."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction

from core.assessments_and_benefits import Assessment
from programmes.instruments import Instrument, Instruments, Item, Use
from programmes.zones import Zone

FLAGGED_BELOW = 40
PRESSURE_BELOW = 50
CHANGE = 5
SPIKE = 20

_WEEK = timedelta(days=7)
_MONTH = timedelta(days=30)
_WEIGHTS = {Zone.SOCIAL: 2, Zone.HEALTH: 2, Zone.HOME: 1, Zone.MONEY: 2, Zone.NAVIGATION: 1, Zone.EMOTIONAL: 2}


@dataclass(frozen=True)
class Scores:
    zones: Mapping[Zone, int]  # only those with data
    composite: int | None

    @property
    def flagged(self) -> tuple[Zone, ...]:
        """The lowest first, and among equals the weightier."""
        return self._below(FLAGGED_BELOW)

    @property
    def pressures(self) -> tuple[Zone, ...]:
        return self._below(PRESSURE_BELOW)

    def _below(self, limit: int) -> tuple[Zone, ...]:
        low = [zone for zone in Zone if self.zones.get(zone, limit) < limit]
        return tuple(sorted(low, key=lambda zone: (self.zones[zone], -_WEIGHTS[zone])))


@dataclass(frozen=True)
class Point:
    """An earlier composite, or an earlier reading of one instrument."""

    at: datetime
    score: int


@dataclass(frozen=True)
class ScoreChange:
    points: int  # above 0 is better
    since: datetime

    @property
    def direction(self) -> int:
        """1 better, -1 worse, 0 steady."""
        return 0 if abs(self.points) < CHANGE else 1 if self.points > 0 else -1


def reading(instrument: Instrument, answers: Mapping[str, int]) -> int | None:
    """One instrument's own score: the mean of its answered items."""
    return _percent([share for _, share in _shares(instrument, answers)])


def published(instrument: Instrument, answers: Mapping[str, int]) -> float | None:
    """As its publisher scores it. An item that runs the other way from the instrument is turned round."""
    rule, values = instrument.published, []
    if rule is None:
        return None
    for item, _ in _shares(instrument, answers):
        value, scale = answers[item.id], item.scale.values
        values.append(value if item.reverse == rule.higher_is_worse else scale[0] + scale[-1] - value)
    if not values or len(instrument.items) - len(values) > rule.may_skip:
        return None
    exact = Fraction(sum(values) * (1 if rule.is_mean else len(instrument.items)), len(values))
    return round((rule.table.get(_rounded(exact), float(exact)) if rule.table else float(exact)) * rule.times, 2)


def score(instruments: Instruments, sittings: Iterable[Assessment]) -> Scores:
    """Where someone stands after these sittings, which may come in any order."""
    shares: dict[Zone, list[Fraction]] = {}
    for item, share in _current(instruments, sittings):
        if item.zone:
            shares.setdefault(item.zone, []).append(share)
    zones = {zone: percent for zone in Zone if (percent := _percent(shares.get(zone, []))) is not None}
    weight = sum(_WEIGHTS[zone] for zone in zones)
    total = sum(_WEIGHTS[zone] * percent for zone, percent in zones.items())
    return Scores(zones, _rounded(Fraction(total, weight)) if zones else None)


def trend(current: int | None, earlier: Iterable[Point], now: datetime) -> ScoreChange | None:
    """Against the oldest score of the last 7 days or, failing that, of the last 30."""
    points = list(earlier)
    return _change(current, points, now, _WEEK) or _change(current, points, now, _MONTH)


def spike(current: int | None, earlier: Iterable[Point], now: datetime) -> ScoreChange | None:
    """A change of 20 or more, either way, from the oldest score of the last 7 days."""
    change = _change(current, earlier, now, _WEEK)
    return change if change and abs(change.points) >= SPIKE else None


def _change(current: int | None, earlier: Iterable[Point], now: datetime, span: timedelta) -> ScoreChange | None:
    oldest = min((point for point in earlier if now - span <= point.at < now), key=lambda p: p.at, default=None)
    return None if current is None or oldest is None else ScoreChange(current - oldest.score, oldest.at)


def _current(instruments: Instruments, sittings: Iterable[Assessment]) -> Iterator[tuple[Item, Fraction]]:
    """The latest answer to each item that still speaks for now.

    Nothing counts until there is a screen. A new screen's answer for a zone replaces what the screen and the bank
    said of it before, and a zone that it skipped keeps its old answers. Only the latest pulse counts, for a week.
    """
    standing: dict[tuple[Use, str], tuple[Item, Fraction]] = {}
    pulse: list[tuple[Item, Fraction]] = []
    pulse_at = None
    for sitting in sorted(sittings, key=lambda each: each.at):
        instrument = instruments.by_id.get(sitting.instrument)
        if not instrument or instrument.use is Use.WELLBEING or not (given := _shares(instrument, sitting.given)):
            continue
        if pulse_at and sitting.at - pulse_at > _WEEK:
            pulse = []
        if instrument.use is Use.PULSE:
            pulse, pulse_at = given, sitting.at
            continue
        if instrument.use is Use.SCREEN:
            renewed = {item.zone for item, _ in given}
            standing = {key: kept for key, kept in standing.items() if kept[0].zone not in renewed}
        standing |= {(instrument.use, item.id): (item, share) for item, share in given}
    if any(use is Use.SCREEN for use, _ in standing):
        yield from (*standing.values(), *pulse)


def _shares(instrument: Instrument, answers: Mapping[str, int]) -> list[tuple[Item, Fraction]]:
    """Each answer from 0 to 1, where 1 is best. One that the instrument no longer offers is left out."""
    shares = []
    for item in instrument.items:
        values = item.scale.values
        if (value := answers.get(item.id)) is not None and value in values:
            share = Fraction(value - values[0], values[-1] - values[0])
            shares.append((item, 1 - share if item.reverse else share))
    return shares


def _percent(shares: Sequence[Fraction]) -> int | None:
    return _rounded(100 * sum(shares, Fraction()) / len(shares)) if shares else None


def _rounded(exact: Fraction) -> int:
    """Halves go up, where `round` would take 42.5 to 42."""
    return math.floor(exact + Fraction(1, 2))
