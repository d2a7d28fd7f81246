"""History search against plain BM25: `python -m bench.recall [dev|test]`.

A line of recall_data is a message, or `message | far question | near question`: the far one avoids the message's words,
and the near one is put as people usually would. These lines alternate between the two halves. Check-ins from the
training corpus are mixed in as distractors.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from bot import wiring
from core.judgments import Language
from core.settings import Settings
from core.text import words
from pipeline.inputs import Resources
from pipeline.models.embeddings import Embedder
from services.quality import inspection
from services.runtime import Runtime
from store import schema
from store.database import Store
from workers.simulation import simulated

HALVES = ("dev", "test")
_HERE = Path(__file__).parent
_DISTRACTORS = 280


@dataclass(frozen=True)
class Case:
    history: list[str]
    questions: list[str]
    answers: list[int]

    def hit_rates(self, hits: Sequence[Sequence[int]]) -> str:
        hit = [answer in found for answer, found in zip(self.answers, hits, strict=True)]
        return f"{fmean(hit):.0%} ({fmean(hit[0::2]):.0%} far, {fmean(hit[1::2]):.0%} near)"


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.strip() and line[0] != "#"]


def load(language: Language, half: str) -> Case:
    own = [line.split(" | ") for line in _lines(_HERE / "recall_data" / f"{language}.txt")]
    files = sorted((_HERE.parent / "training" / "corpus" / "feelings").glob(f"{language}.*.txt"))
    dice = random.Random(0)
    history = [row[0] for row in own] + dice.sample([line for file in files for line in _lines(file)], _DISTRACTORS)
    dice.shuffle(history)
    asked = [row for row in own if len(row) > 1][HALVES.index(half) :: 2]
    questions = [question for row in asked for question in row[1:]]
    return Case(history, questions, [history.index(row[0]) for row in asked for _ in row[1:]])


def bm25(history: Sequence[str], questions: Sequence[str], k1: float = 1.5, b: float = 0.75) -> Iterator[list[int]]:
    texts = [Counter(words(text)) for text in history]
    holding = Counter(word for text in texts for word in text)
    usual = sum(text.total() for text in texts) / len(texts)
    rarity = {word: math.log(1 + (len(texts) - count + 0.5) / (count + 0.5)) for word, count in holding.items()}
    for asked in map(words, questions):
        scores = [
            sum(
                rarity[word] * text[word] * (k1 + 1) / (text[word] + k1 * (1 - b + b * text.total() / usual))
                for word in asked
                if word in text
            )
            for text in texts
        ]
        yield sorted(range(len(texts)), key=scores.__getitem__, reverse=True)[:5]


def loaded_kit() -> Resources:
    settings = Settings()
    resources = wiring.resources_loader(settings, wiring.programme_of(settings))()
    if resources.embedder.problem:
        sys.exit(resources.embedder.problem)
    return resources


@contextmanager
def throwaway(resources: Resources) -> Iterator[Runtime]:
    with TemporaryDirectory() as folder, closing(Store.sqlite(Path(folder, "recall.db"))) as store:
        schema.migrate(store)
        yield simulated(Settings(), store, resources, datetime.now(UTC))


def report(resources: Resources, language: Language, half: str) -> str:
    case = load(language, half)
    unanswered = [text for at, text in enumerate(case.history) if at not in case.answers]
    with throwaway(replace(resources, embedder=Embedder("none"))) as rt:
        by_word = inspection.recall(rt, case.history, case.questions)
    with throwaway(resources) as rt:
        found = inspection.recall(rt, case.history, case.questions)
        without = inspection.recall(rt, unanswered, case.questions)
    quoted = [sure[0] == answer for sure, answer in zip(found["sure"], case.answers, strict=True) if sure]
    rates = map(case.hit_rates, (list(bm25(case.history, case.questions)), by_word["hits"], found["hits"]))
    cells = [language, len(case.questions), *rates, sum(quoted), quoted.count(False)]
    return " | ".join(map(str, [*cells, sum(map(bool, without["sure"]))]))


def main(half: str = "test") -> None:
    if half not in HALVES:
        sys.exit(f"the half must be one of: {', '.join(HALVES)}")
    resources = loaded_kit()
    print("language | questions | BM25 | by word | search | sure and right | sure and wrong | sure, answer removed")
    for language in Language:
        print(report(resources, language, half), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:2])
