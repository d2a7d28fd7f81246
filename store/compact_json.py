"""JSON columns for traces and snapshots, which are mostly the same few hundred words in every row."""

import json
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any

from sqlalchemy import Dialect, TypeDecorator

from store.columns import Json

# Deflate's preset dictionary. Stored rows cannot be read without it, so it never changes.
_COMMON = Path(__file__).with_suffix(".txt").read_bytes().strip()
_PACKED = "packed"


class CompactJson(TypeDecorator[Any]):
    """An object that no query looks into. Release 0.1.0 kept it plain."""

    impl = Json
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else {_PACKED: _deflated(value)}

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        if value is None or _PACKED not in value:
            return value
        packed = b64decode(value.pop(_PACKED))
        return value | json.loads(zlib.decompressobj(-zlib.MAX_WBITS, zdict=_COMMON).decompress(packed))


class TraceJson(CompactJson):
    """A query can read any field but the timings. One that is empty or false reads as null."""

    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> Any:
        if any("began" in span for span in value.get("spans", ())):  # a row of release 0.1.0 is copied as it is
            return value
        plain = {key: each for key, each in value.items() if each and key not in ("spans", "stages", "calls")}
        return plain | {_PACKED: _deflated({key: each for key, each in value.items() if key not in plain})}


def _deflated(value: Any) -> str:
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=_COMMON)
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return b64encode(deflate.compress(text.encode()) + deflate.flush()).decode()
