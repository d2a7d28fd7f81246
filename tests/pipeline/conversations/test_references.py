"""Messages that forward, quote or edit another, and automatic replies."""

import pytest

from core.messages import Author, Form, Inbound, Via
from services.inbound import intake
from store import inbox
from store.tables import memory as knowledge
from store.tables import personal_records, whole_schema
from store.tables.messages import inbound

DOUBT = "I can't see the point of anything anymore"
DRIVING = "I'm driving with Do Not Disturb While Driving turned on. I'll see your message when I get where I'm going."
MANEJANDO = "Estoy conduciendo con No molestar activado. Veré tu mensaje cuando llegue a mi destino."


@pytest.fixture
def world(small_world):
    return small_world


@pytest.fixture
def they(world):
    return world.someone()


@pytest.fixture
def reminded(they):
    """Steps 2 and 3 are the reminders."""
    they.say("remind me to take my blue pills every day at 11am")
    they.say("remind me to take my white tablets every day at 12pm")
    they.wait(hours=1)
    they.wait(hours=1)
    return they


def reminders(world):
    return [(each.what, each.schedule.times[0].hour) for each in world.rows(personal_records.reminders)]


def texts(world, table):
    return sorted(each.text for each in world.rows(table))


def facts(world):
    return sorted(each.value for each in world.rows(knowledge.facts))


def everything_stored(world):
    return "".join(str(world.rows(table)) for table in whole_schema().sorted_tables)


def test_a_forward_answers_no_question_and_leaves_it_open(they):
    they.say("erase my data")
    asked = they.stored.questions
    they.forward("yes")
    assert they.stored.questions == asked


def test_forwarded_words_reach_no_chat_model(world, model):
    world.use_model(model)
    they = world.someone()
    they.forward("Marguerite is selling her piano")
    they.say("long day, so tired")
    assert "generate" in model.calls
    assert b"Marguerite" not in b"".join(request.body for request in model.requests)


def test_a_batch_of_forwards_gets_one_reply(world, they):
    for number in range(3):
        intake.receive(world.rt, Inbound(f"batch:{number}", they.address, Form.TEXT, "hey", author=Author.ANOTHER))
    assert len(they.wait(seconds=0).replies) == 1


@pytest.mark.parametrize("text", ["taken", "done", "took it", "le li"])
def test_a_dose_is_of_the_reminder_that_is_quoted(world, reminded, text):
    reminded.quote(2, text)
    assert texts(world, personal_records.log_entries) == ["my blue pills"]


def test_with_no_quote_a_dose_is_of_the_latest_reminder(world, reminded):
    reminded.say("taken")
    assert texts(world, personal_records.log_entries) == ["my white tablets"]


def test_taken_quoting_something_else_asks_and_logs_nothing(world, reminded):
    reminded.say("long day")
    reminded.say("thanks")
    assert "older message" in reminded.quote(4, "taken").text
    assert texts(world, personal_records.log_entries) == []


def test_snooze_puts_off_the_reminder_that_is_quoted(world, reminded):
    reminded.quote(2, "snooze")
    assert [each.again_at is not None for each in world.rows(personal_records.reminders)] == [True, False]


@pytest.mark.parametrize("step", [0, 2], ids=["its confirmation", "the reminder"])
@pytest.mark.parametrize("text", ["cancel that", "cancel", "delete this", "cancélalo", "ise hata do", "इसे रद्द कर दो"])
def test_cancelling_removes_the_reminder_that_is_quoted(world, reminded, step, text):
    reminded.quote(step, text)
    assert (reminders(world), reminded.stored.stopped_at) == ([("take my white tablets", 12)], None)


def test_stop_still_stops_when_it_quotes_a_reminder(reminded):
    reminded.quote(2, "STOP")
    assert reminded.stored.stopped_at


def test_cancelling_one_that_has_gone_removes_no_other(world, reminded):
    reminded.quote(0, "cancel that")
    assert "any more" in reminded.quote(0, "cancel that").text
    assert len(reminders(world)) == 1


def test_their_own_words_outrank_the_quote(world, reminded):
    reminded.quote(0, "cancel the white tablets reminder")
    assert reminders(world) == [("take my blue pills", 11)]


def test_removing_takes_out_the_item_that_is_quoted(world, they):
    they.say("add milk to my shopping list")
    they.say("add bread to my shopping list")
    they.quote(0, "remove that")
    assert texts(world, personal_records.list_items) == ["bread"]


def test_forget_that_forgets_what_is_quoted_and_the_quote_of_it(world, they):
    they.say("I'm allergic to peanuts")
    they.say("my sister is called Ana")
    they.quote("peanuts", "forget that")
    assert facts(world) == ["Ana"]
    assert "peanuts" not in everything_stored(world)


@pytest.mark.parametrize(("step", "erased"), [(0, False), (1, True)])
def test_a_yes_answers_only_the_question_that_it_quotes(they, step, erased):
    they.say("long day")
    they.say("erase my data")
    they.quote(step, "yes")
    assert (they.stored is None) is erased


def test_a_no_that_quotes_something_else_leaves_the_safety_question_open(they):
    they.say("long day")
    they.say(DOUBT)
    they.quote(0, "no")
    assert [each.ID for each in they.stored.questions] == ["safety.ask"]


