import hashlib
from dataclasses import replace

import numpy as np

from core.messages import Form, Inbound
from pipeline.models import embeddings
from pipeline.models.embeddings import Embedder
from pipeline.models.local_classifier import MODEL_FOLDER, LocalClassifier
from services.inbound import intake, screening
from services.turn import turns
from store.tables.history import history
from store.tables.messages import inbound


def test_the_map_was_fitted_to_the_encoder_that_ships():
    encoder = hashlib.sha256((MODEL_FOLDER / "large" / "encoder.onnx").read_bytes()).hexdigest()
    with np.load(embeddings.FILE) as stored:
        assert stored["encoder"] == encoder, "run `python -m training.vectors`"


def test_there_are_no_vectors_without_the_classifier():
    assert Embedder(None, LocalClassifier(problem="it could not load")).embed(["hello"]) is None


def test_a_turn_in_another_process_does_not_encode_the_message_again(small_world, embedder, model, monkeypatch):
    small_world.equip(embedder=embedder)
    small_world.use_model(model)
    they, rt = small_world.someone(), small_world.rt
    intake.receive(rt, Inbound("one", they.address, Form.TEXT, "the bus was late again and it rained"))
    screening.screen_next(rt, they.id)
    elsewhere = replace(rt.resources(), embedder=Embedder(None, rt.resources().classifier))
    monkeypatch.setattr(LocalClassifier, "vector", None)
    turns.take_turn(replace(rt, resources=lambda: elsewhere), they.id)
    assert [row.model for row in small_world.rows(history)] == [embedder.name]
    assert "vector" not in small_world.rows(inbound)[0].screening
