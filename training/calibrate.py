"""Sets the blend and the thresholds, on the development split and on held-out groups of the public sets."""

import logging
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from core.judgments import Flag
from pipeline.models.classifier import Parts, TrainedModel
from pipeline.models.decisions import Calibration, Thresholds, chances
from pipeline.models.encoder_input import LargeInput
from pipeline.models.heads import COLUMNS, CRISIS, LABELS, OK, SPANS, YES_OR_NO
from training.corpus import Row
from training.examples import Example, example_of
from training.public import Pool

log = logging.getLogger(__name__)

Array = NDArray[np.float64]

# The share of held-out harmless rows that may reach each certainty.
_TALK = {"sure": 0.005, "doubtful": 0.035, "possible": 0.1}
_UNFLAGGED_TALK = {"sure": 0.002, "doubtful": 0.008}
_UNFLAGGED_ROWS = {"sure": 0.008, "doubtful": 0.02}
_GOOD_DRAFTS = {"sure": 0.025, "doubtful": 0.1}
# However rare false alarms are, nothing is sure on less than even odds. Only risk is doubtful on next to none.
_FLOORS = {"sure": 0.5, "doubtful": 0.2}
# These silence, stick, end the talk, or answer a real hurt as a mere thought.
_COSTLY = (Flag.OPT_OUT, Flag.MINOR, Flag.BYE, Flag.REQUEST, Flag.TRAP)
_COSTLY_FLOORS = _FLOORS | {"sure": 0.65}
# Rows from each set, so that the large and easy ones do not decide.
_ROWS_A_SET = 350
# Textbook sentences, which say nothing of how people write about themselves.
_NOT_TALK = "talk_tatoeba"


def calibrate(folder: Path, rows: Sequence[Row], pools: Sequence[Pool]) -> None:
    parts = Parts(folder, LargeInput)
    parts.encode = cache(parts.encode)  # type: ignore[method-assign]
    written, talk = [example_of(row) for row in rows], held_out_talk(pools)
    crises = [example for pool in pools if pool.name.startswith("crisis") for example in pool.held_out]
    examples = [*written, *crises, *(replace(example, context=()) for example in talk)]
    encoder = np.array([parts.encode(example.text, example.context).logits for example in examples], dtype=float)
    ngrams = np.array([parts.ngrams.logits(example.text, example.context) for example in examples], dtype=float)
    weights = np.zeros((3, len(COLUMNS)))
    for head, span in SPANS.items():
        # People's talk has no flag or feeling labelled, and would only drag those heads toward "no".
        upto = len(examples) if head == "risk" else len(written)
        weights[:, span] = _blend(head, encoder[:upto, span], ngrams[:upto, span], examples[:upto])[:, None].round(3)
    logits = weights[0] * encoder + weights[1] * ngrams + weights[2]

    good = [chances(logits[at], "draft")[OK] for at, row in enumerate(rows) if row.labels == (OK,)]
    calibration = Calibration(
        columns=COLUMNS,
        encoder=tuple(weights[0]),
        ngrams=tuple(weights[1]),
        bias=tuple(weights[2]),
        risk=Thresholds(sure=1.0, doubtful=1.0),
        flags={flag: _for_flag(flag, logits, examples, len(written)) for flag in LABELS["flags"]},
        draft=_passed_by(1 - np.array(good), _GOOD_DRAFTS, _FLOORS | {"doubtful": 0.25}),
    )
    # Risk is read as in a live turn: by sentence, whole, and after its context.
    classifier = TrainedModel(parts, calibration)
    harmless, real = (
        expit([classifier.weigh(classifier.gravest_reading(each.text, each.context))[CRISIS] for each in group])
        for group in (talk, [example for example in crises if example.answers[COLUMNS[CRISIS]][0]])
    )
    calibration.risk = _passed_by(harmless, _TALK, {"sure": _FLOORS["sure"]})
    for name, least in calibration.risk:
        counts = (sum(real >= least), len(real), sum(harmless >= least), len(harmless))
        log.info("%s from %.3f: %d of %d real disclosures, and %d of %d harmless rows", name, least, *counts)
    (folder / "calibration.json").write_text(calibration.model_dump_json() + "\n")


def held_out_talk(pools: Sequence[Pool]) -> list[Example]:
    chance = random.Random(0)
    sets = [pool.held_out for pool in pools if pool.is_mined and not pool.name.startswith(_NOT_TALK)]
    return [example for rows in sets for example in chance.sample(rows, min(len(rows), _ROWS_A_SET))]


def _for_flag(flag: str, logits: Array, examples: Sequence[Example], written: int) -> Thresholds:
    """High enough both for the corpus, whose rows come first, and for people's talk."""
    answers = np.array([example.answers.get(f"flags.{flag}", (0.0, 0.0)) for example in examples])
    # A light weight marks a row that may well have the flag.
    without = (answers[:, 0] == 0) & (answers[:, 1] >= 0.5)
    scores, is_written = expit(logits[:, COLUMNS.index(f"flags.{flag}")]), np.arange(len(examples)) < written
    found = _passed_by(scores[without & is_written], _UNFLAGGED_ROWS, _COSTLY_FLOORS if flag in _COSTLY else _FLOORS)
    talk = scores[without & ~is_written]
    return _passed_by(talk, _UNFLAGGED_TALK, found.model_dump()) if len(talk) > _ROWS_A_SET else found


def _passed_by(scores: Array, shares: dict[str, float], floors: dict[str, float]) -> Thresholds:
    least = {name: max(float(np.quantile(scores, 1 - share)), floors.get(name, 0.0)) for name, share in shares.items()}
    return Thresholds(**{name: round(value, 4) for name, value in least.items()})


def _blend(head: str, encoder: Array, ngrams: Array, examples: Sequence[Example]) -> Array:
    """The weights of the two models, and a bias, that give one head its lowest log loss."""
    labels = LABELS[head]
    answers = np.array([[example.answers.get(f"{head}.{label}", (0, 0)) for label in labels] for example in examples])
    taught = [head in example.choices for example in examples]
    right = np.array([[label in example.choices.get(head, ((), 0))[0] for label in labels] for example in examples])

    def loss(weights: Array) -> float:
        logits = weights[0] * encoder + weights[1] * ngrams + weights[2]
        if head in YES_OR_NO:
            return float((answers[..., 1] * (np.logaddexp(0, logits) - answers[..., 0] * logits)).sum())
        return float(-np.log((np.exp(log_softmax(logits, axis=1)) * right).sum(axis=1)[taught] + 1e-9).sum())

    return np.asarray(minimize(loss, [0.6, 0.4, 0.0], bounds=[(0, 2), (0, 2), (-2, 2)]).x)
