"""An operator's benefits from a spreadsheet: each row as the fields that an entry has in YAML."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import phonenumbers
from babel import Locale

from core.errors import InputError, SetupError
from core.files import read_yaml
from core.judgments import Language
from core.sheets import MAX_BYTES, Table, heading, read_sheet
from core.text import bare, words
from programmes.zones import Zone
from redirects.files import entries

MAX_ENTRIES = 2000

# The last three cannot be read. They are listed so that the operator is told, and does not wonder.
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_WRITTEN = read_yaml(Path(__file__).with_suffix(".yaml"))
# Heading: the field, then the language if it is a text.
_COLUMNS: dict[str, tuple[str, ...]] = {
    **{name: (field, Language.ENGLISH) for field, names in _WRITTEN["texts"].items() for name in names.split()},
    **{name: (field,) for field, names in _WRITTEN["others"].items() for name in names.split()},
    **{
        f"{name}_{suffix.replace(' ', '_')}": (field, language)
        for field, names in _WRITTEN["texts"].items()
        for name in names.split()
        for language in Language
        for suffix in language.names
    },
}


@dataclass(frozen=True)
class BenefitRow:
    id: str
    fields: dict[str, Any]
    place: str  # the file and the row
    headings: Mapping[tuple[str, ...], str]

    def where(self, field: tuple[str, ...]) -> str:
        """The cell that a field came from, under the heading that the operator gave it."""
        tried = (field[:2], field[:1], (*field[:1], Language.ENGLISH))
        column = next((self.headings[each] for each in tried if each in self.headings), field[0] if field else None)
        return f"{self.place}, column {column}" if column else self.place


def sheets_in(programme: Path) -> list[Path]:
    """benefits.csv or benefits.xlsx beside programme.yaml, and any spreadsheet in the benefits folder."""
    beside = [path for path in entries(programme) if path.stem.lower() == "benefits"]
    found = [path for path in (*beside, *entries(programme / "benefits")) if path.suffix.lower() in _SUFFIXES]
    return [path for path in found if not path.name.startswith("~$")]  # Excel's lock on an open workbook


def read_rows(path: Path) -> Iterator[BenefitRow]:
    table = _table(path)
    headings: dict[tuple[str, ...], str] = {}
    for column in (column for column in (table[0][1] if table else ()) if column in _COLUMNS):
        if (other := headings.setdefault(_COLUMNS[column], column)) != column:
            raise SetupError(f"{path}: the columns {other} and {column} mean the same; rename or remove one")
    for number, cells in table:
        fields: dict[str, Any] = {}
        for (field, *language), column in headings.items():
            if (cell := " ".join(cells[column].split())) and cell.lower() not in _WRITTEN["nothing"]:
                fields[field] = {**fields.get(field, {}), language[0]: cell} if language else _value(field, cell)
        if fields:
            id = fields.pop("id", None) or _id(fields)
            yield BenefitRow(id, fields, f"{path}, row {number}", headings)


def unread_columns(path: Path) -> list[str]:
    return sorted({name for _, cells in _table(path) for name, cell in cells.items() if cell and name not in _COLUMNS})


def _table(path: Path) -> Table:
    try:
        with path.open("rb") as file:
            table = read_sheet(file.read(MAX_BYTES + 1), str(path), _COLUMNS).rows
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise SetupError(str(error)) from None
    if len(table) > MAX_ENTRIES:
        raise SetupError(f"{path}: the limit is {MAX_ENTRIES:,} rows")
    return table


def _value(field: str, cell: str) -> Any:
    listed = [part.strip() for part in re.split(r"[,;|]", cell) if part.strip()]
    match field:
        case "zones" if bare(cell) in ("all", "any"):
            return list(Zone)
        case "zones":
            return list(dict.fromkeys(_WRITTEN["zones"].get(word, word) for word in words(cell) if word != "and"))
        case "country":
            return _country(cell)
        case "confirmed" | "apply":
            return _WRITTEN["ticks"].get(cell.lower(), cell)
        case "needs":  # "caring; hours: from_20 or from_35". A question named alone needs a yes.
            parts = [re.split(r"[:=]", f"{part}:yes") for part in listed]
            return {heading(part[0]): [heading(fit) for fit in re.split(r"(?i) or |/", part[1])] for part in parts}
        case "cues":
            return listed
        case "phone":  # a leading apostrophe is how a spreadsheet is told to keep a zero; ".0" is from a float
            return re.sub("[‐‑–]", "-", re.sub(r"^(\d+)\.0$", r"\1", cell.lstrip("'")))
    return cell


def _country(cell: str) -> str:
    name = bare(cell.replace(".", ""))
    if name.upper() in phonenumbers.SUPPORTED_REGIONS:
        return name.upper()
    named = (code for code, english in Locale("en").territories.items() if bare(english) == name)
    return str(_WRITTEN["countries"].get(name) or next(named, cell))


def _id(fields: Mapping[str, Any]) -> str:
    """From the country and the name, so that it outlasts a reordering of the rows."""
    full = heading(f"{fields.get('country', '')} {next(iter(fields.get('name', {}).values()), '')}")
    if re.fullmatch(r"[a-z0-9_]{1,32}", full):
        return full
    return re.sub(r"[^a-z0-9_]", "", full)[:23].strip("_") + hashlib.sha256(full.encode()).hexdigest()[:8]
