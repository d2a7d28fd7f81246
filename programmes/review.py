"""Putting a programme's wording before a reviewer in a workbook, and taking their verdicts back."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from core import sms
from core.errors import InputError, gathering
from core.files import read_yaml
from core.judgments import Language
from core.sheets import as_workbook, heading, quoted, read_sheet
from core.text import bare
from programmes import own_languages, sign_off
from programmes.loader import as_written
from programmes.sayings import Saying, Variants, sayings
from programmes.sign_off import Approval

_OR = "\n(or)\n"
_OR_TYPED = re.compile(r"\s*\(or\)\s*", re.IGNORECASE)
_BOOK = read_yaml(Path(__file__).with_suffix(".yaml"))
_WIDTHS = {column: int(width) for column, width in _BOOK["columns"].items()}
_DRAFT = "A chat model's draft: not used until approved"


@dataclass(frozen=True)
class Row:
    saying: Saying
    said: Variants  # with any rewording; empty until a text is worded in a language of their own
    approval: Approval | None
    is_draft: bool = False

    @property
    def is_reviewed(self) -> bool:
        return self.approval is not None and self.approval.of == sign_off.fingerprint(self.saying.variants)

    @property
    def version(self) -> str:
        return sign_off.fingerprint(self.saying.variants)

    @property
    def occasion(self) -> str:
        return _occasions()[_subject(self.saying.id)]

    @property
    def status(self) -> str:
        if self.approval is None:
            return _DRAFT if self.is_draft else "To review" if self.said else "To translate"
        who = f"{self.approval.by} on {self.approval.on}"
        if self.is_reviewed:
            return f"{'Reworded' if self.approval.reworded else 'Approved'} by {who}"
        beneath = f". The files now say: {as_cell(self.saying.variants)}" if self.said != self.saying.variants else ""
        return f"To review: changed since it was seen by {who}{beneath}"


@dataclass(frozen=True)
class Taken:
    approved: int
    reworded: int
    stale: Sequence[int]  # the numbers of rows whose wording has changed since the workbook was written

    @property
    def summary(self) -> str:
        return f"{self.approved:,} approved and {self.reworded:,} reworded."

    @property
    def warning(self) -> str:
        numbers = ", ".join(map(str, self.stale[:20]))
        return numbers and f"{len(self.stale):,} changed since, and still need review: row {numbers}"


def rows(folder: Path, adding: Collection[str] = ()) -> list[Row]:
    """What bears on safety comes first. `adding` names languages of their own that may not be begun yet."""
    if unread := set(adding) - set(own_languages.LANGUAGES):
        known = ", ".join(own_languages.LANGUAGES)
        raise InputError(f"{quoted(min(unread))} cannot be added: besides the four, the safety gate reads {known}")
    with gathering("`stillhere programme check` lists them") as problems:
        programme = as_written(folder, problems)
    approvals, order = sign_off.read(folder), {start: place for place, start in enumerate(_occasions())}
    languages = {str(each): place for place, each in enumerate(Language)}
    found = [
        Row(each, sign_off.in_force(each, approvals), sign_off.approval_of(each, approvals))
        for each in sayings(programme)
    ]
    if own := {*adding, *own_languages.begun(approvals)}:
        reviewed = sign_off.applied(programme, approvals)
        for each in (saying for code in own for saying in own_languages.to_word(reviewed, code)):
            approval = sign_off.approval_of(each, approvals)
            found.append(Row(each, sign_off.in_force(each, approvals) if approval else (), approval))

    def place(row: Row) -> tuple[int, str, int]:
        return languages.get(row.saying.language, len(languages)), row.saying.language, order[_subject(row.saying.id)]

    return sorted(found, key=place)


def standing_of_own_languages(everything: Sequence[Row]) -> Iterator[tuple[bool, str]]:
    """For each that is begun: whether it is whole, and how it stands."""
    for code in own_languages.LANGUAGES:
        own = [row for row in everything if row.saying.language == code and own_languages.is_offered(row.saying.id)]
        name, worded = own_languages.name_of(code), {row.saying.id for row in own if row.said}
        if lacking := own_languages.lacking((row.saying for row in own), worded):
            yield False, f"{name} is not spoken until these are translated: {', '.join(lacking)}"
        elif left := len(own) - len(worded):
            yield (
                False,
                f"{name} is spoken, but {left:,} of the {len(own):,} texts that it can use are still to translate",
            )
        elif own:
            yield True, f"{name} is spoken"


def choose(everything: Sequence[Row], languages: Collection[str], *, unreviewed: bool) -> list[Row]:
    """With no language named, every one."""
    if unknown := set(languages) - {row.saying.language for row in everything}:
        raise InputError(f"nothing is written in {quoted(min(unknown))}; the main languages are {', '.join(Language)}")
    chosen = [row for row in everything if not languages or row.saying.language in languages]
    return [row for row in chosen if not (unreviewed and row.is_reviewed)]


def workbook(chosen: Sequence[Row], everything: Sequence[Row]) -> bytes:
    english = {row.saying.id: as_cell(row.said) for row in everything if row.saying.language == Language.ENGLISH}
    cells = [
        {
            "Language": str(row.saying.language),
            "When it is said": row.occasion,
            "Wording": as_cell(row.said),
            "Status": row.status,
            "English": "" if row.saying.language == Language.ENGLISH else english.get(row.saying.id, ""),
            "Id": row.saying.id,
            "Version": row.version,
        }
        for row in chosen
    ]
    return as_workbook("Wording", _WIDTHS, cells, _BOOK["instructions"])


def take_in(folder: Path, data: bytes, name: str, reviewer: str, today: date) -> Taken:
    """Nothing is kept unless every marked row is sound."""
    known = {(row.saying.language, row.saying.id): row for row in rows(folder, own_languages.LANGUAGES)}
    sheet, approvals = read_sheet(data, name, ("version",)), sign_off.read(folder)
    if lacking := [each for each in _WIDTHS if sheet.rows and heading(each) not in sheet.rows[0][1]]:
        raise InputError(f"{name}: the column {lacking[0]} is missing")
    kept, stale, problems = list[bool](), list[int](), list[str]()
    for number, cells in sheet.rows:
        row = known.get((cells["language"], cells["id"]))
        try:
            if not _is_marked(cells):
                _refuse_unmarked_edit(row, cells)
            elif row is None or row.version != cells["version"]:
                stale.append(number)
            else:
                approval = _approval(row, cells, reviewer, today)
                approvals.setdefault(row.saying.language, {})[row.saying.id] = approval
                kept.append(bool(approval.reworded))
        except InputError as error:
            problems.append(f"{name}, row {number}: {error}")
    if problems:
        raise InputError("\n".join([*problems[:20], f"{len(problems):,} to mend. Nothing was taken in."]))
    sign_off.write(folder, approvals)
    return Taken(kept.count(False), kept.count(True), stale)


def _is_marked(cells: Mapping[str, str]) -> bool:
    verdict = bare(cells["approve"]) or cells["approve"]
    if verdict not in (*_BOOK["approves"], *_BOOK["does_not"]):
        raise InputError(f"write yes or no under Approve, and not {quoted(cells['approve'])}")
    return verdict in _BOOK["approves"] or bool(cells["new_wording"])


def _refuse_unmarked_edit(row: Row | None, cells: Mapping[str, str]) -> None:
    if cells["status"] == _DRAFT:
        return
    if row and row.version == cells["version"] and _shown(row, cells) not in (row.said, row.saying.variants):
        raise InputError("the Wording column was changed; put changes under New wording")


def _approval(row: Row, cells: Mapping[str, str], reviewer: str, today: date) -> Approval:
    """Of the words that the reviewer had before them."""
    variants = variants_in(cells["new_wording"]) or _shown(row, cells)
    if not variants:
        raise InputError("it has no wording")
    if fault := next(sign_off.faults(row.saying, variants), None):
        raise InputError(f"the new wording {fault}")
    if not (by := cells["reviewer"] or reviewer):
        raise InputError("it names no reviewer; fill in Reviewer, or name one for the whole workbook")
    try:
        on = date.fromisoformat(cells["date"][:10]) if cells["date"] else today
    except ValueError:
        raise InputError(f"write the date as {today}, and not {quoted(cells['date'])}") from None
    return Approval(of=row.version, by=by, on=on, reworded=() if variants == row.saying.variants else variants)


def _shown(row: Row, cells: Mapping[str, str]) -> Variants:
    """The Wording column. The curly quotes and odd spaces that a spreadsheet puts in are no rewording."""

    def plain(variants: Variants) -> list[list[str]]:
        return [sms.plain_punctuation(each).split() for each in variants]

    typed = variants_in(cells["wording"])
    return next((each for each in (row.said, row.saying.variants) if typed and plain(each) == plain(typed)), typed)


def as_cell(variants: Variants) -> str:
    return _OR.join(variants)


def variants_in(cell: str) -> Variants:
    return tuple(filter(None, _OR_TYPED.split(cell.replace("\r\n", "\n").strip())))


@cache
def _occasions() -> dict[str, str]:
    listed = read_yaml(Path(__file__).with_name("when_said.yaml"))
    return {start: when for starts, when in listed.items() for start in starts.split()}


def _subject(id: str) -> str:
    """The longest start of the id that when_said.yaml describes."""
    while id and id not in _occasions():
        id = id.rpartition(".")[0]
    return id or "wording"
