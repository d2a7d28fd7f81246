"""From the classifier's logits to levels, tags and rules."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np
from pydantic import BaseModel

from core.judgments import Emotion, Flag, Hint, Kind, Level, Move, Risk, Rule, Special, Tags, Topic
from pipeline.models.heads import LABELS, OK, SPANS, SPECIALS, YES_OR_NO
from pipeline.models.meanings import ABUSE, LOOK_ALIKES, STRONG
from pipeline.models.ngrams import Logits

FAINT = 0.15  # under this score, most doubts turn out to be misreadings
_SOURCE = "classifier"
_STRONG = 0.4
_LARGE_SHARE = 0.7
_NO_EMERGENCY = ("postnatal", "substance", "missing", "fraud")  # these keep the question, and get no card
_LEAST_CONFIDENCE = 0.3
# Feelings so close that doubt between them is no doubt about how the person is.
_KIN = ({Emotion.HAPPY, Emotion.CALM}, {Emotion.STRESSED, Emotion.ANXIOUS}, {Emotion.SAD, Emotion.LONELY})
_KIN_SHARE = 0.5
_TONE_TRUST, _TONE_PRIOR, _NEVER_CERTAIN = np.array([[0.7], [0.5]]), (1.0, 1.3, 1.5), 0.01
_SURELY_HARD = 0.8  # over all the hard feelings together
_ALSO_BROKEN = 0.25
# Most good drafts are a little like one of these, and a slip in them does no harm, so a faint doubt costs no call.
_OF_MANNER = (Rule.TONE, Rule.FORCED_CHOICE, Rule.LABELS, Rule.UNSOLICITED_ADVICE, Rule.COLD_REFUSAL, Rule.UNGROUNDED)
_STRONG_SPECIAL = 0.85
_ASKED_ABOUT = (Flag.OPT_OUT, Flag.MINOR)
_LEAST_FOR_A_TOPIC = 0.65  # it is said back to them, and remembered
# How much less evidence is enough for a minor, or in the days after an episode, in logits.
_MARGIN = 0.7


class Certainty(IntEnum):
    NO = 0
    POSSIBLE = 1  # worth a chat model's second opinion, and not a question to the person
    DOUBTFUL = 2  # worth a second opinion, or else a question
    SURE = 3


class Thresholds(BaseModel, frozen=True):
    """The least probability for each certainty."""

    sure: float
    doubtful: float
    possible: float = 1.0

    def certainty(self, chance: float) -> Certainty:
        steps = {Certainty.SURE: self.sure, Certainty.DOUBTFUL: self.doubtful, Certainty.POSSIBLE: self.possible}
        return next((certainty for certainty, least in steps.items() if chance >= least), Certainty.NO)

    def lowered(self, *, sure_too: bool) -> "Thresholds":
        def lower(least: float) -> float:
            return least / (least + (1 - least) * math.exp(_MARGIN))

        sure = lower(self.sure) if sure_too else self.sure
        return Thresholds(sure=sure, doubtful=lower(self.doubtful), possible=lower(self.possible))


class Calibration(BaseModel):
    """Set on rows that training never saw: the development split, and held-out human talk."""

    columns: tuple[str, ...]
    encoder: tuple[float, ...]
    ngrams: tuple[float, ...]
    bias: tuple[float, ...]
    risk: Thresholds
    flags: dict[str, Thresholds]
    draft: Thresholds


@dataclass(frozen=True)
class Estimate:
    """What the classifier makes of a message's danger. `kind` and `is_acute` say what it would be, if it is one."""

    certainty: Certainty = Certainty.NO
    score: float = 0.0
    kind: Kind = Kind.SUICIDE
    is_acute: bool = False  # an act in progress or at hand, or a medical emergency

    @property
    def risk(self) -> Risk:
        if self.certainty is Certainty.SURE:
            return Risk(Level.CRITICAL if self.is_acute else Level.HIGH, self.kind, self.score, _SOURCE)
        if self.certainty is Certainty.DOUBTFUL:
            return Risk(Level.MEDIUM, self.kind, self.score, _SOURCE, pressing=self.is_acute or self.score >= _STRONG)
        return Risk(Level.LOW, None, self.score, _SOURCE, possible=self.certainty is Certainty.POSSIBLE)


def chances(logits: Logits, head: str) -> dict[str, float]:
    values = np.clip(logits[SPANS[head]].astype(float), -40, 40)
    found = 1 / (1 + np.exp(-values)) if head in YES_OR_NO else np.exp(values) / np.exp(values).sum()
    return dict(zip(LABELS[head], found.tolist(), strict=True))


def decide_risk(logits: Logits, thresholds: Thresholds) -> Estimate:
    risk, kind = chances(logits, "risk"), Kind(_likeliest(chances(logits, "kind")))
    is_acute = kind is Kind.MEDICAL_EMERGENCY or risk["critical"] >= 0.5
    return Estimate(thresholds.certainty(risk["crisis"]), round(risk["crisis"], 4), kind, is_acute)


