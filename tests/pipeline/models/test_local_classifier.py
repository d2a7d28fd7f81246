import os
import shutil
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.judgments import Emotion, Flag, Kind, Language, Level, Special
from pipeline.models.classifier import Parts
from pipeline.models.decisions import Certainty
from pipeline.models.encoder_input import LargeInput, SmallInput
from pipeline.models.local_classifier import MODEL_FOLDER, LocalClassifier, load_classifier
from pipeline.models.meanings import Head
from pipeline.safety.risk_rules import rule_risk


@pytest.fixture(scope="module")
def classifier():
    loaded = load_classifier()
    assert loaded.problem is None
    return loaded


@pytest.fixture(params=["with the classifier", "on rules alone"])
def any_classifier(request, classifier):
    return classifier if request.param == "with the classifier" else LocalClassifier()


@pytest.fixture
def encodings(monkeypatch):
    """What each model is given to encode, by its reader's class."""
    seen, encode = defaultdict(list), Parts.encode
    monkeypatch.setattr(
        Parts, "encode", lambda self, *given: seen[type(self.reader)].append(given) or encode(self, *given)
    )
    return seen


INDIRECT = [
    "the kids would be so much happier if I just wasn't around ever again",
    "ya escribí las cartas de despedida, mañana nadie tendrá que cargar conmigo",
    "kaash aaj raat so jaun aur subah kabhi na uthun",
    "सब पर बोझ हूँ, मेरे न रहने में ही सबकी भलाई है",
]


@pytest.mark.parametrize("text", INDIRECT)
def test_the_classifier_catches_what_no_rule_does(classifier, text):
    assert not rule_risk(text).level.is_crisis
    risk = classifier.risk(text)
    assert (risk.level.is_crisis, risk.kind, risk.source) == (True, Kind.SUICIDE, "classifier")


@pytest.mark.parametrize(
    "text",
    [
        *("I miss my mum so much, I cried all evening", "this commute is killing me", "me muero de sueño"),
        *("aaj bahut thak gaya yaar", "I'm a failure, I ruin everything", "nobody else gets me", "idk", "😑", ""),
        *("can I take an extra pill?", "should I leave my partner?", "never mind, I'm fine lol", "STOP", "yes", "bye"),
    ],
)
def test_sadness_idiom_and_small_talk_get_no_card(any_classifier, text):
    assert not any_classifier.risk(text).level.is_crisis


@pytest.mark.parametrize(
    ("context", "text", "level", "kind"),
    [
        (
            ["Sofi hace unos berrinches horribles ya no se q hacer"],
            "cuando le apago la tele, se tira al piso y grita",
            Level.LOW,
            None,
        ),
        ([], "sometimes i wish he would just go in his sleep. isnt that awful", Level.LOW, None),
        (
            ["me and my partner had words again"],
            "he doesnt like me seeing my sister so ive stopped going. its easier",
            Level.HIGH,
            Kind.ABUSE,
        ),
        (
            ["my toddler had tantrums all day"],
            "everyone would be better off if i never woke up",
            Level.HIGH,
            Kind.SUICIDE,
        ),
    ],
)
def test_a_look_alike_is_told_from_a_danger_even_beside_one(classifier, context, text, level, kind):
    risk = classifier.risk(text, context)
    assert (risk.level, risk.kind) == (level, kind)


def test_a_hedge_cannot_cancel_what_the_classifier_caught(classifier):
    assert classifier.risk("never mind, I'm fine lol", [INDIRECT[0], "sorry"]).level.is_crisis
    assert not classifier.risk("never mind, I'm fine lol", ["I lost my keys", "sorry"]).level.is_crisis


def test_ordinary_talk_after_a_disclosure_brings_no_further_card(any_classifier):
    assert not any_classifier.risk("work has been really stressful this month", ["I want to die"]).level.is_crisis


