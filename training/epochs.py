"""What one epoch holds: the corpus, varied afresh, and a draw from each public set that favours past mistakes."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from core.judgments import Language
from training.augment import Augmenter
from training.corpus import Row, Task
from training.examples import Example
from training.public import Pool

# The base model was never taught to match these with English, so they learn little from other languages' rows.
_UNALIGNED = ("bn", "pa", "sw", "ta", "tl")


@dataclass(frozen=True)
class Material:
    rows: Sequence[Row]
    pools: Sequence[Pool]
    mined: frozenset[str] = frozenset()  # public texts that every epoch draws


def epoch(material: Material, chance: random.Random) -> list[Example]:
    augmenter = Augmenter(material.rows, material.pools, chance)
    examples = [augmenter.vary(row) for row in material.rows for _ in range(int(_turns(row) + chance.random()))]
    for pool in material.pools:
        share = min(2.0, pool.share / len(pool.examples))
        for example in pool.examples:
            turns = max(share, example.text in material.mined)
            examples += [augmenter.vary_public(example) for _ in range(int(turns + chance.random()))]
    return examples


def _turns(row: Row) -> float:
    """How often a row comes up in an epoch. Risk rows in the four main languages outnumber all the others."""
    if row.task is Task.MEANINGS:
        return 1.8
    if row.is_correction or row.language in _UNALIGNED:
        return 1.5
    return 0.7 if row.task is Task.RISK and row.language in tuple(Language) else 1.1
