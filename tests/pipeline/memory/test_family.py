"""Memory knows who is who, with no chat model."""

import pytest

from core.memory import Style
from pipeline.memory import profile
from services.memory import memories
from store.tables.memory import facts

FAMILY = "Mia is 2 and is going through sleep regression, Pablo is 5, my husband travels for work"


def known(they):
    return they.say("what do you know about me").text


@pytest.mark.parametrize("line", ["Mia - Age: 2", "Pablo - Age: 5", "husband: travels for work", "broken nights"])
def test_one_message_tells_of_several_people_and_a_situation(they, line):
    they.say(FAMILY)
    assert line in known(they)


def test_a_name_next_week_calls_back_to_what_was_told_with_it(they):
    they.say(FAMILY)
    they.wait(days=7)
    assert "broken nights" in they.say("Mia had me up at 4 again, I'm exhausted").text


@pytest.mark.parametrize(
    ("told", "question", "answer"),
    [
        (["my daughter Mia is 2 and my son Pablo is 5"], "how old is Pablo?", "Age: 5"),
        (["my daughter Mia is 2", "my daughter is 3"], "how old is mia", "Mia - Age: 3."),
        (["my daughter Mia is 2", "my daughter Ana is 7"], "how old is my daughter", "Age: 2; Ana - Age: 7"),
        (["Ollie is 9", "sorry Ollie is 10 now, it was his bday"], "how old is Ollie?", "Ollie - Age: 10."),
        (["Leo is 8 months old"], "how old is Leo?", "8 months"),
        (["mi hijo Mateo es alergico al cacahuate"], "a q es alergico Mateo?", "cacahuate"),
        (["meri beti Riya 5 saal ki hai"], "Riya ki umar kya hai", "Umar: 5"),
    ],
)
def test_a_question_about_someone_is_answered_by_name_or_relation(they, told, question, answer):
    for text in told:
        they.say(text)
    assert answer in they.say(question).text


@pytest.mark.parametrize(
    ("told", "then", "gone"),
    [
        ("I'm allergic to penicillin", "Turns out I'm not allergic to penicillin", "penicillin"),
        ("I'm allergic to penicillin", "that's wrong, I'm not allergic to penicillin", "penicillin"),
        ("My husband is called Raj", "Raj and I got divorced, he's my ex-husband now", "Raj"),
        ("My husband is called Raj", "my husband and I split up", "Raj"),
    ],
)
def test_what_is_taken_back_is_gone(they, told, then, gone):
    they.say(told)
    they.wait(days=2)
    they.say(then)
    assert gone not in known(they)


def test_a_death_is_known(they):
    they.say("My wife Jean died on the 3rd of November. We were married 52 years.")
    assert "Your wife - Has died" in known(they)


@pytest.mark.parametrize("text", ["Dinner is 6", "my wife died laughing", "my dad's car died", "my mum nearly died"])
def test_what_only_sounds_like_such_a_fact_is_none(they, text):
    they.say(text)
    assert they.world.rows(facts) == []


@pytest.mark.parametrize(("text", "style"), [("any tips for getting to sleep?", Style.DIRECT), ("long day", None)])
def test_someone_who_keeps_asking_for_ideas_is_known_to_want_them(they, text, style):
    for _ in range(3):
        they.say(text)
        they.wait(days=2)
    with they.world.rt.store.read() as db:
        assert profile.style(memories.of(db, they.id)) is style


def test_a_branch_need_not_be_a_journal(they):
    they.say("start a brainstorm about the move")
    they.say("I live in Leeds")
    they.say("close this page")
    they.say("no")
    assert "Leeds" not in known(they)
