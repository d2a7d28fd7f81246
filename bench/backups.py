"""Times `db copy`, `db backup`, `db restore` and a scrape of the metrics: `python -m bench.backups [MESSAGES]`.

One real conversation is stored again under as many people as it takes, with a random vector for each message.
"""

import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from bot import wiring
from core.settings import Settings
from scripts import servers
from services.ops import backups, metrics
from store import schema
from store.database import Store
from store.tables import whole_schema
from tests.world import START, World
from workers.simulation import simulated

SAID = ("long day at work, pretty tired", "so anxious about my exam", "had a good walk with my sister", "slept badly")
TURNS, APART = 20, 1000
TABLES = ("people", "turns", "inbound", "outbox", "checkins", "history", "history_terms")


def fill(store, messages):
    settings = Settings.model_construct(country="US", embedding_model="none")
    world = World(simulated(settings, store, wiring.resources_loader(settings, wiring.programme_of(settings))(), START))
    they, dice = world.someone(), np.random.default_rng(0)
    for turn in range(TURNS):
        they.say(SAID[turn % len(SAID)])
        they.wait(hours=2)
    for table in (whole_schema().tables[name] for name in TABLES):
        rows, ids = world.rows(table), [each.name for each in table.c if each.name == "id" or each.name.endswith("_id")]

        def again(row, number, ids=ids):
            new = row._asdict()
            for name in (name for name in (*ids, "address") if new.get(name)):
                new[name] += f"-{number}" if isinstance(new[name], str) else number * APART
            return new | ({"vector": dice.random(384, dtype="f4")} if "vector" in new else {})

        with store.write() as db:
            for number in range(1, messages // TURNS):
                db.execute(table.insert(), [again(row, number) for row in rows])
    return world.rt


def timed(what, action):
    wall, cpu = time.perf_counter(), time.process_time()
    result = action()
    print(f"{what:28}{time.perf_counter() - wall:8.3f} s, {time.process_time() - cpu:.3f} s of it our CPU", flush=True)
    return result


def main(messages):
    with tempfile.TemporaryDirectory() as scratch, servers.running() as private:
        first, backup = Path(scratch, "first.db"), Path(scratch, "backup.db")
        with closing(Store.sqlite(first)) as store:
            schema.migrate(store)
            rt = fill(store, messages)
            timed("backup of SQLite", partial(backups.back_up, store, Path(scratch, "other.db"), "key", START))
        private.sql("CREATE DATABASE restored")
        with closing(Store.postgres(private.database_url())) as store:
            moved = timed("copy to PostgreSQL", partial(backups.move, first, store, START, "bench"))
            timed("backup of PostgreSQL", partial(backups.back_up, store, backup, "key", START))
            private.sql("ANALYZE")
            for which in ("first", "second"):
                timed(f"{which} scrape of PostgreSQL", partial(metrics.exposition, replace(rt, store=store)))
        for kind, empty in (
            ("SQLite", Store.sqlite(Path(scratch, "new.db"))),
            ("PostgreSQL", Store.postgres(private.database_url("restored"))),
        ):
            with closing(empty):
                timed(f"restore to {kind}", partial(backups.restore, backup, empty, "key", START, "bench"))
        print(
            f"{moved.rows['inbound']:,} messages, {sum(moved.rows.values()):,} rows, {backup.stat().st_size >> 20} MB"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20_000)
