"""Reading a person's long-term memory. Every part is bounded, so a long history costs a turn no more."""

from datetime import timedelta

from sqlalchemy import Connection

from pipeline.inputs import Memory
from store import checkins, facts, reads

_CHECKINS_READ, _CALLBACKS_READ = 80, 500
_CALLBACK_ONCE_IN = timedelta(days=90)


def of(db: Connection, person_id: int) -> Memory:
    recent, summary = checkins.recent.later(person_id, _CHECKINS_READ), checkins.summary.later(person_id)
    known, mentions = facts.facts_of.later(person_id), facts.mentions_of.later(person_id)
    callbacks = checkins.callbacks.later(person_id, _CALLBACKS_READ)
    found = reads.together(db, recent, summary, known, mentions, callbacks)
    told = found[recent]
    subjects = {subject for at, subject in found[callbacks] if subject and told[-1].at - at < _CALLBACK_ONCE_IN}
    return Memory(told, found[summary], found[known], found[mentions], tuple(sorted(subjects)))
