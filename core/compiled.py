"""Long regular expressions, compiled once and kept in `__pycache__`, where that can be written."""

import hashlib
import pickle
import sys
import zlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import regex

FOLDER = Path(__file__).with_name("__pycache__") / "patterns"


def with_regex(source: str, flags: int = 0, /, **lists: Collection[str]) -> regex.Pattern[str]:
    """A file is named by all that it was made from, so none goes stale, and zlib's checksum refuses a damaged one."""
    ordered: dict[str, Any] = {name: sorted(words) for name, words in lists.items()}
    path = FOLDER / hashlib.sha256(repr((sys.version, regex.__version__, source, flags, ordered)).encode()).hexdigest()
    with suppress(OSError, zlib.error):
        return cast("regex.Pattern[str]", pickle.loads(zlib.decompress(path.read_bytes())))
    made = regex.compile(source, flags, **ordered)
    with suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zlib.compress(pickle.dumps(made), 1))
    return made
