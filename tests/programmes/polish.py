"""Enough model-written Polish for a programme to speak it, taken in as a translator's workbook would be."""

import io
from datetime import date
from pathlib import Path

import openpyxl

from core.files import read_yaml
from programmes import review

POLISH = read_yaml(Path(__file__).with_suffix(".yaml"))


def with_polish(folder, changes=None):
    rows, texts = review.rows(folder, ["pl"]), POLISH | (changes or {})
    chosen = [row for row in review.choose(rows, ["pl"], unreviewed=True) if row.saying.id in texts]
    book = openpyxl.load_workbook(io.BytesIO(review.workbook(chosen, rows)))
    column = [cell.value for cell in book.active[1]].index("New wording") + 1
    for number, row in enumerate(chosen, 2):
        book.active.cell(number, column, texts[row.saying.id])
    book.save(out := io.BytesIO())
    review.take_in(folder, out.getvalue(), "pl.xlsx", "Ola", date(2027, 3, 1))
    return folder
