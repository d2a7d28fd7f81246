"""Reads the general programme, and other folders of the same shape over it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from pydantic import Field

from core.errors import Problems, gathering
from core.files import read_as
from core.judgments import Emotion, Language, Topic
from programmes import own_languages, sign_off
from programmes.benefit_files import load_benefits
from programmes.instrument_files import load_instruments
from programmes.knowledge import load_knowledge
from programmes.other_languages import load_other_languages
from programmes.programme import Chunk, Features, Programme, Trap
from programmes.settings import FILE, folder_of, read_settings, strays
from programmes.situations import load_situations
from programmes.skills import Skills, Workflow, load_skills
from redirects.files import Entry, entries, language_of, yaml_files
from redirects.loader import load_redirects
from redirects.wording_files import Texts, check_overlay, read_phrases

T = TypeVar("T")


class _ChunkEntry(Entry):
    emotions: frozenset[Emotion] | None = Field(None, min_length=1)
    topics: frozenset[Topic] | None = None
    when: str
    text: str
    offer: str
    name: str
    cues: tuple[str, ...]


class _TrapEntry(Entry):
    label: str = Field(max_length=24)  # the longest title of a row in a WhatsApp list
    cues: tuple[str, ...]
    text: str
    reply: str


def load_programme(name_or_path: str) -> Programme:
    """Raises a DataError that holds every problem in the folder."""
    folder = folder_of(name_or_path)
    with gathering("`stillhere programme check` lists them") as problems:
        return read_programme(folder, problems)


def read_programme(folder: Path, problems: Problems) -> Programme:
    """As much of it as can be read. It is fit to run only if no problem was added."""
    programme = as_written(folder, problems)
    with problems.noted():
        approvals = sign_off.read(folder)
        reviewed = sign_off.applied(programme, approvals)
        return replace(reviewed, own_languages=own_languages.spoken(reviewed, approvals))
    return programme


def as_written(folder: Path, problems: Problems) -> Programme:
    """Before any reviewer's rewording."""
    problems.extend(strays(folder))
    settings, layers = read_settings(folder, problems)

    def part(name: str, load: Callable[[Sequence[Path]], T]) -> T:
        """The shipped part stands in for a broken one, so that the others can still be checked."""
        with problems.noted():
            return load([layer / name for layer in layers])
        return load([layers[0] / name])

    chunks = _chunks(layers, problems)
    situations = part("situations", load_situations)
    skills = part("skills", lambda folders: load_skills(folders, {chunk.id for chunk in chunks}))
    knowledge = part("knowledge", lambda folders: load_knowledge(folders, skills.of(Workflow.EXPERT)))
    instruments = part("instruments", lambda folders: load_instruments(folders, settings.withdraw_instruments))
    benefits = part("", load_benefits)
    for field, noun, known in (
        ("withdraw_chunks", "chunk", {chunk.id for chunk in chunks}),
        ("withdraw_situations", "situation", set(situations)),
        ("withdraw_skills", "skill", set(skills.by_id)),
        ("withdraw_knowledge", "passage", {passage.id for passage in knowledge}),
        ("withdraw_instruments", "instrument", set(instruments.by_id)),
        ("withdraw_benefits", "benefit", {benefit.id for benefit in benefits.entries}),
    ):
        unknown = [id for id in getattr(settings, field) if id not in known]
        problems.extend(f"{folder / FILE}: {field}: there is no {noun} {id}" for id in unknown)
    offered = tuple(each for each in benefits.entries if each.id not in settings.withdraw_benefits)
    return Programme(
        id=folder.name,
        **{field: value for field, value in settings if not field.startswith(("extends", "withdraw_"))},
        redirects=part("redirects", lambda folders: load_redirects(folders[-1] if folders[-1].is_dir() else None)),
        wording=_wording(layers, problems),
        other_languages=part("other_languages", load_other_languages),
        chunks=tuple(chunk for chunk in chunks if chunk.id not in settings.withdraw_chunks),
        traps_by_language=_traps(layers, problems),
        situations=tuple(each for id, each in situations.items() if id not in settings.withdraw_situations),
        skills=skills.without((*settings.withdraw_skills, *_switched_off(skills, settings.features))),
        knowledge=tuple(passage for passage in knowledge if passage.id not in settings.withdraw_knowledge),
        instruments=instruments,
        benefits=replace(benefits, entries=offered),
    )


