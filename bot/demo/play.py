"""Plays a month of story.yaml through the real services."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import partial
from pathlib import Path
from uuid import uuid4

from bot.demo import office
from bot.demo.stand_ins import Mishap, RunningClock, ScriptedModel, UnluckyChannel
from core.files import read_as
from core.judgments import Language, Level
from core.messages import Address, Form, Inbound, Via
from core.staff import Ending, Role
from pipeline.models.chat import ChatModels
from services.inbound import intake
from services.oncall import rota
from services.quality import tone_scores
from services.runtime import Runtime
from services.scheduled import scheduled_tasks
from services.staff import accounts, overview, takeover, triage
from store import conversations, people
from store import triage as items
from workers.inline import Inline

DAYS = 30
RESPONDER = "Demo responder"
_WRITES_ON_A_DAY = 0.4


class StaffAction(StrEnum):
    ACKNOWLEDGE = "acknowledge"
    TAKE_OVER = "take_over"
    REPLY = "reply"
    NOTE = "note"
    RECORD = "record"
    SIGN_OFF = "sign_off"
    HAND_BACK = "hand_back"
    RESOLVE = "resolve"
    REAL = "real"
    FALSE_ALARM = "false_alarm"


@dataclass(frozen=True)
class StoryPart:
    ago: int
    say: str = ""
    draft: str = ""
    send: Mishap | None = None
    staff: StaffAction | None = None
    text: str = ""


@dataclass(frozen=True)
class Character:
    name: str
    address: str
    place: str = "New York, USA"
    language: str = Language.ENGLISH
    parts: tuple[StoryPart, ...] = ()


@dataclass(frozen=True)
class Story:
    greetings: dict[str, str]
    everyday: dict[str, tuple[str, ...]]
    people: tuple[Character, ...]


Cue = tuple[datetime, Callable[[], None]]


def fill(rt: Runtime, track: Callable[[list[Cue]], Iterable[Cue]] = iter, days: int = DAYS) -> None:
    """The month ends at `rt`'s present. Scenes from before it began are left out."""
    story = read_as(Story, Path(__file__).with_name("story.yaml"))
    end = rt.clock.now()
    start = end - timedelta(days=days)
    clock = RunningClock(start)
    mishaps: list[Mishap] = []
    channels = {via: UnluckyChannel([] if via is Via.WEBHOOK else mishaps) for via in Via}
    stage = _Stage(Inline(replace(rt, clock=clock, channels=channels)), mishaps)
    with stage.lanes.rt.change() as change:
        accounts.add(change, RESPONDER, Role.RESPONDER, "demo")
        rota.add(change, RESPONDER, Via.SMS, "+12125550100", "demo")
        rota.add(change, "Demo back-up", Via.TELEGRAM, "700000", "demo")
        office.set_hours(change, end)
    cues = [cue for character in story.people for cue in _cues(stage, story, character, start, end)]
    cues.append((max(start + timedelta(hours=2), end - timedelta(days=2)), stage.announce))
    for moment, act in track(sorted(cues, key=lambda cue: cue[0])):
        stage.lanes.wait_until(clock, moment)
        act()
        stage.lanes.drain()
    clock.move_to(end)
    with stage.lanes.rt.change() as change:
        office.record_results(change, start)
        office.confirm_deliveries(change)
    office.invite(stage.lanes.rt)
    tone_scores.sample(stage.lanes.rt)
    while scheduled_tasks.due(stage.lanes.rt):
        stage.lanes.catch_up()
    overview.close_days(stage.lanes.rt)


def _cues(stage: "_Stage", story: Story, who: Character, start: datetime, end: datetime) -> Iterator[Cue]:
    chance = random.Random(who.address)
    yield start + timedelta(minutes=chance.uniform(0, 60)), partial(stage.join, who, story.greetings[who.language])
    for part in who.parts:
        if (moment := end - timedelta(minutes=part.ago)) > start + timedelta(hours=2):
            yield moment, partial(stage.attend if part.staff else stage.write, who, part)
    for day in range(1, (end - start).days if who.language in story.everyday else 0):
        ago = round((day + chance.uniform(-0.4, 0.4)) * 24 * 60)
        # Small talk would be out of place on the day of one of their parts.
        if chance.random() < _WRITES_ON_A_DAY and all(abs(ago - part.ago) > 12 * 60 for part in who.parts):
            line = chance.choice(story.everyday[who.language])
            yield end - timedelta(minutes=ago), partial(stage.write, who, StoryPart(ago, line))


@dataclass(frozen=True)
class _Stage:
    lanes: Inline
    mishaps: list[Mishap]

    def announce(self) -> None:
        with self.lanes.rt.change() as change:
            office.form_groups(change)
            office.announce(change)

    def join(self, who: Character, greeting: str) -> None:
        needs_place = Address.parse(who.address).via is Via.TELEGRAM
        answers = (who.name, *([who.place] * needs_place), "SKIP") if who.language in set(Language) else ()
        for line in (greeting, "YES", *answers):
            self.write(who, StoryPart(0, line))

    def write(self, who: Character, part: StoryPart) -> None:
        lanes = self.lanes
        if part.draft or who.language in lanes.rt.programme.own_languages:
            resources = replace(lanes.rt.resources(), chat=ChatModels((ScriptedModel(part.draft),)))
            lanes = Inline(replace(lanes.rt, resources=lambda: resources))
        self.mishaps[:] = [part.send] if part.send else []
        intake.receive(lanes.rt, Inbound(f"demo:{uuid4().hex}", Address.parse(who.address), Form.TEXT, part.say))
        lanes.drain()

    def attend(self, who: Character, part: StoryPart) -> None:
        with self.lanes.rt.change() as change:
            person = people.find(change.db, Address.parse(who.address))
            assert person is not None
            if part.staff is StaffAction.TAKE_OVER:
                return takeover.begin(change, person, RESPONDER)
            if part.staff is StaffAction.REPLY:
                return takeover.reply(change, person, RESPONDER, part.text, uuid4().hex)
            if part.staff is StaffAction.HAND_BACK:
                return takeover.hand_back(change, person, RESPONDER)
            for item in items.open_about(change.db, person.id):
                if part.staff is StaffAction.ACKNOWLEDGE:
                    triage.take(change, item, RESPONDER)
                elif part.staff is StaffAction.NOTE:
                    triage.add_note(change, item, part.text, RESPONDER)
                elif part.staff is StaffAction.RECORD:
                    office.record_safeguarding(change, item, RESPONDER)
                elif part.staff is StaffAction.SIGN_OFF:
                    office.sign_off_safeguarding(change, item)
                elif item.level is not Level.LOW:
                    ending = Ending.DONE if part.staff is StaffAction.RESOLVE else Ending(str(part.staff))
                    triage.resolve(change, item, ending, conversations.last_card_id(change.db, person.id), RESPONDER)
        return None
