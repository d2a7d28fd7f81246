from concurrent.futures import ThreadPoolExecutor

import pytest

from core.judgments import Language
from core.messages import Address, Form, Via
from core.work import Lane, Stage
from store import inbox, people, person_leases
from tests.world import START


@pytest.fixture
def person(store):
    with store.write() as db:
        added = people.add(db, Address(Via.LOCAL, "someone"), START, language=Language.ENGLISH)
        message = {"form": Form.TEXT, "text": "hello", "sent_at": START, "received_at": START, "stage": Stage.NEW}
        inbox.add(db, person_id=added.id, provider_id="one", **message)
    return added


def take(store, person, lane=Lane.SCREEN, seconds=60):
    with store.write() as db:
        held = person_leases.take(db, lane, person.id, seconds)
    return held and held[0]


def release(store, lease):
    with store.write() as db:
        return person_leases.release(db, lease)


def waiting(store):
    with store.read() as db:
        return [person_id for person_id, _ in inbox.people_waiting(db, Stage.NEW, Lane.SCREEN, 10)]


def test_of_many_who_ask_at_once_one_gets_the_lease(store, person):
    with ThreadPoolExecutor(4) as threads:
        assert len(list(filter(None, threads.map(lambda _: take(store, person), range(12))))) == 1


def test_a_lane_with_no_message_takes_no_lease(store, person):
    assert take(store, person, Lane.TURN) is None


def test_a_lease_that_ran_out_is_lost_to_whoever_takes_it_next(store, person):
    lapsed, latest = take(store, person, seconds=-1), take(store, person)
    assert (release(store, lapsed), release(store, latest)) == (None, person)


def test_a_lease_that_ran_out_still_counts_if_nobody_took_it(store, person):
    assert release(store, take(store, person, seconds=-1)) == person


def test_polling_passes_over_someone_only_while_their_lease_is_held(store, person):
    lease = take(store, person)
    while_held = waiting(store)
    release(store, lease)
    assert (while_held, waiting(store)) == ([], [person.id])
