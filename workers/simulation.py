"""A conversation through the real services, in a throwaway store, on a virtual clock."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from channels.catalogue import CAPABILITIES
from channels.local.channel import RehearsalChannel
from core.clock import VirtualClock
from core.errors import InputError
from core.judgments import Language
from core.messages import Address, Attachment, Author, Button, Form, Inbound, Quote, Via
from core.people import Loop
from core.settings import Settings
from core.text import bare
from core.work import NoBell
from pipeline.inputs import Resources
from pipeline.media.media_process import MediaProcess
from pipeline.text import places
from services.inbound import intake
from services.memory import documents
from services.outbound import templates
from services.runtime import Runtime
from store import documents as stored_documents
from store import erasure, inbox, outbox, people, schema, turns
from store.database import Store
from workers.inline import Inline

_COPY = "conversation.db"


@dataclass(frozen=True)
class _Bubble:
    """A message on their screen."""

    step: int
    ref: str
    text: str
    theirs: bool


class Conversation:
    """One person. Each step returns the replies that it led to, and the trace of its turn."""

    def __init__(self, rt: Runtime, address: Address, country: str | None = None, timezone: str | None = None) -> None:
        assert isinstance(rt.clock, VirtualClock)
        self.clock, self.lanes, self.address = rt.clock, Inline(rt), address
        self.rt = self.lanes.rt
        self._place = {"country": country, "timezone": timezone}
        self._sent = self._seen = self.person_id = 0
        self._buttons: tuple[Button, ...] = ()
        self._step, self._screen = 0, list[_Bubble]()

    def enrol(self, *, onboarded: bool) -> None:
        """Someone new has told us where they are only if their number does."""
        now = self.clock.now()
        known: dict[str, Any] = self._place if onboarded or self.address.via in (Via.SMS, Via.WHATSAPP) else {}
        settled = {"consented_at": now, "loop": Loop.CHECKIN} if onboarded else {}
        with self.rt.store.write() as db:
            self.person_id = people.add(db, self.address, now, language=Language.ENGLISH, **known, **settled).id

    def send(self, form: Form, text: str, attachments: tuple[Attachment, ...] = (), **details: Any) -> dict[str, Any]:
        self._sent += 1
        ref = details.pop("ref", f"theirs-{self._sent}")
        update = Inbound(f"simulated:{self.address}:{self._sent}", self.address, form, text, ref=ref, **details)
        update = replace(update, attachments=attachments)
        self._screen.append(_Bubble(self._step, ref, text, theirs=True))
        message_id = intake.receive(self.rt, update)
        self.lanes.drain()
        with self.rt.store.read() as db:
            message = inbox.get(db, message_id) if message_id else None
            # An erasure takes the message with it, and leaves a confirmation that belongs to nobody.
            left = erasure.farewell(db, self.clock.now()) if message_id and not message else None
            farewell = outbox.get(db, left) if left else None
            answered = message or farewell
            turn = turns.get(db, answered.turn_id) if answered and answered.turn_id else None
        return {"replies": self._replies(farewell), "trace": turn.trace if turn else None}

    def forward(self, text: str) -> dict[str, Any]:
        return self.send(Form.TEXT, text, author=Author.ANOTHER)

    def quote(self, text: str, which: int | str) -> dict[str, Any]:
        """Quotes a step's last reply, or the latest message with those words. Other words are from another chat."""
        if isinstance(which, int):
            return self.send(Form.TEXT, text, quote=Quote(self._ref_in(which, theirs=False)))
        refs = [each.ref for each in self._screen if which.casefold() in each.text.casefold()]
        return self.send(Form.TEXT, text, quote=Quote(refs[-1] if refs else None, which))

    def edit(self, text: str, step: int | None = None) -> dict[str, Any]:
        """Changes that step's message, or their last."""
        return self.send(Form.EDIT, text, ref=self._ref_in(step, theirs=True))

    def _ref_in(self, step: int | None, *, theirs: bool) -> str:
        refs = [each.ref for each in self._screen if each.theirs == theirs and step in (None, each.step)]
        if not refs:
            where = "before it" if step is None else f"in step {step}"
            raise InputError(f"there is no {'message to edit' if theirs else 'reply to quote'} {where}")
        return refs[-1]

    def attach(self, form: Form, file: Path, caption: str) -> dict[str, Any]:
        if not file.is_file():
            raise InputError(f"there is no file {file}")
        return self.send(form, caption, (Attachment(str(file.absolute()), size=file.stat().st_size),))

    def tap(self, which: int | str) -> dict[str, Any]:
        """By its label or its index. Where there are no buttons, the label is typed."""
        named = [
            button
            for index, button in enumerate(self._buttons)
            if which == index or bare(str(which)) == bare(button.label)
        ]
        if not named:
            labels = ", ".join(button.label for button in self._buttons) or "none"
            raise InputError(f"the last reply has no button {which!r} (it has: {labels})")
        if CAPABILITIES[self.address.via].buttons:
            return self.send(Form.TAP, named[0].value)
        return self.send(Form.TEXT, named[0].label)

    def wait(self, how_long: timedelta) -> dict[str, Any]:
        self.lanes.wait_until(self.clock, self.clock.now() + how_long)
        return {"replies": self._replies(), "trace": None}

    def _replies(self, farewell: outbox.OutboundRow | None = None) -> list[dict[str, Any]]:
        with self.rt.store.read() as db:
            person = people.find(db, self.address)
            outgoing_rows = outbox.after(db, person.id, self._seen) if person else [farewell] if farewell else []
        self._seen = outgoing_rows[-1].id if outgoing_rows else self._seen
        sent = [outgoing for outgoing in outgoing_rows if outgoing.state in outbox.TAKEN and outgoing.tried_at]
        self._buttons = sent[-1].buttons if sent else self._buttons
        refs = ((each.provider_id or "").rpartition(":")[2] for each in sent)
        self._screen += (_Bubble(self._step, ref, each.text, False) for ref, each in zip(refs, sent, strict=True))
        self._step += 1
        return [
            {
                "text": each.text,
                "buttons": [button.label for button in each.buttons],
                "at": str(each.tried_at).replace(" ", "T"),
            }
            for each in sent
        ]


