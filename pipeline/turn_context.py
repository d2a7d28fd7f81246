"""One turn's way through the graph: what it starts from, and its trace."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ParamSpec, Self, TypeVar

from core.judgments import Flag, Level, Risk, Tags
from core.memory import Thread, ThreadKind
from core.messages import Author, Form
from pipeline.inputs import Message, Resources, Screening, Turn
from pipeline.memory import commands
from pipeline.models.chat import Budget, CallResult, ChatModels
from pipeline.models.local_classifier import LocalClassifier
from pipeline.outcome import Reading
from pipeline.trace import Trace
from pipeline.wording import Wording
from programmes.skills import Skill

P = ParamSpec("P")
R = TypeVar("R")


@dataclass(frozen=True)
class TurnContext:
    turn: Turn
    resources: Resources
    message: Message  # a burst's fragments as one
    risk: Risk
    wording: Wording
    model: Budget
    trace: Trace

    @classmethod
    def begin(cls, turn: Turn, resources: Resources) -> Self:
        read = tuple(each for each in turn.screenings if not each.message.unread) or turn.screenings[-1:]
        message = _as_one(read, resources.classifier)
        risk = max(
            (each.risk for each in turn.screenings), key=lambda each: (each.level.rank, each.pressing, each.score)
        )
        wording = Wording(resources.programme, turn.state).in_own_language(message.own_language)
        wording = wording.speaking(message.language, minor=Flag.MINOR in message.tags.flags)
        unrecorded_before = turn.reference is not None and turn.reference.off_record
        if not wording.state.is_in(ThreadKind.OFF_RECORD) and (
            unrecorded_before or commands.goes_off_record(message.text)
        ):
            unrecorded = Thread(ThreadKind.OFF_RECORD, "", turn.state.now)
            wording = replace(wording, state=replace(wording.state, thread=unrecorded))
        trace = Trace(
            language=message.written_in, minor=wording.state.person.minor, spans=list(turn.screenings[-1].spans)
        )
        trace.off_record = wording.state.is_in(ThreadKind.OFF_RECORD)
        trace.note_reading(risk, message.tags)
        trace.calls += (call for each in turn.screenings for call in each.calls)
        # The safety question does not wait a second time for a model that gave no second opinion.
        is_down = risk.level is Level.MEDIUM and {call.result for call in trace.calls} == {CallResult.UNREACHABLE}
        # Whoever has a sealed number may never have consented, so no outside model sees what they write.
        chat = ChatModels() if is_down or turn.over_budget or turn.state.person.sealed_at else resources.chat
        return cls(turn, resources, message, risk, wording, chat.budget(trace.calls), trace)

    def run(self, stage: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        return self.trace.run(stage, *args, **kwargs)

    @property
    def has_model(self) -> bool:
        return bool(self.resources.chat.endpoints) and not self.turn.over_budget

    def noting(self, reading: Reading) -> Reading:
        self.trace.note_reading(reading.risk, reading.tags)
        return reading

    def using(self, skill: Skill | None, carried_on: str | None = None) -> Skill | None:
        self.trace.skill = skill.id if skill else carried_on
        return skill


def _as_one(screenings: tuple[Screening, ...], classifier: LocalClassifier) -> Message:
    messages = [screening.message for screening in screenings]
    if len(messages) == 1 or messages[0].author is not Author.THEM:
        return messages[0]
    text = "\n".join(message.text for message in messages if message.text)
    own = messages[-1].own_language
    foreign = own if any(message.is_in_own_language for message in messages) else None
    tags = Tags() if foreign else classifier.tags(text)
    # Small talk describes a fragment and not the whole, but a special case or a signal in any fragment counts.
    small_talk = {Flag.GREETING, Flag.THANKS, Flag.BYE}
    flags = tags.flags.union(*(message.tags.flags - small_talk for message in messages))
    special = next(filter(None, (message.tags.special for message in messages)), tags.special)
    tags = replace(tags, flags=flags, special=special)
    return Message(Form.TEXT, text, messages[-1].language, tags, foreign=foreign, own_language=own)
