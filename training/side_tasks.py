"""Heads that teach the encoder meanings and cues. They are dropped, and the shipped ones are fitted afterwards."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.models.meanings import Head
from training.examples import Example
from training.talk_corpus import ALONE, ANSWERS, Turn
from training.weights import WIDTH

_HIDDEN = 512
_TALK_WEIGHT, _ALONE_WEIGHT = 0.7, 0.5  # a lone row was labelled for one cue, and may show others


class SideTasks(nn.Module):
    def __init__(self, examples: Sequence[Example]) -> None:
        super().__init__()
        choices = (
            (head, right) for each in examples for head, (right, _) in each.choices.items() if head in tuple(Head)
        )
        taught = sorted({(head, label) for head, right in choices for label in right})
        self._labels = {head: [label for _, label in found] for head, found in groupby(taught, itemgetter(0))}
        self.heads = nn.ModuleDict({head: nn.Linear(2 * WIDTH, len(each)) for head, each in self._labels.items()})
        turns = [each.turn for each in examples if each.turn]
        self._cues = sorted({label for turn in turns for label in turn.labels} - set(ANSWERS))
        self._answers = sorted({turn.answer for turn in turns})
        self._settings = sorted({name for turn in turns for name in turn.setting})
        self.state, self.setting = nn.Linear(2 * WIDTH, _HIDDEN), nn.Linear(len(self._settings), _HIDDEN)
        self.out = nn.Linear(_HIDDEN, len(self._cues) + len(self._answers))
        self.out.bias.data[: len(self._cues)] = -5  # nearly every cue is absent

    def loss(self, state: Tensor, examples: Sequence[Example]) -> Tensor:
        turns = {at: each.turn for at, each in enumerate(examples) if each.turn}
        total = self._of_turns(state[list(turns)], list(turns.values())) if turns else state.new_zeros(())
        for head, labels in self._labels.items():
            total = total + surprise(self.heads[head](state), labels, head, examples)
        return total

    def _of_turns(self, state: Tensor, turns: Sequence[Turn]) -> Tensor:
        setting = torch.tensor([[name in turn.setting for name in self._settings] for turn in turns]).float()
        shown = torch.tensor([[cue in turn.labels for cue in self._cues] for turn in turns]).float()
        answer = torch.tensor([self._answers.index(turn.answer) for turn in turns])
        is_lone = torch.tensor([ALONE in turn.setting for turn in turns])
        logits = self.out(functional.gelu(self.state(state) + self.setting(setting)))
        cues, answers = logits.split([len(self._cues), len(self._answers)], 1)
        of_cues = functional.binary_cross_entropy_with_logits(cues, shown, reduction="none").sum(1)
        of_answers = functional.cross_entropy(answers, answer, reduction="none")
        return _TALK_WEIGHT * torch.where(is_lone, _ALONE_WEIGHT * of_cues, of_cues + of_answers).sum()


def surprise(logits: Tensor, labels: Sequence[str], head: str, examples: Sequence[Example]) -> Tensor:
    """The loss of a head whose labels compete."""
    taught = [(at, *example.choices[head]) for at, example in enumerate(examples) if head in example.choices]
    if not taught:
        return logits.new_zeros(())
    wrong = torch.tensor([[label not in right for label in labels] for _, right, _ in taught])
    chances = logits[[at for at, _, _ in taught]].log_softmax(1)
    missed = -chances.masked_fill(wrong, -1e4).logsumexp(1)
    return (missed * torch.tensor([weight for _, _, weight in taught])).sum()
