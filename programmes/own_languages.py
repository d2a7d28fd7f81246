"""A language that a programme words for itself. Each text is kept as a reviewer's rewording of the English one."""

from collections.abc import Collection, Iterable
from pathlib import Path

from babel import Locale

from core.files import read_yaml
from core.judgments import Language
from programmes import sign_off
from programmes.programme import OwnWording, Programme
from programmes.sayings import Saying
from programmes.sign_off import Approvals

_RULES = read_yaml(Path(__file__).with_suffix(".yaml"))
LANGUAGES: tuple[str, ...] = tuple(_RULES["languages"])


def name_of(code: str) -> str:
    return str(Locale("en").languages[code])


def is_offered(id: str) -> bool:
    return _is_under(id, _RULES["offered"])


def begun(approvals: Approvals) -> list[str]:
    return [code for code in LANGUAGES if any(map(is_offered, approvals.get(code, ())))]


def to_word(programme: Programme, code: str) -> list[Saying]:
    """Each holds the English, so that a change to that has the translation looked at again."""
    return [
        Saying(f"{book}.{id}", code, variants)
        for book, texts in programme.books.items()
        for id, variants in texts.languages[Language.ENGLISH].items()
        if is_offered(f"{book}.{id}")
    ]


def lacking(wanted: Iterable[Saying], worded: Collection[str]) -> list[str]:
    """The ids that keep the language from being spoken."""
    return [each.id for each in wanted if each.id not in worded and _is_under(each.id, _RULES["needed"])]


def spoken(programme: Programme, approvals: Approvals) -> dict[str, OwnWording]:
    found: dict[str, OwnWording] = {}
    for code in begun(approvals):
        wanted = to_word(programme, code)
        if not lacking(wanted, approvals[code]):
            found[code] = {each.id: sign_off.in_force(each, approvals) for each in wanted if each.id in approvals[code]}
    return found


def _is_under(id: str, starts: str) -> bool:
    return any(f"{id}.".startswith(f"{start}.") for start in starts.split())
