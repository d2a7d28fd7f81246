"""`python -m training.talks`: trains and scores the reader of messages after a card. The encoder stays as it is."""

import argparse
import logging
import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.models.classifier import load_trained_model
from pipeline.models.encoder_input import LargeInput
from pipeline.models.local_classifier import MODEL_FOLDER
from pipeline.models.talk_reader import FILE, LABELS, LENGTH_PENALTY, NO_ANSWER, TalkReader, stored_in
from pipeline.safety.talk.cues import CUES
from training import loop, talk_corpus
from training.batches import Batch, batches
from training.corpus import CORRECTIONS
from training.encoder import ADAPTED_FROM, Encoder, dropout
from training.examples import Example
from training.talk_corpus import ALONE, ANSWERS, Turn
from training.weights import WIDTH, of_an_exported_encoder

AFRESH, FURTHER = loop.Plan(45, 1e-3, 0.0, seed=0), loop.Plan(12, 3.5e-4, 0.0, seed=1)
_RANK, _HEAD_SPEED, _TURNS_OF_A_CORRECTION = 16, 2.0, 4
_TOKENS, _USUAL_ROWS = 750, 48  # in a batch
_ALONE_WEIGHT = 0.5
# Writers leave out more labels than they add wrongly, and to miss a danger costs more than to miss anything else.
_SHOWN_WEIGHT, _GRAVE_WEIGHT = 1.3, 2.5
_STEPS = 31  # of a stored weight, each side of zero


class Network(nn.Module):
    """What `TalkReader` computes, on a batch."""

    centre: Tensor
    spread: Tensor

    def __init__(self, folder: Path, taught: Sequence[Turn]) -> None:
        super().__init__()
        self.cues = sorted({label for turn in taught for label in turn.labels} - set(ANSWERS))
        self.answers = sorted({turn.answer for turn in taught})
        self.settings = sorted({name for turn in taught for name in turn.setting})
        self.encoder = Encoder(of_an_exported_encoder(folder / "encoder.onnx"), _RANK, frozen=ADAPTED_FROM)
        self.encoder.earlier.requires_grad_(False)  # or the frozen layers above it would be differentiated
        labels = len(self.cues) + len(self.answers)
        self.shift, self.leaning = (nn.Parameter(torch.zeros(len(self.settings), size)) for size in (WIDTH, labels))
        self.on_mean, self.on_each = (nn.Parameter(torch.randn(WIDTH, labels) * 0.003) for _ in range(2))
        self.bias = nn.Parameter(torch.tensor([-5.5] * len(self.cues) + [0.0] * len(self.answers)))  # cues are rare
        self.register_buffer("centre", torch.zeros(WIDTH))
        self.register_buffer("spread", torch.ones(WIDTH))

    @torch.no_grad()
    def even_out(self, sample: Sequence[Batch]) -> None:
        states = torch.cat([self.encoder.tokens(batch.vectors, batch.roles)[batch.roles > 0] for batch in sample])
        self.centre, self.spread = states.mean(0), states.std(0)

    def forward(self, batch: Batch, setting: Tensor) -> Tensor:
        states = self.encoder.tokens(batch.vectors, batch.roles, setting @ self.shift)
        states = dropout(((states - self.centre) / self.spread).bfloat16(), self.training)
        is_there = (batch.roles > 0)[:, :, None]
        count = is_there.sum(1)
        of_the_mean = (states.float() * is_there).sum(1) / count @ self.on_mean
        of_each = (states @ self.on_each.bfloat16()).float().masked_fill(~is_there, -1e4).logsumexp(1)
        return of_the_mean + of_each - LENGTH_PENALTY * count.log() + setting @ self.leaning + self.bias

    @torch.no_grad()
    def load(self, path: Path) -> None:
        """A label that is new since then keeps its first weights."""
        stored = stored_in(path)
        cues, answers, settings = (stored.pop(name).tolist() for name in LABELS)
        rows = torch.tensor([self.settings.index(each) for each in settings])
        columns = torch.tensor([[*self.cues, *self.answers].index(each) for each in (*cues, *answers)])
        places = {"shift": (rows,), "leaning": (rows[:, None], columns), "bias": (columns,)}
        places |= dict.fromkeys(("on_mean", "on_each"), (slice(None), columns))
        ours = {name.removeprefix("encoder."): weights for name, weights in self.state_dict().items()}
        for name, weights in stored.items():
            ours[name][places.get(name, ...)] = torch.from_numpy(weights)

    def save(self, target: Path) -> None:
        trained = {name: getattr(self, name) for name in ("shift", "leaning", "on_mean", "on_each")}
        trained |= {name: each for name, each in self.encoder.layers.named_parameters("layers") if each.requires_grad}
        stored = {name: np.array(getattr(self, name)) for name in LABELS}
        stored |= {name: getattr(self, name).detach().numpy() for name in ("bias", "centre", "spread")}
        for name, weights in trained.items():
            scale = weights.detach().abs().amax(0 if name.endswith("down") or "on_" in name else 1, True) / _STEPS
            stored[name] = (weights.detach() / scale).round().to(torch.int8).numpy()
            stored[f"{name}.scale"] = scale.numpy()
        np.savez_compressed(target, allow_pickle=False, **stored)


