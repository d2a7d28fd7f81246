"""The wording of one reply, with no sentence that this conversation has had."""

from collections import Counter
from collections.abc import Callable, Mapping

from core.judgments import Kind
from core.safety_talk import NO, PROBABLY_NOT, YES, Notes
from pipeline.safety.talk.topics import LINES, Topic
from pipeline.wording import NUMBER, Wording

_AS_KNOWN = {YES: "", NO: "no_", PROBABLY_NOT: "no_"}


def _written_line(wording: Wording) -> str:
    line = wording.programme.redirects.written_line(wording.reader, wording.kind)
    return wording.note(NUMBER, line) if line else wording.say("safety.ask_for_staff")


def _other_lines(wording: Wording) -> str:
    return wording.note(NUMBER, wording.programme.redirects.other_lines(wording.reader, wording.kind))


def _care_line(wording: Wording) -> str:
    return wording.note(NUMBER, wording.programme.redirects.care_line(wording.reader) or "")


def _crisis_line(wording: Wording) -> str:
    return "" if wording.kind is Kind.MEDICAL_EMERGENCY else wording.crisis_line()


# Code adds these, so that no rewording can leave a number out.
_FOLLOWED_BY: Mapping[str, Callable[[Wording], str]] = {
    "secret": lambda wording: wording.say("about.privacy"),
    **dict.fromkeys(("cannot_call", "overheard", "text_instead", "medical.cannot_call"), _written_line),
    **dict.fromkeys(("no_answer", "useless"), _other_lines),
    **dict.fromkeys(("therapist", "no_way_there", "step.mention_care"), _care_line),
    **dict.fromkeys(("after.care.no", "after.reached_care.no"), _care_line),
    **dict.fromkeys(("resting", "sleep_well", "bye"), _crisis_line),
    **dict.fromkeys(("mistake", "after.easier.yes"), _crisis_line),
    **dict.fromkeys(("number", "other_service"), lambda wording: f"{_crisis_line(wording)} {_care_line(wording)}"),
    **{f"step.{flow}close": _crisis_line for flow in ("", "other_", "abuse_", "child_", "follow_")},
}


def as_known(id_: str, notes: Notes) -> list[str]:
    """Anything may be put another way once a fact is known, as `ID.FACT` or `ID.no_FACT`."""
    return [f"{id_}.{_AS_KNOWN[value]}{fact}" for fact, value in notes.answers.items() if value in _AS_KNOWN]


def for_their_age(wording: Wording, facts: Mapping[str, str]) -> Wording:
    return wording.speaking(wording.language, minor=True) if facts.get("young") == YES else wording


class Voice:
    """Ids are those under `safety`. Someone under 18 gets the one under `safety.minor`, where there is one."""

    def __init__(self, wording: Wording, said: Mapping[str, int]) -> None:
        self.wording, self.said = wording, Counter(said)
        self.has_urged = False  # this reply gives the emergency number already
        self.length = 0  # of this reply so far

    def is_fresh(self, id_: str) -> bool:
        return self.said[id_] < len(self._variants(id_))

    def has(self, id_: str) -> bool:
        return bool(self._variants(id_))

    def fresh(self, *ids: str) -> str:
        """The first of these that has a variant left, or nothing."""
        return next((self.say(id_) for id_ in ids if self.is_fresh(id_)), "")

    def say(self, id_: str, **values: str) -> str:
        """Its next variant. They come round again only for what has been asked for, or must be said."""
        at = self.said[id_] % len(self._variants(id_))
        text = self.wording.variant(self._full(id_), at, **values)
        self.has_urged |= "{emergency}" in self._variants(id_)[at]
        self.said[id_] += 1
        follows = _FOLLOWED_BY.get(id_)
        if follows and not (follows is _care_line and (self.said["cannot_call"] or self.said["overheard"])):
            text = f"{text} {follows(self.wording)}".strip()
        self.length += len(text)
        return text

    def help_with(self, topic: Topic, *instead: str) -> str:
        """Where to turn, and the country's line for it."""
        wording, purpose = self.wording, LINES.get(topic)
        said = self.fresh(*instead, f"help.{topic}", *["help.again"] * bool(purpose))
        if not (said and purpose):
            return said
        return f"{said}\n{wording.note(NUMBER, wording.programme.redirects.only_for(wording.reader, purpose))}"

    def will_give_the_number(self, id_: str) -> bool:
        return self.is_fresh(id_) and "{emergency}" in self._variants(id_)[self.said[id_]]

    def urging(self, *ids: str) -> str:
        """One of these, or else another way to give the emergency number."""
        return self.fresh(*ids, "urging", "if_in_danger") or self.say("urging")

    def _full(self, id_: str) -> str:
        young = f"safety.minor.{id_}"
        return young if self.wording.state.person.minor and self.wording.programme.has(young) else f"safety.{id_}"

    def _variants(self, id_: str) -> tuple[str, ...]:
        programme, full = self.wording.programme, self._full(id_)
        return programme.variants(self.wording.language, full) if programme.has(full) else ()
