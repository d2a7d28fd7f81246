"""Finding help: a few questions, then one programme at a time."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from core.assessments_and_benefits import Application, ApplicationStep, FormRecords, NoteCircumstance, SaveApplication
from core.effects import Effect
from core.judgments import Level, Risk
from core.messages import Button
from core.questions import (
    ApplicationFollowUp,
    BenefitOffer,
    BenefitQuestion,
    BenefitScreener,
    BenefitSearch,
    BenefitShown,
    Question,
)
from pipeline.forms import applications, listening, scoring
from pipeline.outcome import Answer, Choice
from pipeline.text import answers
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.benefits import UNSURE, Benefit
from programmes.zones import Zone

FIND, TRY, ANOTHER, LATER = "find", "try", "another", "later"
_USUALLY_MEANT = (Zone.MONEY, Zone.SOCIAL, Zone.NAVIGATION)  # by someone who asks what help there is
_ANSWER_KEEPS = timedelta(days=180)


def could_help(zones: Sequence[Zone], care: FormRecords, wording: Wording) -> bool:
    if not wording.programme.features.benefits:
        return False
    catalogue, facts = wording.programme.benefits, (wording.reader.country, zones, _known(care, wording))
    return bool(catalogue.next_question(*facts, shown=_taken_up(care)) or catalogue.matches(*facts, _taken_up(care)))


def offer(zones: Sequence[Zone], wording: Wording) -> Answer:
    options = wording.buttons(BenefitOffer, {FIND: "benefits.label.find", LATER: "assessment.label.later"})
    text, search = wording.say("benefits.offer"), BenefitSearch(tuple(zones))
    return listening.ask(BenefitOffer(wording.now, options, text=text, yes=FIND, search=search))


def perform(action: str, text: str, care: FormRecords, wording: Wording) -> Answer:
    """What one of the `benefits.` skills asks for."""
    if refusal := _refusal(wording):
        return refusal
    if action == "benefits.status":
        return applications.listing(care, wording)
    if named := wording.programme.benefits.named(wording.reader.country, text):
        return _show(named, "benefits.named", BenefitSearch(named.zones[:1]), care, wording)
    zones = tuple(map(Zone, dict.fromkeys(listening.named("zone", text))))
    if not (zones and wording.programme.benefits.covers(wording.reader.country, zones)):
        zones = _pressing(care, wording)
    return _next(BenefitSearch(zones), care, wording)


def advance(choice: Choice, care: FormRecords, wording: Wording) -> Answer:
    if refusal := _refusal(wording):
        return refusal
    if choice.answers(ApplicationFollowUp):
        return applications.advance(choice, care, wording)
    question = wording.state.person.asked(BenefitQuestion)
    search, (subject, _, value) = question.search if question else BenefitSearch(), choice.value.rpartition(".")
    if choice.answers(BenefitScreener) and subject:
        return _next(replace(search, asked=search.asked + 1), care, wording, NoteCircumstance(subject, value))
    if value == TRY and (benefit := wording.programme.benefits.get(subject)):
        return applications.move(benefit, ApplicationStep.INTENDED, care, wording)
    if value in (FIND, ANOTHER):
        seen = (*search.seen, subject) if subject and subject not in search.seen else search.seen
        return _next(BenefitSearch(search.zones or _pressing(care, wording), seen=seen), care, wording)
    return listening.close(Path.BENEFITS, wording.say("benefits.later"))


def match(question: Question, text: str, risk: Risk, wording: Wording) -> str | None:
    if isinstance(question, BenefitShown) and listening.is_just("another", text):
        return ANOTHER
    screener = wording.programme.benefits.questions.get(
        question.screener if isinstance(question, BenefitScreener) else ""
    )
    if screener is None:
        return None
    skipped = answers.is_skip(text) or listening.is_just("skip_item", text)
    value = screener.read(text)
    # What follows "yes," is not read here, so it must be nothing that worried the gate.
    if value is None and len(text) < 60 and risk.level is Level.LOW:
        value = screener.read(text.partition(",")[0])
    return f"{screener.id}.{value or UNSURE}" if value or skipped else None


def _refusal(wording: Wording) -> Answer | None:
    if not wording.programme.features.benefits or wording.state.person.minor:
        return listening.close(Path.BENEFITS, wording.say("benefits.not_offered"))
    return listening.close(Path.BENEFITS, wording.say("assessment.not_kept")) if wording.state.keeps_nothing else None


def _pressing(care: FormRecords, wording: Wording) -> tuple[Zone, ...]:
    low = scoring.score(wording.programme.instruments, care.assessments).pressures
    return tuple(dict.fromkeys((*low, *_USUALLY_MEANT, *Zone)))


def _known(care: FormRecords, wording: Wording) -> dict[str, str]:
    known = {each.question: each.answer for each in care.circumstances if wording.state.now - each.at < _ANSWER_KEEPS}
    return known | {"caring": "no"} if wording.state.person.bereaved_at else known


def _taken_up(care: FormRecords) -> tuple[str, ...]:
    return tuple(each.benefit for each in care.applications if each.step is not ApplicationStep.SHOWN)


def _next(search: BenefitSearch, care: FormRecords, wording: Wording, *noted: NoteCircumstance) -> Answer:
    catalogue, country = wording.programme.benefits, wording.reader.country
    known = _known(care, wording) | {each.question: each.answer for each in noted}
    zones, shown = tuple(map(Zone, search.zones)), (*search.seen, *_taken_up(care))
    fitting = catalogue.matches(country, zones, known, shown)
    # Once they have been shown something, whatever already fits comes before any more questions.
    screener = None
    if not (fitting and search.seen):
        screener = catalogue.next_question(country, zones, known, search.asked if fitting else 0, shown)
    if screener:
        options = tuple(
            Button(f"{BenefitScreener.ID}:{screener.id}.{each.id}", each.labels[wording.language])
            for each in screener.choices
        )
        lead = "" if noted else wording.say("benefits.one_more" if search.seen else "benefits.a_few_questions")
        text = screener.text[wording.language]
        asked = BenefitScreener(wording.now, options, text=text, search=search, screener=screener.id)
        return listening.ask(asked, *noted, lead=lead)
    if fitting:
        wording_id = "benefits.may_qualify" if fitting[0].apply else "benefits.may_help"
        return _show(fitting[0], wording_id, search, care, wording, *noted)
    wording_id = (
        "benefits.no_more" if shown else "benefits.none_fit" if catalogue.covers(country) else "benefits.none_here"
    )
    return listening.close(Path.BENEFITS, wording.say(wording_id), *noted)


def _show(
    benefit: Benefit, wording_id: str, search: BenefitSearch, care: FormRecords, wording: Wording, *noted: Effect
) -> Answer:
    language, days = wording.language, str(wording.programme.limits.benefit_follow_up_days)
    lines = [
        f"{wording.say(wording_id, name=benefit.names[language])} {benefit.about[language]}",
        wording.say("benefits.next_step", step=benefit.next_step[language]),
        *applications.contact(benefit, wording),
        *([wording.say("benefits.check")] if benefit.apply or not benefit.confirmed else []),
        wording.say("benefits.try_and_ask", days=days)
        if listening.may_write_first(wording)
        else wording.say("benefits.try"),
    ]
    labels = {f"{benefit.id}.{each}": f"benefits.label.{each}" for each in (TRY, ANOTHER)}
    options = wording.buttons(BenefitShown, labels | {LATER: "assessment.label.later"})
    if all(each.benefit != benefit.id for each in care.applications):
        noted = (*noted, SaveApplication(Application(benefit.id, ApplicationStep.SHOWN, wording.state.now)))
    search = replace(search, seen=(*search.seen, benefit.id))
    shown = BenefitShown(wording.now, options, text="\n".join(lines), yes=f"{benefit.id}.{TRY}", search=search)
    return listening.ask(shown, *noted)
