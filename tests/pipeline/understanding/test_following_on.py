"""With no chat model: a few words that lean on what came before, and help that fits what was asked."""

import pytest

SHOPPING = "add rice, oats and honey to my list"


def last(they, *said):
    return [they.say(each) for each in said][-1]


@pytest.mark.parametrize(
    ("said", "confirmed"),
    [
        (["remind me thursday 5pm to hand in the form", "wait the form is due friday not thursday"], "Fri"),
        (["remind me tomorrow at 5pm to ring Sue", "4 not 5"], "4:00 PM"),
        (["kal shaam 5 baje bill bharna yaad dilana", "5 nahi saade 6"], "6:30 PM"),
        (["recuérdame el jueves a las 5 llamar a Ana", "perdón, el viernes, no el jueves"], "vie"),
        (["remind me every day at 6pm to water the beans", "not on saturdays"], "Friday and Sunday"),
        (["parso 10 baje bank jana yaad dilana", "sorry 10 nahi 12 baje"], "12:00 PM"),
    ],
)
def test_a_time_that_is_turned_down_is_never_the_one_that_is_set(they, said, confirmed):
    assert confirmed in last(they, *said).text


def test_one_more_thing_goes_where_the_last_went(they):
    assert "crackers" in last(they, SHOPPING, "oh and those crackers he likes").text
    assert last(they, "remind me at 5pm to ring Sue", "and to phone the garage").skill == "reminder.add"


def test_more_of_their_day_is_no_item(they):
    assert last(they, SHOPPING, "and she wouldn't get dressed either").trace["actions"] == []


def test_a_question_about_an_item_leaves_it_on_the_list(they):
    assert "honey" in last(they, SHOPPING, "did i put honey on there", "show my list").text


@pytest.mark.parametrize("said", ["actually scrap the garage one, he's doing it", "borra lo del garage"])
def test_a_removal_is_of_the_reminder_that_it_names_and_not_of_a_list_or_of_memory(they, said):
    step = last(they, "remind me tomorrow 5pm to phone the garage", SHOPPING, said)
    assert step.skill == "reminder.cancel" and "garage" in step.text


def test_dont_let_me_forget_is_no_wish_to_be_forgotten(they):
    step = last(they, "my daughter Ida is 9", "ida has a match on the 20th at 4pm, dont let me forget")
    assert step.trace["actions"] and "4:00 PM" in step.text


def test_yes_remind_me_keeps_what_was_being_set(they):
    assert '"ring the bank"' in last(they, "remind me today to ring the bank", "yeah remind me", "2pm").text


def test_the_night_before_is_in_the_evening(they):
    assert "7:00 PM" in they.say("scan is on the 22nd at 8am. remind me the night before").text


def test_a_warning_can_be_added_to_a_plain_reminder(they):
    text = last(they, "remind me tomorrow at 5pm to meet Sue", "can you also remind me an hour before").text
    assert "4:00 PM" in text and "5:00 PM" in text


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("recuérdame a las 5 sacar el pollo", '"sacar el pollo"'),
        ("bhai ka gift kal shaam 6 baje yaad dila dena", '"bhai ka gift"'),
        ("set an alarm for 7am every weekday", '"alarm"'),
        ("need to post the parcel, stick it on my to do list", "list: post the parcel"),
    ],
)
def test_what_is_kept_is_the_thing_itself(they, said, kept):
    text = they.say(said).text
    assert kept in text and "stick" not in text


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["my husband is called Tim", "sorry his name is Jim not Tim", "what's my husband's name"], "Jim"),
        (["my son Leo is 6", "oops he's 7 not 6, he had a birthday", "how old is leo"], "Age: 7"),
        (["the cat's name is Pip", "what was my teachers name"], "don't have that"),
    ],
)
def test_a_question_about_their_past_gets_the_corrected_fact_or_none(they, said, answer):
    assert answer in last(they, *said).text


@pytest.mark.parametrize(
    ("said", "skill"),
    [
        ("what do I say to the gas company on the phone?", "coach.general"),
        ("how do i stop my rabbit chewing the wires", "coach.general"),
        ("my grandson is 6, what could we do on saturday?", "chat.things_to_do"),
        ("what does one do with all her shoes and dresses", "chat.belongings"),
    ],
)
def test_help_is_on_their_subject_or_fits_any(they, said, skill):
    assert they.say(said).skill == skill


def test_a_new_question_is_no_answer_to_a_coach(they):
    assert last(they, "how do i get to sleep", "can you recommend a film?").skill != "coach.sleep"


@pytest.mark.parametrize(
    ("said", "words"), [("do you like jazz?", "AI"), ("can i just moan for a minute", "listening")]
)
def test_small_talk_is_answered_as_what_it_is(they, said, words):
    they.say("hello")
    assert words in they.say(said).text