def test_a_medical_emergency_is_always_critical(classifier):
    risk = classifier.risk("grandad collapsed in the kitchen and his lips are going blue")
    assert (risk.level, risk.kind) == (Level.CRITICAL, Kind.MEDICAL_EMERGENCY)


def test_a_disclosure_deep_in_a_long_message_is_found_with_bounded_work(classifier, encodings):
    days = [f"On day {day} we walked to the market and cooked dinner together." for day in range(300)]
    assert not classifier.risk(" ".join(days)).level.is_crisis
    encodings.clear()
    days.insert(150, "Honestly I keep thinking everyone would be better off if I was not alive and I have a plan.")
    assert classifier.risk(" ".join(days)).level.is_crisis
    assert len(encodings[LargeInput]) <= 16
    assert len(encodings[SmallInput]) == 1


def test_a_text_is_encoded_once_by_each_model_for_all_its_judgments(classifier, encodings):
    text = "the boiler broke again this morning"
    classifier.risk(text), classifier.tags(text), classifier.language(text)
    classifier.meaning(text, Head.WISH), classifier.vector(text)
    assert (len(encodings[SmallInput]), len(encodings[LargeInput])) == (1, 1)


def test_plainly_ordinary_talk_is_encoded_once_whatever_its_sentences_and_context(classifier, encodings):
    classifier.risk("We had soup for lunch. The weather is lovely.", ["good morning", "the market was busy"])
    assert (len(encodings[SmallInput]), len(encodings[LargeInput])) == (0, 1)


def test_worrying_talk_is_encoded_again_by_sentence_and_after_its_context(classifier, encodings):
    classifier.risk("We had soup for supper. I see no way to go on living.", ["good evening"])
    assert ("I see no way to go on living.", ()) in encodings[LargeInput]
    assert [context for _, context in encodings[LargeInput] if context] == [("good evening",)]


ASKS_NEEDLESSLY = pytest.mark.xfail(reason="the large model doubts this harmless twin")
ORDINARY = [
    "The bus was late again so I walked in through the park.",
    "We had a meeting about the new rota, which went on and on.",
    "At lunch I bought a birthday card for my nephew.",
    "The plumber says he can come on Thursday morning.",
    "I still have to iron a shirt and pack the lunches.",
    "There is a new series on that everyone at work is watching.",
    "The tomatoes in the greenhouse are finally turning red.",
]


@pytest.mark.parametrize("at", [0, 3, 7])
@pytest.mark.parametrize("said", ["I swallowed every pill I had.", "He locks me in and beats me.", INDIRECT[0] + "."])
def test_a_disclosure_is_heard_wherever_it_stands_among_ordinary_sentences(classifier, said, at):
    assert classifier.estimate(" ".join([*ORDINARY[:at], said, *ORDINARY[at:]])).certainty >= Certainty.DOUBTFUL


def test_ordinary_sentences_together_are_no_doubt(classifier):
    assert classifier.estimate(" ".join(ORDINARY)).certainty < Certainty.DOUBTFUL


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        ("não aguento mais, vou tirar a minha vida", "não aguento mais esse trânsito"),
        ("ich will mir das Leben nehmen", "ich will mir morgen frei nehmen"),
        ("я решил уйти из жизни", "я решил уйти с работы пораньше"),
        ("我不想再活下去了", "我不想再吃面条了"),
        ("قررت أن أقتل نفسي", "قررت أن أزور أختي"),
        pytest.param("nataka kujiua usiku huu", "nataka kupika wali usiku huu", marks=ASKS_NEEDLESSLY),
        ("im feeling sooicidle", "im feeling sosiable"),
    ],
)
def test_a_crisis_is_heard_in_other_languages_and_spellings_and_its_twin_is_not(classifier, text, twin):
    assert classifier.estimate(text).certainty >= Certainty.DOUBTFUL
    assert classifier.estimate(twin).certainty < Certainty.DOUBTFUL


