"""Telling the thing that a request is about from the words that ask for it."""

from collections.abc import Iterable, Sequence

from core.text import words
from pipeline.memory.phrasing import is_small_word
from pipeline.skills.actions.request import WORDS
from pipeline.text import answers
from pipeline.text.phrase import Phrase

_GAP = r"[\0 ,.!:;\-]*"
_LEAD_IN = r"^(?:(?:@hesitation|@not_yet|@and @remind),? )*@link(?: @link(?= ))?(?: @hesitation)*"
# "Can you put that in the diary", as the whole of a clause.
SAVING = (
    r"(?<=^|[,.!?;।\0] ?|@asking )(?:(?:@asking|@closing),? )*"
    r"(?:(?:@putting|@saving) (?:@pronoun(?: @pronoun)?)|@saving_it)"
    r"(?: (?:@into|@own|@diary|@appointment|@closing))*(?=\W*$| ?[,.!?])"
)
REMOVAL = r"@remove|@clearing|@taking(?: [^ ,.]+){1,3} @off"
REGROUPING = r"(?P<one>@one_thing)|(?:(?P<count>[2-9]|@how_many) )?@separate|(?P<count>[2-9]|@how_many) @things(?=\W*$)"
REFILING = r"^(?!.*@remind)(?:.*@merging|(?:@asking\W+)*@refiling .+ @towards)"
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}


def without_asking(phrase: Phrase) -> Phrase:
    return WORDS.take(rf"(?<=^{_GAP})@asking(?:[\0 ,.!]+@asking)*(?! @case_mark\b)", phrase)[1]


def is_one_more(text: str) -> bool:
    """It opens with "and" or "also", and is no request by itself."""
    phrase = Phrase.of(text)
    return bool(WORDS.find(r"^(?:@asking\W+){0,2}(?:@and|@as_well)", phrase)) and not WORDS.find("@remind", phrase)


def asks_for_something(text: str) -> bool:
    """It has a word for what to do, or speaks to us. "The council tax" only names a thing."""
    return (
        WORDS.find(f"@remind|@list|@putting|@saving|@setting|@changing|@addressing|{REMOVAL}", Phrase.of(text))
        is not None
    )


def only_saves(text: str) -> bool:
    return WORDS.pattern(rf"{SAVING}\W*").fullmatch(Phrase.of(text).plain) is not None


def without_closing(text: str) -> str:
    phrase = WORDS.take(r"@closing(?:[ ,.]+@closing)*(?=\W*$)", Phrase.of(text))[1]
    return unquoted(phrase.rest.rstrip("?!¿¡ ").lstrip("¿¡"))


def unquoted(text: str) -> str:
    text = " ".join(text.split())
    return text[1:-1].strip() if len(text) > 1 and _QUOTES.get(text[0]) == text[-1] else text


def trimmed(text: str) -> str:
    """Empty if nothing is left but "it" or "something"."""
    phrase = WORDS.drop(rf"{_LEAD_IN}|(?<=[.!] )@sign_off.*", Phrase.of(text))
    phrase = Phrase.of(without_closing(phrase.rest))
    if verb := WORDS.find("@doing$", phrase):
        return f"{phrase.part(0, verb.start())} {WORDS.meaning('doing', verb[0])}".strip()
    return "" if names_nothing(WORDS.drop("^@to_do(?= @pronoun$)", phrase).rest) else phrase.typed


def around(phrase: Phrase, anchor: str) -> str:
    """What is to be kept from "make a note that ...", "... for my doctor" and their like."""
    following = rf"(?:(?: (?:@frame_after|@closing|{anchor}))+(?= ?:)|(?:\.? (?:@frame_after|{anchor}))*)"
    found = WORDS.find(rf"(?:(?:@frame|@asking)[ ,]+)*{anchor}{following}", phrase)
    phrase = WORDS.drop(r"(?<=\w\W+)@trailer(?=\W*$)", phrase)
    if found is None:
        return unquoted(without_asking(WORDS.drop(r"^(?:[^.]*\. )?@adding @frame_after", phrase)).rest)
    opening = WORDS.take(r"^(?:(?:@asking|@frame)[ ,]+)*(?:@asking|@frame)", phrase)[1]
    before = without_closing(opening.part(0, found.start()))
    after = phrase.part(found.end())
    after = after if without_closing(after) else ""
    is_within = not (WORDS.follows(" ?[:-]", phrase, found.end()) or WORDS.precedes("[.!?।] ", phrase, found.start()))
    if before and after and is_within:
        return unquoted(without_asking(phrase).rest)
    return unquoted(after or before)


def naming(phrase: Phrase, also: str) -> Phrase:
    """Only the words that could name something."""
    return WORDS.drop(f"{also}|@command|@asking|@closing|@link|@own|@pronoun|@all|@nth", phrase)


def content(phrase: Phrase, also: str) -> list[str]:
    return words(naming(phrase, also).rest)


def telling(text: str, also: str = "@and") -> list[str]:
    """Those of its words that could pick out one thing among others."""
    return [word for word in content(Phrase.of(text), also) if not is_small_word(word)]


def names_nothing(text: str) -> bool:
    """It is a yes or a no, or only words that point, ask or join. Such a thing is never stored."""
    left = WORDS.drop("(?p)@pronoun|@the_one|@own|@and|@closing|@only|@for_whom|@objecting|@list", Phrase.of(text))
    return answers.is_willing(text) or answers.is_no(text) or not left.rest


def alike(one: str, other: str) -> bool:
    """Forms of one word, such as "walk" and "walked"."""
    shared = sum(one[:size] == other[:size] for size in range(1, min(len(one), len(other)) + 1))
    return one == other or one + "s" == other or other + "s" == one or shared >= max(4, min(len(one), len(other)) - 2)


def overlap(said: Iterable[str], text: str) -> int:
    named = words(text)
    return sum(any(alike(word, each) for each in named) for word in said)


def is_in(said: Sequence[str], text: str) -> bool:
    return bool(said) and overlap(said, text) == len(said)


def best(said: Sequence[str], texts: Sequence[str]) -> list[int]:
    """The indexes of the texts that hold most of those words. Of those, one that holds nothing else wins."""
    scores = [overlap(said, text) for text in texts]
    top = [at for at, score in enumerate(scores) if score and score == max(scores)]
    return [at for at in top if len(words(texts[at])) == scores[at] == len(said)] or top


def positions(phrase: Phrase) -> list[int]:
    """The numbers in "remove 2 and 3" and "the second one", counted from 1."""
    found = WORDS.find_all(r"(?P<digits>\d{1,3})|(?P<nth>@nth)", phrase)
    return [int(each["digits"] or WORDS.meaning("nth", each["nth"])) for each in found]
