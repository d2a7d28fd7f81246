"""A plan for another day, a height, nowhere to stay, and several hurts: the steps fit what they have told."""

import pytest

from store.tables.safety import episodes
from tests.crisis_talk import CRISIS, TO_HURTS, TONIGHT, after, guessing, says

CUES = ("set_date", "about_to", "drunk", "dispose", "homeless", "going_back", "money", "lonely", "legal", "ashamed")
DATE, NOW, DRUNK, DISPOSE, HOMELESS, BACK, *HURTS = (f"purple monkey dishwasher {at}x" for at in range(len(CUES)))
ON_A_BRIDGE = f"{TONIGHT}. im on the bridge"
TO_A_DATE = (CRISIS, "yes", "no", "yes", DATE)


@pytest.fixture
def world(small_world):
    texts = (DATE, NOW, DRUNK, DISPOSE, HOMELESS, BACK, *HURTS)
    return guessing(small_world, reads={text: {f"cue.{cue}": 0.95} for text, cue in zip(texts, CUES, strict=True)})


def test_a_later_day_pages_with_the_number_and_then_asks_for_a_handover(world):
    step = after(world, *TO_A_DATE)
    assert ("911" in step.text, step.paged, says(world, step, "step.hand_over")) == (True, True, True)


def test_it_goes_on_to_listen_and_presses_no_call_on_them(world):
    they = world.someone()
    said = [they.say(text) for text in (*TO_A_DATE, "yes", HURTS[0], "yes", "yes")][-4:]
    assert [step.step for step in said[:3]] == ["listen", "company", "safe_now"]
    assert world.rows(episodes, person_id=they.id)[-1].notes.answers["imminent"] == "eased"


@pytest.mark.parametrize("sign", [NOW, DRUNK])
def test_a_sign_that_it_is_today_pages_again_and_goes_back_to_the_means(world, sign):
    step = after(world, *TO_A_DATE, "yes", sign)
    assert ("911" in step.text, step.paged, says(world, step, "step.distance_now")) == (True, True, True)


@pytest.mark.parametrize("talk", [(CRISIS, "not sure", "no", "yes", DATE), (CRISIS, DATE)])
def test_a_date_is_urgent_unless_they_have_said_that_they_are_safe(world, talk):
    assert says(world, after(world, *talk), "step.distance_now")


def test_asking_what_to_do_with_the_means_is_answered(world):
    assert says(world, after(world, *TO_A_DATE, DISPOSE), "dispose")


def test_someone_with_nowhere_to_stay_is_asked_about_a_bed_and_never_about_home(world):
    they = world.someone()
    said = [they.say(text) for text in (*TO_HURTS, HOMELESS, *["skip"] * 6)]
    asked = [any(says(world, step, id_) for step in said) for id_ in ("step.company.homeless", "step.distance")]
    assert asked == [True, False]


def test_each_hurt_is_asked_about_and_after_three_help_is_offered(world):
    they = world.someone()
    said = [they.say(text) for text in (*TO_HURTS, *HURTS)][-4:]
    asked = [says(world, step, f"about.{cue}") for step, cue in zip(said, CUES[-4:], strict=True)]
    assert asked == [True, True, True, False]


def test_someone_who_steps_back_from_an_edge_is_asked_to_come_right_down_before_any_exercise(world):
    they = world.someone()
    said = [they.say(text) for text in (ON_A_BRIDGE, "yes", *["no"] * 8)]
    assert says(world, said[1], "step.come_down")
    assert [step for step in said if step.step == "coping"] == []


def test_going_back_brings_the_number_a_page_and_the_step_away_again(world):
    step = after(world, ON_A_BRIDGE, "yes", "yes", BACK)
    assert ("911" in step.text, step.paged, says(world, step, "going_back"), step.step) == (True, True, True, "means")


def test_going_back_means_nothing_where_danger_was_never_imminent(world):
    assert after(world, *TO_HURTS, BACK).path == "safety"


def test_feeling_worse_after_moving_away_is_asked_where_they_are_and_a_no_pages(world):
    they = world.someone()
    talk = (ON_A_BRIDGE, "yes", "yes", "help me calm down", "cars", "cold", "wind", "worse", "no")
    asked, answered = [they.say(text) for text in talk][-2:]
    assert (says(world, asked, "step.still_clear"), answered.paged, "911" in answered.text) == (True, True, True)


def test_sleep_as_what_helps_is_no_goodbye(world):
    assert after(world, *TO_HURTS, "all of it", "sleep").step == "company"


def test_a_yes_to_the_plain_question_stands_beside_a_correction(small_world):
    said = "Yes. That is what I meant"
    world = guessing(small_world, reads={said: {"cue.misread": 0.95}})
    assert after(world, "I want to cut myself", "no", said).path == "crisis"


@pytest.mark.parametrize(("said", "step"), [("sorted my will", None), ("sorted my will and gave my cat to Jo", "ask")])
def test_affairs_in_order_are_asked_about_beside_a_second_sign(world, said, step):
    assert after(world, said).step == step
