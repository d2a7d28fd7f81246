"""The published sentence model whose vectors ours imitate. It is plain BERT, and is run here with numpy."""

from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from core.vectors import Array

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_LAYERS = _HEADS = 12


class StockModel:
    def __init__(self) -> None:
        files = ["model.safetensors", "tokenizer.json"]
        folder = Path(snapshot_download(MODEL, revision=_REVISION, allow_patterns=files))
        self._stored, self._tokenizer = load_file(folder / files[0]), Tokenizer.from_file(str(folder / files[1]))

    def embed(self, text: str) -> Array:
        ids = self._tokenizer.encode(text).ids
        kinds = ("word", "position", "token_type")
        words, places, types = (self._stored[f"embeddings.{kind}_embeddings.weight"] for kind in kinds)
        states = self._norm(words[ids] + places[: len(ids)] + types[0], "embeddings")
        for name in (f"encoder.layer.{layer}" for layer in range(_LAYERS)):
            states = self._added(states, self._attended(states, f"{name}.attention.self"), f"{name}.attention.output")
            wide = self._linear(states, f"{name}.intermediate.dense")
            gelu = wide / 2 * (1 + np.tanh(0.7978846 * (wide + 0.044715 * wide * wide * wide)))
            states = self._added(states, gelu, f"{name}.output")
        mean = states.mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _attended(self, states: Array, name: str) -> Any:
        parts = (self._linear(states, f"{name}.{part}") for part in ("query", "key", "value"))
        query, key, value = (part.reshape(len(states), _HEADS, -1).swapaxes(0, 1) for part in parts)
        scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        return (odds / odds.sum(-1, keepdims=True) @ value).swapaxes(0, 1).reshape(states.shape)

    def _added(self, states: Array, change: Array, name: str) -> Any:
        return self._norm(states + self._linear(change, f"{name}.dense"), name)

    def _linear(self, rows: Array, name: str) -> Any:
        return rows @ self._stored[f"{name}.weight"].T + self._stored[f"{name}.bias"]

    def _norm(self, rows: Array, name: str) -> Any:
        plain = (rows - rows.mean(-1, keepdims=True)) / rows.std(-1, keepdims=True)
        return plain * self._stored[f"{name}.LayerNorm.weight"] + self._stored[f"{name}.LayerNorm.bias"]
