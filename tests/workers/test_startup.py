import pytest

from pipeline import graph
from pipeline.models.local_classifier import LocalClassifier
from services.ops import startup
from store.tables.memory import chunk_vectors
from store.tables.messages import turns


def test_the_pipeline_is_rehearsed_before_any_work_with_no_model_call_and_nothing_stored(world, model, caplog):
    world.use_model(model)
    startup.load_gate(world.rt)
    assert ("rehearsal failed" in caplog.text, model.calls, world.rows(turns)) == (False, [], [])


def test_a_pipeline_that_crashes_does_not_stop_the_gate_from_starting(small_world, monkeypatch, caplog):
    monkeypatch.setattr(graph, "turn", None)
    startup.load_gate(small_world.rt)
    assert "rehearsal failed" in caplog.text


def test_the_shipped_content_is_indexed_almost_without_encoding(small_world, embedder, monkeypatch):
    encoded, vector = [], LocalClassifier.vector
    monkeypatch.setattr(LocalClassifier, "vector", lambda self, text: (encoded.append(text), vector(self, text))[1])
    small_world.equip(embedder=embedder)
    startup.index(small_world.rt)
    assert len(encoded) < len(small_world.rows(chunk_vectors)) / 10, "run `python -m training.vectors`"


@pytest.mark.parametrize(("setting", "is_refused"), [("ours/other", True), ("none", False), (None, False)])
def test_a_named_embedding_model_is_refused_in_the_log(small_world, caplog, setting, is_refused):
    small_world.configure(embedding_model=setting)
    startup.load_gate(small_world.rt)
    assert ("which is not run" in caplog.text) is is_refused
