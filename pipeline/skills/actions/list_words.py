"""What a request about a list says: the list's name and its items, apart from any story that comes with them."""

from collections.abc import Sequence
from itertools import pairwise

from core.personal_records import DOCTOR, NOTES, PLAIN
from pipeline.skills.actions import clauses, subjects
from pipeline.skills.actions.request import WORDS
from pipeline.text.expressions import expression
from pipeline.text.phrase import HOLE, Phrase

SENTENCES = {DOCTOR: "@doctor", NOTES: "@note"}
_NO_NAME = r"(?!(?:@own|@onto|@onto_after|@list|@command|@all|@pronoun|@closing|@and|@for_whom)(?![\p{L}\p{M}]))"
_WORD = _NO_NAME + r"[\p{L}\p{M}][\p{L}\p{M}\p{N}'-]{0,19}"
_NAME = rf"(?!@asking @list|@putting )(?P<name>{_WORD}(?: {_WORD}){{0,2}})"
_ON, _LIST = "(?:@onto )?(?:@own )?", "(?: @that_one| @of_after)? @list(?: @onto_after)?"
_NAMED = "|".join(
    (
        rf"^(?P<name>@list_name)(?= ?:| - )|{_ON}(?P<name>@list_name){_LIST}|@onto {_ON}(?P<name>@list_name)(?=\W*$)",
        rf"{_ON}(?:@asking )?@list (?:(?:@closing|@link|@list_of) )*(?:@own )?{_NO_NAME}"
        r"(?P<name>[^:,.?]{1,40}?(?=(?: @of_after)? ?:|[.?] [^.]*,)|@notes [^:,.]{1,30}@doctor)",
        rf"{_ON}@list @list_of (?:@own )?(?:(?P<name>@list_name)|{_NAME}(?=\W*$)|(?P<name>{_WORD}))",
        rf"(?:@onto (?:@own )?|@own ){_NAME}{_LIST}|(?!@asking ){_NAME}{_LIST}(?= ?:)",
        rf"(?<!@and )(?!@asking @list)(?P<name>{_WORD}){_LIST}|{_ON}@list(?: @onto_after)?",
    )
)
_MAYBE_THEIRS = rf"{_ON}{_NAME}(?:{_LIST}| @the_one)|@onto {_ON}{_NAME}(?=\W*$)"
# What stands between a list's name and its colon, and what the list is for.
_NO_ITEM = r"(?<=\0 ?)(?:\p{L}[\p{L}\p{M} ]{0,15}(?:\? [^:,]{1,40})?(?=: )|@list_for [^:,]+$)"
_PUTTING = r"(?<=^|[,.!?;] |\b(?:@asking|@closing) )@putting(?=[^.!?]*\0)|(?<=[.!?] )(?:@needing|@wanting)(?=[^.!?]*\0)"
# After the list's name: "and eggs", "no wait, eggs", or a few words between commas.
_ONE_MORE = (
    r"^(?!.*\b(?:@story|@has_run_out)\b)(?:(?:@asking,? )?(?:@and|@as_well|(?P<instead>@no_wait),?) (?P<items>[^.!?]+)"
    r"|(?P<items>(?:[^ ,.!?]+(?: [^ ,.!?]+){0,2}(?:, |,? @and |$))+$))"
)
_NEEDING = (
    r"^(?:\w+ ){0,3}@wanting(?= @goods)|^(?:@asking\W+)*@needing|^(?:[^ ,.]+ ){0,4}?@short_of(?: @own)?"
    r"|(?<=\w )@has_run_out(?: [^ ,.]+){0,4}"
)
_STORY = r"(?<=\w[,.!?] )(?:@asking )*@story|@because|@addressing|(?<=\w[,.!?] )(?:[^ ,.]+ ){0,3}@auxiliary"
_STORY += r"|(?<=\w\w[.!?] )(?!@goods|@and |@as_well|@no_wait)\w+ [^,]+$"


def take_name(phrase: Phrase, theirs: Sequence[str]) -> tuple[str | None, Phrase]:
    """None if they name no list. One of `theirs` is taken, however loosely it is named, before a new one."""
    found = WORDS.find_all(_NAMED, phrase)
    named = next((each for each in found if each["name"]), None)
    for loose in WORDS.pattern(_MAYBE_THEIRS).finditer(phrase.plain, overlapped=True):
        is_as_full = named is None or loose.start() <= named.start() < loose.end()
        if is_as_full and (known := their_name(loose["name"], theirs)):
            return known, phrase.without(*loose.span())
    if named is None:
        return None, phrase.without(*found[0].span()) if found else phrase
    name = phrase.part(*named.span("name")).lower()
    special = next((id_ for id_, word in SENTENCES.items() if WORDS.find(word, Phrase.of(name))), None)
    return special or their_name(name, theirs) or name, phrase.without(*named.span())


