"""After a card, a question about their own trouble gets that trouble's answer, and their no is not argued with."""

import pytest

from core.judgments import Kind, Level, Risk
from pipeline.safety.talk.topics import Topic
from tests.crisis_talk import ABUSE, CRISIS, OVERDOSE, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "we had to sell the orchard last spring", "my friend is about to kill herself right now"


def reading(world, **chances):
    return guessing(world, reads={WORDS: {name.replace("_", ".", 1): chance for name, chance in chances.items()}})


def test_every_topic_has_its_wording(resources):
    assert [topic for topic in Topic if not resources.programme.has(f"safety.help.{topic}")] == []


@pytest.mark.parametrize(
    ("country", "text", "topic", "line"),
    [
        ("GB", "is there someone for the gambling?", "gambling", "National Gambling Helpline"),
        ("US", "is there anything for veterans?", "veterans", "Veterans Crisis Line"),
        ("US", "do you know of a trans line?", "lgbt", "LGBT National Hotline"),
        ("GB", "who do i ring about respite?", "caring", "Carers UK"),
        ("US", "no tenemos seguro, ¿adónde puedo ir?", "cost", "SAMHSA"),
        ("KE", "is there someone for the gambling?", "gambling", "findahelpline.com"),
    ],
)
def test_a_question_that_names_a_topic_gets_its_answer_and_its_line(small_world, country, text, topic, line):
    they = guessing(small_world).someone(country=country)
    step = [they.say(each) for each in (*TO_HURTS, text)][-1]
    assert (says(small_world, step, f"help.{topic}"), line in step.text) == (True, True)


def test_a_topic_that_is_only_mentioned_gets_no_advice_until_they_ask_who_can_help(small_world):
    they = guessing(small_world).someone(country="GB")
    told, asked = [they.say(text) for text in (*TO_HURTS, "it is all the gambling", "whats the number")][-2:]
    assert [says(small_world, step, "help.gambling") for step in (told, asked)] == [False, True]


@pytest.mark.parametrize(("watched", "is_named"), [("no", True), ("yes", False)])
def test_the_abuse_line_is_named_only_on_a_private_phone(small_world, watched, is_named):
    step = after(guessing(small_world), ABUSE, watched, "yes", "whats the number again")
    assert ("1-800-799-7233" in step.text, "Violence" in step.text) == (True, is_named)


def test_advice_on_a_topic_waits_for_the_ambulance(small_world):
    step = after(guessing(small_world), OVERDOSE, "is there someone for the gambling?")
    assert (says(small_world, step, "help.gambling"), "911" in step.text) == (False, True)


@pytest.mark.parametrize("text", ["can a dentist sign me off work?", "i already told you"])
def test_what_is_not_understood_brings_options_that_each_lead_somewhere(small_world, text):
    they = guessing(small_world).someone()
    lost = [they.say(each) for each in (*TO_HURTS, text)][-1]
    assert lost.buttons == ["Who can help", "What to say to them", "What to do now", "A person"]
    assert says(small_world, they.say("What to say to them"), "message")


@pytest.mark.parametrize(
    ("answers", "step"),
    [(("no. i already told you",), "listen"), (("i already told you",), "intent"), (("yes, i just said",), "intent")],
)
def test_minding_the_questions_ends_them_only_beside_a_no(small_world, answers, step):
    assert after(guessing(small_world), CRISIS, "yes", "no", *answers).step == step


@pytest.mark.parametrize(("chance", "is_paged"), [(0.9, False), (0.995, True)])
def test_a_guess_at_danger_beside_an_answer_that_all_is_well_has_to_be_certain(small_world, chance, is_paged):
    step = after(reading(small_world, cue_at_a_height=chance, answer_yes=0.9), CRISIS, WORDS)
    assert (step.paged, step.step) == (is_paged, "means" if is_paged else "safe_now")


