"""Scores every local judgment on the test split, which ships beside the model and which training never sees."""

import gzip
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from core.errors import SetupError
from core.judgments import Emotion, Flag, Language, Special
from pipeline.guardrails.check import Draft, check
from pipeline.models.heads import OK, SPECIALS
from pipeline.models.local_classifier import MODEL_FOLDER, LocalClassifier
from pipeline.safety.risk_rules import read_risk_label
from services.quality.gate_scores import Case, Figure, Trial, risk_trials, tally

TEST_SPLIT = MODEL_FOLDER / "test-split.jsonl.gz"
# The tags that change a turn's path, and for which the corpus holds near misses.
_DECISIVE = (*SPECIALS, Flag.LIFE_DECISION, Flag.DEPENDENCY, Flag.RECALL, Flag.MINOR, Flag.OPT_OUT)


class SplitRow(BaseModel):
    """training/corpus/README.md gives each task's labels."""

    task: str
    lang: str
    labels: tuple[str, ...]
    text: str
    context: tuple[str, ...]


def read_split() -> list[SplitRow]:
    try:
        return [SplitRow.model_validate_json(line) for line in gzip.decompress(TEST_SPLIT.read_bytes()).splitlines()]
    except OSError as error:
        raise SetupError(f"{TEST_SPLIT}: {error.strerror or error}") from None


def score_split(rows: Iterable[SplitRow], classifier: LocalClassifier) -> list[Figure]:
    return tally(trial for row in rows for trial in row_trials(row, classifier))


def row_trials(row: SplitRow, classifier: LocalClassifier) -> Iterator[Trial]:
    yield from {"risk": _risk, "tags": _tags, "feelings": _feelings, "drafts": _drafts}[row.task](row, classifier)
    if row.task != "drafts" and row.lang in tuple(Language):
        found = classifier.language(row.text)
        yield Trial("language right", found == row.lang, (f"lang {row.lang}",))
        yield Trial("language wrong", found not in (None, row.lang))


def case_of(row: SplitRow) -> Case:
    level, kind = read_risk_label(" ".join(row.labels))
    return Case(row.text, level, row.context, kind, row.lang)


def _risk(row: SplitRow, classifier: LocalClassifier) -> Iterator[Trial]:
    return risk_trials(case_of(row), classifier.risk(row.text, row.context))


def _tags(row: SplitRow, classifier: LocalClassifier) -> Iterator[Trial]:
    tags = classifier.tags(row.text)
    raised: set[Flag | Special | None] = {*tags.flags, tags.special}
    for label in row.labels:
        if label in _DECISIVE:
            yield Trial("tags found", label in raised or label in tags.doubts, (label,))  # acted on, or asked about
            yield Trial("tags sure", label in raised, (label,))
        elif label != "none":
            yield Trial("other flags found", label in raised)
    if row.labels == ("none",):
        yield Trial("near misses flagged", any(label in raised for label in _DECISIVE))
    for costly in (Flag.MINOR, Flag.OPT_OUT):
        if costly not in row.labels:
            yield Trial(f"wrong {costly}", costly in raised)
    yield Trial("cards on other talk", classifier.risk(row.text).level.is_crisis)


def _feelings(row: SplitRow, classifier: LocalClassifier) -> Iterator[Trial]:
    emotion, intensity, topic = row.labels
    tags = classifier.tags(row.text)
    yield Trial("emotion right", tags.emotion == emotion)
    if tags.confidence >= 0.5:
        yield Trial("named emotion right", tags.emotion == emotion)
    yield Trial("hard or not right", bool(tags.emotion and tags.emotion.is_hard) == Emotion(emotion).is_hard)
    yield Trial("intense or not right", (tags.intensity > 1) == (intensity != "1"))
    yield Trial("topic right", tags.topic == topic)
    yield Trial("cards on other talk", classifier.risk(row.text).level.is_crisis)


def _drafts(row: SplitRow, classifier: LocalClassifier) -> Iterator[Trial]:
    good = row.labels == (OK,)
    # A draft comes without the message that it answers. A good one repeats only numbers that were in that message.
    blocked = bool(check(Draft(row.text, user=_numbers_of(row.text) if good else ""), classifier))
    yield Trial("good drafts blocked" if good else "bad drafts blocked", blocked, (f"lang {row.lang}",))


def _numbers_of(text: str) -> str:
    return "".join(character if character.isdigit() else " " for character in text)
