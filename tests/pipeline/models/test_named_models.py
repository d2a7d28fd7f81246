"""Models that an operator names, and the revision that is downloaded."""

import re

import huggingface_hub
import pytest

from core.settings import Settings
from pipeline.media import conversion


@pytest.fixture
def revision_asked_for(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    monkeypatch.setattr(huggingface_hub, "snapshot_download", lambda *_, revision, **__: asked.append(revision) or "")
    return lambda name: (conversion.folder_of(name), asked[-1])[1]


def test_a_default_model_is_downloaded_at_a_fixed_revision(revision_asked_for):
    assert re.fullmatch("[0-9a-f]{40}", revision_asked_for(Settings().speech_model))


@pytest.mark.parametrize(("name", "revision"), [("openai/whisper-small@abc", "abc"), ("ours/other", None)])
def test_an_operator_can_name_a_revision(revision_asked_for, name, revision):
    assert revision_asked_for(name) == revision
