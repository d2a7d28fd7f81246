"""What someone has said so far about when something is to happen."""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time
from enum import StrEnum

from core.personal_records import Repeat
from pipeline.text.expressions import Vocabulary

WORDS = Vocabulary(("times",))
# What may follow a bare number for it to be a time or a date, and not a count of something.
NO_NOUN_FOLLOWS = r" ?(?:$|\0|[,.;:!?।)\-–@\p{Extended_Pictographic}]|@follower\b|\d)"


class Part(StrEnum):
    MORNING = "morning"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"


USUAL_HOURS = {Part.MORNING: time(9, 30), Part.AFTERNOON: time(14), Part.EVENING: time(19), Part.NIGHT: time(19, 45)}
PART_HOURS = {
    Part.MORNING: (*range(13),),
    Part.AFTERNOON: (*range(11, 19),),
    Part.EVENING: (*range(16, 24),),
    Part.NIGHT: (*range(17, 24), *range(6)),
}


class Gap(StrEnum):
    """Why there is no schedule yet. Each is a question."""

    WHEN = "when"
    TIME = "time"
    TIMES = "times"
    DAY = "day"
    WHICH_TIME = "which_time"
    WHICH_DAY = "which_day"
    PASSED = "passed"
    IMPOSSIBLE = "impossible"
    BEYOND = "beyond"


@dataclass(frozen=True)
class ClockTime:
    readings: tuple[time, ...]  # two for a bare "8"
    overnight: bool = False  # "tonight at 1" is on the day after the one named


@dataclass(frozen=True)
class When:
    days: tuple[date, ...] = ()  # more than one if it could mean either
    weekdays: tuple[int, ...] = ()
    monthday: int | None = None
    clocks: tuple[ClockTime, ...] = ()
    parts: tuple[Part, ...] = ()
    instant: datetime | None = None
    repeat: Repeat | None = None
    per_day: int = 0  # "twice a day"
    until: date | None = None
    lasting_days: int = 0
    problem: Gap | None = None
    as_before: bool = False  # "same time": what is not said is as in the reminder before
    is_period: bool = False  # `days` are those of "this weekend" or "next week"

    @property
    def has_day(self) -> bool:
        return bool(self.days or self.weekdays or self.monthday)

    @property
    def any_weekdays(self) -> tuple[int, ...]:
        return self.weekdays or (self.repeat.weekdays if self.repeat else ())

    @property
    def usual_hour(self) -> time:
        return USUAL_HOURS[self.parts[0] if self.parts else Part.MORNING]

    def then(self, later: "When") -> "When":
        """What they say later replaces what it contradicts, and leaves the rest."""
        kept = self if later == When() else replace(self, problem=None)
        if self.is_period and (within := tuple(day for day in self.days if (day.weekday(),) == later.weekdays)):
            later = replace(later, days=within, weekdays=())
        if later.has_day or later.instant:
            kept = replace(kept, days=(), is_period=False, weekdays=(), monthday=None, instant=None)
        if later.clocks or later.instant:
            kept = replace(kept, clocks=(), instant=None)
        return replace(kept, **{each.name: said for each in fields(later) if (said := getattr(later, each.name))})
