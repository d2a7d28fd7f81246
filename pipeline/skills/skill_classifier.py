"""Which skill's examples a message is written like: ridge regression on character n-grams, fitted as it is loaded."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from core.vectors import Array
from pipeline.skills.rule_matcher import keys

Features = Mapping[str, float]

_RIDGE = 1.0
_POSTING = np.dtype([("example", np.int32), ("weight", np.float32)])
_MARK = 3.0  # what a whole term or cue is worth beside one n-gram


class SkillClassifier:
    """Unlike a plain cosine, it learns that "how do I" tells one coach from another no better than "the" does."""

    def __init__(self, examples: Sequence[tuple[str, Features]]) -> None:
        counts = Counter(feature for _, each in examples for feature in each)
        self._size = len(examples)
        self._rarity = {feature: math.log(1 + self._size / count) for feature, count in counts.items()}
        units = [self._unit(each) for _, each in examples]
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, unit in enumerate(units):
            for feature, weight in unit.items():
                postings[feature].append((index, weight))
        self._postings = {feature: np.array(found, _POSTING).tobytes() for feature, found in postings.items()}
        self._labels = sorted({label for label, _ in examples})
        wanted = np.array([[label == each for each in self._labels] for label, _ in examples], np.float32)
        alike = np.array([self._cosines(unit) for unit in units]) + np.eye(self._size, dtype=np.float32) * _RIDGE
        self._weights = np.linalg.solve(alike, wanted)

    def to(self, features: Features) -> dict[str, float]:
        """About 1 for the label of an example itself, and about 0 for a label that has nothing like it."""
        return dict(zip(self._labels, (self._cosines(self._unit(features)) @ self._weights).tolist(), strict=True))

    def _cosines(self, unit: Features) -> Array:
        found = [self._postings.get(feature, b"") for feature in unit]
        theirs = np.frombuffer(b"".join(found), _POSTING)
        ours = np.repeat(list(unit.values()), [len(each) // _POSTING.itemsize for each in found])
        return np.bincount(theirs["example"], ours * theirs["weight"], self._size).astype(np.float32)

    def _unit(self, features: Features) -> dict[str, float]:
        unseen = math.log(1 + self._size)
        weights = {feature: worth * self._rarity.get(feature, unseen) for feature, worth in features.items()}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def features_of(text: str, marks: Collection[str]) -> Features:
    padded = [f" {word} " for word in keys(text)]
    grams = (word[at : at + size] for word in padded for size in (3, 4, 5) for at in range(len(word) - size + 1))
    return dict.fromkeys(grams, 1.0) | dict.fromkeys(sorted(marks), _MARK)
