"""A reader's answers in place of a chat model's, and the sheet of prompts that still need one."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.errors import InputError
from pipeline.models import chat
from pipeline.models.chat import Call, CallResult, Endpoint, Prompt
from pipeline.models.fields import Fields, well_formed

_READINGS = ("second_opinion", "classify")  # what is remembered hangs on these, so they are answered first
_UNUSUAL = {"clear": True, "confidence": 0.8}
_UNSEEN = ("evaluate", "summarize")  # they are on no reply's way, and code stands in for each


@dataclass(frozen=True)
class Asked:
    key: str
    prompt: Prompt


class Reader(Endpoint):
    """For one conversation. It plays on past a prompt with no answer, so that a trial takes few rounds."""

    def __init__(self) -> None:
        self.model = "reader"
        self.waiting: list[Asked] = []
        self.begin("", {})

    def begin(self, place: str, answers: Mapping[str, Any]) -> None:
        self._place, self._answers, self._asked = place, answers, Counter[str]()
        self.used: dict[str, Any] = {}

    def ask(self, prompt: Prompt, seconds: float) -> chat.Asked:
        self._asked[prompt.name] += 1
        name = f"{prompt.name}{self._asked[prompt.name]}".removesuffix("1")
        if name in self._answers:
            self.used[name] = self._answers[name]
            return _whole(self._answers[name], prompt.fields), Call(prompt.id, self.model, CallResult.OK)
        is_early = prompt.name not in _READINGS and any(each.prompt.name in _READINGS for each in self.waiting)
        if not is_early and prompt.name not in _UNSEEN:
            self.waiting.append(Asked(self._place + name, prompt))
        if prompt.name in ("second_opinion", "guardrail"):  # until it is answered, the usual verdict
            return _whole({}, prompt.fields), Call(prompt.id, self.model, CallResult.OK)
        return None, Call(prompt.id, self.model, CallResult.FILTERED)  # the one failure that is no outage


def _whole(given: Mapping[str, Any], fields: Fields) -> dict[str, Any]:
    """A field that is left out, or is of the wrong shape, has its first choice or is empty."""
    whole: dict[str, Any] = {}
    for name, kind in fields.items():
        if isinstance(kind, Mapping):
            whole[name] = [_whole(row, kind) for row in given.get(name, ())]
        else:
            usual = kind[0] if isinstance(kind, tuple) else _UNUSUAL.get(name, kind())
            whole[name] = well_formed(given, {name: kind}).get(name, usual)
    return whole


def read_answers(files: Iterable[Path]) -> dict[str, Any]:
    """Each line is a prompt's key, a space and a JSON object. A later one replaces an earlier."""
    answers = {}
    for file in files:
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
            key, brace, rest = line.partition("{")
            try:
                answers |= {key.strip(): json.loads(brace + rest)} if line.strip() else {}
            except ValueError as error:
                raise InputError(f"{file}, line {number}: a key and a JSON object were expected ({error})") from None
    return answers


def sheet(waiting: Sequence[Asked]) -> Iterator[str]:
    """Each system prompt comes once. An input shows only what differs from the one before it."""
    for prompt_id in dict.fromkeys(each.prompt.id for each in waiting):
        alike = [each for each in waiting if each.prompt.id == prompt_id]
        fullest = max(alike, key=lambda each: len(each.prompt.fields))
        yield f"===== SYSTEM PROMPT: {prompt_id} =====\n{fullest.prompt.messages()[0]['content']}\n"
        asked = Counter(name for each in alike for name in each.prompt.fields)
        before: Mapping[str, Any] = {}
        for each in alike:
            data = json.loads(each.prompt.messages()[1]["content"])
            rare = [name for name in each.prompt.fields if 2 * asked[name] < len(alike)]
            also = f"  ALSO ANSWER: {', '.join(rare)}" if rare else ""
            yield f"{each.key} {json.dumps(_changes(before, data), ensure_ascii=False)}{also}"
            before = data
        yield ""


def _changes(before: Mapping[str, Any], data: Mapping[str, Any]) -> dict[str, Any]:
    changed = {name: data.get(name) for name in {**before, **data} if data.get(name) != before.get(name)}
    for name in ("talk", "recent"):
        if len(added := [each for each in data.get(name, ()) if each not in before.get(name, ())]) < len(
            data.get(name, ())
        ):
            changed = {
                f"{key}+" if key == name else key: added if key == name else each for key, each in changed.items()
            }
    return changed
