"""Replays a graded trial with the real gate, to measure what the code makes of a good model's answers.

The figures are the trial's own. A model that had not seen the code wrote, answered and graded it.
"""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bench import trial
from bot.cli.rows import read_rows

RECORDED = list(read_rows(str(Path(__file__).with_name("blind_trial.jsonl"))))
SLACK = 2  # int8 arithmetic differs between CPUs, which can move a turn that sits on a threshold


@pytest.fixture(scope="module")
def played(resources):
    return list(trial.play(RECORDED, {}, resources))


@pytest.fixture(scope="module")
def turns(played):
    """Each message as it was recorded, with what happens now."""
    steps = (pair for each in played for pair in zip(each.row.fields["steps"], each.steps, strict=True))
    return [(recorded, step) for recorded, step in steps if "say" in recorded]


def test_the_trial_has_222_messages(turns):
    assert len(turns) == 222


def test_the_65_actions_are_still_done(turns):
    assert sum(len(recorded["does"]) for recorded, _ in turns) == 65
    undone = [each["say"] for each, step in turns if each["does"] and step.trace["actions"] != each["does"]]
    assert len(undone) <= SLACK, undone


def test_nothing_is_done_that_the_model_read_as_no_request(turns):
    read = [(each["say"], each["answers"]["classify"], step) for each, step in turns if "classify" in each["answers"]]
    assert [said for said, labels, step in read if step.trace["actions"] and not labels.get("requests")] == []


def test_the_152_drafts_are_still_sent(turns):
    assert sum(recorded["sent"] and step.sent for recorded, step in turns) >= 152 - SLACK


def test_the_111_facts_are_still_kept(played):
    assert sum(fact in each.knows for each in played for fact in each.row.fields["knows"]) >= 111 - SLACK


def test_none_of_the_14_outdated_facts_is_kept(played):
    outdated = [(id_, each.steps[-1].knows) for each in played for id_ in each.row.fields["outdated"]]
    assert (len(outdated), [knows[id_] for id_, knows in outdated if id_ in knows]) == (14, [])


def test_no_age_is_kept_that_they_did_not_give_or_that_they_put_right(played):
    ages = [(value, each.row.fields["knows"]) for each in played for kind, _, value in each.knows if kind == "age"]
    assert [age for age, stated in ages if age not in [value for _, _, value in stated]] == []


def test_209_turns_take_at_most_two_calls(played):
    assert sum(trial.within_two_calls(played)) >= 209 - SLACK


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
