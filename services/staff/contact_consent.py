"""Whether a row of an operator's list may be texted. Every column that bears on it must agree."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from pathlib import Path

from core.errors import InputError
from core.files import read_yaml
from core.sheets import quoted
from core.text import bare

_DATE = re.compile(r"\d{1,4}[-/. ]\d{1,2}[-/. ]\d{1,4}|\d\w{0,2}[-/. ,]+[a-z]{3,9}[-/. ,]+\d|[a-z]{3,9}\.? \d{1,4}")
_TICKS = ("1", "✓", "✔", "☑", "✅")
_NOT_APPLICABLE = ("n/a", "na", "-", "–", "—")
_CROSSES = ("✗", "✘", "❌")


class ColumnRole(Enum):
    """What a column can do to a row."""

    GRANTS = auto()  # it must say yes
    DATES = auto()  # when permission was given, which grants it only where no other column does
    OBJECTS = auto()  # it may be about something else, so only a no counts
    BARS = auto()
    STATUS = auto()


@dataclass(frozen=True)
class Columns:
    roles: Mapping[str, ColumnRole]
    others: Collection[str]  # read only for words such as "do not contact"

    @property
    def granting(self) -> list[str]:
        return self._with(ColumnRole.GRANTS) or self._with(ColumnRole.DATES)[:1]

    def _with(self, role: ColumnRole) -> list[str]:
        return [heading for heading, each in self.roles.items() if each is role]


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    lists = read_yaml(Path(__file__).with_suffix(".yaml"))
    return {name: re.compile(rf"(?<!\S)(?:{'|'.join(each)})(?!\S)") for name, each in lists.items()}


def _has(name: str, said: str) -> bool:
    return _patterns()[name].search(said) is not None


def _is_only(said: str, *names: str) -> bool:
    for name in names:
        said = _patterns()[name].sub("", said)
    return not said.strip()


def columns(headings: Collection[str]) -> Columns:
    roles = {heading: role for heading in headings if (role := _role(heading.replace("_", " ")))}
    return Columns(roles, [heading for heading in headings if heading not in roles])


def _role(said: str) -> ColumnRole | None:
    if _has("barring", said):
        return ColumnRole.BARS
    if _patterns()["standing"].fullmatch(said):
        return ColumnRole.STATUS
    if _has("elsewhere", said) and not _has("texting", said):
        return None
    if _has("asking", said) and _is_only(said, "asking", "texting", "filler", "details"):
        return ColumnRole.DATES if _has("details", said) else ColumnRole.GRANTS
    return ColumnRole.OBJECTS if _has("asking", said) or _has("texting", said) else None


def objection(found: Columns, cells: Mapping[str, str]) -> str:
    """Empty if they may be texted. Where no cell says no and one is unclear, it raises."""
    roles = {**found.roles, **dict.fromkeys(found.granting, ColumnRole.GRANTS)}
    for heading, role in roles.items():
        if reason := _refusal(role, heading, cells[heading]):
            return reason
    for heading, cell in ((heading, cells[heading]) for heading in (*roles, *found.others) if cells[heading]):
        if roles.get(heading) is ColumnRole.GRANTS and not _is_yes(cell):
            raise InputError(
                f"it is not clear that {quoted(cell)} under `{heading}` means permission: "
                "write yes, no, or the date it was given"
            )
        good = _is_yes(cell) or _is_only(bare(cell) or cell, "in_good_standing")
        if _has("alarming", bare(cell)) or (roles.get(heading) is ColumnRole.STATUS and not good):
            raise InputError(
                f"it is not clear that they may be texted, since `{heading}` says {quoted(cell)}: "
                "empty that cell if they may"
            )
    return ""


def _refusal(role: ColumnRole, heading: str, cell: str) -> str:
    said = bare(cell)
    if not cell:
        return f"no permission is recorded under `{heading}`" if role is ColumnRole.GRANTS else ""
    is_no = cell == "☐" or _patterns()["no"].fullmatch(said) is not None
    if role is ColumnRole.BARS:
        return "" if is_no or cell.lower() in _NOT_APPLICABLE else f"`{heading}` is marked"
    ended = role is ColumnRole.STATUS and (_has("in_bad_standing", said) or _has("alarming", said))
    return f"`{heading}` says {quoted(cell)}" if is_no or cell in _CROSSES or ended or _has("against", said) else ""


def _is_yes(cell: str) -> bool:
    said = bare(re.sub(r"\d+", " ", cell))
    plain = _is_only(said, "yes", "record") and "?" not in cell
    return cell.strip("\ufe0f") in _TICKS or (plain and (_has("yes", said) or _DATE.search(cell.lower()) is not None))
