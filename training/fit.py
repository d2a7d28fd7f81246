"""Fine-tunes the encoder on every task at once."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.models.encoder_input import LargeInput
from pipeline.models.heads import COLUMNS, CRISIS, LABELS, SPANS
from training import loop
from training.batches import batches
from training.encoder import Encoder
from training.epochs import Material, epoch
from training.examples import Example
from training.side_tasks import SideTasks, surprise

_USUAL_ROWS = 32
_HEAD_SPEED, _NEW_HEAD_SPEED = 1.5, 3.0
_SMOOTHING = 0.005
_CRISIS_WEIGHT = 2.0


def fit(model: Encoder, reader: LargeInput, material: Material, plan: loop.Plan, workers: int, target: Path) -> None:
    side = SideTasks(material.every_lesson())

    def losses(chance: random.Random) -> Iterator[loop.Progress]:
        epochs = 0.0
        while True:
            examples = epoch(material, chance)
            for batch in batches(reader, examples, chance):
                epochs += len(batch.examples) / len(examples)
                logits, state = model(batch.vectors, batch.roles)
                loss = _loss(logits, batch.examples) + side.loss(state, batch.examples)
                yield loop.Progress(loss / _USUAL_ROWS, epochs)

    both = nn.ModuleDict({"encoder": model, "side": side})
    loop.run(loop.Job(both, _speed, losses, target.with_suffix(".checkpoint")), plan, workers)
    torch.save(model.state_dict(), target)


def _speed(parameter: str) -> float:
    if parameter.startswith("side."):
        return _NEW_HEAD_SPEED
    return 1.0 if parameter.startswith("encoder.layers.") else _HEAD_SPEED


def _loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    answers = torch.tensor([[example.answers.get(column, (0.0, 0.0)) for column in COLUMNS] for example in examples])
    targets, weights = answers.unbind(2)
    targets[:, CRISIS] = targets[:, CRISIS].clamp(_SMOOTHING, 1 - _SMOOTHING)
    weights[:, CRISIS] *= _CRISIS_WEIGHT
    total = functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
    for head, span in SPANS.items():
        total = total + surprise(logits[:, span], LABELS[head], head, examples)
    return total
