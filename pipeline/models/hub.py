"""A model's files: from a folder, the download cache or the model hub, in that order."""

from pathlib import Path

# What these names held when they were measured. Whoever owns a name can change what it holds.
_PINNED = {
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
}
_ALWAYS = ("config.json", "tokenizer.json")


def folder_of(name: str, weights: tuple[str, ...], others: tuple[str, ...]) -> Path:
    """`name` may end in `@revision`. Once it is in the cache, the hub is not asked again."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    import huggingface_hub

    repository, _, named = name.partition("@")
    revision = named or _PINNED.get(repository)
    for file in weights:
        cached = huggingface_hub.try_to_load_from_cache(repository, file, revision=revision)
        if isinstance(cached, str) and all(Path(cached).with_name(each).is_file() for each in _ALWAYS):
            return Path(cached).parent
    huggingface_hub.utils.disable_progress_bars()  # type: ignore[attr-defined]
    wanted = [*weights, *_ALWAYS, *others]
    return Path(huggingface_hub.snapshot_download(repository, revision=revision, allow_patterns=wanted))
