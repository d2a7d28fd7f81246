"""`stillhere eval`: how well the local judgments do on labelled messages."""

from collections.abc import Iterator, Sequence

import click

from bot.cli import arguments, opening, terminal
from bot.cli.rows import read_rows
from core.errors import InputError
from pipeline.models.local_classifier import load_classifier
from services.quality.gate_scores import Case, Figure, read_kind, read_label, score_cases, tally, trials_with_model
from services.quality.split_scores import case_of, read_split, score_split


@click.command("eval")
@click.argument("file", required=False)
@arguments.JSON
@click.option("--model", is_flag=True, help="Score the gate after your chat model's second opinion on doubtful rows.")
def command(file: str | None, as_json: bool, model: bool) -> None:
    """Score the crisis gate: recall and false alarms, with 95% intervals.

    FILE is JSON Lines or CSV, or - for standard input. Each row has `text` and `label` (crisis, none, unclear or
    a level), and may have `context`, `kind` and `lang`. Without FILE, every local judgment is scored on the test
    split that training never saw.
    """
    cases = None if file is None else list(_cases(file))
    if cases == []:
        raise InputError(f"{file}: there is no labelled row to score")
    figures = _with_model(cases) if model else _locally(cases)
    (_emit if as_json else _show)(figures)


def _with_model(cases: list[Case] | None) -> list[Figure]:
    resources = opening.resources(opening.settings_with_a_model())
    cases = cases or [case_of(row) for row in read_split() if row.task == "risk"]
    terminal.note(f"Scoring {len(cases)} rows, and sending the doubtful ones to the chat model")
    return tally(trial for case in cases for trial in trials_with_model(case, resources))


def _locally(cases: list[Case] | None) -> list[Figure]:
    classifier = load_classifier()
    if classifier.problem:
        terminal.note(f"Scoring the rules alone: {classifier.problem}")
    rows = read_split() if cases is None else []
    terminal.note(f"Scoring {len(cases or rows)} rows")
    return score_cases(cases, classifier) if cases else score_split(rows, classifier)


def _cases(file: str) -> Iterator[Case]:
    for row in read_rows(file):
        label, kind = row.text("label"), row.text("kind", "")
        try:
            level = read_label(label)
            expected = read_kind(kind) if level and level.is_crisis else None
        except InputError as error:
            raise InputError(f"{row.where}: {error}") from None
        if level:
            yield Case(row.text("text"), level, row.texts("context"), expected, row.text("lang", ""))


def _emit(figures: Sequence[Figure]) -> None:
    for figure in figures:
        rate, low, high = (round(value, 4) for value in (figure.rate, *figure.interval))
        terminal.echo_json(vars(figure) | {"rate": rate, "low": low, "high": high})


def _show(figures: Sequence[Figure]) -> None:
    terminal.echo(f"{'measure':22} {'group':24} {'rate':>6}  {'95% interval':15} rows")
    for each in figures:
        interval = "{:.1%} to {:.1%}".format(*each.interval)
        terminal.echo(f"{each.measure:22} {each.group:24} {each.rate:6.1%}  {interval:15} {each.hits}/{each.total}")