def _batches(reader: LargeInput, turns: Sequence[Turn], chance: random.Random) -> Iterator[Batch]:
    return batches(reader, (Example(turn.text, "", turn=turn) for turn in turns), chance, _TOKENS)


def _losses(net: Network, reader: LargeInput, taught: Sequence[Turn], chance: random.Random) -> Iterator[loop.Progress]:
    is_grave = [CUES[cue].tells_of_danger for cue in net.cues]
    if_shown = torch.where(torch.tensor(is_grave), _GRAVE_WEIGHT, _SHOWN_WEIGHT)
    # A lone row says nothing of a cue that no lone row was labelled for.
    if_lone = _ALONE_WEIGHT * _marked([turn.labels for turn in taught if ALONE in turn.setting], net.cues).amax(0)
    epochs = 0.0
    while True:
        epoch = talk_corpus.varied(taught, chance)
        for batch in _batches(reader, epoch, chance):
            turns = [example.turn for example in batch.examples if example.turn]
            logits = net(batch, _marked([turn.setting for turn in turns], net.settings))
            cues, answers = logits.split([len(net.cues), len(net.answers)], 1)
            is_lone = torch.tensor([ALONE in turn.setting for turn in turns])
            shown, weight = _marked([each.labels for each in turns], net.cues), if_lone.where(is_lone[:, None], 1.0)
            of_cues = functional.binary_cross_entropy_with_logits(
                cues, shown, weight, reduction="sum", pos_weight=if_shown
            )
            given = torch.tensor([net.answers.index(turn.answer) for turn in turns])
            of_answers = functional.cross_entropy(answers[~is_lone], given[~is_lone], reduction="sum")
            epochs += len(turns) / len(epoch)
            yield loop.Progress((of_cues + of_answers) / _USUAL_ROWS, epochs)


def _marked(rows: Sequence[frozenset[str]], names: Sequence[str]) -> Tensor:
    return torch.from_numpy(np.array([[name in row for name in names] for row in rows], np.float32))


def train(folder: Path, work: Path, workers: int, plan: loop.Plan = AFRESH) -> None:
    torch.manual_seed(0)
    taught = [turn for turn in (*talk_corpus.turns(), *talk_corpus.lone_rows()) if not turn.is_held_out]
    net, reader, chance = Network(folder, taught).eval(), LargeInput(folder), random.Random(0)
    if plan is FURTHER:
        net.load(folder / FILE)
        taught += [turn for turn in taught if CORRECTIONS in turn.file] * (_TURNS_OF_A_CORRECTION - 1)
    else:
        net.even_out(list(_batches(reader, chance.sample(taught, 600), chance)))
    work.mkdir(parents=True, exist_ok=True)
    job = loop.Job(net, _speed, partial(_losses, net, reader, taught), work / "talks.pt")
    loop.run(job, plan, workers)
    net.save(folder / FILE)


def _speed(parameter: str) -> float:
    return 1.0 if parameter.startswith("encoder.") else _HEAD_SPEED


def score(folder: Path) -> None:
    reader = TalkReader(folder / FILE, load_trained_model(folder, LargeInput))
    for is_a_trial, name in ((False, "written"), (True, "from trials")):
        held_out = (turn for turn in talk_corpus.turns() if turn.is_held_out and turn.is_of_a_trial is is_a_trial)
        read = [(turn.labels, reader.chances(turn.text, turn.setting)) for turn in held_out]
        _report(f"{name}, cues", [(labels, got.cues) for labels, got in read])
        _report(f"{name}, answers", [(labels, got.answers) for labels, got in read])


def _report(name: str, read: Sequence[tuple[frozenset[str], dict[str, float]]]) -> None:
    pairs = [(label in labels, at) for labels, got in read for label, at in got.items() if label != NO_ANSWER]
    shown = sum(is_shown for is_shown, _ in pairs)
    for least in (0.5, 0.7, 0.9):
        right = [is_shown for is_shown, chance in pairs if chance >= least]
        print(f"{name} at {least}: {sum(right) / shown:.0%} of {shown} found, and {np.mean(right):.0%} are right")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.talks", description=__doc__)
    parser.add_argument("how", choices=("afresh", "further", "score"), help="`further` goes on from the shipped one")
    parser.add_argument("--workers", type=int, default=2, help="how many cores train (default: 2)")
    parser.add_argument("--model", type=Path, default=MODEL_FOLDER / "large")
    parser.add_argument("--work", type=Path, default=Path(__file__).parent / "out", help="where the checkpoint goes")
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("training").setLevel(logging.INFO)
    torch.set_num_threads(1)
    if options.how != "score":
        train(options.model, options.work, options.workers, FURTHER if options.how == "further" else AFRESH)
    score(options.model)


if __name__ == "__main__":
    main()
