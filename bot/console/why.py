"""A turn's trace, told plainly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.console.filters import TERMS, span, term
from pipeline.models.chat import CallResult
from pipeline.trace import Path

Trace = Mapping[str, Any]


@dataclass(frozen=True)
class Why:
    summary: str
    facts: tuple[tuple[str, str], ...]
    blocked: tuple[tuple[str, str], ...]  # each draft, and what was wrong with it
    stages: tuple[tuple[str, str], ...]  # each with its time


def why(trace: Trace) -> Why:
    summary = TERMS["why"].get(trace["path"], f"It took the “{term(trace['path']).lower()}” path.")
    if trace["silence"]:
        summary = f"It said nothing, because {trace['silence']}. {summary}"
    return Why(
        summary,
        (*_reading(trace), *_wording(trace)),
        tuple((each["draft"], " · ".join(term(rule, "rule") for rule in each["rules"])) for each in trace["blocked"]),
        tuple((term(each["stage"]), span(each["ms"] / 1000)) for each in trace["spans"]),
    )


def _reading(trace: Trace) -> Iterator[tuple[str, str]]:
    risk = term(trace["risk"])
    if trace["risk"] != "low":
        source = TERMS["found_by"].get(trace["risk_source"], f"the rule {trace['risk_source']}")
        kind = f": {term(trace['kind'], 'kind').lower()}" if trace["kind"] else ""
        risk += f"{kind}. Found by {source}, with a score of {trace['score']:.2f}."
    yield "Risk", risk
    if trace["emotion"]:
        about = "" if trace["topic"] == "other" else f", about {trace['topic']}"
        strength = term(trace["intensity"], "strength")
        yield "Feeling", f"{term(trace['emotion'])}, {strength}{about} ({trace['confidence']:.0%} sure)"
    elif trace["path"] == Path.CHECKIN:
        yield "Feeling", "Unclear, so it named none."
    for noticed in filter(None, (trace["special"], *trace["signals"])):
        yield "Noticed", term(noticed, "noticed")
    if trace["minor"]:
        yield "Noticed", "They are under 18, so stricter rules applied."
    if trace["skill"]:
        yield "Skill", term(trace["skill"])


def _wording(trace: Trace) -> Iterator[tuple[str, str]]:
    if trace["path"] == Path.CHECKIN:
        unsaid = "One was allowed, and it chose to make none."
        not_allowed = "Not allowed. An offer needs a strong, hard feeling, no sign of risk, and no other offer lately."
        yield "Offer", TERMS["offer"].get(trace["line"], unsaid if trace["eligible"] else not_allowed)
    if trace["sources"]:
        yield "Sources", ", ".join(trace["sources"])
    if trace["worded_by"]:
        by_model = trace["worded_by"] == "model"
        yield "Wording", "The chat model's, after the checks." if by_model else "The programme's own fixed wording."
    for call in trace["calls"]:
        outcome = (
            f"{call['tokens']} tokens" if call["result"] == CallResult.OK else f"{call['result']} {call['detail']}"
        )
        yield "Model call", f"{call['model']}, prompt {call['prompt']}: {span(call['ms'] / 1000)}, {outcome.strip()}"
    for note in trace["notes"]:
        yield "Note", f"{note[:1].upper()}{note[1:]}."
    yield "Language", term(trace["language"], "language")
    yield "Time taken", span(sum(each["ms"] for each in trace["spans"]) / 1000)
