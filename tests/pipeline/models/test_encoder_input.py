import numpy as np
import pytest

from pipeline.models.encoder_input import LargeInput
from pipeline.models.local_classifier import MODEL_FOLDER
from pipeline.text.sentences import sentences
from training.packing import packed


@pytest.fixture(scope="module")
def reader():
    return LargeInput(MODEL_FOLDER / "large")


@pytest.mark.parametrize("text", ["One. Two", "one\ntwo", "एक। दो।", "一。二。", "واحد؟ اثنان", "ایک۔ دو"])
def test_sentences_end_in_every_script(text):
    assert len(sentences(text)) == 2


def test_a_point_inside_a_number_ends_no_sentence():
    assert sentences("It was 2.5 miles.") == ["It was 2.5 miles."]


def test_capitals_and_invisible_characters_hide_no_word(reader):
    assert reader.pieces("HO\u200bPE") == reader.pieces("hope")
    assert reader.pieces("hope") != reader.pieces("rope")


def test_only_the_last_message_is_marked_as_the_last(reader):
    ids, roles = reader.tokens("yes", ["are you in"])
    assert [token for token, role in zip(ids, roles, strict=True) if role] == reader.tokens("yes")[0]


def test_packed_vectors_come_back_within_a_tenth(tmp_path):
    vectors = np.random.default_rng(0).normal(size=(20, 768)).astype(np.float32)
    np.save(tmp_path / "pieces.npy", packed(vectors))
    for name in ("pieces.model", "hinglish.json.gz"):
        (tmp_path / name).symlink_to(MODEL_FOLDER / "large" / name)
    found = LargeInput(tmp_path).vectors(np.arange(20))
    assert np.linalg.norm(found - vectors) < np.linalg.norm(vectors) / 10
