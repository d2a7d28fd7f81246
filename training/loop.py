"""Training for a set time, in several processes that change the same weights."""

import logging
import multiprocessing
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from core.errors import SetupError

log = logging.getLogger(__name__)

_WARM_UP, _STEEPEST = 0.04, 5.0
_REPORT_EVERY = 50


@dataclass(frozen=True)
class Plan:
    """The rate falls in a line from `first_rate` to `last_rate`."""

    minutes: float
    first_rate: float
    last_rate: float
    seed: int


class Progress(NamedTuple):
    loss: Tensor  # of the next batch
    epochs: float  # that this process has been through


@dataclass(frozen=True)
class Job:
    model: nn.Module
    speeds: Callable[[str], float]  # how many times the plan's rate the parameter of this name learns at
    losses: Callable[[random.Random], Iterator[Progress]]  # without end
    checkpoint: Path


def run(job: Job, plan: Plan, workers: int) -> None:
    job.model.share_memory().train()
    start = multiprocessing.get_context("fork").Process
    others = [start(target=_work, args=(worker, job, plan), daemon=True) for worker in range(1, workers)]
    for process in others:
        process.start()
    _work(0, job, plan)
    for process in others:
        process.join()
    job.model.eval()
    _save(job)
    if any(process.exitcode for process in others):
        raise SetupError("a training process failed; its error is above")


def _work(worker: int, job: Job, plan: Plan) -> None:
    random.seed(seed := plan.seed * 100 + worker)
    trained = {name: weights for name, weights in job.model.named_parameters() if weights.requires_grad}
    groups = [
        {"params": [weights for name, weights in trained.items() if job.speeds(name) == times], "times": times}
        for times in set(map(job.speeds, trained))
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    started, losses = time.monotonic(), []
    for step, (loss, epochs) in enumerate(job.losses(random.Random(seed)), 1):
        done = (time.monotonic() - started) / (plan.minutes * 60)
        if done >= 1:
            return
        rate = min(1.0, done / _WARM_UP) * (plan.first_rate + done * (plan.last_rate - plan.first_rate))
        for group in optimiser.param_groups:
            group["lr"] = group["times"] * rate
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(trained.values(), _STEEPEST)
        optimiser.step()
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0:
            mean = sum(losses[-_REPORT_EVERY:]) / _REPORT_EVERY
            log.info("worker %d  %3.0f%%  epoch %.2f  loss %.3f", worker, done * 100, epochs, mean)
            if worker == 0:
                _save(job)


def _save(job: Job) -> None:
    torch.save(job.model.state_dict(), draft := job.checkpoint.with_suffix(".part"))
    draft.replace(job.checkpoint)
