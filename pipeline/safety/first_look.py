"""Which messages are screened first. It runs in the webhook, in under a millisecond, and decides only their order."""

import json
from collections.abc import Callable
from functools import cache
from zipfile import BadZipFile

from pipeline.models.heads import COLUMNS, CRISIS
from pipeline.models.local_classifier import MODEL_FOLDER
from pipeline.models.ngrams import NgramModel
from pipeline.safety.risk_rules import rule_risk

_ALARMING = -1.0  # a logit, which five in six of the corpus's crises reach, and one in seven of its check-ins
_END_CHARS = 500


def goes_first(text: str) -> bool:
    """By the rules, or by the n-gram half of the classifier."""
    ends = {text[:_END_CHARS], text[-_END_CHARS:]}
    return rule_risk(text).level.is_crisis or max(map(_crisis_logit(), ends)) > _ALARMING


@cache
def _crisis_logit() -> Callable[[str], float]:
    folder = MODEL_FOLDER / "large"
    try:
        column = json.loads((folder / "calibration.json").read_bytes())["columns"].index(COLUMNS[CRISIS])
        model = NgramModel(folder / "ngrams.npz", slice(column, column + 1))
    except (OSError, ValueError, EOFError, BadZipFile):  # a worker reports it, and messages must still be stored
        return lambda _: _ALARMING
    return lambda text: float(model.logits(text)[0])
