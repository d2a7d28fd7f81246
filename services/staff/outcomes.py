"""What a programme achieved in a period, for a funder or a board. No figure rests on fewer than five people."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import mean, median
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Row

from core.assessments_and_benefits import ApplicationStep
from core.clock import midnight
from core.errors import InputError
from core.judgments import Language
from core.people import Checkin
from core.sheets import as_csv
from core.staff import Ending
from core.work import Reason
from pipeline.forms import scoring
from pipeline.memory import narrative
from programmes.instruments import Instrument, Use
from programmes.programme import Programme
from services.oncall import hours
from services.runtime import Runtime
from services.staff import groups
from store import outcomes
from store.outcomes import Cohort, Records
from store.reviews import Review

FEWEST = 5
HIDDEN = "hidden"
_WEEKLY_UP_TO = timedelta(weeks=27)
_LONGEST = timedelta(days=3660)
_APPLIED = (ApplicationStep.APPLIED, ApplicationStep.RECEIVING, ApplicationStep.REFUSED)

Figures = dict[str, float | None]  # by what each measures; none is hidden
Series = list[tuple[date, float | None]]  # by the first day of each week or month


@dataclass(frozen=True)
class Outcomes:
    first: date
    last: date
    group: str | None
    sections: Mapping[str, Figures]
    step: str  # "week" or "month"
    series: Mapping[str, Series]

    def rows(self) -> list[dict[str, object]]:
        found = [(name, *each) for name, figures in self.sections.items() for each in figures.items()]
        found += [(name, f"From {day}", value) for name, points in self.series.items() for day, value in points]
        return [
            {"section": section, "measure": measure, "value": HIDDEN if value is None else value}
            for section, measure, value in found
        ]

    def as_csv(self) -> str:
        scope = {"from": self.first, "to": self.last, "group": self.group or "everyone"}
        return as_csv([*scope, "section", "measure", "value"], [scope | row for row in self.rows()])


def of(rt: Runtime, first: date, last: date, group: str | None) -> Outcomes:
    """Both days count, by the programme's clock."""
    if not timedelta() <= last - first <= _LONGEST or not 2000 <= first.year < 2200:
        raise InputError("The period must end on or after its first day, and within ten years.")
    with rt.store.read() as db:
        zone, group = hours.zone(rt, db), groups.find(db, group) if group else None
        kept = outcomes.records(db, Cohort(midnight(first, zone), midnight(last + timedelta(days=1), zone), group))
    moods = [(row, narrative.mood(Checkin(row.at, row.emotion, row.intensity))) for row in kept.checkins if row.emotion]
    sections = {
        "Reach": _reach(kept),
        "Return": _return(kept, zone),
        "Mood, from -3 to 3": _change(_by_day(moods, zone), "mood"),
        **dict(_scores(rt.programme, kept, zone)),
        **({"Benefits and services": _benefits(kept)} if rt.programme.features.benefits or kept.applications else {}),
        "Crises": _crises(kept.items),
    }
    step = "week" if last - first <= _WEEKLY_UP_TO else "month"
    return Outcomes(first, last, group, sections, step, _series(kept, moods, _buckets(first, last, step), zone))


def _who(rows: Iterable[Any]) -> set[int]:
    return {row.person_id or -row.id for row in rows}  # each item of someone erased counts as a person


def _shown(value: float, people: Collection[object]) -> float | None:
    return None if 0 < len(people) < FEWEST else value


def _people(some: Collection[int], among: Collection[int] = ()) -> float | None:
    """A part is hidden too when the rest are few, since they could be counted by subtraction."""
    return None if 0 < len(among) - len(some) < FEWEST else _shown(len(some), some)


def _reach(kept: Records) -> Figures:
    return {
        "People invited": _people(_who(kept.invitations)),
        "People who joined": _people(_who(kept.consents)),
        "People who wrote": _people(_who(kept.written)),
        "Messages from them": _shown(len(kept.messages), _who(kept.messages)),
        "Check-ins": _shown(len(kept.checkins), _who(kept.checkins)),
    }


def _return(kept: Records, zone: ZoneInfo) -> Figures:
    days = _by_day(((row, 0) for row in kept.written), zone)
    weeks = {person: {day.isocalendar()[:2] for day in theirs} for person, theirs in days.items()}
    return {
        "People who wrote on two days or more": _people([each for each in days if len(days[each]) > 1], days),
        "People who wrote in four weeks or more": _people([each for each in days if len(weeks[each]) > 3], days),
    }


