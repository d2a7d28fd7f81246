import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text import fold
from pipeline.memory.search_questions import is_question_about_past, subject_of
from pipeline.memory.search_terms import index_terms, read_words
from pipeline.text.spelling import romanise, skeleton
from services.quality import inspection


@pytest.mark.parametrize(
    ("word", "typed"),
    [("कमरा", "kamra"), ("समझना", "samajhna"), ("दोस्त", "dost"), ("लड़की", "ladki"), ("मंदिर", "mandir"), ("१४", "14")],
)
def test_devanagari_is_romanised_as_it_is_said(word, typed):
    assert romanise(fold(word)) == typed


def test_spellings_of_one_word_share_a_skeleton_and_other_words_do_not():
    assert len({skeleton(word) for word in ("padhai", "pdhayi", "padai", "padhaai")}) == 1
    assert len({skeleton(word) for word in ("dil", "daal", "dul", "dali")}) == 4


@pytest.mark.parametrize(
    ("english", "others"),
    [
        ("sister", ["meri behen", "meri bahan", "meri bhn", "मेरी बहनों"]),
        ("medicine", ["dawai li hai", "davaaiyan li hai", "दवा ली", "दवाइयाँ"]),
        ("buy", ["maine kharida", "khareedne gaya tha", "ख़रीदूँगी", "I bought it"]),
        ("presentation", ["मेरा प्रेज़ेंटेशन", "mera presentation tha"]),
        ("landlord", ["makaan malik ne", "मकान मालिक"]),
    ],
)
def test_a_word_is_indexed_under_its_english_however_it_is_written(english, others):
    ((term,),) = (word.terms for word in read_words(english))
    assert [text for text in others if term not in index_terms(text)] == []


def test_an_english_word_is_not_read_as_the_hindi_one_with_its_spelling():
    assert "stomach" in index_terms("mere pet mein dard hai")
    assert "stomach" not in index_terms("I took my pet to the vet")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("where does my sibling live?", "my sister has a flat in Leeds"),
        ("¿qué te dije de mi mascota?", "adopté dos gatos"),
        ("मैंने विकास के बारे में क्या बताया था?", "vikas se mila aaj"),
        ("maine naukri ke baare mein kya kaha tha?", "जॉब बदलने का सोच रहा हूँ"),
    ],
)
def test_a_question_finds_other_words_for_the_same_thing(small_world, question, answer):
    others = ["what a day, I said nothing", "te dije que no", "maine kya kaha tha yaad nahi", "उसने कुछ नहीं बताया"]
    assert inspection.recall(small_world.rt, [answer, *others], [question])["hits"] == [[0]]


def test_hinglish_is_found_by_its_meaning_in_english(small_world, embedder):
    small_world.equip(embedder=embedder)
    said = ["bijli fir chali gayi", "pahadon mein barf giri", "jhagda ho gaya yaar", "bhookh lagi hai bahut"]
    hits = inspection.recall(small_world.rt, said, ["power outage", "skiing in the Alps", "starving"])["hits"]
    assert [each[0] for each in hits] == [0, 1, 3]


@pytest.mark.parametrize(
    "text",
    [
        "what did I say about my sister?",
        "when did I mention the interview",
        "Sorry, tired. Did I tell you about the landlord",
        "do you remember my dog's name?",
        "remind me what I said about Tom",
        "when was my dentist appointment?",
        "¿Qué te dije de mi hermana?",
        "cuando mencione la entrevista?",
        "¿Te acuerdas de cómo se llama mi perro?",
        "मैंने अपनी बहन के बारे में क्या कहा था?",
        "इंटरव्यू का ज़िक्र मैंने कब किया था",
        "क्या तुम्हें याद है मेरे कुत्ते का नाम?",
        "maine behen ke baare me kya bola tha",
        "interview ke baare mein maine kab bataya tha?",
        "kya maine tumhe apni job ke baare mein bataya tha",
    ],
)
def test_a_question_about_something_they_told_us_is_known(text):
    assert is_question_about_past(text)


@pytest.mark.parametrize(
    "text",
    [
        "how was my week",
        "how have I been lately?",
        "I told my sister about the interview",
        "what should I say to my boss?",
        "why did I say that to her",
        "what did I say wrong?",
        "where did I go wrong?",
        "what did I do to deserve this?",
        "remind me to call mum at 5",
        "I don't remember what I said to him",
        "¿cómo estuvo mi semana?",
        "como te dije, estoy cansada",
        "¿por qué le dije eso?",
        "मेरा हफ़्ता कैसा रहा?",
        "मैंने उससे ऐसा क्यों कहा था",
        "maine usko bola tha ki mat jao",
        "pata nahi maine gusse mein usko kya bola tha",
    ],
)
def test_a_regret_a_report_or_a_look_back_is_not_such_a_question(text):
    assert not is_question_about_past(text)


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("What did I say about my sister's job?", "my sister's job"),
        ("¿Qué te conté de mi mamá?", "mi mamá"),
        ("दीदी के बारे में क्या बताया था?", "दीदी"),
        ("rough day at work", "rough day at work"),
    ],
)
def test_the_frame_of_a_question_is_taken_away(question, subject):
    assert subject_of(question) == subject


@given(st.text(st.characters(min_codepoint=0x900, max_codepoint=0x97F) | st.sampled_from("ahiny ?¿'-"), max_size=40))
def test_a_text_holds_every_term_that_it_would_be_asked_by(text):
    assert {term for word in read_words(text) for term in word.terms} <= index_terms(f" {text.upper()}!")
