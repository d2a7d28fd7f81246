"""Fine-tunes the encoder on every task at once."""

import logging
import multiprocessing
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from core.errors import SetupError
from pipeline.models.encoder_input import LargeInput
from pipeline.models.heads import COLUMNS, CRISIS, LABELS, SPANS
from training.batches import Batch, batches
from training.encoder import Encoder
from training.epochs import Material, epoch
from training.examples import Example
from training.side_tasks import SideTasks, surprise

log = logging.getLogger(__name__)

_USUAL_ROWS = 32
_WARM_UP = 0.04
_HEAD_RATE, _NEW_HEAD_RATE = 1.5, 3.0
_SMOOTHING = 0.005
_CRISIS_WEIGHT = 2.0
_REPORT_EVERY = 50


@dataclass(frozen=True)
class Plan:
    """The rate falls in a line from `first_rate` to `last_rate`."""

    minutes: float
    first_rate: float
    last_rate: float
    seed: int


def fit(model: Encoder, reader: LargeInput, material: Material, plan: Plan, workers: int, checkpoint: Path) -> None:
    """Trains until the time is up. Each worker is a process with one thread, and all change the same weights."""
    model.share_memory().train()
    side = SideTasks(material.every_lesson()).share_memory()
    start = multiprocessing.get_context("fork").Process
    work = (model, side, reader, material, plan, checkpoint)
    others = [start(target=_work, args=(worker, *work), daemon=True) for worker in range(1, workers)]
    for process in others:
        process.start()
    _work(0, *work)
    for process in others:
        process.join()
    _save(model.eval(), checkpoint)
    if any(process.exitcode for process in others):
        raise SetupError("a training process failed; its error is above")


def _work(
    worker: int,
    model: Encoder,
    side: SideTasks,
    reader: LargeInput,
    material: Material,
    plan: Plan,
    checkpoint: Path,
) -> None:
    random.seed(seed := plan.seed * 100 + worker)
    trained = {name: weights for name, weights in model.named_parameters() if weights.requires_grad}
    groups = [
        {"params": [weights for name, weights in trained.items() if name.startswith("layers") == inner], "times": times}
        for inner, times in ((True, 1.0), (False, _HEAD_RATE))
    ]
    groups.append({"params": list(side.parameters()), "times": _NEW_HEAD_RATE})
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    started, tokens, losses = time.monotonic(), 0, []
    for step, (epochs, batch) in enumerate(_endless(reader, material, random.Random(seed)), 1):
        done = (time.monotonic() - started) / (plan.minutes * 60)
        if done >= 1:
            return
        rate = min(1.0, done / _WARM_UP) * (plan.first_rate + done * (plan.last_rate - plan.first_rate))
        for group in optimiser.param_groups:
            group["lr"] = group["times"] * rate
        logits, state = model(batch.vectors, batch.roles)
        loss = (_loss(logits, batch.examples) + side.loss(state, batch.examples)) / _USUAL_ROWS
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(trained.values(), 5.0)
        optimiser.step()
        tokens += batch.roles.numel()
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0:
            speed, mean = tokens / (time.monotonic() - started), sum(losses[-_REPORT_EVERY:]) / _REPORT_EVERY
            log.info(
                "worker %d  %3.0f%%  epoch %.2f  loss %.3f  %.0f tokens/s", worker, done * 100, epochs, mean, speed
            )
            if worker == 0:
                _save(model, checkpoint)


def _save(model: Encoder, checkpoint: Path) -> None:
    torch.save(model.state_dict(), draft := checkpoint.with_suffix(".part"))
    draft.replace(checkpoint)


def _endless(reader: LargeInput, material: Material, chance: random.Random) -> Iterator[tuple[float, Batch]]:
    epochs = 0.0
    while True:
        examples = epoch(material, chance)
        for batch in batches(reader, examples, chance):
            epochs += len(batch.examples) / len(examples)
            yield epochs, batch


def _loss(logits: Tensor, examples: Sequence[Example]) -> Tensor:
    answers = torch.tensor([[example.answers.get(column, (0.0, 0.0)) for column in COLUMNS] for example in examples])
    targets, weights = answers.unbind(2)
    targets[:, CRISIS] = targets[:, CRISIS].clamp(_SMOOTHING, 1 - _SMOOTHING)
    weights[:, CRISIS] *= _CRISIS_WEIGHT
    total = functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")
    for head, span in SPANS.items():
        total = total + surprise(logits[:, span], LABELS[head], head, examples)
    return total
