"""The nightly summarizer."""

from datetime import time

from core.people import Person
from core.work import Errand
from pipeline.inference.chat import Call, ChatModels
from pipeline.memory import narrative
from services import memories, outreach, scenes, spending
from services.runtime import Change, Runtime
from store import checkins, errands, people
from store.errands import Due

_NIGHT = time(3, 30)


def plan(change: Change, person: Person) -> None:
    if not person.minor:
        errands.plan(change.db, person.id, Errand.SUMMARY, outreach.next_at(person, _NIGHT, change.now))


def rebuild(change: Change, person: Person) -> None:
    """Something that it was made from has changed. Until the night, a new one is written only if they ask."""
    checkins.drop_summary(change.db, person.id)
    plan(change, person)


def summarize(rt: Runtime, errand: Due) -> None:
    kit = rt.kit()
    with rt.store.read() as db:
        person = people.get(db, errand.person_id)
        if person is None:
            return
        voice, memory = scenes.voice(rt, db, person), memories.of(db, person.id)
        chat = ChatModels() if person.stopped_at or spending.models_are_spent(rt, db) else kit.chat
    calls: list[Call] = []
    summary = narrative.write(memory, voice, chat.budget(calls, background=True), kit.judge)
    with rt.change() as change:
        now = people.lock(change.db, person.id)
        # If the epoch has moved, what was read may be gone: the errand falls due again.
        if now and now.epoch == person.epoch and errands.finish(change.db, errand) and summary and not now.minor:
            checkins.save_summary(change.db, person.id, summary)
        spending.note_calls(change, calls)
