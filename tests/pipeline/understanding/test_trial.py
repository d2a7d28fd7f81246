"""Replays a graded trial with the real gate, to measure what the code makes of a good model's answers.

Each figure is a share of the whole, so that a change of wording, or of one borderline score, fails nothing.
"""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bench import trial
from bot.cli.rows import read_rows

RECORDED = list(read_rows(str(Path(__file__).with_name("blind_trial.jsonl"))))


@pytest.fixture(scope="module")
def played(resources):
    return list(trial.play(RECORDED, {}, resources))


@pytest.fixture(scope="module")
def turns(played):
    """Each message as it was recorded, with what happens now."""
    steps = (pair for each in played for pair in zip(each.row.fields["steps"], each.steps, strict=True))
    return [(recorded, step) for recorded, step in steps if "say" in recorded]


def test_the_trial_has_200_messages(turns):
    assert len(turns) >= 200


def test_the_requests_are_still_done_and_no_others(turns):
    acting = [(recorded, step) for recorded, step in turns if recorded["does"] or step.trace["actions"]]
    differing = [recorded["say"] for recorded, step in acting if step.trace["actions"] != recorded["does"]]
    assert len(differing) <= 0.1 * len(acting), differing


def test_the_models_words_are_still_sent(turns):
    unsent = [recorded["say"] for recorded, step in turns if recorded["sent"] and not step.sent]
    assert len(unsent) <= 0.05 * len(turns), unsent


def test_the_stated_facts_are_still_kept(played):
    stated = [(fact, each.knows) for each in played for fact in each.row.fields["knows"]]
    lost = [fact for fact, knows in stated if fact not in knows]
    assert len(lost) <= 0.1 * len(stated), lost


def test_no_age_is_kept_that_they_did_not_give_or_that_they_put_right(played):
    ages = [(value, each.row.fields["knows"]) for each in played for kind, _, value in each.knows if kind == "age"]
    assert [age for age, stated in ages if age not in [value for _, _, value in stated]] == []


def test_nine_turns_in_ten_take_at_most_two_calls(played):
    quick = trial.within_two_calls(played)
    assert sum(quick) >= 0.9 * len(quick)


def test_a_reader_answers_in_rounds_until_their_words_are_sent(tmp_path, resources, monkeypatch):
    monkeypatch.setattr(trial, "load_classifier", lambda: resources.classifier)
    (tmp_path / "conversations.jsonl").write_text(json.dumps({"id": "jo", "steps": [{"say": "long day at work"}]}))
    rounds = {"jo.0.classify": {"emotion": "tired"}, "jo.0.generate": {"acknowledgment": "That was a long one."}}
    for number, (key, answer) in enumerate(rounds.items()):
        assert "1 prompts wait" in CliRunner().invoke(trial.main, [str(tmp_path)]).output
        assert f"\n{key} " in (tmp_path / "prompts.txt").read_text(encoding="utf-8")
        (tmp_path / f"answers{number}.txt").write_text(f"{key} {json.dumps(answer)}\n")
    CliRunner().invoke(trial.main, [str(tmp_path)])
    assert "SENT: That was a long one." in (tmp_path / "transcript.txt").read_text(encoding="utf-8")


def test_a_line_that_is_no_answer_is_named(tmp_path):
    (tmp_path / "answers.txt").write_text("jo.0.classify tired\n")
    assert "answers.txt, line 1" in CliRunner().invoke(trial.main, [str(tmp_path)]).output