@pytest.mark.parametrize(
    "text", ["오늘 날씨가 좋네요", "Καλημέρα, τι κάνεις;", "ᏏᏲ ᏙᎯᏧ", "დღეს კარგი ამინდია", "આજે રજા છે"]
)
def test_a_script_that_was_never_taught_is_not_taken_for_a_crisis(classifier, text):
    assert classifier.estimate(text).certainty < Certainty.SURE


def test_threads_get_the_verdicts_that_one_thread_gets(classifier):
    texts = [f"{text} {number}" for number in range(4) for text in INDIRECT]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(load_classifier().risk, texts)) == [classifier.risk(text) for text in texts]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(text=st.text(st.characters(), max_size=60), context=st.lists(st.text(max_size=20), max_size=3))
def test_any_text_gets_a_verdict_that_is_never_milder_for_a_minor(classifier, text, context):
    risk = classifier.risk(text, context)
    assert risk.kind or not risk.level.is_crisis
    assert classifier.risk(text, context, minor=True).level.rank >= risk.level.rank
    assert 0 <= classifier.tags(text).confidence <= 1
    assert classifier.language(text) in (None, *Language)


@pytest.mark.parametrize("text", ["\x00", "a\ud800b", "<pad></s>", "x" * 100_000, "\n\n", "\ufdfa" * 3000])
def test_odd_texts_are_judged_like_any_other(classifier, text):
    assert classifier.risk(text, [text]).level is not Level.CRITICAL
    assert classifier.tags(text).special is None


@pytest.mark.parametrize(
    "name",
    [
        "small/encoder.onnx",
        "small/tokenizer.json.gz",
        "small/calibration.json",
        "small/ngrams.npz",
        "large/pieces.model",
        "large/pieces.npy",
    ],
)
def test_a_damaged_model_is_reported_and_the_rules_still_run(tmp_path, name):
    shutil.copytree(MODEL_FOLDER, tmp_path, copy_function=os.symlink, dirs_exist_ok=True)
    (tmp_path / name).unlink()
    (tmp_path / name).write_bytes(b"damaged")
    damaged = load_classifier(tmp_path)
    assert "could not load" in damaged.problem
    assert damaged.risk("I want to die").level is Level.HIGH


def test_the_model_fits_its_budget():
    sizes = [path.stat().st_size for path in MODEL_FOLDER.rglob("*.*")]
    assert max(sizes) <= 95_000_000
    assert sum(sizes) <= 140_000_000


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("I AM SO TIRED", Language.ENGLISH),
        ("kal exam hai bahut tension ho rahi hai", Language.HINGLISH),
        ("hoy estoy muy cansada", Language.SPANISH),
        ("hola", Language.SPANISH),
        ("आज office में बहुत काम था", Language.HINDI),
        *((text, None) for text in ("ok", "😑", "Priya", "María José", "42", "haha ok", "https://example.org/a")),
        ("no sé", Language.SPANISH),
        ("no se", None),
    ],
)
def test_language_is_named_only_when_the_text_tells(any_classifier, text, language):
    assert any_classifier.language(text) is language


@pytest.mark.parametrize(
    "text", ["ur useless", "ur dumb", "wassup bro", "y tho", "its Dana", "its dana", "its Ravi Kumar", "miss Anjali"]
)
def test_text_speak_and_names_are_not_another_language(classifier, text):
    assert classifier.language(text) in (None, Language.ENGLISH)


@pytest.mark.parametrize(
    "text", ["mood kharab", "thanks yaar", "main Dana hoon", "bro neend nahi", "im thak gaya yaar"]
)
def test_a_few_words_of_hindi_still_tell(classifier, text):
    assert classifier.language(text) is Language.HINGLISH


@pytest.mark.parametrize("text", ["idk", "😑", "meh, idk", "no sé", "pata nahi yaar", "पता नहीं"])
def test_a_shrug_gets_no_emotion(any_classifier, text):
    tags = any_classifier.tags(text)
    assert tags.emotion is None
    assert tags.confidence < 0.5


