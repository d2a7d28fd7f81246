"""A language that the programme has worded itself. The gate screens it, and only the chat model can read the rest."""

from dataclasses import replace

from core.judgments import OTHER_LANGUAGE, Flag, Risk, Tags
from core.messages import Form
from core.people import Said
from core.questions import MoodQuestion
from core.text import words
from pipeline.inputs import Arrival, Message, Resources
from pipeline.models.chat import Budget
from pipeline.outcome import Answer, Lines, Reading
from pipeline.safety import other_languages
from pipeline.stages import classify, generate, keywords, unread
from pipeline.text import answers
from pipeline.text.lexicon import lexicon_tags
from pipeline.wording import Wording

_HARD_TO_UNDO = frozenset({Flag.OPT_OUT, Flag.MINOR})


def notice(message: Message, risk: Risk, arrival: Arrival, resources: Resources) -> Message:
    """They keep to it until they surely write in one of the four, since a few words seldom tell their language."""
    spoken = resources.programme.own_languages if resources.chat.endpoints else {}
    theirs, text = arrival.state.person.own_language, message.text
    written = other_languages.language_of(risk, message.foreign, resources.programme)
    if written in spoken and (risk.level.is_crisis or not unread.is_a_name(text, arrival.state)):
        return _written_in(written, message)
    if theirs not in spoken:
        return message
    is_in_no_language = message.form is Form.TAP or not words(text) or answers.is_yes(text)
    if is_in_no_language or keywords.is_english_keyword(text) or written not in (None, OTHER_LANGUAGE):
        return replace(message, own_language=theirs)
    guess = resources.classifier.guess_language(text)
    if guess.spoken and guess.sure:
        return message if len(words(text)) > 1 else replace(message, own_language=theirs)
    return _written_in(theirs, message)


def _written_in(code: str | None, message: Message) -> Message:
    """The classifier hears anything in a language that it never learned, so only a set phrase of ours counts."""
    flags = lexicon_tags(message.text).flags & {*_HARD_TO_UNDO, Flag.ASK_HUMAN}
    special = message.tags.special if message.form is not Form.TEXT else None
    return replace(message, tags=Tags(flags=flags, special=special), foreign=code, own_language=code)


def read(message: Message, risk: Risk, talk: tuple[Said, ...], model: Budget) -> Reading:
    """The model alone hears a wish to stop or a child's age here, so its word brings only the question."""
    reading = classify.read(replace(message, tags=replace(message.tags, doubts=_HARD_TO_UNDO)), risk, talk, model)
    doubts = reading.tags.flags & _HARD_TO_UNDO - message.tags.flags
    return replace(reading, tags=replace(reading.tags, flags=reading.tags.flags - doubts, doubts=doubts))


def is_a_checkin(reading: Reading, wording: Wording) -> bool:
    is_free = reading.choice.answers(MoodQuestion) if reading.choice else not reading.skills
    return wording.own_language is not None and is_free


def checkin(brief: generate.Brief, wording: Wording, model: Budget) -> Answer:
    """It has no coping ideas or acknowledgments of its own, so without a draft it says that it could not answer."""
    brief = replace(brief, policy=replace(brief.policy, care=(*brief.policy.care, "own_language")))
    return replace(generate.checkin(brief, Lines(), wording, model), text=wording.say("trouble"))