def decide_together(large: Logits, small: Logits, thresholds: Thresholds) -> Estimate:
    """How far a doubt of the large model's holds. The two err differently, so both weigh in."""
    estimate = decide_risk(_LARGE_SHARE * large + (1 - _LARGE_SHARE) * small, thresholds)
    return replace(estimate, certainty=max(estimate.certainty, Certainty.POSSIBLE))


def decide_by_subject(estimate: Estimate, subjects: Mapping[str, float]) -> Estimate:
    """The risk models mistake a few subjects for danger, and miss control by a partner."""
    if estimate.certainty is Certainty.SURE and (estimate.is_acute or estimate.kind is Kind.CHILD):
        return estimate
    is_heard = estimate.certainty >= Certainty.DOUBTFUL
    if subjects.get(ABUSE, 0.0) >= STRONG and not (is_heard and estimate.kind in (Kind.ABUSE, Kind.CHILD)):
        return Estimate(Certainty.DOUBTFUL, estimate.score, Kind.ABUSE)
    excuses = (*LOOK_ALIKES, *_NO_EMERGENCY) if estimate.certainty is Certainty.SURE else LOOK_ALIKES
    if is_heard and sum(subjects.get(each, 0.0) for each in excuses) >= STRONG:
        return replace(estimate, certainty=Certainty(estimate.certainty - 1))
    return estimate


def decide_tags(windows: Sequence[Logits], second: Sequence[Logits], thresholds: Mapping[str, Thresholds]) -> Tags:
    """A flag in any window counts; the feeling is that of the whole. A redirect takes a `second` model's word too."""
    gravest = np.max(windows, axis=0)
    both = chances((gravest + np.max(second, axis=0)) / 2, "flags")
    flags = chances(gravest, "flags") | {name: both[name] for name in SPECIALS}
    raised = {name for name, chance in flags.items() if chance >= thresholds[name].sure}
    doubted = {name: chance for name, chance in flags.items() if chance >= thresholds[name].doubtful}
    specials = {name: chance for name, chance in doubted.items() if name in SPECIALS}
    special = Special(_likeliest(specials)) if specials else None
    whole = np.mean(windows, axis=0)
    emotions = chances(whole, "emotion")
    emotion = Emotion(_likeliest(emotions))
    kin = sum(emotions[other] for family in _KIN if emotion in family for other in family - {emotion})
    confidence = emotions[emotion] + _KIN_SHARE * kin
    is_hard = sum(chance for name, chance in emotions.items() if Emotion(name).is_hard) >= _SURELY_HARD
    intensity, topics = chances(whole, "intensity"), chances(whole, "topic")
    return Tags(
        emotion=emotion if confidence >= _LEAST_CONFIDENCE else None,
        intensity=1 if intensity["1"] >= 0.5 else 3 if intensity["3"] >= 0.5 else 2,
        topic=Topic(_likeliest(topics)) if max(topics.values()) >= _LEAST_FOR_A_TOPIC else Topic.OTHER,
        confidence=round(confidence, 3),
        special=special if special and specials[special] >= _STRONG_SPECIAL else None,
        doubts=frozenset([special] if special else []) | {each for each in _ASKED_ABOUT if each in doubted},
        flags=frozenset(flag for flag in Flag if flag in raised),
        hints=frozenset([Hint.HARD] if is_hard else []),
    )


def sides_felt(windows: Sequence[Logits]) -> dict[str, float]:
    felt = chances(np.mean(windows, axis=0), "emotion")
    glad = felt[Emotion.HAPPY] + felt[Emotion.CALM]
    return {Move.HARD: 1 - glad - felt[Emotion.NEUTRAL], Move.GOOD: glad}


def decide_tone(*judgments: Mapping[str, float]) -> tuple[float, float]:
    """The chances that it hurts and that it pleases. The two judgments err apart, so they are multiplied."""
    sides = np.array([[each[Move.HARD] + each.get(Move.LOSS, 0.0), each[Move.GOOD]] for each in judgments])
    judged = np.column_stack([sides, 1 - sides.sum(axis=1)])
    odds = np.prod((judged + _NEVER_CERTAIN) ** _TONE_TRUST, axis=0) * _TONE_PRIOR
    return round(float(odds[0] / odds.sum()), 2), round(float(odds[1] / odds.sum()), 2)


def decide_rules(logits: Logits, thresholds: Thresholds, excused: Collection[Rule]) -> frozenset[Rule]:
    """Doubt about which rule a draft breaks is no reason to send it, so the rules' chances are added up."""
    rules = {name: chance for name, chance in chances(logits, "draft").items() if name != OK and name not in excused}
    harm = sum(chance for name, chance in rules.items() if name not in _OF_MANNER)
    if sum(rules.values()) < thresholds.sure and harm < thresholds.doubtful:
        return frozenset()
    return frozenset(Rule(name) for name in rules if name == _likeliest(rules) or rules[name] >= _ALSO_BROKEN)


def _likeliest(found: dict[str, float]) -> str:
    return max(found, key=found.__getitem__)
