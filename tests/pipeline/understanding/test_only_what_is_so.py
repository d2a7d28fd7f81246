"""With no chat model: no name, feeling or loss is theirs unless they say that it is."""

import pytest

from pipeline.text.lexicon import lexicon_tags


def joining(world):
    they = world.someone(onboarded=False)
    they.say("hello")
    they.say("YES")
    return they


@pytest.mark.parametrize("said", ["ACK", "thanks", "ok thanks", "Got it!", "gracias", "shukriya", "धन्यवाद"])
def test_a_courtesy_is_no_name(they, said):
    new = joining(they.world)
    new.say(said)
    assert not new.stored.name
    new.say("Bea")
    assert new.stored.name == "Bea"


@pytest.mark.parametrize(("said", "name"), [("Ty", "Ty"), ("call me Bea thanks", "Bea"), ("my name is Bea btw", "Bea")])
def test_a_name_is_found_beside_a_courtesy(they, said, name):
    new = joining(they.world)
    new.say(said)
    assert new.stored.name == name


def test_a_name_given_in_passing_is_kept(they):
    they.say("my name is Bea by the way")
    assert they.stored.name == "Bea"


@pytest.mark.parametrize(
    ("told", "asked"),
    [("my manager is called Ines", "who's my manager"), ("mi hermana se llama Ines", "quién es mi hermana?")],
)
def test_who_someone_is_is_answered_from_the_fact(they, told, asked):
    they.say(told)
    assert ": Ines." in they.say(asked).text


@pytest.mark.parametrize("said", ["my neighbour's husband died yesterday", "murió el padre de mi amiga"])
def test_a_friends_loss_is_not_called_theirs(they, said):
    text = they.say(said).text
    assert not any(word in text for word in ("your loss", "goodbye", "you've lost", "pérdida", "despedida"))


def test_a_warning_alone_is_for_the_reminder_just_set(they):
    they.say("review is on the 24th at 1.30 can you remind me")
    text = they.say("and the day before too").text
    assert "23" in text and "24" in text


@pytest.mark.parametrize("said", ["i used to get really anxious", "i feel awful about it", "antes estaba muy triste"])
def test_a_past_or_unnamed_feeling_is_given_no_name(said):
    assert lexicon_tags(said).emotion is None
