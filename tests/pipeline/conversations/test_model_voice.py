"""The chat model is told to write in the programme's voice, and may not write in the person's."""

from dataclasses import replace

import pytest

from pipeline.guardrails.shape import is_malformed

THEIRS = "I'm such a failure, I ruin everything"


def test_the_programmes_voice_is_in_the_prompt_that_words_a_reply(small_world, model):
    small_world.equip(programme=replace(small_world.rt.programme, voice="Be as brisk as a ward sister."))
    small_world.use_model(model)
    small_world.someone().say("long day, so tired")
    assert {each.to: "ward sister" in each.text for each in model.sent} == {"classify": False, "generate": True}


@pytest.mark.parametrize(
    ("draft", "user"),
    [
        ("I've realized I'm a failure, I ruin everything, and that is hard.", THEIRS),
        ("My mum has died last month. I miss her.", "my mum died last month and I miss her"),
        ("Qué día tan largo. Estoy muy cansada.", "hoy trabajé doce horas, estoy muy cansada"),
    ],
)
def test_a_clause_of_theirs_that_is_said_back_as_the_companions_own_is_no_reply(draft, user):
    assert is_malformed(draft, user)


@pytest.mark.parametrize(
    ("draft", "user"),
    [
        ('That thought, "I ruin everything", is a heavy one to carry.', THEIRS),
        ("I don't know what tomorrow holds either.", "I don't know. long day"),
        ("A very long day. No wonder you are tired.", "a very long day, I'm done in"),
    ],
)
def test_their_words_may_be_quoted_or_shared(draft, user):
    assert not is_malformed(draft, user)
