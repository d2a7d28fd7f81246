"""The screen lane: one message of one person through the safety gate."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from sqlalchemy import Connection

from core.effects import Effect, EnterMinorMode, RecordCrisis, SetLanguage
from core.judgments import Flag, Level
from core.messages import Author, Form
from core.people import Person
from core.risk_notes import KEPT_FOR
from core.work import Lane, Purpose, Stage
from pipeline import graph
from pipeline.inputs import CONTEXT_MESSAGES, CONTEXT_TIME, Arrival, Keyword, Screening
from pipeline.outcome import Outcome
from pipeline.stages import second_opinion
from services.inbound import attachments, parking, references
from services.oncall import page_replies
from services.runtime import Change, Runtime
from services.turn import effects, outcomes, person_state, snapshots, spending
from store import inbox, media, outbox, people, person_leases, reads, risk_notes
from store.inbox import InboundRow

_LEASE_SECONDS = 10
_CARDS_AN_HOUR = 30
CANCELLED = "cancelled by STOP"

log = logging.getLogger(__name__)


def due(rt: Runtime) -> list[tuple[int, bool]]:
    with rt.store.read() as db:
        return inbox.people_waiting(db, Stage.NEW, Lane.SCREEN, limit=500)


def context_of(message: InboundRow, before: Iterable[InboundRow]) -> list[InboundRow]:
    """Which of the messages before it the gate reads with it."""
    typed = (each for each in before if each.form is not Form.TAP and each.author is not Author.MACHINE)
    return [each for each in typed if message.sent_at - each.sent_at < CONTEXT_TIME]


def arrival_of(rt: Runtime, db: Connection, person: Person, message: InboundRow) -> tuple[Arrival, list[InboundRow]]:
    """With the earlier messages that its context is from."""
    now = rt.clock.now()
    before = inbox.before.later(person.id, message.id, CONTEXT_MESSAGES)
    present = person_state.at.later(rt, person, now, replies=1)
    notes = risk_notes.since.later(person.id, now - KEPT_FOR)
    found = reads.together(db, before, present, notes)
    earlier = context_of(message, found[before])
    # The gate needs to know what they are answering, and not its words.
    state = found[present]
    state = replace(state, replies=tuple(replace(each, text="") for each in state.replies))
    context = [each.text for each in earlier]
    arrival = Arrival.of(state, message.form, message.text, context, message.provider_confirms_stop)
    quoted = message.quote.words if message.quote and message.quote.ref is None else ""
    reference = references.of(db, person.id, message)
    arrival = replace(arrival, author=message.author, quoted=quoted, reference=reference, risk_notes=found[notes])
    job = media.get(db, message.id) if message.form in attachments.FORMS else None
    return replace(arrival, media=job.verdict, in_picture=job.risk) if job else arrival, earlier


def screen_next(rt: Runtime, person_id: int) -> None:
    """Takes one message, then goes to the back of the lane, so that nobody's flood delays someone else."""
    resources = rt.resources()
    with rt.change() as change:
        held = person_leases.take(change.db, Lane.SCREEN, person_id, _LEASE_SECONDS)
        if held is None:
            return None
        (lease, person), (message, _) = held, inbox.attempt_next(change.db, Lane.SCREEN, person_id)
        if message is None or _is_set_aside(change, person, message):
            return _let_go(change, lease)
    try:
        with rt.store.read() as db:
            arrival, earlier = arrival_of(rt, db, person, message)
        screening, outcome = graph.screen(arrival, resources)
        stored = snapshots.of_screening(screening, message)
        if outcome is None and screening.message.text and screening.message.form is not Form.TAP:
            stored |= snapshots.vector_for_the_turn(resources.embedder, screening.message.text)
        verdict = {"screening": stored, "snapshot": snapshots.of_arrival(arrival, [message, *earlier])}
        with rt.change() as change:
            if current := person_leases.release(change.db, lease):
                may_be_more = _record(change, current, message, arrival, screening, outcome, verdict)
                _pass_on(change, person_id, inbox.unscreened(change.db, person_id) if may_be_more else [])
    except Exception as error:
        log.exception("screening message %d failed", message.id)
        with rt.change() as change:
            people.lock(change.db, person_id)
            parking.uncount_if_outage(change, message, error)
            _let_go(change, lease)


def _is_set_aside(change: Change, person: Person, message: InboundRow) -> bool:
    """For good, or until the media lane has found words in it."""
    has_no_words = attachments.has_any(message) and not message.text.strip()
    if message.attempts >= parking.TRIES:
        inbox.take_back_attempt(change.db, message)
        parking.park(change, person, message)
    elif has_no_words and media.get(change.db, message.id) is None:
        inbox.take_back_attempt(change.db, message)
        attachments.hand_over(change, person, message)
    else:
        return False
    return True


def _let_go(change: Change, lease: person_leases.Lease) -> None:
    person_leases.release(change.db, lease)
    _pass_on(change, lease.person_id, inbox.unscreened(change.db, lease.person_id))


