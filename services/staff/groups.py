"""Putting people in groups, from the console or from a spreadsheet."""

import re
from collections.abc import Collection, Iterable

from sqlalchemy import Connection

from core.errors import InputError
from core.sheets import quoted
from core.text import fold
from services.runtime import Change
from store import groups, people

LONGEST = 60


def names_in(cell: str) -> tuple[str, ...]:
    """Of a spreadsheet, where a row may name several."""
    return tuple(_valid(each) for each in re.split(r"[;,|\n]|:::", cell) if fold(each))


def find(db: Connection, name: str) -> str:
    """As it is stored, whatever the case and accents."""
    if found := stored_as(db, name):
        return found
    known = ", ".join(groups.sizes(db))
    others = f"The groups are: {known}" if known else "There are none yet"
    raise InputError(f"There is no group {quoted(name)}. {others}.")


def add(change: Change, name: str, person_ids: Iterable[int], actor: str) -> int:
    """Makes the group if it is new. Returns how many were not in it before."""
    db = change.db
    name = stored_as(db, name) or _valid(name)
    added = [each for each in sorted(person_ids) if people.lock(db, each) and groups.add(db, name, each)]
    _note(change, actor, "add to group", added)
    return len(added)


def remove(change: Change, name: str, person_ids: Collection[int], actor: str) -> None:
    groups.remove(change.db, name, person_ids)
    _note(change, actor, "remove from group", person_ids)


def stored_as(db: Connection, name: str) -> str | None:
    return next((each for each in groups.sizes(db) if fold(each) == fold(name)), None)


def _valid(name: str) -> str:
    name = " ".join(name.split())
    if not fold(name) or len(name) > LONGEST:
        raise InputError(f"A group's name has from 1 to {LONGEST} characters.")
    return name


def _note(change: Change, actor: str, action: str, person_ids: Iterable[int]) -> None:
    """Without the group's name, which may say something of a person who is later erased."""
    for person_id in person_ids:
        change.audit(actor, action, f"person {person_id}")
