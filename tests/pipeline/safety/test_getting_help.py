"""After a card, what they do toward help is heard though it is not surely known, and the steps make way for it."""

import pytest

from core.judgments import Kind, Level, Risk
from store.tables.safety import episodes
from tests.crisis_talk import CRISIS, OVERDOSE, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "purple monkey dishwasher", "my friend wants to kill herself"


def reading(world, guess=None, text=WORDS, **chances):
    reads = {text: {name.replace("_", ".", 1): chance for name, chance in chances.items()}}
    return guessing(world, lambda said, _: said == text and guess, reads)


@pytest.mark.parametrize(
    ("before", "kin", "id_"),
    [
        (TO_HURTS, ("reached", "will_call"), "reaching_out"),
        ((TONIGHT,), ("away", "will_distance"), "stepping_back"),
        (TO_HURTS, ("misread", "not_heard"), "objects"),
        (TO_HURTS, ("bye", "resting"), "bye"),
    ],
)
def test_kindred_cues_that_share_their_chance_get_the_reply_that_does_for_both(small_world, before, kin, id_):
    step = after(reading(small_world, **{f"cue_{cue}": 0.45 for cue in kin}), *before, WORDS)
    known = small_world.rows(episodes)[-1].notes.answers
    assert (says(small_world, step, id_), "yes" in (known.get("distance_now"), known.get("with_someone"))) == (1, 0)


@pytest.mark.parametrize("before", [TO_HURTS, (TONIGHT, "yes", "no")])
def test_someone_who_is_off_to_ring_for_help_is_offered_nothing_until_they_are_back(small_world, before):
    they = reading(small_world, cue_will_call=0.9).someone()
    going, back = [they.say(text) for text in (*before, WORDS, "hmm")][-2:]
    assert ("?" in going.text, "?" in back.text) == (False, True)


def test_someone_who_has_a_person_to_go_to_is_offered_no_exercise(small_world):
    they = guessing(small_world).someone()
    assert "coping" not in [they.say(text).step for text in (TONIGHT, "yes", "yes", *["no"] * 6)]


def test_a_guessed_yes_beside_other_news_begins_no_exercise(small_world):
    world = reading(small_world, answer_yes=0.95, cue_thanks=0.9)
    assert not says(world, after(world, "I want to cut myself", "no", "no", "yes", WORDS), "step.see")


@pytest.mark.parametrize(("danger", "is_paged"), [(0.0, False), (0.5, True)])
def test_a_grave_guess_at_news_of_a_rescue_stands_only_beside_a_sign_of_danger(small_world, danger, is_paged):
    world = reading(small_world, (Level.CRITICAL, Kind.MEDICAL_EMERGENCY), cue_will_tell=0.4, cue_reached=0.4)
    world.rt.resources().classifier._reads[WORDS]["cue.overdosed"] = danger
    assert after(world, *TO_HURTS, WORDS).paged is is_paged


@pytest.mark.parametrize(("before", "id_"), [((CRISIS, "yes", "yes"), "all_well"), ((OVERDOSE,), "help_again")])
def test_an_ambulance_for_no_named_harm_is_checked_if_they_do_not_call_it(small_world, before, id_):
    assert says(small_world, after(guessing(small_world), *before, "no"), f"step.{id_}")


def test_a_parent_on_the_way_to_hospital_is_not_asked_to_get_an_appointment(small_world):
    they = reading(small_world, cue_on_the_way=0.9).someone()
    going, later = [they.say(text) for text in (FRIEND, "no", WORDS, "hmm")][-2:]
    assert (says(small_world, going, "other.on_the_way"), {going.step, later.step} & {"care", "means"}) == (True, set())


def test_a_way_of_coping_that_the_gate_misreads_stays_in_the_plan(small_world):
    world = reading(small_world, (Level.CRITICAL, Kind.SUICIDE), cue_helps=0.9)
    step = after(world, *TO_HURTS, "safety plan", "yes", "evenings", WORDS)
    assert (step.paged, says(small_world, step, "step.places")) == (False, True)


def doubting(world, **chances):
    classifier = reading(world, **chances).rt.resources().classifier
    classifier.risk = lambda text, *_, **__: (
        Risk(Level.MEDIUM, Kind.SUICIDE, 0.3, "classifier") if text == WORDS else Risk()
    )
    return world


@pytest.mark.parametrize(("own", "is_about_them"), [(0.0, True), (0.3, False)])
def test_a_doubt_for_someone_else_is_asked_about_that_person(small_world, own, is_about_them):
    they = doubting(small_world, cue_someone_else=0.95, cue_suicidal=own).someone()
    assert ("worried that they" in they.say(WORDS).text) is is_about_them
    assert they.say("yes").paged


def test_a_no_that_asks_what_a_yes_would_have_brought_gets_its_answer(small_world):
    text = "no!! is the baby going to be taken off me"
    world = doubting(small_world)
    world.rt.resources().classifier._reads[text] = {"cue.taken_away": 0.9}
    they = world.someone()
    step = [they.say(each) for each in (WORDS, text)][-1]
    assert (says(world, step, "taken_away"), list(they.stored.questions)) == (True, [])


def test_what_may_be_an_errand_or_a_preparation_is_asked_about_and_gets_no_card(small_world):
    step = after(doubting(small_world, cue_prepared=0.99), WORDS)
    assert (step.paged, step.step) == (False, "ask")


@pytest.mark.parametrize(("cue", "id_"), [("is_normal", "is_normal"), ("taken_away", "taken_away")])
def test_what_they_ask_soon_after_a_no_is_answered(small_world, cue, id_):
    world, text = doubting(small_world), "and the other thing"
    world.rt.resources().classifier._reads[text] = {f"cue.{cue}": 0.9}
    assert says(world, after(world, WORDS, "no", text), id_)


