"""Named lists. Notes and questions for the doctor are lists whose items are whole sentences."""

from collections import Counter
from datetime import timedelta

from core.personal_records import DOCTOR, MAX_ITEMS, MAX_LISTS, NOTES, PLAIN, AddItems, ListItem, RemoveItems
from core.text import bare, words
from pipeline.skills.actions import list_words, listing, reminders, subjects, swaps
from pipeline.skills.actions.list_words import SENTENCES
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import spans
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording

_PROSE = r"\w+ \w+ \w{3,}[.!?] \w+ \w+"  # an item does not run across sentences
_NO_ITEM = "@remind|@list|@remove|@got|@taking|@except|@never_mind|@not|@keep|@and"
_AN_ITEM = 3  # words
_listed = ", ".join


def _names(request: Request) -> list[str]:
    return list(dict.fromkeys(item.list for item in request.records.items))


def _ordinary(request: Request) -> list[str]:
    return [name for name in _names(request) if name not in SENTENCES]


def _items(name: str | None, request: Request) -> list[ListItem]:
    return [item for item in request.records.items if item.list == name]


def _title(name: str, wording: Wording) -> str:
    return wording.say(f"list.name.{name[1:]}") if name.startswith(":") else wording.say("list.name.other", name=name)


def _take_name(request: Request) -> tuple[str | None, Phrase]:
    fixed = request.draft.options.get("list", "")
    if f":{fixed}" in (DOCTOR, NOTES):
        return f":{fixed}", request.phrase
    name, rest = list_words.take_name(request.phrase, _names(request))
    return (list_words.their_name(fixed, _names(request)) or fixed) if fixed else name, rest


def add(request: Request) -> Result:
    wording, draft = request.wording, request.draft
    name, phrase = _take_name(request)
    if not (draft.what or name in SENTENCES) and (edited := _edited(name, phrase, request)):
        return edited
    choices = [name] if name else _unnamed(request)
    if len(choices) > 1:
        return listing.ask_which([(_items(each, request)[0].id, each) for each in choices], wording)
    texts = _sentences(choices[0], phrase, request) if choices[0] in SENTENCES else _things(phrase, request)
    if not any(texts):
        return Need(Slot.WHAT, wording.say("list.ask_what", list=_title(choices[0], wording)))
    return _added(choices[0], texts, request)


def _unnamed(request: Request) -> list[str]:
    """The list that they have picked or just added to, or else each that it could be."""
    draft, items = request.draft, request.records.items
    made = [id_ for reply in request.wording.state.replies[-1:] for id_ in reply.made.items]
    latest = [item.list for item in items if item.id in made and not WORDS.find("@list", request.phrase)]
    latest = [each for each in latest if draft.what is None or each not in SENTENCES]  # a model names a note
    choices = [item.list for item in items if item.id in draft.picked] or latest[:1] or _ordinary(request)
    return [PLAIN] if PLAIN in choices or not choices else choices


def _sentences(name: str, phrase: Phrase, request: Request) -> list[str]:
    told = [subjects.unquoted(each) for each in (request.draft.what or "").split(";") if each.strip()]
    return told or [subjects.around(Phrase.of(phrase.rest), SENTENCES[name])]


def _things(phrase: Phrase, request: Request) -> list[str]:
    what = request.draft.what
    if what and request.draft.is_tidy:
        found = [subjects.unquoted(each) for each in what.replace(", ", ";").split(";")]
    elif what:
        found = list_words.pieces(list_words.named(what.rpartition(": ")[2]) or what)
    else:
        found = [] if WORDS.find(_PROSE, Phrase.of(said := list_words.to_add(phrase))) else list_words.pieces(said)
    found = [WORDS.drop(r"^@adding(?= )|^.*\w\w(?<!@title)[.!?](?= )", Phrase.of(each)).rest for each in found]
    return [each for each in found if not subjects.names_nothing(each)]


def _added(name: str, texts: list[str], request: Request, moved: tuple[int, ...] = ()) -> Done:
    wording, have = request.wording, {_sameness(item.text) for item in _items(name, request)}
    fresh = {_sameness(text): text for text in texts if _sameness(text) not in have}
    if len(have) + len(fresh) > MAX_ITEMS or (not have and len(_names(request)) >= MAX_LISTS):
        return Done(wording.say("list.full", lists=str(MAX_LISTS), items=str(MAX_ITEMS)))
    said = {"list.added": list(fresh.values()), "list.already": [each for each in texts if _sameness(each) in have]}
    lines = [wording.say(id_, list=_title(name, wording), items=_listed(each)) for id_, each in said.items() if each]
    effects = (*[RemoveItems(moved)] * bool(moved), *[AddItems(name, tuple(fresh.values()))] * bool(fresh))
    return Done("\n".join(lines), effects)


