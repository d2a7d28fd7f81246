"""The safety question, when it gets an unclear answer or none."""

from datetime import timedelta

from core.judgments import FROM_ANOTHER, Level
from core.people import Person
from core.questions import SafetyQuestion
from core.work import Purpose, Reason, Task
from services.oncall import alerts
from services.runtime import Change
from services.turn import person_state
from store import reviews, scheduled_tasks


def wait_for_answer(change: Change, person: Person) -> None:
    silence = timedelta(minutes=change.rt.programme.limits.safety_question_minutes)
    scheduled_tasks.plan(change.db, person.id, Task.SAFETY_QUESTION, change.now + silence)


def after_silence(change: Change, person: Person) -> None:
    question = person.asked(SafetyQuestion)
    if question is None or question.passed_over:
        return
    # Staff may be speaking, and whoever hurts them may see a text that they are not waiting for.
    if not person.is_taken_over(change.now) and question.kind not in FROM_ANOTHER:
        wording = person_state.wording(change.rt, change.db, person)
        text = wording.say("safety.silence")
        change.tell(person, Purpose.REPLY, text, wording=wording.wording_in(text), asks=question.ID)
    tell_staff(change, person, question, f"{what_was_asked(question)} They have not answered.", None)


def what_was_asked(question: SafetyQuestion) -> str:
    return f"They were asked about {question.kind.replace('_', ' ')}."


def tell_staff(change: Change, person: Person, question: SafetyQuestion, detail: str, turn_id: int | None) -> None:
    links, item = {"person_id": person.id, "turn_id": turn_id}, reviews.open_with(change.db, _key(person))
    if not question.pressing:
        alerts.flag(change, Reason.DOUBT, detail, key=_key(person), **links)
    elif item is None:
        alerts.escalate(change, Reason.DOUBT, Level.MEDIUM, detail, _key(person), **links)
    elif item.level is Level.LOW or item.opened_at < question.asked_at:
        alerts.page_again(change, item.id, level=Level.MEDIUM, detail=detail)


def note_denial(change: Change, person: Person) -> None:
    """Staff still see the item, and nobody more is woken for it."""
    if item := reviews.open_with(change.db, _key(person)):
        reviews.update(change.db, item.id, detail=f"{item.detail} They have since said no.", page_at=None)


def _key(person: Person) -> str:
    return f"doubt:{person.id}"
