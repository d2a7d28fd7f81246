"""The turn lane: lease a person, run the pipeline, and commit its outcome in one transaction."""

import logging
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import takewhile

from sqlalchemy import Connection

from core.messages import Author, Form
from core.people import Person
from core.personal_records import PersonalRecords
from core.questions import BootstrapQuestion, MemoryList
from core.work import Lane, Stage
from pipeline import graph
from pipeline.inputs import Turn
from pipeline.memory import commands
from pipeline.models.chat import turn_seconds
from pipeline.outcome import Outcome
from pipeline.prompts import briefing
from pipeline.skills import router
from pipeline.trace import Path
from services.inbound import parking, references
from services.memory import looking_back
from services.memory.recall import StoredMemory
from services.oncall import hours, paging
from services.runtime import Change, Runtime
from services.turn import model_outages, outcomes, person_state, snapshots, spending
from store import inbox, people, person_leases, personal_records, reads, rota, shifts, threads, turns
from store.inbox import InboundRow

# Longer than a turn's whole model budget, and short enough that a dead worker's turn is taken up within 30 seconds.
_LEASE_MARGIN = 3  # seconds, beyond those that the chat model may take
_RESTARTS, _RESTART_WITHIN = 2, timedelta(seconds=30)
_LATELY = timedelta(minutes=10)
_SKILL_LASTS = timedelta(hours=2)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Claim:
    lease: person_leases.Lease
    person: Person
    messages: list[InboundRow]


def due(rt: Runtime) -> list[tuple[int, bool]]:
    with rt.store.read() as db:
        return inbox.people_waiting(db, Stage.SCREENED, Lane.TURN, limit=200)


def take_turn(rt: Runtime, person_id: int) -> None:
    resources = rt.resources()
    with rt.change() as change:
        claim = _claim(change, person_id)
    if claim is None:
        return
    started, first = rt.clock.now(), claim.messages[0]
    restarts = 0 if first.attempts else _RESTARTS
    try:
        for restarts_left in range(restarts, -1, -1):
            with rt.store.read() as db:
                turn = turn_of(rt, db, claim.person, claim.messages)
            snapshots.pass_vectors(resources.embedder, claim.messages)
            memory = StoredMemory(rt.store, person_id, link=partial(looking_back.link, rt, person_id))
            outcome = graph.turn(turn, resources, memory)
            with rt.change() as change:
                may_restart = restarts_left > 0 and change.now - started < _RESTART_WITHIN
                read = snapshots.Read(turn, memory.was_read, memory.records_read)
                grown = _close(change, claim, outcome, read, may_restart)
            if grown is None:
                return
            claim = grown
    except Exception as error:
        log.exception("the turn for message %d failed", first.id)
        with rt.change() as change:
            people.lock(change.db, person_id)
            parking.uncount_if_outage(change, first, error)
            _let_go(change, claim.lease)


def _claim(change: Change, person_id: int) -> _Claim | None:
    db = change.db
    held = person_leases.take(db, Lane.TURN, person_id, _lease_seconds(change.rt))
    if held is None:
        return None
    (lease, person), (first, has_more) = held, inbox.attempt_next(db, Lane.TURN, person_id)
    waiting = [first, *(inbox.waiting(db, person_id)[1:] if has_more else ())] if first else []
    # One that is not screened yet may belong to the same burst, or be a crisis.
    unscreened = any(message.stage is Stage.NEW or message.awaits_opinion for message in waiting)
    messages = [] if unscreened else _next_messages(change, person, waiting)
    if messages and messages[0].attempts < parking.TRIES:
        # After a crash the first message goes alone, so that only the one at fault is parked.
        return _Claim(lease, person, messages[:1] if messages[0].attempts else messages)
    if first:
        inbox.take_back_attempt(db, first)
    person_leases.release(db, lease)
    if messages:
        parking.park(change, person, messages[0])
        change.ring(Lane.TURN, person_id)
    return None


