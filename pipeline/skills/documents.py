"""Reading an operator's document, and cutting it into passages that are short enough to quote in a text."""

import io
import logging
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.errors import InputError
from core.files import decode
from core.sheets import read_sheet
from core.text import clean
from pipeline.text.sentences import sentences

PASSAGE_CHARS = 320
_LARGEST_FILE = 50 * 2**20
_QUESTION_LINE = re.compile(r"^[ \t]*(?:[QP][:.] *)?([^\n.!?]{3,150}\?)[ \t]*(?:\r?\n[ \t]*[AR]: *|\r?$)", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n\s*\n")


@dataclass(frozen=True)
class Section:
    heading: str
    text: str


def read_passages(path: Path) -> list[Section]:
    readers: dict[str, Callable[[bytes], Iterator[Section]]] = {
        ".md": _markdown,
        ".markdown": _markdown,
        ".txt": lambda data: _paragraphs(_text_of(data)),
        ".pdf": _pdf,
    }
    readers |= dict.fromkeys((".csv", ".xlsx"), partial(_rows, name=path.name))
    if (reader := readers.get(path.suffix.lower())) is None:
        raise InputError(f"{path}: must be Markdown (.md), text (.txt), PDF (.pdf) or a spreadsheet (.csv, .xlsx)")
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise ValueError("is larger than 50 MB")
        blocks = list(reader(path.read_bytes()))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    found = [Section(clean(block.heading)[:200], text) for block in blocks for text in _cut(clean(block.text))]
    if not found:
        raise InputError(f"{path}: holds no text. A scanned PDF needs OCR first")
    return found


def _cut(text: str) -> Iterator[str]:
    """Whole sentences, as many as fit. One that is too long by itself is cut between words."""
    passage = ""
    for sentence in sentences(text, edited=True):
        for piece in [sentence] if len(sentence) <= PASSAGE_CHARS else re.findall(r"\S{1,200}", sentence):
            if passage and len(passage) + len(piece) >= PASSAGE_CHARS:
                yield passage
                passage = ""
            passage = f"{passage} {piece}".lstrip()
    if any(character.isalnum() for character in passage):
        yield passage


def _text_of(data: bytes) -> str:
    if "\x00" in (text := decode(data)):
        raise ValueError("is not a text file")
    return text


def _paragraphs(text: str) -> Iterator[Section]:
    """A short line by itself, with no stop and no figure, is a heading. So is a line that is a question."""
    heading = ""
    text = _QUESTION_LINE.sub(r"\n\n\1\n\n", text)
    blocks = [" ".join(block.split()) for block in _BLANK_LINE.split(text) if block.strip()]
    for index, block in enumerate(blocks, 1):
        is_title = len(block) < 60 and not re.search(r"\d|[.!।]$", block)
        if (is_title or _QUESTION_LINE.fullmatch(block)) and index < len(blocks):
            heading = block
        else:
            yield Section(heading, block)


def _rows(data: bytes, name: str) -> Iterator[Section]:
    """A directory or an FAQ: the first column names each row."""
    sheet = read_sheet(data, name)
    for number, row in sheet.rows:
        cells = [(column.replace("_", " ").capitalize(), cell.strip()) for column, cell in row.items() if cell.strip()]
        if len(cells) > 1 and number not in sheet.hidden:
            labelled = "; ".join(f"{column}: {cell.rstrip('.')}" for column, cell in cells[1:]) + "."
            yield Section(cells[0][1], cells[1][1] if len(cells) == 2 else labelled)


def _markdown(data: bytes) -> Iterator[Section]:
    """A list stays with the line that introduces it, and a table's row with the names of its columns."""
    tokens = MarkdownIt("commonmark").enable("table").parse(_text_of(data))
    heading, parts, columns, cells = "", list[str](), list[str](), list[str]()
    for before, token in pairwise(tokens):
        words = _inline(token) if token.type == "inline" else None
        starts_block = before.level == 0 and before.type in ("heading_open", "paragraph_open", "table_open")
        if parts and (starts_block or token.type == "tr_open"):
            yield Section(heading, " ".join(parts))
            parts = []
        if token.type == "thead_open":
            columns = []
        elif token.type == "tr_close" and cells:
            parts, cells = ["; ".join(map(": ".join, zip(columns, cells, strict=False))) + "."], []
        elif words is not None and (before.type == "heading_open" or _QUESTION_LINE.fullmatch(words)):
            heading = words
        elif words is not None and before.type in ("th_open", "td_open"):
            (columns if before.type == "th_open" else cells).append(words)
        elif words:
            parts.append(words if words.endswith((".", ":", "?", "!", "।")) else f"{words}.")
    if parts:
        yield Section(heading, " ".join(parts))


def _inline(token: Token) -> str:
    text, link = "", ""
    for child in token.children or ():
        if child.type == "link_open":
            link = str(child.attrs["href"])
        elif child.type == "link_close" and link.startswith("http") and link not in text:
            text += f" ({link})"
        elif child.type in ("text", "code_inline", "softbreak", "hardbreak"):
            text += child.content or " " * child.type.endswith("break")
    return text.strip()


def _pdf(data: bytes) -> Iterator[Section]:
    import pypdf

    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        pages = [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages]
    except pypdf.errors.FileNotDecryptedError:
        raise ValueError("is protected by a password") from None
    except Exception as error:  # a damaged file can make the parser raise anything
        raise ValueError(f"cannot be read as a PDF ({type(error).__name__})") from None
    return (section for page in pages for section in _paragraphs(page))
