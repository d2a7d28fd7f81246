"""Storing the pieces' vectors in four bits a number."""

import numpy as np
from numpy.typing import NDArray

from pipeline.models.encoder_input import MIDDLE

_BLOCK = 64  # numbers that share a scale


def packed(vectors: NDArray[np.float32]) -> NDArray[np.void]:
    """The table that `LargeInput` reads."""
    blocks = vectors.reshape(len(vectors), -1, _BLOCK)
    scales = (np.abs(blocks).max(-1, keepdims=True) / (MIDDLE + 0.5)).astype(np.float16).clip(min=1e-6)
    high, low = np.split((blocks / scales + MIDDLE).round().clip(0, 15).astype(np.uint8), 2, axis=-1)
    table = np.empty(len(vectors), [("scales", np.float16, scales.shape[1:]), ("steps", np.uint8, high.shape[1:])])
    table["scales"], table["steps"] = scales, high << 4 | low
    return table
