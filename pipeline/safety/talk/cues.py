"""What a message may tell or ask for, whichever question is open. cues.yaml lists them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from pydantic import TypeAdapter

from core.files import read_yaml
from core.judgments import Kind
from core.safety_talk import NO, YES, Activity, Flow
from pipeline.safety.talk.alarms import is_alarming

_REASSURING = {("safe_now", YES), ("plan", NO), ("intent", NO), ("suicide_too", NO), ("retracted", YES)}


class CueRole(StrEnum):
    DANGER = auto()
    WARNING = auto()  # its reply is added to a card too
    REQUEST = auto()  # its reply is the whole text, and the question stays open
    PARTING = auto()  # its reply is the whole text, and no question is repeated
    NEWS = auto()
    PAIN = auto()  # a chat model may word the reply


@dataclass(frozen=True)
class Cue:
    role: CueRole
    tells: Mapping[str, str] = field(default_factory=dict)
    flows: frozenset[Flow] = frozenset(Flow)  # in any other it means nothing: "he's here" is no good news after abuse
    starts: Activity | None = None
    is_undone_by_doubt: bool = False  # "I put them away, but..."
    is_an_answer: bool = False  # its reply meets the question that it may be put as
    can_wait: bool = False  # in an emergency its reply would soothe
    is_aside: bool = False  # short of imminent danger, its reply is given only where there is no other
    yields_to: frozenset[str] = frozenset()  # beside one of these, its words are part of that
    bears_out: frozenset[Kind] = frozenset()  # the kinds of danger at which it agrees with the gate's guess
    needs: float = 0.0  # the chance at which a guess is believed, where a wrong one costs more than usual
    vaguer: str | None = None  # what an unsure guess at this one is taken for, since its reply does for both
    is_a_formula: bool = False  # its rule finds set phrases, which have no other sense
    by_topic: bool = False  # if they name a topic, that has the better answer

    @property
    def is_grave(self) -> bool:
        return self.role in (CueRole.DANGER, CueRole.WARNING)

    @property
    def tells_of_danger(self) -> bool:
        """Alone, or beside another fact."""
        return self.is_grave or is_alarming(self.tells)

    @property
    def may_be_overruled(self) -> bool:
        """Whether a rule that finds it needs the classifier not to rule it out."""
        parts_with_news = self.role is CueRole.PARTING and self.tells
        return not (self.tells_of_danger or parts_with_news or self.starts or self.is_a_formula)

    @property
    def reassures(self) -> bool:
        return self.is_undone_by_doubt or not _REASSURING.isdisjoint(self.tells.items())


CUES = TypeAdapter(dict[str, Cue]).validate_python(read_yaml(Path(__file__).with_suffix(".yaml"))["cues"])
UNNAMED = ("hurting", "matters")
BODILY = ("overdosed", "under_way", "unresponsive", "bleeding", "breathless", "drowsy", "neck", "neck_signs")
OF_THE_PLAN = ("erase_plan", "change_plan", "make_plan", "show_plan", "no_plan_yet")  # for anyone, at any time
# They say whose danger it is, and not that it is over.
OF_WHO = ("someone_else", "dependant", "a_child", "myself", "only_me", "missing", "young", "names_it")
IN_PASSING = (
    *OF_WHO,
    "has_someone",
    "dark_joke",
    "apologises",
    "question",
)  # to have heard one of these is not to have understood
