"""`stillhere simulate`: scripted conversations through the real services, with a virtual clock."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

import click
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    NonNegativeInt,
    ValidationError,
    model_validator,
)
from sqlalchemy.exc import DBAPIError

from bot import wiring
from bot.cli import opening, terminal
from bot.cli.rows import InputRow, read_rows
from core.errors import InputError, SetupError
from core.files import first_problem
from core.messages import Form, Via
from core.questions import MoodQuestion
from core.settings import Settings, country_code
from pipeline.forms import moods
from programmes.loader import load_programme
from programmes.programme import Programme
from store import copying, schema
from store.database import Store
from workers.simulation import Conversation, Laboratory

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_LONGEST_WAIT = timedelta(days=3660)
_SAME_MOODS = {
    "ok": "okay",
    "meh": "okay",
    "neutral": "okay",
    "bad": "low",
    "sad": "low",
    "terrible": "awful",
    "happy": "good",
}


def _duration(text: object) -> timedelta:
    if not isinstance(text, str) or not re.fullmatch(r"(\s*\d{1,9}(\.\d+)?\s*[smhd])+\s*", text.lower()):
        raise ValueError("must be a number and a unit (s, m, h or d), such as 26h")
    parts = re.findall(r"([\d.]+)\s*([smhd])", text.lower())
    seconds = sum(float(amount) * _SECONDS[unit] for amount, unit in parts)
    if seconds > _LONGEST_WAIT.total_seconds():
        raise ValueError("must be ten years at most")
    return timedelta(seconds=seconds)


def _mood(name: str) -> str:
    mood = moods.of_emoji(name) or _SAME_MOODS.get(name.strip().lower(), name.strip().lower())
    if mood not in moods.NAMES:
        raise ValueError(f"must be one of {', '.join(moods.NAMES)}")
    return mood


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name.strip()).key
    except (KeyError, ValueError, OSError):
        raise ValueError("must be a time zone's name, such as America/New_York") from None


class ScriptStep(BaseModel):
    say: Annotated[str | None, BeforeValidator(lambda text: str(text) if type(text) is int else text)] = None
    wait: Annotated[timedelta, BeforeValidator(_duration)] | None = None
    tap: int | str | None = None
    mood: Annotated[str, AfterValidator(_mood)] | None = None
    photo: str | None = None
    voice: str | None = None
    forward: str | None = None
    edit: str | None = None
    caption: str = ""
    quote: NonNegativeInt | str | None = None  # with `say`: a step whose reply it quotes, or some words of a message
    of: NonNegativeInt | None = None  # with `edit`: the step whose message it changes

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(value is not None for name, value in self if name not in ("caption", "quote", "of")) != 1:
            raise ValueError("a step has exactly one of say, wait, tap, mood, photo, voice, forward and edit")
        if (self.quote is not None and self.say is None) or (self.of is not None and self.edit is None):
            raise ValueError("quote goes with say, and of goes with edit")
        return self


class Script(BaseModel, frozen=True):
    steps: list[ScriptStep]
    channel: Annotated[
        Literal["telegram", "sms", "whatsapp", "local"], BeforeValidator(lambda name: str(name).strip().lower())
    ] = "telegram"
    country: Annotated[str, AfterValidator(country_code)] | None = None
    timezone: Annotated[str, AfterValidator(_zone)] | None = None
    program: str | None = None
    onboarded: bool = True
    start: datetime | None = None


@click.command()
@click.argument("file")
def command(file: str) -> None:
    """Run scripted conversations, one on each line of FILE, in a throwaway store. Nothing is sent to anyone."""
    scripts = [(row, script_of(row)) for row in read_rows(file)]
    settings = opening.settings("error")
    programmes = {None: wiring.programme_of(settings)} | {
        script.program: _programme(row, script.program, settings) for row, script in scripts if script.program
    }
    folder = Path.cwd() if file == "-" else Path(file).parent
    with tempfile.TemporaryDirectory(prefix="stillhere-") as scratch, _library(settings) as library:
        resources = wiring.resources_loader(settings, programmes[None])()
        laboratory = Laboratory(settings, Path(scratch), library)
        for row, script in scripts:
            place = (Via(script.channel), script.country, script.timezone, script.start)
            theirs = replace(resources, programme=programmes[script.program])
            with laboratory.conversation(theirs, *place) as conversation:
                conversation.enrol(onboarded=script.onboarded)
                for number, result in enumerate(steps_of(conversation, script, row, folder)):
                    terminal.echo_json({"id": row.id, "step": number} | result)


@contextmanager
def _library(settings: Settings) -> Iterator[Store | None]:
    """The operator's store, if there is one that can be read. None is made, and none is migrated."""
    embedded = settings.data_dir / wiring.DATABASE
    if not (settings.database_url or embedded.exists()):
        yield None
        return
    with closing(wiring.store_of(settings) if settings.database_url else copying.unchanging(embedded)) as store:
        try:
            is_readable = schema.is_current(store)
        except DBAPIError:
            is_readable = False
        if not is_readable:
            terminal.note("The database cannot be read or is not up to date, so your documents are left out.")
        yield store if is_readable else None


def script_of(row: InputRow) -> Script:
    try:
        return Script.model_validate({name: value for name, value in row.fields.items() if value not in (None, "")})
    except ValidationError as error:
        raise InputError(f"{row.where}: {first_problem(error)}") from None


def _programme(row: InputRow, name: str, settings: Settings) -> Programme:
    try:
        return wiring.run_by(load_programme(name), settings)
    except SetupError as error:
        raise InputError(f"{row.where}: program: {error}") from None


def steps_of(conversation: Conversation, script: Script, row: InputRow, folder: Path) -> Iterator[dict[str, Any]]:
    for number, step in enumerate(script.steps):
        try:
            if step.wait is not None:
                yield conversation.wait(step.wait)
            elif step.tap is not None:
                yield conversation.tap(step.tap)
            elif step.mood is not None:
                yield conversation.send(Form.TAP, f"{MoodQuestion.ID}:{step.mood}")
            elif step.forward is not None:
                yield conversation.forward(step.forward)
            elif step.edit is not None:
                yield conversation.edit(step.edit, step.of)
            elif step.say is not None and step.quote is not None:
                yield conversation.quote(step.say, step.quote)
            elif step.say is not None:
                yield conversation.send(Form.TEXT, step.say)
            else:
                form = Form.PHOTO if step.photo else Form.VOICE
                yield conversation.attach(form, folder / str(step.photo or step.voice), step.caption)
        except InputError as error:
            raise InputError(f"{row.where}, step {number}: {error}") from None