def _sameness(item: str) -> str:
    return bare(WORDS.drop("^@own", Phrase.of(item)).rest) or item


def _edited(name: str | None, phrase: Phrase, request: Request) -> Result | None:
    """None if they only add: no item is to be moved, cut anew or put in other words."""
    among = [each for each in request.records.items if each.list in ([name] if name else _ordinary(request))]
    latest = [each for each in among if each.id in request.wording.state.last_reply().made.items]
    unsure = Done(request.wording.say("list.not_followed"))
    if WORDS.find(subjects.REFILING, request.phrase):
        return _refiled(request) or unsure
    if latest and WORDS.find(subjects.REGROUPING, phrase):
        return _regrouped(latest, request) or unsure
    swap = None if WORDS.find("^(?:@asking\\W+)*@putting", phrase) else swaps.read(phrase.rest)
    if swap is None:
        return unsure if WORDS.find("^@is_there", phrase) else None
    fitting = [each for each in among if subjects.is_in(swap.old, each.text)]
    if "list.heading" in request.wording.state.last_reply().wording and not fitting:
        fitting = _meant(" ".join(swap.old), among) if all(map(str.isdecimal, swap.old)) else []
    if not swap.old:
        fitting = [each for each in latest if subjects.overlap(words(swap.new), each.text)]
        fitting = fitting or (latest if " " not in swap.new else [])
    if len(fitting) != 1:
        return unsure if fitting or swap.is_whole else None
    return _in_place_of(fitting, [swap.item_for(fitting[0].text)], request)


def _refiled(request: Request) -> Result | None:
    """Moving items, renaming a list and merging two all put some items under another name, once they say yes."""
    phrase, names = request.phrase, _ordinary(request)
    told = WORDS.find(r"(?P<what>.+) @towards (?:@own )?(?P<where>[^,.?]{1,40}?)(?: @list)?(?: @closing)*\W*$", phrase)
    what, where = (phrase.group(told, "what"), phrase.group(told, "where").lower()) if told else ("", "")
    name = list_words.their_name(where, names) or where or max(names, key=len, default=PLAIN)
    others = [each for each in request.records.items if each.list in names and each.list != name]
    source, rest = list_words.take_name(Phrase.of(what), names)
    named = subjects.telling(rest.rest, "@refiling|@and")
    items = [each for each in others if subjects.overlap(named, each.text)]
    items = items or [each for each in others if source in (None, each.list)]
    if len({each.list for each in items}) != 1:
        return None
    if request.draft.sure:
        return _added(name, [each.text for each in items], request, tuple(each.id for each in items))
    return _ask("list.ask_move", items, request, name)


def _regrouped(latest: list[ListItem], request: Request) -> Done | None:
    """ "Those are three things" or "that is one thing", of what was just added."""
    how = WORDS.find(subjects.REGROUPING, request.phrase)
    assert how
    said = WORDS.drop(r"@copula$|^(?:@objecting\W+)+", Phrase.of(request.phrase.part(0, how.start()))).rest
    named = subjects.content(Phrase.of(said), "@and|@objecting|@retelling")
    old = [each for each in latest if subjects.overlap(named, each.text) or not named]
    whole = said if named else f" {request.wording.say('schedule.and')} ".join(each.text for each in old)
    count = 1 if how["one"] else spans.number(how["count"] or "0")
    cuts = ([whole], list_words.pieces(whole), [word for each in list_words.pieces(whole) for word in each.split()])
    new = next((each for each in cuts if len(each) == count or len(each) > len(old) > count == 0), None)
    return _in_place_of(old, new, request) if old and new else None


def _in_place_of(old: list[ListItem], new: list[str], request: Request) -> Done:
    gone = _removed(old, [], request)
    text = request.wording.say("list.added", list=_title(old[0].list, request.wording), items="; ".join(new))
    return Done(f"{gone.text}\n{text}", (*gone.effects, AddItems(old[0].list, tuple(new))))


def show(request: Request) -> Result:
    wording, (name, _), names = request.wording, _take_name(request), _names(request)
    if not any((names, name, WORDS.find("@list|@notes", request.phrase))) and reminders.current(request):
        return reminders.show(request)  # "what have I got?"
    name = name or (names[0] if len(names) == 1 else None)
    if items := _items(name, request):
        heading = wording.say("list.heading", list=_title(name or PLAIN, wording))
        return Done(listing.page(heading, [each.text for each in items], request))
    counts = Counter(_title(each.list, wording) if each.list[0] == ":" else each.list for each in request.records.items)
    others = wording.say("list.all", names=_listed(f"{each} ({count})" for each, count in counts.items()))
    first = wording.say("list.empty", list=_title(name, wording)) if name else ""
    return Done(f"{first} {others if names and name not in SENTENCES else ''}".strip() or wording.say("list.none"))


