"""What the files that hold every language at once have in common."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from core.errors import Problems, SetupError
from core.files import matching, read_yaml
from core.judgments import Language
from programmes.choices import in_every_language
from redirects.files import entries, yaml_files

Id = Annotated[
    str, matching(r"[a-z0-9][a-z0-9_-]{0,31}", "an id has at most 32 characters: small letters, digits, _ and -")
]
Worded = Annotated[dict[Language, str], AfterValidator(in_every_language)]


def read_fields(path: Path) -> dict[str, Any]:
    data = read_yaml(path) or {}
    if not isinstance(data, dict):
        raise SetupError(f"{path}: must hold names, each followed by a colon and its value")
    return data


def merged(base: Mapping[str, Any], over: Mapping[str, Any], whole: Collection[str] = ()) -> dict[str, Any]:
    """`over` laid on `base` at every depth. Lists, and the fields named in `whole`, are replaced."""
    result = dict(base)
    for field, value in over.items():
        is_group = isinstance(value, dict) and isinstance(base.get(field), dict) and field not in whole
        result[field] = merged(base[field], value, whole) if is_group else value
    return result


def files_in(folders: Iterable[Path], problems: Problems) -> Iterator[Path]:
    """The YAML files of each. A folder inside one is a problem."""
    for folder in folders:
        inner = [path for path in entries(folder) if path.is_dir()]
        problems.extend(f"{path}: would never be read; a file in {folder} holds every language" for path in inner)
        yield from yaml_files(folder)
