"""Takes the answer to a form's question, and asks the next."""

from collections.abc import Callable
from dataclasses import replace

from core.care import Bereaved, SaveApplication
from core.desk import Desk
from core.effects import Ask, Effect
from core.judgments import Kind, Risk
from core.people import Question
from pipeline.loops import applications, assessment, benefits, bereavement, bootstrap, items, listening, nudges
from pipeline.loops.transitions import ASIDE
from pipeline.outcome import Answer, Choice, Reading, Reply
from pipeline.stages import generate, safety_gate
from pipeline.stages.resolve_policy import Policy
from pipeline.trace import Path
from pipeline.voice import Voice
from programmes.skills import Skill


def advance(reading: Reading, skill: Skill | None, voice: Voice, desk: Callable[[], Desk]) -> Answer:
    choice, question = reading.choice, voice.scene.person.question
    if choice is None:
        assert skill is not None
        if skill.action.startswith("benefits."):
            return benefits.perform(skill.action, reading.text, desk().care, voice)
        return assessment.perform(skill.action, skill.options.get("use", ""), desk().care, voice)
    if question and choice.question.startswith(bootstrap.PREFIX):
        answer = bootstrap.advance(question, choice.value, voice)
        return answer if choice.value == "skip" else _welcomed(answer, voice)
    if question and choice.value in listening.REPEATS:
        return _again(question, choice, voice)
    if choice.question == nudges.PLAN:
        return nudges.advance(choice, voice)
    if choice.question.startswith("benefits."):
        return benefits.advance(choice, desk().care, voice)
    return assessment.advance(choice, desk().care, voice)


def _welcomed(answer: Answer, voice: Voice) -> Answer:
    return assessment.welcome(answer, voice) if answer.effects[-1] == Ask(None) else answer


def _again(question: Question, choice: Choice, voice: Voice) -> Answer:
    notes = {key: note for key, note in question.notes.items() if key not in (ASIDE, "asked", nudges.UNPROMPTED)}
    lead = voice.say("assessment.puzzled") if choice.value == listening.PUZZLED else ""
    if choice.value == listening.UNCLEAR:
        lead, notes[listening.UNCLEAR] = voice.say("assessment.unclear", last=str(len(question.options))), "yes"
    paths = {"benefits": Path.BENEFITS, "outreach": Path.CHECKIN}
    path = paths.get(question.id.partition(".")[0], Path.ASSESSMENT)
    return listening.ask(path, question.id, lead, question.notes["asked"], question.options, voice, **notes)


def mourn(death: Bereaved | None, reading: Reading, policy: Policy, voice: Voice, desk: Desk) -> Answer:
    assert death is not None
    answer = bereavement.respond(death, desk, voice.crisis_line() if policy.at_risk else "", voice)
    if policy.ask_directly:
        asked = Ask(voice.question(safety_gate.QUESTION))
        then = (*answer.then, Reply(voice.say(safety_gate.QUESTION)))
        answer = replace(answer, effects=(*answer.effects, asked), then=then)
    return replace(answer, checkin=generate.facts(reading, voice), reading=reading)


def despite_a_crisis(answered: Choice | None, text: str, risk: Risk, voice: Voice) -> tuple[Effect, ...]:
    """Only the card is said. The answer that led to it is kept, and a death that came with it still stops things."""
    certain = (
        risk.kind is not Kind.MEDICAL_EMERGENCY and voice.scene.person.consented_at and not voice.scene.person.sealed_at
    )
    death = bereavement.told_in(text, (), voice, Desk) if certain else None
    return (*items.keep(answered, voice.programme), *([death] if death else []))


def carry_on(answer: Answer, reading: Reading, voice: Voice, desk: Callable[[], Desk]) -> Answer:
    """What becomes of an open form after a turn that was about something else."""
    question = voice.scene.person.question
    if answer.path is Path.CRISIS:
        return replace(
            answer, effects=(*despite_a_crisis(reading.choice, reading.text, reading.risk, voice), *answer.effects)
        )
    if question is None or any(isinstance(effect, Ask) for effect in answer.effects):
        return answer
    may_keep = not voice.scene.keeps_nothing and reading.risk.kind not in (Kind.ABUSE, Kind.CHILD)
    if question.id.startswith(bootstrap.PREFIX):
        says_who = question.id.endswith(bereavement.CARED_FOR) and bool(listening.named("relation", reading.text))
        carried = bootstrap.carry_on(question, reading.text if may_keep else "", answer, voice, answers_it=says_who)
        return _welcomed(carried, voice) if carried.path is Path.BOOTSTRAP else carried
    if not listening.is_form(question.id) or answer.path is Path.FALLBACK:
        return answer
    # They are not asked again. The question stays for one more message, in case they go back to it by themselves.
    left = None if ASIDE in question.notes else replace(question, notes={**question.notes, ASIDE: "yes"})
    has_news = may_keep and question.id == applications.QUESTION and left and listening.is_open(question, voice)
    news = applications.match(question, reading.text, voice) if has_news else None
    noted = applications.advance(news, desk().care, voice).effects if news else ()
    kept = [each for each in noted if isinstance(each, SaveApplication)]
    return replace(answer, effects=(*answer.effects, *kept, Ask(None if kept else left)))
