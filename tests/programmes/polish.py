"""The demo's Polish, taken in as a translator's workbook would be."""

import io
from datetime import date

import openpyxl

from bot.demo import office
from core.files import read_yaml
from programmes import review

POLISH = read_yaml(office.POLISH)


def translated(workbook, changes=None):
    book, texts = openpyxl.load_workbook(io.BytesIO(workbook)), POLISH | (changes or {})
    headings = [cell.value for cell in book.active[1]]
    for row in book.active.iter_rows(min_row=2):
        row[headings.index("New wording")].value = texts.get(row[headings.index("Id")].value)
    book.save(out := io.BytesIO())
    return out.getvalue()


def with_polish(folder, changes=None):
    rows = review.rows(folder, ["pl"])
    chosen = [row for row in review.choose(rows, ["pl"], unreviewed=True) if row.saying.id in POLISH | (changes or {})]
    review.take_in(folder, translated(review.workbook(chosen, rows), changes), "pl.xlsx", "Ola", date(2027, 3, 1))
    return folder