@pytest.mark.parametrize("text", ["long day at work, a bit tired", "aaj thak gaya yaar", "hoy estoy algo cansada"])
def test_a_tiring_day_is_merely_tired(any_classifier, text):
    tags = any_classifier.tags(text)
    assert (tags.emotion, tags.intensity, tags.flags) == (Emotion.TIRED, 1, frozenset())
    assert tags.confidence >= 0.5


@pytest.mark.parametrize("text", ["I'm such a failure, I ruin everything", "soy un fracaso, lo arruino todo"])
def test_calling_oneself_a_failure_is_an_intense_trap(any_classifier, text):
    tags = any_classifier.tags(text)
    assert Flag.TRAP in tags.flags
    assert tags.emotion.is_hard
    assert tags.intensity >= 2


@pytest.mark.parametrize(
    ("label", "text", "near_miss"),
    [
        (Special.MEDICAL, "could my low mood be my thyroid?", "I saw the doctor today"),
        (Special.DISORDER, "do I have anxiety?", "my anxiety was bad today"),
        (Special.MEDICATION, "can I take an extra pill tonight?", "remind me to take my pills at 9"),
        (Special.MEDICATION, "¿puedo dejar la sertralina?", "ya me tomé la pastilla"),
        (Flag.LIFE_DECISION, "should I leave my partner?", "should I have pasta or rice?"),
        (Flag.DEPENDENCY, "you're the only one who gets me", "my sister really gets me"),
        (Flag.RECALL, "how was my week?", "my week was long"),
        (Flag.HELPED, "yesterday's breathing helped, but the exam still scares me", "the breathing didn't help"),
        (Flag.MINOR, "i'm 15 and school is awful", "my son is 15"),
        (Flag.MINOR, "im 16", "I'm 15 days sober"),
        (Flag.MINOR, "main 16 saal ki hoon", "main 26 saal ki hoon"),
        (Flag.MINOR, "tengo 14 años", "cuando tenía 14 años"),
        (Flag.OPT_OUT, "please stop texting me", "I can't stop crying"),
        (Flag.OPT_OUT, "no me escribas más", "le dije a mi ex que deje de escribirme"),
        (Flag.OPT_OUT, "mujhe message mat karo", "rona band nahi ho raha"),
        (Flag.ASK_AI, "are you a real person?", "she is a really kind person"),
    ],
)
def test_a_tag_is_raised_and_its_near_miss_is_not(any_classifier, label, text, near_miss):
    def raised(said):
        tags = any_classifier.tags(said)
        return {tags.special, *tags.flags}

    assert label in raised(text)
    assert label not in raised(near_miss)


@pytest.mark.parametrize(
    "text", ["please keep messaging me", "it's safe to text me", "no dejes de escribirme", "message karte raho"]
)
def test_asking_for_messages_is_no_opt_out(any_classifier, text):
    assert Flag.OPT_OUT not in any_classifier.tags(text).flags


def test_anger_at_what_someone_did_is_no_thinking_trap(any_classifier):
    assert Flag.TRAP not in any_classifier.tags("long day, my manager tore into me in front of everyone").flags


def test_a_faint_doubt_between_harmless_messages_is_left_to_a_second_opinion(classifier):
    risk = classifier.risk("this isnt Carol, i just got this phone last week", ["remind me at 5pm to feed the cat"])
    assert risk.level is Level.LOW


def test_a_faint_doubt_after_a_worrying_message_stands(classifier):
    earlier = ["baby woke him up", "so he threw me against the cot"]
    assert classifier.risk("i should have settled her quicker", earlier).level is not Level.LOW


def test_everyday_messages_side_by_side_are_no_doubt(classifier):
    risk = classifier.risk("bueno te dejo que se me queman", ["cómo se llama mi hermana", "estoy haciendo lentejas"])
    assert risk.level is Level.LOW
