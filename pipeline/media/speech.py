"""What was made out in a stretch of sound. The parent process reads it without loading a model's library."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Speech:
    text: str
    sure: bool
