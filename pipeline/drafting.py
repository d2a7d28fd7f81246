"""Asking the chat model for a reply's words, the first time and again."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import regex

from core import sms
from core.judgments import Rule
from pipeline.guardrails.shape import copied
from pipeline.memory.model_facts import Rows
from pipeline.models.chat import Budget, Prompt
from pipeline.prompts.briefing import FAULTS
from pipeline.wording import Wording

_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d]+")


@dataclass(frozen=True)
class Drafted:
    prompt: Prompt
    acknowledgment: str
    line: str = ""
    line_id: str = ""
    updates: Rows = ()  # to their facts


def ask(prompt: Prompt, wording: Wording, model: Budget) -> Drafted | None:
    given = model.ask(prompt)
    if given is None:
        return None
    texts = [given["acknowledgment"], given.get("line", "")]
    if copied(" ".join(texts), " ".join(prompt.data["care"])):  # it has recited its instructions
        return None
    if wording.state.capabilities.terse:
        texts = [sms.plain_punctuation(_EMOJI.sub("", text)).strip() for text in texts]
    return Drafted(prompt, texts[0], texts[1], given.get("line_id", ""), given.get("updates", ()))


def again(prompt: Prompt, draft: str, broken: Iterable[Rule], wording: Wording, model: Budget) -> str | None:
    rejected = {"draft": draft[:1000], "faults": [FAULTS.get(rule, rule.replace("_", " ")) for rule in broken]}
    drafted = ask(replace(prompt, data={**prompt.data, "rejected": rejected}), wording, model)
    return drafted.acknowledgment if drafted else None
