"""Skills: what else the companion can be asked for. Each is one data file: see docs/reference/skills.md."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from core.errors import SetupError, gathering
from core.files import read_as
from core.judgments import Language, Move, Topic
from core.personal_records import Log
from programmes.instruments import Use
from programmes.triggers import TERM, Trigger, check_terms, parse_rule, phrases
from redirects.files import Entry, language_of, yaml_files

ACTIONS = (
    "reminder.add",
    "reminder.list",
    "reminder.change",
    "reminder.snooze",
    "reminder.cancel",
    "appointment.add",
    "appointment.list",
    "medication.add",
    "medication.taken",
    "medication.not_taken",
    "medication.undo",
    "medication.log",
    "list.add",
    "list.show",
    "list.remove",
    "log.add",
    "log.show",
    "setting.name",
    "setting.language",
    "setting.timezone",
    "setting.quiet_hours",
    "setting.checkin",
    "relative.invite",
    "relative.stop",
    "assessment.start",
    "assessment.scores",
    "benefits.find",
    "benefits.status",
)


class Workflow(StrEnum):
    COACH = "coach"
    ACTION = "action"
    EXPERT = "expert"
    CHAT = "chat"


@dataclass(frozen=True)
class CoachSlot:
    """Something that a skill has to find out."""

    name: str
    about: str
    ask: Mapping[Language, str] = field(default_factory=dict, hash=False)  # a coach's fixed question


@dataclass(frozen=True)
class Skill:
    id: str
    workflow: Workflow
    description: str = ""
    action: str = ""
    options: Mapping[str, str] = field(default_factory=dict, hash=False)
    instructions: str = ""
    boundaries: tuple[str, ...] = ()
    slots: tuple[CoachSlot, ...] = ()
    rules: tuple[Trigger, ...] = ()
    cues: tuple[str, ...] = ()  # phrases that name its subject
    examples: Mapping[Language, tuple[str, ...]] = field(default_factory=dict, hash=False)
    unlike: Mapping[str, str] = field(default_factory=dict, hash=False)  # another skill's id: how to tell them apart
    meanings: tuple[str, ...] = ()  # the classifier's labels that lead to it where no rule holds
    topics: frozenset[Topic] = frozenset()
    says: Mapping[Language, str] = field(default_factory=dict, hash=False)  # a coach's validation; a chat's reply
    ideas: tuple[str, ...] = ()  # ids of the chunks that a coach may offer to someone who asks for an idea
    for_minors: bool = True


@dataclass(frozen=True, eq=False)
class Skills:
    """A programme's skills. It is compared by identity, so that what is compiled from it can be cached."""

    by_id: Mapping[str, Skill] = field(default_factory=dict)
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    checkins: Mapping[Language, tuple[str, ...]] = field(default_factory=dict)  # look like requests, and are not

    def of(self, workflow: Workflow) -> list[str]:
        return [id for id, each in self.by_id.items() if each.workflow is workflow]

    def without(self, ids: Iterable[str]) -> "Skills":
        gone = set(ids)
        return Skills({id: each for id, each in self.by_id.items() if id not in gone}, self.terms, self.checkins)


_Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_.]{0,39}$")]
Phrases = Annotated[tuple[str, ...], BeforeValidator(phrases)]
_Spoken = dict[Language, str]
_Wish = Literal[
    "set_reminder", "show_reminders", "cancel_reminder", "move_reminder",
    "add_to_list", "show_list", "remove_from_list", "new_list", "delete_list",
]  # fmt: skip


_OPTIONS: Mapping[str, tuple[str, ...]] = {"log": tuple(Log), "use": tuple(Use)}


class _Triggers(Entry):
    rules: tuple[str, ...] = ()
    cues: Phrases = ()
    examples: tuple[str, ...] = ()


class _Slot(Entry):
    about: str
    ask: _Spoken = Field(default_factory=dict)


