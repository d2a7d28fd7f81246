"""What a message asks for, by the local reading or the chat model's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pipeline.skills.router import Candidate
from programmes.skills import Skill

MOST_REQUESTS = 8  # in one message


@dataclass(frozen=True)
class Slots:
    """As the chat model gave them, and not yet checked."""

    what: str = ""
    when: str = ""  # in simple English
    list: str = ""


@dataclass(frozen=True)
class Asked:
    """One request for an action."""

    skill: Skill
    said: str  # their words for it
    by_rule: bool
    slots: Slots | None = None
    is_agreed: bool = False  # the chat model and the local reading both find it
    after: str = ""  # the request before it, whose day it shares unless it names its own
    event: str = ""  # an appointment that is told beside it, likewise
    about: str = ""  # the words that name its subject, where several times share them
    is_more: bool = False  # it is one of those times, and not the first


@dataclass(frozen=True)
class Routes:
    """The local reading, and what `classify` may choose among."""

    candidates: tuple[Candidate, ...] = ()  # best first
    requests: tuple[Asked, ...] = ()
    passed_over: tuple[str, ...] = ()  # words among several requests that none of them took
    is_sure: bool = False  # those requests are all that it says, so no model need read it
    is_in_store: bool = False  # it is a question that something stored may answer
    offered: Mapping[str, Skill] = field(default_factory=dict)
    background: Callable[[], Mapping[str, Any]] = dict  # for a prompt, and read only for one
