"""What every folder of data files has in common, here and in a programme."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from core.errors import SetupError
from core.judgments import Language


class Entry(BaseModel):
    """Something read from a data file: frozen, and with no unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, str_min_length=1)


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if path.suffix.lower() in (".yaml", ".yml")]


def entries(folder: Path) -> list[Path]:
    """What an optional folder holds, less the hidden files that editors and file managers leave."""
    return sorted(path for path in folder.glob("*") if not path.name.startswith("."))


def language_of(path: Path) -> Language:
    """The language that a file or a folder is named after."""
    try:
        return Language(path.stem)
    except ValueError:
        raise SetupError(f"{path}: must be named after a language: {', '.join(Language)}") from None
