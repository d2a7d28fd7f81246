from core.judgments import BY_ISO_CODE, Language
from core.languages import TRAITS


def test_the_languages_are_those_of_the_data_file():
    assert {each.value: each.traits for each in Language} == TRAITS


def test_a_language_is_known_by_its_code_and_its_names():
    assert {"hi latn", "hinglish", "roman hindi"} <= set(Language.HINGLISH.names)


def test_a_romanisation_has_no_iso_code():
    assert set(Language) - set(BY_ISO_CODE.values()) == {Language.HINGLISH}
