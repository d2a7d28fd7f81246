"""A new programme folder, from the commented one in `starter`."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from core.errors import InputError
from core.text import clean
from programmes.settings import FILE
from redirects.files import entries

_STARTER = Path(__file__).parent / "starter"


def create(folder: Path, settings: Mapping[str, str]) -> None:
    """`settings` are top-level fields of programme.yaml. Nothing that exists is written over."""
    if folder.is_file() or entries(folder):
        raise InputError(f"{folder}: already exists; name a new or an empty folder")
    given = {field: " ".join(clean(value).split()) for field, value in settings.items()}
    if not given.get("name", "kept"):
        raise InputError("the name cannot be empty")

    def filled(line: re.Match[str]) -> str:
        return f"{line[1]}: {json.dumps(given[line[1]], ensure_ascii=False)}" if line[1] in given else line[0]

    try:
        # File by file, since copytree would also copy the permissions of a read-only installation.
        for source in (path for path in _STARTER.rglob("*") if path.is_file()):
            target = folder / source.relative_to(_STARTER)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        text = re.sub(r"(?m)^(\w+): .*$", filled, (_STARTER / FILE).read_text(encoding="utf-8"))
        (folder / FILE).write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
