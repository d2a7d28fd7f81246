"""`python -m training.vectors PUBLIC_DATA`: refits the map from the encoder's state to sentence vectors.

It is a ridge regression onto a published sentence model. The shipped programmes' vectors are stored with it.
"""

import argparse
import hashlib
import random
import shelve
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from core.judgments import Language
from core.text import words
from core.vectors import Array, pack
from pipeline.memory.search_terms import glossed, language_of
from pipeline.models.embeddings import FILE, Embedder
from pipeline.models.local_classifier import MODEL_FOLDER, load_classifier
from pipeline.skills import meaning
from programmes.loader import load_programme
from training.corpus import Task, read_corpus
from training.public import read_records
from training.stock_vectors import StockModel

_CACHE = Path.home() / ".cache" / "stillhere-training" / "stock-vectors"
_PUBLIC = {
    "personachat": 1500, "sad": 500, "offmychest": 500, "clinc150": 500, "mtsdialog": 200, "topicalchat": 200,
    "tatoeba_es": 1200, "massive_es": 400, "tatoeba_hi": 700, "massive_hi": 300, "hinglish_top": 400,
}  # fmt: skip
_CORPUS = {"en": 300, "es": 300, "hi": 300, "hi-Latn": 700}
_WORDS = range(4, 23)
_RIDGE = 1000


def texts_to_fit(public: Path) -> list[str]:
    """None is a check-in of the corpus, since `bench.recall` searches among those."""
    rows = [row for row in read_corpus() if row.task in (Task.TAGS, Task.RISK)]
    pools = [
        ([each["text"] for each in read_records(public, f"talk_{name}.jsonl")], most) for name, most in _PUBLIC.items()
    ]
    pools += [([row.text for row in rows if row.language == language], most) for language, most in _CORPUS.items()]
    dice = random.Random(0)
    usable = ((sorted({text for text in pool if len(text.split()) in _WORDS}), most) for pool, most in pools)
    return [text for pool, most in usable for text in dice.sample(pool, most)]


def _views(text: str) -> list[str]:
    """The stock model reads no Hinglish and little Hindi, so it is shown the English of their words."""
    language = language_of(said := words(text))
    if language not in (Language.HINDI, Language.HINGLISH):
        return [text]
    english = " ".join(word if gloss is None else gloss for word, gloss in glossed(said) if gloss != "")
    return [text, english] if language is Language.HINDI else [english]


def targets(texts: Sequence[str]) -> Array:
    """Kept on disk, since they are the same for every encoder."""
    _CACHE.parent.mkdir(parents=True, exist_ok=True)
    with shelve.open(_CACHE) as kept:
        if missing := set(texts) - set(kept):
            stock = StockModel()
            for text in missing:
                summed = sum(map(stock.embed, _views(text)), np.float32(0))
                kept[text] = summed / np.linalg.norm(summed)
        return np.array([kept[text] for text in texts])


def fit(states: Array, wanted: Array) -> dict[str, Array]:
    centre, spread = states.mean(0), states.std(0)
    plain = (states - centre) / spread
    solved = np.linalg.solve(plain.T @ plain + _RIDGE * np.eye(len(centre)), plain.T @ wanted)
    weights = (solved / spread[:, None]).astype(np.float16)
    return {"weights": weights, "bias": wanted.mean(0) - centre @ weights.astype(np.float32)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.vectors", description=__doc__)
    parser.add_argument("public", type=Path)
    texts, classifier = texts_to_fit(parser.parse_args().public), load_classifier()
    # The first half of the state is the tokens' mean. The other half looks for risk, and makes search worse.
    states, _ = np.split(np.array([classifier.vector(text) for text in texts]), 2, axis=1)
    encoder = hashlib.sha256((MODEL_FOLDER / "large" / "encoder.onnx").read_bytes()).hexdigest()
    fitted = fit(states, targets(texts))

    def save(shipped: dict[str, Array]) -> None:
        vectors = np.array([np.frombuffer(pack(each), np.int8) for each in shipped.values()])
        keys = np.array(list(shipped), "S")
        np.savez(FILE, weights=fitted["weights"], bias=fitted["bias"], encoder=encoder, keys=keys, vectors=vectors)

    save({})
    embedder = Embedder(None, classifier)
    content = sorted({text for name in ("general", "caregiver") for text in meaning.texts_of(load_programme(name))})
    save(dict(zip(map(embedder.key, content), embedder.embed(content) or (), strict=True)))
    print(f"fitted to {len(texts)} texts, and stored the vectors of {len(content)}")


if __name__ == "__main__":
    main()
