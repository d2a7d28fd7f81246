"""Where one sentence ends and the next begins."""

import regex

from pipeline.text.expressions import expression

STOPS = ".!?।…؟۔。！？"
# A stop that is no part of a number or a link.
SENTENCE_END = regex.compile(rf"[{STOPS}]+(?=[\s\"')]|$)")
_TEXTED = regex.compile(rf"(?:[^{STOPS}\n]|\.(?=\d))+[{STOPS}]*")
_EDITED_BREAK = expression(r"(?<=[.!?।])(?<!\b<edited_abbreviation>\.)\s+(?!\p{Ll})")


def sentences(text: str, *, edited: bool = False) -> list[str]:
    """In a message any stop or line ends one. In `edited` prose, spaces, capitals and abbreviations are trusted."""
    found = _EDITED_BREAK.split(" ".join(text.split())) if edited else _TEXTED.findall(text, concurrent=False)
    return [each.strip() for each in found if each.strip()]
