"""Reading JSON Lines or CSV as people really save them."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.cli import arguments, terminal
from core.errors import InputError
from core.sheets import NOT_TEXT, csv_rows, heading, text_of
from core.text import clean

MAX_BYTES = 100 * 1024 * 1024
_KNOWN_COLUMNS = ("text", "history", "steps")


@dataclass(frozen=True)
class InputRow:
    where: str  # the file and line, for errors
    number: int  # its place among the rows, from 0
    fields: Mapping[str, Any]

    @property
    def id(self) -> Any:
        return self.fields.get("id", self.number)

    def get(self, name: str, default: Any = None) -> Any:
        value = self.fields.get(name)
        return default if value is None or value == "" else value

    def text(self, name: str, default: str | None = None) -> str:
        value = self.fields.get(name)
        if name not in self.fields and default is None:
            raise InputError(f"{self.where}: `{name}` is missing")
        if isinstance(value, dict | list):
            raise InputError(f"{self.where}: `{name}` must be text")
        return clean(str(default or "" if value is None else value)).strip()

    def texts(self, name: str) -> tuple[str, ...]:
        """A list of texts. In a spreadsheet's cell: a JSON list, or one text on each line."""
        value = self.get(name, [])
        if isinstance(value, str):
            try:
                value = json.loads(value) if value.lstrip().startswith("[") else value.splitlines()
            except ValueError:
                value = value.splitlines()
        if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
            raise InputError(f"{self.where}: `{name}` must be a list of texts")
        return tuple(clean(each).strip() for each in value)


def read_rows(path: str) -> Iterator[InputRow]:
    """The whole file is checked before the first row is given out. `-` is standard input."""
    name, content = arguments.file_name(path), _content(path)
    first = content.lstrip()[:1]
    if not first:
        terminal.warn(f"{name} is empty")
        return iter(())
    is_json = first in ("{", "[")
    unit, parsed = ("line", _json_rows(name, content)) if is_json else ("row", csv_rows(name, content, _KNOWN_COLUMNS))
    return iter([InputRow(f"{name}, {unit} {at}", number, fields) for number, (at, fields) in enumerate(parsed)])


def _content(path: str) -> str:
    data = arguments.file_bytes(path, MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise InputError(f"{path}: the limit is {MAX_BYTES // 2**20} MB; split the file")
    if data.startswith(NOT_TEXT):
        raise InputError(f"{path}: this is not a text file; save it as CSV or JSON Lines")
    return text_of(data, arguments.file_name(path))


def _json_rows(name: str, content: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Objects one after another, on a line each or spread over several, or in one array."""
    decoder, at, line, counted = json.JSONDecoder(strict=False), 0, 1, 0
    while True:
        while at < len(content) and (content[at].isspace() or content[at] in ",;\ufeff"):
            at += 1
        if at == len(content):
            return
        line, counted = line + content.count("\n", counted, at), at
        try:
            value, at = decoder.raw_decode(content, at)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{name}, line {line}: not valid JSON ({getattr(error, 'msg', 'too large')})") from None
        for fields in value if isinstance(value, list) else [value]:
            if not isinstance(fields, dict):
                raise InputError(f"{name}, line {line}: each row must be a JSON object")
            yield line, {heading(key): each for key, each in fields.items()} | fields