def _switched_off(skills: Skills, features: Features) -> list[str]:
    actions = (("assessment.", features.assessments), ("benefits.", features.benefits))
    off = tuple(start for start, is_on in actions if not is_on)
    coaches = () if features.coaching else skills.of(Workflow.COACH)
    return [id for id, skill in skills.by_id.items() if id in coaches or skill.action.startswith(off)]


def by_language(
    folder: Path, read: Callable[[Path], Mapping[str, T]], problems: Problems
) -> list[tuple[Language, Path, Mapping[str, T]]]:
    """Every file that can be read in every language's folder, English first."""
    inside = f"must be inside a language's folder, such as {folder / 'en'}"
    problems.extend(f"{path}: {inside}" for path in yaml_files(folder))
    folders = {}
    for path in (path for path in entries(folder) if path.is_dir()):
        with problems.noted():
            folders[language_of(path)] = path
    files = []
    for language in (language for language in Language if language in folders):
        seen: dict[str, Path] = {}
        for path in yaml_files(folders[language]):
            with problems.noted():
                found = read(path)
                problems.extend(f"{path}: {id}: is also in {seen[id].name}" for id in found if id in seen)
                seen |= dict.fromkeys(found, path)
                files.append((language, path, found))
    return files


def _wording(layers: list[Path], problems: Problems) -> Texts:
    general = Texts({language: {} for language in Language})
    for language, _, phrases in by_language(layers[0] / "wording", read_phrases, problems):
        general = general.overlaid(language, phrases)
    book = general
    for layer in layers[1:]:
        for language, path, phrases in by_language(layer / "wording", read_phrases, problems):
            with problems.noted():
                check_overlay(phrases, general, path)
                book = book.overlaid(language, phrases)
    return book


def _chunks(layers: list[Path], problems: Problems) -> list[Chunk]:
    """Tags that an entry leaves out are those of the English chunk with its id."""
    chunks: dict[tuple[Language, str], Chunk] = {}
    for layer in layers:
        for language, path, found in by_language(layer / "chunks", partial(read_as, dict[str, _ChunkEntry]), problems):
            for id, entry in found.items():
                english = chunks.get((Language.ENGLISH, id))
                emotions = entry.emotions or (english.emotions if english else None)
                if not emotions:
                    problems.append(f"{path}: {id}.emotions: a new chunk needs its emotions")
                    continue
                topics = english.topics if english and entry.topics is None else entry.topics or frozenset()
                words = entry.model_dump(exclude={"emotions", "topics"})
                chunks[language, id] = Chunk(id=id, language=language, emotions=emotions, topics=topics, **words)
    return list(chunks.values())


def _traps(layers: list[Path], problems: Problems) -> dict[Language, tuple[Trap, ...]]:
    english = _read_traps(layers[0] / "traps" / "en.yaml")
    traps = {language: dict(english) for language in Language}
    for path in (path for layer in layers for path in yaml_files(layer / "traps")):
        with problems.noted():
            found = _read_traps(path)
            unknown = (id for id in found if id not in english)
            problems.extend(f"{path}: {id}: there is no thinking trap with this id" for id in unknown)
            traps[language_of(path)] |= found
    return {language: tuple(found.values()) for language, found in traps.items()}


def _read_traps(path: Path) -> dict[str, Trap]:
    return {id: Trap(id=id, **entry.model_dump()) for id, entry in read_as(dict[str, _TrapEntry], path).items()}
