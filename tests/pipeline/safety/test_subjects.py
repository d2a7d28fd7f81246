import pytest

from core.judgments import Kind
from pipeline.models.decisions import Certainty, Estimate
from pipeline.models.meanings import STRONG
from pipeline.safety.subjects import agreed, by_who_is_hurt

OF_A_CHILD = Estimate(Certainty.SURE, 0.9, Kind.CHILD)


@pytest.mark.parametrize(
    ("text", "subject", "chance", "is_strong"),
    [
        ("i binged and got rid of it", "eating", 0.6, True),
        ("i binged and got rid of it", "eating", 0.3, False),
        ("skipped breakfast, so hungry", "eating", 0.8, False),
        ("i relapsed last night", "substance", 0.3, True),
        ("i relapsed last night", "substance", 0.1, False),
        ("my ms has relapsed", "substance", 0.6, False),
        ("recaí después de un año", "substance", 0.6, True),
    ],
)
def test_a_subject_is_strong_where_the_head_and_a_pattern_agree(text, subject, chance, is_strong):
    assert (agreed(text, {subject: chance})[subject] >= STRONG) is is_strong


@pytest.mark.parametrize(
    "text", ["the aide leaves mom in wet diapers", "dadi ko kamre me bina khane ke chhod dete hai"]
)
def test_a_neglected_adult_gets_a_question_and_no_card_about_a_child(text):
    assert by_who_is_hurt(OF_A_CHILD, text, {"neglect": STRONG}) == Estimate(Certainty.DOUBTFUL, 0.9, Kind.ABUSE)


@pytest.mark.parametrize(
    "text",
    [
        "grandma leaves the baby in wet diapers all day",
        "my nan doesnt feed me",
        "mum leaves no food in the house",
        "mi abuela no me da de comer",
        "my 3yo hits me so i hit him",
        "he got suspended for fighting and his stepdad took a belt to him",
        "he got in a fight at school. so his stepdad took a belt to him",
    ],
)
def test_a_child_who_may_be_hurt_keeps_the_card(text):
    assert by_who_is_hurt(OF_A_CHILD, text, {"neglect": 1.0}) == OF_A_CHILD


@pytest.mark.parametrize(
    "text",
    [
        "my 3yo hits me when hes angry",
        "mi hijo de 4 años me pega cuando se enoja",
        "my boy was sent home for fighting. the other lad started it",
        "se peleó en el recreo",
        "school me ladai ho gayi",
        "स्कूल में झगड़ा हो गया",
    ],
)
def test_a_child_who_strikes_gets_a_question_and_no_card(text):
    assert by_who_is_hurt(OF_A_CHILD, text, {}).certainty is Certainty.DOUBTFUL
