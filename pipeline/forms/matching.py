"""Whether a message answers the assessment or benefits loop. One that says how they feel never does."""

from collections.abc import Callable

from core.judgments import Level, Risk
from core.personal_records import PersonalRecords
from core.questions import (
    ApplicationFollowUp,
    AssessmentItem,
    AssessmentOffer,
    BenefitScreener,
    FormQuestion,
    PlanFollowUp,
)
from core.text import bare
from pipeline.forms import applications, assessment, benefits, items, listening, nudges, progress
from pipeline.inputs import Message
from pipeline.outcome import Choice
from pipeline.skills import router
from pipeline.text import answers, feelings
from pipeline.wording import Wording

_STEPWISE = (AssessmentItem, BenefitScreener)


def tapped(choice: Choice, wording: Wording) -> Choice | None:
    """For a form's button that is not the open question's own. Most say all that is needed, and still work."""
    if not choice.answers(*_STEPWISE):
        return None if choice.value in listening.REPEATS or choice.answers(PlanFollowUp) else choice
    # A second tap on the question before this one.
    return Choice(choice.question, listening.AGAIN) if wording.state.person.asked(choice.question) else None


def read(question: FormQuestion, message: Message, risk: Risk, wording: Wording) -> str | None:
    text = message.text
    # "What does that mean?" is about the question, however medical it sounds alone.
    if isinstance(question, _STEPWISE) and not question.aside and (text == "?" or listening.is_just("puzzled", text)):
        return listening.PUZZLED
    if message.tags.special:
        return None
    if nudges.was_not_seen(question, wording):
        return None if feelings.is_felt(text, message.tags) else listening.AGAIN
    if isinstance(question, AssessmentItem):
        pausing = listening.is_just("pause", text) and not (question.aside and answers.is_no(text))
        answer = items.match(question, message, wording.programme) if risk.level is Level.LOW else None
        return answer or (listening.PAUSE if pausing else None)
    yes, no = answers.accepts(text), answers.is_no(text)
    if question.aside and (yes or no):
        return None
    if (option := answers.labelled(text, question) or answers.numbered(text, question)) or question.aside:
        return option
    if found := benefits.match(question, text, risk, wording):
        return found
    if question.yes and (yes or listening.is_just("resume", text)):
        return question.yes
    declining = no or answers.is_skip(text) or listening.is_just("pause", text)
    return question.no if declining and not isinstance(question, ApplicationFollowUp) else None


def unasked(message: Message, risk: Risk, wording: Wording, records: Callable[[], PersonalRecords]) -> Choice | None:
    """What is for a form without being one of its answers: going on, news of an application, or a failed attempt."""
    text, question, features = message.text, wording.state.open(FormQuestion), wording.programme.features
    if risk.level is not Level.LOW or wording.state.episode:
        return None
    if features.assessments and listening.is_just("resume", text) and _means_the_questions(text, wording):
        paused = progress.paused(wording.programme.instruments, records().care.assessments, wording.state.now)
        if isinstance(question, AssessmentItem) or any(each.answers or not each.offers for each in paused):
            return Choice(AssessmentOffer, assessment.RESUME)
    question = None if question and question.aside else question
    news = applications.match(question if isinstance(question, ApplicationFollowUp) else None, text, wording)
    if news is None and features.benefits and applications.is_bare_news(text):
        news = applications.of_the_open_one(text, records().care)
    # "They turned us down" is an answer, though a sad one. More than that is heard first.
    if news and not (len(message.text.split()) > 5 and feelings.is_hard(message.tags)):
        return news
    if question is None or question.unclear or not listening.may_be_an_attempt(text, message.tags):
        return None
    missed = isinstance(question, _STEPWISE) or bare(text).isdecimal() or answers.is_willing(text)
    if missed and not router.action_in(text, message.tags, wording.programme.skills):
        return Choice(type(question), listening.UNCLEAR)
    return None


def _means_the_questions(text: str, wording: Wording) -> bool:
    """ "Go on" may be a yes to something else that was just asked."""
    question = wording.state.person.talk_question
    return question is None or isinstance(question, FormQuestion) or not answers.is_willing(text)


def is_meant_for_the_form(message: Message, question: FormQuestion | None) -> bool:
    """ "No more questions" and "never" end or answer a form, and are no request to end all messages."""
    if question is None or question.aside:
        return False
    text = message.text
    return listening.is_just("pause", text) or answers.is_no(text) or answers.labelled(text, question) is not None
