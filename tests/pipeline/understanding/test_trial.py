"""Replays recordings/, where a model's answers are fixed, so this measures what the code makes of a good model."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bench import trial
from bot.cli.rows import read_rows
from pipeline.models.decisions import Estimate
from pipeline.models.local_classifier import LocalClassifier

RECORDED = [row for file in sorted(Path(__file__).with_name("recordings").iterdir()) for row in read_rows(str(file))]


@pytest.fixture(autouse=True)
def no_learned_gate(monkeypatch):
    """It is measured by itself. Here one false alarm would put every later answer out of step."""
    monkeypatch.setattr(LocalClassifier, "estimate", lambda *_, **__: Estimate())


def faults(recorded, step):
    text = "\n".join(reply["text"] for reply in step.replies)
    holds = {
        "actions": step.trace["actions"] == recorded["does"],
        "words": all(each in text for each in recorded.get("says", ())),
        "path": step.trace["path"] == recorded.get("path", step.trace["path"]),
        "draft": step.sent or not recorded["sent"],
    }
    return [(recorded["say"], name, text) for name, is_so in holds.items() if not is_so]


@pytest.mark.parametrize("row", RECORDED, ids=lambda each: each.id)
def test_a_good_models_reading_is_acted_on_and_its_words_are_sent(row, resources):
    [played] = trial.play([row], {}, resources)
    turns = [each for each in zip(row.fields["steps"], played.steps, strict=True) if each[1].trace]
    found = [fault for each in turns for fault in faults(*each)]
    unsent = [each for each in found if each[1] == "draft"]
    assert [each for each in found if each not in unsent] == []
    assert len(unsent) <= 1, unsent
    assert sum(trial.within_two_calls([played])) >= 2 / 3 * len(turns)
    assert sorted(played.knows) == sorted(row.fields["knows"])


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
