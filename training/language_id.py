"""`python -m training.language_id PUBLIC_DATA` rebuilds the language model and its list of our words."""

import argparse
import gzip
import json
import random
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import fasttext
import yaml

from core.judgments import OTHER_LANGUAGE, Language
from core.text import fold, words
from pipeline.models.language import MODEL_FILE, WORDS_FILE, modelled_words
from pipeline.text.spelling import romanise
from training.corpus import Split, read_corpus, split_of

# fastText initialises a tenth of its matrix in each thread, so with fewer it trains on stray memory.
_THREADS = 11
_PHRASES = Path(__file__).with_name("languages.yaml")
_SHIPPED = Path(__file__).parent.parent / "pipeline/models/weights" / MODEL_FILE
_PUBLIC = ("talk_*.jsonl", "langid_hinglish_top.jsonl")
_LINES = {Language.ENGLISH: 120_000, Language.SPANISH: 60_000, Language.HINGLISH: 60_000, Language.HINDI: 20_000}
_LINES_OF_ANOTHER = 10_000
_USUAL = 2  # times
_MIXED_WITH_ENGLISH = (Language.HINGLISH, Language.SPANISH, "tl", "sw")
_ROMANISED = ("bn", "ta", "te", "ml", "kn", "mr")


def train_world(public: Path, target: Path) -> None:
    """The model that tells our languages from the others that are written in the same scripts."""
    chance = random.Random(0)
    sentences: dict[str, list[list[str]]] = defaultdict(list)
    for code, text in _sentences(public):
        if said := modelled_words(text):
            sentences[code].append(said)
    listed = yaml.safe_load(_PHRASES.read_text(encoding="utf-8"))
    phrases = {code: [modelled_words(phrase) for phrase in text.split("|")] for code, text in listed.items()}
    ours = Counter(
        fold(word) for code in _LINES for row in (*sentences[code], *phrases.get(code, []) * _USUAL) for word in row
    )
    usual = sorted(word for word, count in ours.items() if count >= _USUAL and word.isascii())
    target.with_name(WORDS_FILE).write_bytes(gzip.compress(" ".join(usual).encode(), mtime=0))
    # What is left of a language in another script is a few stray names.
    codes = sorted({code for code, rows in sentences.items() if len(rows) > 100} | set(phrases))
    strangers = sorted({word for code in codes if code not in _LINES for row in sentences[code][:300] for word in row})
    strangers = [word for word in strangers if len(word) > 4 and fold(word).isascii()]
    lines = []
    for code in codes:
        for _ in range(_LINES.get(code, _LINES_OF_ANOTHER)):
            if code in phrases and (not sentences[code] or chance.random() < (0.08 if code in _LINES else 0.25)):
                said = [word for phrase in chance.choices(phrases[code], k=chance.randint(1, 2)) for word in phrase]
            else:
                said = _fragment(chance.choice(sentences[code]), chance)
            if code in _LINES and len(said) > 1 and chance.random() < 0.15:
                # A name, a dish or a medicine from anywhere leaves the message in its language.
                said.insert(chance.randint(0, len(said)), chance.choice(strangers))
            if code in _MIXED_WITH_ENGLISH and len(said) > 3 and chance.random() < 0.1:
                said = [*_fragment(chance.choice(sentences[Language.ENGLISH]), chance)[: len(said)], *said]
            line = " ".join(_mistyped(word, chance) for word in said)
            lines.append(f"__label__{code} {fold(line) if chance.random() < 0.5 else line}")
    chance.shuffle(lines)
    _fit(lines, target, cutoff=150_000, dim=32, maxn=5, bucket=500_000, epoch=4, lr=0.5, minCount=3)


def _sentences(public: Path) -> Iterator[tuple[str, str]]:
    rows = [(str(row.language), row.text) for row in read_corpus() if row.split is Split.TRAIN]
    for path in sorted(path for pattern in _PUBLIC for path in public.glob(pattern)):
        with path.open(encoding="utf-8") as lines:
            records = [json.loads(line) for line in lines]
        rows += [
            (each["lang"], each["text"]) for each in records if split_of(each.get("group") or each["id"]) is Split.TRAIN
        ]
    for code, text in rows:
        yield code, text
        if code == Language.HINDI or code in _ROMANISED:
            yield Language.HINGLISH if code == Language.HINDI else OTHER_LANGUAGE, _in_latin_letters(text)


def _in_latin_letters(text: str) -> str:
    """Unicode lays out each Indian script as it does Devanagari."""
    text = "".join(chr(0x900 + ord(sign) % 0x80) if "\u0980" <= sign <= "\u0d7f" else sign for sign in text)
    text = unicodedata.normalize("NFC", text).translate(str.maketrans("ॆॊऎऒळऴऩऱ", "ेोएओललनर"))
    return " ".join(word for word in map(romanise, words(text)) if word.isascii())


def _fragment(said: list[str], chance: random.Random) -> list[str]:
    length = chance.choice((2, 2, 3, 3, 4, 5, 7, 12))
    start = chance.randint(0, max(0, len(said) - length))
    return said[start : start + length]


def _mistyped(word: str, chance: random.Random) -> str:
    """Now and then a letter is dropped or doubled, which also makes the model learn letters and not just words."""
    if len(word) < 4 or chance.random() > 0.15:
        return word
    at = chance.randrange(1, len(word))
    return word[:at] + word[at] * chance.choice((0, 0, 2)) + word[at + 1 :]


def _fit(lines: list[str], target: Path, *, cutoff: int, **options: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "lines.txt"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        model = fasttext.train_supervised(str(path), minn=2, thread=_THREADS, verbose=0, **options)
        model.quantize(str(path), cutoff=cutoff, qnorm=True, thread=_THREADS, verbose=0)
    model.save_model(str(target))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.language_id", description=train_world.__doc__)
    parser.add_argument("public", type=Path, help="the folder of the sets in docs/developers/model-card.md")
    parser.add_argument("--into", type=Path, default=_SHIPPED, help="the file to write (default: the shipped one)")
    options = parser.parse_args()
    if not any(options.public.glob(_PUBLIC[0])):
        parser.error(f"{options.public} holds no {_PUBLIC[0]}")
    train_world(options.public, options.into)


if __name__ == "__main__":
    main()
