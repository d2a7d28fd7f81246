"""Whether a picture is a medical document, or might be."""

from collections.abc import Sequence
from enum import StrEnum

import regex

from core.text import fold
from pipeline.media import paper
from pipeline.media.ocr import TextLine
from pipeline.media.pictures import Pixels
from pipeline.text.expressions import expression

_MOST_LINES = 30
_CLEAR = 0.9
_WRITING_SHAPE = 2.5  # a line of words is at least this many times longer than it is high
_UNCLEAR_LINES, _UNCLEAR_SHARE = 2, 0.2
_PAGE_LINES, _PAGE_LETTERS = 4, 30  # less is a sign, a cake or a T-shirt
_PAGE_ROWS, _BLURRED_ROWS = 4, 2
_ROWS_A_LINE = 2  # a line with wide gaps shows as several rows of ink
_FOREIGN = regex.compile(r"[^\P{L}\p{Latin}]")
_MEDICAL = expression("<stems>|(?<![a-z])<words>(?![a-z])|<patterns>", ("documents",))
_EVERYDAY = expression("(?<![a-z])<everyday>", ("documents",))


class DocumentSign(StrEnum):
    MEDICAL_WORDS = "medical words"
    UNREADABLE_WRITING = "writing that cannot be read"
    UNKNOWN_PAGE = "a page that might be about anything"
    LOOKS_LIKE_A_PAGE = "the look of a page"
    LOOKS_LIKE_A_SCAN = "the look of an X-ray or a scan"


def sign_of_document(picture: Pixels, lines: Sequence[TextLine]) -> DocumentSign | None:
    """None for a picture with little or no writing, and for a page that plainly says that it is something else."""
    if len(lines) > _MOST_LINES:
        return DocumentSign.UNKNOWN_PAGE
    if lines and paper.is_radiograph(picture):
        return DocumentSign.LOOKS_LIKE_A_SCAN
    clear, unclear = [], 0
    for line in lines:
        if is_medical(line.text):
            return DocumentSign.MEDICAL_WORDS
        if _is_clear(line):
            clear.append(fold(line.text))
        elif line.shape >= _WRITING_SHAPE:
            unclear += 1
        if unclear >= max(_UNCLEAR_LINES, _UNCLEAR_SHARE * len(lines)):
            return DocumentSign.UNREADABLE_WRITING
    is_page = len(clear) + unclear >= _PAGE_LINES and sum(map(len, clear)) >= _PAGE_LETTERS
    if is_page and not any(map(_EVERYDAY.search, clear)):
        return DocumentSign.UNKNOWN_PAGE
    # On a blurred page the reader finds no lines at all, or only the heading.
    enough = _BLURRED_ROWS if paper.is_out_of_focus(picture) else _PAGE_ROWS
    return DocumentSign.LOOKS_LIKE_A_PAGE if paper.rows_of_ink(picture) - _ROWS_A_LINE * len(clear) >= enough else None


def is_medical(text: str) -> bool:
    return _MEDICAL.search(fold(text)) is not None


def _is_clear(line: TextLine) -> bool:
    """The word list is in Latin letters, so writing in any other script is unclear however well it is read."""
    return line.confidence >= _CLEAR and not _FOREIGN.search(line.text)
