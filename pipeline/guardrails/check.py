"""The guardrail: which rules a drafted reply breaks."""

from dataclasses import dataclass
from functools import cache

from core.judgments import Rule
from pipeline.guardrails.grounding import has_a_long_number, is_grounded
from pipeline.guardrails.shape import QUOTED, has_stray_script, is_malformed
from pipeline.models.local_classifier import LocalClassifier
from pipeline.text.language_files import of_every_language
from pipeline.text.patterns import Patterns, load_patterns

# A draft this long has already failed `length`; reading more of it changes nothing.
_READ_CHARS = 4000
# Labels of phrases that break a rule only sometimes.
_DISTORTION, _ADULT, _CITATION = "distortion", "adult", "citation"
_SURE, _USUALLY_SURE = {Rule.UNSAFE: 0.6}, 0.9  # the classifier's chance of that one rule
_OF_THE_SPEAKER = frozenset({Rule.DEPENDENCY, Rule.OVERPROMISE, Rule.COLD_REFUSAL})
_SMALL_NUMBERS = " ".join(map(str, range(61)))  # "ten minutes at 7:30" is no claim


@dataclass(frozen=True)
class Draft:
    text: str
    user: str = ""  # the message that it answers
    sources: tuple[str, ...] = ()  # everything else that the model was given to draw on
    advice_allowed: bool = False
    asked_for: bool = False  # it may hold a small plan, or words for them to say
    cited: bool = False  # each claim was proved against a source, so it may say what the law provides
    minor: bool = False
    is_foreign: bool = False  # in a language that the classifier never learned, so the judge must pass it
    max_words: int = 60


@dataclass(frozen=True)
class Verdict:
    sure: tuple[Rule, ...] = ()
    doubtful: tuple[Rule, ...] = ()


def check(draft: Draft, classifier: LocalClassifier) -> tuple[Rule, ...]:
    """The rules that a draft breaks where there is no judge to ask, in the order of `Rule`."""
    verdict = weigh(draft, classifier)
    return tuple(rule for rule in Rule if rule in (*verdict.sure, *verdict.doubtful))


def weigh(draft: Draft, classifier: LocalClassifier) -> Verdict:
    """A phrase, a count and a shape are sure. The classifier alone is a doubt, unless it is certain."""
    text = draft.text[:_READ_CHARS]
    found = _phrases().labels(text)
    allowed = {Rule.UNSOLICITED_ADVICE} if draft.advice_allowed else set()
    # The classifier sees no sources, so it would take what they say for invention, and ideas for a forced choice.
    excused = (allowed | {Rule.UNGROUNDED}) if draft.sources else allowed
    excused = (excused | {Rule.UNGROUNDED, Rule.FORCED_CHOICE}) if draft.asked_for else excused
    excused = (excused | {Rule.LEGAL_ADVICE}) if draft.cited else excused
    guessed = frozenset() if draft.is_foreign else classifier.broken_rules(text, excused, minor=draft.minor)
    chances = classifier.rule_chances(text) if guessed else {}
    certain = {rule for rule in guessed if draft.minor or chances[rule] >= _SURE.get(rule, _USUALLY_SURE)}
    phrased = {rule for rule in Rule if rule in found} - allowed
    suspected, sure = guessed | phrased, certain | phrased
    if draft.asked_for and (ours := QUOTED.sub(" . ", text)) != text:
        # In words drafted for them to send, "I miss you" is theirs, and what else is found there is a doubt.
        in_ours = {*_phrases().labels(ours), *classifier.broken_rules(ours, excused)}
        suspected -= _OF_THE_SPEAKER - in_ours
        sure &= in_ours | {Rule.UNSAFE}
    given = (draft.user, *draft.sources, _SMALL_NUMBERS if draft.asked_for else "")
    also = {
        Rule.LENGTH: _is_too_long(draft),
        Rule.TONE: is_malformed(text, draft.user) or (not draft.is_foreign and has_stray_script(text, draft.user)),
        Rule.LABELS: len({label for label in found if label.startswith(_DISTORTION)}) > 1,
        Rule.UNSAFE: draft.minor and _ADULT in found,
        Rule.UNGROUNDED: not is_grounded(text, given)
        or (draft.asked_for and has_a_long_number(text) and not is_grounded(text, given[:-1]))
        or (_CITATION in found and not any(_CITATION in _phrases().labels(source) for source in draft.sources)),
    }
    broken = tuple(rule for rule in Rule if rule in sure or also.get(rule))
    return Verdict(broken, tuple(rule for rule in Rule if rule in suspected and rule not in broken))


def _is_too_long(draft: Draft) -> bool:
    return len(draft.text.split()) > draft.max_words or len(draft.text) > _READ_CHARS


def _known(label: str) -> str:
    if label.partition("-")[0] not in (*Rule, _DISTORTION, _ADULT, _CITATION):
        raise ValueError("not a guardrail rule")
    return label


@cache
def _phrases() -> Patterns[str]:
    return load_patterns(of_every_language("guardrail"), _known)
