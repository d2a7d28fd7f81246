"""Linear discriminants on the encoder's state. With many labels and few rows to each, they beat a regression."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipeline.models.ngrams import BUCKETS

_SHRINK = 0.1  # added to every variance, since there are few rows to measure them by
_CAUTION = 0.1  # set on held-out themes: without it nearly every guess is certain


def fit_discriminants(given: Sequence[str], state: NDArray[np.float32], target: Path) -> None:
    labels, of_row = np.unique(given, return_inverse=True)
    centre, spread = state.mean(0), state.std(0)
    rows = (state - centre) / spread
    means = np.array([rows[of_row == at].mean(0) for at in range(len(labels))])
    within = np.cov(rows - means[of_row], rowvar=False) + _SHRINK * np.eye(len(centre))
    weights = _CAUTION * np.linalg.solve(within, means.T)
    on_state = (weights / spread[:, None]).astype(np.float16)
    bias = -(means * weights.T).sum(1) / 2 - centre @ on_state
    no_wording = np.zeros((BUCKETS, len(labels)), np.int8)
    np.savez_compressed(target, labels=labels, state=on_state, weights=no_wording, scale=1.0, bias=bias)
