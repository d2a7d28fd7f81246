"""Showing someone what is known about them, and correcting it when they say "that's wrong"."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.effects import Ask, Effect, Learn, Retract, Scope
from core.memory import Claim, Lesson, Source, Stance, ThreadKind
from core.questions import MemoryList
from core.text import words
from pipeline.inputs import Memory, MemoryReader
from pipeline.memory import extraction, listing
from pipeline.outcome import Answer
from pipeline.trace import Path
from pipeline.wording import Wording

THAT = "that"  # in place of a number, when one thing was given back to them
_CORRECTED = 1.0
_MOST_SHOWN = 40


@dataclass(frozen=True)
class MemoryView:
    memory: Memory
    reader: MemoryReader
    wording: Wording

    @property
    def pointed_at(self) -> Mapping[str, str]:
        shown = self.wording.state.person.asked(MemoryList)
        return shown.items if shown else {}

    @property
    def list_stays(self) -> tuple[Effect, ...]:
        """So that they can go on to another number."""
        shown = self.wording.state.person.asked(MemoryList)
        return (Ask(shown),) if shown and "1" in shown.items else ()

    def item(self, label: str) -> listing.MemoryItem | None:
        key = self.pointed_at.get(str(int(label)) if label.isdecimal() else label)
        return next((item for item in listing.items(self.memory, self.wording) if item.key == key), None)

    def says(self, id_: str, *effects: Effect, **values: str) -> Answer:
        return Answer(Path.RECALL, self.wording.say(f"memory.{id_}", **values), effects=effects)


def show(view: MemoryView) -> Answer:
    if view.wording.state.person.minor:
        return view.says("minor")
    lines = listing.patterns(view.memory, view.wording)
    return _list(view, "shown", *lines, view.wording.say("memory.how")) or view.says("nothing")


def _list(view: MemoryView, opening: str, *closing: str, asks_which: bool = False) -> Answer | None:
    wording, items = view.wording, listing.items(view.memory, view.wording)
    if not items:
        return None
    head, foot, more = wording.say(f"memory.{opening}"), " ".join(closing), wording.say("memory.more")
    lines = [f"{number}. {item.text}" for number, item in enumerate(items[:_MOST_SHOWN], 1)]
    room = wording.state.capabilities.max_chars - len(f"{head}{foot}{more}{wording.notice}{wording.crisis_line()}") - 60
    while len("\n".join(lines)) > room:
        lines.pop()
    keys = {str(number): item.key for number, item in enumerate(items[: len(lines)], 1)}
    text = "\n".join([head, *lines, *[more] * (len(lines) < len(items)), "", foot])
    return Answer(Path.RECALL, text, effects=(Ask(MemoryList(wording.now, items=keys, asks_which=asks_which)),))


def wrong(view: MemoryView, rest: str) -> Answer | None:
    """None if what follows "that's wrong" is no correction, and deserves an ordinary reply."""
    if rest and not rest.isdecimal():
        return _correct(view, _claims(view, rest))
    if rest or THAT in view.pointed_at:
        # A quotation that did not answer their question is still something that they said.
        if view.pointed_at.get(rest or THAT, "").startswith("message:"):
            return view.says("wrong.quote")
        item = view.item(rest or THAT)
        if item is None:
            return view.says("no_such", *view.list_stays)
        return view.says("wrong.item", Retract(item.scope), *view.list_stays)
    last = view.reader.last_told()
    if last.just_now and not view.pointed_at:
        return view.says("wrong.last", Retract(Scope(messages=last.messages)))
    listed = _list(view, "wrong.which", view.wording.say("memory.wrong.how"), asks_which=True)
    return listed or view.says("wrong.nothing")


def actually(view: MemoryView, rest: str) -> Answer | None:
    """ "No, ..." and "actually, ..." open many messages, so they correct only what they plainly contradict."""
    claims = extraction.claims_in(rest)
    return _correct(view, claims) if any(c.contradicts(fact) for c in claims for fact in view.memory.facts) else None


def swap(view: MemoryView, old: str, new: str) -> Answer | None:
    """None unless just one fact has the wrong word for its value."""
    held = [fact for fact in view.memory.facts if words(fact.value) == words(old)]
    return _correct(view, extraction.replacing(held[0], new)) if len(held) == 1 else None


def restate(view: MemoryView, claims: tuple[Claim, ...], turns: tuple[int, ...]) -> Answer | None:
    """These take the place of what was learned in those turns. None if nothing was."""
    learned = [fact for fact in view.memory.facts if fact.turn_id in turns]
    gone = tuple(fact.id for fact in learned if not any(claim.repeats(fact) for claim in claims))
    if not gone:
        return None
    mended = _correct(view, claims) or view.says("wrong.item")
    return replace(mended, effects=(Retract(Scope(facts=gone)), *mended.effects))


def _claims(view: MemoryView, rest: str) -> tuple[Claim, ...]:
    if claims := extraction.claims_in(rest):
        return claims
    held = next((fact for fact in view.memory.facts if listing.key_of(fact) == view.pointed_at.get(THAT)), None)
    return extraction.in_place_of(held, rest) if held else ()


def _correct(view: MemoryView, claims: tuple[Claim, ...]) -> Answer | None:
    state = view.wording.state
    if not claims or state.keeps_nothing or state.is_in(ThreadKind.BRANCH):
        return None
    sure = [replace(c, source=Source.CORRECTED, confidence=_CORRECTED) for c in claims]
    gone = tuple(fact.id for fact in view.memory.facts if any(claim.contradicts(fact) for claim in sure))
    effects = (*([Retract(Scope(facts=gone))] if gone else []), Learn(Lesson(tuple(sure))))
    now_known = "; ".join(listing.describe(c, view.wording) for c in sure if c.stance is not Stance.NOT)
    return view.says("wrong.mended", *effects, fact=now_known) if now_known else view.says("wrong.item", *effects)
