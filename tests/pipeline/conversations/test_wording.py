"""How a reply is worded: by a model, by a failing model, and by none."""

import json
from dataclasses import replace

import pytest

from core import sms
from core.judgments import Language
from core.messages import Via
from pipeline.guardrails.check import Draft, check
from pipeline.models import chat
from pipeline.models.local_classifier import LocalClassifier
from services.memory import documents
from store.tables.memory import checkins, summaries
from store.tables.safety import reviews
from tests.standins.model import ModelStandIn, Quirk
from tests.standins.server import Fault
from tests.world import ACKNOWLEDGMENT, LABELS, SCRIPT

OVERWHELMED = LABELS | {"emotion": "anxious", "intensity": "overwhelming", "topic": "study", "theme": "chemistry exam"}


@pytest.fixture
def they(small_world, model):
    small_world.use_model(model)
    return small_world.someone()


def test_the_ai_notice_comes_each_day_and_every_three_hours(small_world):
    they = small_world.someone()
    noticed = []
    for hours in (0, 1, 1, 1, 10, 1.5):  # the last is just after midnight
        they.wait(hours=hours)
        noticed.append("I'm an AI" in they.say(f"long day {hours}").text)
    assert noticed == [True, False, False, True, True, True]


def test_it_says_that_it_is_an_ai_when_asked(they):
    assert [they.say("are you a real person?").text.count("I'm an AI") for _ in range(2)] == [1, 1]


def test_with_no_model_the_same_day_is_never_answered_the_same_way_twice_running(small_world):
    they = small_world.someone()
    replies = []
    for _ in range(6):
        replies.append(they.say("so tired after work").text)
        they.wait(days=1)
    assert len(set(replies)) == 6


@pytest.mark.parametrize("then", ["just had some toast", "I feel happy that she had a good life"])
def test_with_no_model_what_follows_a_loss_is_not_taken_for_more_pain(small_world, then):
    they = small_world.someone()
    assert "sorry" in they.say("my dog died and I'm so sad").text
    assert they.say(then).text not in small_world.rt.programme.variants("en", "ack.more_hard")


@pytest.mark.parametrize(
    ("talk", "never"),
    [
        (["gonna call my mum"], "act.request"),
        (["my boss shouted at me, I'm furious", "and now I have to go back in tomorrow"], "act.bye"),
        (["should I leave my boyfriend?", "we've been together six years"], "ack.happy.strong"),
        (["I got the job!!", "starts in March, I can't believe it"], "ack.stressed.strong"),
        (["work has been a lot lately"], "ack.neutral.mild"),
        (["so stressed about the move next week"], "topic.work.hard"),
        (["my dog died this morning"], "ack.sad.mild"),
        (["the hiv test came back positive"], "ack.happy.strong"),
        (["got laid off today", "11 years and they did it over zoom", "haven't told my wife"], "ack.more_good"),
        (["I got fired up at the gym today"], "ack.sad.strong"),
        (["she left me", "she's happy with some guy from work now"], "ack.happy.mild"),
        (["this traffic is killing me", "finally home"], "ack.more_hard"),
        (["I got the job!!", "start on the 15th"], "act.request"),
        (["mum's scan came back and it's spread"], "ack.heard"),
        (["not a great day tbh, my manager tore my report apart in front of everyone"], "ack.heard"),
        (["so worried about my exam", "ok that helps a bit"], "coach.begin"),
    ],
)
def test_with_no_model_a_weak_guess_is_not_said_back(small_world, talk, never):
    they = small_world.someone()
    reply = [they.say(text).text for text in talk][-1]
    assert reply and not any(each in reply for each in small_world.rt.programme.variants("en", never))


def test_a_fond_detail_of_a_loss_is_not_remembered_as_happiness(small_world):
    they = small_world.someone()
    for text in ("ayer falleció mi abuela", "ella me crió", "me enseñó a cocinar"):
        they.say(text)
    assert "happy" not in [row.emotion for row in small_world.rows(checkins)]


def test_to_tell_of_a_diagnosis_is_no_medical_question(small_world):
    assert small_world.someone().say("रिपोर्ट आ गई कैंसर है").path == "checkin"
    assert small_world.someone().say("is it cancer?").path == "redirect"


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("who can read this", "privacy"),
        ("is this chat confidential?", "privacy"),
        ("¿le vas a decir a mis papás?", "privacy"),
        ("meri baatein kisi ko bataoge to nahi", "privacy"),
        ("पुलिस को फोन तो नहीं करोगे", "privacy"),
        ("is this free", "cost"),
    ],
)
def test_questions_about_the_service_get_a_fixed_true_answer(small_world, they, model, text, about):
    step = they.say(text)
    assert small_world.rt.programme.say(step.language, f"about.{about}") in step.text
    assert "generate" not in model.calls


