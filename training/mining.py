"""Finds the harmless human talk that looks most like a crisis, so that every epoch trains on it."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch

from pipeline.models.encoder_input import LargeInput
from pipeline.models.heads import COLUMNS, CRISIS
from training.batches import batches
from training.encoder import Encoder
from training.epochs import Material
from training.examples import Example, example_of
from training.ngram_fit import feature_matrix, fit_column


def by_wording(material: Material) -> list[Example]:
    """All the talk of feelings, the most alarming first, to an n-gram model that has seen none of it."""
    taught = [*map(example_of, material.rows)]
    taught += (example for pool in material.pools if not pool.is_mined for example in pool.examples[: pool.share])
    weights, _ = fit_column(feature_matrix(taught), taught, COLUMNS[CRISIS])
    talk = [replace(example, context=()) for pool in material.pools if pool.is_mined for example in pool.examples]
    return [talk[at] for at in np.argsort(-(feature_matrix(talk) @ weights), kind="stable")]


def by_meaning(model: Encoder, reader: LargeInput, talk: Sequence[Example]) -> list[Example]:
    """The most alarming first, to the encoder."""
    scored: list[tuple[float, Example]] = []
    with torch.inference_mode():
        for batch in batches(reader, talk, random.Random(0)):
            scored += zip(model.eval()(batch.vectors, batch.roles)[0][:, CRISIS].tolist(), batch.examples, strict=True)
    return [example for _, example in sorted(scored, key=lambda pair: -pair[0])]
