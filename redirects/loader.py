"""Reads the shipped redirects, and an operator's folder of the same shape over them."""

from pathlib import Path

import phonenumbers

from core.errors import Problems, SetupError, gathering
from core.files import read_as
from core.judgments import Language
from redirects.catalogue import Redirects
from redirects.files import entries, language_of, yaml_files
from redirects.helplines import Country, Directory
from redirects.wording_files import Texts, check_overlay, placeholders, read_phrases

_SHIPPED = Path(__file__).parent
_FOLDERS = ("helplines", "cards", "medical")


def load_redirects(overlay: Path | None = None) -> Redirects:
    layers = [_SHIPPED] if overlay is None else [_SHIPPED, overlay]
    countries: dict[str, Country] = {}
    directories = []
    with gathering() as problems:
        if overlay:
            problems.extend(_strays(overlay))
        for path in (path for layer in layers for path in yaml_files(layer / "helplines")):
            code = path.stem.upper()
            with problems.noted():
                if code == "INTERNATIONAL":
                    directories.append(read_as(Directory, path))
                elif code in phonenumbers.SUPPORTED_REGIONS:
                    countries[code] = _merged(countries.get(code, Country()), path)
                else:
                    raise SetupError(f"{path}: must be named after a two-letter ISO country code, or international")
        cards, medical = _wording(layers, "cards", problems), _wording(layers, "medical", problems)
    return Redirects(countries, directories[-1], cards, medical)


def _strays(overlay: Path) -> list[str]:
    if not overlay.is_dir():
        raise SetupError(f"{overlay}: there is no such folder")
    return [
        f"{path}: would never be read; the folders here are {', '.join(_FOLDERS)}"
        for path in entries(overlay)
        if (path.is_dir() and path.name not in _FOLDERS) or path in yaml_files(overlay)
    ]


def _merged(base: Country, path: Path) -> Country:
    """A new line goes ahead of the shipped ones; one with a known id keeps its place."""
    over = read_as(Country, path)
    if unknown := set(over.withdraw) - {*base.lines, *base.retired}:
        raise SetupError(f"{path}: withdraw: there is no line {min(unknown)}")
    new = {id: line for id, line in over.lines.items() if id not in base.lines}
    lines = {id: line for id, line in {**new, **base.lines, **over.lines}.items() if id not in over.withdraw}
    return base.model_copy(update={field: getattr(over, field) for field in over.model_fields_set} | {"lines": lines})


def _wording(layers: list[Path], folder: str, problems: Problems) -> Texts:
    english = _SHIPPED / folder / "en.yaml"
    shipped = book = Texts({language: {} for language in Language}).overlaid(Language.ENGLISH, read_phrases(english))
    for path in (path for layer in layers for path in yaml_files(layer / folder) if path != english):
        with problems.noted():
            phrases = read_phrases(path)
            with problems.noted():
                check_overlay(phrases, shipped, path)
            for id in filter(shipped.has, phrases):
                # Here a placeholder is a phone number, so no rewording may leave one out.
                needed = placeholders(*shipped.variants(Language.ENGLISH, id))
                if missing := {name for variant in phrases[id] for name in needed - placeholders(variant)}:
                    problems.append(f"{path}: {id}: must keep the placeholder {{{min(missing)}}}")
            book = book.overlaid(language_of(path), phrases)
    return book
