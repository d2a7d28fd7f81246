import pytest

from core.errors import SetupError
from pipeline.text import language_files
from pipeline.text.patterns import Patterns


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setattr(language_files, "FOLDER", tmp_path)
    (tmp_path / "en").mkdir()

    def written(page):
        (tmp_path / "en" / "book.yaml").write_text(page, encoding="utf-8")
        return Patterns(str, "book")

    return written


def test_a_pattern_matches_whole_words_however_they_are_typed(book):
    phrases = book("rules:\n  found: can't sleep")
    assert phrases.labels("I CAN’T   sleeeep!") == ["found"]
    assert phrases.labels("I can't sleepwalk") == []


def test_a_gap_stays_inside_its_sentence(book):
    phrases = book("terms:\n  feeling: sad|low\nrules:\n  found: feel ~ <feeling>")
    assert phrases.labels("I feel really very low") == ["found"]
    assert phrases.labels("I feel fine. Stocks are low") == []


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("rules:\n  broken: (a", "rules.broken"),
        ("rules:\n  broken: <missing>", "<missing> is not a term"),
        ("rules:\n  broken: a\nnot_afterr: b", "not_afterr"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(book, page, cause):
    with pytest.raises(SetupError, match=rf"book\.yaml: .*{cause}"):
        book(page).labels("a")


def test_rules_with_no_files_are_an_error_and_not_a_message_that_matches_nothing(book):
    with pytest.raises(SetupError, match="no pattern files"):
        Patterns(str, "missing").labels("a")
