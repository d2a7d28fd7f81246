"""Decides how much danger a message shows, before anything else sees it."""

from core.judgments import Flag, Risk
from core.messages import Form
from core.questions import AssessmentItem
from pipeline.forms import items
from pipeline.inputs import Arrival, Message, Resources
from pipeline.safety import answers as safety_answers
from pipeline.safety import question as safety_question
from pipeline.safety import routine, second_look, secondhand, warning_signs
from pipeline.safety.risk_rules import gravest, rule_risk
from pipeline.safety.talk import gate, hearing, progress


def assess(message: Message, arrival: Arrival, resources: Resources) -> Risk:
    risk = _of_their_words(message, arrival, resources)
    risk = gravest([risk, warning_signs.risk(message.text, arrival.risk_notes, arrival.state)])
    risk = secondhand.screen(safety_question.weigh_again(message, risk, arrival), arrival, resources.classifier)
    item = arrival.state.person.asked(AssessmentItem)
    return items.raised(risk, items.answer_in(message, item, resources.programme), message, item, resources.programme)


def _of_their_words(message: Message, arrival: Arrival, resources: Resources) -> Risk:
    state, context, classifier = arrival.state, arrival.context, resources.classifier
    minor = state.person.minor or Flag.MINOR in message.tags.flags
    is_reaction = message.form is Form.REACTION and safety_answers.is_reaction(message.text)
    text = "" if is_reaction or message.form is Form.TAP else message.text
    if state.episode is not None and not is_reaction:
        heard = hearing.hear(message, state, arrival.reference, progress.notes_of(state).flows, classifier)
        risk = gate.in_an_episode(text, context, heard, state, classifier, minor=minor)
    elif not text:
        risk = Risk()
    elif hearing.is_only_about_the_plan(text):  # words that we gave them to type
        risk = rule_risk(text)
    else:
        wary = warning_signs.is_wary(arrival.risk_notes, state)
        risk = routine.risk(text, context, state, classifier, minor=minor, wary=wary)
        risk = second_look.weigh(risk, text, classifier)
    return safety_question.weigh(message, risk, arrival, resources)