def remove(request: Request) -> Result:
    wording, last = request.wording, request.wording.state.last_reply(timedelta.max)
    name, phrase = _take_name(request)
    shown = (each for each in _names(request) if "list.heading" in last.wording and _title(each, wording) in last.text)
    name = name or (next(shown, None) if subjects.positions(phrase) else None)
    names = [name] if name else _ordinary(request) or _names(request)
    among = [item for item in request.records.items if item.list in names]
    if not among:
        return Done(wording.say("list.empty", list=_title(name, wording)) if name else wording.say("list.none"))
    if picked := [item for item in among if item.id in request.draft.picked]:
        return _removed(picked, [], request)
    if names[0] in SENTENCES:
        return _taken_off([WORDS.drop("@note|@doctor|@frame|@frame_after", phrase).rest], [], among, request)
    return _taken_off(*list_words.to_remove(phrase), among, request)


def _taken_off(going: list[str], staying: list[str], among: list[ListItem], request: Request) -> Result:
    """They are asked first if it is the whole list, all but some, or an item that their words only partly fit."""
    found = {piece: _meant(piece, among) for piece in going}
    gone = list(dict.fromkeys(item for each in found.values() for item in each))
    kept = [item for piece in staying for item in _meant(piece, among)]
    whole = [item for item in among if item.list in {each.list for each in (*gone, *kept) or among}]
    if kept and not gone:
        return _ask("removal.ask_items", [item for item in whole if item not in kept], request)
    if len({item.list for item in whole}) == 1 and _is_of_all(request.phrase, names_some=bool(gone)):
        return _ask("list.ask_clear", whole, request)
    said = {piece: named for piece in going if not all(map(str.isdecimal, named := _naming(piece)))}
    if unclear := next((found[piece] for piece in said if len(found[piece]) > 1), [] if gone or said else among):
        return listing.ask_which([(item.id, item.text) for item in unclear], request.wording)
    partly = (subjects.overlap(said[each], item.text) * 2 <= len(said[each]) for each in said for item in found[each])
    if gone and (request.draft.guessed or any(partly)):
        return _ask("removal.ask_items", gone, request)
    is_told = not gone and WORDS.find(f"{subjects.REMOVAL}|@off", request.phrase)
    missing = [each for each in said if not found[each] and (is_told or said[each] == words(each)[-_AN_ITEM:])]
    return _removed(gone, [subjects.naming(Phrase.of(each), _NO_ITEM).rest for each in missing], request)


def _naming(piece: str) -> list[str]:
    return subjects.content(Phrase.of(piece), _NO_ITEM)


def _meant(piece: str, among: list[ListItem]) -> list[ListItem]:
    """By its words, or within one list by its number."""
    if not all(map(str.isdecimal, named := _naming(piece))):
        return [among[at] for at in subjects.best(named, [item.text for item in among])]
    numbers = subjects.positions(Phrase.of(piece)) if len({item.list for item in among}) == 1 else []
    return [among[number - 1] for number in numbers if 1 <= number <= len(among)]


def _is_of_all(phrase: Phrase, *, names_some: bool) -> bool:
    """The list itself is what is to go, and not the place that something is to go from."""
    if WORDS.find("@onto(?= .*@list)|@list @onto_after|@off", phrase):
        return not names_some and WORDS.find("@all", phrase) is not None
    form = "^(?=.*@list).*@clearing" if names_some else "@all|^(?=.*(?:@remove|@clearing)).*(?:@list|@notes)"
    return WORDS.find(form, phrase) is not None


def _ask(id_: str, items: list[ListItem], request: Request, name: str = "") -> Result:
    if not items:
        return Done(request.wording.say("undone.removal"))
    texts, title = _listed(listing.short(item.text) for item in items), _title(name or items[0].list, request.wording)
    text = request.wording.say(id_, list=title, items=texts, count=str(len(items)))
    return Need(Slot.SURE, text, among=tuple((item.id, "") for item in items))


def _removed(items: list[ListItem], missing: list[str], request: Request) -> Done:
    wording, lines = request.wording, []
    for name in dict.fromkeys(item.list for item in items):
        texts = [listing.short(item.text) for item in items if item.list == name]
        id_ = "list.cleared" if request.draft.sure and len(texts) == len(_items(name, request)) else "list.removed"
        told = _listed(texts[:10]) + "..." * (len(texts) > 10)
        lines.append(wording.say(id_, list=_title(name, wording), items=told, count=str(len(texts))))
    lines += [wording.say("list.not_found", items=_listed(missing))] if missing else []
    effects = (RemoveItems(tuple(item.id for item in items)),) if items else ()
    return Done("\n".join(lines) or wording.say("undone.removal"), effects)
