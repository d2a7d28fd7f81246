"""An edit changes what its first version made. Edited requests are carried out in skills/actions/pointing.py."""

from difflib import SequenceMatcher

from core.effects import SetName
from core.judgments import Level, Risk
from core.references import Reference
from core.text import words
from pipeline.inputs import MemoryReader, Message
from pipeline.memory import commands, corrections, extraction
from pipeline.models.local_classifier import LocalClassifier
from pipeline.outcome import Answer
from pipeline.skills import router
from pipeline.skills.actions import pointing, settings
from pipeline.skills.actions.request import WORDS
from pipeline.stages import memory_read
from pipeline.text import feelings
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording

_READ_CHARS = 2000
_SAME_WORD, _SAME_MESSAGE = 0.5, 0.7
_ANSWERS_TO_A_FORM = (Path.BOOTSTRAP, Path.ASSESSMENT, Path.BENEFITS)


def respond(
    edited: Reference, message: Message, risk: Risk, wording: Wording, classifier: LocalClassifier, reader: MemoryReader
) -> Answer | None:
    """None if it is to be answered as a new message is."""
    text, silent = message.text, Answer(Path.CHECKIN, silence="a small edit of a message that was answered")
    if text == edited.words.strip():
        return silent
    if risk.level is not Level.LOW or message.tags.special:
        return None
    stands = Answer(Path.FALLBACK, wording.say("edit.stands"))
    if pointing.skill_for(text, edited, wording) or router.action_in(text, message.tags, wording.programme.skills):
        return stands if edited.is_guess and edited.path == Path.SKILL else None
    if mended := _name(edited, text, wording) or _facts(edited, text, wording, reader):
        return mended
    if edited.made or edited.path in _ANSWERS_TO_A_FORM:
        return stands
    is_new_command = commands.parse(text) not in (None, commands.parse(edited.words))
    return silent if not is_new_command and _mends_a_typo(edited.words, message, classifier) else None


def _name(edited: Reference, text: str, wording: Wording) -> Answer | None:
    known = wording.state.person.name
    gave_it = edited.path in (Path.BOOTSTRAP, Path.SKILL) and known and settings.name_in(edited.words[:200]) == known
    if gave_it and (name := settings.name_in(text[:200])):
        return Answer(Path.SKILL, wording.say("setting.name", name=name), effects=(SetName(name),))
    return None


def _facts(edited: Reference, text: str, wording: Wording, reader: MemoryReader) -> Answer | None:
    was, claims = extraction.claims_in(edited.words), extraction.claims_in(text)
    if not edited.turns or claims == was:
        return None
    return corrections.restate(
        corrections.MemoryView(memory_read.held(reader, wording), reader, wording), claims, edited.turns
    )


def _mends_a_typo(was: str, message: Message, classifier: LocalClassifier) -> bool:
    """And does not turn its meaning round, as "good" to "not good" or "happy" to "unhappy" would."""
    old, new = words(was[:_READ_CHARS]), words(message.text[:_READ_CHARS])
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        gone, come = " ".join(old[old_from:old_to]), " ".join(new[new_from:new_to])
        if change == "replace" and SequenceMatcher(None, gone, come).ratio() < _SAME_WORD:
            return False
        if change in ("insert", "delete") and WORDS.find("@not", Phrase.of(gone + come)):
            return False
    before = classifier.tags(was)
    turned = bool(before.emotion and not before.emotion.is_hard) and feelings.is_hard(message.tags)
    return not turned and SequenceMatcher(None, " ".join(old), " ".join(new), autojunk=False).ratio() > _SAME_MESSAGE