def _close(change: Change, claim: _Claim, outcome: Outcome, read: snapshots.Read, may_restart: bool) -> _Claim | None:
    """Commits the outcome, unless it is stale. Returns a new claim if more fragments should be answered with these."""
    db, calls = change.db, outcome.trace.calls
    person = person_leases.release(db, claim.lease)
    if person is None:
        return None
    unanswered, failures = inbox.waiting.later(person.id), model_outages.runs.later(calls)
    found = reads.together(db, unanswered, failures)
    waiting = found[unanswered]
    is_stale = person.epoch != claim.person.epoch and outcome.trace.path is not Path.CRISIS
    may_grow = may_restart and not is_stale and outcome.trace.path is Path.CHECKIN
    grown = _next_messages(change, person, waiting) if may_grow else []
    if len(grown) > len(claim.messages) and grown[0].id == claim.messages[0].id:
        spending.note_calls(change, calls, found[failures])
        held = person_leases.take(db, Lane.TURN, person.id, _lease_seconds(change.rt))
        return _Claim(*held, grown) if held else None
    if is_stale:
        inbox.update(db, [claim.messages[0].id], attempts=0)
    else:
        outcomes.commit(change, person, claim.messages, outcome, read)
    spending.note_calls(change, calls, found[failures])
    more = len(waiting) == inbox.MOST or {each.id for each in waiting} - {each.id for each in claim.messages}
    # Consent puts the messages that were held for it back in the queue.
    if is_stale or more or not person.consented_at:
        change.ring(Lane.TURN, person.id)
    return None


def _lease_seconds(rt: Runtime) -> float:
    return turn_seconds(rt.settings.model_seconds) + _LEASE_MARGIN


def _let_go(change: Change, lease: person_leases.Lease) -> None:
    person_leases.release(change.db, lease)
    change.ring(Lane.TURN, lease.person_id)


def _next_messages(change: Change, person: Person, waiting: list[InboundRow]) -> list[InboundRow]:
    """The oldest waiting message, with the fragments of free text that follow it."""
    ready = list(takewhile(lambda message: message.stage is Stage.SCREENED and not message.awaits_opinion, waiting))
    if len(ready) < 2:
        return ready
    if forwards := list(takewhile(lambda each: (each.author, each.form) == (Author.ANOTHER, Form.TEXT), ready)):
        return forwards
    question = person.talk_question
    # Answers to a question are taken one by one. A long message is no answer to an offer or a menu.
    is_unasked = isinstance(question, MemoryList) or (isinstance(question, BootstrapQuestion) and question.unasked)
    in_form = (question is not None and not question.options and not is_unasked) or person.sealed_at is not None

    def is_fragment(message: InboundRow) -> bool:
        screening = snapshots.screening(message)
        free_text = screening.message.form is Form.TEXT and screening.keyword is None
        free_text = free_text and message.author is Author.THEM and message.quote is None
        might_answer = in_form or (bool(person.questions) and len(message.text.split()) <= 4)
        if not free_text or not person.consented_at or might_answer or commands.parse(message.text):
            return False
        # A turn does one thing, so of two requests sent together the second would be lost.
        return not router.action_in(message.text, screening.message.tags, change.rt.programme.skills)

    return list(takewhile(is_fragment, ready)) or ready[:1]


def turn_of(rt: Runtime, db: Connection, person: Person, messages: list[InboundRow]) -> Turn:
    """One statement, and one more for someone in a thread, or where staff keep hours."""
    now, first = rt.clock.now(), messages[0]
    found = reads.together(
        db,
        present := person_state.at.later(rt, person, now),
        before := inbox.before.later(person.id, first.id, 3),
        lately := turns.lately.later(person.id, now - timedelta(hours=1), now - _SKILL_LASTS),
        talk := threads.talk.later(person.id, None, now),
        lasting := threads.lasting.later(person.id),
        saved := personal_records.saved.later(person.id, briefing.ITEMS),
        everyone := rota.everyone.later(),
        weekly := shifts.weekly.later(),
        over_budget := spending.over_budget.later(rt),
    )
    state, (count, skill) = found[present], found[lately]
    earlier = [each for each in found[before] if each.author is Author.THEM]
    return Turn(
        state,
        tuple(map(snapshots.screening, messages)),
        talk=threads.talk(db, person.id, state.thread, now) if state.thread else found[talk],
        earlier=tuple(each.text[:500] for each in earlier if first.received_at - each.received_at < _LATELY),
        turns_this_hour=count,
        someone_on_call=paging.has_responders(rt, found[everyone]),
        staff_back_at=hours.calendar(rt, db).closed_until(now) if found[weekly] else None,
        over_budget=found[over_budget],
        late=first.late,
        threads=found[lasting],
        last_skill=skill,
        reference=references.of(db, person.id, first),
        saved=found[saved] if rt.resources().chat.endpoints else PersonalRecords(),
    )
