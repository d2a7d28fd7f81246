"""The facts that a message states, found by rule."""

from collections.abc import Iterator

import regex

from core.memory import SELF, Claim, Fact, FactKind, Source, Stance, Style
from core.text import words
from pipeline.memory.phrasing import Statement, is_small_word, pages, relation_named
from pipeline.text.phrase import Phrase
from pipeline.text.reported import own_words
from pipeline.text.sentences import sentences

_READ_CHARS, _VALUE_CHARS, _MOST = 2000, 60, 12
JUST_ONE = ("mother", "father", "wife", "husband", "partner", "boss")


def claims_in(text: str) -> tuple[Claim, ...]:
    """A question, a quotation, reported words or a supposition states nothing."""
    found: list[Claim] = []
    for sentence in sentences(own_words(text[:_READ_CHARS])):
        if "?" not in sentence and "¿" not in sentence:
            for claim in _stated(Phrase.cased(sentence)):
                if not any(claim.repeats(each) for each in found):
                    found.append(claim)
    return tuple(found[:_MOST])


def _stated(sentence: Phrase) -> Iterator[Claim]:
    for page in pages():
        doubt = page.unless.search(sentence.plain)
        for rule in page.statements:
            for match in rule.match.finditer(sentence.plain, concurrent=False):
                if (doubt is None or doubt.start() >= match.end()) and (claim := _claim(rule, sentence, match)):
                    yield claim


def _claim(rule: Statement, sentence: Phrase, match: regex.Match[str]) -> Claim | None:
    value = rule.value or tidy(rule.kind, sentence.group(match, "value"))
    what = sentence.group(match, "what")
    if what and is_small_word(what):  # "She" has a capital too
        return None
    relation = relation_named(sentence.group(match, "who") or what)
    # There may be two daughters, so one who is named goes by her name.
    by_name = what and not relation_named(what) and relation not in JUST_ONE
    about = rule.about or (what.lower() if by_name else relation) or SELF
    replaces = rule.kind is FactKind.PERSON and about in JUST_ONE and rule.stance is Stance.ALSO
    stance = Stance.ONLY if replaces else rule.stance
    return Claim(rule.kind, about, value, stance, Source.SAID, rule.confidence) if value else None


def tidy(kind: FactKind, value: str) -> str:
    """Empty if it cannot be a value of that kind."""
    said = words(value)
    if not said or all(map(is_small_word, said)) or len(value) > _VALUE_CHARS:
        return ""
    match kind:
        case FactKind.AGE:
            is_an_age = said[0].isdecimal() and int(said[0]) < 120
            return " ".join([str(int(said[0])), *said[1:2]]) if is_an_age else ""
        case FactKind.STYLE:
            return value if value in tuple(Style) else ""
        case FactKind.PERSON:
            name = regex.sub(r"['’]s$", "", value)
            return "" if relation_named(name) or said[0].isdecimal() else name.title() if name.islower() else name
        case FactKind.ALLERGY if is_small_word(said[0]):
            return ""  # "allergic to my job"
    return value


def in_place_of(held: Fact, text: str) -> tuple[Claim, ...]:
    """The right value in "it's Maya", said of a fact that was just given back to them."""
    typed = Phrase.cased(text)
    for pattern in (page.instead for page in pages()):
        if (match := pattern.fullmatch(typed.plain)) and (value := tidy(held.kind, typed.group(match, "value"))):
            both = ((held.value, Stance.NOT), (value, Stance.ALSO))
            return tuple(
                Claim(held.kind, held.about, each, stance, Source.SAID, held.confidence) for each, stance in both
            )
    return ()
