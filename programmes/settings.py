"""A programme's folder, the folders beneath it, and the programme.yaml that they add up to."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import StringConstraints, field_validator

from core.errors import Problems, SetupError
from core.files import checked, read_as
from programmes.benefit_sheets import sheets_in
from programmes.overlay import merged
from programmes.programme import Features, Limits, MinorPolicy
from redirects.files import Entry, entries, yaml_files

SHIPPED = ("general", "caregiver")
FILE = "programme.yaml"

_HERE = Path(__file__).parent
_FOLDERS = (
    "wording",
    "chunks",
    "traps",
    "situations",
    "skills",
    "knowledge",
    "instruments",
    "benefits",
    "redirects",
    "other_languages",
)

_MayBeEmpty = Annotated[str, StringConstraints(min_length=0)]


class ProgrammeSettings(Entry):
    extends: Literal["general", "caregiver"] = "general"
    name: str
    operator: _MayBeEmpty = ""
    contact: _MayBeEmpty = ""
    privacy_url: Annotated[_MayBeEmpty, StringConstraints(pattern=r"^(https?://\S+)?$")] = ""
    voice: str
    bootstrap: tuple[Literal["name", "place", "reason", "cared_for", "situation", "checkins"], ...]
    features: Features = Features()
    minors: MinorPolicy = MinorPolicy.SUPPORT
    limits: Limits = Limits()
    withdraw_chunks: tuple[str, ...] = ()
    withdraw_situations: tuple[str, ...] = ()
    withdraw_skills: tuple[str, ...] = ()
    withdraw_knowledge: tuple[str, ...] = ()
    withdraw_instruments: tuple[str, ...] = ()
    withdraw_benefits: tuple[str, ...] = ()

    @field_validator("bootstrap")
    @classmethod
    def _asks_once(cls, questions: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(questions)) < len(questions):
            raise ValueError("names a question twice")
        return questions


def folder_of(name_or_path: str) -> Path:
    if name_or_path in SHIPPED:
        return _HERE / name_or_path
    folder = Path(name_or_path).expanduser().resolve()
    if not name_or_path or not folder.is_dir():
        raise SetupError(f"the programme {name_or_path!r} is not {', '.join(SHIPPED)} or a folder")
    if not (yaml_files(folder) or sheets_in(folder) or any((folder / name).exists() for name in _FOLDERS)):
        raise SetupError(f"{folder}: holds no {FILE} and none of {', '.join(_FOLDERS)}")
    return folder


def strays(folder: Path) -> list[str]:
    files = [path for path in yaml_files(folder) if path.name != FILE]
    folders = [path for path in entries(folder) if path.name not in _FOLDERS and any(path.rglob("*.yaml"))]
    return [
        *(f"{path}: would never be read; settings go in {FILE}" for path in files),
        *(f"{path}: would never be read; the folders here are {', '.join(_FOLDERS)}" for path in folders),
    ]


def read_settings(folder: Path, problems: Problems) -> tuple[ProgrammeSettings, list[Path]]:
    """The settings, less any that are wrong, and the folders to read, `general` first."""
    own: dict[str, Any] = {}
    with problems.noted():
        own = _read(folder)
    base = own["extends"] if own.get("extends") in SHIPPED else "general"
    layers = list(dict.fromkeys((_HERE / "general", _HERE / base, folder)))
    fields = _read(layers[0])
    for layer in layers[1:]:
        for field, value in (own if layer == folder else _read(layer)).items():
            with problems.noted():
                checked(ProgrammeSettings, tried := merged(fields, {field: value}), layer / FILE)
                fields = tried
    return checked(ProgrammeSettings, fields, layers[0] / FILE), layers


def _read(folder: Path) -> dict[str, Any]:
    path = folder / FILE
    return read_as(dict[str, Any], path) if path.exists() else {}
