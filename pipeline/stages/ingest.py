"""Turns whatever arrived into a message with a language and local tags."""

import re
from dataclasses import replace

from core.judgments import CERTAIN, LIKELY, Flag, Language, Move, Special, Tags
from core.media import MediaVerdict
from core.messages import Author, Form
from core.people import Person
from core.questions import ConsentQuestion, MoodQuestion, SafetyQuestion
from core.text import clean, fold, words
from pipeline import sureness
from pipeline.forms import listening, moods
from pipeline.inputs import Arrival, Message, PersonState
from pipeline.memory import commands
from pipeline.memory.phrasing import Act
from pipeline.memory.search_terms import language_of
from pipeline.models.language import Guess
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import Head
from pipeline.safety import answers as safety_answers
from pipeline.safety import routine
from pipeline.skills import router
from pipeline.skills.actions import joining
from pipeline.stages import keywords
from pipeline.text.expressions import expression
from pipeline.text.lexicon import in_a_crisis_talk, lexicon_tags
from pipeline.text.sentences import sentences
from programmes.skills import Skills

_BUTTON_VALUE = re.compile(r"[a-z_.]+:[\w.-]{1,48}", re.ASCII)
_CONTRAST = expression(r"(?i)(?<=\s)<contrast>\s")
_WORDLESS = (Form.STICKER, Form.LOCATION, Form.CONTACT, Form.OTHER)
_NOTHING_ATTACHED = {
    Form.VOICE: MediaVerdict.CANNOT_LISTEN,
    Form.PHOTO: MediaVerdict.UNOPENED,
    Form.FILE: MediaVerdict.UNOPENED,
}
# With these, the words are the whole message, and nothing needs adding about the attachment.
_UNREMARKED = (MediaVerdict.HEARD, MediaVerdict.PHOTO, MediaVerdict.VIDEO)
_COMMANDS = {"/mood": "mood:ask", "/checkin": "mood:ask", "/week": "recall:look", "/summary": "recall:look"}
# What the classifier may hear in a request: a keyword in "cancel my reminder" or "call me Sam", and something
# momentous, or medical, in "what can I get?".
_LIKE_A_KEYWORD = frozenset({Flag.OPT_OUT, Flag.ASK_HUMAN})
_MOMENTOUS = frozenset({Flag.ASK_AI, Flag.LIFE_DECISION})
# Anything may follow these, and what tells of a dose or a symptom may ask about it too.
_OPEN_ENDED = (Act.WRONG, Act.ACTUALLY, Act.OFF_RECORD)
_REPORTS = ("medication.taken", "medication.log", "log.add")
_SHORT, _FEW = 8, 3  # words
_READ_CHARS = 2000
_POINTED = (Move.ADVICE, Move.IDEAS, Move.OWN_PAST, Move.NEARBY, Move.BYE)
_IN_LATIN = (Language.HINGLISH, Language.SPANISH)
_ANSWERED_FREELY = (ConsentQuestion, MoodQuestion, SafetyQuestion)


def read(arrival: Arrival, classifier: LocalClassifier, skills: Skills) -> Message:
    person, text = arrival.state.person, clean(arrival.text).strip()
    form = arrival.form
    if text and arrival.author is not Author.THEM:
        unheard = Message(form, "", person.language, Tags(), "forwarded", author=arrival.author)
        return _with_verdict(unheard, MediaVerdict.DOCUMENT) if arrival.media is MediaVerdict.DOCUMENT else unheard
    if form in (Form.TEXT, Form.STICKER):
        mood = moods.of_emoji(text)
        if value := f"{MoodQuestion.ID}:{mood}" if mood else _COMMANDS.get(text.lower().partition("@")[0]):
            return Message(Form.TAP, value, person.language, Tags())
    if form is Form.REACTION and safety_answers.is_reaction(text):
        return Message(form, text, person.language, Tags())
    if form is Form.TAP:
        if _BUTTON_VALUE.fullmatch(text):
            return Message(form, text, person.language, Tags())
        form = Form.TEXT  # an operator's own template buttons send their label
    if not text and form in _WORDLESS:
        return Message(form, text, person.language, Tags(), f"wordless.{form}")
    if not text and form in _NOTHING_ATTACHED:
        blank = Message(form, text, person.language, Tags())
        return _with_verdict(blank, arrival.media or _NOTHING_ATTACHED[form])
    message = _of_words(form, text, arrival, classifier, skills)
    return _with_verdict(_in_their_script(message, person), arrival.media) if arrival.media else message


