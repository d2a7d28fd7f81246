"""Reading text files as people really save them."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from ftfy import guess_bytes
from ftfy.badness import is_bad
from pydantic import AfterValidator, TypeAdapter, ValidationError

from core.errors import DataError, SetupError

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class NotText(ValueError):
    """The message starts with the line, to follow a file's name."""

    def __init__(self, read_so_far: bytes) -> None:
        line = read_so_far.count(b"\n") + 1
        super().__init__(f"line {line}: has a byte that is not text. Retype the line, and save the file as UTF-8")


def decode(data: bytes) -> str:
    """Unicode, or the Windows-1252 of Excel's CSV. UTF-8 with a stray byte passes for that, garbled, and is refused."""
    with suppress(UnicodeDecodeError):
        text, encoding = guess_bytes(data)
        if encoding.startswith("utf") or not is_bad(text):
            return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    raise NotText(data.decode(errors="replace").partition("\ufffd")[0].encode())


def matching(pattern: str, problem: str) -> AfterValidator:
    """For a field of text. Pydantic's own `pattern` would show an operator the pattern, and not what to write."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(problem)
        return text

    return AfterValidator(check)


def problems_in(error: ValidationError) -> list[tuple[tuple[str, ...], str]]:
    """Each field and what is wrong with it, without quoting its value."""
    found = [(tuple(map(str, each["loc"])), each["msg"].removeprefix("Value error, "), each) for each in error.errors()]
    # A list is also called too short when it is only its bad members that were left out of the count.
    parents = {field[:-1] for field, _, _ in found}
    return [(field, message) for field, message, each in found if each["type"] != "too_short" or field not in parents]


def first_problem(error: ValidationError) -> str:
    return _worded(*problems_in(error)[0])


def _worded(field: tuple[str, ...], message: str) -> str:
    return f"{'.'.join(field)}: {message}" if field else message


def read_yaml(path: Path) -> Any:
    """Every scalar is read as a string, so `000`, `no` and `22:00` stay as they were typed."""
    try:
        return yaml.load(data := path.read_bytes(), YAML_LOADER)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except yaml.reader.ReaderError as error:
        raise SetupError(f"{path}, {NotText(data[: error.position])}") from None
    except yaml.YAMLError as error:
        raise SetupError(f"{path}: {' '.join(str(error).split())}") from None


def checked(shape: type[T], data: object, path: Path, context: object = None) -> T:
    try:
        adapter: TypeAdapter[T] = _adapter(shape)
        return adapter.validate_python(data, context=context)
    except ValidationError as error:
        raise DataError(f"{path}: {_worded(*each)}" for each in problems_in(error)) from None


def read_as(shape: type[T], path: Path) -> T:
    return checked(shape, read_yaml(path) or {}, path)