def their_name(name: str, theirs: Sequence[str]) -> str | None:
    """What they put on "the list" is their shopping, if they have no other."""
    ordinary, said = [each for each in theirs if each not in SENTENCES], _key(name).split()
    if ordinary == [PLAIN]:
        return PLAIN if said == ["shopping"] else None
    fitting = [each for each in ordinary if each != PLAIN and subjects.is_in(said, _key(each))]
    return min(fitting, key=len, default=None)


def _key(name: str) -> str:
    plain = Phrase.of(name).plain
    return WORDS.meaning("list_name", plain).replace("-", "") if WORDS.pattern("@list_name").fullmatch(plain) else plain


def pieces(text: str) -> list[str]:
    """A piece that only points, as "the big ones" does, describes the one before it."""
    phrase = Phrase.of(text.replace("\n", ", "))
    goods = [found.span() for found in WORDS.find_all("(?p)@goods", phrase)]
    cuts = [each.span() for each in WORDS.find_all("@and", phrase) if not any(a < each.start() < b for a, b in goods)]
    if "," not in phrase.plain:  # then they may have left out the commas between things that everyone buys
        cuts += [(end, start) for (_, end), (start, _) in pairwise(goods) if start == end + 1]
    commas = expression(r";|,(?!\d|[^,]* @the_one\b)", WORDS.files).finditer(phrase.plain)
    edges = [0, *(edge for cut in sorted([*cuts, *(each.span() for each in commas)]) for edge in cut), None]
    found = (
        subjects.unquoted(phrase.part(start or 0, end)) for start, end in zip(edges[::2], edges[1::2], strict=True)
    )
    return [each for each in found if each]


def to_add(phrase: Phrase) -> str:
    """The items stand between the verb and the list. Failing that they follow both, or lead up to them."""
    phrase = WORDS.drop(_NO_ITEM, phrase)
    first, last = phrase.plain.find(HOLE), phrase.plain.rfind(HOLE) + 1
    if first < 0:
        verb = WORDS.find(r"(?<=[.!?] (?:@asking,? )*)(?:@putting|@needing)", phrase)  # what came before is a remark
        return named(phrase.part(verb.start() if verb else 0))
    verb = WORDS.find(_PUTTING, phrase.without(first, len(phrase.plain)))
    closer = WORDS.find("@adding_after", phrase.without(0, last))
    start, end = verb.start() if verb else first, closer.end() if closer else last
    between = phrase.part(verb.end(), first) if verb else ""
    within = between if WORDS.pattern("@putting").fullmatch(between) else named(between or phrase.part(last, end))
    within = within or ("" if verb or not closer else named(phrase.part(0, first)))
    if not within:
        around = map(named, (phrase.part(end), phrase.part(0, start)))
        return next((each for each in around if each and not WORDS.find("^@story", Phrase.of(each))), "")
    tail = Phrase.of(phrase.part(end) if WORDS.follows(r"[,.]| (?:@and|@as_well)\b", phrase, end) else "")
    if (more := WORDS.find(_ONE_MORE, tail)) is None:
        return within
    return ", ".join([*(pieces(within)[:-1] if more["instead"] else [within]), named(tail.part(*more.span("items")))])


def named(text: str) -> str:
    """Less the asking around them, and any story after them."""
    phrase = WORDS.drop(_NEEDING, Phrase.of(text.replace("\n", ", ").lstrip("?! ")))
    phrase = phrase if WORDS.find("^@putting(?=,| @and |$)", phrase) else subjects.without_asking(phrase)
    story = WORDS.find(_STORY, phrase)
    phrase = Phrase.of(phrase.part(0, story.start() if story else None))
    items = subjects.without_closing(
        WORDS.drop("^@with|^@onto_it|^@making|@trailer$|(?<=@goods )@some_day$", phrase).rest
    )
    return items if subjects.without_closing(WORDS.drop("@pronoun|@asking|@putting", Phrase.of(items)).rest) else ""


def to_remove(phrase: Phrase) -> tuple[list[str], list[str]]:
    """The pieces that say what is to go, and those that say what is to stay."""
    if WORDS.find("^(?=.*@all).*@except", phrase):
        return [], pieces(phrase.rest)
    going, staying = list[str](), list[str]()
    for clause in clauses.apart(WORDS.drop(r"^@objecting(?=\W*[,.!])", phrase).rest):
        is_to_go = WORDS.find(f"{subjects.REMOVAL}|@got|@off|@unwanted", Phrase.of(clause))
        is_to_stay = not is_to_go and WORDS.find("@short_of|@needing|@not|@wanting", Phrase.of(clause))
        (staying if is_to_stay else going).extend(pieces(clause))
    return going, staying