class _Skill(Entry):
    id: _Id
    workflow: Workflow
    description: str
    action: str = ""
    options: dict[str, str] = Field(default_factory=dict)
    instructions: str = ""
    boundaries: tuple[str, ...] = ()
    slots: dict[_Id, _Slot] = Field(default_factory=dict)
    rules: tuple[str, ...] = ()
    cues: Phrases = ()
    triggers: dict[Language, _Triggers] = Field(min_length=1)
    unlike: dict[str, str] = Field(default_factory=dict)
    meanings: tuple[Move | _Wish, ...] = ()
    topics: frozenset[Topic] = frozenset()
    says: _Spoken = Field(default_factory=dict)
    ideas: tuple[str, ...] = ()
    for_minors: bool = True

    @model_validator(mode="after")
    def _fits_its_workflow(self) -> Self:
        if self.workflow is Workflow.ACTION and self.action not in ACTIONS:
            raise ValueError(f"action: must be one of {', '.join(ACTIONS)}")
        if self.workflow is not Workflow.ACTION and self.action:
            raise ValueError("action: only an action skill has one")
        for name, allowed in _OPTIONS.items():
            if name in self.options and self.options[name] not in allowed:
                raise ValueError(f"options.{name}: must be one of {', '.join(allowed)}")
        if self.workflow in (Workflow.COACH, Workflow.CHAT) and Language.ENGLISH not in self.says:
            raise ValueError(f"says.en: a {self.workflow} skill needs it, for when there is no chat model")
        if self.workflow is Workflow.COACH:
            if len(self.slots) < 2:
                raise ValueError("slots: a coach skill needs at least two, the last of which asks for their plan")
            if silent := [name for name, slot in self.slots.items() if Language.ENGLISH not in slot.ask]:
                raise ValueError(f"slots.{silent[0]}.ask.en: a coach skill needs a question for each slot")
        if not any(each.examples for each in self.triggers.values()):
            raise ValueError("triggers: needs at least one example")
        return self


class _Words(Entry):
    terms: dict[_Id, Phrases] = Field(default_factory=dict)
    checkins: tuple[str, ...] = ()


def load_skills(folders: Sequence[Path], chunks: Collection[str]) -> Skills:
    """A later folder's skill replaces the one with its id. Its words are added to those before."""
    terms: dict[str, tuple[str, ...]] = {}
    checkins: dict[Language, tuple[str, ...]] = {}
    skills: dict[str, Skill] = {}
    paths: dict[str, Path] = {}
    with gathering() as problems:
        for path in (path for folder in folders for path in yaml_files(folder / "words")):
            with problems.noted():
                words, language = read_as(_Words, path), language_of(path)
                if nested := [name for name, added in words.terms.items() if any(map(TERM.search, added))]:
                    raise SetupError(f"{path}: terms.{nested[0]}: a term cannot hold another")
                terms |= {name: terms.get(name, ()) + added for name, added in words.terms.items()}
                checkins[language] = checkins.get(language, ()) + words.checkins
        for folder, path in ((each, file) for each in folders for file in _skill_files(each)):
            with problems.noted():
                skill = _read(path, terms)
                if skill.id in paths and paths[skill.id].is_relative_to(folder):
                    raise SetupError(f"{path}: id: {skill.id} is also in {paths[skill.id].name}")
                skills[skill.id], paths[skill.id] = skill, path
        for id, skill in skills.items():
            problems.extend(f"{paths[id]}: unlike: there is no skill {it}" for it in skill.unlike if it not in skills)
            problems.extend(f"{paths[id]}: ideas: there is no chunk {it}" for it in skill.ideas if it not in chunks)
    return Skills(skills, terms, checkins)


def _skill_files(folder: Path) -> list[Path]:
    inner = sorted(path for path in folder.glob("[!.]*") if path.is_dir() and path.name != "words")
    return yaml_files(folder, *inner)


def _read(path: Path, terms: Mapping[str, tuple[str, ...]]) -> Skill:
    entry = read_as(_Skill, path)
    triggers = entry.triggers
    cues = (*entry.cues, *(cue for each in triggers.values() for cue in each.cues))
    try:
        written = (*entry.rules, *(rule for each in triggers.values() for rule in each.rules))
        rules = tuple(parse_rule(rule, terms) for rule in written)
        check_terms(", ".join(cues), terms)
    except ValueError as error:
        raise SetupError(f"{path}: triggers: {error}") from None
    return Skill(
        **entry.model_dump(exclude={"slots", "rules", "cues", "triggers"}),
        slots=tuple(CoachSlot(name, slot.about, slot.ask) for name, slot in entry.slots.items()),
        rules=rules,
        cues=cues,
        examples={language: each.examples for language, each in triggers.items()},
    )
