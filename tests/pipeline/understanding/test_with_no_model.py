"""What the classifier's reading of a message's move and wish adds to the rules."""

import pytest

from store.tables.memory import mentions
from store.tables.messages import outbox
from store.tables.personal_records import list_items


def wording_of(they, text):
    they.say(text)
    return list(they.world.rows(outbox, person_id=they.id)[-1].wording)


@pytest.mark.parametrize(
    ("text", "wording"),
    [
        ("Never mind.", "act.drop"),
        ("sorry for snapping at you", "act.sorry"),
        ("what do you mean by that?", "act.explain"),
        ("dios te bendiga", "act.thanks"),
        ("accha chalo baad me baat karte hai", "act.bye"),
        ("just had my lunch", "ack.plain"),
    ],
)
def test_a_move_in_the_talk_gets_its_own_answer(they, text, wording):
    assert wording in wording_of(they, text)


def test_the_time_is_told_in_their_zone(they):
    assert "10:00 AM on Mon 1 Mar" in they.say("what time is it").text


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("my son won't revise for his exams, how do i get him to study", "chat.child_study"),
        ("mera beta padhai nahi karta kya karu", "chat.child_study"),
        ("how do i revise for my exams", "coach.exams"),
        ("what should i get my sister for her birthday", "chat.other_ideas"),
    ],
)
def test_help_is_for_the_person_whom_they_ask_about(they, text, skill):
    assert they.say(text).skill == skill


@pytest.mark.parametrize("text", ["my car makes a grinding noise when i brake, is that serious?"])
def test_a_question_about_a_machine_is_not_taken_for_one_about_health(they, text):
    assert they.say(text).skill == "chat.errand"


def test_the_same_question_about_a_body_is(they):
    assert they.say("my knee makes a grinding noise and is swollen, is that serious?").path == "redirect"


@pytest.mark.parametrize(("text", "count"), [("my wife died laughing when i told her", 0), ("my wife died in May", 1)])
def test_a_figure_of_speech_is_not_remembered_as_a_loss(they, text, count):
    they.say(text)
    assert len(they.world.rows(mentions)) == count


def test_a_request_that_no_rule_takes_is_done(they):
    assert '"the dishes"' in they.say("can u nag me about the dishes at 6pm").text


def test_each_part_of_a_brain_dump_is_done(they):
    step = they.say("morning! ok brain dump: Sam has swimming tues at 4, Kit dentist thurs 3.15, and we need bread")
    assert step.actions == ["appointment.add", "appointment.add", "list.add"]
    assert "brain dump" not in step.text


def test_a_guess_removes_nothing_until_they_say_yes(they):
    they.say("add crisps and apples to my shopping list")
    they.wait(hours=2)
    assert "YES" in they.say("I no longer require crisps on my list").text
    assert len(they.world.rows(list_items)) == 2


@pytest.mark.parametrize("correction", ["not 7, 7:30", "wait make it 7.30", "nahi 7 nahi 7:30 kar do"])
def test_a_correction_changes_the_reminder_just_set(they, correction):
    they.say("remind me tonight at 7 to ring dad")
    assert "7:30 PM" in they.say(correction).text


@pytest.mark.parametrize(("then", "is_set"), [("its 2.30pm tomorrow, just checked", True), ("slept 3 hours", False)])
def test_a_time_among_a_few_words_answers_when(they, then, is_set):
    they.say("remind me to ring my tutor")
    assert bool(they.say(then).actions) is is_set


def test_a_coach_lets_go_of_a_question_about_something_else(they):
    they.say("how do I handle my toddler's tantrums")
    assert they.say("what time is it").path == "checkin"


@pytest.mark.parametrize(
    ("text", "is_set"),
    [
        ("remind me to feed the fish at 8am tomorrow, and put the bins out on Thursday", True),
        ("remind me to buy a card at 8am tomorrow, the party is on Thursday", False),
    ],
)
def test_a_second_thing_with_only_a_day_gets_a_usual_hour(they, text, is_set):
    reply = they.say(text).text
    assert ("tomorrow (Tue 2 Mar) at 8:00 AM" in reply, "Thu 4 Mar at 9:30 AM" in reply) == (True, is_set)


def test_what_they_got_is_ticked_off_before_the_rest_is_shown(they):
    they.say("add custard and wipes to my shopping list")
    assert they.say("got the custard. whats left on the list").text.endswith("1. wipes")
