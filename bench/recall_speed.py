"""How long a search takes with 100 and with 10,000 stored messages: `python -m bench.recall_speed`.

Questions are embedded by the real model. Stored vectors are random, which costs a scan the same.
"""

import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice
from statistics import median

import numpy as np

from bench.recall import load, loaded_kit, throwaway
from core.judgments import Language
from core.vectors import Array
from pipeline.inputs import Resources
from pipeline.models.embeddings import Embedder
from scripts import servers
from services.memory import history
from services.quality import inspection
from services.runtime import Runtime
from store import schema
from store.database import Store

_SIZES = (100, 10_000)


class _RandomVectors(Embedder):
    def __init__(self, real: Embedder) -> None:
        super().__init__(None)
        self.name, self.problem = real.name, None
        self._width = len((real.embed(["any"]) or [[]])[0])

    def embed(self, texts: Sequence[str]) -> list[Array]:
        return list(np.random.default_rng(0).standard_normal((len(texts), self._width), dtype=np.float32))


def measure(rt: Runtime, resources: Resources) -> None:
    case, filler = load(Language.ENGLISH, "dev"), replace(resources, embedder=_RandomVectors(resources.embedder))
    filling = replace(rt, resources=lambda: filler)
    people = [inspection.enrol(filling, list(islice(cycle(case.history), size)))[0] for size in _SIZES]
    for search, texts in ((history.search, case.history[:60]), (history.thorough_search, case.questions)):
        taken: dict[int, list[float]] = {person_id: [] for person_id in people}
        for text in texts:
            for person_id in people:
                start = time.perf_counter()
                search(rt.store, resources, person_id, text, 5)
                taken[person_id].append(1000 * (time.perf_counter() - start))
        few, many = map(median, taken.values())
        print(f"{rt.store.engine.name} {search.__name__}: {few:.1f} ms, {many:.1f} ms, {many / few:.2f} times")


def main() -> None:
    resources = loaded_kit()
    with throwaway(resources) as rt:
        measure(rt, resources)
        try:
            with servers.running() as running:
                running.sql("CREATE DATABASE recall")
                with closing(Store.postgres(running.database_url("recall"))) as store:
                    schema.migrate(store)
                    measure(replace(rt, store=store), resources)
        except servers.Unavailable as why:
            sys.exit(str(why))


if __name__ == "__main__":
    main()
