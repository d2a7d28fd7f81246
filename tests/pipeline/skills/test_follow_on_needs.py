"""Which skill a request for help gets: its own subject's if that is sure, or that of the message before."""

import pytest

from core.judgments import Move, Tags
from pipeline.skills.needs import borne_out
from pipeline.skills.router import Candidate, RoutingInput
from programmes.loader import load_programme


def test_a_skill_whose_chance_is_spread_over_its_answers_is_still_chosen(small_world):
    small_world.equip(programme=load_programme("caregiver"))
    they = small_world.someone()
    they.say("my husband has alzheimers and keeps asking when his wife is coming home")
    assert they.say("what do i say to him when he asks that").skill == "coach.dementia"


@pytest.mark.parametrize(
    ("chance", "worded", "chosen"),
    [
        (0.8, False, "coach.sleep"),
        (0.5, False, "coach.general"),
        (0.5, True, "coach.sleep"),
        (0.1, True, "coach.general"),
    ],
)
def test_a_skill_answers_only_if_one_judgment_is_sure_or_two_agree(resources, chance, worded, chosen):
    skills = resources.programme.skills
    request = RoutingInput("how do I manage it?", Tags(move=Move.ADVICE, move_chance=0.9))
    found = (Candidate(skills.by_id["coach.sleep"], 3.0, by_rule=False, enough=True),) * worded
    assert borne_out(found, {"coach.sleep": chance, "none": 1 - chance}, request, skills)[0].skill.id == chosen


@pytest.mark.parametrize(
    ("said", "never"),
    [("is pet insurance a waste of money", "Medicare"), ("what do i say if they ask about the gap", "doctor")],
)
def test_one_word_in_common_brings_no_answer_on_another_subject(they, said, never):
    assert never not in they.say(said).text


def test_telling_a_coach_how_they_sleep_logs_nothing(they):
    they.say("how can I sleep better")
    step = they.say("dropping off, i slept 4 hours last night")
    assert step.actions == []
