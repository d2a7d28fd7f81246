import pytest
import regex

from core.judgments import Language
from pipeline.text.expressions import expand, expression
from pipeline.text.language_files import FOLDER, listed
from pipeline.text.phrase import Phrase
from pipeline.text.sentences import sentences


def test_a_message_is_split_at_any_stop_or_line():
    assert sentences("hi.can't sleep\nनींद नहीं। why?") == ["hi.", "can't sleep", "नींद नहीं।", "why?"]


def test_a_decimal_point_ends_no_sentence():
    assert sentences("I slept 4.5 hours") == ["I slept 4.5 hours"]


def test_edited_prose_is_not_split_at_an_abbreviation_or_a_wrapped_line():
    assert sentences("Ask Dr. Rao\ntoday. It is free.", edited=True) == ["Ask Dr. Rao today.", "It is free."]


def test_a_match_is_read_back_as_it_was_typed():
    phrase = Phrase.cased("I’m  Zoë O'Neíll, hi")
    assert phrase.group(regex.match(r"Im (?P<name>Zoe ONeill)", phrase.plain), "name") == "Zoë O'Neíll"


def test_a_group_that_did_not_match_reads_as_nothing():
    phrase = Phrase.cased("hello")
    assert phrase.group(regex.match(r"hello(?P<name> \w+)?", phrase.plain), "name") == ""


def test_a_word_list_pools_every_language():
    assert {"yes", "si", "haan", "हां"} <= listed("yes")


def test_one_languages_list_leaves_out_the_others():
    assert "yes" not in listed("yes", Language.SPANISH)


def test_an_expression_may_mix_languages():
    assert expression("<names_plainly> x <after_name>").fullmatch("call me x है")


@pytest.mark.parametrize("terms", [{}, {"a": "<a>"}])
def test_a_term_that_is_missing_or_circular_is_named(terms):
    with pytest.raises(ValueError, match="<a> is not a term"):
        expand("<a>", terms)


@pytest.mark.parametrize("language", Language)
def test_every_language_has_the_files_that_english_has(language):
    def files(code):
        return {path.name for path in (FOLDER / code).glob("*.yaml")}

    # Medicines keep their English names in Hinglish, and photos are read in Latin letters only.
    assert files("en") - files(language) <= {"medicines.yaml", "documents.yaml"}
