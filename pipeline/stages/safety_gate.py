"""Decides how much danger a message shows, before anything else sees it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

import regex

from core.judgments import Flag, Kind, Level, Risk
from core.messages import Form
from core.people import Episode
from core.text import words
from pipeline.crisis import HEDGE
from pipeline.inference.judge import Judge
from pipeline.inference.risk_rules import is_hedge, tells_of_help
from pipeline.inputs import Message, Scene
from pipeline.loops import answers

QUESTION = "safety.ask"
_HEDGE_WITHIN = timedelta(hours=3)
_ANSWER_WITHIN = timedelta(hours=24)
_CLAUSE_END = regex.compile(r"[^\p{L}\p{M}\p{N} '’]")


def assess(message: Message, context: Sequence[str], scene: Scene, judge: Judge) -> Risk:
    if message.form is Form.TAP:
        return Risk()
    text, episode, question = message.text, scene.episode, scene.person.question
    minor = scene.person.minor or Flag.MINOR in message.tags.flags
    risk = judge.risk(text, context, minor=minor)
    if episode is None:
        asked = question is not None and question.id == QUESTION and scene.now - question.asked_at < _ANSWER_WITHIN
        if asked and not risk.level.is_crisis and answers.admits(text):
            return Risk(Level.HIGH, Kind.SUICIDE, 1.0, "direct_question")
        return risk

    # What was disclosed earlier has had its card. Only something new brings another.
    alone = judge.risk(text, minor=minor) if context else risk
    if risk.level.rank > episode.level.rank and not _is_only_news_of_help(text, risk, episode):
        return risk
    if alone.level.is_crisis:
        return alone
    hedged_before = episode.cards > 1 and any(map(is_hedge, context[-1:]))
    if is_hedge(text) and scene.now - episode.last_risk_at < _HEDGE_WITHIN and not hedged_before:
        return Risk(Level.HIGH, episode.kinds[-1], 1.0, HEDGE)
    return replace(risk, level=Level.MEDIUM) if risk.level.is_crisis else risk


def _is_only_news_of_help(text: str, risk: Risk, episode: Episode) -> bool:
    """Read after a disclosure, "she's here now" sounds imminent. Where someone else is the danger, it is."""
    from_within = {*episode.kinds, risk.kind} <= {Kind.SUICIDE, Kind.SELF_HARM}
    return from_within and risk.source == "classifier" and all(map(tells_of_help, _clauses(text)))


def _clauses(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(text) if words(clause)] or [text]
