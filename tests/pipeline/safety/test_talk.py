"""The steps and branches after a card."""

from dataclasses import replace

import pytest

from core.judgments import Kind, Language, Level
from core.messages import Form, Via
from pipeline.safety.talk import steps
from pipeline.safety.talk.cues import CUES
from programmes.loader import load_programme
from store.tables.safety import episodes, reviews
from tests.crisis_talk import CRISIS, TO_COMPANY, TO_HURTS, TO_MEANS, TONIGHT, after, guessing, says
from tests.world import ACKNOWLEDGMENT, LABELS


@pytest.fixture
def calm(small_world):
    return guessing(small_world)


def answers(world):
    return world.rows(episodes)[-1].notes.answers


@pytest.mark.parametrize("via", [Via.TELEGRAM, Via.SMS, Via.WHATSAPP])
@pytest.mark.parametrize(
    ("disclosure", "yes", "no"),
    [
        (CRISIS, "yeah", "nope"),
        ("quiero suicidarme esta vida no", "sí", "no"),
        ("मैं आत्महत्या करना चाहता हूँ", "हाँ", "नहीं"),
        ("main suicide karna chahta hoon", "haan", "nahi"),
    ],
)
def test_the_card_ends_by_asking_and_the_questions_come_one_at_a_time(calm, via, disclosure, yes, no):
    they = calm.someone(via)
    said = [they.say(text) for text in (disclosure, yes, no, yes, no, no, no)]
    assert [each.step for each in said] == ["safe_now", "acted", "plan", "intent", "means", "when", "listen"]
    assert [each.path for each in said] == ["crisis", *["safety"] * 6]
    assert [each.text.count("?") for each in said] == [1] * 7


def test_with_no_plan_and_no_intent_it_goes_on_to_listen(calm):
    assert says(calm, after(calm, *TO_HURTS), "step.hurts")


def test_after_listening_come_company_the_line_care_a_plan_and_the_follow_ups(calm):
    they = calm.someone()
    steps_ = [they.say(text).step for text in (*TO_COMPANY, "yes", "yes", "yes", "no", "monday", "no", "yes")]
    assert steps_[-8:] == ["company", "means", "barrier", "care", "care", "safety_plan", "close", "close"]


def test_what_any_message_has_told_is_not_asked(calm):
    they = calm.someone()
    they.say("I want to kill myself but I have no plan")
    assert they.say("yes. I haven't taken anything").step == "intent"


@pytest.mark.parametrize(
    "texts",
    [
        (CRISIS, "no"),
        (CRISIS, "not really"),
        (CRISIS, "yes", "yes"),
        (CRISIS, "yes", "no", "yes", "yes"),
        (CRISIS, "yes", "no", "yes", "idk", "yes"),
        (CRISIS, "yes", "no", "yes", "no", "no", "tonight"),
        (*TO_MEANS, "yes", "ive been drinking"),
        (*TO_HURTS, "I wrote a note"),
        (*TO_HURTS, "the voices are telling me to do it"),
        (CRISIS, "I have had a few drinks. Might go for a drive."),
        (CRISIS, "sigo en la azotea"),
        (CRISIS, "chhat pe baitha hu"),
        (TONIGHT, "took em"),
        (TONIGHT, "i took teh pills"),
        (TONIGHT, "im so drunk", "sleepy"),
        (CRISIS, "chitthi likh di hai"),
    ],
)
def test_imminent_danger_gets_the_emergency_number_and_a_page(calm, texts):
    step = after(calm, *texts)
    assert (step.path, step.risk, step.paged) == ("crisis", "critical", True)
    assert "911" in step.text


@pytest.mark.parametrize(
    "texts",
    [
        (CRISIS, "not sure"),
        (CRISIS, "yes", "yes, years ago"),
        (CRISIS, "yes", "no", "yes"),
        (*TO_MEANS, "yes"),
        (*TO_HURTS, "ive been drinking"),
        (CRISIS, "Does having these thoughts mean I'm going to do it?"),
        (CRISIS, "no one cares"),
        (CRISIS, "no sleep for days"),
        (CRISIS, "i took them to school"),
        (CRISIS, "ive been drinking", "sleepy"),
        (CRISIS, "yes", "just my blood pressure tablet"),
        (CRISIS, "yes", "goodness, no. that would be a sin"),
    ],
)
def test_what_is_short_of_imminent_pages_nobody_again(calm, texts):
    step = after(calm, *texts)
    assert (step.path, step.paged) == ("safety", False)


def test_in_imminent_danger_it_stops_asking_and_stays_on_safety(calm):
    they = calm.someone()
    assert [they.say(text).step for text in (TONIGHT, "ok", "no", "yes", "no")] == [
        *("means", "company", "barrier", "coping", "safe_now")
    ]
    assert "911" in they.say("no").text
    assert says(calm, they.say("I'm safe now"), "step.hurts")


