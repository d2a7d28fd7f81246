"""With no chat model: what people tell in passing is kept, found again and put right."""

import pytest


def after(they, *said):
    return [they.say(each) for each in said][-1].text


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["ruby is 3 and teething, sam is 8, my wife works nights", "how old is sam"], "Sam - Age: 8"),
        (["ruby is 3, sam is 8", "sorry sam is 9 now", "how old are my kids"], "Age: 3; Sam - Age: 9."),
        (["I look after my dad Stan, he's 83 with dementia", "how old is my dad?"], "Age: 83"),
        (["our son Joe lives in Derby", "where does joe live"], "Derby"),
        (["tengo dos hijos, Nico de 8 y Luna de 5", "cuántos años tiene Luna?"], "Edad: 5"),
        (["aaj beti school gayi", "uska naam Tara hai", "meri beti ka naam kya hai"], "Tara"),
        (["मेरा बेटा रोहन पटना में रहता है", "रोहन कहाँ रहता है?"], "पटना"),
        (["Her dentist is Mr Adeyemi", "whats the name of mums dentist again"], "Adeyemi"),
        (["my cousin Ife is staying til sunday", "who did i say was staying"], "Ife"),
        (["leo has his jabs on thursday at 2pm", "oh well. when are leos jabs again"], "2:00 PM"),
        (["how do i make friends here", "theres a woman at work, Noor, who runs", "whos the woman at work?"], "Noor"),
        (["grans birthday is 9th may, what should i get her", "when did i say grans birthday was"], "9th may"),
        (["my viva is in may", "remind me friday 8pm to print for the viva", "when is my viva again?"], "in may"),
        (["remind me friday at 9am to ring the bank", "oh never mind. whats coming up this week"], "ring the bank"),
        (["the kiln is at Wren Lane, add clay to my list", "where did i say the kiln was"], "Wren Lane"),
        (["mi papá tiene 84 años", "¿te acuerdas cuántos años tiene mi papá?"], "84"),
    ],
)
def test_what_they_told_in_passing_answers_a_question(they, said, answer):
    assert answer in after(they, *said)


def test_looking_back_quotes_the_good_beside_the_hard(they):
    they.say("had a horrible row with my brother")
    they.wait(days=1)
    picture = after(they, "we made it up over a lovely lunch", "as text")
    assert ("horrible row" in picture, "lovely lunch" in picture) == (True, True)


@pytest.mark.parametrize(("text", "language"), [("pick up kobi sat 9am", "en"), ("chhodo usko", "hi-Latn")])
def test_clipped_english_is_not_taken_for_hinglish(they, text, language):
    assert they.say(text).language == language


@pytest.mark.parametrize(
    ("text", "is_offered"),
    [("so scared, cant stop worrying and overthinking", True), ("im terrified about the cat's operation", False)],
)
def test_an_offer_that_nobody_asked_for_needs_their_words_to_bear_it_out(they, text, is_offered):
    they.say("im worried")
    assert (they.say(text).line == "offer_suggestion") is is_offered


def test_a_number_that_is_no_age_is_not_kept_as_one(they):
    assert "Age" not in after(they, "parking is 12, and i was already late", "what do you know about me")


@pytest.mark.parametrize("text", ["her hearing test is thursday at 11", "बुधवार को 12 बजे डाकघर जाना है"])
def test_a_coming_event_with_its_day_and_time_is_saved(they, text):
    assert they.say(text).trace["actions"] == ["appointment.add"]


@pytest.mark.parametrize("text", ["she rang me on thursday at 11", "i was up at 2 and again at 4 today"])
def test_something_that_has_happened_is_not_saved(they, text):
    assert they.say(text).trace["actions"] == []


def test_news_of_a_saved_appointment_moves_it(they):
    they.say("the district nurse is coming thursday at 11")
    assert they.say("nurse rang, its now friday at 2").trace["actions"] == ["reminder.change"]


def test_a_warning_ahead_of_an_event_is_not_its_title(they):
    text = they.say("bank tomorrow at 3pm, remind me an hour before").text
    assert '"bank"' in text
    assert "2:00 PM" in text


@pytest.mark.parametrize("change", ["swap the butter for oil", "got the butter. add oil", "remove butter and add oil"])
def test_one_message_takes_an_item_off_and_puts_another_on(they, change):
    listed = after(they, "add rice and butter to my list", change, "show my list")
    assert "1. rice\n2. oil" in listed


def test_a_reminder_that_was_left_without_a_time_is_said_to_be_unset(they):
    assert "isn't set" in after(they, "remind me to ring the bank", "had beans on toast")


def test_a_reminder_that_got_its_time_is_not_said_to_be_unset(they):
    assert "isn't set" not in after(they, "remind me to ring the bank", "tomorrow 9am", "had beans on toast")


def test_a_carer_who_asks_what_to_do_gets_something_to_try(they):
    assert "try again later" in they.say("mum wont have a wash, what do i do").text


def test_a_caller_who_wants_a_pin_is_warned_of(they):
    assert "never asks" in they.say("got a call from the bank asking for my password, is that usual?").text
