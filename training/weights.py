"""Where fine-tuning starts: the published base model, or the encoder that ships. Both give the encoder's own names."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from safetensors.torch import load_file
from torch import Tensor

BASE_MODEL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
# Of its twelve layers, the ninth tells a crisis from other talk best. Those above serve paraphrase, and cost time.
WIDTH, LAYERS = 768, 9
_POSITIONS = 256
_PARTS = {
    "attend": tuple(f"attention.self.{part}" for part in ("query", "key", "value")),
    "merge": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
    "merge_norm": ("attention.output.LayerNorm",),
    "narrow_norm": ("output.LayerNorm",),
}

Weights = dict[str, Tensor]


def of_the_base_model(folder: Path) -> Weights:
    stored = load_file(folder / "model.safetensors")
    places, kinds = (stored[f"embeddings.{each}_embeddings.weight"] for each in ("position", "token_type"))
    weights = {"positions": places[2 : 2 + _POSITIONS] + kinds[0]}
    for kind in ("weight", "bias"):
        weights[f"norm.{kind}"] = stored[f"embeddings.LayerNorm.{kind}"]
        for at in range(LAYERS):
            for ours, theirs in _PARTS.items():
                parts = [stored[f"encoder.layer.{at}.{each}.{kind}"] for each in theirs]
                weights[f"layers.{at}.{ours}.{kind}"] = torch.cat(parts)
    return weights


def of_an_exported_encoder(path: Path) -> Weights:
    """The exporter leaves the positions and the salience unnamed, so they are known by their shapes."""
    graph = onnx.load(path).graph
    stored = {each.name: to_array(each) for each in graph.initializer}
    constants = [to_array(node.attribute[0].t) for node in graph.node if node.op_type == "Constant"]
    by_shape = {each.shape: each for each in (*stored.values(), *constants)}
    stored = {name.removeprefix("encoder."): each for name, each in stored.items() if name.startswith("encoder.")}
    weights = stored | {"positions": by_shape[_POSITIONS, WIDTH], "salience.weight": by_shape[WIDTH, 1].T}
    for name in (name.removesuffix("_quantized") for name in stored if name.endswith("_quantized")):
        weights[name.removesuffix("_Transposed")] = (stored[f"{name}_quantized"] * stored[f"{name}_scale"]).T
    return {name: torch.tensor(each) for name, each in weights.items() if each.dtype == np.float32}
