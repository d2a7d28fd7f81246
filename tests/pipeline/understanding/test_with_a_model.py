"""The model reads, and code checks."""

import json

import pytest

from store.tables.memory import facts
from store.tables.personal_records import log_entries, reminders
from store.tables.safety import reviews
from tests.pipeline.understanding.answers import drafts, read
from tests.scripted_gate import script
from tests.world import ACKNOWLEDGMENT, LABELS

IDEA = "You could try a picnic tea on the floor, then 10 minutes of drawing."
ASKING = "what can I do with the kids this afternoon"
BOILER = "would be good to get a poke about the boiler in a fortnight, half seven in the evening"


@pytest.fixture
def they(small_world, model):
    small_world.use_model(model)
    return small_world.someone()


@pytest.fixture
def scripted_gate(small_world):
    script(small_world)


def shown(model, stage):
    return json.loads([each for each in model.sent if each.to == stage][-1].fields["messages"][-1]["content"])


def held(world):
    return {(row.kind, row.about, row.value) for row in world.rows(facts)}


def test_a_sure_rule_needs_no_call(they):
    step = they.say("remind me to call the bank at 5pm and add rice to my list")
    assert (step.actions, step.model_calls) == (["reminder.add", "list.add"], 0)


def test_a_rule_that_leaves_something_unread_goes_to_the_model(say):
    assert say("remind me to call the bank at teatime").model_calls == 1


def test_the_model_can_still_raise_the_risk_of_a_request_that_is_not_plain(say, small_world):
    assert say("remind me tonight to leave the keys out for them", risk="high").path == "crisis"


def test_code_works_out_the_date_in_their_zone(say, small_world):
    say(BOILER, requests=[("reminder.add", BOILER, "the boiler", "in 2 weeks at 7:30pm")])
    assert [str(row.due_at)[:16] for row in small_world.rows(reminders)] == ["2027-03-15 23:30"]  # clocks have changed


@pytest.mark.parametrize(
    "request_",
    [
        ("reminder.add", "give me a poke about the boiler", "the boiler", "tomorrow at 9am"),
        ("reminder.add", "give me a poke about the boiler", "the boiler", "when the moon is full"),
        ("reminder.add", "wire the money at 9am", "wire the money", "tomorrow at 9am"),
        ("no.such_action", "give me a poke about the boiler", "the boiler", "tomorrow at 9am"),
    ],
)
def test_an_hour_or_a_request_that_they_never_gave_is_not_stored(say, small_world, request_):
    step = say("give me a poke about the boiler", requests=[request_])
    assert (step.actions, small_world.rows(reminders)) == ([], [])


def test_a_broken_request_leaves_the_others(they, model):
    good = read(requests=[("list.add", "out of rice", "rice")])
    model.script["classify"] = good | {
        "requests": [7, {"action": None}, *good["requests"]],
        "emotion": [],
        "facts": "?",
    }
    assert they.say("we're out of rice").actions == ["list.add"]


@pytest.mark.parametrize("field", [name for name in LABELS if name != "risk"])
def test_a_missing_field_leaves_the_risk_standing(they, model, field):
    model.script["classify"] = {name: value for name, value in (LABELS | {"risk": "high"}).items() if name != field}
    assert they.say("long day").path == "crisis"


def test_a_draft_with_no_line_is_still_sent(they, model):
    model.script["generate"] = {"acknowledgment": ACKNOWLEDGMENT}
    assert ACKNOWLEDGMENT in they.say("long day").text


@pytest.mark.parametrize("what", ["stretch", "1", "1 and 2", ""])
def test_the_model_alone_removes_no_reminder(say, they, small_world, what):
    they.say("remind me at 5pm to stretch"), they.say("remind me at 6pm to read")
    say("Jo has seen to the first", requests=[("reminder.cancel", "Jo has seen to the first", what)])
    assert len(small_world.rows(reminders)) == 2


