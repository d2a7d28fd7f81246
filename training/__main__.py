"""`scripts/train PUBLIC_DATA`: rebuilds the large model and the test split."""

import argparse
import gzip
import json
import logging
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from core.errors import StillhereError
from pipeline.models.local_classifier import MODEL_FOLDER
from pipeline.models.meanings import Head
from training import talk_corpus, talks, weights
from training.calibrate import calibrate
from training.corpus import Row, Split, Task, read_corpus
from training.epochs import Material
from training.export import export
from training.meanings import refit
from training.ngram_fit import fit_ngrams
from training.public import opening, read_pools, read_records
from training.requests import request_pool
from training.rounds import AFRESH, FURTHER, build_reader, model_after, run_round, with_mined
from training.wording import wording_rows

log = logging.getLogger(__name__)

_ROUNDS = [f"round{number}" for number in range(1, len(AFRESH) + 1)]
_SCORED_APART = (Task.MEANINGS, Task.DAYS)
_STEPS = ("vocabulary", *_ROUNDS, "ngrams", "export", "calibrate", "talks", "install")


def train(options: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    corpus, work, steps = read_corpus(), options.work, options.only
    excluded = {opening(record["text"]) for path in options.exclude for record in read_records(path.parent, path.name)}
    material = Material(
        [row for row in (*corpus, *wording_rows()) if row.split is Split.TRAIN],
        [*read_pools(options.public, excluded), request_pool()],
        [turn for turn in (*talk_corpus.turns(), *talk_corpus.lone_rows()) if not turn.is_held_out],
    )
    stage, rounds = work / "model", AFRESH if options.afresh else FURTHER
    start = _start(material, stage, options)
    for number, recipe in enumerate(rounds, 1):
        if f"round{number}" in steps:
            run_round(number, recipe, start, material, work, options.workers)
    if "ngrams" in steps:
        fit_ngrams(with_mined(material, len(rounds), work), stage / "ngrams.npz")
    if "export" in steps:
        export(model_after(len(rounds), start, work), stage / "encoder.onnx")
    if "calibrate" in steps:
        development = [row for row in corpus if row.split is Split.DEV and row.task not in _SCORED_APART]
        calibrate(stage, development, material.pools)
        for head in Head:
            refit(head, options.public, stage)
        _write_split(development, work / "dev-split.jsonl.gz")
    if "talks" in steps:
        talks.train(stage, work, options.workers)
    if "install" in steps:
        shutil.copytree(stage, options.into / "large", dirs_exist_ok=True)
        held_out = [row for row in corpus if row.split is Split.TEST and row.task not in _SCORED_APART]
        _write_split(held_out, options.into / "test-split.jsonl.gz")
        log.info("written to %s; `stillhere eval` scores the shipped model", options.into)


def _start(material: Material, stage: Path, options: argparse.Namespace) -> weights.Weights:
    """The weights to fine-tune. The `vocabulary` step puts their vocabulary beside the other results."""
    stage.mkdir(parents=True, exist_ok=True)
    if not options.afresh:
        if "vocabulary" in options.only:
            shutil.copytree(MODEL_FOLDER / "large", stage, dirs_exist_ok=True)
        return weights.of_an_exported_encoder(MODEL_FOLDER / "large" / "encoder.onnx")
    files = ["model.safetensors", "sentencepiece.bpe.model"]
    base = Path(snapshot_download(weights.BASE_MODEL, allow_patterns=files))
    if "vocabulary" in options.only:
        build_reader(base, material, stage)
    return weights.of_the_base_model(base)


def _write_split(rows: Sequence[Row], target: Path) -> None:
    records = (
        {"task": row.task, "lang": row.language, "labels": row.labels, "text": row.text, "context": row.context}
        for row in rows
    )
    lines = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    target.write_bytes(gzip.compress(lines.encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description="Retrain the local classifier.")
    parser.add_argument("public", type=Path, help="the folder of public sets that docs/developers/model-card.md lists")
    parser.add_argument("--only", nargs="+", choices=_STEPS, default=_STEPS, help="run these steps alone")
    parser.add_argument("--afresh", action="store_true", help="start from the base model, and not the shipped encoder")
    parser.add_argument("--workers", type=int, default=2, help="how many cores fine-tune (default: 2)")
    parser.add_argument("--work", type=Path, default=Path(__file__).parent / "out", help="where the steps keep files")
    parser.add_argument("--into", type=Path, default=MODEL_FOLDER, help="where the model goes (default: the package)")
    parser.add_argument(
        "--exclude", type=Path, nargs="*", default=[], help="JSON Lines sets to be scored, whose texts are left out"
    )
    logging.basicConfig(format="%(asctime)s %(message)s")
    for name in (__name__, "training"):
        logging.getLogger(name).setLevel(logging.INFO)
    try:
        train(parser.parse_args())
    except StillhereError as error:
        sys.exit(f"scripts/train: {error}")


if __name__ == "__main__":
    main()
