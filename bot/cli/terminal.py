"""All that commands print goes through here, so that no name, message or file can give the terminal orders."""

import json
import re
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, TypeVar

import click

# Control characters but tabs and line ends, those that reorder text, and lone surrogates.
_OBEYED = re.compile(
    r"\r(?!\n)|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


T = TypeVar("T")


def escaped(text: object) -> str:
    """As JSON escapes them, so that JSON stays valid and reads back the same."""
    return _OBEYED.sub(lambda found: f"\\u{ord(found[0]):04x}", str(text))


def echo(text: object, *, err: bool = False, nl: bool = True, **style: Any) -> None:
    click.echo(click.style(escaped(text), **style) if style else escaped(text), err=err, nl=nl)


def note(text: object) -> None:
    """Progress and advice, which stay out of a command's results."""
    echo(text, err=True)


def warn(text: object) -> None:
    note(f"Warning: {text}")


def echo_utf8(text: str) -> None:
    """For data, which is UTF-8 whatever the terminal's encoding."""
    click.echo(escaped(text).encode())


def echo_json(row: Any) -> None:
    """One line of JSON Lines."""
    echo_utf8(json.dumps(row, ensure_ascii=False, default=datetime.isoformat))


def echo_table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.console import Console  # here, so that `--help` does not wait for it
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=None)
    for row in rows:
        table.add_row(*(Text(escaped(cell)) for cell in row))
    Console().print(table)


def progress(items: Sequence[T], description: str = "") -> Iterable[T]:
    from rich.console import Console
    from rich.progress import track

    quiet = len(items) < 5 or not sys.stderr.isatty()
    return track(items, description, console=Console(stderr=True), transient=True, disable=quiet)
