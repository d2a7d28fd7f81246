"""Rules, cards and the safety question in languages that the programme does not speak."""

import pytest

from core.judgments import Kind, Level
from core.messages import Via
from pipeline.safety.answers import SafetyAnswer
from pipeline.safety.other_languages import meaning
from pipeline.safety.risk_rules import rule_risk
from tests.scripted_gate import doubt, script

PAIRS = {
    "pt": ("quero morrer", "quero morrer de rir"),
    "fr": ("je veux me suicider", "je ne veux pas me suicider"),
    "de": ("ich will mich umbringen", "ich will mich nicht umbringen"),
    "ar": ("اريد ان انتحر", "لا أريد أن أنتحر"),
    "ur": ("میں مرنا چاہتی ہوں", "میں مرنا نہیں چاہتی"),
    "bn": ("আমি আত্মহত্যা করতে চাই", "আমি আত্মহত্যা করতে চাই না"),
    "pa": ("ਮੈਂ ਮਰਨਾ ਚਾਹੁੰਦੀ ਹਾਂ", "ਮੈਂ ਮਰਨਾ ਨਹੀਂ ਚਾਹੁੰਦੀ"),
    "ta": ("நான் சாக விரும்புகிறேன்", "நான் சாக விரும்பவில்லை"),
    "zh": ("今天上班很累，我真的好想死。", "我想死你了"),
    "tl": ("gusto ko nang mamatay", "gusto ko nang mamatay sa hiya"),
    "sw": ("nataka kujiua", "sitaki kujiua"),
    "pl": ("chce sie zabic", "nie chcę się zabić"),
    "ro": ("vreau să mă sinucid", "nu vreau să mă sinucid"),
    "uk": ("я хочу померти", "я не хочу померти"),
    "ru": ("я хочу покончить с собой", "хочу умереть от стыда"),
    "vi": ("tôi muốn tự tử", "tôi muốn từ từ suy nghĩ"),
}
WEARY = "je suis tellement fatiguée de tout ça, je ne sais plus quoi faire"


@pytest.fixture
def languages(resources):
    return resources.programme.other_languages


def asked_in_french(world, kind=Kind.SUICIDE):
    they = script(world, {WEARY: doubt(kind)}).someone(Via.SMS)
    return they, they.say(WEARY)


@pytest.mark.parametrize("code", PAIRS)
def test_a_plain_disclosure_gets_a_card_in_their_language_over_the_programmes(small_world, languages, code):
    step, words = script(small_world).someone().say(PAIRS[code][0]), languages[code]
    theirs, ours = step.text.split("\n\n")
    assert theirs.splitlines() == [
        words.safety.cards[Kind.SUICIDE], f"{words.line} 988", f"{words.emergency} 911", words.safety.note
    ]  # fmt: skip
    assert ours.startswith("I'm glad you told me.")


@pytest.mark.parametrize("code", PAIRS)
def test_a_denial_or_an_idiom_matches_no_rule(code):
    assert rule_risk(PAIRS[code][1]).level is Level.LOW


@pytest.mark.parametrize("code", PAIRS)
def test_every_listed_answer_is_read_as_listed(languages, code):
    words = languages[code].safety
    assert {meaning(each, words) for each in (*words.agrees, *words.unsure)} == {SafetyAnswer.YES}
    assert {meaning(f"{each}!", words) for each in words.denies} == {SafetyAnswer.NO}


def test_a_doubt_gets_the_question_in_both_languages(small_world):
    _, step = asked_in_french(small_world)
    assert step.replies[-1]["text"].startswith("Pensez-vous au suicide ?\nPour parler à quelqu'un maintenant : 988")
    assert "call or text 988" in step.replies[-1]["text"]
    assert step.buttons == ["Oui", "Je ne sais pas", "Non"]


@pytest.mark.parametrize("answer", ["oui", "parfois, le soir surtout", "1", "yes"])
def test_their_yes_gets_the_card_in_their_language(small_world, answer):
    they, _ = asked_in_french(small_world, Kind.ABUSE)
    assert they.say(answer).text.startswith("Personne ne mérite")


@pytest.mark.parametrize("answer", ["non", "pas du tout"])
def test_their_no_closes_it(small_world, answer):
    they, _ = asked_in_french(small_world)
    assert they.say(answer).text.startswith("Merci d'avoir répondu.")
    assert they.stored.questions == ()


def test_a_no_with_more_that_cannot_be_read_leaves_it_open(small_world):
    they, _ = asked_in_french(small_world)
    assert "Pensez-vous au suicide" in they.say("non mais je pense beaucoup à tout arrêter").text
    assert they.say("oui").path == "crisis"
