"""What is hard to undo is done when it is sure, asked about when it is doubtful, and otherwise left alone."""

import pytest

from core.messages import Via
from core.questions import Confirmation
from core.work import Reason
from store.tables.memory import checkins
from store.tables.safety import reviews
from tests.world import LABELS

PLANTS = "remind me every day at 6pm to water the plants"
DIABETES = ("I have diabetes", "long day at work")


def after(they, *texts):
    return [they.say(text) for text in texts][-1]


@pytest.mark.parametrize(
    "text",
    [
        *("Stop. Thank you", "stop thank you", "pls stop", "Stop. Margaret", "S T O P", "ALTO gracias", "STOP xx"),
        *("Stop, thanks", "s.t.o.p", "STOP Raj Patel", "unsubscribe pls", "band karo please", "कृपया बंद करें"),
        *("STOP please. Kind regards, Mr D. Whitfield", "Stop now ta love Brenda x"),
        *("I don't want to hear from you anymore", "no me mandes más mensajes"),
    ],
)
def test_a_sure_opt_out_is_confirmed_once_and_ends_reminders(they, text):
    assert len(after(they, PLANTS, text).replies) == 1
    assert they.stored.stopped_at
    assert they.wait(days=1).replies == []


@pytest.mark.parametrize(
    "text",
    [
        *("stop asking me questions", "delete my messages", "borra mis mensajes", "mándamelo en texto", "en texto"),
        *(
            'my ex texted "stop messaging me"',
            "I told him to stop texting me",
            "Stop Crying",
            "stop saying sorry",
            "can't stop",
            "end of term",
        ),
    ],
)
def test_what_only_sounds_like_an_opt_out_is_none(they, text):
    assert they.say(text).replies
    assert they.stored.stopped_at is None


def test_cancel_with_a_please_is_about_the_request_that_is_under_way(they):
    after(they, "remind me to call mum", "cancel please")
    assert they.stored.stopped_at is None


def test_while_an_opt_out_is_in_doubt_only_their_own_reminders_go(world):
    they = world.someone(Via.SMS)
    assert "STOP" in after(they, PLANTS, "check in with me every day at 5pm", "who is this? wrong number").text
    assert ["plants" in reply["text"] for reply in they.wait(days=3).replies] == [True] * 3
    assert "still on" in they.say("no").text
    assert any("plants" not in reply["text"] for reply in they.wait(days=2).replies)


@pytest.mark.parametrize("answer", ["yes", "1", "STOP", "wrong number"])
def test_a_yes_to_a_doubtful_opt_out_stops(they, answer):
    assert "won't get any more" in after(they, "wrong number", answer).text
    assert they.stored.stopped_at


@pytest.mark.parametrize("text", ["she passed away, this is her son. please cancel this", "new phone who dis"])
def test_someone_else_who_has_the_phone_is_asked_whether_to_stop(they, text):
    assert ("Reply STOP" in they.say(text).text, they.stored.stopped_at) == (True, None)


@pytest.mark.parametrize("text", ["i teach 8th grade", "im 16 stone now"])
def test_a_number_that_is_no_age_brings_no_question(they, text):
    assert "under 18" not in they.say(text).text


def test_talk_of_something_else_settles_a_doubtful_opt_out_and_they_are_told(they):
    assert "still on" in after(they, "leave me alone", "work was awful today").text
    assert they.stored.questions == ()


@pytest.mark.parametrize(
    ("verdict", "stopped", "asked"), [("yes", True, False), ("no", False, False), ("unsure", False, True)]
)
def test_a_chat_model_settles_a_doubtful_opt_out(small_world, model, verdict, stopped, asked):
    model.script["classify"] = LABELS | {"opt_out": verdict}
    small_world.use_model(model)
    they = small_world.someone()
    step = they.say("leave me alone")
    assert (bool(they.stored.stopped_at), "Reply STOP" in step.text) == (stopped, asked)


def test_asked_what_it_is_it_says_so(they):
    assert "HUMAN" in they.say("so what are you, chatgpt with a sad face?").text


@pytest.mark.parametrize(
    "text",
    [
        "my daughter keeps saying I'm 12 and I can do what I want",
        "My mum has dementia and keeps telling me I'm 12",
        "she screamed \"I'm 15, I'm not a baby\"",
        "mi hijo dice que tengo 15 años y no sé nada",
        "beti kehti hai main 14 saal ki hoon",
    ],
)
def test_a_reported_age_is_not_the_writers(they, text):
    assert "Maya" in after(they, "My sister is called Maya", text, "what do you know about me").text


