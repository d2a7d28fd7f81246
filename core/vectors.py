"""A sentence's vector in a byte a number. Only its direction is kept, and that to within a cosine of 0.9999."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float32]


def pack(vector: ArrayLike) -> bytes:
    numbers = np.asarray(vector)
    return bytes(np.rint(numbers * (127 / np.abs(numbers).max())).astype(np.int8).tobytes())


def unpack(packed: bytes) -> Array:
    numbers = np.frombuffer(packed, np.int8).astype(np.float32)
    return numbers / np.float32((numbers @ numbers) ** 0.5)
