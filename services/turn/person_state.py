"""Gathering what the pipeline needs to know of a person at this moment."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from channels.catalogue import CAPABILITIES
from core.people import Episode, Person
from pipeline.inputs import PersonState
from pipeline.wording import Wording
from services.runtime import Runtime
from store import episodes, reads, threads, turns
from store.reads import Read, Reader

_REPLIES_REMEMBERED = 20


def open_episode(rt: Runtime, db: Connection, person_id: int, now: datetime) -> Episode | None:
    return episodes.current(db, person_id, _risky_since(rt, now))


def _risky_since(rt: Runtime, now: datetime) -> datetime:
    return now - timedelta(hours=rt.programme.limits.episode_hours)


def state(rt: Runtime, db: Connection, person: Person) -> PersonState:
    return at(db, rt, person, rt.clock.now())


@Reader
def at(rt: Runtime, person: Person, now: datetime, replies: int = _REPLIES_REMEMBERED) -> Read[PersonState]:
    episode, said = (
        episodes.current.later(person.id, _risky_since(rt, now)),
        turns.last_replies.later(person.id, replies),
    )
    thread, known = threads.current.later(person.id, now), (CAPABILITIES[person.address.via], rt.settings.country)
    return reads.combined(
        lambda found: PersonState(now, person, *known, found[episode], found[said], found[thread]),
        episode,
        said,
        thread,
    )


def wording(rt: Runtime, db: Connection, person: Person) -> Wording:
    return Wording(rt.programme, state(rt, db, person))
