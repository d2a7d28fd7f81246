"""What is known about a person, as staff read it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from core.assessments_and_benefits import Application
from core.judgments import Language
from core.memory import SELF, Fact
from core.people import Person
from pipeline.forms import progress, scoring
from pipeline.forms.scoring import ScoreChange
from programmes.instruments import Use
from programmes.programme import Programme
from programmes.zones import Zone
from store import assessments_and_benefits, checkins, facts, people

_ZONES = {
    Zone.SOCIAL: "Support",
    Zone.HEALTH: "Own health",
    Zone.HOME: "Housing",
    Zone.MONEY: "Money",
    Zone.NAVIGATION: "Forms and services",
    Zone.EMOTIONAL: "Emotional",
}


def known_about(db: Connection, person_id: int, now: datetime) -> list[tuple[str, str]]:
    """Pairs of label and text. Nothing that was off the record is here, since none of it was learned."""
    person = people.get(db, person_id)
    if person is None or person.minor:
        return []
    known = [("Name", person.name)] if person.name else []
    known += [(_plain(key), answer) for key, answer in person.about.items()]
    known += [_fact(fact) for fact in facts.facts_of(db, person_id) if not fact.has_faded(now)]
    latest = {mention.situation: mention.at for mention in facts.mentions_of(db, person_id)}
    for situation, at in sorted(latest.items(), key=lambda each: each[1], reverse=True):
        known.append(("Situation", f"{_plain(situation)}, last mentioned {at:%d %b %Y}"))
    if summary := checkins.summary(db, person_id):
        known.append((f"Summary of {summary.at:%d %b %Y}", summary.text))
    return known


@dataclass(frozen=True)
class Score:
    name: str
    value: int | None  # None is "no score"
    flagged: bool = False
    change: ScoreChange | None = None
    at: datetime | None = None
    published: float | None = None  # as its publisher scores it


@dataclass(frozen=True)
class ScoresAndBenefits:
    scores: tuple[Score, ...]
    spike: tuple[int, datetime] | None  # the latest, in points
    validated: bool
    applications: tuple[tuple[str, Application], ...]  # each with its benefit's name


def scores_and_benefits(db: Connection, person: Person, programme: Programme) -> ScoresAndBenefits | None:
    """None where the programme keeps no such thing."""
    if person.minor or not (programme.features.assessments or programme.features.benefits):
        return None
    kept, instruments = assessments_and_benefits.of(db, person.id), programme.instruments
    taken, scores = kept.assessments, []
    if programme.features.assessments:
        stand = scoring.score(instruments, taken)
        as_of = max((each.at for each in progress.composites(taken)), default=None)
        scores.append(Score("Overall", stand.composite, change=progress.composite_trend(stand, taken), at=as_of))
        scores += [Score(_ZONES[zone], stand.zones.get(zone), zone in stand.flagged) for zone in Zone]
        for instrument in instruments.all_of(Use.PULSE, Use.WELLBEING):
            points, name = progress.readings(taken, instrument), instrument.names[Language.ENGLISH]
            scored = [each for each in progress.finished(taken, instrument) if each.reading is not None]
            own = scoring.published(instrument, scored[-1].given) if scored else None
            if points:
                scores.append(Score(name, points[-1].score, False, progress.trend(points), points[-1].at, own))
            else:
                scores.append(Score(name, None))
    spikes = sorted((each.at, each.spike) for each in taken if each.spike)
    named = [(programme.benefits.get(each.benefit), each) for each in kept.applications]
    return ScoresAndBenefits(
        tuple(scores),
        spikes[-1][::-1] if spikes else None,
        all(each.validated for each in instruments.in_use),
        tuple((benefit.names[Language.ENGLISH] if benefit else each.benefit, each) for benefit, each in named),
    )


def _plain(id_: str) -> str:
    return id_.replace("_", " ").capitalize()


def _fact(fact: Fact) -> tuple[str, str]:
    label = _plain(fact.kind) if fact.about == SELF else f"{_plain(fact.kind)} ({fact.about})"
    return label, f"{fact.value} ({fact.source}, {fact.at:%d %b %Y})"
