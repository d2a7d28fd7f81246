"""Reads benefits and their screening questions, each folder over the one before."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

import phonenumbers
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from core.errors import DataError, Problems, SetupError, gathering
from core.files import checked, matching, problems_in
from core.text import bare
from programmes.benefit_sheets import read_rows, sheets_in
from programmes.benefits import MAX_QUESTIONS, UNSURE, Benefit, Benefits, Screener
from programmes.choices import ChoiceEntry, choices_of
from programmes.overlay import Id, Worded, files_in, merged, read_fields
from programmes.zones import Zone
from redirects.files import Entry, yaml_files

_QUESTIONS_FILE = "questions"
_PHONE = matching(r"\+?[0-9(][0-9 ().-]{1,22}[0-9]", "must be one number as it is dialled, such as 0808 808 7777")


def _country(code: str) -> str:
    if code not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError("must be a two-letter ISO code, such as US, GB or IN")
    return code


def _link(address: str) -> str:
    if not re.fullmatch(r"(https?://)?[^\W_][\w-]*(\.[\w-]+)+([/?#]\S*)?", address, re.IGNORECASE):
        raise ValueError("must be one web address, such as https://example.org/help")
    return address if "://" in address else f"https://{address}"


def _listed(answers: Any) -> Any:
    return [answers] if isinstance(answers, str) else answers


class _Question(Entry):
    text: Worded
    answers: dict[Id, ChoiceEntry] | None = None  # yes and no, if left out
    assume: str | None = None


class _Questions(Entry):
    answers: dict[Id, ChoiceEntry]
    questions: dict[Id, _Question]


class _Entry(Entry):
    country: Annotated[str, AfterValidator(_country)] | None = None
    zones: tuple[Zone, ...] = Field(min_length=1)
    name: Worded
    about: Worded
    next_step: Worded
    phone: Annotated[str, _PHONE] | None = None
    link: Annotated[str, AfterValidator(_link)] | None = None
    source: str
    confirmed: bool = False
    needs: dict[str, Annotated[frozenset[str], BeforeValidator(_listed)]] = Field(default_factory=dict)
    apply: bool = True
    cues: tuple[str, ...] = ()

    @field_validator("phone")
    @classmethod
    def _keeps_its_zero(cls, number: str, info: ValidationInfo) -> str:
        """A spreadsheet takes 08088087777 for a number. In India a mobile is dialled without the zero."""
        if number.isdigit() and (country := info.data.get("country")) not in (None, "IN"):
            with suppress(phonenumbers.NumberParseException):
                parsed = phonenumbers.parse(number, country)
                usual = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
                if re.sub(r"\D", "", usual) == f"0{number}":
                    raise ValueError(f"has lost its leading 0; write it with spaces, as {usual}")
        return number

    @field_validator("needs")
    @classmethod
    def _can_be_asked(cls, needs: dict[str, frozenset[str]], info: ValidationInfo) -> dict[str, frozenset[str]]:
        questions: Mapping[str, Screener] = info.context or {}
        for id, fitting in needs.items():
            if id not in questions:
                raise ValueError(f"there is no question {id}; there are {', '.join(questions)}")
            offered = [choice.id for choice in questions[id].choices[:-1]]
            if not fitting or not fitting <= set(offered):
                raise ValueError(f"the answers to {id} are {', '.join(offered)}")
        if len(needs) > MAX_QUESTIONS:
            raise ValueError(f"nobody is asked more than {MAX_QUESTIONS} questions; say the rest under about")
        return needs

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if not (self.phone or self.link):
            raise ValueError("needs a phone or a link")
        return self


_ID = TypeAdapter(Id)

_Where = Callable[[tuple[str, ...]], str]  # names a field's place in its file


def load_benefits(programmes: Sequence[Path]) -> Benefits:
    """An entry with a known id changes only what it names. New ones go ahead of those of earlier folders."""
    fields: dict[str, dict[str, Any]] = {}
    benefits: dict[str, Benefit] = {}
    with gathering() as problems:
        questions = _questions(programmes, problems)
        for programme in programmes:
            seen: dict[str, str] = {}
            found: dict[str, Benefit] = {}
            for id, given, where, path in given_in(programme, problems):
                if seen.setdefault(id, where(())) != where(()):
                    problems.append(f"{where(())}: is also at {seen[id]}; give one of them another name or id")
                    continue
                fields[id] = merged(fields.get(id, {"source": path.name}), given, whole=("needs",))
                with problems.noted():
                    is_local = benefits[id].is_local if id in benefits else programme != programmes[0]
                    found[id] = replace(_benefit(id, fields[id], questions, where), is_local=is_local)
            benefits = {id: each for id, each in found.items() if id not in benefits} | benefits | found
    return Benefits(tuple(benefits.values()), questions)


def given_in(programme: Path, problems: Problems) -> list[tuple[str, dict[str, Any], _Where, Path]]:
    """Each entry in one folder as it was written: its id, its fields, their places, and its file."""
    given: list[tuple[str, dict[str, Any], _Where, Path]] = []
    for path in (path for path in files_in([programme / "benefits"], problems) if path.stem != _QUESTIONS_FILE):
        with problems.noted():
            for id, fields in checked(dict[str, dict[str, Any]], read_fields(path), path).items():
                given.append((id, fields, partial(_in_yaml, path, id), path))
    for path in sheets_in(programme):
        with problems.noted():
            given += [(row.id, row.fields, row.where, path) for row in read_rows(path)]
    return given


def _in_yaml(path: Path, id: str, field: tuple[str, ...]) -> str:
    return f"{path}: {'.'.join((id, *field))}"


def _benefit(id: str, fields: Mapping[str, Any], questions: Mapping[str, Screener], where: _Where) -> Benefit:
    try:
        entry = _Entry.model_validate(fields, context=questions)
        _ID.validate_python(id)
    except ValidationError as error:
        raise DataError(f"{where(field)}: {message}" for field, message in problems_in(error)) from None
    cues = tuple(dict.fromkeys(filter(None, map(bare, entry.cues or entry.name.values()))))
    return Benefit(id=id, names=entry.name, cues=cues, **entry.model_dump(exclude={"name", "cues"}))


def _questions(programmes: Sequence[Path], problems: Problems) -> dict[str, Screener]:
    fields: dict[str, Any] = {}
    screeners: dict[str, Screener] = {}
    for path in (path for each in programmes for path in yaml_files(each / "benefits") if path.stem == _QUESTIONS_FILE):
        with problems.noted():
            file = checked(_Questions, fields := merged(fields, read_fields(path)), path)
            for id, entry in file.questions.items():
                with problems.noted():
                    screeners[id] = _screener(id, entry, file.answers, f"{path}: questions.{id}")
    return screeners


def _screener(id: str, entry: _Question, usual: Mapping[str, ChoiceEntry], where: str) -> Screener:
    own = {key: answer for key, answer in (entry.answers or usual).items() if key != UNSURE}
    try:
        choices = choices_of({**own, UNSURE: usual[UNSURE]})
    except ValueError as error:
        raise SetupError(f"{where}.answers: {error}") from None
    if entry.assume not in (None, *own):
        raise SetupError(f"{where}.assume: must be one of {', '.join(own)}")
    return Screener(id, entry.text, choices, entry.assume)
