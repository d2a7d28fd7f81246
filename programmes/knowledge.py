"""What expert skills may say: short passages, each with its source."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from core.errors import gathering
from core.judgments import Language
from programmes.skills import Phrases
from redirects.files import Entry, each_entry, yaml_files


@dataclass(frozen=True)
class Evidence:
    """One passage, in one language."""

    id: str
    text: str
    source: str  # as the person is told it
    language: Language | None = None  # none for an operator's document
    confirmed: bool = True  # against the source that the person is told
    country: str | None = None
    skills: tuple[str, ...] = ()  # empty: any
    names: tuple[str, ...] = ()  # asking for it by one of these finds it from any country
    cues: tuple[str, ...] = ()
    heading: str = ""


class _Passage(Entry):
    skills: tuple[str, ...] = ()
    country: Annotated[str, StringConstraints(pattern="^[A-Z]{2}$")] | None = None
    names: Phrases = ()
    cues: Phrases = ()
    text: dict[Language, str] = Field(min_length=1)
    source: str
    confirmed: bool
    read_at: tuple[str, ...] = ()  # where the facts were read, for whoever checks them


def load_knowledge(folders: Sequence[Path], experts: Collection[str]) -> tuple[Evidence, ...]:
    """A later folder's passage replaces the one with its id, in every language."""
    passages: dict[str, _Passage] = {}
    with gathering() as problems:
        for path, id, passage in each_entry(dict[str, _Passage], yaml_files(*folders), problems):
            if unknown := set(passage.skills) - set(experts):
                problems.append(f"{path}: {id}.skills: there is no expert skill {min(unknown)}")
            passages[id] = passage
    return tuple(
        Evidence(id=id, text=text, language=language, **passage.model_dump(exclude={"text", "read_at"}))
        for id, passage in passages.items()
        for language, text in passage.text.items()
    )
