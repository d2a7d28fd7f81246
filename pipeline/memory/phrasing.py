"""The ways that people state a fact or give a command, kept as data. ../languages/README.md describes the notation."""

from enum import StrEnum
from functools import cache, lru_cache
from typing import Annotated

import regex
from pydantic import BaseModel, PlainValidator, ValidationInfo

from core.compiled import with_regex
from core.files import checked, read_yaml
from core.memory import FactKind, Stance
from core.text import bare, words
from pipeline.text.expressions import expand
from pipeline.text.language_files import of_every_language
from pipeline.text.phrase import Phrase

_BUILT_IN = {
    "word": r"\w[\w-]{0,29}\b",
    "capitalised": r"(?-i:\p{Lu}\p{Ll}{1,20})",
    "name": r"<capitalised>|(?P<loose>\p{L}{3,12})",
    "start": r"(?<=^|[,;:] ?)",
    "end": r"(?= ?(?:[^\w ]|$))",
}


class Act(StrEnum):
    SHOW = "show"
    FORGET_LAST = "forget_last"
    FORGET = "forget"
    MAY_FORGET = "may_forget"  # it may be a sigh, so they are asked, if it names something that is known
    WRONG = "wrong"
    ACTUALLY = "actually"
    EXPORT = "export"
    ERASE = "erase"
    AS_TEXT = "as_text"
    LIST_THREADS = "list_threads"
    MAIN_THREAD = "main_thread"
    CLOSE_THREAD = "close_thread"
    NAME_THREAD = "name_thread"
    ENTER_THREAD = "enter_thread"
    BRANCH = "branch"
    OFF_RECORD = "off_record"
    ON_RECORD = "on_record"


def _framed(frame: str) -> PlainValidator:
    """Compiles a field's lines in place of the frame's `@`, with its own file's terms."""

    def compiled(lines: str, info: ValidationInfo) -> regex.Pattern[str]:
        source = expand(frame.replace("@", "|".join(lines.strip().splitlines())), info.context or {})
        try:
            return with_regex(Phrase.cased(source).plain, regex.I)
        except regex.error as error:
            raise ValueError(error) from None

    return PlainValidator(compiled)


_InWords = Annotated[regex.Pattern[str], _framed(r"\b(?:@)\b")]
_Whole = Annotated[regex.Pattern[str], _framed(r"\W{0,3}(?:<lead>\W{1,3}){0,3}(?:@)(?:\W{1,3}<tail>){0,2}\W{0,6}")]
_WordList = Annotated[frozenset[str], PlainValidator(lambda listed: frozenset(words(listed)))]


class Statement(BaseModel, extra="forbid", frozen=True):
    kind: FactKind
    match: _InWords
    stance: Stance = Stance.ONLY
    about: str = ""
    value: str = ""
    confidence: float = 0.9


class Phrasing(BaseModel, extra="forbid", frozen=True):
    """One language's file."""

    terms: dict[str, str]
    relations: dict[str, Annotated[regex.Pattern[str], _framed("@")]]
    unless: _InWords
    small_words: _WordList
    day_words: _WordList
    instead: _Whole
    swap: _InWords
    reported: Annotated[regex.Pattern[str], _framed(r"\b(?:@)")]
    subjects: dict[FactKind, _InWords]
    statements: list[Statement]
    questions: dict[FactKind, _Whole]
    commands: dict[Act, _Whole]


@cache
def pages() -> tuple[Phrasing, ...]:
    """Every language's patterns run on every text, since people mix them."""
    loaded = []
    for path in of_every_language("memory"):
        written = read_yaml(path)
        relation = f"(?P<who>{'|'.join(written.get('relations', {}).values())})"
        loaded.append(checked(Phrasing, written, path, _BUILT_IN | written.get("terms", {}) | {"relation": relation}))
    return tuple(loaded)


@lru_cache(maxsize=2048)  # every word of a message is tried
def relation_named(word: str) -> str | None:
    plain = Phrase.cased(word).plain
    return next((id_ for page in pages() for id_, names in page.relations.items() if names.fullmatch(plain)), None)


def kind_named(text: str) -> FactKind | None:
    plain = Phrase.cased(text).plain
    return next((kind for page in pages() for kind, names in page.subjects.items() if names.search(plain)), None)


def telling_words(text: str) -> list[str]:
    return [word for word in words(text) if not is_small_word(word)]


def is_small_word(word: str) -> bool:
    return any(bare(word) in page.small_words for page in pages())