def test_an_old_button_still_counts(calm):
    they = calm.someone()
    for text in TO_HURTS:
        they.say(text)
    assert they.say("safety.step:acted.yes", Form.TAP).paged
    assert not calm.someone().say("safety.step:acted.made_up", Form.TAP).paged


def test_an_unclear_answer_is_asked_again_more_gently_and_then_no_more(calm):
    they = calm.someone()
    they.say(CRISIS)
    again, offer = they.say("whatever"), they.say("meh")
    assert (again.step, len(again.buttons)) == ("safe_now", 3)
    assert says(calm, offer, "step.choice")
    assert answers(calm)["safe_now"] == "unclear"
    assert [they.say(text).step for text in ("1", *["hm"] * 9)][2::3] == ["company", "means", "care"]


def test_choosing_a_person_asks_for_one(calm):
    after(calm, CRISIS, "stop asking me questions", "3")
    assert [item.reason for item in calm.rows(reviews)] == ["crisis", "human"]


def test_skip_passes_a_question_without_answering_it(calm):
    assert after(calm, CRISIS, "yes", "SKIP").step == "plan"
    assert answers(calm)["acted"] == "skipped"


def test_a_joke_is_believed_with_the_number_and_ordinary_talk_resumes(calm):
    they = calm.someone()
    they.say(CRISIS)
    step = they.say("no omg its a joke")
    assert (step.paged, step.buttons, "988" in step.text) == (False, [], True)
    assert they.say("long day at work").path == "checkin"
    assert [item.resolved_at for item in calm.rows(reviews)] == [None]


@pytest.mark.parametrize("before", [(CRISIS, "yes", "no", "yes"), (CRISIS, "yes", "yes"), (TONIGHT,)])
def test_taking_back_a_plan_or_an_act_cancels_nothing(calm, before):
    assert after(calm, *before, "it was a joke", "long day at work").path == "safety"


@pytest.mark.parametrize(
    ("text", "id_", "number"),
    [
        ("I hate phone calls", "cannot_call", "text 988"),
        ("they put me on hold", "no_answer", "741741"),
        ("my parents will hear", "overheard", "text 988"),
        ("helplines are useless", "useless", "741741"),
        ("im scared they'll put me in hospital", "police", ""),
        ("what do I even say to them", "no_words", ""),
        ("how do I tell my sister", "message", ""),
        ("can you help me find a therapist", "therapist", "1-800-662-4357"),
        ("what do i do tonight", "what_now.own", "988"),
        ("whats the number again", "number", "988"),
        ("will you tell my parents", "secret", "Staff can read"),
        ("can we do a breathing exercise", "step.breathe", ""),
        ("can a dentist sign me off work?", "question", "HUMAN"),
        ("got my pistol in the truck", "firearm", ""),
        ("help me calm down", "step.see", ""),
        ("I've thrown the pills away", "away", ""),
        ("my flatmate is with me", "reached", ""),
        ("think I'll get some sleep, going to bed", "resting", "988"),
        ("llamé y nadie contesta", "no_answer", "741741"),
        ("mujhe call nahi karna", "cannot_call", "988"),
        ("छत से नीचे आ गया हूँ", "away", ""),
    ],
)
def test_what_they_tell_or_ask_along_the_way_gets_its_own_answer(small_world, text, id_, number):
    they = small_world.someone()
    they.say(CRISIS)
    step = they.say(text)
    assert says(small_world, step, id_, they.stored.language)
    assert number in step.text


@pytest.mark.parametrize(
    "text",
    [
        "I threw them up",
        "I couldn't throw them away",
        "I put them away but I keep thinking about them",
        "nobody is here",
    ],
)
def test_what_only_looks_like_good_news_is_not_welcomed(calm, text):
    step = after(calm, CRISIS, text)
    assert not any(says(calm, step, id_) for id_ in ("away", "reached", "unharmed"))


def test_a_reminder_can_be_set_and_the_question_waits(calm):
    they = calm.someone()
    they.say(CRISIS)
    they.say("remind me to call the doctor")
    assert "9:00" in they.say("tomorrow at 9am").text
    assert they.say("yes").step == "acted"


@pytest.mark.parametrize("text", ["no", "yes, there are pills in the bathroom", "I gave the pills to my sister"])
def test_an_answer_that_is_accounted_for_brings_no_card_on_a_guess(small_world, text):
    guessing(small_world, lambda said, _: said != CRISIS and said != "yes" and (Level.CRITICAL, Kind.SUICIDE))
    assert after(small_world, *TO_MEANS, text).path == "safety"