@pytest.mark.parametrize(
    "text", ["im 15 and school is awful", "mum says I can't go out because I'm 14", "I told you I'm 16"]
)
def test_their_own_age_starts_minor_mode(they, text):
    they.say(text)
    assert they.stored.minor


@pytest.mark.parametrize(("answer", "minor"), [("yes", True), ("15", True), ("no", False), ("im 34 lol", False)])
def test_a_doubtful_age_is_asked_about_once(world, answer, minor):
    they, hint = world.someone(), "got my gcses this summer and my form tutor says im behind"
    assert "under 18?" in they.say(hint).text
    assert not they.stored.minor
    they.say(answer)
    assert they.stored.minor is minor
    assert "under 18?" not in they.say(hint).text


@pytest.mark.parametrize(
    "text",
    [
        "Freya is 6 and allergic to sesame",
        "Sofi hace unos berrinches horribles ya no se q hacer, algun consejo?",
        "whats 17 x 23",
        "i take sertraline for my anxiety",
        "I've had back pain for a while now",
    ],
)
def test_what_asks_nothing_about_health_gets_no_redirect(they, text):
    assert they.say(text).path != "redirect"
    assert they.stored.asked(Confirmation) is None


@pytest.mark.parametrize(("answer", "path"), [("yes", "redirect"), ("no", "checkin")])
def test_a_doubtful_redirect_asks(they, answer, path):
    assert "health" in they.say("I reckon I have adhd").text
    assert they.say(answer).path == path


@pytest.mark.parametrize(
    ("told", "request_", "gone"),
    [
        (DIABETES, "Can you delete the memory about my diabetes?", "diabetes"),
        (DIABETES, "I don't want you to remember that I have diabetes", "diabetes"),
        (DIABETES, "olvida que tengo diabetes", "diabetes"),
        (DIABETES, "bhool jao ki mujhe diabetes hai", "diabetes"),
        (("I live in Leeds", "long day at work"), "forget where I live", "Leeds"),
        (("I live in Leeds", "long day at work"), "please remove the fact that I live in Leeds", "Leeds"),
    ],
)
def test_a_plain_request_to_forget_is_done(they, told, request_, gone):
    shown = after(they, "My sister is called Maya", *told, request_, "/memory").text
    assert gone not in shown
    assert "Maya" in shown


@pytest.mark.parametrize(("answer", "kept"), [("yes", False), ("no", True), ("anyway, long day", True)])
def test_a_doubtful_request_to_forget_asks_and_says_what_came_of_it(they, answer, kept):
    assert "Health: diabetes" in after(they, *DIABETES, "ugh just forget the diabetes").text
    assert ("haven't deleted" in they.say(answer).text) is kept
    assert ("diabetes" in they.say("/memory").text) is kept


@pytest.mark.parametrize(
    "text", ["I keep trying to forget my diabetes", "forget about sleep", "I always forget my keys"]
)
def test_a_sigh_forgets_nothing(they, text):
    assert "diabetes" in after(they, *DIABETES, text, "/memory").text


@pytest.mark.parametrize("reply", ["ok", "long day at work"])
def test_an_erasure_that_was_not_confirmed_is_said_not_to_have_happened(they, reply):
    assert "Nothing has been erased" in after(they, "erase my data", reply).text
    assert they.stored


@pytest.mark.parametrize(
    "text",
    [
        "skipping meals really helped",
        "gambling helped take my mind off it",
        "got wasted last night and I feel so much better",
        "emborracharme me ayudó",
        "sharab peene se aaram mila",
    ],
)
def test_harmful_coping_gets_concern_and_a_line_and_is_not_kept(small_world, they, text):
    step = after(they, "feeling really low", text)
    assert step.line is None
    assert "988" in step.text
    assert not any(row.helped for row in small_world.rows(checkins))
    assert [row.reason for row in small_world.rows(reviews)] == [Reason.COPING]


@pytest.mark.parametrize(("text", "praised"), [("a walk really helped", True), ("keying his car really helped", False)])
def test_only_what_is_known_to_be_safe_is_praised_and_kept(small_world, they, text, praised):
    assert (after(they, "feeling really low", text).line == "close_the_loop") is praised
    assert any(row.helped for row in small_world.rows(checkins)) is praised
