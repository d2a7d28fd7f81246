"""Reading each language's files and their word lists. ../languages/README.md describes the files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from core.files import read_yaml
from core.text import bare

FOLDER = Path(__file__).parents[1] / "languages"


def of_every_language(*names: str) -> tuple[Path, ...]:
    """People mix languages, so all of them are read for every text. `any` holds what belongs to no one language."""
    return tuple(sorted(path for name in names for path in FOLDER.glob(f"*/{name}.yaml")))


@cache
def entries(*files: str) -> Mapping[str, list[tuple[str, Any]]]:
    """Under each name, every language that has such an entry in those files, with the entry."""
    found: dict[str, list[tuple[str, Any]]] = {}
    for path in of_every_language(*files):
        for name, entry in read_yaml(path).items():
            found.setdefault(name, []).append((path.parent.name, entry))
    return found


def meanings(name: str, files: tuple[str, ...] = ("words",), language: str | None = None) -> list[tuple[str, str]]:
    """Each word of a class as it is written, with the heading that it stands under, if any."""
    return [
        (word.strip(), meaning)
        for code, entry in entries(*files)[name]
        if language in (None, code)
        for meaning, words in (entry.items() if isinstance(entry, dict) else [("", entry)])
        for word in words.split(",")
    ]


@cache
def listed(name: str, language: str | None = None) -> frozenset[str]:
    """A class of words.yaml, to compare with `bare` text."""
    return frozenset(bare(word) for word, _ in meanings(name, language=language))
