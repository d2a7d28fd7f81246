"""What the conversation after a card asks of the services: its notes, and a silence in imminent danger."""

from dataclasses import replace
from datetime import timedelta

from core import questions
from core.people import Person
from core.questions import Priority, SafetyStep
from core.safety_talk import NO, YES, Activity, Notes
from core.work import Purpose, Reason, Task
from pipeline.safety.talk import steps
from services.oncall import alerts, crises
from services.runtime import Change
from services.scheduled import outreach
from services.turn import person_state
from store import episodes, people, reviews, scheduled_tasks, triage


def save(change: Change, person: Person, notes: Notes) -> None:
    db = change.db
    if notes.is_imminent and notes.activity is not Activity.FOLLOW_UP:
        silence = timedelta(minutes=change.rt.programme.limits.imminent_silence_minutes)
        scheduled_tasks.plan(db, person.id, Task.IMMINENT_SILENCE, change.now + silence)
    else:
        scheduled_tasks.cancel(db, person.id, Task.IMMINENT_SILENCE)
    episodes.save_notes(db, person.id, notes)
    if notes.says("follow_up", NO):
        triage.owe_no_follow_ups(db, person.id)
        outreach.plan_follow_ups(change, person)


def pause(change: Change, person: Person) -> None:
    """Staff will ask their own questions. After them, the steps begin by asking how things stand."""
    if person.asked(SafetyStep):
        people.update(change.db, person.id, questions=questions.without(person.questions, Priority.SAFETY))
    scheduled_tasks.cancel(change.db, person.id, Task.IMMINENT_SILENCE)
    if episode := person_state.open_episode(change.rt, change.db, person.id, change.now):
        episodes.save_notes(change.db, person.id, replace(episode.notes, at=None))


def after_silence(change: Change, person: Person) -> None:
    rt, db = change.rt, change.db
    episode = person_state.open_episode(rt, db, person.id, change.now)
    if episode is None or not episode.notes.is_imminent or person.is_taken_over(change.now):
        return
    silence = timedelta(minutes=rt.programme.limits.imminent_silence_minutes)
    if person.heard_at and change.now - person.heard_at < silence:
        scheduled_tasks.plan(db, person.id, Task.IMMINENT_SILENCE, person.heard_at + silence)
        return
    key, notes = crises.key_of(episode), episode.notes
    item = reviews.open_with(db, key)
    if item and item.acknowledged_at:  # one that is not is still going round the rota
        alerts.page_again(change, item.id)
    elif item is None:
        links = {"person_id": person.id, "episode_id": episode.id}
        alerts.escalate(change, Reason.CRISIS, episode.level, ", ".join(episode.kinds), key, **links)
    # Someone else may be reading after abuse, and whoever is helping another has their hands full.
    if steps.is_own(notes) and not (person.discreet or notes.says("silent", YES)):
        wording = person_state.wording(rt, db, person)
        text = wording.say("safety.gone_quiet")
        change.tell(person, Purpose.REPLY, text, wording=wording.wording_in(text))
    episodes.save_notes(db, person.id, notes.knowing({"silent": YES}))
