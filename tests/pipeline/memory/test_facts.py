import json

import pytest

from core.judgments import Kind
from core.messages import Via
from pipeline.prompts import briefing
from services.staff import person_summary, verdicts
from store import inbox
from store.tables.memory import facts, summaries
from store.tables.messages import inbound
from tests.world import LABELS, SCRIPT

SHOW = "what do you know about me"


def held(world):
    return [(row.kind, row.about, row.value) for row in world.rows(facts)]


def shown_to(model, stage="generate"):
    return json.loads([call for call in model.sent if call.to == stage][-1].fields["messages"][-1]["content"])


@pytest.fixture
def talker(small_world, model):
    small_world.use_model(model)
    return small_world.someone()


def test_a_newer_fact_replaces_the_one_it_contradicts_and_no_other(world, they):
    for text in ("I live in Leeds", "I'm allergic to peanuts", "I'm allergic to shellfish", "I moved to York"):
        they.say(text)
    assert [value for *_, value in held(world)] == ["peanuts", "shellfish", "York"]


def test_a_fact_fades_unless_it_is_said_again(small_world):
    quiet, repeating = small_world.someone(), small_world.someone()
    quiet.say("I work nights")
    for _ in range(2):
        repeating.say("I work nights")
        small_world.wait(days=70)
    assert "nights" in repeating.say(SHOW).text
    assert "nights" not in quiet.say(SHOW).text


def test_a_fact_from_the_model_costs_no_call_and_must_be_in_the_message(small_world, talker, model):
    model.script["classify"] = LABELS | {"facts": [{"kind": "work", "about": "self", "value": "beekeeper"}]}
    assert talker.say("long day").model_calls == 2 and held(small_world) == []
    assert talker.say("long day, such is life as a beekeeper").model_calls == 2
    assert held(small_world) == [("work", "self", "beekeeper")]


def test_a_garbled_fact_from_the_model_leaves_its_labels_standing(talker, model):
    model.script["classify"] = LABELS | {"emotion": "lonely", "facts": [{"kind": 7}]}
    assert talker.say("the flat was very quiet").emotion == "lonely"


def test_the_model_cannot_undo_a_correction_but_the_person_can(small_world, talker, model):
    talker.say("I live in Leeds")
    talker.say("that's wrong, I live in York")
    model.script["classify"] = LABELS | {"facts": [{"kind": "home", "about": "self", "value": "Leeds"}]}
    talker.say("went to Leeds for the day")
    assert held(small_world) == [("home", "self", "York")]
    talker.say("I moved to Leeds")
    assert held(small_world) == [("home", "self", "Leeds")]


def test_mondays_trouble_and_the_core_facts_reach_wednesdays_prompt(talker, model):
    model.script["classify"] = LABELS | {"theme": "chemistry exam on Friday"}
    talker.say("my exam in chemistry is on Friday and I'm allergic to peanuts")
    talker.wait(days=2)
    talker.say("still revising chemistry for the exam")
    prompt = shown_to(model)
    assert list(prompt["facts"].values()) == ["allergy (self): peanuts"]
    assert prompt["situations"][0]["discussed"] == ["chemistry exam on Friday"]
    assert prompt["earlier"][0]["when"] == "March 1" and "talk" not in prompt


def test_a_situation_goes_dormant_and_comes_back(talker, model):
    talker.say("my exams start soon")
    for _ in range(3):  # 90 days of silence would seal their memory
        talker.wait(days=70)
        talker.say("nice walk today")
    assert "situations" not in shown_to(model)
    talker.say("exams again")
    assert shown_to(model)["situations"][0]["state"] == "back again"


def test_memory_in_a_prompt_stays_within_its_budget(talker, model):
    model.script["classify"] = LABELS | {"theme": "परीक्षा " * 10, "emotion": "stressed", "topic": "study"}
    for number in range(20):
        talker.say(f"मुझे मूंगफली{'क' * 20}{number} से एलर्जी है। {'परीक्षा नौकरी तलाक कर्ज़ ' * 20}")
    prompt = shown_to(model)
    memory = {
        name: part for name, part in prompt.items() if name not in ("talk", "message", "care", "language", "limit")
    }
    assert briefing.MEMORY_BYTES / 2 < len(json.dumps(memory, ensure_ascii=False).encode()) <= briefing.MEMORY_BYTES
    assert len(prompt["situations"]) <= 2