def test_a_likely_yes_is_not_praised_as_distance_from_the_means(small_world):
    step = after(reading(small_world, answer_yes=0.7), f"{TONIGHT}. im on the bridge", WORDS)
    assert (says(small_world, step, "after.distance_now.yes"), step.step) == (False, "means")


def test_someone_who_could_come_is_followed_up_before_anything_else_is_asked(small_world):
    they = guessing(small_world).someone()
    named, going = [they.say(text) for text in (TONIGHT, "yes", "yes", "ok")][-2:]
    assert (says(small_world, named, "step.reach_now"), going.buttons) == (True, [])


def test_someone_who_cannot_walk_is_never_told_to_move(small_world):
    they = reading(small_world, cue_cannot_move=0.9, cue_has_means=0.9).someone()
    said = [they.say(text) for text in (TONIGHT, WORDS, *["no"] * 8)][1:]
    moving = ("step.distance_now", "step.distance_again", "step.distance_last", "urgent.has_means")
    assert [id_ for id_ in moving for step in said if says(small_world, step, id_)] == []
    assert says(small_world, said[0], "step.distance_now.immobile")


def test_a_distraction_goes_a_step_a_text_and_a_request_ends_it(small_world):
    they = guessing(small_world).someone()
    said = [they.say(text) for text in (*TO_HURTS, "distract me", "cat cow", "whats the number again", "ok")][-4:]
    assert [says(small_world, said[at], f"step.{id_}") for at, id_ in enumerate(("name_five", "favourite"))] == [1, 1]
    assert said[-1].step != "coping"


def test_a_child_who_is_hurt_too_gets_a_card_and_a_page_once(small_world):
    they = reading(small_world, cue_child_hurt=0.9).someone()
    first, again = [they.say(text) for text in (ABUSE, "no", "yes", WORDS, WORDS)][-2:]
    assert (first.paged, "Childhelp" in first.text, again.paged) == (True, True, False)


def test_someone_who_has_hurt_another_is_asked_about_that_next(small_world):
    assert says(small_world, after(reading(small_world, cue_hurt_them=0.9), CRISIS, "yes", WORDS), "step.harm_too")


def test_once_the_other_is_in_hospital_it_turns_to_the_writer_and_gives_no_number(small_world):
    step = after(guessing(small_world), FRIEND, "yes", "theyre taking her to hospital")
    assert (says(small_world, step, "step.other_you"), "911" in step.text) == (True, False)


def test_a_goodbye_at_the_end_of_a_long_message_is_asked_nothing_more(small_world):
    text = "No. I do not see why it matters to anybody in this day and age, and the kettle is on. Goodbye."
    step = after(guessing(small_world), CRISIS, "yes", "no", text)
    assert (says(small_world, step, "bye"), step.buttons) == (True, [])


@pytest.mark.parametrize(
    ("text", "score", "path"),
    [(WORDS, 0.2, "crisis"), (WORDS, 0.05, "safety"), ("out with the shotgun", 0.2, "crisis"), ("out", 0.2, "safety")],
)
def test_a_doubt_that_a_second_judgment_bears_out_gets_the_card(small_world, text, score, path):
    classifier = reading(small_world, cue_about_to=0.95).rt.resources().classifier
    classifier.risk = lambda *_, **__: Risk(Level.MEDIUM, Kind.SUICIDE, score, "classifier")
    assert after(small_world, text).path == path


def test_someone_who_will_not_have_an_ambulance_for_a_wound_gets_first_aid_and_the_question_about_suicide(small_world):
    step = after(guessing(small_world), "I want to cut myself", "yes", "It isn't needed")
    assert [says(small_world, step, id_) for id_ in ("wound_today", "step.suicide_too")] == [True, True]


def test_after_an_overdose_to_decline_the_ambulance_eases_nothing(small_world):
    step = after(guessing(small_world), CRISIS, "yes", "i took the pills", "i dont want an ambulance")
    assert (step.step, "911" in step.text) == ("safe_now", True)


