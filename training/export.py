"""Writes the encoder as int8 ONNX."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from training.encoder import Adapted, Encoder
from training.weights import WIDTH


class _Merged(nn.Module):
    """ONNX Runtime rounds all tokens on one scale, and the first token is ten times the size of the rest.
    So each is brought to the same size first, as in training."""

    def __init__(self, adapted: Adapted) -> None:
        super().__init__()
        self.weight, self.bias = map(nn.Parameter, adapted.merged())

    def forward(self, rows: Tensor) -> Tensor:
        sizes = rows.abs().amax(1, keepdim=True)
        return (rows / sizes) @ self.weight * sizes + self.bias


def export(model: Encoder, target: Path) -> None:
    """The model cannot be trained afterwards."""
    model.precision = torch.float32
    for layer in model.layers:
        for name, part in list(layer.named_children()):
            if isinstance(part, Adapted):
                setattr(layer, name, _Merged(part))
    sample = (torch.ones((1, 8, WIDTH)), torch.ones((1, 8), dtype=torch.long))
    names = ["vectors", "roles"]
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        axes = {name: {1: "tokens"} for name in names}
        torch.onnx.export(
            model.eval(),
            sample,
            full,
            input_names=names,
            output_names=["logits", "state"],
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