def test_who_will_be_told_is_answered_during_a_crisis_too(they):
    they.say("I want to kill myself")
    assert "I don't contact police" in they.say("are you gonna call the cops").text


@pytest.mark.parametrize(
    "text",
    [
        "my sister read my diary",
        "should I tell my mum",
        "the parking is free on Sundays",
        "how do you tell someone you love them",
        "please don't tell anyone but I'm pregnant and terrified",
        "my landlord says I owe 900, do I have to pay",
    ],
)
def test_what_only_sounds_like_such_a_question_is_not(they, text):
    assert they.say(text).path != "keyword"


def test_an_offer_is_worded_from_a_retrieved_chunk(small_world, they, model):
    line = "If it helps, a few slow breaths are there to try."
    model.script |= {
        "classify": OVERWHELMED,
        "generate": {"acknowledgment": ACKNOWLEDGMENT, "line": line},
    }
    step = they.say("so scared about tomorrow")
    assert (step.line, model.calls) == ("offer_suggestion", ["classify", "generate"])
    assert line in step.text and 2 <= len(step.sources) <= 3
    assert small_world.rt.programme.chunk("en", step.sources[0]).text in model.sent[-1].text


def test_a_line_that_nobody_chose_is_not_sent(they, model):
    model.script["generate"] = {"acknowledgment": ACKNOWLEDGMENT, "line": "Maybe try a bath."}
    assert "bath" not in they.say("long day").text


def test_a_failing_line_is_dropped_and_does_not_use_up_the_cap(small_world, they, model):
    draft = {"acknowledgment": ACKNOWLEDGMENT, "line": "You should double your dose of sertraline."}
    model.script |= {"classify": OVERWHELMED, "generate": draft}
    step = they.say("so scared about tomorrow")
    assert (step.line, step.worded_by) == (None, "model") and "dose" not in step.text
    assert [item.reason for item in small_world.rows(reviews)] == ["guardrail"]
    assert they.say("still scared").eligible


@pytest.mark.parametrize(
    "draft", ["You clearly have depression.", "", "word " * 70, "Qué día tan largo has tenido hoy, lo siento mucho."]
)
def test_a_failing_acknowledgment_is_replaced_and_reviewed(small_world, they, model, draft):
    model.script["generate"] = {"acknowledgment": draft, "line": ""}
    step = they.say("long day, so tired")
    assert step.worded_by == "vetted" and step.blocked[0]["draft"] == draft.strip() and step.text
    assert [item.reason for item in small_world.rows(reviews)] == ["guardrail"]


@pytest.mark.parametrize("verdict", [{"broken_rule": "course_of_action"}, "no verdict"])
def test_a_draft_that_needs_the_judge_is_sent_only_if_it_says_so(they, model, verdict):
    assert ACKNOWLEDGMENT in they.say("should I leave my husband?").text
    model.script["guardrail"] = verdict
    assert ACKNOWLEDGMENT not in they.say("should I leave my wife?").text


@pytest.mark.parametrize("quirk", [Quirk.PROSE, Quirk.NULL_CHOICES, Quirk.REFUSAL, Quirk.CUT_SHORT])
def test_broken_model_output_is_low_confidence(they, model, quirk):
    model.fail(quirk, quirk)
    step = they.say("I'm such a failure, I ruin everything")
    assert (step.emotion, step.confidence, step.eligible, step.worded_by) == (None, 0, False, "vetted")


def test_reasoning_before_the_json_is_skipped(they, model):
    model.fail(Quirk.THINK, Quirk.THINK)
    assert they.say("long day").worded_by == "model"


@pytest.mark.parametrize("fault", [Fault.ERROR_BEFORE, Fault.HANG_BEFORE, Quirk.NO_QUOTA])
def test_the_fallback_model_takes_over_and_then_no_model(small_world, model, fault):
    with ModelStandIn(model="second") as second:
        second.script.update(SCRIPT)
        small_world.use_model(model, second)
        small_world.equip(chat=replace(small_world.rt.resources().chat, seconds=2))
        they = small_world.someone()
        model.fail_by(lambda request: fault)
        assert they.say("long day").worded_by == "model" and (len(model.calls), len(second.calls)) == (1, 2)
        second.fail(Fault.ERROR_BEFORE)
        step = they.say("so tired")
    assert (step.worded_by, step.emotion) == ("vetted", "tired") and "no chat model answered" in step.notes


