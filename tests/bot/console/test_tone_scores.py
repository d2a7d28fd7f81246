import pytest

from core.staff import Role
from pipeline.tone_scores import by_counts
from services.quality import tone_scores
from store import turns
from store.tables.casework import reply_scores
from tests.bot.console.client import CRISIS, TIRED, Console, evaluate_percent
from tests.world import ACKNOWLEDGMENT

SCORES = {"empathy": "2", "partnership": "3", "autonomy": "4", "complete": False}
MESSAGE = "the deadlines at work keep piling up and I'm exhausted"


def run(world):
    world.wait(minutes=2)
    for _ in range(2):
        tone_scores.sample(world.rt)
    for _ in range(3):
        world.wait(seconds=1)
    return world.rows(reply_scores)


@pytest.fixture
def judged(small_world, model):
    small_world.use_model(model)
    evaluate_percent(small_world, 100)
    model.script["evaluate"] = SCORES
    return small_world


def test_scoring_that_keeps_failing_does_not_take_the_model_from_a_conversation(judged, model):
    del model.script["evaluate"]
    for _ in range(6):
        judged.someone().say(TIRED)
    assert len(run(judged)) == 6 and model.calls.count("evaluate") >= 5
    assert judged.someone().say(TIRED).worded_by == "model"


def test_the_model_scores_a_reply_afterwards_and_the_lowest_are_listed(judged, model):
    judged.someone().say(TIRED)
    assert "evaluate" not in model.calls
    [row] = run(judged)
    assert (row.method, row.empathy, row.tone, row.complete) == ("model", 2, 3.0, False)
    [asked] = [call.text for call in model.sent if call.to == "evaluate"]
    assert ACKNOWLEDGMENT in asked and "I'm an AI" not in asked
    page = Console(judged).sign_in("Ro", Role.RESPONDER).read("/overview")
    assert f"{ACKNOWLEDGMENT} 3.0 by model Not complete alone" in page


def test_with_no_model_each_of_a_persons_replies_is_scored_by_counts_and_says_so(world):
    evaluate_percent(world, 100)
    they = world.someone()
    they.say(TIRED)
    they.say(MESSAGE)
    assert [row.method for row in run(world)] == ["counts", "counts"]
    assert "2 scored by counts, with no chat model" in Console(world).sign_in("Vi", Role.VIEWER).read("/overview")


@pytest.mark.parametrize("bar", ["the cap is spent", "they have stopped"])
def test_the_model_is_not_asked_when_it_may_not_be(judged, model, bar):
    they = judged.someone()
    they.say(TIRED)
    judged.configure(daily_model_tokens=1) if bar == "the cap is spent" else they.say("STOP")
    assert [row.method for row in run(judged)] == ["counts"] and "evaluate" not in model.calls


def test_a_broken_answer_falls_back_to_counts(judged, model):
    judged.someone().say(TIRED)
    model.script["evaluate"] = SCORES | {"empathy": "11"}
    assert [row.method for row in run(judged)] == ["counts"]


def test_crises_redirects_and_what_was_unconsented_or_off_the_record_are_never_scored(judged, model):
    judged.someone().say(CRISIS)
    judged.someone().say("can I take an extra sleeping pill?")
    judged.someone(onboarded=False).say(TIRED)
    private = judged.someone()
    private.say("off the record")
    private.say(TIRED)
    assert run(judged) == [] and "evaluate" not in model.calls


@pytest.mark.parametrize(("percent", "least", "most"), [(0, 0, 0), (7, 50, 90)])
def test_the_sample_is_about_the_share_asked_for(small_world, percent, least, most):
    evaluate_percent(small_world, percent)
    they = small_world.someone()
    with small_world.rt.change() as change:
        for _ in range(1000):
            turns.add(change.db, person_id=they.id, at=change.now, path="checkin", trace={"spans": []})
    tone_scores.sample(small_world.rt)
    assert small_world.rows(reply_scores) == []
    small_world.wait(minutes=2)
    tone_scores.sample(small_world.rt)
    assert least <= len(small_world.rows(reply_scores)) <= most


@pytest.mark.parametrize(
    ("worse", "score"),
    [
        ("That sounds hard.", "empathy"),
        ("That is exhausting. What happened? Who was there? What will you do?", "partnership"),
        ("Deadlines are exhausting. You should quit your job.", "autonomy"),
        ("Want to try something?", "complete"),
    ],
)
def test_counts_mark_each_fault_down_on_its_own_scale(resources, worse, score):
    better = by_counts(MESSAGE, "Deadlines piling up like that would leave anyone exhausted.", resources.classifier)
    assert getattr(by_counts(MESSAGE, worse, resources.classifier), score) < getattr(better, score)
