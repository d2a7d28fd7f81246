"""Committing what the pipeline decided: the trace, the effects and the replies, together."""

import logging
from collections.abc import Sequence

from core.effects import AddCheckin, Erase, Forget, Learn
from core.judgments import Kind, Level
from core.messages import Author
from core.people import Person
from core.work import Purpose, Stage
from pipeline.outcome import Outcome
from pipeline.trace import Path
from services.privacy import data_rights
from services.runtime import Change, Handled
from services.scheduled import outreach
from services.turn import effects, snapshots
from store import inbox, people, threads, turns
from store.inbox import InboundRow

_UNSHOWN = (Path.CONSENT, Path.RECALL)  # what memory gave back would outlive a correction

log = logging.getLogger(__name__)


def commit(
    change: Change, person: Person, messages: Sequence[InboundRow], outcome: Outcome, read: snapshots.Read | None
) -> None:
    db, trace = change.db, outcome.trace
    forgets = any(isinstance(effect, Forget) for effect in outcome.effects)
    thread = read.turn.state.thread if read else threads.current(db, person.id, change.now)
    turn_id = turns.add(
        db,
        person_id=person.id,
        at=change.now,
        path=trace.path,
        # A special case's words never reach `generate`, not even as earlier talk.
        private=trace.special is not None
        or trace.path in _UNSHOWN
        or trace.off_record
        or not person.consented_at
        or messages[0].author is not Author.THEM,
        off_record=trace.off_record,
        withheld=person.discreet
        or (trace.risk is not Level.LOW and trace.kind in (Kind.ABUSE, Kind.CHILD))
        or bool(read and read.turn.state.is_exposed),
        thread_id=thread.id if thread else None,
        trace=trace.as_json(),
        snapshot=snapshots.of_turn(read, messages) if read and not forgets else None,
    )
    change.handled.append(Handled(turn_id, person.address.via, messages[0].received_at, trace))
    for message in messages:
        # One that is held until consent will have another turn.
        spent = {"screening": snapshots.spent(message)} if read and person.consented_at else {}
        inbox.update(db, [message.id], stage=Stage.DONE, turn_id=turn_id, reason=trace.silence, **spent)
    if thread:
        threads.touch(db, person.id, thread, change.now)
    if Erase() in outcome.effects:
        _erase(change, person, turn_id, outcome)
        return
    effects.apply_all(change, person, turn_id, outcome.effects, messages)
    is_unchanged = all(isinstance(effect, AddCheckin | Learn) for effect in outcome.effects)
    after = person if is_unchanged else people.get(db, person.id)
    assert after is not None
    if messages[0].author is not Author.MACHINE:
        outreach.they_wrote(change, after)
    for index, reply in enumerate(outcome.replies):
        # The schema allows one card for a message; an apology that goes with it belongs to the turn alone.
        is_apology = reply.purpose is Purpose.CARD and index < len(outcome.replies) - 1
        links = {"turn_id": turn_id, "inbound_id": None if is_apology else messages[-1].id}
        change.tell(
            after, reply.purpose, reply.text, buttons=reply.buttons, wording=reply.wording, asks=reply.asks, **links
        )
    log.info("turn %d answered message %d by the %s path", turn_id, messages[-1].id, trace.path)


def _erase(change: Change, person: Person, turn_id: int, outcome: Outcome) -> None:
    """The confirmation and its trace belong to nobody. The message loses its address once it has gone."""
    turns.update(change.db, turn_id, person_id=None, thread_id=None, snapshot=None)
    data_rights.erase(change, person.id, "the person")
    change.post(person.address, Purpose.REPLY, outcome.replies[0].text, turn_id=turn_id)
