"""What the forms share: their words, and how they ask."""

from core.effects import CloseQuestion, Effect
from core.judgments import Flag, Tags
from core.questions import BenefitQuestion, FormQuestion, PlanFollowUp
from pipeline.outcome import Answer
from pipeline.text import feelings
from pipeline.text.expressions import Vocabulary
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.skills import Skill, Workflow

WORDS = Vocabulary(("forms",))
# Values that any form's question can have.
AGAIN, UNCLEAR, PUZZLED, PAUSE = "again", "unclear", "puzzled", "pause"
REPEATS = (AGAIN, UNCLEAR, PUZZLED)


def is_form(action: str) -> bool:
    return action.startswith(("assessment.", "benefits."))


def is_done_at_once(skill: Skill) -> bool:
    return skill.workflow is Workflow.ACTION and not is_form(skill.action)


def is_just(kind: str, text: str, around: str = "polite") -> bool:
    """Whether the whole message is one of that class of words, give or take a please and the class `around`."""
    whole = WORDS.pattern(rf"\W*(?:(?:@polite|@{around})\W+)*@{kind}(?:\W+(?:@polite|@{around}))*\W*")
    return len(text) <= 80 and whole.fullmatch(Phrase.of(text).plain) is not None


def withholds(text: str) -> bool:
    """They would rather not answer."""
    return is_just("withheld", text, "around_withheld")


def named(kind: str, text: str) -> list[str]:
    """What each word of that class in the text stands for."""
    found = WORDS.find_all(rf"(?P<word>@{kind})(?:'?s)?", Phrase.of(text[:1000]))
    return [WORDS.meaning(kind, each["word"]) for each in found]


def may_be_an_attempt(text: str, tags: Tags) -> bool:
    return len(text.split()) <= 4 and not feelings.is_felt(text, tags) and not tags.flags - {Flag.GREETING, Flag.THANKS}


def ask(question: FormQuestion, *done: Effect, lead: str = "") -> Answer:
    path = Path.CHECKIN if isinstance(question, PlanFollowUp) else Path.ASSESSMENT
    path = Path.BENEFITS if isinstance(question, BenefitQuestion) else path
    return Answer.asking(path, f"{lead}\n{question.text}".strip(), question, *done)


def close(path: Path, text: str, *done: Effect) -> Answer:
    return Answer(path, text, effects=(*done, CloseQuestion()))


def may_write_first(wording: Wording) -> bool:
    person = wording.state.person
    held = person.minor or person.discreet or person.paused or person.bereaved_at
    return wording.programme.features.outreach and person.timezone is not None and not held
