"""The fault drill: a crowd writes in while processes are killed and providers misbehave.

python -m bench.drill embedded|full [--messages 5000] [--people 500] [--rate 8] [--rounds 2] [--seed 1]

It exits with 1 unless nothing was lost, answered twice or out of order, and every unknown send is listed.
"""

import argparse
import json
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from functools import partial

import redis
from sqlalchemy import func, select

from bench import drill_verdict as verdict
from bench.drill_crowd import Crowd, cast, markers
from channels.transport import ANSWER_SECONDS
from core.judgments import Language
from core.messages import Address
from core.people import Loop
from core.work import Delivery, Stage
from scripts import servers as private
from store import people
from store.tables.messages import inbound, outbox
from store.tables.work import marks
from tests.processes.service import Service, eventually
from tests.standins.model import ModelStandIn, Quirk
from tests.standins.server import Fault

_SEND_FAULTS = dict.fromkeys(Fault, 0.005) | {Fault.THROTTLE: 0.05}
_MODEL_FAULTS = {Fault.THROTTLE: 0.01, Fault.ERROR_BEFORE: 0.01, Fault.HANG_BEFORE: 0.005, Quirk.PROSE: 0.01}
_BEFORE = (Fault.ERROR_BEFORE, Fault.HANG_BEFORE, Fault.DROP_BEFORE)
_AFTER = (Fault.ERROR_AFTER, Fault.HANG_AFTER, Fault.DROP_AFTER)
_STANDSTILL_SECONDS = 120


def run(mode, messages=5000, crowd_size=500, rate=8.0, rounds=2, seed=1):
    """What was done and what was found, as counts."""
    with ExitStack() as running:
        servers = running.enter_context(private.running()) if mode == "full" else None
        second = running.enter_context(ModelStandIn())
        service = running.enter_context(
            Service(
                running.enter_context(tempfile.TemporaryDirectory()),
                *((servers.database_url(), servers.redis_url) if servers else ()),
                STILLHERE_FALLBACK_MODEL=second.model,
                STILLHERE_FALLBACK_BASE_URL=second.base_url,
                STILLHERE_FALLBACK_API_KEY=second.key,
            )
        )
        crowd = Crowd(cast(service, crowd_size, messages, seed), messages / rate)
        second.script = service.model.script
        _prepare(service, crowd, seed)
        started, counts = time.monotonic(), Counter(messages=messages, people=crowd_size)
        faults = _faults(service, servers) * rounds
        random.Random(seed).shuffle(faults)
        with crowd:
            for number, (name, strike) in enumerate(faults, 1):
                crowd.allowed = (number + 0.9) / (len(faults) + 1)
                eventually(lambda number=number: crowd.place >= number / (len(faults) + 1), messages / rate + 60)
                print(f"{time.monotonic() - started:4.0f} s  {crowd.place:4.0%}  {name}", file=sys.stderr)
                strike()
                counts[name] += 1
            crowd.allowed = 1.0
            _wait_for_the_end(service, crowd, messages)
        counts.update({"seconds": round(time.monotonic() - started), "webhooks repeated": crowd.repeats})
        counts["left to backfill"] = crowd.left_to_backfill
        counts.update(_findings(service, crowd))
        return counts


def _prepare(service, crowd, seed):
    """Everyone has consented already, so that each reply can carry its markers."""
    service.model.script.update(classify=crowd.classify, generate=crowd.generate)
    service.model.delay = 0.2
    service.twilio.statuses = ("delivered", "sent")
    service.launch()
    if service.is_full:
        service.start("worker.2")
        service.wait_for("worker.2")
    now = datetime.now(UTC)
    with service.store() as store, store.write() as db:
        for writer in crowd.writers:
            address = Address.parse(writer.phone.address)
            people.add(db, address, now, language=Language.ENGLISH, country="US", consented_at=now, loop=Loop.CHECKIN)
    eventually(lambda: service.rows(marks, name="backfill:whatsapp"))
    for number, provider in enumerate((service.telegram, service.twilio, service.pager)):
        provider.hang_seconds = ANSWER_SECONDS + 1
        provider.fail_at(_SEND_FAULTS, seed + number)
    service.model.fail_at(_MODEL_FAULTS, seed)


def _faults(service, servers):
    """One round."""

    def restart(stop, name):
        stop(name)
        service.start(name)
        service.wait_for(name)

    def interrupt(server, how):
        server.stop(how)
        time.sleep(3)
        server.start()

    killed = [(f"SIGKILL {name.partition('.')[0]}", partial(restart, service.kill, name)) for name in service.processes]
    if servers is None:
        return killed * 2 + [("SIGTERM up", partial(restart, service.terminate, "up"))]
    return [
        *killed,
        ("SIGTERM worker", partial(restart, service.terminate, "worker")),
        ("Redis emptied", lambda: redis.Redis.from_url(servers.redis_url).flushall()),
        ("Redis down", partial(interrupt, servers.redis, signal.SIGKILL)),
        ("PostgreSQL restarted", partial(interrupt, servers.postgres, signal.SIGINT)),
        ("PostgreSQL crashed", partial(interrupt, servers.postgres, signal.SIGQUIT)),
    ]


