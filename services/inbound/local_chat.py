"""The local channel's two ends: saying something, and reading the conversation back."""

import uuid
from dataclasses import dataclass
from typing import Any

from core.messages import Address, Button, Form, Inbound
from core.work import Delivery
from services.inbound import intake
from services.runtime import Runtime
from store import inbox, outbox, people, turns


@dataclass(frozen=True)
class ChatEntry:
    key: str
    theirs: bool
    text: str
    buttons: tuple[Button, ...] = ()
    purpose: str | None = None
    trace: Any = None
    form: Form = Form.TEXT


@dataclass(frozen=True)
class Transcript:
    entries: tuple[ChatEntry, ...] = ()
    busy: bool = False  # a reply is still on its way


def say(rt: Runtime, address: Address, form: Form, text: str) -> int | None:
    return intake.receive(rt, Inbound(f"local:{uuid.uuid4().hex}", address, form, text))


def read(rt: Runtime, address: Address, limit: int = 100) -> Transcript:
    with rt.store.read() as db:
        person = people.find(db, address)
        if person is None:
            return Transcript()
        # Read in the order in which work moves, so that nothing in between is missed.
        busy = bool(inbox.waiting(db, person.id, limit=1))
        outgoing_rows = outbox.latest(db, person.id, limit)
        messages = inbox.latest(db, person.id, limit)
        traces = turns.traces(db, {each.turn_id for each in outgoing_rows} | {each.turn_id for each in messages})
    labels = {button.value: button.label for outgoing in outgoing_rows for button in outgoing.buttons}
    timeline = []
    for message in messages:
        trace = traces.get(message.turn_id)
        text = labels.get(message.text, message.text) if message.form is Form.TAP else message.text
        why_silent = trace if trace and trace["silence"] else None
        entry = ChatEntry(f"in-{message.id}", True, text, trace=why_silent, form=message.form)
        timeline.append((message.received_at, 0, message.id, entry))
    for outgoing in outgoing_rows:
        if outgoing.state in outbox.TAKEN:
            trace = traces.pop(outgoing.turn_id, None)
            entry = ChatEntry(f"out-{outgoing.id}", False, outgoing.text, outgoing.buttons, outgoing.purpose, trace)
            timeline.append((outgoing.created_at, 1, outgoing.id, entry))
    busy = busy or any(outgoing.state in (Delivery.QUEUED, Delivery.SENDING) for outgoing in outgoing_rows)
    return Transcript(tuple(entry for *_, entry in sorted(timeline, key=lambda each: each[:3])), busy)
