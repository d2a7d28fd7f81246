"""Two web processes and two workers share the load, and each person's replies stay in order.

python -m bench.scale_out [--people 40] [--messages 10]

The four share only PostgreSQL and Redis, as they would on four machines. A person's messages go to each web process
in turn, and do not wait for replies. It exits with 1 if one was lost, repeated or out of order, or a process sat idle.
"""

import argparse
import asyncio
import json
import random
import sys
from collections import Counter

from bench import drill_verdict as verdict
from bench.load import stacks
from bench.load.outside import FIRST_CHAT, Outside
from bench.load.traffic import TEXTS
from core.work import Delivery, Stage
from scripts import servers as private
from store.tables.messages import inbound, outbox
from tests.processes.service import eventually

_RATE = 4  # messages a second
_WORK = {"web": "stored message", "worker": "answered message"}


def run(people, messages, **settings):
    with (
        Outside() as outside,
        private.running() as servers,
        stacks.ours(outside, servers, crowd=people, exchanges=0, workers=2, webs=2, **settings) as stack,
    ):
        outside.model_seconds, outside.keeping, dice = 0.3, True, random.Random(1)
        wrote = {FIRST_CHAT + at: [10_000 + at * messages + n for n in range(messages)] for at in range(people)}

        async def write(chat):
            for day in wrote[chat]:
                await asyncio.sleep(dice.uniform(0, 2 * people / _RATE))
                await outside.post(stack.urls[day % 2], chat, f"{TEXTS[day * 21 % len(TEXTS)]}, day {day}")

        async def everyone():
            await asyncio.gather(*map(write, wrote))

        def is_over():
            answered = all(row.stage is Stage.DONE for row in stack.service.rows(inbound))
            return answered and all(row.state is Delivery.SENT for row in stack.service.rows(outbox))

        outside.run(everyone())
        eventually(is_over, 300)
        turns = verdict.turns_by_address(stack.service.rows(inbound), stack.service.rows(outbox))
        counts = Counter(messages=people * messages, replies=sum(map(len, outside.received.values())))
        for chat, days in wrote.items():
            counts.update(
                verdict.judge(verdict.Conversation(days, outside.received[chat], [], set(), turns[str(chat)]))
            )
        shares = {
            name: (stack.service.folder / f"{name}.log").read_text().count(_WORK[name.partition(".")[0]])
            for name in ("web", "web.2", "worker", "worker.2")
        }
        return counts, shares


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.scale_out", description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=40)
    parser.add_argument("--messages", type=int, default=10, help="from each person")
    given = parser.parse_args()
    found, shares = run(given.people, given.messages)
    print(json.dumps({**found, "handled_by": shares}))
    return int(not verdict.passes(found) or not all(shares.values()))


if __name__ == "__main__":
    sys.exit(main())
