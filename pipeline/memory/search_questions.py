"""Telling a question about their own past, and taking away its frame."""

from core.text import bare, normalise
from pipeline.text.expressions import expression
from pipeline.text.sentences import sentences

_READ_CHARS = 600
# Whole words. `\b` would split Devanagari at its vowel signs.
_ASKS, _ASKS_A_FACT, _REGRETS, _FRAME = (
    expression(rf"(?<!\S)<{name}>(?!\S)", ("past_questions",))
    for name in ("asks_what_was_said", "asks_a_fact", "regrets", "question_frame")
)


def is_question_about_past(text: str) -> bool:
    """One that a single earlier message can answer. "How was my week" is not."""
    for sentence in sentences(text[-_READ_CHARS:]):
        asked = "?" in sentence or "¿" in sentence
        plain = bare(sentence) + (" ?" if asked else "")
        if (_ASKS.search(plain) or (asked and _ASKS_A_FACT.search(plain))) and not _REGRETS.search(plain):
            return True
    return False


def subject_of(question: str) -> str:
    """What is asked about, as it was typed: "my sister" of "What did I say about my sister?"."""
    typed = [word for word in normalise("NFC", question).split() if bare(word)]
    plain = " ".join(bare(word).replace(" ", "") for word in typed)
    frame: set[int] = set()
    for match in _FRAME.finditer(plain):
        first = plain.count(" ", 0, match.start())
        frame.update(range(first, first + match.group().count(" ") + 1))
    return " ".join(word for at, word in enumerate(typed) if at not in frame).strip("¿? ")
