"""Words that someone quotes or reports are never their own facts or commands. The gate still reads them."""

from functools import lru_cache

import regex

from core.text import words
from pipeline.memory.phrasing import pages
from pipeline.text.phrase import Phrase

_READ_CHARS = 8000
_QUOTED = regex.compile(r'"[^"]{1,400}"|“[^”]{1,400}”|«[^»]{1,400}»|(?<!\S)[\'‘][^"\n]{1,400}?[\'’](?!\w)')


@lru_cache(maxsize=64)  # a turn asks several times
def own_words(text: str) -> str:
    return "\n".join(map(_unreported, unquoted(text).splitlines()))


def unquoted(text: str) -> str:
    """A quotation that is the whole message is theirs: people copy a command together with its quotation marks."""
    rest = _QUOTED.sub(" . ", text[:_READ_CHARS])
    return rest if words(rest) else text[:_READ_CHARS]


def _unreported(line: str) -> str:
    said = Phrase.cased(line)
    spans = sorted(found.span() for page in pages() for found in page.reported.finditer(said.plain, concurrent=False))
    kept, resumes = [], 0
    for start, end in spans:
        kept.append(said.typed[said.origin(resumes) : said.origin(max(start, resumes))])
        resumes = max(end, resumes)
    return ". ".join([*kept, said.typed[said.origin(resumes) :]]) if spans else line
