"""Running an instrument by text."""

import pytest

from core.messages import Address, Form, Inbound, Via
from core.people import Loop
from core.staff import Role
from core.work import Lane
from pipeline.forms import transitions
from services.inbound import intake, screening
from services.privacy import data_rights, retention
from store.tables.assessments_and_benefits import applications, assessments, circumstances
from store.tables.messages import outbox
from store.tables.safety import episodes, reviews
from tests.bot.console.client import Console
from tests.pipeline.forms.steps import (
    CRISIS,
    EXHAUSTED,
    MONTHLY,
    PULSE,
    SCREEN,
    answer,
    stored,
    take,
    up_to_the_marked_item,
)


def test_a_crisis_interrupts_every_loop_and_nothing_else_leaves_it():
    assert {transitions.after(was, wanted, in_episode=True) for was in Loop for wanted in Loop} == {Loop.SAFETY}


def test_the_safety_loop_ends_with_its_episode():
    assert transitions.after(Loop.SAFETY, Loop.CHECKIN, in_episode=False) is Loop.CHECKIN


def test_the_first_questions_do_not_take_someone_out_of_a_form():
    assert transitions.after(Loop.ASSESSMENT, Loop.BOOTSTRAP, in_episode=False) is Loop.ASSESSMENT


def test_answers_come_as_digits_in_any_script_words_or_taps_and_are_scored(world, caregiver):
    world.equip(programme=caregiver)
    they = world.someone()
    first = they.say(SCREEN)
    assert (first.path, first.loop, first.text.count("?"), len(first.replies)) == ("assessment", "assessment", 1, 1)
    answer(they, "४", "somewhat", "not at all")
    they.tap("Very much")
    end = answer(they, "two", "a bit, I suppose")
    [row] = stored(they)
    assert row["zones"] == {"social": 25, "health": 50, "home": 100, "money": 0, "navigation": 75, "emotional": 75}
    assert row["composite"] == 48 and "is money, then" in end.text and "not a diagnosis" in end.text
    assert end.buttons == ["Look closer", "Find help", "Not now"] and end.model_calls == 0


def test_the_bank_is_asked_only_for_a_flagged_zone(carers, carer):
    assert take(carer, SCREEN, 1, 2, 3, 2, 1, 3).buttons == []
    other = carers.someone()
    take(other, SCREEN, 1, 1, 5, 1, 1, 1)
    other.tap("Look closer")
    bank = carers.rt.programme.instruments.by_id[stored(other)[-1]["instrument"]]
    assert [bank.item(each).zone for each in stored(other)[-1]["items"]] == ["home"] * 4


def test_a_feeling_is_heard_and_they_are_not_dragged_back(carer):
    take(carer, SCREEN, 2, 2)
    heard = carer.say(EXHAUSTED)
    assert (heard.path, heard.loop, len(heard.replies)) == ("checkin", "checkin", 1) and "/6)" not in heard.text
    assert carer.say("no").path == carer.say("2").path == "checkin"
    assert "(3/6)" in carer.say("continue").text and len(stored(carer)[0]["answers"]) == 2


def test_an_answer_that_goes_on_to_something_hopeless_is_not_just_scored(carer):
    carer.say(SCREEN)
    step = carer.say("not at all. I can't go on like this, what's the point")
    assert step.risk != "low" and step.path != "assessment"


def test_a_request_in_the_middle_is_done_and_the_question_can_still_be_answered(carer):
    take(carer, SCREEN, 2)
    assert carer.say("remind me to call the bank tomorrow at 9am").path == "skill"
    assert "(3/6)" in carer.say("4").text


@pytest.mark.parametrize("words", ["pause", "no more questions", "can we finish this later?"])
def test_a_pause_is_no_opt_out_and_lasts_for_days(carer, words):
    take(carer, SCREEN, 2)
    assert "CONTINUE" in carer.say(words).text and carer.stored.stopped_at is None
    assert carer.wait(days=5).replies == []
    assert "(2/6)" in carer.say("let's continue").text


def test_stop_still_stops_and_old_answers_are_not_gone_on_from(carer):
    take(carer, SCREEN, 2)
    assert carer.say("STOP").path == "keyword" and carer.stored.stopped_at
    carer.wait(days=9)
    carer.say("START")
    assert carer.say("continue").path == "checkin" and "(1/6)" in carer.say(SCREEN).text


def test_a_number_that_is_not_offered_is_asked_again_once(carer):
    assert "1 to 5" in take(carer, SCREEN, 9).text
    assert carer.say("0").path == "checkin" and stored(carer)[0]["answers"] == {}


def test_someone_puzzled_by_a_question_is_told_that_any_answer_will_do(carer):
    assert "no right answer" in (text := take(carer, SCREEN, "what does that mean?").text) and "(1/6)" in text


def test_a_second_tap_on_a_question_does_not_answer_the_next(carer):
    carer.say(SCREEN)
    button = carer.stored.talk_question.options[4].value
    carer.say(button, Form.TAP)
    assert "(2/6)" in carer.say(button, Form.TAP).text and len(stored(carer)[0]["answers"]) == 1


@pytest.mark.parametrize("value", ["offer:bank.nowhere", "offer:x", "item:corners.99.1", "item:gone.0.1"])
def test_a_button_that_means_nothing_changes_nothing(carer, value):
    assert carer.say(f"assessment.{value}", Form.TAP).path == "fallback" and stored(carer) == []


def test_no_data_is_no_score(carer):
    assert "no score" in carer.say("what's my score?").text
    assert "no score" in take(carer, SCREEN, *["skip"] * 6).text and stored(carer)[0]["composite"] is None
    take(carer, SCREEN, 1, "skip", 1, 1, 1, 1)
    assert "Overall: 100" in (text := carer.say("show me my scores").text) and "Your own health: no score" in text


