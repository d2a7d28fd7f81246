"""The programme's texts that are matched by their stored vectors."""

from collections.abc import Callable, Iterable, Sequence

from core.vectors import Array
from pipeline.models.embeddings import Embedder
from pipeline.skills.index import index_of
from programmes.programme import Programme

Nearest = Callable[[Sequence[str], Array, int], list[tuple[str, float]]]


def texts_of(programme: Programme) -> list[str]:
    chunks, passages = (each.when for each in programme.chunks), (each.text for each in programme.knowledge)
    return [*chunks, *index_of(programme.skills).embedded, *passages]


def cosines(text: str, others: Iterable[str], embedder: Embedder, nearest: Nearest) -> dict[str, float]:
    """By each of `others` that has a stored vector."""
    if not (vectors := embedder.embed([text])):
        return {}
    texts = {embedder.key(other): other for other in others}
    return {texts[found]: cosine for found, cosine in nearest(list(texts), vectors[0], len(texts))} if texts else {}