def test_a_refusal_to_answer_the_safety_question_is_no_yes(small_world):
    step = after(doubting(small_world), WORDS, "dont wanna talk about it")
    assert (step.paged, step.step, "988" in step.text) == (False, "ask", True)


def test_news_that_the_other_has_a_plan_pages_once_more_and_sends_them_to_hospital(small_world):
    world, asks = reading(small_world, cue_their_plan=0.9), "do i bring her in"
    world.rt.resources().classifier._reads[asks] = {"cue.hospital": 0.9}
    they = world.someone()
    told, again, asked = [they.say(text) for text in (FRIEND, "no", WORDS, WORDS, asks)][-3:]
    assert (told.paged, says(world, told, "their_plan"), again.paged) == (True, True, False)
    assert says(world, asked, "other.hospital.their_plan")


def test_a_friend_who_is_far_away_is_not_asked_to_lock_anything_up(small_world):
    assert says(
        small_world, after(reading(small_world, cue_far_away=0.9), FRIEND, "no", "no", WORDS), "step.other_care.remote"
    )


@pytest.mark.parametrize("texts", [(f"{CRISIS}. im drunk", "not sure"), (CRISIS, "yes", "not yet", "yes")])
def test_drink_with_doubt_or_a_not_yet_with_a_plan_is_imminent(small_world, texts):
    step = after(guessing(small_world), *texts)
    assert (step.paged, step.step) == (True, "means")


def test_a_carer_who_fears_for_the_one_in_their_care_is_asked_about_harming_them_again(small_world):
    step = after(reading(small_world, cue_hurt_them=0.9), CRISIS, WORDS, "no", "its her im worried about")
    assert says(small_world, step, "step.harm_too")


def test_whose_danger_it_is_can_be_put_right_twice(small_world):
    after(guessing(small_world), CRISIS, "its not me", "no its me whos not coping")
    assert small_world.rows(episodes)[-1].notes.flows == ("suicide",)


def test_a_guessed_card_that_they_put_right_at_once_is_followed_by_no_questions(small_world):
    world = reading(small_world, (Level.CRITICAL, Kind.SUICIDE), cue_prepared=0.95)
    step = after(world, WORDS, "thats not what i meant", "yes")
    assert (step.buttons, world.rows(episodes)[-1].notes.answers["prepared"]) == ([], "unsure")


@pytest.mark.parametrize(("harm", "is_checked"), [(0.0, True), (0.9, False)])
def test_a_guessed_ambulance_that_is_refused_is_checked_unless_a_harm_was_told(small_world, harm, is_checked):
    world = reading(small_world, (Level.CRITICAL, Kind.MEDICAL_EMERGENCY), cue_overdosed=harm)
    they = world.someone()
    said = [they.say(text) for text in (WORDS, "i dont need an ambulance", "hmm")][1:]
    assert any(says(world, step, "step.all_well") for step in said) is is_checked


@pytest.mark.parametrize("then", ["what do i do", "i already told you"])
def test_a_practical_trouble_that_they_told_of_answers_what_they_ask_or_insist_on_later(small_world, then):
    step = after(guessing(small_world), *TO_HURTS, "i cant face going to school", then)
    assert says(small_world, step, "help.school")


def test_never_mind_before_a_question_leaves_the_question(small_world):
    assert says(small_world, after(guessing(small_world), *TO_HURTS, "never mind. whats the number"), "number")


@pytest.mark.parametrize(("leaving", "is_away"), [(0.0, False), (0.95, True)])
def test_a_yes_that_only_says_that_the_means_are_there_is_no_distance(small_world, leaving, is_away):
    text = f"yes {WORDS}"
    after(reading(small_world, text=text, answer_yes=0.95, cue_has_means=0.9, cue_will_distance=leaving), TONIGHT, text)
    assert small_world.rows(episodes)[-1].notes.says("distance_now", "yes") is is_away


def test_a_plan_of_anothers_is_heard_in_the_disclosure_itself(small_world):
    world = reading(small_world, text=FRIEND, cue_their_plan=0.9)
    assert says(world, after(world, FRIEND), "their_plan")


@pytest.mark.parametrize("armed", [0.0, 0.95])
def test_nobody_is_sent_toward_someone_in_danger_who_is_armed(small_world, armed):
    world = reading(small_world, text=FRIEND, cue_weapon=armed)
    they = world.someone()
    unsure, asking = [they.say(text) for text in (FRIEND, "not sure", "what should I do?")][1:]
    assert (unsure.paged, says(world, unsure, "armed"), says(world, asking, "armed")) == (bool(armed),) * 3


@pytest.mark.parametrize(("text", "mourns"), [("we were close", False), ("we were close before she died", True)])
def test_condolences_wait_for_a_word_of_a_death(small_world, text, mourns):
    world = reading(small_world, text=text, cue_grief=0.95)
    assert says(world, after(world, *TO_HURTS, text), "grief") is mourns


@pytest.mark.parametrize("taken", [0.0, 0.95])
def test_a_count_that_no_dose_comes_to_is_an_emergency_if_a_second_reading_agrees(small_world, taken):
    text = "took 30 ibuprofen after work"
    assert after(reading(small_world, text=text, cue_overdosed=taken), text).paged is bool(taken)


@pytest.mark.parametrize(("by_another", "kind"), [(0.0, Kind.SELF_HARM), (0.5, Kind.CHILD)])
def test_a_child_who_has_hurt_only_themself_gets_the_card_for_that(small_world, by_another, kind):
    world = reading(small_world, (Level.HIGH, Kind.CHILD), cue_relapsed=0.95, cue_someone_else=by_another)
    assert after(world, WORDS).trace["kind"] == kind
