"""Writes the encoder as int8 ONNX. An adapter's weights are inputs, so that one copy serves the gate and the talk."""

import tempfile
from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import from_array
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from training.encoder import ADAPTED_FROM, Adapted, Encoder
from training.weights import WIDTH

_RANK_AXES = {"down": 1, "up": 0}


class _Merged(nn.Module):
    """ONNX Runtime rounds all tokens on one scale, and the first token is ten times the size of the rest.
    So each is brought to the same size first, as in training."""

    def __init__(self, adapted: Adapted) -> None:
        super().__init__()
        self.weight, self.bias = map(nn.Parameter, adapted.merged())
        self.adapter: dict[str, Tensor] = {}

    def forward(self, rows: Tensor) -> Tensor:
        sizes = rows.abs().amax(1, keepdim=True)
        product = (rows / sizes) @ self.weight * sizes + self.bias
        return torch.addmm(product, rows @ self.adapter["down"], self.adapter["up"]) if self.adapter else product


class _Graph(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, encoder.precision = encoder, torch.float32
        self.no_adapter = {"shift": torch.zeros(1, WIDTH)}
        for at, layer in enumerate(encoder.layers):
            for name, part in [each for each in layer.named_children() if isinstance(each[1], Adapted)]:
                setattr(layer, name, merged := _Merged(part))
                if at >= ADAPTED_FROM:
                    self.no_adapter[f"layers.{at}.{name}.down"] = torch.zeros(merged.weight.shape[0], 1)
                    self.no_adapter[f"layers.{at}.{name}.up"] = torch.zeros(1, merged.weight.shape[1])

    def forward(self, vectors: Tensor, roles: Tensor, shift: Tensor, *adapter: Tensor) -> tuple[Tensor, ...]:
        for name, weights in zip(list(self.no_adapter)[1:], adapter, strict=True):
            part, _, half = name.rpartition(".")
            self.encoder.get_submodule(part).adapter[half] = weights
        tokens = self.encoder.tokens(vectors, roles, shift)
        logits, state = self.encoder.pooled(tokens, roles)
        return logits, tokens, state


def export(encoder: Encoder, target: Path) -> None:
    """The model cannot be trained afterwards."""
    graph = _Graph(encoder).eval()
    sample = {"vectors": torch.ones((1, 8, WIDTH)), "roles": torch.ones((1, 8), dtype=torch.long)}
    axes = {name: {1: "length"} for name in (*sample, "tokens")}
    axes |= {name: {_RANK_AXES[name.rpartition(".")[2]]: "rank"} for name in list(graph.no_adapter)[1:]}
    sample |= graph.no_adapter
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        torch.onnx.export(
            graph,
            tuple(sample.values()),
            full,
            input_names=list(sample),
            output_names=["logits", "tokens", "state"],
            dynamic_axes=axes,
            dynamo=False,
        )
        # Seven-bit weights cannot overflow the 16-bit sums of CPUs without VNNI, so all CPUs agree closely.
        quantize_dynamic(
            full,
            target,
            op_types_to_quantize=["MatMul"],
            nodes_to_exclude=["/salience/MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
    # An input that has an initializer may be left out.
    model = onnx.load(target)
    for name, zeros in graph.no_adapter.items():
        of_rank_zero = zeros.narrow(*axes[name], 0, 0) if name in axes else zeros
        model.graph.initializer.append(from_array(of_rank_zero.numpy(), name))
    onnx.save(model, target)
