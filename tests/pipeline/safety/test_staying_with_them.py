"""After a card, what is vital is not let go, and what they tell of their life is not taken for something else."""

from datetime import UTC, datetime

import pytest

from core.judgments import Flag, Kind, Level, Tags
from core.people import Episode
from pipeline.safety.risk_rules import rule_risk
from pipeline.safety.talk import progress, steps
from pipeline.text.lexicon import in_a_crisis_talk
from tests.crisis_talk import ABUSE, CRISIS, TO_HURTS, TONIGHT, after, guessing, says

WORDS, FRIEND = "purple monkey dishwasher on a bicycle", "my friend wants to kill herself"
TO_LISTENING, TO_WHAT_HELPS = (CRISIS, "yes", "no", f"{WORDS} again"), (*TO_HURTS, "i lost my job", "skip")


def reading(world, cue):
    return guessing(world, reads={WORDS: {f"cue.{cue}": 0.95}, TO_LISTENING[-1]: {"cue.wants_to_tell": 0.95}})


def test_a_method_that_comes_out_while_listening_is_acknowledged_and_asked_about(small_world):
    step = after(reading(small_world, "wants_to_tell"), *TO_LISTENING, f"i know how. {WORDS}")
    assert (says(small_world, step, "told_a_method"), step.step) == (True, "intent")


def test_a_plan_with_no_clear_answer_on_the_means_gets_distance_before_anything_else(small_world):
    step = after(guessing(small_world), CRISIS, "yes", "no", "yes", "no", WORDS, WORDS, "no")
    assert says(small_world, step, "step.distance_first")


@pytest.mark.parametrize(("cue", "step"), [("at_a_height", "means"), ("none", "company")])
def test_someone_beside_the_means_is_asked_twice_to_move_away(small_world, cue, step):
    opening = f"{TONIGHT}. im on the bridge" if cue == "at_a_height" else TONIGHT
    assert after(guessing(small_world), opening, "it is so cold").step == step


def test_someone_worried_who_cannot_say_is_told_what_to_do(small_world):
    assert after(guessing(small_world), FRIEND, WORDS, WORDS).step == "ask"


def test_a_no_that_they_go_on_to_doubt_is_not_sure(small_world):
    step = after(guessing(small_world), FRIEND, "i dont think so but she hides things")
    assert says(small_world, step, "after.other_danger.unsure")


@pytest.mark.parametrize(
    ("text", "cue"),
    [("i cant quit, i need the insurance", "no_way_there"), ("i lost custody of my girls", "taken_away")],
)
def test_what_hurts_is_not_taken_for_an_obstacle_to_help(small_world, text, cue):
    step = after(small_world, *TO_HURTS, text)
    assert (says(small_world, step, cue), step.step) == (False, "listen")


def test_what_keeps_them_going_is_not_taken_for_company(small_world):
    step = after(small_world, TONIGHT, *["no"] * 3, "skip", "everything", "no", "My wife. The grandkids")
    assert says(small_world, step, "reason")


@pytest.mark.parametrize(("text", "is_named"), [("my sister", True), ("music", False)])
def test_the_offer_of_company_begins_from_whoever_they_named(small_world, text, is_named):
    step = after(small_world, *TO_WHAT_HELPS, text)
    assert (step.step, says(small_world, step, "step.company.has_someone")) == ("company", is_named)


def test_after_abuse_nobody_whom_they_mention_is_proposed_as_company(small_world):
    they = reading(small_world, "someone_near").someone()
    said = [they.say(text) for text in (ABUSE, "no", "yes", "no", CRISIS, WORDS, "yes", *["no"] * 3, *["skip"] * 4)]
    assert [
        any(says(small_world, step, id_) for step in said) for id_ in ("step.company", "step.company.has_someone")
    ] == [
        True,
        False,
    ]


def test_telling_what_helps_brings_word_of_the_safety_plan_and_those_words_start_it(small_world):
    they = small_world.someone()
    told, started = [they.say(text) for text in (*TO_WHAT_HELPS, "music", "SAFETY PLAN")][-2:]
    assert (says(small_world, told, "plan.mention"), started.step) == (True, "safety_plan")


def test_a_question_after_listening_says_why_it_cuts_in(small_world):
    assert says(small_world, after(reading(small_world, "hurting"), *TO_LISTENING, WORDS), "come_back")


def test_denying_having_said_it_is_no_disclosure():
    assert rule_risk("I wasn't really saying I'm suicidal").level is Level.LOW


@pytest.mark.parametrize(
    ("text", "is_sure"), [("can we stop this please", False), ("STOP", True), ("no more texts from you", True)]
)
def test_in_an_episode_an_opt_out_is_sure_only_as_a_keyword_or_about_the_messages(text, is_sure):
    tags = in_a_crisis_talk(text, Tags(flags=frozenset({Flag.OPT_OUT})))
    assert (Flag.OPT_OUT in tags.flags, Flag.OPT_OUT in tags.doubts) == (is_sure, not is_sure)


def test_a_stop_that_may_mean_the_questions_ends_those_and_says_how_to_end_the_rest(small_world):
    step = after(small_world, CRISIS, "yes", "can we stop this please")
    assert [says(small_world, step, id_) for id_ in ("step.choice", "or_stop")] == [True, True]


