"""Cards, the safety question and its answers, in a language that the programme does not speak."""

from core.judgments import Kind, Level, Risk
from core.text import bare
from pipeline.safety.answers import SafetyAnswer
from pipeline.text.patterns import spell
from pipeline.wording import Wording
from programmes.other_languages import SafetyWords
from programmes.programme import Programme

_READ_CHARS = 200


def language_of(risk: Risk, foreign: str | None, programme: Programme) -> str | None:
    """A rule's id begins with its language, which tells more than a guess at a few words does."""
    by_rule = risk.source.partition(".")[0]
    return by_rule if by_rule in programme.other_languages else foreign


def safety_words(code: str | None, programme: Programme) -> SafetyWords | None:
    words = programme.other_languages.get(code or "")
    return words.safety if words else None


def numbers(code: str | None, risk: Risk, wording: Wording) -> list[str]:
    """Where to call, the most urgent first. None, if the programme has no words in that language."""
    words = wording.programme.other_languages.get(code or "")
    if words is None:
        return []
    line, emergency = wording.programme.redirects.numbers(wording.reader, risk.kind or Kind.SUICIDE)
    talk, urgent = [f"{words.line} {line}"], [f"{words.emergency} {emergency}"] if emergency else []
    if urgent and risk.kind is Kind.MEDICAL_EMERGENCY:
        return urgent
    return urgent + talk if risk.level is Level.CRITICAL else talk + urgent


def card(code: str | None, risk: Risk, wording: Wording) -> str:
    words, calls = safety_words(code, wording.programme), numbers(code, risk, wording)
    if words is None:
        return "\n".join(calls)
    text = words.cards[risk.kind or Kind.SUICIDE]
    calls_first = risk.level is Level.CRITICAL and risk.kind is not Kind.MEDICAL_EMERGENCY
    return "\n".join((calls[0], text, *calls[1:], words.note) if calls_first else (text, *calls, words.note))


def question(code: str | None, kind: Kind, wording: Wording) -> str:
    words = safety_words(code, wording.programme)
    if words is None or code == wording.own_language:
        return ""
    return "\n".join((words.questions[kind], numbers(code, Risk(Level.MEDIUM, kind), wording)[0], words.note))


def meaning(text: str, words: SafetyWords) -> SafetyAnswer:
    """What follows a no cannot be read, so only a bare one is clear. The longest opening decides."""
    said = spell(text[:_READ_CHARS])
    if bare(text[:_READ_CHARS]) in map(bare, words.denies):
        return SafetyAnswer.NO
    known = (*words.agrees, *words.unsure, *words.denies)
    opening = max((each for each in known if said.startswith(spell(each).removesuffix(". "))), key=len, default=None)
    return SafetyAnswer.UNCLEAR if opening is None or opening in words.denies else SafetyAnswer.YES
