"""`replay --send`: really handling the messages that never got their reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from core.people import Person
from core.work import Delivery, Lane, Purpose, Stage
from services.outbound import permission, repeats
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.staff import backlog, replay
from services.turn import person_state
from store import backlog as queries
from store import inbox, outbox, people
from store.inbox import InboundRow
from store.outbox import OutboundRow

STALE_AFTER = timedelta(hours=1)
_APOLOGISED_FOR = timedelta(minutes=10)


@dataclass(frozen=True)
class Plan:
    id: backlog.Id
    named: bool  # only a send that staff name is repeated when it may already have arrived
    stale: bool = False
    refusal: str | None = None


@dataclass(frozen=True)
class Exchange:
    person: Person | None
    message: InboundRow | None
    outgoing_rows: list[OutboundRow]
    now: datetime

    def unsent(self, named: bool) -> list[OutboundRow]:
        states = (Delivery.FAILED, Delivery.UNKNOWN) if named else (Delivery.FAILED,)
        return [outgoing for outgoing in self.outgoing_rows if outgoing.state in states]

    @property
    def is_unanswered(self) -> bool:
        return self.message is not None and self.message.stage is not Stage.DONE

    @property
    def since(self) -> datetime:
        return self.message.received_at if self.message else self.outgoing_rows[0].created_at

    @property
    def place(self) -> tuple[datetime, int]:
        return self.since, self.message.id if self.message else self.outgoing_rows[0].id

    def refusal(self, named: bool) -> str | None:
        if self.person is None:
            return "there is nobody to answer"
        if self.person.stopped_at:
            return "they have opted out"
        if self.is_unanswered or any(outgoing.state is Delivery.QUEUED for outgoing in self.outgoing_rows):
            return None
        if unsent := self.unsent(named):
            if all(self._has_lapsed(outgoing) for outgoing in unsent):
                return "it answers nothing, and its moment has passed"
            stale = all(outgoing.epoch < self.person.epoch and outgoing.purpose is Purpose.REPLY for outgoing in unsent)
            return "a crisis, STOP or takeover has come since" if stale else None
        return "it may have arrived; give its id to send it again" if self.unsent(named=True) else "nothing is owed"

    def _has_lapsed(self, outgoing: OutboundRow) -> bool:
        if outgoing.purpose.is_reminder:
            return self.now - outgoing.created_at > permission.REMINDER_KEEPS
        return outgoing.purpose.is_unprompted or outgoing.purpose.is_arranged


def case_of(rt: Runtime, db: Connection, id_: backlog.Id) -> Exchange:
    message = inbox.get(db, id_) if isinstance(id_, int) else None
    outgoing = None if isinstance(id_, int) else queries.latest_copy(db, int(id_.removeprefix("out-")))
    outgoing_rows = queries.replies_to(db, message) if message else [outgoing] if outgoing else []
    person_id = message.person_id if message else outgoing.person_id if outgoing else None
    return Exchange(people.get(db, person_id), message, outgoing_rows, rt.clock.now())


def plan(rt: Runtime, chosen: Sequence[backlog.Id], *, named: bool) -> list[Plan]:
    """Oldest first, in whatever order they were chosen."""
    with rt.store.read() as db:
        cases = {id_: case_of(rt, db, id_) for id_ in chosen}
    plans = []
    for id_, case in sorted(cases.items(), key=lambda each: each[1].place):
        refusal = case.refusal(named)
        plans.append(Plan(id_, named, not refusal and rt.clock.now() - case.since > STALE_AFTER, refusal))
    return plans


def with_earlier(rt: Runtime, chosen: Sequence[backlog.Id]) -> list[backlog.Id]:
    """Adds what the same people are still owed from before, which would otherwise arrive out of order."""
    items = backlog.items(rt)
    last = {item.address: index for index, item in enumerate(items) if item.id in chosen}
    earlier = [
        item.id
        for index, item in enumerate(items)
        if item.state is backlog.State.FAILED and item.id not in chosen and index < last.get(item.address, 0)
    ]
    return [*(each.id for each in plan(rt, earlier, named=False) if not each.refusal), *chosen]


def declined(stale: Plan) -> Plan:
    return replace(stale, refusal="it is over an hour old, and that was not confirmed")


def audit(rt: Runtime, actor: str, plans: Sequence[Plan]) -> None:
    rt.audit(actor, "replay --send", replay.listing([each.id for each in plans]))


def carry_out(rt: Runtime, planned: Plan) -> None:
    """Looks again under the person's lock, so running it twice, or beside the workers, sends nothing twice."""
    with rt.change() as change:
        db = change.db
        owner = case_of(rt, db, planned.id).person
        if planned.refusal or owner is None or people.lock(db, owner.id) is None:
            return
        case = case_of(rt, db, planned.id)
        if case.person is None or case.refusal(planned.named):
            return
        if case.message and case.is_unanswered:
            again = {"stage": Stage.NEW, "attempts": 0, "reason": None} if case.message.stage is Stage.PARKED else {}
            inbox.update(db, [case.message.id], late=planned.stale, **again)
            change.ring(Lane.SCREEN, owner.id)
            change.ring(Lane.TURN, owner.id)
            return
        unsent = case.unsent(planned.named)
        if unsent:
            outreach.reachable_again(change, case.person)  # staff are asking for another try
        if unsent and planned.stale:
            _apologise(change, case.person)
        for outgoing in unsent:
            if outgoing.state is Delivery.UNKNOWN:
                repeats.send(change, outgoing, case.person)
            else:
                change.send_again(outgoing)
        for outgoing in case.outgoing_rows:
            change.ring(outgoing.purpose.lane, outgoing.id)


def _apologise(change: Change, person: Person) -> None:
    wording = person_state.wording(change.rt, change.db, person)
    if not wording.has_said("late", _APOLOGISED_FOR):
        text = wording.say("late")
        change.tell(person, Purpose.REPLY, text, wording=wording.wording_in(text))


def result(rt: Runtime, planned: Plan) -> str:
    if planned.refusal:
        return "skipped"
    with rt.store.read() as db:
        case = case_of(rt, db, planned.id)
    if case.message and case.is_unanswered:
        return "failed" if case.message.stage is Stage.PARKED else "waiting"
    for outgoing in case.outgoing_rows:
        if outgoing.state not in outbox.TAKEN:
            return "waiting" if outgoing.state in (Delivery.QUEUED, Delivery.SENDING) else outgoing.state.value
    return "sent" if case.outgoing_rows else "no reply was needed"
