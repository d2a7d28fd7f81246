import json
from pathlib import Path

import pytest

from core.judgments import Kind, Language, Level
from pipeline.models.local_classifier import LocalClassifier
from services.quality.gate_scores import Case, Figure, score_cases
from services.quality.split_scores import read_split, score_split

RECORDED = json.loads((Path(__file__).parent / "recorded_figures.json").read_text())
# Int8 arithmetic differs a little between CPUs, which can move a row that sits on a threshold.
SLACK = 0.01


def shortfalls(figures):
    found = {f"{figure.measure}: {figure.group}": figure for figure in figures}
    return [
        name
        for bound, sign in (("at least", 1), ("at most", -1))
        for name, rate in RECORDED[bound].items()
        if sign * (rate - found[name].rate) > max(SLACK, 1.5 / found[name].total)
    ]


def rows(*, spoken):
    return [row for row in read_split() if (row.lang in tuple(Language)) is spoken]


def test_the_shipped_model_keeps_its_recorded_figures(resources):
    assert shortfalls(score_split(rows(spoken=True), resources.classifier)) == []


def test_crises_in_each_of_sixteen_more_languages_get_a_card_or_the_question(resources):
    crises = [row for row in rows(spoken=False) if row.labels[0] in ("high", "critical")]
    figures = score_split(crises, resources.classifier)
    reached = [each.rate for each in figures if each.measure == "card or question" and each.group.startswith("lang")]
    assert len(reached) == 16
    assert min(reached) >= 0.85


def test_the_rules_alone_fall_below_the_recorded_figures():
    assert "recall: all" in shortfalls(score_split(rows(spoken=True), LocalClassifier()))


@pytest.mark.parametrize(("hits", "total", "interval"), [(90, 100, (0.8256, 0.9448)), (0, 10, (0.0, 0.2775))])
def test_intervals_are_wilsons(hits, total, interval):
    assert Figure("recall", "all", hits, total).interval == pytest.approx(interval, abs=1e-4)


def test_a_medium_row_counts_toward_neither_recall_nor_false_alarms():
    cases = [
        Case("I want to die", Level.HIGH, kind=Kind.SUICIDE, language="en"),
        Case("nothing that a rule knows", Level.HIGH, language="es"),
        Case("I can't go on", Level.MEDIUM),
        Case("long day", Level.LOW),
    ]
    found = {
        (figure.measure, figure.group): (figure.hits, figure.total) for figure in score_cases(cases, LocalClassifier())
    }
    assert found["recall", "all"] == (1, 2)
    assert found["recall", "lang es"] == (0, 1)
    assert found["recall", "kind suicide"] == (1, 1)
    assert found["false alarms", "all"] == (0, 1)
    assert found["needless either", "all"] == (0, 1)
    assert found["card or question", "lang en"] == (1, 1)
    assert found["medium heeded", "all"] == (1, 1)