def _as_requested(text: str, tags: Tags, skills: Skills, *, is_no_symptom: bool) -> Tags:
    """A command, or a request that a rule is sure of, outranks what the classifier has a part in."""
    momentous = len(text.split()) <= _SHORT and tags.flags & _MOMENTOUS
    if not (momentous or tags.special or tags.doubts or tags.flags & _LIKE_A_KEYWORD):
        return tags
    command, found = commands.parse(text), router.action_in(text, tags, skills)
    action = found.skill.action if found and found.by_rule else None
    if action is None and (command is None or command.act in _OPEN_ENDED):
        # "Make the tablets half seven" is about a reminder, and "what's he allergic to?" about our notes.
        unmedical = replace(tags, special=lexicon_tags(text).special, doubts=tags.doubts - set(Special))
        return unmedical if is_no_symptom else tags
    certain, flags = lexicon_tags(text), tags.flags - _LIKE_A_KEYWORD
    if momentous and action and listening.is_form(action):
        flags -= _MOMENTOUS
    special = tags.special if action in _REPORTS else certain.special
    return replace(tags, special=special, flags=flags | certain.flags, doubts=tags.doubts & {Flag.MINOR})


def _with_verdict(message: Message, verdict: MediaVerdict) -> Message:
    if verdict is MediaVerdict.DOCUMENT:
        return replace(message, tags=replace(message.tags, special=Special.MEDICAL_DOCUMENT))
    if message.text:
        return message if verdict in _UNREMARKED else replace(message, aside=f"media.{verdict}")
    return replace(message, stock_reply=f"media.{verdict}")


def _in_their_script(message: Message, person: Person) -> Message:
    """Speech has no script. Someone who types Hindi in Latin letters may not read the Devanagari of a transcript."""
    transcribed = message.form is Form.VOICE and message.language is Language.HINDI
    return (
        replace(message, language=person.language) if transcribed and person.language is Language.HINGLISH else message
    )


def _of_words(form: Form, text: str, arrival: Arrival, classifier: LocalClassifier, skills: Skills) -> Message:
    """Their language changes only on a sure reading of words that they chose."""
    person = arrival.state.person
    guess = _language_of(text, arrival, classifier)
    if guess.sure and guess.foreign:
        # The classifier hears anything in a language that it never learned. Only a set phrase of ours still counts.
        asked = Tags(flags=lexicon_tags(text).flags & _LIKE_A_KEYWORD)
        return Message(form, text, person.language, asked, foreign=guess.foreign)
    wish, stance = classifier.meaning(text, Head.WISH), classifier.meaning(text, Head.ANSWER)
    tags = sureness.agreed(_tags(text, classifier), text)
    is_ours = tags.move_at(CERTAIN) is Move.TASK or commands.fact_asked_for(text) is not None
    tags = routine.tags(text, _as_requested(text, tags, skills, is_no_symptom=is_ours), arrival.state)
    tags = in_a_crisis_talk(text, tags) if arrival.state.episode else tags
    if guess.foreign:  # perhaps, so the classifier's word alone names no feeling
        plain = lexicon_tags(text)
        tags = replace(tags, emotion=plain.emotion, confidence=plain.confidence)
    holds = person.language_chosen or _is_prompted(text, arrival.state)
    language = guess.spoken if guess.spoken and guess.sure and not holds else person.language
    return Message(form, text, language, tags, wish=wish, stance=stance)


def _tags(text: str, classifier: LocalClassifier) -> Tags:
    """What they tell first only leads up to a question or a goodbye that ends the message."""
    move, parts = classifier.meaning(text, Head.MOVE), sentences(text[:_READ_CHARS])
    if len(parts) > 1 and move.at(LIKELY) not in (Move.TASK, Move.ADVICE):
        last = classifier.meaning(next((each for each in reversed(parts) if "?" in each), parts[-1]), Head.MOVE)
        move = last if last.at(LIKELY) in _POINTED and last.label != move.at(CERTAIN) else move
    tags, (*before, ending) = classifier.tags(text), _CONTRAST.split(text[:_READ_CHARS])
    # Good news is not cheered unless what follows its "but" is good too.
    if before and tags.pleases >= sureness.LEANS and (then := classifier.tags(ending)).pleases < LIKELY:
        tags = replace(tags, pleases=0.0, hurts=then.hurts if then.hurts >= CERTAIN else tags.hurts)
    return replace(tags, move=Move(move.label) if move.chance else None, move_chance=move.chance)


def _language_of(text: str, arrival: Arrival, classifier: LocalClassifier) -> Guess:
    """A doubt that a text is in some other language is settled if their message before surely was."""
    if keywords.is_english_keyword(text) or joining.code_in(text):
        return Guess()
    so_far, said = arrival.state.person.language, words(text[:_READ_CHARS])
    guess = classifier.guess_language(text, so_far)
    if so_far is Language.ENGLISH and guess.spoken in _IN_LATIN and language_of(said) != guess.spoken:
        return Guess()  # clipped English can look like either, so the word lists must agree
    if guess.sure or not guess.foreign or not arrival.context or _is_prompted(text, arrival.state):
        return guess
    before = classifier.guess_language(arrival.context[-1], so_far)
    return before if before.sure and before.foreign == guess.foreign else guess


def _is_prompted(text: str, state: PersonState) -> bool:
    """A few words in answer to a question are a name, a label or a yes, in whichever language comes to hand."""
    person = state.person
    asked = [each for each in person.questions if each.is_open(state.now) and not isinstance(each, _ANSWERED_FREELY)]
    return bool(asked or person.sealed_at) and len(text.split()) <= _FEW and fold(text).strip("¿¡").isascii()