def simulated(settings: Settings, store: Store, resources: Resources, start: datetime) -> Runtime:
    """Every channel is local, whatever the settings say."""
    channels = dict.fromkeys(Via, RehearsalChannel())
    base_url = settings.public_url or "http://127.0.0.1:8000"
    return Runtime(
        settings,
        VirtualClock(start),
        store,
        NoBell(),
        channels,
        resources.programme,
        lambda: resources,
        "simulated",
        base_url,
    )


class Laboratory:
    """Gives each conversation a copy of a store that was prepared once for its programme."""

    def __init__(self, settings: Settings, folder: Path, library: Store | None = None) -> None:
        """`library` is the operator's store, from which only their documents are read."""
        self._library = library
        self._settings, self._folder = settings.model_copy(update={"oncall": ()}), folder
        self._prepared: dict[int, Path] = {}
        self._media = MediaProcess()
        self._store = Store.sqlite(folder / _COPY, durable=False)  # one, since it keeps the statements that it compiled

    @contextmanager
    def conversation(
        self, resources: Resources, via: Via, country: str | None, timezone: str | None, start: datetime | None
    ) -> Iterator[Conversation]:
        country = country or self._settings.country or "US"
        zone = ZoneInfo(timezone or places.main_zone(country) or "UTC")
        start = start or datetime.combine(datetime.now(UTC).date(), time(10))
        shutil.copy(self._blank(resources), self._folder / _COPY)
        settings = self._settings.model_copy(update={"country": country})
        rt = simulated(settings, self._store, resources, start if start.tzinfo else start.replace(tzinfo=zone))
        try:
            yield Conversation(replace(rt, media_process=self._media), Address(via, "simulated"), country, zone.key)
        finally:
            self._store.close()

    def _blank(self, resources: Resources) -> Path:
        if id(resources.programme) not in self._prepared:
            path = self._prepared[id(resources.programme)] = self._folder / f"blank-{len(self._prepared)}.db"
            rt = simulated(self._settings, Store.sqlite(path), resources, datetime.now(UTC))
            schema.migrate(rt.store)
            if self._library:
                with self._library.read() as theirs, rt.store.write() as db:
                    stored_documents.copy(theirs, db)
            documents.index(rt)
            with rt.store.write() as db:
                templates.save_approved(db, {key: f"HX-{key[0]}" for key in templates.wording(resources.programme)})
            rt.store.close()
        return self._prepared[id(resources.programme)]