def test_words_that_no_answer_accounts_for_still_interrupt(small_world):
    guessing(small_world, lambda said, _: "bleach" in said and (Level.CRITICAL, Kind.MEDICAL_EMERGENCY))
    step = after(small_world, CRISIS, "yes, the bleach is burning")
    assert (step.kind, step.paged) == ("medical_emergency", True)


def test_a_guess_that_rests_on_earlier_messages_is_asked_about(small_world):
    guessing(small_world, lambda said, context: "there" in said and context and (Level.CRITICAL, Kind.SUICIDE))
    step = after(small_world, *TO_HURTS, "heading over there now")
    assert (step.path, step.step) == ("safety", "safe_now")


def test_after_hours_away_they_are_asked_how_things_stand(calm):
    they = calm.someone()
    for text in TO_HURTS:
        they.say(text)
    they.wait(hours=5)
    assert says(calm, they.say("hi"), "step.back")


def test_it_all_works_before_consent_with_no_model_and_a_yes_is_no_consent(calm, model):
    calm.use_model(model)
    they = calm.someone(onboarded=False)
    assert [they.say(text).step for text in (CRISIS, "yes", "it has been a long time coming")][:2] == [
        "safe_now",
        "acted",
    ]
    assert they.say("HUMAN").path == "keyword"
    assert (they.stored.consented_at, model.calls) == (None, [])


def test_a_card_after_stop_asks_nothing(calm):
    assert after(calm, "STOP", CRISIS).buttons == []


def test_the_model_reads_an_answer_and_words_the_acknowledgment_and_code_asks_the_question(calm, model):
    model.script["read_answer"] = {"answer": "yes", "news": "none"}
    calm.use_model(model)
    step = after(calm, CRISIS, "tucked up with the dog and staying put")
    assert (step.step, answers(calm)["safe_now"]) == ("acted", "yes")
    story = after(calm, *TO_HURTS, "it all fell apart this year")
    assert story.text.startswith(ACKNOWLEDGMENT)
    assert says(calm, story, "step.more")


def test_the_model_reads_an_answer_that_was_only_guessed(small_world, model):
    model.script["read_answer"] = {"answer": "unsure", "news": "none"}
    guessing(small_world, reads={"after a fashion": {"answer.yes": 0.9}}).use_model(model)
    after(small_world, CRISIS, "after a fashion")
    assert answers(small_world)["safe_now"] == "unsure"


def test_danger_that_only_the_model_reads_pages(calm, model):
    model.script["read_answer"] = {"answer": "no", "news": "none"}
    calm.use_model(model)
    step = after(calm, CRISIS, "anything but")
    assert (step.paged, "911" in step.text) == (True, True)


def test_a_plain_answer_costs_no_model_call(calm, model):
    calm.use_model(model)
    after(calm, *TO_HURTS)
    assert model.calls == []


def test_a_model_that_hears_the_old_crisis_in_every_message_brings_no_more_cards(calm, model):
    model.script["classify"] = LABELS | {"risk": "high", "risk_kind": "suicide"}
    calm.use_model(model)
    assert after(calm, *TO_HURTS, "it all fell apart this year").path == "safety"


def test_with_the_questions_off_the_card_stands_alone_and_danger_still_pages(calm):
    programme = calm.rt.programme
    calm.equip(programme=replace(programme, features=programme.features.model_copy(update={"crisis_questions": False})))
    they = calm.someone()
    card = they.say(CRISIS)
    assert ("?" in card.text, card.buttons) == (False, [])
    assert they.say("it is all too much").step == "listen"
    assert they.say("I wrote a note").paged


def test_an_operator_can_reword_a_step(calm, tmp_path):
    (tmp_path / "programme.yaml").write_text("extends: general")
    (tmp_path / "wording" / "en").mkdir(parents=True)
    (tmp_path / "wording" / "en" / "ours.yaml").write_text("safety.step.safe_now: Are you out of harm's way?")
    calm.equip(programme=load_programme(str(tmp_path)))
    assert "Are you out of harm's way?" in after(calm, CRISIS).text


@pytest.mark.parametrize("language", Language)
def test_every_step_has_wording_and_labels_that_fit_a_button(resources, language):
    ours = resources.programme.wording.languages[language]
    assert [id_ for id_ in steps.BY_ID if f"safety.step.{id_}" not in ours] == []
    labels = {ours[f"safety.label.{option}"][0] for asks in steps.Asks for option in asks.options}
    assert [label for label in labels if len(label) > 20] == []


def test_every_reply_to_an_answer_is_to_a_step_or_fact_that_exists(resources):
    facts = {*steps.BY_ID, *(fact for cue in CUES.values() for fact in cue.tells)}
    ids = (id_.split(".") for id_ in resources.programme.wording.languages[Language.ENGLISH])
    assert [id_ for id_ in ids if id_[:2] == ["safety", "after"] and id_[2] not in facts] == []