def _by_day(values: Iterable[tuple[Row[Any], float]], zone: ZoneInfo) -> dict[int, dict[date, list[float]]]:
    found: dict[int, dict[date, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, value in values:
        found[row.person_id][row.at.astimezone(zone).date()].append(value)
    return found


def _change(days: Mapping[int, Mapping[date, list[float]]], noun: str, better: int = 1) -> Figures:
    """Each person's first day against their latest, so that both averages are of the same people."""
    pairs = {who: (mean(each[min(each)]), mean(each[max(each)])) for who, each in days.items() if len(each) > 1}
    figures = {f"People with a {noun} on two days": _people(pairs)}
    if not pairs:
        return figures
    firsts, lasts = zip(*pairs.values(), strict=True)
    improved = [who for who, (first, last) in pairs.items() if (last - first) * better > 0]
    return figures | {
        f"Their first {noun}, on average": _shown(round(mean(firsts), 1), pairs),
        f"Their latest {noun}, on average": _shown(round(mean(lasts), 1), pairs),
        "People whose latest is better": _people(improved, pairs) if len(pairs) >= FEWEST else None,
    }


def _scores(programme: Programme, kept: Records, zone: ZoneInfo) -> Iterator[tuple[str, Figures]]:
    for instrument in programme.instruments.by_id.values():
        scored = [(row, _score(instrument, row)) for row in kept.assessments if row.instrument == instrument.id]
        days = _by_day(((row, score) for row, score in scored if score is not None), zone)
        if days and instrument.use is not Use.BANK:
            published = instrument.published
            better = -1 if published and published.higher_is_worse else 1
            scale = f"{'lower' if better < 0 else 'higher'} is better" if published else "from 0 to 100"
            title = f"{instrument.names[Language.ENGLISH]}, {scale}{'' if instrument.validated else ' (not validated)'}"
            yield title, _change(days, "score", better)


def _score(instrument: Instrument, row: Row[Any]) -> float | None:
    if row.reading is not None and instrument.published:
        return scoring.published(instrument, {item: value for item, value in row.answers.items() if value is not None})
    score: int | None = row.composite if instrument.use is Use.SCREEN else row.reading
    return score


def _benefits(kept: Records) -> Figures:
    def at(*steps: ApplicationStep) -> set[int]:
        return _who(row for row in kept.applications if row.step in steps)

    referred, applied = at(*ApplicationStep), at(*_APPLIED)
    gained = [row for row in kept.applications if row.step is ApplicationStep.RECEIVING]
    return {
        "People referred": _people(referred),
        "Referrals": _shown(len(kept.applications), referred),
        "People who applied": _people(applied, referred),
        "People who got through to a service": _people(at(ApplicationStep.REACHED), referred),
        "People who gained a benefit": _people(_who(gained), applied),
        "Benefits gained": _shown(len(gained), _who(gained)),
    }


def _crises(items: Sequence[Review]) -> Figures:
    crises = [each for each in items if each.reason is Reason.CRISIS and each.ending is not Ending.FALSE_ALARM]
    false = [each for each in items if each.ending is Ending.FALSE_ALARM]
    asked = [each for each in items if each.reason is Reason.HUMAN]
    waits = {each: each.acknowledged_at - each.opened_at for each in crises if each.acknowledged_at}
    missed = [each for each in crises if each not in waits]
    minutes = round(median(each / timedelta(minutes=1) for each in waits.values()), 1) if waits else 0
    return {
        "People in crisis": _people(_who(crises)),
        "Crises": _shown(len(crises), _who(crises)),
        **({"Median minutes to acknowledge": _shown(minutes, _who(waits))} if waits else {}),
        "Crises not acknowledged": _shown(len(missed), _who(missed)),
        "False alarms, not counted above": _shown(len(false), _who(false)),
        "Requests for a person": _shown(len(asked), _who(asked)),
    }


def _buckets(first: date, last: date, step: str) -> dict[date, date]:
    """For each day, the first day of its week or month within the period."""
    days = [first + timedelta(days=count) for count in range((last - first).days + 1)]
    if step == "week":
        return {day: days[place - place % 7] for place, day in enumerate(days)}
    return {day: max(first, day.replace(day=1)) for day in days}


def _series(
    kept: Records, moods: Sequence[tuple[Row[Any], int]], buckets: Mapping[date, date], zone: ZoneInfo
) -> dict[str, Series]:
    def series(rows: Iterable[Row[Any]], measure: Callable[[list[Row[Any]]], float]) -> Series:
        found: dict[date, list[Row[Any]]] = {start: [] for start in buckets.values()}
        for row in rows:
            found[buckets[row.at.astimezone(zone).date()]].append(row)
        return [(start, _shown(measure(some), _who(some))) for start, some in found.items()]

    return {
        "People who wrote": series(kept.written, lambda some: len(_who(some))),
        "Check-ins": series(kept.checkins, len),
        "Check-ins with a hard feeling": series((row for row, mood in moods if mood < 0), len),
    }
