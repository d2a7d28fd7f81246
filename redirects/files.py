"""What every folder of data files has in common, here and in a programme."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from core.errors import Problems, SetupError
from core.files import read_as
from core.judgments import Language

T = TypeVar("T")


class Entry(BaseModel):
    """Something read from a data file: frozen, and with no unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, str_min_length=1)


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
