"""What the code needs to know of each language that is spoken in full, from languages.yaml."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from core.files import read_as


class Traits(BaseModel, extra="forbid", frozen=True):
    name: str  # in English
    also_called: tuple[str, ...] = ()  # in an operator's spreadsheet
    for_a_model: str  # what a prompt asks for
    locale: str  # for the names of days and months
    clock: Literal["12", "24"]
    day: str  # a CLDR date pattern
    fits_gsm7: bool = False  # so a stray accent would double the price of an SMS
    verb_last: bool = False
    stemmer: str | None = None  # Snowball's name for it; search then reads its search_*.txt files
    telling_ending: str | None = None  # a regular expression, by which search tells its words from English ones
    also_heard_as: tuple[str, ...] = ()  # by Whisper
    # For the answer to a question with choices:
    numbers: tuple[str, ...]  # the spellings of one to nine
    around_a_choice: str
    units: str


TRAITS = read_as(dict[str, Traits], Path(__file__).with_suffix(".yaml"))
