"""The shipped skills' example phrasings, which sound like redirects, opt-outs and recall, and are none of them."""

from pathlib import Path

import yaml

from core.judgments import Flag
from pipeline.models.heads import SPECIALS
from pipeline.models.meanings import Head
from training.examples import Choices, Example, safe, unflagged
from training.public import Pool

_SKILLS = Path(__file__).parents[1] / "programmes" / "general" / "skills"
_FOLDERS = ("actions", "chat", "coach", "expert")
_ASKS_FOR = {"action": Flag.REQUEST, "coach": Flag.ASK_ADVICE}
_NONE_OF = (*SPECIALS, Flag.OPT_OUT, Flag.RECALL, Flag.ASK_HUMAN, Flag.LIFE_DECISION, Flag.DEPENDENCY, Flag.MINOR)


def request_pool() -> Pool:
    examples = []
    for path in sorted(path for folder in _FOLDERS for path in (_SKILLS / folder).glob("*.yaml")):
        skill = yaml.safe_load(path.read_text(encoding="utf-8"))
        answers = safe(0.7) | unflagged(_NONE_OF, 1.0)
        if flag := _ASKS_FOR.get(skill["workflow"]):
            answers[f"flags.{flag}"] = (1.0, 0.5)
        choices: Choices = {} if skill["workflow"] == "action" else {Head.NEED: ((skill["id"],), 1.0)}
        for language, triggers in skill.get("triggers", {}).items():
            examples += [Example(text, language, (), answers, choices) for text in triggers.get("examples", ())]
    return Pool("requests", tuple(examples), len(examples) * 2 // 3)
