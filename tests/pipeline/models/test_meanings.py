import pytest

from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import NONE, Head, Meaning


@pytest.fixture(scope="module")
def classifier(resources):
    return resources.classifier


@pytest.mark.parametrize(
    ("text", "head", "label"),
    [
        ("kindly cease writing to this number", Head.WISH, "stop"),
        ("the dog was sick on the stairs", Head.WISH, NONE),
        ("sí, casi todas las noches", Head.ANSWER, "yes"),
        ("heavens no, nothing of the sort", Head.ANSWER, "no"),
    ],
)
def test_a_meaning_is_read_in_words_that_no_rule_names(classifier, text, head, label):
    assert classifier.meaning(text, head).label == label


def test_a_long_message_has_no_one_meaning(classifier):
    assert classifier.meaning("please stop texting me. " * 20, Head.WISH) == Meaning()


def test_with_no_model_nothing_is_guessed():
    assert LocalClassifier().meaning("please stop texting me", Head.WISH) == Meaning()


def test_a_weak_reading_is_none():
    assert (Meaning("stop", 0.6).at(0.5), Meaning("stop", 0.6).at(0.8)) == ("stop", NONE)
