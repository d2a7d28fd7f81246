"""Wording by language and dotted id, and the files it is read from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.errors import SetupError, gathering
from core.files import read_yaml
from core.judgments import Language

Phrases = Mapping[str, tuple[str, ...]]

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class Texts:
    languages: Mapping[Language, Phrases]

    def has(self, id: str) -> bool:
        return id in self.languages[Language.ENGLISH]

    def variants(self, language: Language, id: str) -> tuple[str, ...]:
        return self.languages[language].get(id) or self.languages[Language.ENGLISH][id]

    def say(self, language: Language, id: str, /, **values: str) -> str:
        return fill(self.variants(language, id)[0], values)

    def overlaid(self, language: Language, phrases: Phrases) -> "Texts":
        return Texts({**self.languages, language: {**self.languages[language], **phrases}})


def fill(template: str, values: Mapping[str, str]) -> str:
    """One pass, so braces inside a value stay as they are."""
    return _PLACEHOLDER.sub(lambda found: values[found[1]], template)


def placeholders(*variants: str) -> frozenset[str]:
    return frozenset(name for variant in variants for name in _PLACEHOLDER.findall(variant))


def read_phrases(path: Path) -> Phrases:
    data = read_yaml(path) or {}
    if not isinstance(data, dict):
        raise SetupError(f"{path}: must hold ids, each with its text")
    return dict(_flatten(data, "", path))


def check_overlay(phrases: Phrases, base: Texts, path: Path) -> None:
    """An overlay rewords what exists, with no placeholder that the code will not fill."""
    with gathering() as problems:
        for id, variants in phrases.items():
            if not base.has(id):
                problems.append(f"{path}: {id}: there is no wording with this id")
                continue
            unknown = placeholders(*variants) - placeholders(*base.variants(Language.ENGLISH, id))
            problems.extend(f"{path}: {id}: unknown placeholder {{{name}}}" for name in sorted(unknown))
            if any({"{", "}"} & set(_PLACEHOLDER.sub("", variant)) for variant in variants):
                problems.append(f"{path}: {id}: has a brace that belongs to no placeholder")


def _flatten(data: dict[str, Any], prefix: str, path: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in data.items():
        id = prefix + key
        if isinstance(value, dict):
            yield from _flatten(value, f"{id}.", path)
            continue
        variants = value if isinstance(value, list) else [value]
        if not variants or not all(isinstance(variant, str) and variant.strip() for variant in variants):
            raise SetupError(f"{path}: {id}: must be a text or a list of texts (quote one with a colon or a brace)")
        yield id, tuple(variant.strip() for variant in variants)
