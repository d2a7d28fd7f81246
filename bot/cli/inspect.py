"""`stillhere inspect`: one component's verdict on each row, by the code that a live turn runs."""

from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from bot.cli import opening, terminal
from bot.cli.rows import InputRow, read_rows
from core.errors import InputError
from services.quality import inspection
from store import schema
from store.database import Store
from workers.simulation import simulated

_FILE = click.argument("file")


@click.group()
def command() -> None:
    """Give one component's verdict on each row. FILE is JSON Lines or CSV, or - for standard input."""


def _each(file: str, read: Callable[[InputRow], tuple[Any, ...]], verdict: Callable[..., dict[str, Any]]) -> None:
    rows = [(row.id, read(row)) for row in read_rows(file)]
    resources = opening.resources(opening.settings())
    if resources.classifier.problem:
        terminal.warn(resources.classifier.problem)
    for id_, arguments in rows:
        terminal.echo_json({"id": id_} | verdict(resources, *arguments))


@command.command()
@_FILE
@click.option("--model", is_flag=True, help="Send doubtful rows to your chat model for its second opinion.")
def risk(file: str, model: bool) -> None:
    """The safety gate. In: text, context. Out: level, kind, score."""
    if model:
        opening.settings_with_a_model()
    verdict = inspection.risk_with_model if model else inspection.risk
    _each(file, lambda row: (row.text("text"), row.texts("context")), verdict)


@command.command()
@_FILE
def tags(file: str) -> None:
    """What a message is taken to mean. In: text. Out: language, emotion, special case, signals and more."""
    _each(file, lambda row: (row.text("text"),), inspection.tags)


@command.command()
@_FILE
def reply(file: str) -> None:
    """The guardrail, on a draft for a turn with no offer allowed. In: user, text. Out: ok, rules."""
    _each(file, lambda row: (row.text("user", ""), row.text("text")), inspection.reply)


def _texts(row: InputRow, name: str) -> tuple[str, ...]:
    if name not in row.fields:
        raise InputError(f"{row.where}: `{name}` is missing")
    return row.texts(name)


@command.command()
@_FILE
def recall(file: str) -> None:
    """History search. In: history, questions. Out: hits, the 5 best indexes into history for each question."""
    rows = [(row.id, _texts(row, "history"), _texts(row, "questions")) for row in read_rows(file)]
    settings = opening.settings()
    resources = opening.resources(settings)
    if resources.embedder.problem:
        terminal.warn(f"{resources.embedder.problem}, so the search is by word alone")
    with TemporaryDirectory() as folder, closing(Store.sqlite(Path(folder, "recall.db"), durable=False)) as store:
        schema.migrate(store)
        rt = simulated(settings, store, resources, datetime.now(UTC))
        for id_, history, questions in rows:
            terminal.echo_json({"id": id_} | inspection.recall(rt, history, questions))
