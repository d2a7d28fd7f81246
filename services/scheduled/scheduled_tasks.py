"""The task lane: things to do for one person at a set time."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from core.people import Person
from core.work import Task
from services.memory import history, summaries
from services.oncall import safety_question, safety_talk
from services.ops import timekeeping
from services.outbound import deferred_reminders
from services.quality import tone_scores
from services.runtime import Change, Runtime
from services.scheduled import announcements, daily_message, invitations, outreach, relatives, reminders
from services.staff import takeover
from store import people, scheduled_tasks
from store.scheduled_tasks import Due

CLAIM_LASTS = timedelta(seconds=45)  # so that a reminder is within its minute even if a worker dies with it

_Handler = Callable[[Runtime, Due], None]


def _in_one_transaction(work: Callable[[Change, Person], None]) -> _Handler:
    """Holds the person's lock, and does nothing if the task was moved, cancelled or claimed again meanwhile."""

    def handle(rt: Runtime, task: Due) -> None:
        with rt.change() as change:
            person = people.lock(change.db, task.person_id)
            if person and scheduled_tasks.finish(change.db, task):
                work(change, person)

    return handle


# Each finishes its task in the transaction that does the work, so two workers cannot both do it.
HANDLERS: Mapping[Task, _Handler] = {
    Task.EMBED: history.embed,
    Task.SUMMARY: summaries.summarize,
    **dict.fromkeys(outreach.UNPROMPTED, daily_message.reach_out),
    Task.INVITATION: invitations.send,
    Task.ANNOUNCEMENT: _in_one_transaction(announcements.send),
    Task.REMINDER: _in_one_transaction(reminders.send_due),
    Task.RELATIVE: relatives.take_steps,
    Task.HELD_TEXT: _in_one_transaction(deferred_reminders.send),
    Task.SAFETY_QUESTION: _in_one_transaction(safety_question.after_silence),
    Task.IMMINENT_SILENCE: _in_one_transaction(safety_talk.after_silence),
    Task.HAND_BACK: _in_one_transaction(takeover.time_out),
    Task.EVALUATE: tone_scores.evaluate,
}


def due(rt: Runtime) -> list[tuple[int, bool]]:
    with rt.store.read() as db:
        return [(task_id, False) for task_id in scheduled_tasks.due(db, rt.clock.now(), limit=100)]


def run(rt: Runtime, task_id: int) -> None:
    if timekeeping.tasks_must_wait(rt):
        return
    with rt.change() as change:
        task = scheduled_tasks.claim(change.db, task_id, change.now, change.now + CLAIM_LASTS)
    if task:
        HANDLERS[task.kind](rt, task)
