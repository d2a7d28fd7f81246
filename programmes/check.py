"""Everything that is wrong or doubtful in a programme folder, including what start-up lets pass."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import yaml

from core.errors import Problems
from core.files import YAML_LOADER
from core.judgments import Language
from core.sms import is_gsm7
from programmes.benefit_files import given_in
from programmes.benefit_sheets import sheets_in, unread_columns
from programmes.choices import MAX_LABEL, Option, Texts, legend
from programmes.instruments import Use
from programmes.loader import by_language, load_programme, read_programme
from programmes.overlay import read_fields
from programmes.programme import Programme
from programmes.settings import FILE, folder_of
from programmes.sign_off import BUTTONS, always_in
from redirects.files import yaml_files
from redirects.helplines import Country, LinePurpose
from redirects.wording_files import read_phrases

_ESSENTIAL = ("{line}", "{emergency}", "STOP", "NEWS OFF")
_STALE = timedelta(days=365)


@dataclass(frozen=True)
class Findings:
    problems: Problems  # it would not start, or would fail someone
    warnings: list[str]  # it works, and may not be what was meant


def check(name_or_path: str, today: date, country: str | None = None) -> Findings:
    folder, found = folder_of(name_or_path), Findings(Problems(), [])
    programme = read_programme(folder, found.problems)
    found.problems.extend(_repeated_keys(folder))
    found.problems.extend(_overlong_questions(programme, folder))
    _wording(programme, folder, found)
    _helplines(programme, folder, today, country, found)
    found.warnings.extend(_untranslated(folder))
    found.warnings.extend(_benefits(programme, folder))
    found.warnings.extend(_settings(programme, folder, country))
    return Findings(Problems(dict.fromkeys(found.problems)), found.warnings)


def _settings(programme: Programme, folder: Path, country: str | None) -> Iterator[str]:
    where, features = folder / FILE, programme.features
    if not programme.operator:
        yield f"{where}: operator: is empty, so people are not told who runs this"
    if not programme.contact:
        yield f"{where}: contact: is empty, and US carriers require one in the reply to HELP"
    if features.assessments and programme.instruments.of(Use.SCREEN) is None:
        yield f"{where}: withdraw_instruments: with no screen there are no zone scores"
    if features.benefits and country and not programme.benefits.covers(country):
        yield f"{where}: features.benefits: is on, and no benefit is for {country}"
    if folder == folder_of("general"):
        return
    if not features.benefits and given_in(folder, Problems()):
        yield f"{where}: features.benefits: is off, so your benefits are never offered"
    if not features.assessments and any(fields for _, fields in _readable(folder / "instruments")):
        yield f"{where}: features.assessments: is off, so your instruments are never asked"


def _repeated_keys(folder: Path) -> Iterator[str]:
    """YAML keeps the last and drops the rest without a word."""
    for path in sorted(folder.rglob("[!.]*.y*ml")):
        if any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        try:
            nodes = [yaml.compose(path.read_bytes(), YAML_LOADER)]
        except (OSError, yaml.YAMLError):
            continue  # the loader has said so
        seen = set()
        while nodes:
            if not isinstance(node := nodes.pop(), yaml.MappingNode) or node in seen:
                continue
            seen.add(node)
            lines: dict[str, int] = {}
            for index, (key, value) in enumerate(node.value):
                if lines.setdefault(str(key.value), index) != index:
                    yield f"{path}: {key.value}: is repeated on line {key.start_mark.line + 1}; the first is lost"
                nodes.append(value)


def _overlong_questions(programme: Programme, folder: Path) -> Iterator[str]:
    questions: list[tuple[str, Texts, tuple[Option, ...]]] = [
        (f"{folder / 'instruments' / id}.yaml: items.{item.id}", item.text, item.scale.choices)
        for id, instrument in programme.instruments.by_id.items()
        for item in instrument.items
    ]
    for id, screener in programme.benefits.questions.items():
        questions.append((f"{folder / 'benefits' / 'questions.yaml'}: questions.{id}", screener.text, screener.choices))
    limit = programme.limits.sms_chars
    for where, text, choices in questions:
        sizes = {language: len(f"{text[language]}\n{legend(choices, language)}") for language in Language}
        if longest := next((language for language in Language if sizes[language] > limit), None):
            yield f"{where}.text.{longest}: is {sizes[longest]} characters with its answers; sms_chars is {limit}"


def _wording(programme: Programme, folder: Path, found: Findings) -> None:
    """Each text against the shipped English. What the loader refuses is not said again."""
    shipped = load_programme("general").wording
    for language, path, phrases in by_language(folder / "wording", read_phrases, Problems()):
        for id in filter(shipped.has, phrases):
            where, texts, english = f"{path}: {id}", phrases[id], shipped.variants(Language.ENGLISH, id)
            for lost in sorted(always_in(english) - always_in(texts)):
                (found.problems if lost in _ESSENTIAL else found.warnings).append(f"{where}: leaves out {lost}")
            longest = max(map(len, texts))
            if BUTTONS.fullmatch(id) and longest > MAX_LABEL:
                found.problems.append(f"{where}: is {longest} characters; a button takes {MAX_LABEL}")
            if longest > max(programme.limits.sms_chars, *map(len, (*english, *shipped.variants(language, id)))):
                found.warnings.append(f"{where}: is {longest} characters; sms_chars is {programme.limits.sms_chars}")
            if language.traits.fits_gsm7 and (odd := [char for char in "".join(texts) if not is_gsm7(char)]):
                found.warnings.append(f"{where}: {odd[0]!r} is outside GSM-7, so as an SMS it costs twice as much")


def _helplines(programme: Programme, folder: Path, today: date, country: str | None, found: Findings) -> None:
    own = {path.stem.upper(): path for path, fields in _readable(folder / "redirects" / "helplines") if fields}
    for code in sorted({*own, *filter(None, [country])} - {"INTERNATIONAL"}):
        where = own.get(code, folder / "redirects" / "helplines" / f"{code}.yaml")
        lines = programme.redirects.countries.get(code, Country()).lines
        for purpose in (LinePurpose.CRISIS, LinePurpose.AMBULANCE, LinePurpose.POLICE):
            if not any(purpose in line.purposes for line in lines.values()):
                found.warnings.append(f"{where}: lines: {code} has no {purpose} line, so cards cannot give its number")
        for id, line in lines.items():
            if today - line.checked > _STALE:
                found.warnings.append(f"{where}: lines.{id}.checked: is over a year ago; ring it again")


def _untranslated(folder: Path) -> Iterator[str]:
    """One line for each file or folder, since a programme may well serve one language."""
    for name, outcome in (("wording", "keep the shipped wording"), ("chunks", "get the shipped chunk, or none")):
        written: dict[str, set[Language]] = {}
        for language, _, ids in by_language(
            folder / name, read_phrases if name == "wording" else read_fields, Problems()
        ):
            for id in ids:
                written.setdefault(id, set()).add(language)
        yield from _gaps(folder / name, written, outcome)
    by_file = {path: fields for path, fields in _readable(folder / "benefits") if path.stem == "questions"}
    by_file |= _readable(folder / "instruments")
    for id, fields, _, path in given_in(folder, Problems()):
        by_file.setdefault(path, {})[id] = {key: value for key, value in fields.items() if key != "name"}
    for path, fields in by_file.items():
        yield from _gaps(path, dict(_texts(fields)), "get the shipped text, or else English")


def _texts(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, set[Language]]]:
    for key, value in fields.items():
        if isinstance(value, dict) and value and set(value) <= set(Language):
            yield prefix + key, set(map(Language, value))
        elif isinstance(value, dict):
            yield from _texts(value, f"{prefix}{key}.")


def _gaps(where: Path, written: Mapping[str, set[Language]], outcome: str) -> Iterator[str]:
    if partial := [id for id, languages in written.items() if len(languages) < len(Language)]:
        lacking = [each for each in Language if any(each not in written[id] for id in partial)]
        more = f" and {len(partial) - 1} more" if len(partial) > 1 else ""
        yield f"{where}: {partial[0]}{more}: not in {', '.join(lacking)}, whose readers {outcome}"


def _benefits(programme: Programme, folder: Path) -> Iterator[str]:
    limit = programme.limits.sms_chars
    for id, _, where, _ in given_in(folder, Problems()):
        if benefit := programme.benefits.get(id):
            sizes = {each: len(benefit.about[each]) + len(benefit.next_step[each]) for each in Language}
            if sizes[longest := max(sizes, key=sizes.__getitem__)] > limit:
                size = f"is {sizes[longest]} characters with its next step; sms_chars is {limit}"
                yield f"{where(('about', longest))}: {size}"
    for path in sheets_in(folder):
        with Problems().noted():
            yield from (f"{path}, column {column}: is not read" for column in unread_columns(path))


def _readable(folder: Path) -> list[tuple[Path, dict[str, Any]]]:
    files = []
    for path in yaml_files(folder):
        with Problems().noted():
            files.append((path, read_fields(path)))
    return files
