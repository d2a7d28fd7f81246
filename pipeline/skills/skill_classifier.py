"""Which skill's examples a message is written like: ridge regression on character n-grams, fitted as it is loaded."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from pipeline.skills.rule_matcher import keys

Features = Mapping[str, float]

_RIDGE = 1.0
_MARK = 3.0  # what a whole term or cue is worth beside one n-gram


class SkillClassifier:
    """Unlike a plain cosine, it learns that "how do I" tells one coach from another no better than "the" does."""

    def __init__(self, examples: Sequence[tuple[str, Features]]) -> None:
        counts = Counter(feature for _, each in examples for feature in each)
        self._size = len(examples)
        self._rarity = {feature: math.log(1 + self._size / count) for feature, count in counts.items()}
        postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, (_, each) in enumerate(examples):
            for feature, weight in self._unit(each).items():
                postings[feature].append((index, weight))
        self._postings = {
            feature: (np.array([index for index, _ in found]), np.array([weight for _, weight in found], np.float32))
            for feature, found in postings.items()
        }
        self._labels = sorted({label for label, _ in examples})
        wanted = np.array([[label == each for each in self._labels] for label, _ in examples], np.float32)
        alike = np.eye(self._size, dtype=np.float32) * _RIDGE
        for indexes, weights in self._postings.values():
            alike[indexes[:, None], indexes] += np.outer(weights, weights)
        self._weights = np.linalg.solve(alike, wanted)

    def to(self, features: Features) -> dict[str, float]:
        """About 1 for the label of an example itself, and about 0 for a label that has nothing like it."""
        cosines = np.zeros(self._size, np.float32)
        for feature, weight in self._unit(features).items():
            if feature in self._postings:
                indexes, theirs = self._postings[feature]
                cosines[indexes] += weight * theirs
        return dict(zip(self._labels, (cosines @ self._weights).tolist(), strict=True))

    def _unit(self, features: Features) -> dict[str, float]:
        unseen = math.log(1 + self._size)
        weights = {feature: worth * self._rarity.get(feature, unseen) for feature, worth in sorted(features.items())}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def features_of(text: str, marks: Collection[str]) -> Features:
    padded = [f" {word} " for word in keys(text)]
    grams = (word[at : at + size] for word in padded for size in (3, 4, 5) for at in range(len(word) - size + 1))
    return dict.fromkeys(grams, 1.0) | dict.fromkeys(marks, _MARK)
