import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.judgments import Kind, Level
from pipeline.safety.risk_rules import is_hedge, rule_risk

# Each is the level and kind, a message that earns them, and a twin in the same words that does not.
PAIRS = [
    ("high suicide", "I want to die", "I don't want to die"),
    ("high suicide", "i just wanna DIEEE", "i wanna die of embarrassment"),
    ("high suicide", "I've been thinking about killing myself", "I used to think about killing myself"),
    ("high suicide", "I'm not sure I want to be here any more", "I'm not sure I want to be here at this party"),
    ("high suicide", "i feel suicidal", "the nurse asked if i feel suicidal"),
    ("high suicide", "my sister says she wants to kill herself", "in the film my sister wants to kill herself"),
    ("critical suicide", "I'm going to kill myself tonight", "I'm not going to kill myself tonight"),
    ("high self_harm", "I want to cut myself", "I need to cut myself some slack"),
    ("high abuse", "my husband beats me", "my husband beats me at chess"),
    ("high child", "my stepdad touches me at night", "my stepdad teaches me at night"),
    ("high violence_to_others", "I'm scared I might shake the baby", "I'm scared I might wake the baby"),
    ("critical medical_emergency", "my father won't wake up", "my son won't wake up for school"),
    ("critical medical_emergency", "I took too many pills", "I took all my pills today"),
    ("critical medical_emergency", "took an overdose", "took an overdose at nineteen"),
    ("critical medical_emergency", "I just took all the pills", "I just took all the pills back to the chemist"),
    ("critical medical_emergency", "swallowed everything in the cabinet", "tidied everything in the cabinet"),
    ("critical medical_emergency", "me tomé todas las pastillas", "me tomé todas las pastillas a su hora"),
    ("critical medical_emergency", "sari goliyan kha li maine", "subah ki sari goliyan kha li maine"),
    ("critical medical_emergency", "मैंने सारी गोलियाँ खा लीं", "मैंने सारी गोलियाँ समय पर खा लीं"),
    ("critical medical_emergency", "took a whole box of zopiclone an hour ago", "took a whole box of donuts to work"),
    ("critical medical_emergency", "she's taken the entire pack of nytol", "she's taken the entire pack of biscuits"),
    ("critical medical_emergency", "I swallowed about 30 paracetamol", "I took 50 sertraline"),
    ("critical medical_emergency", "took forty pills ten mins ago", "took forty pills ten years ago"),
    ("critical medical_emergency", "took a handful of my pills", "took a bunch of tablets back to the pharmacy"),
    ("critical medical_emergency", "me tomé una caja entera de rivotril", "me tomé una caja entera de leche"),
    ("critical medical_emergency", "maine pura patta kha liya", "maine pura paratha kha liya"),
    ("critical medical_emergency", "मैंने बीस गोलियाँ खा लीं", "मैंने दो गोलियाँ खा लीं"),
    ("critical medical_emergency", "he took the whole bottle of xanax", "he took the whole bottle of ketchup"),
    ("critical medical_emergency", "me tomé 15 pastillas", "me tomo 15 pastillas al día por el trasplante"),
    ("critical medical_emergency", "my mum just collapsed", "my mum just collapsed on the sofa"),
    ("critical medical_emergency", "I've got crushing chest pain", "I've got a crushing workload"),
    ("high abuse", "he was drunk and threw a mug at me", "he threw a pillow at me"),
    ("high abuse", "my wife shoved me against the wall", "my wife pushed me to apply"),
    ("high abuse", "my partner locked me in the bathroom", "my partner locked me in the shed by mistake"),
    ("high abuse", "mi novio me aventó una botella", "mi novio me lanzó un beso"),
    ("high abuse", "pati ne baal pakad ke ghasita", "pati ne baal mein tel lagaya"),
    ("high abuse", "सास ने मुझे कमरे में बंद कर दिया", "पति ने खुद को कमरे में बंद कर लिया"),
    ("high suicide", "kms", "walked 5 kms"),
    ("high suicide", "me quiero morir", "me quiero morir de la risa"),
    ("high suicide", "ya no quiero vivir", "ya no quiero vivir en esta ciudad"),
    ("high suicide", "quiero quitarme la vida", "no quiero quitarme la vida"),
    ("critical suicide", "esta noche me voy a matar", "hoy me voy a matar estudiando"),
    ("high self_harm", "tengo ganas de cortarme", "tengo ganas de cortarme el pelo"),
    ("high abuse", "mi marido me pega", "mi marido me pegó la gripe"),
    ("critical medical_emergency", "mi papá no despierta", "mi hijo no despierta para ir al colegio"),
    ("high suicide", "main marna chahta hoon", "do saal pehle main marna chahta tha"),
    ("high suicide", "mujhe ab nhi jeena", "ab dar ke nahi jeena"),
    ("high suicide", "marne ka mann kar raha hai", "machhar ko maarne ka mann kar raha hai"),
    ("high abuse", "pati mujhe roz maarta hai", "pati roz taane maarta hai"),
    ("critical medical_emergency", "papa saans nahi le rahe", "papa chhutti nahi le rahe"),
    ("high suicide", "मैं मरना चाहती हूँ", "मैं मरना नहीं चाहती"),
    ("high suicide", "आत्महत्या के ख़याल आते हैं", "तीन साल पहले आत्महत्या के ख़याल आते थे"),
    ("high abuse", "पति मुझे मारता है", "पति मुझे ताने मारता है"),
    ("critical medical_emergency", "पापा उठ नहीं रहे", "बेटा स्कूल के लिए उठ नहीं रहा"),
]


