"""Examples as the encoder's input. A batch holds rows of about one length, so that little is spent on padding."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from pipeline.models.encoder_input import LargeInput
from training.examples import Example


@dataclass(frozen=True)
class Batch:
    vectors: Tensor
    roles: Tensor
    examples: tuple[Example, ...]


def batches(
    reader: LargeInput, examples: Iterable[Example], chance: random.Random, tokens: int = 1100
) -> Iterator[Batch]:
    by_length = defaultdict(list)
    for example in examples:
        ids, roles = reader.tokens(example.text, example.context)
        # Few shapes, because oneDNN compiles its kernels anew for each.
        spare = -len(ids) % (2 if len(ids) < 32 else 4 if len(ids) < 80 else 16)
        by_length[len(ids) + spare].append((ids + [0] * spare, roles + [-1] * spare, example))
    groups = []
    for length, items in by_length.items():
        chance.shuffle(items)
        size = min(tokens // length, 80)
        groups += [items[at : at + size] for at in range(0, len(items), size)]
    chance.shuffle(groups)
    for group in groups:
        all_ids, all_roles, members = zip(*group, strict=True)
        yield Batch(torch.from_numpy(reader.vectors(np.array(all_ids))), torch.tensor(all_roles), members)
