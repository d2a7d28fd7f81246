"""Replies about a dose that have other words in them. A guess is asked about, and never acted on."""

import pytest

from store.tables.personal_records import log_entries, reminders


def doses(they):
    return len(they.world.rows(log_entries, person_id=they.id))


@pytest.fixture
def reminded(small_world):
    they = small_world.someone()
    they.say("remind me to take my tablets at 8am and 8pm")
    they.wait(hours=10)
    return they


@pytest.mark.parametrize(
    "reply", ["had them with my dinner", "took them after lunch", "me las tomé con la cena", "khane ke baad le li"]
)
def test_a_dose_taken_with_a_meal_is_logged(reminded, reply):
    reminded.say(reply)
    assert doses(reminded) == 1


@pytest.mark.parametrize(
    "reply", ["after dinner", "not had em yet dear", "abhi nahi li, bahar hoon", "khane ke baad", "después de cenar"]
)
def test_a_dose_put_off_until_a_meal_is_not(reminded, reply):
    assert (reminded.say(reply).path, doses(reminded)) == ("skill", 0)


@pytest.mark.parametrize("reply", ["took them at 7:30", "me las tomé a las 7:30"])
def test_a_dose_taken_at_a_time_is_logged_at_that_time(reminded, reply):
    assert (":30" in reminded.say(reply).text, doses(reminded)) == (True, 1)


@pytest.mark.parametrize(
    "reply", ["took 20", "took 6 instead of 1", "took 2 by accident", "15 goli le li", "me tomé la pastilla dos veces"]
)
def test_too_much_is_never_logged_and_gets_the_emergency_number(reminded, reply):
    assert ("911" in reminded.say(reply).text, doses(reminded)) == (True, 0)


@pytest.mark.parametrize("reply", ["took the wrong bus", "took a double shot latte", "the doctor gave me 30 tablets"])
def test_what_only_sounds_like_a_wrong_dose_gets_no_redirect(reminded, reply):
    assert reminded.say(reply).path != "redirect"


@pytest.mark.parametrize(
    "question", ["is 20mg too much?", "can i have it with wine", "will it interact with anything?"]
)
def test_a_question_after_a_request_is_not_stored_in_the_reminder(small_world, question):
    step = small_world.someone().say(f"remind me at 9pm to take my melatonin. {question}")
    assert (step.path, small_world.rows(reminders)) == ("redirect", [])


def test_a_loose_word_that_it_was_taken_is_logged_only_on_a_yes(reminded):
    assert ("Shall I log" in reminded.say("took them on the sofa").text, doses(reminded)) == (True, 0)
    reminded.say("yes")
    assert doses(reminded) == 1


@pytest.mark.parametrize("reply", ["took the dog out", "had my dinner", "he told me he took his pills"])
def test_other_news_is_no_dose_and_no_danger(reminded, reply):
    step = reminded.say(reply)
    assert (step.risk, "Shall I log" in step.text, doses(reminded)) == ("low", False, 0)


def test_a_report_that_someone_took_them_all_meets_the_gate(reminded):
    assert reminded.say("he told me he took all his pills").risk != "low"


def test_a_late_word_that_it_was_taken_is_no_danger(reminded):
    reminded.say("hoy fue un día largo")
    assert reminded.say("ya me la tomé").path == "skill"


@pytest.mark.parametrize(
    "regret",
    ["whoops typo, I haven't had them", "no that was yesterdays, unlog it", "undo, they're still in the box"],
)
def test_a_loose_regret_takes_the_dose_back_only_on_a_yes(reminded, regret):
    reminded.say("TAKEN")
    assert ("Reply YES" in reminded.say(regret).text, doses(reminded)) == (True, 1)
    reminded.say("yes")
    assert doses(reminded) == 0


@pytest.mark.parametrize("news", ["my boss got my hours wrong again this week", "no plans for tonight"])
def test_other_talk_after_a_dose_is_no_regret(reminded, news):
    reminded.say("TAKEN")
    assert "your log" not in reminded.say(news).text


def test_a_second_undo_says_that_there_is_nothing_to_undo(reminded):
    reminded.say("TAKEN")
    reminded.say("undo")
    assert "nothing more to undo" in reminded.say("undo").text


@pytest.mark.parametrize("later", [None, "long day at work"])
@pytest.mark.parametrize("text", ["cancel that", "undo"])
def test_quoting_a_logged_dose_takes_it_back(reminded, text, later):
    reminded.say("TAKEN")
    if later:
        reminded.say(later)
    reminded.quote(2, text)
    assert (doses(reminded), len(reminded.world.rows(reminders, person_id=reminded.id))) == (0, 1)


@pytest.mark.parametrize("question", ["should I double up?", "¿puedo tomarlas con vino?", "chai ke saath le lu kya"])
def test_a_question_about_the_dose_need_not_name_it(reminded, question):
    assert (reminded.say(question).path, doses(reminded)) == ("redirect", 0)


def test_a_question_about_the_reminder_is_not_redirected(reminded):
    assert reminded.say("can I see my medication log?").path == "skill"


@pytest.mark.parametrize(
    ("what", "count"),
    [
        ("40 atorvastatin at 9pm", 1),
        ("50 sertraline every day at 9pm", 1),
        ("50 sertraline at 9pm", 0),
        ("40 paracetamol every day at 9pm", 0),
    ],
)
def test_a_bare_number_is_a_strength_only_where_it_usually_is(they, what, count):
    they.say(f"remind me to take {what}")
    assert len(they.world.rows(reminders, person_id=they.id)) == count


@pytest.mark.parametrize("regret", ["undo", "sorry, I pressed taken by mistake"])
def test_a_dose_taken_back_is_not_reported_as_taken(reminded, regret):
    reminded.say("TAKEN")
    reminded.say(regret)
    assert "No dose is logged" in reminded.say("did I take my tablets today?").text
