"""Reading a table, in CSV or xlsx, as people really save it; and writing one that a spreadsheet opens safely."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import chain, count, islice
from typing import Any
from xml.etree.ElementTree import iterparse

from core.errors import InputError
from core.files import NotText, decode
from core.text import clean, words

Row = tuple[int, dict[str, str]]  # its number as a spreadsheet shows it, and its cells by `heading`
Table = list[Row]

MAX_BYTES = 10 * 2**20
MAX_ROWS = 50_000
_MAX_UNPACKED = 100 * 2**20
_MAX_COLUMNS = 500
_HEADER_WITHIN = 20
_DELIMITERS = ",;\t|"
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a compressed file",
}
NOT_TEXT = (_ZIP, *_OTHER_FORMATS)  # how such files begin
# A Markdown fence around the whole file, or comment lines at its top.
_NOT_DATA = re.compile(r"\A(?:\s*(?:```\w*|# .*|//.*)\n)+|\n```\s*\Z")
# A spreadsheet runs a cell that starts with one of these, even after spaces.
_FORMULA = tuple("=+-@＝＋－＠")


@dataclass(frozen=True)
class Sheet:
    rows: Table
    hidden: frozenset[int] = frozenset()  # the numbers of those that a filter or a person has hidden
    overfull: Mapping[int, str] = field(default_factory=dict)  # rows whose cells may have slipped, and how to mend each


def quoted(cell: str) -> str:
    return f"“{' '.join(cell.split())[:40]}”"


def heading(text: str) -> str:
    """`phone_number` for "Phone Number:" and `telefono` for "Teléfono"."""
    return "_".join(words(text))


def read_sheet(data: bytes, name: str, expected: Collection[str] = ()) -> Sheet:
    """Empty rows are left out.

    The header is the first row that has one of the `expected` headings, or else the first that spans the table.
    """
    sheet = read_ragged_sheet(data, name, expected)
    _refuse_overfull(name, sheet.overfull)
    return sheet


def read_ragged_sheet(data: bytes, name: str, expected: Collection[str]) -> Sheet:
    """For a caller that can set a row with too many cells aside, and use the rest."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{name}: the limit is {MAX_BYTES // 2**20} MB; split the file")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise InputError(f"{name}: this is {kind}; save it as CSV or xlsx")
    if data.startswith(_ZIP):
        return _workbook(data, name, expected)
    content = text_of(data, name)
    if not content.strip():
        raise InputError(f"{name}: the file is empty")
    if "\0" in content:
        raise InputError(f"{name}: this is not a spreadsheet; save it as CSV or xlsx")
    rows, overfull = _csv(name, content, expected)
    return Sheet(_limited(name, rows), overfull=overfull)


def text_of(data: bytes, name: str) -> str:
    """Without what surrounds the data, and with its lines still where they were."""
    try:
        content = decode(data)
    except NotText as error:
        raise InputError(f"{name}, {error} (in Excel: Save As, CSV UTF-8)") from None
    return _NOT_DATA.sub(lambda found: "\n" * found[0].count("\n"), content.rstrip("\x1a"))


def csv_rows(name: str, content: str, expected: Collection[str] = ()) -> Iterator[Row]:
    rows, overfull = _csv(name, content, expected)
    _refuse_overfull(name, overfull)
    return rows


def _refuse_overfull(name: str, overfull: Mapping[int, str]) -> None:
    for number, problem in overfull.items():
        raise InputError(f"{name}, row {number}: {problem}")


def _csv(name: str, content: str, expected: Collection[str]) -> tuple[Iterator[Row], dict[int, str]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(content)))
    lines = content.split("\n")
    start, delimiter = _csv_header(name, lines[:_HEADER_WITHIN], expected)
    *rows, end = _split([*lines[start:], "end"], delimiter)
    if end != ["end"]:
        raise InputError(f"{name}, row {start + len(rows) + 1}: a quotation mark is opened and never closed")
    if len(rows[0]) == 1:  # the only column's text needs no quotes around its commas
        rows = [[delimiter.join(cells)] for cells in _split(lines[start:], delimiter, skipinitialspace=False)]
    overfull = {
        number: f"more cells than columns; put quotes around text with '{delimiter}'"
        for number, cells in enumerate(rows, start + 1)
        if any(cell.strip() for cell in cells[len(rows[0]) :])
    }
    return _by_heading(name, start, rows, expected), overfull


def _split(lines: Sequence[str], delimiter: str, skipinitialspace: bool = True) -> list[list[str]]:
    return list(csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=skipinitialspace))


def _csv_header(name: str, lines: list[str], expected: Collection[str]) -> tuple[int, str]:
    """The line that names the columns, which may come after a title, and what separates them."""
    found = []
    for delimiter in _DELIMITERS:
        rows = [next(iter(_split([line], delimiter)), []) for line in lines]
        if (start := _header(rows, expected)) is not None:
            found.append((len(rows[start]), start, delimiter))
    if not found:
        raise _no_header(name, expected)
    _, start, delimiter = max(found, key=lambda each: each[0])
    return start, delimiter


def _header(rows: Sequence[Sequence[str]], expected: Collection[str]) -> int | None:
    filled = [[cell for cell in cells if cell.strip()] for cells in rows[:_HEADER_WITHIN]]
    widest = max(map(len, filled), default=0)
    for number, cells in enumerate(filled):
        if expected:
            if any(heading(cell) in expected for cell in cells):
                return number
        elif cells and len(cells) >= max(widest - 1, min(widest, 2)) and not any(c.strip()[0].isdigit() for c in cells):
            return number
    return None


