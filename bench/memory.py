"""Whether a long history slows a turn: one person with 100 stored messages, and one with 10,000.

python -m bench.memory [--turns 60] [--database sqlite|postgresql]

Each has a database of their own, and they take turns so that both meet the same load on the machine. A turn is timed
from the stored webhook to the sent reply. The chat model is a stand-in that answers at once, so it hides nothing, and
because there is one, every turn searches the history. It exits with 1 if the ratio of the medians is over 1.5.
"""

import argparse
import itertools
import json
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from sqlalchemy import select

from core.judgments import Emotion, Topic
from core.memory import Mention
from core.messages import Form, Inbound
from core.settings import Settings
from core.work import Delivery, Lane, Purpose, Stage
from pipeline.inputs import Resources
from pipeline.memory.search_terms import index_terms
from pipeline.models.chat import ChatModels
from pipeline.models.embeddings import Embedder
from pipeline.models.local_classifier import load_classifier
from pipeline.trace import Trace
from programmes.loader import load_programme
from scripts import servers as private
from services.inbound import intake
from services.memory import documents
from store import facts, schema
from store.database import Store
from store.tables.history import history, history_terms
from store.tables.memory import checkins
from store.tables.messages import inbound, outbox, turns
from tests.standins.model import ModelStandIn
from tests.world import SCRIPT, START, World
from workers.simulation import simulated

SIZES, LIMIT = (100, 10_000), 1.5
_APART = timedelta(minutes=50)
_FEELINGS = ("so tired", "really stressed", "a bit anxious", "quite happy", "feeling low", "pretty calm")
_CAUSES = ("my exam", "the rent", "my boss", "my sister Ana", "the night shift", "mum's care", "the move", "the dog")
_TIMES = ("today", "again after a long week, and I could not sleep")
TEXTS = [f"{feeling} about {cause} {when}" for when, feeling, cause in itertools.product(_TIMES, _FEELINGS, _CAUSES)]


def fill(rt, someone, size, vectors):
    """The rows that so many answered check-ins would have left, over the months before."""
    times = [START - _APART * (size - number) for number in range(size)]
    mine, trace = {"person_id": someone.id}, Trace().as_json()
    with rt.store.write() as db:
        db.execute(turns.insert(), [mine | {"at": at, "path": "checkin", "trace": trace} for at in times])
        rows = list(zip(db.scalars(select(turns.c.id).order_by(turns.c.id)).all(), times, itertools.cycle(TEXTS)))
        came = mine | {"form": Form.TEXT, "stage": Stage.DONE}
        went = mine | {"via": someone.address.via, "address": someone.address.id, "purpose": Purpose.REPLY}
        went |= {"lane": Lane.SEND, "state": Delivery.DELIVERED, "text": "That is a lot for one day."}
        felt = mine | {"emotion": Emotion.TIRED, "intensity": 1, "topic": Topic.WORK, "theme": "a long day"}
        db.execute(
            inbound.insert(),
            [
                came | {"provider_id": f"old:{id_}", "turn_id": id_, "text": text, "sent_at": at, "received_at": at}
                for id_, at, text in rows
            ],
        )
        db.execute(outbox.insert(), [went | {"turn_id": id_, "created_at": at} for id_, at, _ in rows])
        db.execute(checkins.insert(), [felt | {"turn_id": id_, "at": at} for id_, at, _ in rows])
        stored = db.execute(select(inbound.c.id, inbound.c.text, inbound.c.sent_at).order_by(inbound.c.id)).all()
        terms = {text: index_terms(text) for text in TEXTS}
        places = [
            (mine | {"message_id": id_, "number": number}, text, at) for number, (id_, text, at) in enumerate(stored, 1)
        ]
        model = rt.resources().embedder.name if vectors else ""
        db.execute(
            history.insert(),
            [place | {"at": at, "model": model, "vector": vectors.get(text)} for place, text, at in places],
        )
        db.execute(
            history_terms.insert(), [place | {"term": term} for place, text, _ in places for term in terms[text]]
        )
        for (id_, at, _), situation in zip(rows[::20], itertools.cycle(rt.programme.situations[::8])):
            facts.add_mention(db, someone.id, Mention(situation.id, at, "a long day", id_))
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("ANALYZE")  # as autovacuum would have, over those months


def measure(stores, resources, model, count):
    made = resources.embedder.embed(TEXTS)
    vectors = dict(zip(TEXTS, made, strict=True)) if made else {}
    people = []
    for size, store in zip(SIZES, stores, strict=True):
        schema.migrate(store)
        world = World(simulated(Settings(STILLHERE_COUNTRY="US"), store, resources, START))
        world.use_model(model)
        documents.index(world.rt)
        people.append(world.someone())
        fill(world.rt, people[-1], size, vectors)
    taken = {size: [] for size in SIZES}
    for number in range(-3, count):
        for size, someone in zip(SIZES, people, strict=True):
            # Each text is new, so that nothing finds it in a cache.
            text = f"{TEXTS[number * 7 % len(TEXTS)]}, day {number + size}"
            intake.receive(someone.world.rt, Inbound(f"new:{number}", someone.address, Form.TEXT, text))
            started = time.perf_counter()
            someone.world.lanes.drain()
            taken[size] += [time.perf_counter() - started] if number >= 0 else []
            someone.world.wait(hours=2)
    short, long = (statistics.median(taken[size]) * 1000 for size in SIZES)
    return {f"ms_at_{SIZES[0]}": round(short, 1), f"ms_at_{SIZES[1]}": round(long, 1), "ratio": round(long / short, 2)}


def on_sqlite(running):
    folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
    return [Store.sqlite(folder / f"{size}.db") for size in SIZES]


def on_postgresql(running):
    servers = running.enter_context(private.running())
    for size in SIZES:
        servers.sql(f"CREATE DATABASE of_{size}")
    return [Store.postgres(servers.database_url(f"of_{size}")) for size in SIZES]


STORES = {"sqlite": on_sqlite, "postgresql": on_postgresql}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=60)
    parser.add_argument("--database", choices=STORES, help="both, if left out")
    options = parser.parse_args()
    embedder = Embedder(None, classifier := load_classifier())
    resources, ratios = Resources(load_programme("general"), classifier, ChatModels(), embedder), []
    with ExitStack() as running:
        model = running.enter_context(ModelStandIn())
        model.script.update(SCRIPT)
        for name in [options.database] if options.database else STORES:
            stores = STORES[name](running)
            for store in stores:
                running.callback(store.close)
            figures = measure(stores, resources, model, options.turns)
            ratios.append(figures["ratio"])
            print(json.dumps({"database": name, "vectors": not embedder.problem, **figures}), flush=True)
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