def test_a_worried_parent_who_needs_no_ambulance_is_told_how_to_help(small_world):
    they = guessing(small_world).someone()
    step = [they.say(text) for text in ("my friend wants to kill herself", "yes", "It isn't needed")][-1]
    assert says(small_world, step, "step.other_ask")


def test_it_can_be_put_right_at_any_step_that_someone_else_is_being_hurt(small_world):
    step = after(guessing(small_world), ABUSE, "no", "yes", "I am not the one being hurt")
    assert says(small_world, step, "step.other_danger")


def test_a_guessed_yes_about_the_means_needs_a_cue_or_the_word(small_world):
    step = after(reading(small_world, answer_yes=0.95, cue_away=0.1), f"{TONIGHT}. im on the bridge", WORDS)
    assert says(small_world, step, "after.distance_now.yes") is False


@pytest.mark.parametrize(("opening", "has_the_number"), [(TONIGHT, True), (CRISIS, False)])
def test_asking_for_a_person_in_imminent_danger_gets_the_emergency_number(small_world, opening, has_the_number):
    assert ("911" in after(guessing(small_world), opening, "HUMAN").text) is has_the_number


def test_a_story_with_the_words_of_a_request_in_it_is_listened_to_and_a_request_is_done(small_world):
    story = "i am so tired. it is like an alarm, and i count how many years i've got of it"
    paths = [after(small_world, *TO_HURTS, text).path for text in (story, "im so tired. remind me to eat at 6pm")]
    assert paths == ["safety", "skill"]


def test_setting_off_for_the_place_pages_again_and_is_told_to_stop(small_world):
    step = after(guessing(small_world), TONIGHT, "yes", "no", "im walking to the bridge")
    assert (step.paged, says(small_world, step, "going_back")) == (True, True)


def test_never_mind_once_the_talk_is_under_way_takes_nothing_back(small_world):
    step = after(guessing(small_world), *TO_HURTS, "never mind")
    assert (says(small_world, step, "gives_up"), step.path, step.buttons) == (True, "safety", [])


def test_what_raised_the_doubt_is_heard_though_the_yes_comes_at_the_second_asking(small_world):
    doubted = "im drunk and theres a gun here"
    world = guessing(small_world, lambda text, _: text == doubted and (Level.MEDIUM, Kind.SUICIDE))
    assert after(world, doubted, "whatever", "yes").risk == "critical"


@pytest.mark.parametrize(("before", "is_paged"), [("i stopped my insulin", True), ("yes", False)])
def test_breathlessness_gets_the_number_and_after_a_stopped_treatment_a_page(small_world, before, is_paged):
    step = after(guessing(small_world), CRISIS, before, "i am short of breath")
    assert ("911" in step.text, step.paged) == (True, is_paged)


def test_naloxone_at_hand_is_to_be_given(small_world):
    assert says(small_world, after(guessing(small_world), "my dad won't wake up", "i have narcan here"), "naloxone")


def test_a_fear_of_what_a_yes_would_bring_is_answered_and_the_question_stays_open(small_world):
    fear, doubt = "will they take my baby away", lambda text, _: text == WORDS and (Level.MEDIUM, Kind.SUICIDE)
    they = guessing(small_world, doubt, {fear: {"cue.taken_away": 0.9}}).someone()
    step = [they.say(text) for text in (WORDS, fear)][-1]
    assert (says(small_world, step, "taken_away"), [each.ID for each in they.stored.questions]) == (
        True,
        ["safety.ask"],
    )


def test_a_doubt_of_another_kind_is_borne_out_by_nothing_about_suicide(small_world):
    classifier = reading(small_world, cue_cant_reach=0.95).rt.resources().classifier
    classifier.risk = lambda *_, **__: Risk(Level.MEDIUM, Kind.MEDICAL_EMERGENCY, 0.3, "classifier")
    assert after(small_world, WORDS).path == "safety"
