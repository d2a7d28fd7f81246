"""Telling a command about memory, or a question about one fact, from everything else that people write."""

from dataclasses import dataclass
from functools import lru_cache

import regex

from core.memory import SELF, WHOEVER, FactKind
from pipeline.memory.phrasing import Act, is_small_word, pages, relation_named
from pipeline.text.phrase import Phrase

_READ_CHARS = 300
_BOT_NAME = regex.compile(r"^(/\w+)@\w+")


@dataclass(frozen=True)
class Command:
    act: Act
    rest: str = ""  # a name, a number, a subject, or the message that follows "off the record"


def parse(text: str) -> Command | None:
    """A command is the whole message. Only "off the record" may open a long one."""
    found = (each for each in _readings(text) if each.act is not Act.MAY_FORGET)
    # "No, that's wrong" also reads as a plain "no", and one language's whole phrase as the opening of another's.
    return min(found, key=lambda each: (each.act is Act.ACTUALLY, bool(each.rest)), default=None)


def may_forget(text: str) -> Command | None:
    """Looser words, which may be a request to forget something or only a sigh."""
    return next((each for each in _readings(text) if each.act is Act.MAY_FORGET), None)


@lru_cache(maxsize=32)  # a turn asks several times
def _readings(text: str) -> tuple[Command, ...]:
    typed = Phrase.cased(_BOT_NAME.sub(r"\1", text[:_READ_CHARS].strip()))
    return tuple(
        Command(act, typed.group(match, "rest"))
        for page in pages()
        for act, pattern in page.commands.items()
        if (act is Act.OFF_RECORD or len(text) <= _READ_CHARS)
        and (match := pattern.fullmatch(typed.plain, concurrent=False))
    )


def goes_off_record(text: str) -> bool:
    command = parse(text)
    return command is not None and command.act is Act.OFF_RECORD


def fact_asked_for(text: str) -> tuple[FactKind, str] | None:
    """The kind of fact, and whom it is about: WHOEVER for "she" or "the kids"."""
    for typed in map(Phrase.cased, [text[:_READ_CHARS], *regex.split("[,?.।]", text[:_READ_CHARS])]):
        for kind, pattern in (each for page in pages() for each in page.questions.items()):
            if match := pattern.fullmatch(typed.plain, concurrent=False):
                whom = typed.group(match, "who") or typed.group(match, "what")
                if not is_small_word(whom):
                    return kind, relation_named(whom) or whom.lower() or (
                        WHOEVER if typed.group(match, "others") else SELF
                    )
    return None
