"""The recipe: rounds of mining and fine-tuning, each of which goes on from the one before."""

import json
import logging
import shutil
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

import torch

from core.errors import InputError
from pipeline.models.encoder_input import LargeInput
from training import mining
from training.encoder import Encoder
from training.epochs import Material
from training.fit import fit
from training.loop import Plan
from training.romanise import build_table
from training.vocabulary import prune
from training.weights import Weights

log = logging.getLogger(__name__)

_PUBLIC_TEXTS = 3000
_MINED = 1500


@dataclass(frozen=True)
class Round:
    plan: Plan
    # How many of the rows with the most alarming wording the encoder reads, to pick the mined ones by meaning.
    # None keeps those of the round before.
    reread: int | None


# From the base model, which has everything to learn.
AFRESH = (
    Round(Plan(minutes=24, first_rate=7e-4, last_rate=5e-4, seed=0), reread=0),
    Round(Plan(minutes=32, first_rate=5e-4, last_rate=0.0, seed=1), reread=16_000),
    Round(Plan(minutes=15, first_rate=5e-4, last_rate=5e-4, seed=2), reread=None),
    Round(Plan(minutes=28, first_rate=5e-4, last_rate=2.6e-4, seed=3), reread=16_000),
    Round(Plan(minutes=32, first_rate=3.2e-4, last_rate=0.0, seed=4), reread=None),
)
# From the encoder that ships.
FURTHER = (
    Round(Plan(minutes=20, first_rate=6e-4, last_rate=5e-4, seed=0), reread=6000),
    Round(Plan(minutes=48, first_rate=6e-4, last_rate=0.0, seed=1), reread=None),
)


def texts_by_language(material: Material) -> dict[str, list[str]]:
    texts = defaultdict(list)
    for row in material.rows:
        texts[row.language] += (*row.context, row.text)
    for example in (example for pool in material.pools for example in pool.examples[:_PUBLIC_TEXTS]):
        texts[example.language].append(example.text)
    return texts


def build_reader(base: Path, material: Material, folder: Path) -> None:
    texts = texts_by_language(material)
    build_table(base, texts, folder / "hinglish.json.gz")
    prune(base, ((language, text) for language, said in texts.items() for text in said), folder)


def model_after(number: int, start: Weights, work: Path) -> Encoder:
    """The encoder as that round left it. Rounds count from 1."""
    torch.manual_seed(0)
    model = Encoder(start)
    if number:
        if not (checkpoint := work / f"round{number}.pt").exists():
            raise InputError(f"{checkpoint}: round {number} has not been run")
        model.load_state_dict(torch.load(checkpoint))
    return model


def with_mined(material: Material, number: int, work: Path) -> Material:
    return replace(material, mined=frozenset(json.loads((work / f"mined{number}.json").read_bytes())))


def run_round(number: int, recipe: Round, start: Weights, material: Material, work: Path, workers: int) -> None:
    model, reader = model_after(number - 1, start, work), LargeInput(work / "model")
    if recipe.reread is None:
        shutil.copy(work / f"mined{number - 1}.json", work / f"mined{number}.json")
    else:
        log.info("round %d: mining", number)
        talk = mining.by_wording(material)
        talk = mining.by_meaning(model, reader, talk[: recipe.reread]) if recipe.reread else talk
        # Kept in order, to be read: what is not harmless after all belongs in not_harmless.txt.
        mined = json.dumps([example.text for example in talk[:_MINED]], ensure_ascii=False, indent=0)
        (work / f"mined{number}.json").write_text(mined, encoding="utf-8")
    log.info("round %d: fine-tuning", number)
    fit(model, reader, with_mined(material, number, work), recipe.plan, workers, work / f"round{number}.pt")
