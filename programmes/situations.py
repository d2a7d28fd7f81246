"""Reads the catalogue of situations, each folder over the one before."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, PositiveInt

from core.errors import SetupError, gathering
from core.judgments import Language, Topic
from core.text import words
from programmes.overlay import files_in
from programmes.programme import Situation
from redirects.files import Entry, each_entry


def _has_words(cue: str) -> str:
    choices = [choice for part in cue.split("+") for word in part.split() or [""] for choice in word.split("/")]
    if not all(words(choice) and "*" not in choice[:-1] for choice in choices):
        raise ValueError("needs a word on each side of every + and /, and may have * only at the end of a word")
    return cue


class _Entry(Entry):
    topic: Topic | None = None
    dormant_after_days: PositiveInt | None = None
    names: dict[Language, Annotated[str, Field(max_length=48)]] = Field(default_factory=dict)
    cues: dict[Language, tuple[Annotated[str, AfterValidator(_has_words)], ...]] = Field(default_factory=dict)


_USUAL_DAYS = 30


def load_situations(folders: Sequence[Path]) -> dict[str, Situation]:
    situations: dict[str, Situation] = {}
    with gathering() as problems:
        for folder in folders:
            seen: dict[str, Path] = {}
            for path, id, entry in each_entry(dict[str, _Entry], files_in([folder], problems), problems):
                if seen.setdefault(id, path) != path:
                    problems.append(f"{path}: {id}: is also in {seen[id].name}")
                with problems.noted():
                    situations[id] = _overlaid(situations.get(id) or _new(id, entry, path), entry)
    return situations


def _new(id: str, entry: _Entry, path: Path) -> Situation:
    if not (entry.topic and Language.ENGLISH in entry.names and any(entry.cues.values())):
        raise SetupError(f"{path}: {id}: a new situation needs its topic, names.en and cues")
    return Situation(id, entry.topic, _USUAL_DAYS, dict.fromkeys(Language, entry.names[Language.ENGLISH]), {})


def _overlaid(base: Situation, entry: _Entry) -> Situation:
    topic, days = entry.topic or base.topic, entry.dormant_after_days or base.dormant_after_days
    return Situation(base.id, topic, days, {**base.names, **entry.names}, {**base.cues, **entry.cues})
