"""The notation of a skill's rules: `<cancel> + reminder*, alarm + !<past>`. docs/reference/skills.md describes it."""

import re
from collections.abc import Collection
from dataclasses import dataclass

TERM = re.compile(r"<([a-z][a-z0-9_.]*)>")
LONGEST_PHRASE = 6  # words


@dataclass(frozen=True)
class Trigger:
    """It holds when a message has a phrase from each of `needs`, in any order, and none of `unless`."""

    needs: tuple[tuple[str, ...], ...]
    unless: tuple[str, ...] = ()


def phrases(written: object) -> tuple[str, ...]:
    """From a list, or from one string with commas."""
    if not isinstance(written, str | list | tuple):
        raise ValueError("must be phrases with commas between them")
    parts = written.split(",") if isinstance(written, str) else written
    found = tuple(" ".join(str(part).split()) for part in parts if str(part).strip())
    for phrase in found:
        if "*" in phrase[:-1] or phrase.endswith((" *", ">*")) or phrase == "*":
            raise ValueError(f"in {phrase!r}, * may only end the last word")
        if len(phrase.split()) > LONGEST_PHRASE:
            raise ValueError(f"{phrase!r} has more than {LONGEST_PHRASE} words")
    return found


def check_terms(written: str, terms: Collection[str]) -> None:
    if unknown := [name for name in TERM.findall(written) if name not in terms]:
        raise ValueError(f"<{unknown[0]}> is not a term")


def parse_rule(written: str, terms: Collection[str]) -> Trigger:
    check_terms(written, terms)
    needs, unless = [], list[str]()
    for part in (part.strip() for part in written.split("+")):
        if not (group := phrases(part.removeprefix("!"))):
            raise ValueError(f"{written!r} has an empty part")
        if part.startswith("!"):
            unless += group
        else:
            needs.append(group)
    if not needs:
        raise ValueError(f"{written!r} only says what must be absent")
    return Trigger(tuple(needs), tuple(unless))