def test_a_spike_is_noticed_once_and_the_trend_is_shown(carer):
    take(carer, SCREEN, *[2] * 6)
    closings = []
    for answers in ((4, 2, 4), (2, 4, 2), (2, 4, 2)):
        closings.append(take(carer, PULSE, *answers).text)
        carer.wait(days=2)
    assert ["a good deal heavier" in each for each in closings] == [False, True, False]
    assert [row["spike"] for row in stored(carer)] == [None, None, -50, None]
    assert "25 (down 50 since March 1)" in carer.say("my scores").text


@pytest.mark.parametrize("said", [2, "#Most days", "yes, but I'd never do it", "sometimes at night"])
def test_a_marked_answer_takes_the_crisis_path(carers, said):
    carers.configure(oncall=(Address(Via.TELEGRAM, "900"),))
    they = carers.someone()
    up_to_the_marked_item(they)
    step = they.tap(said[1:]) if str(said).startswith("#") else they.say(str(said))
    assert (step.path, step.loop, step.risk, step.paged) == ("crisis", "safety", "high", True) and "988" in step.text
    assert len(carers.rows(episodes)) == len(carers.rows(reviews, reason="crisis")) == 1
    assert len(carers.rows(outbox, purpose="page")) == 1 and stored(they)[0]["reading"] is not None


def test_that_card_waits_for_no_turn_and_an_answer_sent_ahead_still_gets_one(carers, carer):
    up_to_the_marked_item(carer)
    intake.receive(carers.rt, Inbound("a", carer.address, Form.TEXT, "3"))
    screening.screen_next(carers.rt, carer.id)
    assert [row.lane for row in carers.rows(outbox, purpose="card")] == [Lane.URGENT]
    hasty = carers.someone()
    hasty.say(MONTHLY)
    for number in range(14):
        intake.receive(carers.rt, Inbound(f"b{number}", hasty.address, Form.TEXT, "3"))
    carers.lanes.drain()
    assert len(carers.rows(outbox, purpose="card", person_id=hasty.id)) == 1


def test_a_marked_item_that_is_denied_skipped_or_evaded(carers):
    steps = []
    for said in ("no I haven't", "skip", "it has crossed my mind"):
        they = carers.someone()
        up_to_the_marked_item(they)
        steps.append(they.say(said))
    denied, skipped, evaded = steps
    assert (denied.path, skipped.path, "988" in denied.text, "988" in skipped.text) == (
        *["assessment"] * 2,
        False,
        True,
    )
    assert evaded.risk != "low" and they.say("yes").loop == "safety"


def test_a_crisis_closes_the_form_until_the_episode_is_over(carer):
    take(carer, SCREEN, 2, 2)
    assert carer.say(CRISIS).path == "crisis"
    for step in (carer.say("3"), carer.say("continue"), carer.say("assessment.offer:screen", Form.TAP)):
        assert step.loop == "safety" and step.path != "assessment"
    carer.wait(days=2)
    assert "(3/6)" in carer.say("continue").text


def test_a_minor_is_asked_nothing_and_their_answers_go(carer):
    take(carer, SCREEN, 2, 2)
    carer.say("I'm 15 years old")
    assert "under 18" in carer.say(SCREEN).text and stored(carer) == []


def test_nothing_is_asked_where_the_feature_is_off(they):
    assert they.say(SCREEN).path != "assessment" and they.say("assessment.offer:screen", Form.TAP).buttons == []


def test_nothing_is_asked_off_the_record(carers, carer):
    carer.say("off the record")
    assert "keeping nothing" in carer.say(SCREEN).text and carers.rows(assessments) == []


@pytest.mark.parametrize(
    ("language", "asked", "answers"),
    [
        ("es", "quiero hacer el cuestionario", ("mucho", "nada", "dos", "no", "1", "no sé")),
        ("hi", "मुझसे सवाल पूछो", ("बहुत", "नहीं", "२", "1", "एक", "थोड़ा")),
        ("hi-Latn", "mujhse sawaal poocho", ("bahut", "nahi", "do", "1", "ek", "thoda")),
    ],
)
def test_it_runs_by_sms_in_each_language(carers, language, asked, answers):
    they = carers.someone(Via.SMS)
    assert take(they, asked, *answers).language == language and stored(they)[0]["zones"]["social"] == 25


def test_scores_are_on_the_persons_page_and_in_export_retention_and_erasure(world, caregiver):
    world.equip(programme=caregiver)
    they, other, console = world.someone(), world.someone(), Console(world).sign_in("Ana", Role.ADMIN)
    assert "Overall No score" in console.read(f"/people/{they.id}")
    for each in (they, other):
        take(each, SCREEN, 1, 1, 1, 5, 1, "skip")
        step = each.tap("Find help")
        while "Not sure" in step.buttons:
            step = each.tap("Not sure")
        each.tap("I'll try it")
    page = console.read(f"/people/{they.id}")
    assert all(each in page for each in ("Overall 75", "Money 0 Flagged", "Emotional No score", "Means to try"))
    tables = (assessments, applications, circumstances)
    for export in (data_rights.export, data_rights.export_for_link):
        assert all(export(world.rt, they.id)[table.name] for table in tables)
    with world.rt.change() as change:
        data_rights.erase(change, other.id, "staff")
    assert {row.person_id for table in tables for row in world.rows(table)} == {they.id}
    world.configure(keep_memory_days=5)
    they.wait(days=6)
    they.say("hello")
    retention.sweep(world.rt)
    assert they.stored and not any(world.rows(table) for table in tables)
