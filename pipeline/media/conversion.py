"""Finding a Whisper model in the form that CTranslate2 runs, and making that form with numpy where there is none."""

import hashlib
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import huggingface_hub
import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from core.errors import SetupError

_CONVERTED, _ORIGINAL = "model.bin", "model.safetensors"
_CARRIED_OVER = ("tokenizer.json", "preprocessor_config.json")
_WANTED = (_CONVERTED, _ORIGINAL, "config.json", "generation_config.json", "vocabulary.*", *_CARRIED_OVER)
# What these names held when they were measured. Whoever owns a name can change what it holds.
_PINNED = {
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
}
_ALWAYS = ("config.json", "tokenizer.json")


def runnable(name: str) -> Path:
    """`name` is a folder or a model on the hub, converted already or not."""
    source = folder_of(name)
    if not (source / "tokenizer.json").is_file():
        raise SetupError("it has no tokenizer.json")
    if (source / _CONVERTED).is_file():
        return source
    if not (source / _ORIGINAL).is_file():
        raise SetupError(f"it has neither {_CONVERTED} nor {_ORIGINAL}")
    weights = (source / _ORIGINAL).resolve()
    version = hashlib.sha256(f"{weights} {weights.stat().st_mtime_ns}".encode()).hexdigest()[:16]
    cache = Path(huggingface_hub.cached_assets_path("stillhere", "whisper", "int8"))
    if not (cache / version).is_dir():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, version)
            convert(source, draft)
            with suppress(OSError):  # another worker finished first
                draft.rename(cache / version)
    return cache / version


def folder_of(name: str) -> Path:
    """`name` may end in `@revision`. Once it is in the cache, the hub is not asked again."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    repository, _, named = name.partition("@")
    revision = named or _PINNED.get(repository)
    for file in (_CONVERTED, _ORIGINAL):
        cached = huggingface_hub.try_to_load_from_cache(repository, file, revision=revision)
        if isinstance(cached, str) and all(Path(cached).with_name(each).is_file() for each in _ALWAYS):
            return Path(cached).parent
    huggingface_hub.utils.disable_progress_bars()  # type: ignore[attr-defined]
    return Path(huggingface_hub.snapshot_download(repository, revision=revision, allow_patterns=list(_WANTED)))


def convert(source: Path, target: Path) -> None:
    shape, generation = (
        json.loads((source / file).read_text(encoding="utf-8")) for file in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(
        *(shape[f"{half}_{n}"] for half in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )
    _Weights(source / _ORIGINAL).fill(spec)
    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    named = [token for id_ in range(shape["vocab_size"]) if (token := tokenizer.id_to_token(id_)) is not None]
    # Older tokenizers leave out the timestamps, which end the vocabulary at 20 ms apart.
    spec.register_vocabulary(named + [f"<|{step / 50:.2f}|>" for step in range(shape["vocab_size"] - len(named))])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))
    for file in _CARRIED_OVER:
        shutil.copyfile(source / file, target / file)


class _Weights:
    def __init__(self, path: Path) -> None:
        self._file = cast(Any, safe_open(path, framework="np"))
        self._names = set(self._file.keys())

    def fill(self, spec: Any) -> None:
        for half, name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
            half.position_encodings.encodings = self._get(f"{name}.embed_positions.weight")
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                self._layer(layer, f"{name}.layers.{number}")
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._get("decoder.embed_tokens.weight")

    def _layer(self, layer: Any, name: str) -> None:
        self._attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
        if name.startswith("decoder"):
            self._attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
        self._linear(layer.ffn.linear_0, f"{name}.fc1")
        self._linear(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, attention: Any, name: str, groups: tuple[str, ...]) -> None:
        """Projections of the same input are stacked into one."""
        for linear, group in zip(attention.linear, groups, strict=False):
            self._linear(linear, *(f"{name}.{part}_proj" for part in group))
        self._linear(attention.linear[-1], f"{name}.out_proj")
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _linear(self, linear: Any, *names: str) -> None:
        weights = [self._get(f"{name}.weight") for name in names]
        # Whisper's key projections have no bias.
        biases = [
            self._get(f"{name}.bias") if f"model.{name}.bias" in self._names else np.zeros(len(weight), np.float32)
            for name, weight in zip(names, weights, strict=True)
        ]
        linear.weight, linear.bias = np.concatenate(weights), np.concatenate(biases)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._file.get_tensor(f"model.{name}"), dtype=np.float32)