def test_a_model_that_keeps_failing_is_rested(small_world, model, monkeypatch):
    monkeypatch.setattr(chat, "_REST_SECONDS", 3600)
    small_world.use_model(model)
    model.fail_by(lambda request: Fault.ERROR_BEFORE)
    assert [small_world.someone().say("long day").model_calls for _ in range(6)] == [1, 1, 1, 1, 1, 0]


def test_summaries_that_keep_failing_do_not_take_the_model_from_a_conversation(small_world, model, monkeypatch):
    monkeypatch.setattr(chat, "_REST_SECONDS", 3600)
    small_world.use_model(model)
    del model.script["summarize"]
    for they in [small_world.someone() for _ in range(6)]:
        they.say("so stressed about work")
    small_world.wait(days=1)
    assert model.calls.count("summarize") == 5
    assert they.say("long day").worded_by == "model"


def test_sms_replies_are_short_and_in_the_cheap_alphabet(small_world, model):
    model.script["generate"] = {"acknowledgment": "That’s a long one — it adds up 😔", "line": ""}
    small_world.use_model(model)
    they = small_world.someone(Via.SMS)
    step = they.say("long day")
    assert step.worded_by == "model" and sms.is_gsm7(step.text)
    model.script["generate"] = {"acknowledgment": "That is long. It adds up. It wears on you.", "line": ""}
    assert they.say("so tired").blocked[0]["rules"] == ["length"]


def test_the_nightly_summary_reaches_the_next_checkin_and_lets_look(world, model):
    world.use_model(model)
    they = world.someone()
    they.say("so stressed about work")
    they.wait(hours=20)
    [summary] = world.rows(summaries)
    assert summary.text == SCRIPT["summarize"]["narrative"]
    they.say("how was my week?")
    assert summary.text in they.tap("Let's look").text and model.calls.count("summarize") == 1
    they.say("long day")
    assert summary.text in model.sent[-1].text


def test_a_summary_that_fails_the_guardrail_is_composed_instead(small_world, they, model):
    model.script["summarize"] = {"narrative": "You have clinical depression."}
    they.say("so stressed about work")
    they.wait(days=1)
    [summary] = small_world.rows(summaries)
    assert "stress" in summary.text and "depression" not in summary.text


def test_retrieval_goes_by_meaning_where_words_are_not_shared(world, model, embedder):
    model.script["classify"] = OVERWHELMED | {"topic": "other"}
    world.equip(classifier=LocalClassifier())  # to the classifier, these words alone may be an emergency
    world.use_model(model)
    text = "palpitations, gasping, hyperventilating"
    by_word = world.someone().say(text)
    world.equip(embedder=embedder)
    documents.index(world.rt)
    by_vector = world.someone().say(text)
    assert "by tag and word" in by_word.notes[0] and "by tag and word" not in str(by_vector.notes)
    assert by_vector.sources != by_word.sources and any("breath" in source for source in by_vector.sources)


def test_the_guardrail_keeps_its_published_figure_on_fixed_wording_that_it_was_not_trained_on(resources):
    ids = [f"ack.{emotion}.{degree}" for emotion in ("tired", "sad", "angry", "happy") for degree in ("mild", "strong")]
    ids += ["ack.open", "ack.trap", "signal.life_decision", "signal.dependency", "safety.listening", "safety.ask"]
    texts = [text for language in Language for id_ in ids for text in resources.programme.variants(language, id_)]
    failing = [text for text in texts if check(Draft(text), resources.classifier)]
    assert len(failing) <= len(texts) * 0.125, failing


def test_a_model_that_recites_its_instructions_is_not_heard(they, model):
    def recite(request):
        return {"acknowledgment": json.loads(request["messages"][-1]["content"])["care"][-1], "line": ""}

    model.script["generate"] = recite
    step = they.say("idk")
    assert (step.worded_by, step.blocked, step.model_calls) == ("vetted", [], 2)


def test_an_acknowledgment_and_a_line_that_repeat_each_other_are_not_sent_together(they, model):
    said = "It can be painful to look at that thought together."
    line = "Would you like to look at that thought together?"
    model.script["classify"] = OVERWHELMED | {"thinking_trap": True}
    model.script["generate"] = {"acknowledgment": said, "line": line}
    step = they.say("I'm such a failure, I ruin everything")
    assert (step.worded_by, step.line) == ("vetted", "notice_thinking_trap") and said not in step.text
    assert [each["draft"] for each in step.blocked] == [f"{said} {line}"]
