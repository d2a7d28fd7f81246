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
ADAPTED_FROM = 3  # the first layer that takes an adapter
_MARKED_AT = 1  # the layer at which the tokens of earlier messages are marked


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

    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        self._weight, self._bias = weight, bias
        self._frozen = (_Matrix(weight), _Matrix(weight.T), bias.bfloat16())
        self.down = nn.Parameter(torch.randn(weight.shape[1], rank) * (3 * weight.shape[1]) ** -0.5)
        self.up = nn.Parameter(torch.zeros(rank, weight.shape[0]))

    def forward(self, rows: Tensor) -> Tensor:
        product: Tensor = _Product.apply(rows, *self._frozen)
        if not self.up.requires_grad:
            return product
        return torch.addmm(product, rows @ self.down.bfloat16(), self.up.bfloat16())

    def merged(self) -> tuple[Tensor, Tensor]:
        return (self._weight.T + self.down @ self.up).detach(), self._bias


@cache
def _masks() -> Tensor:
    return functional.dropout(torch.ones(1 << 23), 0.1).bfloat16()


def dropout(values: Tensor, training: bool) -> Tensor:
    """Cuts its mask from one long one, since drawing new ones takes a tenth of a step's time on a CPU."""
    if not training:
        return values
    start = random.randrange(len(_masks()) - values.numel())
    return values * _masks()[start : start + values.numel()].view(values.shape)


def _norm() -> nn.LayerNorm:
    return nn.LayerNorm(WIDTH).requires_grad_(False)


class Layer(nn.Module):
    """Its states are one row a token, for the whole batch."""

    def __init__(self, weights: Weights, name: str, rank: int) -> None:
        super().__init__()
        self.attend, self.merge, self.widen, self.narrow = (
            Adapted(weights[f"{name}.{part}.weight"], weights[f"{name}.{part}.bias"], rank)
            for part in ("attend", "merge", "widen", "narrow")
        )
        self.merge_norm, self.narrow_norm = _norm(), _norm()

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        parts = self.attend(states).view(*padding.shape, 3, ATTENTION_HEADS, -1).permute(2, 0, 3, 1, 4)
        query, key, value = parts.float().contiguous()
        scores = query @ key.transpose(2, 3) * (WIDTH // ATTENTION_HEADS) ** -0.5 + padding[:, None, None, :]
        attended = (scores.softmax(-1) @ value).to(states.dtype).transpose(1, 2).reshape(-1, WIDTH)
        states = self.merge_norm(states + dropout(self.merge(attended), self.training))
        change = self.narrow(functional.gelu(self.widen(states)))
        result: Tensor = self.narrow_norm(states + dropout(change, self.training))
        return result


class Encoder(nn.Module):
    def __init__(self, weights: Weights, rank: int = 32, frozen: int = _MARKED_AT) -> None:
        super().__init__()
        self._positions, self.norm = weights["positions"], _norm()
        self.layers = nn.ModuleList(Layer(weights, f"layers.{at}", rank) for at in range(LAYERS))
        self.layers[:frozen].requires_grad_(False)
        self.precision = torch.bfloat16
        self.earlier = nn.Parameter(torch.zeros(WIDTH))
        self.salience = nn.Linear(WIDTH, 1)
        self.heads = nn.Linear(2 * WIDTH, len(COLUMNS))
        self.load_state_dict(weights, strict=False)  # the base model has no heads

    def tokens(self, vectors: Tensor, roles: Tensor, shift: Tensor | None = None) -> Tensor:
        """Each token's state. Its role is 1 in the last message, 0 in an earlier one and -1 in padding.

        `shift` has a vector for each row, which tells an adapter what the row answers.
        """
        padding, is_earlier = (roles < 0).float() * -1e4, (roles <= 0).float()[:, :, None]
        states = self.norm(vectors + self._positions[: roles.shape[1]]).to(self.precision).view(-1, WIDTH)
        for at, layer in enumerate(self.layers):
            if at == _MARKED_AT:
                states = states + (is_earlier * self.earlier).to(self.precision).view(-1, WIDTH)
            if at == ADAPTED_FROM and shift is not None:
                states = (states.view(*roles.shape, WIDTH) + shift[:, None].to(self.precision)).view(-1, WIDTH)
            states = layer(states, padding)
        return states.float().view(*roles.shape, WIDTH)

    def forward(self, vectors: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        return self.pooled(self.tokens(vectors, roles), roles)

    def pooled(self, states: Tensor, roles: Tensor) -> tuple[Tensor, Tensor]:
        """The logits, and the state that they are read from."""
        padding, last = (roles < 0).float() * -1e4, (roles > 0).float()[:, :, None]
        # The mean says what the last message is about; the weighted sum lets one sentence among many decide.
        mean = (states * last).sum(1) / last.sum(1)
        salient = (states * (self.salience(states) + padding[:, :, None]).softmax(1)).sum(1)
        state = dropout(torch.cat((mean, salient), 1), self.training)
        return self.heads(state), state
