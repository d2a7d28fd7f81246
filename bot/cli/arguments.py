"""Reading the kinds of argument that several commands take."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

import click

from core.errors import InputError
from core.settings import country_code

E = TypeVar("E", bound=StrEnum)
JSON = click.option("--json", "as_json", is_flag=True, help="JSON Lines, for scripts.")


class OneOf(click.Choice[E]):
    """Members of an enum, each typed as its value. Click alone would go by their names."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return super().normalize_choice(str(choice), ctx)


def country(given: str | None) -> str | None:
    try:
        return country_code(given) if given else None
    except ValueError as error:
        raise InputError(f"--country: {error}") from None


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path


def file_bytes(path: str, limit: int) -> bytes:
    """`-` is standard input. The result is longer than `limit` only if the file is."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
