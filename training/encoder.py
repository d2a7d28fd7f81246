"""An encoder's layers, frozen in eight bits, with small trained changes and one layer for the heads."""

import random
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from pipeline.models.heads import COLUMNS
from training.weights import LAYERS, WIDTH, Weights

ATTENTION_HEADS = 12
_FROZEN_LAYERS = 1
_RANK = 32


def in_eight_bits(values: Tensor) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the scale of each row."""
    scales = values.abs().amax(-1, keepdim=True).clamp_min(1e-20) / 126
    return (values / scales).round_().to(torch.int8), scales


class _Matrix:
    """Multiplies in eight bits, which is twice as fast as bfloat16 on a CPU with VNNI."""

    def __init__(self, weight: Tensor) -> None:
        whole, scales = in_eight_bits(weight.contiguous())
        self._parts = (
            torch.ops.onednn.qlinear_prepack(whole, None),
            scales.flatten(),
            torch.zeros(len(weight), dtype=torch.long),
        )

    def times(self, rows: Tensor) -> Tensor:
        whole, scales = in_eight_bits(rows)
        unsigned = whole.view(torch.uint8).bitwise_xor_(128)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, *self._parts, None, 1.0, 0, torch.bfloat16, "none", [], ""
        )
        return product.mul_(scales)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, matrix: _Matrix, transposed: _Matrix, bias: Tensor) -> Tensor:
        context.transposed = transposed
        return matrix.times(rows).add_(bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None, None]:
        return context.transposed.times(gradients[0].contiguous()), None, None, None


class Adapted(nn.Module):
    """A pretrained linear layer, plus a trained change of low rank (Hu et al., 2021)."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self._weight, self._bias = weight, bias
        self._frozen = (_Matrix(weight), _Matrix(weight.T), bias.bfloat16())
        self.down = nn.Parameter(torch.randn(weight.shape[1], _RANK) * (3 * weight.shape[1]) ** -0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, weight.shape[0]))

    def forward(self, rows: Tensor) -> Tensor:
        return torch.addmm(_Product.apply(rows, *self._frozen), rows @ self.down.bfloat16(), self.up.bfloat16())

    def merged(self) -> tuple[Tensor, Tensor]:
        return (self._weight.T + self.down @ self.up).detach(), self._bias


@cache
def _masks() -> Tensor:
    return functional.dropout(torch.ones(1 << 23), 0.1).bfloat16()


def _dropout(values: Tensor, training: bool) -> Tensor:
    """Cuts its mask from one long one, since drawing new ones takes a tenth of a step's time on a CPU."""
    if not training:
        return values
    start = random.randrange(len(_masks()) - values.numel())
    return values * _masks()[start : start + values.numel()].view(values.shape)


def _norm() -> nn.LayerNorm:
    return nn.LayerNorm(WIDTH).requires_grad_(False)


class Layer(nn.Module):
    """Its states are one row a token, for the whole batch."""

    def __init__(self, weights: Weights, name: str) -> None:
        super().__init__()
        self.attend, self.merge, self.widen, self.narrow = (
            Adapted(weights[f"{name}.{part}.weight"], weights[f"{name}.{part}.bias"])
            for part in ("attend", "merge", "widen", "narrow")
        )
        self.merge_norm, self.narrow_norm = _norm(), _norm()

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        parts = self.attend(states).view(*padding.shape, 3, ATTENTION_HEADS, -1).permute(2, 0, 3, 1, 4)
        query, key, value = parts.float().contiguous()
        scores = query @ key.transpose(2, 3) * (WIDTH // ATTENTION_HEADS) ** -0.5 + padding[:, None, None, :]
        attended = (scores.softmax(-1) @ value).to(states.dtype).transpose(1, 2).reshape(-1, WIDTH)
        states = self.merge_norm(states + _dropout(self.merge(attended), self.training))
        change = self.narrow(functional.gelu(self.widen(states)))
        result: Tensor = self.narrow_norm(states + _dropout(change, self.training))
        return result


class Encoder(nn.Module):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self._positions, self.norm = weights["positions"], _norm()
        self.layers = nn.ModuleList(Layer(weights, f"layers.{at}") for at in range(LAYERS))
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)
        self.precision = torch.bfloat16
        self.earlier = nn.Parameter(torch.zeros(WIDTH))
        self.salience = nn.Linear(WIDTH, 1)
        self.heads = nn.Linear(2 * WIDTH, len(COLUMNS))
        self.load_state_dict(weights, strict=False)  # the base model has no heads

    def forward(self, vectors: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        """The logits, and the state that they are read from.

        A token's role is 1 in the last message, 0 in an earlier one and -1 in padding.
        """
        padding, last = (roles < 0).float() * -1e4, (roles > 0).float()[:, :, None]
        states = self.norm(vectors + self._positions[: roles.shape[1]]).to(self.precision).view(-1, WIDTH)
        for at, layer in enumerate(self.layers):
            if at == _FROZEN_LAYERS:
                states = states + ((1 - last) * self.earlier).to(self.precision).view(-1, WIDTH)
            states = layer(states, padding)
        states = states.float().view(*roles.shape, WIDTH)
        # The mean says what the last message is about; the weighted sum lets one sentence among many decide.
        mean = (states * last).sum(1) / last.sum(1)
        salient = (states * (self.salience(states) + padding[:, :, None]).softmax(1)).sum(1)
        state = _dropout(torch.cat((mean, salient), 1), self.training)
        return self.heads(state), state
