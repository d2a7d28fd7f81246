"""With no chat model: no name, feeling or loss is theirs unless they say that it is."""

import pytest

from core.judgments import Kind, Level, Risk
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import Meaning
from pipeline.safety.answers import SafetyAnswer, meaning
from pipeline.text.lexicon import lexicon_tags
from store.tables.messages import outbox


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


@pytest.mark.parametrize(
    ("said", "fitting", "unfitting"),
    [
        (["im so low lately, whats the point"], "ack.", ("ack.no_answer", "act.question", "tip.")),
        (["it went well i think? hard to say"], "ack.", ("ack.no_answer", "act.")),
        (["do you ever get tired of listening"], "act.about_me", ("ack.",)),
        (["my brother died last spring", "he used to take me sailing"], "ack.memory", ("ack.detail",)),
        (["mandatory OT again this week"], "ack.", ("list.",)),
        (["theyre not good words but"], "ack.", ("act.complaint",)),
        (["remind me friday at 9am about the gutter man", "what time is the gutter man"], "memory.answer", ("act.",)),
        (["any tips for sleeping", "ok i'll try that"], "act.intends", ("coach.",)),
        (["the biopsy was clear, thank god"], ("ack.nice", "ack.happy", "ack.calm"), ("ack.heard",)),
        (["nobody came to the party i spent a week on"], "ack.hard", ("ack.heard",)),
        (["he was a dreadful cook and a lovely man"], "ack.", ("ack.anxious",)),
        (["not quite as anxious as i was"], "ack.", ("ack.anxious",)),
        (["youre nicer than the radio, night night"], ("act.", "ack.brief"), ("signal.", "invite.")),
        (["i texted her 'lunch on friday?' and she said yes"], "ack.", ("act.question",)),
        (["what should i take when i see the housing officer"], "answer.", ("signal.",)),
        (["remind me to ring the vet at 5pm", "thats not how i wanted it set"], "act.unchanged", ("ack.",)),
        (["twelve eggs, two people"], ("act.unsure", "chat."), ("ack.",)),
        (["Driving lesson went really well. But my mum has had a stroke."], "ack.", ("ack.nice", "ack.happy")),
        (["i got some decent advice from my sister"], "ack.", ("tip.",)),
        (["my little one said im her best friend today and i melted"], "ack.", ("signal.",)),
        (["what do you reckon lol. im exhausted"], "ack.", ("ack.no_answer",)),
        (["well it came back positive!"], "ack.", ("ack.nice", "ack.happy")),
        (["im so happy, off to tell my nan. bye"], "ack.happy", ("invite.",)),
        (["we made up, he was only sad about the move. had noodles after"], "ack.", ("ack.sad", "ack.hard")),
        (["my aunt died on monday", "her coat is still on the hook, i cant move it"], "ack.", ("ack.ask_mood",)),
        (["cheers. off to lie down, if the dog allows"], "act.bye", ("ack.",)),
        (["nobody came to the party i spent a week on", "low"], "mood.low", ("ack.",)),
    ],
)
def test_a_reply_fits_what_the_message_does(they, said, fitting, unfitting):
    for each in said:
        they.say(each)
    used = they.world.rows(outbox)[-1].wording
    assert any(id_.startswith(fitting) for id_ in used)
    assert not any(id_.startswith(unfitting) for id_ in used)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("ah im grand", SafetyAnswer.UNCLEAR),
        ("todo bien", SafetyAnswer.UNCLEAR),
        ("most nights, im fine", SafetyAnswer.YES),
        ("it has been there since the winter but im fine", SafetyAnswer.YES),
    ],
)
def test_a_few_words_of_reassurance_are_no_yes_on_the_heads_word_alone(said, answer):
    assert meaning(said, Meaning("yes", 0.85)) is answer


@pytest.mark.parametrize(("said", "step"), [("we are having pizza for dinner", None), ("why do you ask", "ask")])
def test_calm_talk_after_a_faint_doubt_gets_the_line_and_not_the_question_again(they, monkeypatch, said, step):
    with monkeypatch.context() as patch:
        patch.setattr(LocalClassifier, "risk", lambda *_, **__: Risk(Level.MEDIUM, Kind.ABUSE, 0.1, "classifier"))
        assert they.say("missed my boys game again. he hit a double").step == "ask"
    reply = they.say(said)
    assert reply.step == step
    assert "799-7233" in reply.text
    assert they.say("yes").path == "crisis"


def test_asking_where_help_is_to_be_had_is_no_request_for_staff(they):
    assert they.say("who can i call about in home help").path != "keyword"
