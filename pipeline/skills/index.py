"""A programme's skills, compiled once for matching."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.judgments import Language
from pipeline.skills import rule_matcher
from pipeline.skills.rule_matcher import Signs
from pipeline.skills.skill_classifier import Features, SkillClassifier, features_of
from programmes.skills import Skill, Skills

CHECKIN = ""  # the owner of the examples that ask for no skill
_EMBEDDED = 4  # examples of a skill; the model is multilingual, and each vector lengthens the first start


@dataclass(frozen=True)
class Matcher:
    skill: Skill
    rules: tuple[tuple[tuple[Signs, ...], Signs], ...]  # what each needs, and what rules it out
    cues: Mapping[str, float]

    def rule_strength(self, said: Signs) -> int:
        """How many parts its most exacting rule has, of those that hold."""
        lacks = said.isdisjoint
        return max([len(needs) for needs, unless in self.rules if not any(map(lacks, needs)) and lacks(unless)] or [0])

    def cue_strength(self, said: Signs) -> float:
        """The best cue counts in full, and each one after it for half as much as the one before."""
        found = sorted((self.cues[cue] for cue in said.intersection(self.cues)), reverse=True)
        return sum(weight / 2**rank for rank, weight in enumerate(found))


@dataclass(frozen=True)
class Index:
    matchers: tuple[Matcher, ...]
    terms: Mapping[str, Signs]
    examples: Mapping[str, Mapping[Language, tuple[str, ...]]]  # by a skill's id

    def read(self, text: str) -> Signs:
        return rule_matcher.read(text, self.terms["filler"])

    def has(self, term: str, said: Signs) -> bool:
        return not said.isdisjoint(self.terms[term])

    def likeness(self, text: str, said: Signs) -> dict[str, float]:
        return self._fitted.to(self._features(text, said))

    @cached_property
    def embedded(self) -> dict[str, str]:
        """The examples that get a vector, each with its skill's id."""
        return {
            text: id
            for id, written in self.examples.items()
            for text in [text for texts in written.values() for text in texts][: _EMBEDDED if id else 10 * _EMBEDDED]
        }

    @cached_property
    def _fitted(self) -> SkillClassifier:
        texts = [(id, text) for id, written in self.examples.items() for each in written.values() for text in each]
        return SkillClassifier([(id, self._features(text, self.read(text))) for id, text in texts])

    @cached_property
    def _owners(self) -> dict[str, list[str]]:
        """For each phrase, the terms and the skills that list it."""
        owners = defaultdict(list)
        listed = {f"<{name}>": phrases for name, phrases in self.terms.items()}
        for name, phrases in (listed | {f"[{each.skill.id}]": frozenset(each.cues) for each in self.matchers}).items():
            for phrase in phrases:
                owners[phrase].append(name)
        return dict(owners)

    def _features(self, text: str, said: Signs) -> Features:
        return features_of(text, {name for sign in said for name in self._owners.get(sign, ())})


@lru_cache(maxsize=4)
def index_of(skills: Skills) -> Index:
    terms = {name: rule_matcher.compiled(phrases, {}) for name, phrases in skills.terms.items()}
    named = {f"<{name}>": compiled for name, compiled in terms.items()}

    def group(phrases: tuple[str, ...]) -> Signs:
        return frozenset().union(*(named.get(each) or rule_matcher.compiled([each], skills.terms) for each in phrases))

    cues = {id: group(skill.cues) for id, skill in skills.by_id.items()}
    shared = Counter((skill.workflow, cue) for id, skill in skills.by_id.items() for cue in cues[id])
    matchers = tuple(
        Matcher(
            skill,
            tuple((tuple(map(group, rule.needs)), group(rule.unless)) for rule in skill.rules),
            # A longer phrase is less likely to be there by chance.
            {cue: (1 + 0.1 * min(cue.count(" "), 2)) / shared[skill.workflow, cue] for cue in cues[id]},
        )
        for id, skill in skills.by_id.items()
    )
    return Index(matchers, terms, {CHECKIN: skills.checkins} | {id: each.examples for id, each in skills.by_id.items()})
