"""The opinion lane: a doubtful message goes to the chat model, on threads that neither the gate nor a turn uses."""

import logging
from functools import partial

from sqlalchemy import Connection

from core.messages import Author, Form
from core.people import Person, Said
from core.work import Lane
from pipeline import graph
from pipeline.inputs import Arrival, Screening
from pipeline.models.chat import Prompt
from pipeline.outcome import Outcome
from pipeline.stages import second_opinion
from services.inbound import screening as screen_lane
from services.memory.recall import StoredMemory
from services.runtime import Change, Runtime
from services.turn import snapshots, spending, turns
from store import inbox, leases, people, threads
from store.inbox import InboundRow

_LEASE_SECONDS = 6

log = logging.getLogger(__name__)


def due(rt: Runtime) -> list[tuple[int, bool]]:
    with rt.store.read() as db:
        return [(message_id, True) for message_id in inbox.awaiting_opinion(db, limit=200)]


def ask(rt: Runtime, message_id: int) -> None:
    """Keyed by message, so that the second of two doubts does not wait for the first."""
    with rt.change() as change:
        message = inbox.get(change.db, message_id)
        person = people.get(change.db, message.person_id) if message else None
        if not (message and person and message.awaits_opinion):
            return
        lease = leases.take(change.db, leases.name_for(Lane.OPINION, message_id), _LEASE_SECONDS)
    if lease is None:
        return
    screening, outcome = snapshots.screening(message), None
    try:
        with rt.store.read() as db:
            arrival, _ = screen_lane.arrival_of(rt, db, person, message)
            talk, resources = talk_before(db, arrival, message), rt.resources()
        if second_opinion.is_wanted(arrival, screening):
            resources.chat.ask_ahead(person.id, partial(_first_prompt, rt, person, message))
        screening, outcome = graph.reconsider(arrival, screening, talk, resources)
        if outcome and (needless := resources.chat.ahead.pop(person.id, None)):
            needless.cancel()
    except Exception:
        log.exception("the second opinion on message %d failed, so the gate's verdict stands", message_id)
    with rt.change() as change:
        if people.lock(change.db, person.id) and leases.release(change.db, lease):
            _record(change, message, screening, outcome)
            change.ring(Lane.TURN, person.id, first=True)


def _first_prompt(rt: Runtime, person: Person, message: InboundRow) -> Prompt | None:
    with rt.store.read() as db:
        turn = turns.turn_of(rt, db, person, [message])
    return graph.first_prompt(turn, rt.resources(), StoredMemory(rt.store, person.id))


def talk_before(db: Connection, arrival: Arrival, message: InboundRow) -> tuple[Said, ...]:
    """Both sides, and then what they have written that is not answered yet."""
    state = arrival.state
    unanswered = [
        Said(each.sent_at, snapshots.screening(each).message.text, theirs=True)
        for each in inbox.waiting(db, state.person.id)
        if each.id < message.id and each.screening and (each.form, each.author) == (Form.TEXT, Author.THEM)
    ]
    return (*threads.talk(db, state.person.id, state.thread, state.now), *unanswered)


def _record(change: Change, asked_about: InboundRow, screening: Screening, outcome: Outcome | None) -> None:
    message = inbox.get(change.db, asked_about.id)
    person = people.get(change.db, message.person_id) if message else None
    if not (message and person):
        return
    # A STOP that came meanwhile cancels no card, but a card that came meanwhile stands in for this one.
    is_only_stopped = outcome is not None and message.reason == screen_lane.CANCELLED
    if not (message.awaits_opinion or is_only_stopped):
        spending.note_calls(change, screening.calls)
        return
    inbox.update(change.db, [message.id], screening=snapshots.of_screening(screening, message), reason=None)
    if outcome:
        screen_lane.answer(change, person, message, screening, outcome)
        # What they wrote next was screened as if there had been no card.
        inbox.screen_again_after(change.db, person.id, message.id)
        change.ring(Lane.SCREEN, person.id)