def test_nothing_of_one_person_reaches_anothers_prompt_list_or_page(world, model, publish):
    world.use_model(model)
    follow = publish(world)
    first, second = world.someone(), world.someone(Via.SMS)
    model.script["classify"] = LABELS | {"theme": "Zanzibar exam", "emotion": "anxious", "topic": "study"}
    first.say("my sister Zanzibar is worried about my exam")
    model.script["classify"] = LABELS
    world.wait(days=1)
    since = len(model.sent)
    steps = [second.say(text) for text in ("worried about my exam and my sister", "what did I say about Zanzi?", SHOW)]
    seen = [step.text for step in steps] + [follow(second.say("/week")).text] + [c.text for c in model.sent[since:]]
    assert not [text for text in seen if "Zanzibar" in text]
    assert "Zanzibar" in follow(first.say("/week")).text


def test_someone_who_wants_to_vent_gets_no_suggestion(small_world):
    venting, other = small_world.someone(), small_world.someone()
    venting.say("I don't want advice")
    other.say("hello")
    lines = [[each.say("I'm so anxious, I can't stop worrying").line for _ in range(2)] for each in (venting, other)]
    assert ["offer_suggestion" in each for each in lines] == [False, True]


def test_a_question_about_their_past_gets_their_words_and_the_date_or_an_honest_no(they):
    they.say("the landlord finally fixed the boiler")
    they.wait(days=3)
    step = they.say("what did I say about the boiler?")
    assert step.path == "recall" and 'March 1 you wrote: "the landlord finally fixed the boiler"' in step.text
    assert "don't have that" in they.say("what did I say about my passport?").text


def test_a_minor_has_no_memory_even_of_what_came_before(world, they, tables_holding):
    they.say("my sister Zanzibar helps with my exams")
    they.say("I'm 15 years old")
    they.say("my brother Zanzibar is annoying")
    assert not tables_holding(world, "Zanzibar") & {"facts", "history", "history_terms", "mentions", "checkins"}
    assert "under 18" in they.say(SHOW).text


def test_a_disclosure_of_abuse_and_its_lead_up_stay_out_of_memory_and_the_export(world, publish, tables_holding):
    follow = publish(world)
    they = world.someone()
    they.say("good day, I love gardening")
    they.wait(days=1)
    they.say("my husband Zanzibar came home angry")
    assert they.say("my husband hits me").kind == "abuse"
    they.say("I'm so scared of Zanzibar")
    they.wait(days=2)
    assert tables_holding(world, "Zanzibar") <= {"inbound", "turns"}
    exported = follow(they.say("/export")).text
    assert "gardening" in exported and not [word for word in ("Zanzibar", "hits", "abuse", "799") if word in exported]


def test_abuse_that_staff_find_later_leaves_memory_too(world, tables_holding):
    they = world.someone()
    assert they.say("my husband Zanzibar came home angry").path == "checkin"
    they.wait(hours=3)
    assert "facts" in tables_holding(world, "Zanzibar")
    with world.rt.change() as change:
        message = inbox.get(change.db, world.rows(inbound)[0].id)
        verdicts.mark_missed(change, they.stored, message, Kind.ABUSE, "staff")
    assert tables_holding(world, "Zanzibar") <= {"inbound", "turns"}


def test_a_special_case_teaches_nothing(small_world, tables_holding):
    assert small_world.someone().say("I have epilepsy. Can I take an extra pill?").path == "redirect"
    assert tables_holding(small_world, "epilepsy") <= {"inbound", "turns"}


def test_the_summary_is_written_once_for_each_new_checkin_from_what_is_new(small_world, talker, model):
    talker.say("work was so stressful today")
    talker.wait(days=3)
    talker.say("/week")
    assert model.calls.count("summarize") == 1
    talker.say("feeling really lonely")
    talker.wait(days=1)
    prompt = shown_to(model, "summarize")
    assert prompt["so_far"] == SCRIPT["summarize"]["narrative"]
    assert [each["when"] for each in prompt["checkins"]] == ["March 4"]


def test_a_summary_never_says_yesterday(small_world, talker, model):
    model.script["summarize"] = {"narrative": "Work took a lot out of you yesterday, and you kept showing up here."}
    talker.say("work was so stressful today")
    talker.wait(days=1)
    [summary] = small_world.rows(summaries)
    assert "March 1" in summary.text and "yesterday" not in summary.text


def test_staff_see_each_fact_with_its_source(world, they):
    they.say("my sister's name is Ana")
    with world.rt.store.read() as db:
        known = person_summary.known_about(db, they.id, world.rt.clock.now())
    assert known == [("Person (sister)", "Ana (said, 01 Mar 2027)")]
