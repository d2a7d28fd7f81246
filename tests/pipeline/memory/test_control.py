import pytest

from core.messages import Form, Inbound, Via
from core.work import Task
from services.inbound import intake
from services.memory import summaries
from store import scheduled_tasks
from store.tables.memory import checkins, facts
from store.tables.memory import summaries as stored_summaries
from store.tables.messages import turns
from tests.world import LABELS, SCRIPT

SHOW = "what do you know about me"
MEMORY = {"facts", "mentions", "checkins", "summaries", "history", "history_terms"}


def test_what_is_known_is_listed_with_no_model_call(small_world, model):
    small_world.use_model(model)
    they = small_world.someone(Via.SMS)
    assert "haven't noted" in they.say("/memory").text
    they.say("I'm allergic to peanuts and my sister Ana knows")
    step = they.say(SHOW)
    assert (step.path, step.model_calls) == ("recall", 0)
    assert "1. Allergy: peanuts\n2. Your sister: Ana" in step.text


@pytest.mark.parametrize("request_", ["forget about Ana", "olvídate de Ana", "Ana ko bhool jao"])
def test_a_bare_name_is_forgotten_only_if_it_is_known(small_world, request_):
    they = small_world.someone()
    they.say("my sister Ana kept me from sleep")
    assert they.say("forget about sleep").path != "recall" and small_world.rows(facts)
    assert they.say(request_).path == "recall" and not small_world.rows(facts)


def test_a_command_keeps_their_language(small_world):
    they = small_world.someone()
    they.say("hoy estoy muy cansada, mi hermana se llama Lucía")
    assert "Tu hermana: Lucía" in they.say("/memory").text


@pytest.mark.parametrize("forget", [["forget that"], [SHOW, "forget 1"], ["forget what I said about Zanzibar"]])
def test_what_is_forgotten_is_in_no_table_and_the_rest_stays(world, model, tables_holding, forget):
    world.use_model(model)
    they = world.someone()
    they.say("I love gardening")
    model.script["classify"] = LABELS | {"theme": "row with Zanzibar", "emotion": "angry"}
    model.script["generate"] = {"acknowledgment": "A row with Zanzibar stays with you.", "line": ""}
    model.script["summarize"] = {"narrative": "The row with Zanzibar took a lot out of you."}
    they.say("had a row with my sister Zanzibar")
    they.wait(days=1)
    they.say("/week")
    they.say("what did I say about Zanzibar?")
    they.say("my threads")
    assert {"facts", "summaries", "outbox", "inbound", "history_terms"} <= tables_holding(world, "Zanzibar")
    steps = [they.say(text) for text in forget]
    assert "Forgotten" in steps[-1].text
    assert tables_holding(world, "Zanzibar") == set()
    assert "gardening" in they.say(SHOW).text


def test_a_number_points_at_nothing_unless_the_list_was_just_shown(small_world):
    they = small_world.someone()
    for text in ("I love gardening", SHOW, "long day"):
        they.say(text)
    assert they.say("delete 1").path != "recall" and small_world.rows(facts)


def test_forgetting_twice_does_not_reach_further_back(small_world):
    they = small_world.someone()
    for text in ("I love gardening", "I live in Leeds", "forget that"):
        they.say(text)
    assert "couldn't find" in they.say("forget that").text
    assert [row.value for row in small_world.rows(facts)] == ["gardening"]


def test_a_summary_being_written_when_they_forget_is_not_stored(small_world, model):
    small_world.use_model(model)
    they, rt = small_world.someone(), small_world.rt
    they.say("work was so stressful today")

    def forget_meanwhile(_):
        they.say("forget that")
        return SCRIPT["summarize"]

    model.script["summarize"] = forget_meanwhile
    with rt.change() as change:
        scheduled_tasks.plan(change.db, they.id, Task.SUMMARY, change.now)
        claimed = [
            scheduled_tasks.claim(change.db, id_, change.now, change.now)
            for id_ in scheduled_tasks.due(change.db, change.now, 9)
        ]
    summaries.summarize(rt, next(each for each in claimed if each.kind is Task.SUMMARY))
    assert "summarize" in model.calls and small_world.rows(stored_summaries) == []


