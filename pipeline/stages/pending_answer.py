"""Matches a tap, or a typed answer to the open question, in code. Anything else leaves the question open."""

from collections.abc import Callable
from datetime import timedelta

from core.desk import Desk
from core.judgments import Level, Risk, Tags
from core.messages import Form
from core.text import bare, words
from pipeline.inputs import Message
from pipeline.loops import answers, bootstrap, items, listening, matching, moods, traps
from pipeline.memory import commands
from pipeline.memory.phrasing import Act
from pipeline.outcome import Choice, Reading
from pipeline.skills.actions import joining, slots
from pipeline.stages import invite, safety_gate
from pipeline.voice import Voice

EXPIRED = Choice("expired", "")
# A note on a question: a later reply asked something else, so a bare "yes" or "2" answers that.
OVERTAKEN = "overtaken"
_OPEN_FOR = timedelta(hours=24)
# With no comma after it, such a word may be no denial: "No idea", "never felt worse".
_ALSO_OPEN_A_SENTENCE = ("no ", "never ", "nunca ")
# The values that a typed yes and a typed no stand for.
_YES_NO = {
    traps.OFFER: ("yes", "no"),
    traps.PICK: (None, "none"),
    invite.QUESTION: ("look", "later"),
    safety_gate.QUESTION: (None, "no"),
}


def match(message: Message, risk: Risk, voice: Voice, desk: Callable[[], Desk]) -> Reading | None:
    if message.form is Form.TAP:
        choice: Choice | None = _tapped(_choice(message.text), voice)
    elif voice.scene.person.sealed_at:
        choice = None
    elif not (choice := matching.puzzled(message.text, voice)) and not message.tags.special:
        choice = _typed(message, risk, voice) or matching.typed(message, risk, voice, desk)
    if choice is None:
        return None
    if choice.question == moods.QUESTION:
        return Reading("", moods.tags(choice.value), risk, choice=choice)
    return Reading("", Tags(), items.risk_in(choice, voice.programme) or Risk(), choice=choice)


def _choice(value: str) -> Choice:
    question, _, chosen = value.partition(":")
    return Choice(question, chosen)


def _tapped(choice: Choice, voice: Voice) -> Choice:
    """Old buttons can be tapped at any time. Those that still make sense still work."""
    question = voice.scene.person.question
    offered = question is not None and any(_choice(option.value) == choice for option in question.options)
    if choice.question in (traps.OFFER, traps.PICK):
        return choice if voice.programme.features.thinking_traps and not voice.scene.episode else EXPIRED
    standing = choice.question in (invite.QUESTION, slots.TAKEN, slots.SNOOZE) or (
        choice.question == moods.QUESTION and choice.value in moods.NAMES
    )
    return choice if offered or standing else matching.tapped(choice, voice) or EXPIRED


def _typed(message: Message, risk: Risk, voice: Voice) -> Choice | None:
    text, question = message.text, voice.scene.person.question
    if len(text) < 40 and bare(text) == bare(voice.say("recall.look")):
        return Choice(invite.QUESTION, invite.LOOK)
    if commands.parse(text) == commands.Command(Act.AS_TEXT):
        return Choice(invite.QUESTION, invite.AS_TEXT)
    if slot := slots.match(message, risk, voice):
        return slot
    if (
        question is None
        or "waiting" in question.notes
        or question.id == joining.QUESTION
        or listening.is_form(question.id)
    ):
        return None
    if question.id == slots.REMINDED and not slots.is_last_word(question, voice):
        return None
    is_form = question.id.startswith(bootstrap.PREFIX)
    if not is_form and voice.scene.now - question.asked_at > _OPEN_FOR:
        return None
    if labelled := [option for option in question.options if len(text) < 80 and bare(option.label) == bare(text)]:
        return _choice(labelled[0].value)
    if OVERTAKEN in question.notes:
        return None
    number = bare(text[:8])
    if len(text) < 8 and number.isdecimal() and 1 <= int(number) <= len(question.options):
        return _choice(question.options[int(number) - 1].value)
    if is_form:
        return bootstrap.match(question, text, message.tags) if risk.level is Level.LOW else None
    yes, no = _YES_NO.get(question.id, (None, None))
    if yes and answers.accepts(text):
        return Choice(question.id, yes)
    if no and (answers.is_no(text) or (question.id == safety_gate.QUESTION and _begins_with_no(text, risk))):
        return Choice(question.id, no)
    return traps.named_in(text, voice) if question.id == traps.PICK and risk.level is Level.LOW else None


def _begins_with_no(text: str, risk: Risk) -> bool:
    said = words(text[:200])
    if risk.level is not Level.LOW or not 0 < len(said) <= 8:
        return False
    return answers.is_no(said[0]) and not text.lower().startswith(_ALSO_OPEN_A_SENTENCE)
