"""The record of why a turn said what it said."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ParamSpec, TypeVar

from pydantic import TypeAdapter

from core.judgments import Emotion, Flag, Kind, Language, Level, Risk, Rule, Special, Tags, Topic
from core.people import Line, Loop
from pipeline.models.chat import Call

P = ParamSpec("P")
R = TypeVar("R")


class Path(StrEnum):
    CRISIS = "crisis"
    SAFETY = "safety"
    KEYWORD = "keyword"
    CONSENT = "consent"
    BOOTSTRAP = "bootstrap"
    REDIRECT = "redirect"
    CHECKIN = "checkin"
    THINKING_TRAP = "thinking_trap"
    RECALL = "recall"
    SKILL = "skill"
    ASSESSMENT = "assessment"
    BENEFITS = "benefits"
    UNREAD = "unread"
    FALLBACK = "fallback"
    TAKEOVER = "takeover"


@dataclass(frozen=True)
class Span:
    stage: str
    ms: float
    cpu_ms: float = 0.0
    began: float = 0.0  # seconds since 1970, by the machine's clock


@dataclass(frozen=True)
class Blocked:
    draft: str
    rules: tuple[Rule, ...]


@dataclass
class Trace:
    path: Path = Path.FALLBACK
    step: str | None = None  # of the talk about their safety
    risk: Level = Level.LOW
    kind: Kind | None = None
    score: float = 0.0
    risk_source: str = ""
    language: str = Language.ENGLISH  # of the message, so it may be one that is not spoken here
    special: Special | None = None
    signals: tuple[Flag, ...] = ()
    emotion: Emotion | None = None
    intensity: int = 1
    topic: Topic = Topic.OTHER
    confidence: float = 0.0
    minor: bool = False
    off_record: bool = False
    eligible: bool = False
    line: Line | None = None
    sources: tuple[str, ...] = ()
    skill: str | None = None
    actions: tuple[str, ...] = ()  # the ids of the skills whose actions were done; `skill` is the first
    loop: Loop = Loop.CHECKIN
    paged: bool = False
    worded_by: str | None = None  # "model" or "vetted"; none when nothing was said
    silence: str | None = None  # why nothing was said
    blocked: tuple[Blocked, ...] = ()
    notes: list[str] = field(default_factory=list)  # what was missing or done another way
    spans: list[Span] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)

    def run(self, stage: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """Runs a stage, and records it under its file's name."""
        began, started, spent = time.time(), time.perf_counter(), time.thread_time()
        try:
            return stage(*args, **kwargs)
        finally:
            name = stage.__module__.rpartition(".")[2]
            ms, cpu_ms = (round(each * 1000, 2) for each in (time.perf_counter() - started, time.thread_time() - spent))
            self.spans.append(Span(name, ms, cpu_ms, round(began, 4)))

    def note_reading(self, risk: Risk, tags: Tags) -> None:
        self.risk, self.kind, self.score, self.risk_source = risk.level, risk.kind, round(risk.score, 3), risk.source
        self.emotion, self.intensity, self.topic = tags.emotion, tags.intensity, tags.topic
        self.confidence, self.special, self.signals = round(tags.confidence, 2), tags.special, tags.signals

    def as_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = _SHAPE.dump_python(self, mode="json", exclude={"spans": {"__all__": {"began"}}})
        counts = {"model_calls": len(self.calls), "calls_in_a_row": sum(not call.beside for call in self.calls)}
        return fields | {"stages": [span.stage for span in self.spans], **counts}


_SHAPE = TypeAdapter(Trace)