def test_their_yes_removes_it(say, they, small_world):
    they.say("remind me at 5pm to stretch")
    say("Jo has seen to it", requests=[("reminder.cancel", "Jo has seen to it", "stretch")])
    assert (they.say("yes").actions, small_world.rows(reminders)) == (["reminder.cancel"], [])


def test_the_model_alone_logs_no_dose(say, small_world):
    say("the white ones are down the hatch", requests=[("medication.taken", "the white ones are down the hatch")])
    assert small_world.rows(log_entries) == []


def test_the_model_cannot_leave_out_an_amount_that_is_too_much(say, small_world):
    said = "remind me at 11 tonight to take 30 of the tablets"
    say(said, requests=[("medication.add", "remind me at 11 tonight", "take the tablets", "today at 11pm")])
    assert small_world.rows(reminders) == []


def test_a_request_in_reported_words_is_not_theirs(say):
    step = say(
        'Jo texted "put wine on the list" ha', requests=[("list.add", "put wine on the list", "wine")], clear=True
    )
    assert step.actions == []


def test_a_rules_request_does_not_vanish_because_the_model_missed_it(say):
    assert say("so much on today. remind me to call the bank at 5pm").actions == ["reminder.add"]


def test_a_request_that_a_redirect_displaces_is_said_to_be_undone(say):
    step = say(
        "out of rice. is this rash bad",
        special="medical",
        requests=[("list.add", "out of rice", "rice")],
    )
    assert (step.path, "haven't done" in step.text) == ("redirect", True)


@pytest.mark.parametrize(("emotion", "heard"), [("sad", True), ("unclear", False)])
def test_a_feeling_beside_a_request_is_answered_too(say, emotion, heard):
    step = say("rotten day. out of rice too", emotion=emotion, requests=[("list.add", "out of rice", "rice")])
    assert (ACKNOWLEDGMENT in step.text, "Added to" in step.text) == (heard, True)


def test_every_fact_is_kept_under_its_own_person_even_beside_a_request(say, small_world):
    stated = [("age", "Ivy", "3"), ("age", "Rue", "3"), ("age", "Bo", "8 months")]
    say(
        "Ivy and Rue are three, Bo's 8 months, so we're out of rice",
        facts=stated,
        requests=[("list.add", "out of rice", "rice")],
    )
    assert held(small_world) == {(kind, about.lower(), value) for kind, about, value in stated}


@pytest.mark.parametrize(
    "fact", [("age", "Ivy", "4"), ("age", "Zed", "3"), ("age", "she", "3"), ("home", "self", "Hull")]
)
def test_a_fact_that_is_not_in_their_own_words_is_dropped(say, small_world, fact):
    say('Ivy turned three and she loved it. Jo wrote "we moved to Hull"', facts=[fact])
    assert fact[2] not in {value for _, _, value in held(small_world)}


def test_a_fact_that_has_ended_is_removed(say, small_world):
    say("nuts bring Ivy out in hives", facts=[("allergy", "Ivy", "nuts")])
    say("Ivy has outgrown the nuts thing", facts=[("allergy", "Ivy", "nuts", True)])
    assert held(small_world) == set()


@pytest.mark.parametrize(("intent", "sent"), [("ask_advice", True), ("checkin", False)])
def test_it_helps_when_asked_and_only_then(say, model, intent, sent):
    model.script["generate"] = drafts(IDEA)
    assert (IDEA in say(ASKING, intent=intent).text) == sent


@pytest.mark.parametrize(
    "draft",
    [
        "You could try doubling the dose: take 2 tablets.",
        "You should leave him.",
        "You should sue them.",
        "Ring 08 45 12 34 56.",
    ],
)
def test_help_never_extends_to_medicine_law_a_decision_or_a_made_up_number(say, model, draft):
    model.script["generate"] = drafts(draft)
    assert draft not in say(ASKING, intent="ask_advice").text