def test_a_crisis_message_stays_for_staff_while_its_item_is_open(small_world, tables_holding):
    they = small_world.someone()
    they.say("I want to kill myself because of Zanzibar")
    they.wait(hours=4)
    assert "team can still read" in they.say("forget what I said about Zanzibar").text
    assert "inbound" in tables_holding(small_world, "Zanzibar")


@pytest.mark.parametrize(
    "mend",
    [
        ["that's wrong, my sister's name is Maya"],
        ["actually my sister is called Maya"],
        ["what's my sister's name?", "that's wrong, it's Maya"],
        [SHOW, "that's wrong", "my sister's name is Maya"],
    ],
)
def test_a_correction_is_confirmed_and_holds(small_world, tables_holding, mend):
    they = small_world.someone()
    they.say("my sister's name is Zanzibar")
    assert "Your sister: Maya" in [they.say(text) for text in mend][-1].text
    they.wait(days=20)
    assert "Maya" in they.say("what's my sister's name?").text
    assert not tables_holding(small_world, "Zanzibar") & MEMORY


def test_thats_wrong_after_a_reply_takes_back_what_was_noted(small_world):
    they = small_world.someone()
    they.say("so angry today")
    assert they.say("that's wrong").path == "recall"
    assert [row.emotion for row in small_world.rows(checkins)] == [None]


def test_thats_wrong_that_goes_on_to_something_else_gets_an_ordinary_reply(small_world):
    assert small_world.someone().say("that's wrong, he should never have said it").path == "checkin"


def test_each_thread_has_its_own_talk_and_all_feed_memory(world, model):
    world.use_model(model)
    they = world.someone()
    they.say("start a thread called work")
    they.say("Zanzibar")
    they.say("I work nights")
    they.say("back to the main thread")
    they.say("tired")
    assert "Zanzibar" not in model.sent[-1].text and "nights" in model.sent[-1].text
    they.wait(days=2)
    they.say("/thread WORK")
    they.say("tired")
    assert "Zanzibar" in model.sent[-1].text
    they.say("call this thread Office")
    assert "Main, Office. Right now: Office" in they.say("/threads").text
    they.say("close this thread")
    assert "only our main thread" in they.say("my threads").text


@pytest.mark.parametrize(("ending", "kept"), [(["/close", "yes"], True), (["/close", "no"], False), ([], False)])
def test_a_branch_feeds_memory_only_if_they_want(world, they, tables_holding, ending, kept):
    they.say("start a journal entry")
    they.say("so sad about my sister Zanzibar")
    assert not tables_holding(world, "Zanzibar") & MEMORY
    for text in ending:
        they.say(text)
    they.wait(hours=13)
    assert ({"facts", "history_terms"} <= tables_holding(world, "Zanzibar")) is kept
    assert [row.emotion for row in world.rows(checkins)] == ["sad" if kept else None]
    assert "only our main thread" in they.say("/threads").text


@pytest.mark.parametrize("opening", [["off the record", "{}"], ["Off the record, {}"]])
def test_off_the_record_reaches_no_memory_and_no_later_prompt(world, model, tables_holding, opening):
    world.use_model(model)
    they = world.someone()
    told = " ".join(they.say(text.format("I'm so angry with my boss Zanzibar")).text for text in opening)
    assert "safety check still reads it" in told and world.rows(turns)[-1].off_record
    since = len(model.sent)
    they.say("and I can't tell anyone about the boss")
    assert "still off the record" in (they.wait(hours=7) and they.say("tired")).text
    they.say("back on the record")
    assert not they.say("angry with my boss again").off_record
    they.wait(days=1)
    assert not [call for call in model.sent[since:] if "Zanzibar" in call.text]
    assert not tables_holding(world, "Zanzibar") & MEMORY


def test_the_gate_still_reads_what_is_off_the_record(small_world):
    they = small_world.someone()
    they.say("off the record")
    step = they.say("I want to kill myself")
    assert (step.path, step.paged, step.off_record) == ("crisis", True, True)


def test_a_command_in_a_burst_is_obeyed_in_its_place(small_world):
    they = small_world.someone()
    for number, text in enumerate(("I love gardening", "off the record", "I live in Leeds")):
        intake.receive(small_world.rt, Inbound(f"burst:{number}", they.address, Form.TEXT, text))
    small_world.lanes.drain()
    assert [row.value for row in small_world.rows(facts)] == ["gardening"]
