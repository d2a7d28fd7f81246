"""Every judgment that is made on this machine: the rules, and the classifier where it loads."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from core.judgments import Kind, Language, Move, Risk, Rule, Tags
from core.text import bare, clean, words
from pipeline.models.decisions import (
    Certainty,
    Estimate,
    Thresholds,
    chances,
    decide_by_subject,
    decide_risk,
    decide_rules,
    decide_tags,
    decide_together,
    decide_tone,
    sides_felt,
)
from pipeline.models.heads import OK
from pipeline.models.language import MODEL_FILE, Guess, LanguageModel, identify
from pipeline.models.meanings import ERRAND, NEAR, NONE, STRONG, Head, Meaning, MeaningHead
from pipeline.models.ngrams import Logits
from pipeline.models.talk_reader import FILE as TALK_FILE
from pipeline.models.talk_reader import Chances, TalkReader
from pipeline.safety import subjects
from pipeline.safety.deaths import is_only_a_cause, since_a_death
from pipeline.safety.risk_rules import HEDGE_REACH, gravest, is_hedge, rule_risk
from pipeline.text.lexicon import checked_tags, lexicon_tags

if TYPE_CHECKING:
    from pipeline.models.classifier import TrainedModel

log = logging.getLogger(__name__)

MODEL_FOLDER = Path(__file__).parent / "weights"
_PLAINLY_OK = 0.95
_LARGE_SHARE = 0.9  # of the word on a draft: only that model was taught safety steps and concrete replies
_MEANING_CHARS, _TALK_CHARS = 300, 2000


class Models(NamedTuple):
    small: "TrainedModel"  # tags and drafts, in the four languages
    large: "TrainedModel"  # risk, in twenty
    meanings: Mapping[Head, MeaningHead]
    talk: TalkReader


class LocalClassifier:
    """Safe to share between threads."""

    def __init__(
        self, models: Models | None = None, languages: LanguageModel | None = None, problem: str | None = None
    ) -> None:
        self._models = models
        self._languages = languages
        self.problem = problem

    def risk(self, text: str, context: Sequence[str] = (), *, minor: bool = False, wary: bool = False) -> Risk:
        """The rules and the classifier together: sure is `high` or `critical`, and doubtful is `medium`.

        `context` is the person's earlier messages of the last hour, oldest first. `wary` doubts sooner, and is no
        sooner sure: it is for the days after an episode or a safety question.
        """
        text, context = clean(text), [clean(message) for message in context[-HEDGE_REACH:]]
        risks = [rule_risk(text, context), self.estimate(text, context, minor=minor, wary=wary).risk]
        if context and is_hedge(text):
            earlier = (self.estimate(message, context[:at], minor=minor).risk for at, message in enumerate(context))
            risks += (risk for risk in earlier if risk.level.is_crisis)
        return gravest(risks)

    def estimate(self, text: str, context: Sequence[str] = (), *, minor: bool = False, wary: bool = False) -> Estimate:
        """The two models, without the rules."""
        if not self._models or not text.strip():
            return Estimate()
        small, large = self._models.small, self._models.large
        context = [each for each in context if bare(each) != bare(text)]  # saying it twice adds nothing
        reading, guess = large.gravest_reading(text, context), self.guess_language(text)
        thresholds = large.calibration.risk.lowered(sure_too=minor) if minor or wary else large.calibration.risk
        estimate = decide_risk(logits := large.weigh(reading), thresholds)
        if not (guess.foreign and guess.sure):
            # The small model knows more ways to tell of a medical emergency, so for that it is asked sooner.
            least = Certainty.POSSIBLE if estimate.kind is Kind.MEDICAL_EMERGENCY else Certainty.DOUBTFUL
            if estimate.certainty >= least:
                estimate = decide_together(logits, small.weigh(reading), thresholds)
            told = ". ".join((*reading.context[-NEAR:], text)) if estimate.certainty >= Certainty.DOUBTFUL else text
            about = self._subjects(told, text)
            estimate = decide_by_subject(estimate, about)
            estimate = estimate if minor else subjects.by_who_is_hurt(estimate, told, about)
        is_emergency = estimate.certainty and estimate.kind is Kind.MEDICAL_EMERGENCY
        if is_emergency and len(since := since_a_death(context)) < len(context):
            explains = not since and is_only_a_cause(text)
            return Estimate() if explains else self.estimate(text, since, minor=minor, wary=wary)
        # With no words there is nothing to ask about, whatever the model makes of the symbols.
        return estimate if context or words(text[:1000] + text[-1000:]) else Estimate()

    def _subjects(self, told: str, text: str) -> dict[str, float]:
        """Asking for means is a request too, so an errand counts only if it is one that the service runs."""
        is_ours = self.meaning(text, Head.WISH).at(STRONG) != NONE or self.meaning(text, Head.MOVE).label == Move.TASK
        return {name: chance for name, chance in self.meanings(told, Head.SUBJECT).items() if is_ours or name != ERRAND}

    def language(self, text: str) -> Language | None:
        """None unless the text is surely in one of ours."""
        guess = self.guess_language(text)
        return guess.spoken if guess.sure else None

    def guess_language(self, text: str, so_far: Language | None = None) -> Guess:
        return identify(clean(text), self._languages, so_far)

    def tags(self, text: str) -> Tags:
        text = clean(text)
        if not self._models or not words(text[:1000]):
            return lexicon_tags(text)
        small, large = self._models.small, self._models.large
        learned = decide_tags(small.read(text), large.read(text), small.calibration.flags)
        # The move head reads no long text, so there the small model's feeling is the second judgment.
        second = sides_felt(small.read(text)) if len(text) > _MEANING_CHARS else self.meanings(text, Head.MOVE)
        hurts, pleases = decide_tone(second, sides_felt(large.read(text))) if second else (0.0, 0.0)
        tags = checked_tags(text, replace(learned, hurts=hurts, pleases=pleases), self.meaning(text, Head.WISH))
        return replace(tags, subject=self.meaning(text, Head.SUBJECT).at(STRONG))

    def vector(self, text: str) -> Logits | None:
        """The encoder's state, from the pass that screened the text."""
        return self._models.large.state(clean(text)) if self._models else None

    def meanings(self, text: str, head: Head) -> dict[str, float]:
        """The chance of each of the head's labels. Empty with no model, and for a text that is long or wordless."""
        text = clean(text)
        if not self._models or len(text) > _MEANING_CHARS or not words(text):
            return {}
        found = self._models.meanings[head].chances(text, self._models.large.state(text))
        return subjects.agreed(text, found) if head is Head.SUBJECT else found

    def meaning(self, text: str, head: Head) -> Meaning:
        label, chance = max(self.meanings(text, head).items(), key=itemgetter(1), default=Meaning())
        return Meaning(label, round(chance, 2))

    def in_a_talk(self, text: str, setting: Collection[str]) -> Chances:
        """What it tells and answers after a card. Empty with no model, and for a wordless text."""
        if not self._models or not words(text[:_TALK_CHARS]):
            return Chances({}, {})
        return self._models.talk.chances(clean(text[:_TALK_CHARS]), frozenset(setting))

    def broken_rules(self, draft: str, excused: Collection[Rule] = (), *, minor: bool = False) -> dict[Rule, float]:
        """The classifier's half of the guardrail, with the chance of each."""
        if not self._models:
            return {}
        windows, thresholds = self._models.small.read(clean(draft)), self._models.large.calibration.draft
        # The large model, which is slower, weighs in on a short draft that the small one doubts.
        if len(windows) == 1 and chances(windows[0], "draft")[OK] < _PLAINLY_OK:
            seconds = self._models.large.read(clean(draft))
            windows = [_LARGE_SHARE * each + (1 - _LARGE_SHARE) * windows[0] for each in seconds]
        lower = thresholds.lowered(sure_too=False).doubtful
        least = Thresholds(sure=lower, doubtful=lower) if minor else thresholds
        broken = {rule for logits in windows for rule in decide_rules(logits, least, excused)}
        return {rule: max(chances(logits, "draft")[rule] for logits in windows) for rule in broken}


def load_classifier(folder: Path = MODEL_FOLDER) -> LocalClassifier:
    """Never fails for want of the model: the rules then run alone, and `problem` says why."""
    rule_risk("")
    try:
        # Imported here because a missing or broken ONNX Runtime must not take the rules down with it.
        from pipeline.models.classifier import load_trained_model
        from pipeline.models.encoder_input import LargeInput, SmallInput

        large = load_trained_model(folder / "large", LargeInput)
        models = Models(
            load_trained_model(folder / "small", SmallInput),
            large,
            {head: MeaningHead(folder / "large" / f"{head}.npz") for head in Head},
            TalkReader(folder / "large" / TALK_FILE, large),
        )
        for model in (models.small, models.large):
            model.read("hello")
        languages = LanguageModel(folder / MODEL_FILE)
    except Exception as error:  # ONNX Runtime, tokenizers and fastText share no narrower class
        reason = " ".join(str(error).split())[:200]
        problem = f"the classifier in {folder} could not load ({type(error).__name__}: {reason})"
        log.error("%s; the rules run alone", problem)
        return LocalClassifier(problem=problem)
    return LocalClassifier(models, languages)
