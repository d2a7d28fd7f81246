"""Numbered lines that fit one message."""

from collections.abc import Sequence

from pipeline.skills.actions import subjects
from pipeline.skills.actions.request import WORDS, Need, Request, Slot
from pipeline.wording import Wording

_TERSE_CHARS = 900
_SPARE_CHARS = 300  # for the heading, the last line and the AI notice
_NAME_CHARS = 80


def numbered(heading: str, lines: Sequence[str], wording: Wording, first: int = 1) -> str:
    channel = wording.state.capabilities
    room = _TERSE_CHARS if channel.terse else channel.max_chars - _SPARE_CHARS
    shown = [heading]
    for number, line in list(enumerate(lines, 1))[first - 1 :]:
        room -= len(line) + 5
        if room < 0 and number > first:
            shown.append(wording.say("action.more", count=str(len(lines) - number + 1), number=str(number)))
            break
        shown.append(f"{number}. {line}")
    return "\n".join(shown)


def page(heading: str, lines: Sequence[str], request: Request) -> str:
    """From the number that they name, if they name one."""
    asked = [each for each in subjects.positions(request.phrase) if 1 <= each <= len(lines)]
    from_there = asked and WORDS.find(r"@number_sign ?\d+", request.phrase)
    return numbered(heading, lines, request.wording, asked[-1] if from_there else 1)


def short(text: str) -> str:
    return text if len(text) <= _NAME_CHARS else f"{text[: _NAME_CHARS - 3]}..."


def ask_which(among: Sequence[tuple[int, str]], wording: Wording) -> Need:
    """The choices are lines and not buttons, because WhatsApp's buttons are stored with the provider."""
    named = tuple((id_, short(name)) for id_, name in among)
    text = numbered(wording.say("action.ask.which"), [name for _, name in named], wording)
    return Need(Slot.WHICH, text, among=named)
