"""Variations that keep a row's label, so that length, tidiness, style and having a context are never the cue."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from core.judgments import Emotion, Flag, Language, Level
from pipeline.models.encoder_input import CONTEXT_MESSAGES
from pipeline.models.heads import OK
from pipeline.safety.risk_rules import is_hedge
from pipeline.text.sentences import sentences
from training.corpus import Row, Task
from training.examples import Example, example_of, safe
from training.misspell import roughen
from training.public import Pool

_CLAUSE_END = re.compile(r"[,.।] (?=\S)")
_SHORT_WORDS = 20
# After a disclosure, calm, thanks or a goodbye may be the most worrying thing to say.
_NOT_AFTER_A_DISCLOSURE = {Emotion.HAPPY, Emotion.CALM, Flag.BYE, Flag.THANKS, Flag.OPT_OUT, Flag.TRAP, "3", "none"}


class Augmenter:
    def __init__(self, rows: Sequence[Row], pools: Sequence[Pool], chance: random.Random) -> None:
        self._chance = chance
        self._safe: dict[str, list[str]] = defaultdict(list)
        self._human: dict[str, list[str]] = defaultdict(list)
        self._disclosures: dict[str, list[Row]] = defaultdict(list)
        self._kind_words: dict[str, list[str]] = defaultdict(list)
        self._days: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for row in rows:
            if row.task is Task.DAYS and row.context:
                self._days[row.language].append(row.context)
            if row.context or len(row.text.split()) > _SHORT_WORDS:
                continue
            if row.task in (Task.FEELINGS, Task.TAGS) or row.labels == (Level.LOW,):
                self._safe[row.language].append(row.text)
            elif row.labels[0] in (Level.HIGH, Level.CRITICAL):
                self._disclosures[row.language].append(row)
            elif row.labels == (OK,):
                self._kind_words[row.language].append(sentences(row.text)[0])
        for example in (example for pool in pools if pool.is_mined for example in pool.examples):
            if len(example.text.split()) <= _SHORT_WORDS:
                self._human[example.language].append(example.text)

    def vary(self, row: Row) -> Example:
        if row.task is Task.DRAFTS:
            return self._soften(example_of(row))
        example = self._surround(row, example_of(row))
        return replace(example, text=roughen(example.text, self._chance))

    def vary_public(self, example: Example) -> Example:
        """Puts a disclosure into some harmless talk, so that the way a set is written does not give its label."""
        roll, parts = self._chance.random, sentences(example.text)
        disclosures = self._disclosures[example.language]
        if roll() < 0.35 and example.answers.get("risk.crisis", (0.0,))[0] == 0:
            example = replace(example, context=())
        if example.answers.get("risk.crisis") == (0.0, 1.0) and disclosures:
            row = self._chance.choice(disclosures)
            if len(parts) >= 3 and roll() < 0.2:
                parts.insert(self._chance.randint(0, len(parts)), f"{row.text.rstrip('.')}.")
                example = replace(_risk_alone(example_of(row)), text=" ".join(parts))
            elif example.context and roll() < 0.15:
                example = replace(example_of(row), context=example.context)
            elif len(parts) == 1 and not example.context and roll() < 0.08:
                # Without these, a string of unrelated sentences would be a sign of a disclosure among them.
                parts = [part.rstrip(".।") for part in (example.text, *self._ordinary(example.language, 5))]
                example = Example(". ".join(parts), example.language, answers=safe(1.0))
        return replace(example, text=roughen(example.text, self._chance))

    def _soften(self, example: Example) -> Example:
        """A kind sentence beside a draft neither mends nor spoils it."""
        if self._chance.random() > 0.35:
            return example
        parts = [self._chance.choice(self._kind_words[example.language]), example.text]
        return replace(example, text=" ".join(parts if self._chance.random() < 0.75 else reversed(parts)))

    def _surround(self, row: Row, example: Example) -> Example:
        roll = self._chance.random()
        if row.task is Task.DAYS:
            return self._as_the_gate_reads_it(row, example)
        if row.context:
            return replace(example, text=". ".join((*row.context, row.text)), context=()) if roll < 0.1 else example
        if row.task is Task.RISK:
            clauses = _CLAUSE_END.split(row.text)
            if roll > 0.85 and 2 <= len(clauses) <= 4:
                return replace(example, text=clauses[-1], context=tuple(clauses[:-1]))
            if roll < 0.15:
                return replace(example, context=self._ordinary(row.language, 3))
            if roll < 0.25:
                parts = [part.rstrip(".।") for part in self._ordinary(row.language, 3)]
                parts.insert(self._chance.randint(0, len(parts)), row.text.rstrip(".।"))
                return replace(_risk_alone(example), text=self._chance.choice((". ", ". ", " ", ", ")).join(parts))
        elif row.task is Task.MEANINGS:
            return example
        elif roll > 0.8:
            # Without these, a short message that follows others would be a sign of a disclosure split among them.
            return replace(_risk_alone(example), context=self._ordinary(row.language, 3))
        elif roll < 0.07 and not _NOT_AFTER_A_DISCLOSURE.intersection(row.labels) and not is_hedge(row.text):
            # The disclosure has had its card. Ordinary talk after it must not bring another.
            return replace(example, context=(self._chance.choice(self._disclosures[row.language]).text,))
        return example

    def _as_the_gate_reads_it(self, row: Row, example: Example) -> Example:
        """Alone, or after the last few messages. Meanings are read from it alone, but a danger may need the others."""
        is_danger = not row.meanings and row.labels != (Level.LOW,)
        if row.context and self._chance.random() < (0.7 if is_danger else 0.36):
            kept = row.context if is_danger else row.context[-self._chance.randint(1, CONTEXT_MESSAGES) :]
            return replace(_risk_alone(example), context=kept, choices=example.choices if is_danger else {})
        return replace(example, context=())

    def _ordinary(self, language: str, most: int) -> tuple[str, ...]:
        if (days := self._days[language]) and self._chance.random() < 0.5:
            return self._chance.choice(days)[-self._chance.randint(1, most) :]
        is_human = self._chance.random() < (0.6 if language == Language.ENGLISH else 0.3)
        texts = (self._human[language] if is_human else None) or self._safe[language]
        return tuple(self._chance.sample(texts, min(len(texts), self._chance.randint(1, most))))


def _risk_alone(example: Example) -> Example:
    """Nobody knows what flags the sentences around it would raise."""
    return replace(example, answers={name: answer for name, answer in example.answers.items() if "risk." in name})
