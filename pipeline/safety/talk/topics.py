"""The trouble that they want help with. Whatever they ask about one, its wording and its line are some answer."""

from enum import StrEnum, auto

from pipeline.text.patterns import Patterns
from redirects.helplines import LinePurpose


class Topic(StrEnum):
    """Of several in a message, the first counts. Its wording is `safety.help.NAME`."""

    PICTURES = auto()
    ASSAULT = auto()
    ABUSE = auto()
    VETERANS = auto()
    LGBT = auto()
    PERINATAL = auto()
    VOICES = auto()
    GAMBLING = auto()
    EATING = auto()
    DRINK = auto()
    CARING = auto()
    AGE = auto()
    LAW = auto()
    HOUSING = auto()
    SCHOOL = auto()
    COST = auto()
    DEBT = auto()
    INTRUSIVE = auto()
    BEREAVEMENT = auto()
    PAIN = auto()
    DRIVING = auto()
    LONELY = auto()


LINES = {
    Topic.ASSAULT: LinePurpose.SEXUAL_VIOLENCE,
    Topic.ABUSE: LinePurpose.DOMESTIC_VIOLENCE,
    Topic.VETERANS: LinePurpose.VETERANS,
    Topic.LGBT: LinePurpose.LGBT,
    Topic.PERINATAL: LinePurpose.PERINATAL,
    Topic.GAMBLING: LinePurpose.GAMBLING,
    Topic.EATING: LinePurpose.EATING,
    Topic.DRINK: LinePurpose.DRINK_OR_DRUGS,
    Topic.CARING: LinePurpose.CARERS,
    Topic.AGE: LinePurpose.ADULT_PROTECTION,
    Topic.HOUSING: LinePurpose.HOUSING,
    Topic.COST: LinePurpose.CARE,
    Topic.DEBT: LinePurpose.DEBT,
    Topic.BEREAVEMENT: LinePurpose.BEREAVEMENT,
    Topic.LONELY: LinePurpose.BEFRIENDING,
}
ALL_ONE_ANSWER = (Topic.PICTURES, Topic.INTRUSIVE)  # once raised, nearly every later question is about these
# Once one of these is raised, "what do I do?" is about it.
PRACTICAL = (Topic.LAW, Topic.HOUSING, Topic.SCHOOL, Topic.DEBT, Topic.CARING, Topic.AGE)
_WORDS = Patterns(Topic, "crisis_topics")


def named_in(text: str) -> Topic | None:
    found = _WORDS.labels(text)
    return next((topic for topic in Topic if topic in found), None)
