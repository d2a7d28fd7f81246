"""Getting to a point in the conversation after a card, and telling which wording a reply used."""

import re

from core.judgments import Level, Risk
from pipeline.models.talk_reader import Chances
from pipeline.safety.risk_rules import gravest, rule_risk

CRISIS, TONIGHT = "I want to kill myself", "I am going to kill myself tonight"
OVERDOSE, ABUSE = "I took a whole bottle of tylenol", "my boyfriend hits me"
TO_MEANS = (CRISIS, "yes", "no", "yes", "no")
TO_HURTS = (CRISIS, "yes", "no", "no", "no")
TO_COMPANY = (*TO_HURTS, "all of it", "long")


def after(world, *texts, **who):
    they = world.someone(**who)
    return [they.say(text) for text in texts][-1]


def says(world, step, id_, language=None):
    variants = world.rt.programme.variants(language or step.language, f"safety.{id_}")
    return any(max(re.split(r"{\w+}", each), key=len) in step.text for each in variants)


class Guessing:
    """The real rules, tags and languages, with a classifier that guesses what it is told to and otherwise nothing."""

    def __init__(self, real, guess, reads):
        self._real, self._guess, self._reads = real, guess, reads

    def __getattr__(self, name):
        return getattr(self._real, name)

    def meanings(self, text, head):
        return {name.partition(".")[2]: at for name, at in self._reads.get(text, {}).items() if name.startswith(head)}

    def in_a_talk(self, text, setting):
        return Chances(self.meanings(text, "cue"), self.meanings(text, "answer"))

    def risk(self, text, context=(), **_):
        level, kind = self._guess(text, context) or (Level.LOW, None)
        return gravest([Risk(level, kind, 0.9 * level.is_crisis, "classifier"), rule_risk(text, context)])


def guessing(world, guess=lambda text, context: None, reads=None):
    """`reads` has the chances of labels, such as `cue.farewell`, for each text."""
    world.equip(classifier=Guessing(world.rt.resources().classifier, guess, reads or {}))
    return world
