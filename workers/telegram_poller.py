"""Long polling, for a bot with no public address. Telegram allows one poller, so clocks take a lease on the job."""

import threading
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from channels.telegram import polling
from channels.telegram.channel import TelegramChannel
from core.messages import Inbound, Unreadable, Via
from services.inbound import intake
from services.oncall import alerts
from services.runtime import Runtime
from store import leases
from workers.repeating import repeat

_LEASE, _LEASE_SECONDS, _RENEW_SECONDS = "telegram-poller", 10, 2


class Poller:
    def __init__(self, rt: Runtime, channel: TelegramChannel) -> None:
        self._rt, self._channel = rt, channel
        self._lease: leases.Lease | None = None
        self._polling = threading.Event()

    def start(self, stop: threading.Event) -> None:
        repeat("holding the Telegram lease", _RENEW_SECONDS, partial(self._hold, stop), stop)

    def stop(self) -> None:
        self._polling.set()
        if self._lease:
            with suppress(SQLAlchemyError), self._rt.store.write() as db:  # it runs out by itself
                leases.release(db, self._lease)

    def _hold(self, stop: threading.Event) -> None:
        with self._rt.store.write() as db:
            if self._lease and leases.renew(db, self._lease, _LEASE_SECONDS):
                return
            self._polling.set()
            lease = None if stop.is_set() else leases.take(db, _LEASE, _LEASE_SECONDS)
        self._lease = lease
        if lease:
            self._polling = threading.Event()
            work = (self._channel, self._handle, self._polling, self._trouble)
            threading.Thread(target=polling.poll, args=work, name="telegram", daemon=True).start()

    def _handle(self, update: Inbound | Unreadable) -> None:
        intake.receive(self._rt, update)

    def _trouble(self, detail: str) -> None:
        with self._rt.change() as change:
            # Otherwise the other poller is the clock that has taken over from this one.
            if self._lease and leases.renew(change.db, self._lease, _LEASE_SECONDS):
                alerts.outage(change, Via.TELEGRAM, detail)
