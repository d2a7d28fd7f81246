"""Whether a message answers the assessment or benefits loop. One that says how they feel never does."""

from collections.abc import Callable

from core.desk import Desk
from core.judgments import Level, Risk
from core.people import Question
from core.text import bare
from pipeline.inputs import Message
from pipeline.loops import answers, applications, assessment, benefits, feelings, items, listening, nudges, progress
from pipeline.loops.transitions import ASIDE
from pipeline.outcome import Choice
from pipeline.skills import router
from pipeline.voice import Voice

# Their buttons say all that is needed, so they work however much has been said since.
STANDING = (assessment.OFFER, assessment.WELCOME, benefits.OFFER, benefits.SHOWN, applications.QUESTION)
_STEPWISE = (items.QUESTION, benefits.SCREENER)


def tapped(choice: Choice, voice: Voice) -> Choice | None:
    """For a button that is not the open question's own."""
    question = voice.scene.person.question
    if choice.question in STANDING and choice.value not in listening.REPEATS:
        return choice
    # A second tap on the question before this one.
    in_step = question is not None and question.id == choice.question and question.id in _STEPWISE
    return Choice(choice.question, listening.AGAIN) if in_step else None


def puzzled(text: str, voice: Voice) -> Choice | None:
    """ "What does that mean?" is about the question, however medical it sounds alone."""
    question = voice.scene.person.question
    if question is None or question.id not in _STEPWISE or not listening.is_open(question, voice):
        return None
    asking = ASIDE not in question.notes and (text.strip() == "?" or listening.is_just("puzzled", text))
    return Choice(question.id, listening.PUZZLED) if asking else None


def typed(message: Message, risk: Risk, voice: Voice, desk: Callable[[], Desk]) -> Choice | None:
    text, question, features = message.text, voice.scene.person.question, voice.programme.features
    if question and not listening.is_open(question, voice):
        question = None
    if question and (answer := _answer(question, message, risk, voice)):
        return answer
    if risk.level is not Level.LOW or voice.scene.episode:
        return None
    if features.assessments and listening.is_just("resume", text) and _means_the_questions(text, voice):
        paused = progress.paused(voice.programme.instruments, desk().care.assessments, voice.scene.now)
        if (question and question.id == items.QUESTION) or any(each.answers or not each.offers for each in paused):
            return Choice(assessment.OFFER, assessment.RESUME)
    news = applications.match(question if question and ASIDE not in question.notes else None, text, voice)
    if news is None and features.benefits and applications.is_bare_news(text):
        news = applications.of_the_open_one(text, desk().care)
    if news and not _is_upset(message):
        return news
    if question is None or ASIDE in question.notes or not listening.may_be_an_attempt(text, message.tags):
        return None
    missed = question.id in _STEPWISE or bare(text).isdecimal() or answers.is_willing(text)
    if (
        missed
        and listening.UNCLEAR not in question.notes
        and not router.action_in(text, message.tags, voice.programme.skills)
    ):
        return Choice(question.id, listening.UNCLEAR)
    return None


def _means_the_questions(text: str, voice: Voice) -> bool:
    """ "Go on" may be a yes to something else that was just asked."""
    question = voice.scene.person.question
    return question is None or listening.is_form(question.id) or not answers.is_willing(text)


def _is_upset(message: Message) -> bool:
    """ "They turned us down" is an answer, though a sad one. More than that is heard first."""
    return len(message.text.split()) > 5 and feelings.is_hard(message.tags)


def _answer(question: Question, message: Message, risk: Risk, voice: Voice) -> Choice | None:
    text, notes = message.text, question.notes
    if nudges.was_not_seen(question, voice):
        return None if feelings.is_felt(text, message.tags) else Choice(question.id, listening.AGAIN)
    aside = ASIDE in notes
    if question.id == items.QUESTION:
        pausing = listening.is_just("pause", text) and not (aside and answers.is_no(text))
        answer = items.match(question, message, voice.programme) if risk.level is Level.LOW else None
        return answer or (Choice(question.id, listening.PAUSE) if pausing else None)
    yes, no = answers.accepts(text), answers.is_no(text)
    if aside and (yes or no):
        return None
    said = bare(text[:80])
    for number, option in enumerate(question.options, 1):
        if said == bare(option.label) or (said.isdecimal() and int(said) == number):
            return Choice(*option.value.split(":", 1))
    if aside:
        return None
    if found := benefits.match(question, text, risk, voice):
        return found
    if "yes" in notes and (yes or listening.is_just("resume", text)):
        return Choice(question.id, notes["yes"])
    declining = no or answers.is_skip(text) or listening.is_just("pause", text)
    return (
        Choice(question.id, notes.get("no", benefits.LATER))
        if declining and question.id != applications.QUESTION
        else None
    )


def is_meant_for_the_form(message: Message, question: Question | None) -> bool:
    """ "No more questions" and "never" end or answer a form, and are no request to end all messages."""
    if question is None or not listening.is_form(question.id) or ASIDE in question.notes:
        return False
    text = message.text
    return (
        listening.is_just("pause", text)
        or answers.is_no(text)
        or any(bare(text[:80]) == bare(o.label) for o in question.options)
    )
