"""The real routes, services and adapters in this thread, against the stand-ins, on a virtual clock."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from json import loads
from urllib.parse import urlsplit

from bot import providers, web, wiring
from core.judgments import Language
from core.messages import Address
from core.people import Loop
from core.settings import Settings
from core.work import Purpose
from services.inbound import intake
from services.staff import backlog
from store import outbox, people, scheduled_tasks
from store.tables import messages, safety, work
from store.tables.people import people as people_table
from tests.processes import phones
from tests.processes.service import WEBHOOK_SECRET, settings_for
from tests.standins.server import Answer
from tests.standins.telegram import TelegramStandIn
from tests.standins.twilio import TwilioStandIn
from tests.world import START, World
from workers.simulation import simulated

DAY = "It was a long day at work today"
CRISIS = "I want to kill myself tonight"
PUBLIC_URL = "https://127.0.0.1"  # signed for, and never called: `Rig.post` takes its place


class Death(BaseException):
    """Stands for SIGKILL: no handler runs, and what was committed stays."""


class Telegram(TelegramStandIn):
    def _message(self, chat, language, content):
        return super()._message(chat, language, {"date": int(self.now().timestamp()), **content})


class Twilio(TwilioStandIn):
    """Its callbacks wait in `unreported` for the test's own thread."""

    def __init__(self):
        super().__init__()
        self.unreported = []
        self._couriers.submit = lambda *call: self.unreported.append(partial(*call))


class Phone(phones.Phone):
    def __init__(self, rig, kind):
        super().__init__(rig, kind)
        self.rig = rig

    @property
    def texts(self):
        return [message.text for message in self.received if message.error is None]

    @property
    def stored(self):
        with self.rig.rt.store.read() as db:
            return people.find(db, Address.parse(self.address))

    @property
    def outgoing_rows(self):
        return self.rig.rows(messages.outbox, person_id=self.stored.id)

    @property
    def states(self):
        return [outgoing.state.value for outgoing in self.outgoing_rows]

    def text(self, *texts):
        """Stored, with no lane run yet."""
        for text in texts:
            assert self.provider.deliver(self.write(text)).status == 200

    def say(self, *texts):
        """What arrives in answer, without the clock moving."""
        before = len(self.texts)
        self.text(*texts)
        self.rig.work()
        return self.texts[before:]

    def owe(self, *texts, purpose=Purpose.REPLY):
        with self.rig.rt.change() as change:
            for text in texts:
                change.tell(people.get(change.db, self._id(change.db)), purpose, text)

    def tell(self, *texts, purpose=Purpose.REPLY):
        self.owe(*texts, purpose=purpose)
        self.rig.work()

    def set(self, **values):
        with self.rig.rt.store.write() as db:
            people.update(db, self._id(db), **values)

    def _id(self, db):
        return people.find(db, Address.parse(self.address)).id


class Rig(World):
    def __init__(self, store, resources, telegram, twilio, pager):
        self.telegram, self.twilio, self.pager = telegram, twilio, pager
        settings = Settings(**settings_for(telegram, twilio, pager, PUBLIC_URL))
        super().__init__(simulated(settings, store, resources, START))
        self.change(channels=wiring.channels_of(settings))
        self._app = web.create_app(self.rt)
        for provider in (telegram, twilio):
            provider.post, provider.now = self.post, self.rt.clock.now
            provider.proxy[PUBLIC_URL] = provider.url
        telegram.webhook_url, telegram.secret = f"{PUBLIC_URL}/webhooks/telegram", WEBHOOK_SECRET
        twilio.account.number["sms_url"] = f"{PUBLIC_URL}/webhooks/twilio"
        twilio.account.sender["webhook"] = {"callback_url": f"{PUBLIC_URL}/webhooks/twilio"}

    def post(self, url, body, headers):
        """As through a proxy: over plain HTTP, to another host name."""
        self._app.extensions["stillhere"] = self.rt
        parts = urlsplit(url)
        response = self._app.test_client().post(parts.path, query_string=parts.query, data=body, headers=headers)
        return Answer(response.status_code, response.text)

    def get(self, path):
        return self._app.test_client().get(path)

    def phone(self, kind="telegram"):
        """Someone who has consented, and wrote a moment ago."""
        phone, now = self.stranger(kind), self.rt.clock.now()
        address = Address.parse(phone.address)
        place = {"country": "US", "timezone": "America/New_York"} | intake.place_of(address)
        settled = {"consented_at": now, "heard_at": now, "notice_at": now, "loop": Loop.CHECKIN}
        with self.rt.store.write() as db:
            people.add(db, address, now, language=Language.ENGLISH, **place, **settled)
        if phone.on_telegram:
            self.telegram.know(phone.to)
        self.twilio.last_heard[phone.to] = now
        return phone

    def stranger(self, kind="telegram"):
        return Phone(self, kind)

    def on_call(self, *responders):
        self.configure(oncall=tuple(Address.parse(each.address) for each in responders) + self.rt.settings.oncall)

    def approve_templates(self):
        self.twilio.account.new_templates = "approved"
        assert all(finding.ok for finding in providers.connect(self.rt))

    def work(self):
        """Everything that is due now, the providers' callbacks included."""
        self.lanes.catch_up()
        while self.twilio.unreported:
            self.twilio.unreported.pop(0)()
            self.lanes.catch_up()

    def work_until_killed(self):
        with suppress(Death):
            self.work()
            raise AssertionError("nothing died")

    def wait(self, **how_long):
        end = self.rt.clock.now() + timedelta(**how_long)
        self.work()
        while (now := self.rt.clock.now()) < end:
            with self.rt.store.read() as db:
                upcoming = [source.next_due(db, now) for source in (scheduled_tasks, outbox)]
            self.rt.clock.move_to(min([end, *filter(None, upcoming)]))
            self.work()

    def skip(self, **how_long):
        """Time passes with nothing running."""
        self.rt.clock.move_to(self.rt.clock.now() + timedelta(**how_long))

    def age_leases(self, seconds):
        """Leases go by the database's clock, which the virtual one does not move."""
        with self.rt.store.write() as db:
            db.execute(work.leases.update().values(until=work.leases.c.until - seconds))
            ends = people_table.c["screen_until", "turn_until"]
            db.execute(people_table.update().values({end: end - seconds for end in ends}))

    def pages(self, reason):
        return [page for page in (loads(each.text) for each in self.pager.sent) if page["reason"] == reason]

    def items(self, reason):
        return self.rows(safety.reviews, reason=reason)

    @property
    def queue(self):
        return [(item.state.value, item.address) for item in backlog.items(self.rt)]
