"""The operator's own documents, which expert skills may quote, and the vectors that content is matched by."""

from collections.abc import Sequence
from pathlib import Path

from core.errors import InputError
from pipeline.memory.search_terms import index_terms
from pipeline.skills import documents, meaning
from programmes.knowledge import Evidence
from services.runtime import Runtime
from store import documents as stored_documents
from store import vectors
from store.database import Store
from store.documents import Document

_CANDIDATES = 24
_BATCH = 256


def add(rt: Runtime, path: Path, source: str, country: str | None, actor: str) -> int:
    """Replaces the document with the same file name, if there is one. Returns its number of passages."""
    sections = documents.read_passages(path)
    terms = [index_terms(f"{section.heading}. {section.text}") for section in sections]
    with rt.change() as change:
        stored_documents.remove(change.db, path.name)
        document_id = stored_documents.add_document(change.db, Document(path.name, source, country, change.now))
        for section, its_terms in zip(sections, terms, strict=True):
            stored_documents.add_passage(change.db, document_id, section.heading, section.text, its_terms)
        change.audit(actor, "knowledge_add", path.name)
    return len(sections)


def remove(rt: Runtime, name: str, actor: str) -> None:
    with rt.change() as change:
        if not stored_documents.remove(change.db, name):
            raise InputError(f"there is no document {name}. `stillhere knowledge list` shows them")
        change.audit(actor, "knowledge_remove", name)


def holding(store: Store, terms: Sequence[str]) -> tuple[Evidence, ...]:
    with store.read() as db:
        found = stored_documents.holding(db, terms, _CANDIDATES)
    return tuple(
        Evidence(f"document:{each.id}", each.text, each.source, country=each.country, heading=each.heading)
        for each in found
    )


def index(rt: Runtime) -> None:
    """Stores a vector for each chunk, example and passage that has none from the present encoder."""
    embedder = rt.resources().embedder
    if embedder.problem:
        return
    with rt.store.read() as db:
        have, theirs = vectors.chunk_keys(db), stored_documents.texts(db)
    texts = (*meaning.texts_of(rt.programme), *theirs)
    missing = {key: text for text in texts if (key := embedder.key(text)) not in have}
    for start in range(0, len(missing), _BATCH):
        keys = list(missing)[start : start + _BATCH]
        made = embedder.embed([missing[key] for key in keys]) or []
        with rt.store.write() as db:
            vectors.add_chunks(db, dict(zip(keys, made, strict=True)))