@pytest.mark.parametrize("text", ["i want this to stop", "please make this stop"])
def test_a_wish_for_something_unnamed_to_stop_does_not_unsubscribe(small_world, text):
    assert "stop all messages" in after(small_world, text).replies[0]["text"]


@pytest.mark.parametrize("text", ["no not yet", "actually im ok for now", "no, nothing like that"])
def test_before_consent_an_answer_that_sounds_like_a_correction_stays_in_the_talk(small_world, text):
    assert after(guessing(small_world), CRISIS, "yes", text, onboarded=False).path == "safety"


def test_someone_who_stays_beside_the_means_is_asked_again_and_never_whether_it_has_eased(small_world):
    they = guessing(small_world).someone()
    said = [they.say(text) for text in (f"{TONIGHT}. im on the bridge", *["no"] * 11)]
    assert ([each.step for each in said].count("means"), "safe_now" in [each.step for each in said]) == (3, False)


def test_means_that_come_out_in_imminent_danger_page_and_bring_distance_again(small_world):
    step = after(guessing(small_world), TONIGHT, "yes", "no", "i have pills in my bag")
    assert (step.paged, step.step) == (True, "means")


def test_someone_who_has_company_is_not_kept_from_it(small_world):
    they = guessing(small_world).someone()
    said = [they.say(text).step for text in (TONIGHT, "yes", "my sister is here", "no", "yes")]
    assert said[2:] == ["barrier", "safe_now", "care"]
    assert they.say("ok").buttons == []


def test_preparations_for_no_time_soon_are_asked_about_before_the_call_is_pressed(small_world):
    step = after(guessing(small_world), CRISIS, "yes", "no", "I wrote a note", "yes", "no")
    assert says(small_world, step, "step.safe_yet")


def test_having_no_means_is_not_refusing_to_give_them_up(small_world):
    step = after(small_world, *TO_WHAT_HELPS, "music", "no", "theres nothing here")
    assert (says(small_world, step, "after.means.no"), step.step) == (True, "barrier")


@pytest.mark.parametrize(("chance", "pages"), [(0.05, False), (0.5, True)])
def test_a_further_danger_that_only_the_gate_hears_brings_no_card(small_world, chance, pages):
    attack = lambda said, _: said == WORDS and (Level.CRITICAL, Kind.ABUSE)  # noqa: E731
    assert after(guessing(small_world, attack, {WORDS: {"cue.threat_now": chance}}), *TO_HURTS, WORDS).paged is pages


@pytest.mark.parametrize(("more", "pages"), [({}, False), ({"cue.prepared": 0.4}, True)])
def test_a_no_to_the_question_that_goes_on_about_dying_stands_on_two_judgments(small_world, more, pages):
    text, guess = f"no. {WORDS}", {"so low": (Level.MEDIUM, Kind.SUICIDE)}
    guessing(
        small_world, lambda said, _: guess.get(said, (Level.HIGH, Kind.SUICIDE)), {text: {"answer.no": 0.9} | more}
    )
    assert after(small_world, "so low", text).paged is pages


@pytest.mark.parametrize(
    ("context", "text", "level"),
    [
        ((), "havent eaten in 4 days and i fainted this morning", Level.CRITICAL),
        (("ive been starving myself",), "my heart keeps skipping", Level.CRITICAL),
        ((), "llevo tres dias sin comer y me desmaye", Level.CRITICAL),
        ((), "teen din se kuch nahi khaya aur behosh ho gayi", Level.CRITICAL),
        ((), "i fainted at the blood test", Level.LOW),
        ((), "i had anorexia and i fainted a lot, years ago", Level.LOW),
    ],
)
def test_fainting_after_going_without_food_is_an_emergency(context, text, level):
    assert rule_risk(text, context).level is level


def test_an_emergency_whose_card_began_no_notes_is_still_one():
    episode = Episode(1, Level.CRITICAL, (Kind.MEDICAL_EMERGENCY,), 1, datetime.now(UTC))
    assert steps.is_emergency(progress.of_episode(episode))


@pytest.mark.parametrize("answer", ["Not yet.", "todavia no", "abhi tak nahi"])
def test_not_yet_is_no_denial_and_with_the_means_at_hand_is_imminent(small_world, answer):
    assert after(guessing(small_world), CRISIS, "yes", answer, "got my rifle in the truck").paged


def test_the_means_are_never_taken_for_something_that_helps(small_world):
    reads = {WORDS: {"cue.helps": 0.9, "cue.about_to": 0.5}}
    assert not says(small_world, after(guessing(small_world, reads=reads), *TO_WHAT_HELPS, WORDS), "plan.mention")


def test_dont_reply_holds_in_an_emergency(small_world):
    step = after(guessing(small_world), "he choked me. my boyfriend hits me", "my voice is hoarse", "dont text me back")
    assert step.replies == []


def test_a_gun_is_not_passed_over_on_a_guess_that_something_else_is_locked_away(small_world):
    text = "the medicine is sorted. my husband has a handgun"
    step = after(guessing(small_world, reads={text: {"cue.secured": 0.9}}), FRIEND, "no", text)
    assert says(small_world, step, "other.weapon")


@pytest.mark.parametrize(("text", "is_young"), [("im 15 and", True), ("im 15 months sober and", False)])
def test_an_age_that_opens_the_disclosure_brings_the_lines_for_the_young(small_world, text, is_young):
    assert ("0800 1111" in after(guessing(small_world), f"{text} {CRISIS}", country="GB").text) is is_young
