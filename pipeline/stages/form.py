"""Takes the answer to a form's question, and asks the next."""

from collections.abc import Callable
from dataclasses import replace

from core.assessments_and_benefits import Bereaved, SaveApplication
from core.effects import Ask, CloseQuestion, Effect
from core.judgments import Kind, Risk
from core.personal_records import PersonalRecords
from core.questions import ApplicationFollowUp, BenefitQuestion, BootstrapQuestion, FormQuestion, PlanFollowUp
from pipeline.forms import applications, assessment, benefits, bereavement, bootstrap, items, listening, nudges, traps
from pipeline.memory import extraction
from pipeline.outcome import Answer, Choice, Reading
from pipeline.stages import generate, memory_write
from pipeline.stages.resolve_policy import Policy
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.skills import Skill

death_told, menu = bereavement.told_in, traps.respond


def advance(reading: Reading, skill: Skill | None, wording: Wording, records: Callable[[], PersonalRecords]) -> Answer:
    choice, person = reading.choice, wording.state.person
    if choice is None:
        assert skill is not None
        if skill.action.startswith("benefits."):
            return benefits.perform(skill.action, reading.text, records().care, wording)
        return assessment.perform(skill.action, skill.options.get("use", ""), records().care, wording)
    if (first := person.asked(BootstrapQuestion)) and choice.answers(BootstrapQuestion):
        told = replace(reading, claims=extraction.claims_in(choice.value.removeprefix("=")))
        answer = memory_write.with_facts(bootstrap.advance(first, choice.value, wording), told)
        return answer if choice.value == "skip" else _welcomed(answer, wording)
    if (question := person.asked(FormQuestion)) and choice.value in listening.REPEATS:
        return _again(question, choice, wording)
    if choice.answers(PlanFollowUp):
        return nudges.advance(choice, wording)
    if choice.answers(BenefitQuestion):
        return benefits.advance(choice, records().care, wording)
    return assessment.advance(choice, records().care, wording)


def _welcomed(answer: Answer, wording: Wording) -> Answer:
    return assessment.welcome(answer, wording) if answer.effects[-1] == CloseQuestion() else answer


def _again(question: FormQuestion, choice: Choice, wording: Wording) -> Answer:
    question = replace(question, asked_at=wording.now, aside=False, unprompted=False)
    if choice.value == listening.UNCLEAR:
        lead = wording.say("assessment.unclear", last=str(len(question.options)))
        return listening.ask(replace(question, unclear=True), lead=lead)
    return listening.ask(question, lead=wording.say("assessment.puzzled") if choice.value == listening.PUZZLED else "")


def mourn(
    death: Bereaved | None, reading: Reading, policy: Policy, wording: Wording, records: PersonalRecords
) -> Answer:
    assert death is not None
    line = wording.crisis_line() if policy.at_risk and not policy.ask_directly else ""
    return generate.as_a_checkin(bereavement.respond(death, records, line, wording), reading, wording)


def despite_a_crisis(answered: Choice | None, text: str, risk: Risk, wording: Wording) -> tuple[Effect, ...]:
    """Only the card is said. The answer that led to it is kept, and a death that came with it still stops things."""
    certain = (
        risk.kind is not Kind.MEDICAL_EMERGENCY
        and wording.state.person.consented_at
        and not wording.state.person.sealed_at
    )
    death = bereavement.told_in(text, (), wording, PersonalRecords) if certain else None
    return (*items.keep(answered, wording.programme), *([death] if death else []))


def carry_on(answer: Answer, reading: Reading, wording: Wording, records: Callable[[], PersonalRecords]) -> Answer:
    """What becomes of an open form after a turn that was about something else."""
    question = wording.state.person.talk_question
    if answer.path is Path.CRISIS:
        return replace(
            answer, effects=(*despite_a_crisis(reading.choice, reading.text, reading.risk, wording), *answer.effects)
        )
    if question is None or any(isinstance(each, Ask) or each == CloseQuestion() for each in answer.effects):
        return answer
    may_keep = not wording.state.keeps_nothing and reading.risk.kind not in (Kind.ABUSE, Kind.CHILD)
    if isinstance(question, BootstrapQuestion):
        says_who = question.step == bereavement.CARED_FOR and bool(listening.named("relation", reading.text))
        carried = bootstrap.carry_on(question, reading.text if may_keep else "", answer, wording, answers_it=says_who)
        return _welcomed(carried, wording) if carried.path is Path.BOOTSTRAP else carried
    if not isinstance(question, FormQuestion) or answer.path is Path.FALLBACK:
        return answer
    # They are not asked again. The question stays for one more message, in case they go back to it by themselves.
    has_news = may_keep and not question.aside and question.is_open(wording.now)
    asked = question if has_news and isinstance(question, ApplicationFollowUp) else None
    news = applications.match(asked, reading.text, wording) if asked else None
    noted = applications.advance(news, records().care, wording).effects if news else ()
    kept = [each for each in noted if isinstance(each, SaveApplication)]
    left = CloseQuestion() if kept or question.aside else Ask(replace(question, aside=True))
    return replace(answer, effects=(*answer.effects, *kept, left))
