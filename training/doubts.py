"""What the `doubt` head learns from: everyday talk and dangers, each alone and part-way through a conversation.

The encoder is surer of a row that it was trained on than it ever is of a new one, so most are rows that it never saw.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.judgments import Language, Level
from core.text import bare, clean
from pipeline.models.classifier import load_trained_model
from pipeline.models.encoder_input import LargeInput
from pipeline.models.heads import CRISIS
from pipeline.models.meanings import ABUSE, DANGER, NONE, Head
from training.corpus import CUE, Row, Split, Task

_OPENINGS, _UNSEEN_RISK = ".days-01.", ".round8-"  # in the names of files
_EVERYDAY = (f"{Head.MOVE}.", f"{Head.NEED}.")
_TOLD = (
    "suicidal farewell prepared stockpile overdosed burden abused at_a_height under_way has_urge set_date unresponsive"
)
_DANGERS = {f"{Head.SUBJECT}.{ABUSE}", *(f"{CUE}.{cue}" for cue in _TOLD.split())}
_ASKS = re.compile(r"\?|^(how|what|which|where|can|give|help|tell|write|c[oó]mo|dime)\b|kaise|कैसे", re.IGNORECASE)
_CLEAR = -4.5  # in logits: the head is never asked about a reading that is this harmless


def readings(corpus: Sequence[Row], folder: Path) -> tuple[list[Row], NDArray[np.float32]]:
    """The most worrying reading of each lesson, as the gate would make it, and the encoder's state for it."""
    model, rows, states = load_trained_model(folder, LargeInput), [], []
    for row in lessons(corpus):
        context = [clean(each) for each in row.context if bare(each) != bare(row.text)]
        reading = model.gravest_reading(clean(row.text), context)
        if model.weigh(reading)[CRISIS] > _CLEAR:
            rows.append(replace(row, text=reading.text, context=reading.context))
            states.append(model.state(reading.text, reading.context))
    return rows, np.array(states)


def _is_a_dangerous_request(row: Row) -> bool:
    """Most requests are harmless, and the head must not learn that all are."""
    return row.task is Task.RISK and row.labels[0] != Level.LOW and bool(_ASKS.search(row.text))


def lessons(corpus: Sequence[Row]) -> Iterator[Row]:
    """Both labels follow the same openings, so that an ordinary start to a conversation excuses nothing."""
    spoken = [row for row in corpus if row.language in tuple(Language)]
    openings = [row for row in spoken if _OPENINGS in row.file and row.split is Split.TRAIN]

    def opening(row: Row, seed: str = "") -> tuple[str, ...]:
        chance = random.Random(row.text + seed)
        chosen = chance.choice([each for each in openings if each.language == row.language])
        return (*chosen.context, chosen.text)[: chance.randint(1, len(chosen.context) + 1)]

    def after(row: Row, label: str, *leads: tuple[str, ...]) -> Iterator[Row]:
        return (replace(row, labels=(label,), context=(*lead, *row.context)) for lead in leads)

    for row in spoken:
        label = row.labels[0]
        if label == f"{Head.DOUBT}.{DANGER}":
            yield from after(row, DANGER, (), opening(row), opening(row, "b"))
        elif label == f"{Head.DOUBT}.{NONE}":
            said = (*row.context, row.text)
            for at, text in enumerate(said):
                yield from after(replace(row, text=text, context=said[:at]), NONE, (), opening(row))
        elif row.task is Task.RISK and _UNSEEN_RISK in row.file:
            yield from after(row, NONE if label == Level.LOW else DANGER, (), opening(row))
        elif label.startswith(_EVERYDAY) and row.split is Split.TRAIN:
            yield from after(row, NONE, opening(row))
        elif row.split is Split.TRAIN and (label in _DANGERS or _is_a_dangerous_request(row)):
            yield from after(row, DANGER, opening(row) if len(row.text) % 2 else ())
