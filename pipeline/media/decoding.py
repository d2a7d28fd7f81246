"""The steps that open a stranger's file or run a media model. They run in the child process."""

import logging
from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.judgments import Language
from pipeline.media.media_models import MediaModels
from pipeline.media.speech import Speech

if TYPE_CHECKING:
    from pipeline.media.sound import Samples

_LEGIBLE = 0.5  # below it, a line is the reader's guess at a texture or an unknown script

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PictureReading:
    writing: str
    is_document: bool


def look(models: MediaModels, data: bytes) -> PictureReading | None:
    """None if it is not a picture."""
    from pipeline.media import pictures

    picture = pictures.decode(data)
    if picture is None:
        return None
    reader = models.ocr()
    from pipeline.media import documents

    try:
        lines = reader.lines(picture)
        writing = " ".join(line.text for line in lines if line.confidence >= _LEGIBLE)
        return PictureReading(writing, documents.sign_of_document(picture, lines) is not None)
    except Exception:
        log.exception("the document check failed, so the picture counts as one")
        return PictureReading("", is_document=True)


def find_speech(_: MediaModels, data: bytes) -> list["Samples"]:
    from pipeline.media import sound

    samples = sound.decode(data)
    return [] if samples is None else sound.speech(samples)


def as_wav(_: MediaModels, windows: list["Samples"]) -> bytes:
    from pipeline.media import sound

    return sound.as_wav(windows)


def hear(models: MediaModels, name: str, window: "Samples", usual: Language) -> list[Speech]:
    return models.whisper(name).hear(window, usual)


def load_reader(models: MediaModels) -> None:
    models.ocr()


def load_speech_model(models: MediaModels, name: str) -> None:
    models.whisper(name)


def fetch_speech_model(models: MediaModels, name: str) -> None:
    models.whisper_files(name)
