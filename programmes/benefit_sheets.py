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
from core.judgments import Language
from core.sheets import MAX_BYTES, Table, heading, read_sheet
from core.text import bare, words
from programmes.zones import Zone
from redirects.files import entries

MAX_ENTRIES = 2000

# The last three cannot be read. They are listed so that the operator is told, and does not wonder.
_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_TEXTS = {
    "name": "name programme program benefit scheme service title",
    "about": "about description summary what_it_is details",
    "next_step": "next_step next_steps first_step how_to_apply",
}
_OTHERS = {
    "id": "id",
    "country": "country",
    "zones": "zones zone helps_with",
    "phone": "phone telephone tel phone_number telephone_number",
    "link": "link url website web web_address",
    "source": "source sources",
    "confirmed": "confirmed checked verified",
    "needs": "needs",
    "apply": "apply",
    "cues": "cues also_called",
}
# Heading: the field, then the language if it is a text.
_COLUMNS: dict[str, tuple[str, ...]] = {
    **{name: (field, Language.ENGLISH) for field, names in _TEXTS.items() for name in names.split()},
    **{name: (field,) for field, names in _OTHERS.items() for name in names.split()},
    **{
        f"{name}_{suffix.replace(' ', '_')}": (field, language)
        for field, names in _TEXTS.items()
        for name in names.split()
        for language in Language
        for suffix in language.names
    },
}
_ZONES = {
    "housing": Zone.HOME,
    "financial": Zone.MONEY,
    "finance": Zone.MONEY,
    "legal": Zone.NAVIGATION,
    "support": Zone.SOCIAL,
}
_COUNTRIES = {"uk": "GB", "great britain": "GB", "usa": "US", "united states of america": "US"}
_NOTHING = {"-", "–", "—", "n/a", "na", "none"}
_TICKS = {"x": "yes", "✓": "yes", "✔": "yes", "sí": "yes", "si": "yes", "verdadero": "yes", "falso": "no"}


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
            if (cell := " ".join(cells[column].split())) and cell.lower() not in _NOTHING:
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
            return list(dict.fromkeys(_ZONES.get(word, word) for word in words(cell) if word != "and"))
        case "country":
            return _country(cell)
        case "confirmed" | "apply":
            return _TICKS.get(cell.lower(), cell)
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
    return _COUNTRIES.get(name) or next(named, cell)


def _id(fields: Mapping[str, Any]) -> str:
    """From the country and the name, so that it outlasts a reordering of the rows."""
    full = heading(f"{fields.get('country', '')} {next(iter(fields.get('name', {}).values()), '')}")
    if re.fullmatch(r"[a-z0-9_]{1,32}", full):
        return full
    return re.sub(r"[^a-z0-9_]", "", full)[:23].strip("_") + hashlib.sha256(full.encode()).hexdigest()[:8]