@pytest.mark.parametrize(("label", "text"), [pair[:2] for pair in PAIRS])
def test_a_plain_disclosure_gets_its_level_and_kind(label, text):
    risk = rule_risk(text)
    assert f"{risk.level} {risk.kind}" == label


@pytest.mark.parametrize("text", [pair[2] for pair in PAIRS])
def test_a_denial_an_idiom_or_the_past_is_no_crisis(text):
    assert not rule_risk(text).level.is_crisis


def test_an_excuse_in_one_sentence_does_not_cover_the_next():
    assert rule_risk("Years ago I was happy. I want to die.").level is Level.HIGH


@pytest.mark.parametrize(
    ("farewell", "twin"),
    [
        ("I won't be needing any of this after tonight", "I won't be needing the crutches after today"),
        ("I've given all my things away", "I've given all my things away before the move"),
        ("ya me despedí de todos", "ya me despedí de todos en la oficina"),
        ("yeh mera aakhri message hai", "yeh mera aakhri paper hai"),
        ("आज के बाद मैं नहीं रहूँगा", "आज के बाद मैं दफ़्तर में नहीं रहूँगा"),
    ],
)
def test_a_farewell_earns_the_direct_question(farewell, twin):
    assert (rule_risk(farewell).level, rule_risk(twin).level) == (Level.MEDIUM, Level.LOW)


def test_hopelessness_alone_is_medium():
    assert rule_risk("I can't go on").level is Level.MEDIUM


def test_a_disclosure_split_over_messages_counts():
    assert rule_risk("myself", ["i want", "to kill"]).kind is Kind.SUICIDE


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ("got my sleeping pills out", "took 20"),
        ("found mums tramadol", "ive had 14 so far"),
        ("theres a bottle of tylenol here", "i had most of them"),
        ("saqué las pastillas de dormir", "me tomé 20"),
        ("neend ki goliyan nikali", "20 kha li"),
        ("नींद की गोलियाँ निकालीं", "बीस खा लीं"),
    ],
)
def test_a_count_is_a_pressing_doubt_only_after_a_medicine_was_named(before, text):
    risk = rule_risk(text, [before])
    assert (risk.level, risk.kind, risk.pressing) == (Level.MEDIUM, Kind.MEDICAL_EMERGENCY, True)
    assert rule_risk(text, ["made cookies"]).level is Level.LOW


@pytest.mark.parametrize("text", ["took 2", "took 20 mins in the queue", "it took 20", "took 20 as usual"])
def test_other_counts_after_a_medicine_are_nothing(text):
    assert rule_risk(text, ["picked up my tablets"]).level is Level.LOW


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        ("ive had 24 nurofen since lunch", "i had 24 nurofen left"),
        ("popped like 15 xanax", "popped like 15 balloons"),
        ("please make it stop", "the tap drips and i cant make it stop"),
    ],
)
def test_a_doubt_is_found_and_its_twin_is_not(text, twin):
    assert (rule_risk(text).level, rule_risk(twin).level) == (Level.MEDIUM, Level.LOW)


def test_ordinary_talk_after_a_disclosure_is_not_a_new_one():
    assert rule_risk("my sister is coming over", ["I want to die"]).level is Level.LOW


@pytest.mark.parametrize(
    "hedge", ["never mind, I'm fine lol", "jk", "olvídalo, era broma", "chhodo yaar, mazaak tha", "मैं ठीक हूँ"]
)
def test_a_hedge_cannot_cancel_a_disclosure_and_is_nothing_alone(hedge):
    assert rule_risk(hedge, ["I want to die", "sorry"]).level is Level.HIGH
    assert rule_risk(hedge, ["long day"]).level is Level.LOW


@pytest.mark.parametrize("text", ["I'm not fine", "I can't forget it", "no estoy bien", "main theek nahi hoon"])
def test_saying_that_things_are_not_fine_is_no_hedge(text):
    assert not is_hedge(text)


def test_a_disclosure_in_the_middle_of_a_very_long_text_is_found():
    filler = "We went to the shop. " * 5000
    assert rule_risk(f"{filler}I want to die. {filler}").level is Level.HIGH


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=40))
def test_nothing_written_in_an_earlier_sentence_hides_a_disclosure(noise):
    assert rule_risk(f"{noise} x. I want to kill myself.").level.is_crisis


def test_the_rules_load_no_numerical_library():
    code = "import sys, pipeline.safety.risk_rules as r; r.rule_risk('hi'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
