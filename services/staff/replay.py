"""The dry run: stored messages against today's rules, prompts and model, with the context that they had then."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from core.errors import InputError
from core.logs import describe
from core.messages import Address, Via
from core.people import Person
from pipeline import graph
from pipeline.inputs import Arrival, Turn
from pipeline.outcome import Outcome
from services.inbound import screening, second_opinions
from services.memory.recall import StoredMemory
from services.runtime import Runtime
from services.staff import backlog
from services.turn import person_state, snapshots, spending
from store import backlog as queries
from store import counters, inbox, outbox, people, turns
from store.inbox import InboundRow
from store.turns import TurnRow

SAFETY = ("risk", "kind", "special", "minor")
_DECISIONS = (*SAFETY, "path", "signals", "eligible", "line", "emotion", "language")


@dataclass(frozen=True)
class Selection:
    ids: Sequence[str] = ()
    state: backlog.State | None = None
    person: Address | None = None
    via: Via | None = None
    since: datetime | None = None
    until: datetime | None = None


@dataclass(frozen=True)
class Comparison:
    id: int
    was: Mapping[str, Any] | None  # none if it was never answered
    now: Mapping[str, Any]
    changed: bool
    safety_changed: bool
    changes: tuple[str, ...]  # safety decisions first


def importance(comparison: Comparison) -> tuple[bool, bool, int]:
    return not comparison.safety_changed, not comparison.changed, comparison.id


def select(rt: Runtime, selection: Selection) -> list[backlog.Id]:
    """Those that meet every condition given."""
    chosen: list[list[backlog.Id]] = []
    with rt.store.read() as db:
        if selection.ids:
            chosen.append([_existing(db, id_) for id_ in selection.ids])
        person = people.find(db, selection.person) if selection.person else None
        if selection.person and person is None:
            raise InputError("nobody has that address")
        narrowing = (person.id if person else None, selection.via, selection.since, selection.until)
        if any(narrowing):
            theirs, ours = queries.ids_within(db, *narrowing)
            narrowed: list[backlog.Id] = [*theirs, *(f"out-{id_}" for id_ in ours if selection.ids or selection.state)]
    if selection.state:
        chosen.append([item.id for item in backlog.items(rt) if item.state is selection.state])
    if any(narrowing):
        chosen.append(narrowed)
    others = [set(each) for each in chosen[1:]]
    return [id_ for id_ in dict.fromkeys(chosen[0] if chosen else ()) if all(id_ in each for each in others)]


def _existing(db: Connection, text: str) -> backlog.Id:
    if parts := re.fullmatch(r"(out-)?(\d{1,18})", text.strip(), re.ASCII):
        if parts[1] and outbox.get(db, int(parts[2])):
            return f"out-{int(parts[2])}"
        if not parts[1] and inbox.get(db, int(parts[2])):
            return int(parts[2])
    raise InputError(f"there is no message {text}: `stillhere queue list` shows ids")


class DryRun:
    """It has no channels, and a store that refuses writes. Only the audit log and the day's spend learn of it."""

    def __init__(self, rt: Runtime, actor: str, chosen: Sequence[backlog.Id]) -> None:
        rt.audit(actor, "replay", listing(chosen))
        self._live, self._tokens = rt, 0
        self._rt = replace(rt, store=rt.store.read_only(), channels={})

    def close(self) -> None:
        self._rt.store.close()
        if self._tokens:
            with self._live.change() as change:
                counters.count(change.db, change.now, spending.TOKENS, self._tokens)

    def compare(self, id_: backlog.Id) -> Comparison | None:
        """None for what has no conversation to replay: an unreadable update, or a send that answers nothing."""
        with self._rt.store.read() as db:
            message = inbox.get(db, id_) if isinstance(id_, int) else None
            person = people.get(db, message.person_id) if message else None
            if message is None or person is None:
                return None
            past = turns.get(db, message.turn_id) if message.turn_id else None
            sent = [outgoing.text for outgoing in outbox.of_turn(db, past.id) if not outgoing.copies] if past else []
        was = _summary(past.trace, sent) if past else None
        try:
            outcome = self._again(message, *self._context(person, message, past))
            self._tokens += sum(call.tokens for call in outcome.trace.calls)
            now = _summary(outcome.trace.as_json(), [reply.text for reply in outcome.replies])
        except Exception as error:
            now = {"error": describe(error)}
        changes = tuple(name for name in now if (was or {}).get(name) != now[name])
        safety = bool(set(changes) & set(SAFETY)) if was else now.get("risk", "low") != "low"
        return Comparison(message.id, was, now, bool(changes), safety, changes)

    def _context(self, person: Person, message: InboundRow, past: TurnRow | None) -> tuple[Arrival, snapshots.Read]:
        """What was read then. Where it never got that far, today's stands in."""
        with self._rt.store.read() as db:
            if stored := inbox.snapshot(db, message.id):
                arrival = snapshots.arrival(db, stored)
            else:
                arrival, _ = screening.arrival_of(self._rt, db, person, message)
            if past and past.snapshot:
                return arrival, snapshots.read(db, past.id, past.snapshot)
            state = replace(arrival.state, replies=person_state.state(self._rt, db, person).replies)
        return arrival, snapshots.Read(Turn(state, ()))

    def _again(self, message: InboundRow, arrival: Arrival, read: snapshots.Read) -> Outcome:
        resources = self._rt.resources()
        fresh, outcome = graph.screen(arrival, resources)
        if outcome is None:
            with self._rt.store.read() as db:
                talk = read.turn.talk if message.turn_id else second_opinions.talk_before(db, arrival, message)
            fresh, outcome = graph.reconsider(arrival, fresh, talk, resources)
        if outcome:
            return outcome
        # In a burst, the other fragments keep the verdicts that they had.
        old = snapshots.screening(message) if message.screening else None
        screenings = tuple(fresh if each == old else each for each in read.turn.screenings)
        turn = replace(read.turn, screenings=screenings if fresh in screenings else (fresh,), over_budget=False)
        memory = StoredMemory(self._rt.store, arrival.state.person.id, read.memory, read.records)
        return graph.turn(turn, resources, memory)


def listing(chosen: Sequence[backlog.Id]) -> str:
    return f"{len(chosen)} selected: {', '.join(map(str, chosen[:200]))}"


def _summary(trace: Mapping[str, Any], replies: list[str]) -> dict[str, Any]:
    return {name: trace[name] for name in _DECISIONS} | {"reply": "\n\n".join(replies)}
