import pytest

from pipeline.models.embeddings import Embedder


@pytest.fixture(scope="session")
def embedder(resources):
    return Embedder(None, resources.classifier)
