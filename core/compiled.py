"""Long regular expressions, compiled once and kept in `__pycache__`, where that can be written."""

import _sre  # type: ignore[import-not-found]
import hashlib
import pickle
import re
import sys
import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any, TypeVar, cast

import regex

T = TypeVar("T")
FOLDER = Path(__file__).with_name("__pycache__") / "patterns"


def with_regex(source: str, flags: int = 0, /, **lists: Collection[str]) -> regex.Pattern[str]:
    ordered: dict[str, Any] = {name: sorted(words) for name, words in lists.items()}
    return _kept(lambda: regex.compile(source, flags, **ordered), regex.__version__, source, flags, ordered)


def with_re(source: str) -> re.Pattern[str]:
    """A pickle of one of these holds only its source, so this takes the steps of `re.compile` one by one."""

    def parts() -> tuple[Any, ...]:
        parsed = _parser.parse(source)
        state, code = parsed.state, list(map(int, _compiler._code(parsed, 0)))
        names = {number: name for name, number in state.groupdict.items()}
        return state.flags, code, state.groups - 1, state.groupdict, tuple(map(names.get, range(state.groups)))

    return cast(re.Pattern[str], _sre.compile(source, *_kept(parts, source)))


def _kept(make: Callable[[], T], *made_from: object) -> T:
    """A file is named by all that it was made from, so none goes stale, and zlib's checksum refuses a damaged one."""
    path = FOLDER / hashlib.sha256(repr((sys.version, made_from)).encode()).hexdigest()
    with suppress(OSError, zlib.error):
        return cast(T, pickle.loads(zlib.decompress(path.read_bytes())))
    made = make()
    with suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zlib.compress(pickle.dumps(made), 1))
    return made
