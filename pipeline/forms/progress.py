"""Where someone stands with the instruments: their scores, what they are partway through, and what is due."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from core.assessments_and_benefits import Assessment
from pipeline.forms import scoring
from pipeline.forms.scoring import Point, ScoreChange, Scores
from programmes.instruments import Instrument, Instruments, Use

Taken = Sequence[Assessment]  # oldest first

_MONTH, _WEEK, _DAY = timedelta(days=30), timedelta(days=7), timedelta(days=1)
_APART = timedelta(days=14)  # the screen and the wellbeing instruments take turns
_OFFERED_AGAIN = timedelta(days=4)
_SLACK = timedelta(hours=12)  # so that a reply in the evening does not put the next one off by a day


def finished(taken: Taken, instrument: Instrument | None) -> list[Assessment]:
    return [each for each in taken if instrument and each.instrument == instrument.id and each.next_item is None]


def unfinished(taken: Taken, instrument: str) -> Assessment | None:
    latest = next((each for each in reversed(taken) if each.instrument == instrument), None)
    return latest if latest and latest.next_item else None


def paused(instruments: Instruments, taken: Taken, now: datetime) -> list[Assessment]:
    """Those whose answers so far are fresh enough to go on from, the latest first."""
    found = [
        each
        for instrument in instruments.in_use
        if (each := unfinished(taken, instrument.id))
        and all(map(instrument.item, each.items))  # an operator may have edited it since
        and now - each.at < (_SLACK if instrument.use is Use.PULSE else _WEEK)
    ]
    return sorted(found, key=lambda each: each.at, reverse=True)


def answered(
    instruments: Instruments, taken: Taken, going: Assessment, item: str, value: int | None, now: datetime
) -> Assessment:
    """With this answer in it, and its scores if that was the last."""
    going = replace(going, answers={**going.answers, item: value}, at=now)
    instrument = instruments.by_id[going.instrument]
    reading = scoring.reading(instrument, going.given)
    if going.next_item or reading is None:
        return going
    if instrument.use is Use.WELLBEING:
        return replace(going, reading=reading)
    earlier = [each for each in taken if each.id != going.id]
    stand = scoring.score(instruments, [*earlier, going])
    going = replace(
        going,
        reading=reading,
        composite=stand.composite,
        zones={str(zone): score for zone, score in stand.zones.items()},
    )
    # The bank only looks closer at what the screen found, so whatever it moves is no change in them.
    return going if instrument.use is Use.BANK else replace(going, spike=_spike(going, earlier, instrument, now))


def _spike(latest: Assessment, earlier: Taken, instrument: Instrument, now: datetime) -> int | None:
    """One pulse can hardly move the composite that far, so its own reading is watched too. Each counts once."""
    changes = [scoring.spike(latest.composite, composites(earlier), now)]
    if instrument.use is Use.PULSE:
        changes.append(scoring.spike(latest.reading, readings(earlier, instrument), now))
    points = max((each.points for each in changes if each), key=abs, default=None)
    known = [each.spike for each in earlier if each.spike and now - each.at <= _WEEK]
    return None if points is None or (known and known[-1] * points > 0) else points


def composites(taken: Taken) -> list[Point]:
    return [Point(each.at, each.composite) for each in taken if each.composite is not None]


def readings(taken: Taken, instrument: Instrument | None) -> list[Point]:
    return [Point(each.at, each.reading) for each in finished(taken, instrument) if each.reading is not None]


def trend(points: Sequence[Point]) -> ScoreChange | None:
    """Of the latest score. Monthly ones can be over 30 days apart, so with none nearer the one before will do."""
    if len(points) < 2:
        return None
    last, before = points[-1], points[-2]
    near = scoring.trend(last.score, [each for each in points if last.at - each.at > _SLACK], last.at)
    return near or (ScoreChange(last.score - before.score, before.at) if last.at - before.at > _DAY else None)


def composite_trend(stand: Scores, taken: Taken) -> ScoreChange | None:
    """None while answers from a paused sitting have moved it from the last one that was stored."""
    points = composites(taken)
    return trend(points) if points and points[-1].score == stand.composite else None


def next_of(instruments: Instruments, use: Use, taken: Taken, now: datetime) -> Instrument | None:
    """Where there are several: the one that was last offered or begun, or else the one longest untaken."""

    def claim(instrument: Instrument) -> tuple[bool, float]:
        left = unfinished(taken, instrument.id)
        if left and now - (touched := max(left.at, left.offered_at or left.at)) < _WEEK:
            return True, touched.timestamp()
        return False, -max((each.at.timestamp() for each in finished(taken, instrument)), default=0)

    return max(instruments.all_of(use), key=claim, default=None)


def monthly_due(instruments: Instruments, taken: Taken, now: datetime) -> Instrument | None:
    """One that was passed over is brought up once more, and then left for a month."""
    monthly = instruments.all_of(Use.SCREEN, Use.WELLBEING)
    for instrument in monthly:
        others = [each for each in taken if any(each.instrument == o.id for o in monthly if o is not instrument)]
        waits = [(each.at, _MONTH) for each in finished(taken, instrument)]
        waits += [
            (each.at, _APART)
            for each in others
            if each.next_item is None and instruments.by_id[each.instrument].use is not instrument.use
        ]
        waits += [(each.offered_at or each.at, _OFFERED_AGAIN) for each in others]
        if left := unfinished(taken, instrument.id):
            waits.append((max(left.at, left.offered_at or left.at), _OFFERED_AGAIN if left.offers < 2 else _MONTH))
        if all(now + _SLACK >= since + wait for since, wait in waits):
            return instrument
    return None


def pulse_due(instruments: Instruments, taken: Taken, now: datetime, days: int) -> Instrument | None:
    """Only for someone who has taken the screen, and less often once a pulse goes unfinished."""
    pulse, screen = instruments.of(Use.PULSE), instruments.of(Use.SCREEN)
    if pulse is None or (screen and not finished(taken, screen)):
        return None
    if any(each.answers and now - each.at < _SLACK for each in taken):
        return None
    latest = next((each for each in reversed(taken) if each.instrument == pulse.id), None)
    if latest is None:
        return pulse
    wait = days * _DAY * (1 + min(latest.offers, 9) if latest.next_item else 1)
    return pulse if now + _SLACK >= max(latest.at, latest.offered_at or latest.at) + wait else None
