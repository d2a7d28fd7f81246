"""Keeping track of a benefit that someone means to try, and asking how it went."""

from dataclasses import replace
from datetime import timedelta

from core.assessments_and_benefits import Application, ApplicationStep, FormRecords, SaveApplication
from core.questions import ApplicationFollowUp
from core.text import fold, words
from pipeline.forms import listening
from pipeline.outcome import Answer, Choice
from pipeline.text import answers
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.benefits import Benefit

_ASKS = 2  # follow-ups at one step
_NEWS_WORDS = 40
# For each follow-up, the steps that they can answer with, and their labels.
_NOT_DONE = {ApplicationStep.INTENDED: "not_yet", ApplicationStep.DROPPED: "drop"}
_DECIDED = {ApplicationStep.RECEIVING: "receiving", ApplicationStep.REFUSED: "refused"}
_OPTIONS = {
    "apply": {ApplicationStep.APPLIED: "applied"} | _NOT_DONE,
    "reach": {ApplicationStep.REACHED: "reached"} | _NOT_DONE,
    "decision": _DECIDED | {ApplicationStep.APPLIED: "waiting"},
}


def contact(benefit: Benefit, wording: Wording) -> list[str]:
    phone = [wording.say("benefits.phone", phone=benefit.phone)] if benefit.phone else []
    return [*phone, benefit.link] if benefit.link else phone


def ask(application: Application, benefit: Benefit, wording: Wording) -> Answer:
    """The follow-up. Only someone who has a daily check-in is asked a second time without having answered."""
    again = wording.state.person.checkin_time is not None and application.asks + 1 < _ASKS
    asked = replace(
        application, asks=application.asks + 1, ask_at=wording.state.now + 2 * _wait(wording) if again else None
    )
    wording_id = "decision" if application.step is ApplicationStep.APPLIED else "apply" if benefit.apply else "reach"
    labels = {f"{benefit.id}.{step}": f"benefits.label.{id_}" for step, id_ in _OPTIONS[wording_id].items()}
    options = wording.buttons(ApplicationFollowUp, labels)
    text = wording.say(f"application.ask.{wording_id}", name=benefit.names[wording.language])
    question = ApplicationFollowUp(wording.now, options, text=text, benefit=benefit.id, step=application.step)
    return listening.ask(question, SaveApplication(asked))


def match(asked: ApplicationFollowUp | None, text: str, wording: Wording) -> Choice | None:
    """News of an application: in answer to the follow-up, or at any time if it names the benefit."""
    if not wording.programme.features.benefits or "?" in text or len(words(text[:600])) > _NEWS_WORDS:
        return None
    named = wording.programme.benefits.named(wording.reader.country, text)
    if not (asked or named):
        return None
    waiting = asked is not None and asked.step == ApplicationStep.APPLIED
    step = _step_in(text)
    if named and (asked is None or named.id != asked.benefit):
        # "I got it" and "waiting" can be about anything, so unasked news has to be plain.
        plain = listening.WORDS.find("@plain_news", Phrase.of(text))
        return (
            Choice(ApplicationFollowUp, f"{named.id}.{step}")
            if plain and step and step is not ApplicationStep.INTENDED
            else None
        )
    if step is None and answers.is_no(text):
        step = ApplicationStep.INTENDED
    elif step is None and not waiting and answers.is_yes(text):
        step = ApplicationStep.APPLIED
    step = ApplicationStep.APPLIED if waiting and step is ApplicationStep.INTENDED else step
    return Choice(ApplicationFollowUp, f"{asked.benefit}.{step}") if asked and step else None


def is_bare_news(text: str) -> bool:
    """Such as "I applied on Monday", which names nothing and so is about whatever they had in hand."""
    whole = r"(?:@around_news\W+)*@plain_news(?:\W+(?:@around_news|@just_now))*[^\w?]*"
    return len(text) < 80 and listening.WORDS.pattern(whole).fullmatch(fold(text)) is not None


def of_the_open_one(text: str, care: FormRecords) -> Choice | None:
    in_hand, step = [each for each in care.applications if each.step.is_open], _step_in(text)
    return Choice(ApplicationFollowUp, f"{in_hand[0].benefit}.{step}") if step and len(in_hand) == 1 else None


def _step_in(text: str) -> ApplicationStep | None:
    """A decision outranks the applying that led to it."""
    told = [ApplicationStep(each) for each in listening.named("application", text) if each in set(ApplicationStep)]
    decisions = [each for each in (ApplicationStep.REFUSED, ApplicationStep.RECEIVING) if each in told]
    return next(iter(decisions or told), None)


def advance(choice: Choice, care: FormRecords, wording: Wording) -> Answer:
    id_, _, step = choice.value.rpartition(".")
    benefit = wording.programme.benefits.get(id_)
    if benefit is None or step not in set(ApplicationStep) - {ApplicationStep.SHOWN}:
        return Answer(Path.FALLBACK, wording.say("expired"))
    return move(benefit, ApplicationStep(step), care, wording)


def move(benefit: Benefit, step: ApplicationStep, care: FormRecords, wording: Wording) -> Answer:
    now, person = wording.state.now, wording.state.person
    was = next(
        (each for each in care.applications if each.benefit == benefit.id),
        Application(benefit.id, ApplicationStep.SHOWN, now),
    )
    if not benefit.apply and step in (ApplicationStep.APPLIED, ApplicationStep.RECEIVING):
        step = ApplicationStep.REACHED
    asks = was.asks if step is was.step else 0
    # They have agreed to be asked if they have a daily check-in, or said yes to the offer of a follow-up.
    agreed = person.checkin_time is not None or step is ApplicationStep.INTENDED or was.step.is_open
    wait = _wait(wording) * (2 if step is ApplicationStep.APPLIED else 1)
    will_ask = step.is_open and asks < _ASKS and agreed and listening.may_write_first(wording)
    saved = replace(was, step=step, at=now, ask_at=now + wait if will_ask else None, asks=asks)
    said = [wording.say(f"application.{'still_' if step is was.step and step.is_open else ''}{step}")]
    if step.is_open:
        said.append(
            wording.say("application.will_ask", days=str(wait.days)) if will_ask else wording.say("application.tell_me")
        )
    details = contact(benefit, wording) if step is was.step is ApplicationStep.INTENDED else []
    return listening.close(Path.BENEFITS, "\n".join([" ".join(said), *details]), SaveApplication(saved))


def listing(care: FormRecords, wording: Wording) -> Answer:
    lines = []
    for each in care.applications:
        if (benefit := wording.programme.benefits.get(each.benefit)) and each.step is not ApplicationStep.DROPPED:
            state = wording.say(f"application.state.{each.step}", date=wording.date(each.at))
            way = (benefit.phone or benefit.link) if each.step.is_open or each.step is ApplicationStep.SHOWN else None
            lines.append(f"{benefit.names[wording.language]}: {state}{f' ({way})' if way else ''}")
    return Answer(Path.BENEFITS, "\n".join(lines[-10:]) or wording.say("application.none"))


def _wait(wording: Wording) -> timedelta:
    return timedelta(days=wording.programme.limits.benefit_follow_up_days)
