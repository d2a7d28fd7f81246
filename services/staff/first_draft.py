"""The chat model's first draft of a programme's own language, for a speaker to correct."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from core.errors import InputError
from pipeline.models.chat import Call, Endpoint, Prompt
from programmes import own_languages, review, sign_off
from programmes.review import Row

_AT_ONCE, _SECONDS = 4, 120


def drafted(rows: Sequence[Row], endpoint: Endpoint) -> Iterator[Row]:
    """Every row, in order. One stays empty if its draft fails, or drops a helpline or a keyword."""
    has_answered = False
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        for row, call in pool.map(lambda row: _draft(row, endpoint), rows):
            if call and not (has_answered := has_answered or call.result.is_a_sign_of_life):
                raise InputError(f"the chat model made no draft: {call.detail}. `stillhere doctor` says more")
            yield row
    finally:
        pool.shutdown(cancel_futures=True)


def _draft(row: Row, endpoint: Endpoint) -> tuple[Row, Call | None]:
    if row.said:
        return row, None
    data = {
        "language": own_languages.name_of(row.saying.language),
        "when": row.occasion,
        "english": review.as_cell(row.saying.variants),
    }
    answer, call = endpoint.ask(Prompt("translate.v1", {"text": str}, data), _SECONDS)
    variants = review.variants_in(answer["text"]) if answer else ()
    is_fit = variants and not any(sign_off.faults(row.saying, variants))
    return replace(row, said=variants, is_draft=True) if is_fit else row, call