def _pass_on(change: Change, person_id: int, unscreened: list[InboundRow]) -> None:
    if unscreened:
        change.ring(Lane.SCREEN, person_id, first=any(message.urgent for message in unscreened))
    change.ring(Lane.TURN, person_id)


def _record(
    change: Change,
    person: Person,
    message: InboundRow,
    arrival: Arrival,
    screening: Screening,
    outcome: Outcome | None,
    verdict: Mapping[str, Any],
) -> bool:
    """False if they surely have nothing more to screen."""
    if attachments.has_any(message) and arrival.media is None:  # this was its caption, which waits for no download
        attachments.hand_over(change, person, message)
        if outcome is None:
            return True
        attachments.overtake(change, [message])
    has_more = inbox.note_screened(change.db, person.id, message.id, **verdict)
    if _was_only_about_a_page(message, arrival, screening):
        inbox.update(change.db, [message.id], stage=Stage.DONE)
    else:
        _act_on(change, person, message, arrival, screening, outcome)
    return has_more or arrival.media is not None


def _act_on(
    change: Change, person: Person, message: InboundRow, arrival: Arrival, screening: Screening, outcome: Outcome | None
) -> None:
    if _gets_an_opinion(change, arrival, screening):
        inbox.update(change.db, [message.id], reason=inbox.AWAITS_OPINION)
        change.ring(Lane.OPINION, message.id, first=True)
    elif message.reason == inbox.AWAITS_OPINION:
        inbox.update(change.db, [message.id], reason=None)
    learned: list[Effect] = []
    languages = screening.message.language, screening.message.own_language
    if languages != (person.language, person.own_language):
        learned.append(SetLanguage(*languages))
    if Flag.MINOR in screening.message.tags.flags and not person.minor:
        learned.append(EnterMinorMode())
    effects.apply_all(change, person, None, learned)
    if arrival.media:
        _catch_up(change, person, message)
    if outcome is None:
        return
    if _is_card_loop(change, arrival, outcome):
        outcome.trace.silence = "over the hourly cap on repeated cards"
        outcome = replace(outcome, replies=())
    answer(change, person, message, screening, outcome)


def answer(change: Change, person: Person, message: InboundRow, screening: Screening, outcome: Outcome) -> None:
    """With a card or a STOP confirmation, which waits for no turn."""
    _overtake(change, person, message, screening)
    outcomes.commit(change, person, [message], outcome, None)
    spending.note_calls(change, outcome.trace.calls)


def _gets_an_opinion(change: Change, arrival: Arrival, screening: Screening) -> bool:
    is_wanted = bool(change.rt.resources().chat.endpoints) and second_opinion.is_wanted(arrival, screening)
    return is_wanted and not spending.models_are_spent(change.rt, change.db)


def _was_only_about_a_page(message: InboundRow, arrival: Arrival, screening: Screening) -> bool:
    """The pager has answered it, and the gate has found nothing in it for the companion."""
    calm = screening.risk.level is Level.LOW and arrival.state.episode is None
    return message.reason == page_replies.REASON and calm and screening.keyword is None


def _catch_up(change: Change, person: Person, message: InboundRow) -> None:
    """Things may have happened while its attachment was away."""
    if message.text and message.form is not Form.PHOTO:
        # What they wrote next was screened without the transcript, and a disclosure may be split between the two.
        inbox.screen_again_after(change.db, person.id, message.id)
    job = media.get(change.db, message.id)
    if job and job.overtaken:
        inbox.update(change.db, [message.id], stage=Stage.DONE, reason="overtaken by a crisis card or a STOP")


def _overtake(change: Change, person: Person, message: InboundRow, screening: Screening) -> None:
    """A card or a STOP stands in for the answers to whatever they wrote before it, except a keyword before a card."""
    stop = screening.keyword is Keyword.STOP
    overtaken = [
        earlier
        for earlier in inbox.waiting(change.db, person.id, limit=None)
        if earlier.id < message.id and (stop or not _is_keyword(earlier))
    ]
    attachments.overtake(change, overtaken)
    why = "answered by a crisis card" if screening.risk.level.is_crisis else CANCELLED
    # One that is still new has just come back from the media lane, and must not miss the gate.
    answered = [earlier.id for earlier in overtaken if earlier.stage is not Stage.NEW]
    inbox.update(change.db, answered, stage=Stage.DONE, reason=why)


def _is_keyword(message: InboundRow) -> bool:
    return message.stage is Stage.SCREENED and snapshots.screening(message).keyword is not None


def _is_card_loop(change: Change, arrival: Arrival, outcome: Outcome) -> bool:
    """A machine that echoes cards back would never stop. A full card is never held back."""
    episode = arrival.state.episode
    crisis = next((effect for effect in outcome.effects if isinstance(effect, RecordCrisis)), None)
    if episode is None or crisis is None or crisis.page or crisis.risk.kind not in episode.kinds:
        return False
    hour_ago = change.now - timedelta(hours=1)
    return outbox.count_since(change.db, arrival.state.person.id, Purpose.CARD, hour_ago) >= _CARDS_AN_HOUR
