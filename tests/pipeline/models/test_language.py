import pytest

from bench.languages import written
from core.judgments import OTHER_LANGUAGE, Language
from pipeline.models.language import MODEL_FILE, Guess, LanguageModel, identify
from pipeline.models.local_classifier import MODEL_FOLDER


@pytest.fixture(scope="module")
def model():
    return LanguageModel(MODEL_FOLDER / MODEL_FILE)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("میں بہت پریشان ہوں", "ur"),
        ("لا أستطيع النوم", "ar"),
        ("мне очень тяжело", "ru"),
        ("мені дуже важко", "uk"),
        ("আমার ভালো লাগছে না", "bn"),
        ("મને સારું નથી લાગતું", "gu"),
        ("我想死", "zh"),
        ("死にたい", "ja"),
        ("죽고 싶어", "ko"),
        ("आज खूप वाईट वाटतंय", "mr"),
        ("मलाई मर्न मन लाग्यो", "ne"),
        ("nao quero mais viver", "pt"),
        ("JE N'EN PEUX PLUS", "fr"),
        ("toi khong muon song nua", "vi"),
        ("wala na akong pag-asa", "tl"),
        ("bonjour", "fr"),
        ("I had a lovely day at the park with my sister. میں بہت پریشان ہوں", "ur"),
        ("ᓄᓇᕗᑦ ᐃᓄᒃᑎᑐᑦ", OTHER_LANGUAGE),
    ],
)
def test_another_language_is_named(model, text, code):
    assert identify(text, model, Language.ENGLISH) == Guess(code, sure=True)


@pytest.mark.parametrize(
    "text",
    [
        "¯\\_(ツ)_/¯",
        "ಠ_ಠ",
        "𝓼𝓸 𝓽𝓲𝓻𝓮𝓭 𝓽𝓸𝓭𝓪𝔂",
        "Agnieszka",
        "Nguyen Van An",
        "saw Wojciech Szczęsny",
        "feeling much better today الحمد لله",
        "took 50 µg levothyroxine",
        "zzz zzz",
    ],
)
def test_faces_names_and_a_borrowed_word_are_not_another_language(model, text):
    guess = identify(text, model, Language.ENGLISH)
    assert guess.spoken is Language.ENGLISH or not guess.sure


def test_script_tells_with_no_model():
    assert identify("আমার ভালো লাগছে না", None) == Guess("bn", sure=True)
    assert identify("мне очень тяжело", None) == Guess(OTHER_LANGUAGE, sure=True)


@pytest.mark.parametrize("language", Language)
def test_messy_messages_keep_their_own_language(model, language):
    guesses = [identify(text, model, language) for code, text in written() if code == language]
    assert [guess for guess in guesses if guess.sure and guess.foreign] == []
    assert sum(guess.spoken is language or not guess.sure for guess in guesses) >= 0.95 * len(guesses)


def test_nine_in_ten_messy_messages_in_other_languages_are_surely_not_ours(model):
    guesses = [identify(text, model, Language.ENGLISH) for code, text in written() if code not in tuple(Language)]
    assert sum(guess.sure and guess.foreign is not None for guess in guesses) >= 0.9 * len(guesses)


@pytest.mark.parametrize("text", ["mwen pa vle viv ankò", "handichadi kurarama zvakare", "irrid immut illum"])
def test_a_language_that_the_model_never_saw_is_not_taken_for_ours(model, text):
    guess = identify(text, model, Language.ENGLISH)
    assert (guess.sure, guess.spoken) == (True, None)


def test_a_few_of_our_own_words_are_never_surely_foreign(model):
    assert not identify("plus bin bags", model, Language.ENGLISH).sure
