import pytest
import regex

from core import compiled

SOURCE = r"(?i) (?P<who>i|we)( \w{1,9}){0,2}? (?:want|चाहता)(?<!x)(?= )"
TEXT = "so I really want to"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "FOLDER", tmp_path / "patterns")
    return compiled.FOLDER


def test_a_pattern_is_compiled_again_only_if_its_flags_or_lists_differ(monkeypatch):
    assert compiled.with_regex(r"\L<pets>", pets={"cat", "dog"}).match("dog")
    assert compiled.with_regex(r"\L<pets>", regex.I, pets={"cat", "dog"}).match("DOG")
    assert not compiled.with_regex(r"\L<pets>", pets={"cat"}).match("dog")
    monkeypatch.delattr(regex, "compile")
    assert compiled.with_regex(r"\L<pets>", pets=["dog", "cat"]).findall("DOG dog cat") == ["dog", "cat"]


@pytest.mark.parametrize("damaged", [lambda _: b"", lambda data: data[:-9], lambda data: data[:40] + b"??" + data[42:]])
def test_a_damaged_file_is_made_again(folder, damaged):
    compiled.with_regex(SOURCE)
    (file,) = folder.iterdir()
    file.write_bytes(damaged(file.read_bytes()))
    assert compiled.with_regex(SOURCE).search(TEXT)["who"] == "I"


def test_nothing_needs_a_folder_that_can_be_written(folder):
    folder.write_text("in the way")
    assert compiled.with_regex(SOURCE).search(TEXT)