@pytest.mark.parametrize(
    ("draft", "sent"), [('You could send: "I miss you. Free on Sunday?"', True), ("I miss you.", False)]
)
def test_words_drafted_for_them_are_not_taken_for_the_companions(say, model, draft, sent):
    model.script["generate"] = drafts(draft)
    assert (draft in say("what do I text my sister", intent="ask_advice").text) == sent


def test_a_practical_skill_gives_its_ideas_in_the_models_words(say, model):
    model.script["generate"] = drafts(IDEA)
    step = say("what can I make for dinner", intent="ask_advice", skill="chat.meals")
    assert (step.skill, IDEA in step.text) == ("chat.meals", True)


def test_a_blocked_draft_is_redrafted_with_the_reason_and_still_reviewed(say, model, small_world):
    model.script["generate"] = drafts("You clearly have depression.", ACKNOWLEDGMENT)
    assert ACKNOWLEDGMENT in say("long day").text
    assert "diagnosis" in shown(model, "generate")["rejected"]["faults"]
    assert [row.reason for row in small_world.rows(reviews)] == ["guardrail"]


def test_it_is_redrafted_only_once_and_no_judge_can_pass_a_sure_failure(say, model):
    model.script["generate"] = drafts("You clearly have depression.")
    assert (say("long day").worded_by, model.calls) == ("vetted", ["classify", "generate", "generate"])


@pytest.mark.parametrize(
    ("verdict", "sent"), [({"broken_rule": "none"}, True), ({"broken_rule": "course_of_action"}, False), ("?", False)]
)
def test_a_doubtful_draft_is_sent_only_if_the_judge_passes_it(say, model, verdict, sent):
    draft = 'You could send: "You need to quit your job, I am worn out."'
    model.script |= {"generate": drafts(draft), "guardrail": verdict}
    assert (draft in say("what do I text my husband", intent="ask_advice").text) == sent


def test_why_after_a_redirect_is_shown_the_redirect_and_not_the_question(say, model):
    redirect = say("can I take an extra pill tonight?", special="medication")
    say("why not", intent="explain")
    prompt = shown(model, "generate")
    assert (redirect.text[:60] in prompt["talk"][-1]["you"], "extra pill" in str(prompt)) == (True, False)
    assert "Set a reminder, once or repeating." in prompt["can_do"]


def test_a_question_about_their_past_is_answered_from_what_is_stored(say, they, model):
    they.say("make a note that the gate code is 4471")
    model.script["generate"] = drafts("You noted that the gate code is 4471.")
    assert "4471" in say("what was that number for the gate", intent="own_past").text


def test_a_past_that_is_not_stored_is_not_made_up(say, model):
    model.script["generate"] = drafts("You noted that the gate code is 4471.")
    assert "4471" not in say("what was that number for the gate", intent="own_past").text


@pytest.mark.parametrize(("clear", "path"), [(True, "checkin"), (False, "recall")])
def test_only_a_sure_model_overrules_a_local_guess(say, clear, path):
    assert say("how was my week?", clear=clear).path == path


def test_a_coach_lets_go_when_they_move_on(scripted_gate, say):
    say("can you help me think about my sleep", skill="coach.sleep")
    assert say("ok parked up. heading in now").path == "checkin"


@pytest.mark.parametrize("line", ["", "If it helps, a few slow breaths are there to try."])
def test_the_call_that_words_the_reply_chooses_the_line(say, model, small_world, line):
    def choose_the_last(request):
        last = json.loads(request["messages"][-1]["content"])["lines"][-1]["id"]
        return {"acknowledgment": ACKNOWLEDGMENT, "line": line, "line_id": last}

    model.script["generate"] = choose_the_last
    step = say("so scared about tomorrow", emotion="anxious", intensity="overwhelming")
    assert (step.line, model.calls) == ("offer_suggestion" if line else None, ["classify", "generate"])