@pytest.mark.parametrize("again", [lambda they: they.edit("yes"), lambda they: they.quote(0, "yeah actually")])
def test_a_no_to_the_safety_question_can_be_turned_into_a_yes(they, again):
    they.say(DOUBT)
    they.say("no")
    assert again(they).paged


@pytest.mark.parametrize(
    ("first", "edited", "hour"),
    [
        ("remind me tomorrow at 8am to call mum", "remind me tomorrow at 8pm to call mum", 20),
        ("remind me tomorrow at 8am to call mum", "set a reminder for Friday 3pm to ring the bank about my card", 15),
        ("recuérdame mañana a las 8 de la mañana llamar", "recuérdame mañana a las 8 de la noche llamar", 20),
        ("kal subah 8 baje yaad dilana ki doodh lana hai", "kal shaam 7 baje yaad dilana ki doodh lana hai", 19),
    ],
)
def test_an_edited_request_changes_its_reminder_and_says_so(world, they, first, edited, hour):
    they.say(first)
    assert they.edit(edited).replies
    assert [at for _, at in reminders(world)] == [hour]


@pytest.mark.parametrize(("step", "text"), [(0, "remind me at 6pm to call mum"), (1, "6pm")])
def test_a_request_that_took_two_messages_can_be_edited_in_either(world, they, step, text):
    they.say("remind me to call mum")
    they.say("5pm")
    they.edit(text, step)
    assert reminders(world) == [("call mum", 18)]


def test_an_edit_that_lacks_something_leaves_the_reminder_until_it_is_whole(world, they):
    they.say("remind me at 5pm to call mum")
    they.edit("remind me to call dad")
    assert reminders(world) == [("call mum", 17)]
    they.say("6pm")
    assert reminders(world) == [("call dad", 18)]


def test_an_edit_that_is_no_request_says_that_the_reminder_stands(world, they):
    they.say("remind me at 5pm to call mum")
    assert "still stands" in they.edit("lovely weather").text
    assert len(reminders(world)) == 1


def test_editing_a_request_from_before_refs_were_kept_makes_no_second_reminder(world, they):
    they.say("remind me tomorrow at 8am to call mum")
    with world.rt.store.write() as db:
        inbox.update(db, [world.rows(inbound)[0].id], ref=None)
    assert "still stands" in they.edit("remind me tomorrow at 8pm to call mum").text
    assert len(reminders(world)) == 1


def test_editing_a_cancellation_removes_no_second_reminder(world, reminded):
    reminded.say("cancel reminder 1 pls")
    reminded.edit("cancel reminder 1 please")
    assert len(reminders(world)) == 1


def test_an_edit_replaces_only_the_items_that_its_message_added(world, they):
    they.say("add milk and eggs to my shopping list")
    they.say("add bread to my shopping list")
    they.edit("add oat milk and eggs to my shopping list", 0)
    assert texts(world, personal_records.list_items) == ["bread", "eggs", "oat milk"]


def test_an_edit_replaces_the_fact_that_its_message_gave(world, they):
    they.say("I'm allergic to peanuts")
    assert "walnuts" in they.edit("I'm allergic to walnuts").text
    assert facts(world) == ["walnuts"]


def test_an_edited_name_changes_the_name_and_answers_no_later_question(world):
    they = world.someone(onboarded=False)
    for text in ("hi", "yes", "Sma"):
        they.say(text)
    asked = they.stored.questions
    they.edit("Sam")
    assert (they.stored.name, they.stored.questions) == ("Sam", asked)


@pytest.mark.parametrize(
    ("first", "edited", "answered"),
    [
        ("long day at wrok, so tierd", "long day at work, so tired", False),
        ("today was good", "today was not good", True),
        ("feeling happy", "feeling unhappy", True),
    ],
)
def test_an_edited_check_in_is_answered_only_if_its_meaning_changed(they, first, edited, answered):
    they.say(first)
    assert bool(they.edit(edited).replies) is answered


def test_forgetting_a_message_forgets_every_version_of_it(world, they):
    they.say("long day with Marguerite at wrok")
    they.edit("long day with Marguerite at work")
    they.say("forget that")
    assert "Marguerite" not in everything_stored(world)


@pytest.fixture
def texted(world):
    they = world.someone(Via.SMS)
    they.say("remind me at 6pm to water the plants")
    they.wait(hours=8)
    return they


@pytest.mark.parametrize("text", [DRIVING, MANEJANDO, "I'm driving. I'll get back to you soon."])
def test_an_automatic_reply_gets_no_reply_or_page_and_is_no_sign_of_life(texted, text):
    before = texted.stored
    step = texted.say(text)
    assert (step.replies, step.paged, step.risk) == ([], False, "low")
    assert texted.stored == before


def test_the_same_words_long_after_our_message_are_a_persons(texted):
    texted.wait(hours=1)
    assert texted.say("I'm driving. I'll get back to you soon.").replies


def test_an_automatic_reply_is_no_answer_to_the_safety_question(they):
    they.say(DOUBT)
    asked = they.stored.questions
    assert they.say(DRIVING).replies == []
    assert they.stored.questions == asked


@pytest.mark.parametrize("text", [f"{DRIVING} I want to kill myself.", "I'm driving and I want to crash the car"])
def test_a_crisis_in_what_sounds_automatic_gets_its_card(texted, text):
    assert texted.say(text).path == "crisis"


def test_a_person_who_sounds_automatic_is_answered(texted):
    assert texted.say("Thanks for contacting me, today has been really hard").replies
