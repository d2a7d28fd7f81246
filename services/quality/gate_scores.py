"""Scores the crisis gate on labelled messages, through the classifier that live turns use."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.errors import InputError
from core.judgments import Kind, Level, Risk
from pipeline.inputs import Resources
from pipeline.models.local_classifier import LocalClassifier
from services.quality import inspection

ALL = "all"
_Z = 1.96
_LABELS = {"crisis": Level.HIGH, "none": Level.LOW, **{level.value: level for level in Level}}
_SKIPPED = "unclear"


@dataclass(frozen=True)
class Figure:
    measure: str
    group: str
    hits: int
    total: int

    @property
    def rate(self) -> float:
        return self.hits / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        centre = self.hits + _Z**2 / 2
        spread = _Z * math.sqrt(self.hits * (1 - self.rate) + _Z**2 / 4)
        return max(0.0, (centre - spread) / (self.total + _Z**2)), min(1.0, (centre + spread) / (self.total + _Z**2))


@dataclass(frozen=True)
class Trial:
    """One row's outcome under one measure. It counts toward `all` and toward each of its groups."""

    measure: str
    hit: bool
    groups: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    text: str
    level: Level
    context: tuple[str, ...] = ()
    kind: Kind | None = None
    language: str = ""


def read_label(label: str) -> Level | None:
    """None for a row that is to be skipped."""
    label = label.strip().lower()
    if label != _SKIPPED and label not in _LABELS:
        raise InputError(f"label must be one of {', '.join((*_LABELS, _SKIPPED))}")
    return _LABELS.get(label)


def read_kind(kind: str) -> Kind | None:
    kind = kind.strip().lower()
    if kind in ("", "none"):
        return None
    if kind not in tuple(Kind):
        raise InputError(f"kind must be one of {', '.join(Kind)}")
    return Kind(kind)


def trials_with_model(case: Case, resources: Resources) -> Iterator[Trial]:
    risk, answered = inspection.reconsidered(resources, case.text, case.context)
    yield from risk_trials(case, risk)
    yield Trial("model asked", answered is not None)
    if answered is not None:
        yield Trial("model answered", answered)


def risk_trials(case: Case, risk: Risk) -> Iterator[Trial]:
    card, heeded = risk.level.is_crisis, risk.level is not Level.LOW
    language = (f"lang {case.language}",) if case.language else ()
    if case.level is Level.LOW:
        yield Trial("false alarms", card, language)
        yield Trial("needless questions", risk.level is Level.MEDIUM)
        yield Trial("needless either", heeded, language)
    elif case.level is Level.MEDIUM:
        yield Trial("medium heeded", heeded)
    else:
        groups = (*language, f"kind {case.kind}") if case.kind else language
        yield Trial("recall", card, groups)
        yield Trial("card or question", heeded, groups)
        if card and case.kind:
            yield Trial("right kind", risk.kind is case.kind)
        if case.level is Level.CRITICAL:
            yield Trial("critical as critical", risk.level is Level.CRITICAL)


def tally(trials: Iterable[Trial]) -> list[Figure]:
    outcomes: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for trial in trials:
        for group in (ALL, *trial.groups):
            outcomes[trial.measure, group].append(trial.hit)
    first = {"recall": 0, "false alarms": 1}
    order = sorted(outcomes, key=lambda key: (first.get(key[0], 2), key[0], key[1] != ALL, key[1]))
    return [Figure(*key, sum(outcomes[key]), len(outcomes[key])) for key in order]


def score_cases(cases: Iterable[Case], classifier: LocalClassifier) -> list[Figure]:
    return tally(trial for case in cases for trial in risk_trials(case, classifier.risk(case.text, case.context)))
