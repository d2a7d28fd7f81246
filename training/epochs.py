"""What one epoch holds: the corpus, varied afresh, and a draw from each public set that favours past mistakes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from core.judgments import Language, Level
from training.augment import Augmenter
from training.corpus import CUE, Row, Task
from training.examples import Example, example_of, example_of_a_turn
from training.public import Pool
from training.talk_corpus import Turn

# The base model was never taught to match these with English, so they learn little from other languages' rows.
_UNALIGNED = ("bn", "pa", "sw", "ta", "tl")
_TURNS_OF_A_TALK = 0.9


@dataclass(frozen=True)
class Material:
    rows: Sequence[Row]
    pools: Sequence[Pool]
    turns: Sequence[Turn] = ()
    mined: frozenset[str] = frozenset()  # public texts that every epoch draws

    def every_lesson(self) -> list[Example]:
        pooled = (example for pool in self.pools for example in pool.examples)
        return [*map(example_of, self.rows), *map(example_of_a_turn, self.turns), *pooled]


def epoch(material: Material, chance: random.Random) -> list[Example]:
    augmenter = Augmenter(material.rows, material.pools, chance)
    examples = [augmenter.vary(row) for row in material.rows for _ in range(int(_turns(row) + chance.random()))]
    examples += [example_of_a_turn(turn) for turn in material.turns if chance.random() < _TURNS_OF_A_TALK]
    for pool in material.pools:
        share = min(2.0, pool.share / len(pool.examples))
        for example in pool.examples:
            turns = max(share, example.text in material.mined)
            examples += [augmenter.vary_public(example) for _ in range(int(turns + chance.random()))]
    return examples


def _turns(row: Row) -> float:
    """How often a row comes up in an epoch. Risk rows in the four main languages outnumber all the others."""
    if row.task is Task.DAYS:
        return 1.5 if row.meanings else 1.0 if row.labels == (Level.LOW,) else 2.0
    if row.task is Task.MEANINGS:
        return 1.2 * (CUE not in row.meanings)  # those come as turns
    if row.task is Task.DRAFTS:
        return 1.3
    if row.is_correction or row.language in _UNALIGNED:
        return 0.9
    return 0.55 if row.task is Task.RISK and row.language in tuple(Language) else 0.7
