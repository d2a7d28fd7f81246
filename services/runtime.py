"""Everything that a service needs, passed in."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from core.clock import Clock
from core.messages import Address, Channel, Via
from core.people import Person
from core.settings import Settings
from core.work import Doorbell, Lane, Purpose
from pipeline.inputs import Resources
from pipeline.media.media_process import MediaProcess
from pipeline.trace import Trace
from programmes.programme import Programme
from store import audit_log, outbox
from store.database import Store


@dataclass(frozen=True)
class Handled:
    """A turn that was committed, for whoever watches from outside."""

    turn_id: int
    via: Via
    received_at: datetime
    trace: Trace


@dataclass(frozen=True)
class Runtime:
    settings: Settings
    clock: Clock
    store: Store
    doorbell: Doorbell
    channels: Mapping[Via, Channel]
    programme: Programme
    resources: Callable[[], Resources]  # loads the models on first use, so only workers pay for them
    secret: str = field(repr=False)
    base_url: str  # where links point
    media_process: MediaProcess = field(default_factory=MediaProcess)
    observer: Callable[[Handled], None] | None = None  # it must neither wait nor raise

    @contextmanager
    def change(self) -> Iterator["Change"]:
        """One transaction. The doorbell rings only once it has committed."""
        with self.store.write() as db:
            change = Change(self, db, self.clock.now())
            yield change
        for lane, key, first in change.rings:
            self.doorbell.ring(lane, key, first=first)
        if self.observer:
            for handled in change.handled:
                self.observer(handled)

    def audit(self, actor: str, action: str, detail: str = "") -> None:
        """For what changes nothing else."""
        with self.change() as change:
            change.audit(actor, action, detail)


@dataclass(frozen=True)
class Change:
    rt: Runtime
    db: Connection
    now: datetime
    rings: list[tuple[Lane, int, bool]] = field(default_factory=list)
    handled: list[Handled] = field(default_factory=list)

    def ring(self, lane: Lane, key: int | None, *, first: bool = False) -> None:
        if key is not None:
            self.rings.append((lane, key, first))

    def post(self, to: Address, purpose: Purpose, text: str, **values: Any) -> int | None:
        """Queues a message, and returns its id. None if it would be a second card for one message of theirs."""
        outgoing_id = outbox.add(self.db, to, purpose, text, self.now, **values)
        self.ring(purpose.lane, outgoing_id)
        return outgoing_id

    def tell(self, person: Person, purpose: Purpose, text: str, **values: Any) -> int | None:
        return self.post(person.address, purpose, text, person_id=person.id, epoch=person.epoch, **values)

    def send_again(self, outgoing: outbox.OutboundRow) -> None:
        self.ring(outgoing.purpose.lane, outbox.add_copy(self.db, outgoing, self.now))

    def audit(self, actor: str, action: str, detail: str = "") -> None:
        """The detail holds ids, never a person's words or address."""
        audit_log.record(self.db, self.now, actor, action, detail)
