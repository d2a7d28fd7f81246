"""The outbox under any order of sends, outcomes, callbacks, deaths and sweeps, judged from the provider's side."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from channels.local.channel import LocalChannel
from core.messages import Refusal, Refused, Retry, SendProgress, Sent, StatusReport, Unknown, Via
from core.settings import Settings
from core.work import Delivery, Purpose
from services.outbound import delivery, send_results
from services.staff import backlog
from store import outbox
from store.tables import whole_schema
from tests.services.outbound.rig import Death
from tests.world import START, World
from workers.simulation import simulated

# What the provider does with a send: whether it takes it, and what the sender learns.
FATES = {
    "sent": (True, lambda id_: Sent(id_)),
    "throttled": (False, lambda _: Retry("throttled")),
    "refused": (False, lambda _: Refused(Refusal.REJECTED, "refused")),
    "answer lost": (True, lambda _: Unknown("no answer")),
    "request lost": (False, lambda _: Unknown("no answer")),
    "died after": (True, None),
    "died before": (False, None),
}
RANKS = {Delivery.SENT: 1, Delivery.DELIVERED: 2, Delivery.READ: 3}


class Provider(LocalChannel):
    def __init__(self):
        vars(self).update(taken=[], fates=[], meanwhile=[])

    def send(self, message):
        takes, answer = FATES[self.fates.pop() if self.fates else "sent"]
        self.taken.extend([message] if takes else [])
        while self.meanwhile:
            self.meanwhile.pop()()
        if answer is None:
            raise Death
        return answer(f"id-{message.id}")

    def find_sent(self, message, since):
        return [f"id-{each.id}" for each in self.taken if each.text == message.text]


class Outbox(RuleBasedStateMachine):
    def __init__(self, store, resources):
        super().__init__()
        with store.write() as db:
            for name in ("reviews", "people"):
                db.execute(whole_schema().tables[name].delete())
        self.provider, rt = Provider(), simulated(Settings(STILLHERE_COUNTRY="US"), store, resources, START)
        self.world = World(replace(rt, channels={Via.SMS: self.provider}))
        self.rt, self.people = self.world.rt, [self.world.someone(Via.SMS).stored for _ in range(2)]
        self.posted, self.ranks = 0, {}

    def outgoing_rows(self):
        with self.rt.store.read() as db:
            return outbox.where(db)

    @rule(
        who=st.sampled_from([0, 0, 1]),
        purposes=st.lists(st.sampled_from([Purpose.STAFF] * 3 + [Purpose.CARD]), max_size=3),
    )
    def post(self, who, purposes):
        with self.rt.change() as change:
            for purpose in purposes:
                self.posted += 1
                change.tell(self.people[who], purpose, f"{purpose} {self.posted}")

    @precondition(lambda self: self.posted)
    @rule(
        fates=st.lists(st.sampled_from(list(FATES)), min_size=1, max_size=3),
        backwards=st.booleans(),
        raced=st.booleans(),
    )
    def ring_for_every_message(self, fates, backwards, raced):
        """A doorbell may ring for anything, in any order, and for a second worker while the first is sending."""
        self.provider.fates[:] = fates
        for outgoing in self.outgoing_rows()[:: -1 if backwards else 1]:
            self.provider.meanwhile[:] = [lambda id_=outgoing.id: delivery.send(self.rt, id_)] if raced else []
            with suppress(Death):
                delivery.send(self.rt, outgoing.id)
        self.provider.fates[:] = self.provider.meanwhile[:] = []

    @precondition(lambda self: self.provider.taken)
    @rule(pick=st.integers(0, 20), status=st.sampled_from(list(SendProgress)))
    def callback(self, pick, status):
        message = self.provider.taken[pick % len(self.provider.taken)]
        send_results.record_status(self.rt, StatusReport(message.id, f"id-{message.id}", status))

    @rule(seconds=st.sampled_from([1, 16, 31]))
    def sweep(self, seconds):
        self.rt.clock.move_to(self.rt.clock.now() + timedelta(seconds=seconds))
        send_results.sweep(self.rt)

    @invariant()
    def only_a_card_is_said_twice(self):
        for text, times in Counter(message.text for message in self.provider.taken).items():
            assert times <= (3 if text.startswith(Purpose.CARD) else 1)

    @invariant()
    def each_persons_messages_are_in_order(self):
        for person in self.people:
            theirs = [each for each in self.provider.taken if each.address == person.address]
            ordinary = [each.id for each in theirs if each.text.startswith(Purpose.STAFF)]
            assert ordinary == sorted(ordinary)

    @invariant()
    def a_status_is_true_and_only_advances(self):
        taken = {message.id for message in self.provider.taken}
        for outgoing in self.outgoing_rows():
            rank = RANKS.get(outgoing.state, 0)
            assert rank >= self.ranks.get(outgoing.id, 0)
            assert not rank or outgoing.id in taken or outgoing.purpose is Purpose.CARD
            self.ranks[outgoing.id] = rank

    def teardown(self):
        """Once the provider behaves, every message has arrived or is listed for staff."""
        for _ in range(4):
            self.world.wait(minutes=2)
        self.only_a_card_is_said_twice()
        self.each_persons_messages_are_in_order()
        items, outgoing_rows = backlog.items(self.rt), self.outgoing_rows()
        assert {item.state for item in items} <= {backlog.State.FAILED, backlog.State.UNKNOWN}
        listed = {each.text for each in outgoing_rows if backlog.id_of(each) in {item.id for item in items}}
        assert {each.text for each in outgoing_rows} == listed | {message.text for message in self.provider.taken}


def test_nothing_is_lost_or_said_twice_whatever_happens_in_whatever_order(store, resources):
    run_state_machine_as_test(
        lambda: Outbox(store, resources), settings=settings(max_examples=15, stateful_step_count=20)
    )
