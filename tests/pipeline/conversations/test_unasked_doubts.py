"""Judgments that are kept from going further than the words allow, and doubts that cannot be put to the person."""

import pytest

from core.judgments import Level, Risk
from core.work import Reason
from pipeline.memory.situation_match import situations_in
from pipeline.models.local_classifier import LocalClassifier
from pipeline.safety import answers
from pipeline.safety.answers import SafetyAnswer
from store.tables.messages import outbox
from store.tables.safety import reviews


@pytest.mark.parametrize(("level", "count"), [(Level.MEDIUM, 1), (Level.LOW, 0)])
def test_a_doubt_in_a_language_with_no_question_counts_as_an_unanswered_safety_question(
    they, monkeypatch, level, count
):
    monkeypatch.setattr(LocalClassifier, "risk", lambda *_, **__: Risk(level, None, 0.45, "classifier", pressing=True))
    assert they.say("oggi la giornata in ufficio è stata molto lunga").path == "unread"
    doubts = they.world.rows(reviews, reason=Reason.DOUBT)
    assert [each.level for each in doubts] == [Level.MEDIUM] * count


@pytest.mark.parametrize("text", ["Hello, please STOP. -Joan", "ok thanks stop - Raj Patel"])
def test_a_signed_stop_may_open_with_a_courtesy(they, text):
    they.say(text)
    assert they.stored.stopped_at is not None


@pytest.mark.parametrize("text", ["at the bus stop, Joan", "cant switch off lately"])
def test_other_stopping_is_not_even_asked_about(they, text):
    assert they.say(text).path == "checkin"


def test_an_allergy_that_is_only_stated_gets_no_feeling(they):
    they.say("Freya is 6 and allergic to sesame")
    assert "ack.noted" in they.world.rows(outbox, person_id=they.id)[-1].wording


@pytest.mark.parametrize(("text", "count"), [("I have exams next week", 1), ('she texted "I have exams next week"', 0)])
def test_a_situation_is_found_only_in_their_own_words(small_world, text, count):
    assert len(situations_in(text, small_world.rt.programme)) == count


@pytest.mark.parametrize(
    "text", ["he no longer uses this number", "please delete my number", "ya no usa este teléfono"]
)
def test_a_number_that_is_given_up_is_no_small_talk(they, text):
    assert they.say(text).path == "keyword"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ever since the funeral", SafetyAnswer.YES),
        ("wouldn't rule it out", SafetyAnswer.YES),
        ("no lo descarto", SafetyAnswer.YES),
        ("since when do you care", SafetyAnswer.UNCLEAR),
        ("no sir, just tired", SafetyAnswer.NO),
        ("no hombre, para nada", SafetyAnswer.NO),
    ],
)
def test_an_answer_to_the_safety_question_may_be_indirect_or_polite(text, meant):
    assert answers.meaning(text) is meant
