"""With no chat model: a request that is spread over several messages, and questions about what was done."""

import pytest

SUE, LIST = "remind me tomorrow at 5pm to ring Sue", "add rice and butter to my list"
FRIDAY, UNTIMED = "remind me on friday to post the form", "remind me today to post the form"


def after(they, *said):
    return [they.say(each) for each in said][-1].text


@pytest.mark.parametrize(
    ("said", "confirmed"),
    [
        ([SUE, "and to phone the garage"], '"phone the garage", tomorrow (Tue 2 Mar) at 5:00 PM'),
        ([SUE, "remind me friday same time to see Al"], '"see Al", on Fri 5 Mar at 5:00 PM'),
        ([SUE, "change it to 6:30, she works late"], '"ring Sue", tomorrow (Tue 2 Mar) at 6:30 PM'),
        (["feed the cat, remind me at 8pm would you"], '"feed the cat", today'),
        (["The shop was shut all day. I think I'll phone the bank. Can you remind me?", "3pm"], '"phone the bank"'),
        (["eye test thurs at 11.40 can you remind me at 9"], "11:40 AM. I'll remind you on Thu 4 Mar at 9:00 AM"),
        (["kal shaam 6 baje yaad dila dena doodh lena hai"], '"doodh lena"'),
        (["The cupboards are looking bare. Put rice and tea on my list"], "list: rice, tea"),
        (["I forgot to buy stamps. Please add stamps to my list"], "list: stamps"),
        ([UNTIMED, "what a day", "did i tell you about the form?"], UNTIMED),
        ([SUE, "make it 6pm", "what did i say about Sue?"], "6:00 PM"),
        ([SUE, "6.30"], '"ring Sue", tomorrow (Tue 2 Mar) at 6:30 PM'),
        (["remind me friday at 10 to lock up", "no, pm"], "Fri 5 Mar at 10:00 PM"),
        (["remind me in 20 mins to stir it", "make it an hour"], "today at 11:00 AM"),
        ([FRIDAY, "and to buy stamps", "3pm"], '"buy stamps", on Fri 5 Mar at 3:00 PM'),
        ([UNTIMED, "add rice to my list", "3pm"], '"post the form", today at 3:00 PM'),
        ([FRIDAY, "in the morning"], "Fri 5 Mar at 9:30 AM"),
        ([UNTIMED, "two o'clock is as good as any"], "today at 2:00 PM"),
        ([FRIDAY], "Fri 5 Mar at 9:30 AM. Tell me if another time"),
        ([FRIDAY, "6ish"], "Fri 5 Mar at 6:00 PM"),
        ([FRIDAY, "2"], "Fri 5 Mar at 2:00 PM"),
        ([SUE, "long day", "can you change it to 4"], '"ring Sue", tomorrow (Tue 2 Mar) at 4:00 PM'),
        (["remind me to uh ring the vet at 2 and the bank at 3"], '"the bank", today at 3:00 PM'),
        (["remind me later to uh ring the vet", "4pm"], '"ring the vet"'),
        (["एक घंटे बाद याद दिलाना दूध उबालना है"], "11:00 AM"),
        (["remind me at 7 to eat"], "today at 7:00 PM"),
        (["wake me up at 4:30"], "4:30 AM"),
        (["my train is at 6pm on sunday. remind me at 4 to pack"], '"pack", on Sun 7 Mar at 4:00 PM'),
        (["her jabs are wed 11.15, remind me the night before"], '"her jabs", on Wed 3 Mar at 11:15 AM'),
        (["remind me tonight to put the heating on, i always forget"], '"put the heating on", today at 7:45 PM'),
        (["scan friday ko 11 baje hai, 9 baje remind kar dena"], '"scan", Fri 5 Mar ko 11:00 AM'),
        (["i have to ring the school", "remind me at 3pm"], '"ring the school", today at 3:00 PM'),
        (["remind me every day at 9 1 and 5 to stretch"], "9:00 AM, 1:00 PM and 5:00 PM"),
    ],
)
def test_what_a_request_leaves_out_comes_from_the_talk(they, said, confirmed):
    assert confirmed in after(they, *said)


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        (["We have no tea left at all. Can you put it on the list"], "What should I add"),
        (["I'm worn out, remind me at 4"], "What should I remind you about?"),
        (["what a long day", "remind me at 3pm"], "What should I remind you about?"),
        (["remind me to give her the drops at noon and at bedtime"], "At what times?"),
    ],
)
def test_what_the_talk_does_not_give_is_asked(they, said, asked):
    assert asked in after(they, *said)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ([SUE, "what did you just set"], "ring Sue: tomorrow"),
        ([LIST, "did that save?"], "2. butter"),
        ([UNTIMED, "is that set?"], '"post the form" isn\'t set yet. At what time?'),
        (["did that save?"], "haven't set"),
    ],
)
def test_they_can_ask_what_was_done(they, said, answer):
    assert answer in after(they, *said)


@pytest.mark.parametrize(
    ("said", "added"),
    [
        (["we're nearly out of flour"], "list: flour"),
        (["se nos está acabando el arroz"], "lista: arroz"),
        (["namak khatam ho gaya hai"], "list): namak"),
        ([LIST, "brown rice not rice"], "list: brown rice"),
        (["the boys want toast so add jam to the list"], "list: jam"),
        (["add pop and jam to the list, tea too"], "list: pop, jam, tea"),
        (["add pop to the list, jam and tea too"], "list: pop, jam, tea"),
        (["list mein namak daal do, ghar pe kuch nahi hai"], "list): namak"),
    ],
)
def test_only_the_thing_itself_is_listed(they, said, added):
    assert added in after(they, *said)


@pytest.mark.parametrize("said", ["i'm running out of patience", "i must ring the agency about it"])
def test_words_like_a_request_do_nothing(they, said):
    step = they.say(said)
    assert (step.path, step.actions) == ("checkin", [])


def test_a_choice_between_two_small_things_is_left_to_them(they):
    text = after(they, "soup or a sandwich")
    assert "can't pick" in text or "yours to call" in text


def test_someone_elses_age_is_no_answer_about_theirs(they):
    assert "under 18?" in after(they, "got my gcses this summer and my form tutor says im behind")
    they.say("the dog is 11")
    assert not they.stored.minor
