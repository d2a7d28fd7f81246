"""What every folder of data files has in common, here and in a programme."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from core.errors import Problems, SetupError
from core.files import read_yaml, validate
from core.judgments import Language

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class Entry(BaseModel):
    """Something read from a data file: frozen, and with no unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, str_min_length=1)


def checked(shape: type[T], data: object, path: Path) -> T:
    adapter: TypeAdapter[T] = _adapter(shape)
    return validate(adapter, data, path)


def read_as(shape: type[T], path: Path) -> T:
    return checked(shape, read_yaml(path) or {}, path)


def each_entry(shape: type[dict[str, T]], paths: Iterable[Path], problems: Problems) -> Iterator[tuple[Path, str, T]]:
    """With its file and its id. A file that is wrong is noted, and passed over."""
    for path in paths:
        found = {}
        with problems.noted():
            found = read_as(shape, path)
        yield from ((path, id, entry) for id, entry in found.items())


def yaml_files(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in entries(folder) if path.suffix.lower() in (".yaml", ".yml")]


def entries(folder: Path) -> list[Path]:
    """What an optional folder holds, less the hidden files that editors and file managers leave."""
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))


def language_of(path: Path) -> Language:
    """The language that a file or a folder is named after."""
    try:
        return Language(path.stem)
    except ValueError:
        raise SetupError(f"{path}: must be named after a language: {', '.join(Language)}") from None