def _wait_for_the_end(service, crowd, messages):
    """Or for a standstill, which the verdict will explain."""
    done = select(func.count()).where(inbound.c.stage.in_((Stage.DONE, Stage.PARKED)))
    unsent = select(func.count()).where(outbox.c.state.in_((Delivery.QUEUED, Delivery.SENDING)))
    last, moved = None, time.monotonic()
    with service.store() as store:
        while time.monotonic() - moved < _STANDSTILL_SECONDS:
            with store.read() as db:
                answered, waiting = db.scalar(done), db.scalar(unsent)
            if crowd.is_done and answered >= messages and not waiting and time.monotonic() - moved > 3:
                return
            if (answered, waiting) != last:
                last, moved = (answered, waiting), time.monotonic()
            time.sleep(0.5)


def _findings(service, crowd):
    queue, stored = service.queue(), {row.id: row for row in service.rows(inbound)}
    unknown = [item for item in queue if item["state"] == "unknown"]
    turns = {stored[item["id"]].turn_id for item in unknown if item["id"] in stored}
    listed = {marker for row in stored.values() if row.turn_id in turns for marker in markers(row.text)}
    # Twilio's list shows what it took, so only a send that it never took stays in doubt there.
    doubts = [
        (request.fields.get("chat_id") or request.fields["To"], request.fields.get("text") or request.fields["Body"])
        for provider, hiding in ((service.telegram, _BEFORE + _AFTER), (service.twilio, _BEFORE))
        for request in provider.asked(provider.sends)
        if request.fault in hiding
    ]
    turns_of = verdict.turns_by_address(stored.values(), service.rows(outbox))
    counts = Counter()
    for writer in crowd.writers:
        phone, replies = writer.phone, [reply.text for reply in writer.phone.received]
        theirs = turns_of[Address.parse(phone.address).id]
        if writer.in_crisis:
            unsettled = service.rows(outbox, address=Address.parse(phone.address).id, state=Delivery.UNKNOWN)
            found = verdict.judge_crisis(replies, [row.text for row in unsettled])
        else:
            in_doubt = [text for to, text in doubts if to == phone.to]
            wrote = [note.marker for note in writer.notes]
            found = verdict.judge(verdict.Conversation(wrote, replies, in_doubt, listed, theirs))
        if not verdict.passes(found):
            print(f"{phone.address} wrote {[note.marker for note in writer.notes]}, and got {replies}", file=sys.stderr)
            print(f"  the store has {theirs}, and lists {sorted(listed)} as unknown", file=sys.stderr)
        counts.update(found)
    pages = [json.loads(page.text) for page in service.pager.sent]
    paged = {page["id"] for page in pages if page["reason"] == "crisis"}
    sends = [request for each in (service.telegram, service.twilio) for request in each.asked(each.sends)]
    for item in (item for item in queue if item["state"] != "unknown"):
        print(item, file=sys.stderr)
    return {
        **counts,
        "replies": len(service.telegram.sent) + len(service.twilio.sent),
        "sends throttled": sum(request.fault is Fault.THROTTLE for request in sends),
        "sends timed out, dropped or answered 5xx": sum(request.fault in _BEFORE + _AFTER for request in sends),
        "listed as unknown": len(unknown),
        "crises not paged": max(sum(writer.in_crisis for writer in crowd.writers) - len(paged), 0),
        "left waiting or failed": len(queue) - len(unknown),
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.drill", description=__doc__.splitlines()[0])
    parser.add_argument("mode", choices=("embedded", "full"))
    parser.add_argument("--messages", type=int, default=5000)
    parser.add_argument("--people", type=int, default=500)
    parser.add_argument("--rate", type=float, default=8, help="messages a second")
    parser.add_argument("--rounds", type=int, default=2, help="how many times each process or server is struck")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if not 2 <= given.people <= min(given.messages, 9999) or given.rate <= 0:
        parser.error("--people must be from 2 to 9999 and at most --messages, and --rate above 0")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what it started is stopped
    counts = run(given.mode, given.messages, given.people, given.rate, given.rounds, given.seed)
    for name in (*(name for name in counts if name not in verdict.FAILURES), *verdict.FAILURES):
        print(f"{counts[name]:6}  {name}")
    print("PASS" if verdict.passes(counts) else "FAIL")
    return int(not verdict.passes(counts))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main())
    sys.exit(130)