def _no_header(name: str, expected: Collection[str]) -> InputError:
    such = f", with one such as `{next(iter(expected))}`" if expected else ""
    return InputError(f"{name}: none of the first {_HEADER_WITHIN} rows names the columns{such}")


def _by_heading(name: str, start: int, rows: Sequence[Sequence[str]], expected: Collection[str]) -> Iterator[Row]:
    """A second `notes` column is `notes_2`. Two of an expected one leave it unclear which is meant."""
    columns: list[str] = []
    for column in map(heading, rows[0]):
        if column in columns and column in expected:
            raise InputError(f"{name}, row {start + 1}: there are two `{column}` columns")
        spellings = chain([column], (f"{column}_{place}" for place in count(2)))
        columns.append(column and next(each for each in spellings if each not in columns))
    for number, cells in enumerate(rows[1:], start + 2):
        if any(cell.strip() for cell in cells) and cells != rows[0]:
            padded = zip(columns, [*cells, *[""] * len(columns)], strict=False)
            yield number, {column: clean(cell).strip() for column, cell in padded if column}


def _limited(name: str, rows: Iterable[Row]) -> Table:
    table = list(islice(rows, MAX_ROWS + 1))
    if len(table) > MAX_ROWS:
        raise _too_long(name)
    return table


def _too_long(name: str) -> InputError:
    return InputError(f"{name}: the limit is {MAX_ROWS:,} rows; split the file")


def _workbook(data: bytes, name: str, expected: Collection[str]) -> Sheet:
    try:
        sheets, hidden = _visible_sheets(data, name)
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever the zip and XML readers raise
        raise InputError(f"{name}: this is not an xlsx workbook, or it is damaged; save it as CSV or xlsx") from None
    starts = {title: start for title, rows in sheets.items() if (start := _header(rows, expected)) is not None}
    if not starts:
        raise _no_header(name, expected)
    if expected and len(starts) > 1:
        raise InputError(f"{name}: several sheets could be meant ({', '.join(starts)}); save one of them by itself")
    title = max(starts, key=lambda each: len(sheets[each][starts[each]]))  # a sheet of notes is narrower
    rows = _by_heading(name, starts[title], sheets[title][starts[title] :], expected)
    return Sheet(_limited(name, rows), hidden[title])


def _visible_sheets(data: bytes, name: str) -> tuple[dict[str, list[list[str]]], dict[str, frozenset[int]]]:
    """The cells and the hidden rows of each, by its title."""
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        if sum(entry.file_size for entry in packed.infolist()) > _MAX_UNPACKED:
            raise InputError(f"{name}: it unpacks to more than {_MAX_UNPACKED // 2**20} MB; split the file")
    sheets: dict[str, list[list[str]]] = {}
    hidden: dict[str, frozenset[int]] = {}
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet: Any
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs write a wrong size
            rows, filled = sheets.setdefault(sheet.title, []), 0
            for cells in islice(sheet.iter_rows(), 2**20):
                rows.append([_shown(cell) for cell in cells[:_MAX_COLUMNS]])
                filled += any(rows[-1])
                if filled > MAX_ROWS + _HEADER_WITHIN:
                    raise _too_long(name)
            hidden[sheet.title] = frozenset(_hidden_rows(sheet))
    return sheets, hidden


def _hidden_rows(sheet: Any) -> Iterator[int]:
    """openpyxl tells this only of a workbook that it holds whole in memory, so the sheet's XML is read again."""
    number = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}row"):
                number = int(float(element.get("r", number + 1)))
                if element.get("hidden") in ("1", "true") or element.get("ht") == "0":
                    yield number
                element.clear()


def _shown(cell: Any) -> str:
    """A cell as text. A long number keeps every digit, and the zeros or plus that its format puts in front."""
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float() if value == int(value):
            shape = cell.number_format or ""
            digits = str(int(value)).zfill(shape.count("0") if re.fullmatch(r'[0+ ()"\\-]+', shape) else 0)
            return f"+{digits}" if re.match(r'["\\]?\+[^;]*$', shape) else digits
        case datetime():
            return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    return str(value)


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    writer.writerows([_inert(row[column]) for column in columns] for row in rows)
    return out.getvalue()


def as_workbook(
    title: str, widths: Mapping[str, int], rows: Iterable[Mapping[str, str]], notes: Sequence[str]
) -> bytes:
    """A table of text with a filter, and a second sheet of notes."""
    import openpyxl
    from openpyxl.styles import Alignment, Font

    book: Any = openpyxl.Workbook()
    sheet, wrapped = book.active, Alignment(wrap_text=True, vertical="top")
    sheet.title, sheet.freeze_panes = title, "A2"
    sheet.append(list(widths))
    for cell, width in zip(sheet[1], widths.values(), strict=True):
        cell.font, sheet.column_dimensions[cell.column_letter].width = Font(bold=True), width
    for number, row in enumerate(rows, 2):
        for place, column in enumerate(widths, 1):
            if text := row.get(column):
                cell = sheet.cell(number, place, text)
                cell.data_type, cell.alignment = "s", wrapped  # never a formula
    sheet.auto_filter.ref = sheet.dimensions
    guide = book.create_sheet("How to")
    for note in notes:
        guide.append([note])
    book.save(out := io.BytesIO())
    return out.getvalue()


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA) else value
