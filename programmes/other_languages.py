"""The few words that a programme has in languages that it does not speak, each folder over the one before."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from core.errors import gathering
from core.files import checked
from core.judgments import Kind, Language
from core.text import bare
from programmes.overlay import files_in, merged, read_fields
from redirects.files import Entry


def _not_spoken(code: str) -> str:
    if code in tuple(Language):
        raise ValueError("is spoken here, so its words belong in wording/")
    return code


def _matchable(word: str) -> str:
    if not bare(word):
        raise ValueError("needs a word")
    return bare(word)


def _for_every_kind(texts: dict[Kind, str]) -> dict[Kind, str]:
    if missing := [kind for kind in Kind if kind not in texts]:
        raise ValueError(f"needs {', '.join(missing)}")
    return texts


def _with_a_word(phrase: str) -> str:
    return _matchable(phrase) and phrase


_ByKind = Annotated[dict[Kind, str], AfterValidator(_for_every_kind)]
_Answers = Annotated[tuple[Annotated[str, AfterValidator(_with_a_word)], ...], Field(min_length=1)]


class SafetyWords(Entry):
    note: str  # that a machine wrote this
    cards: _ByKind
    questions: _ByKind
    agrees: _Answers  # the first of each labels a button
    unsure: _Answers
    denies: _Answers
    thanks: str  # after a no


class FewWords(Entry):
    sorry: str  # that this language cannot be read
    line: str  # before the crisis line's number
    emergency: str  # before the emergency number
    human: str
    stop: tuple[Annotated[str, AfterValidator(_matchable)], ...] = ()
    safety: SafetyWords | None = None


_Code = Annotated[str, StringConstraints(pattern="^[a-z]{2,3}$"), AfterValidator(_not_spoken)]


def load_other_languages(folders: Sequence[Path]) -> dict[str, FewWords]:
    """By ISO code."""
    fields: dict[str, Any] = {}
    languages: dict[str, FewWords] = {}
    with gathering() as problems:
        for path in files_in(folders, problems):
            with problems.noted():
                languages = checked(dict[_Code, FewWords], tried := merged(fields, read_fields(path)), path)
                fields = tried
    return languages
