"""What a cue comes to at this point in the talk."""

from collections.abc import Mapping

from core.safety_talk import NO, UNSURE, YES, Flow, Notes
from pipeline.safety.talk import steps
from pipeline.safety.talk.asks import Step
from pipeline.safety.talk.cues import CUES, CueRole

SOFT_NO, DOUBT, IS_CALLING, HEDGED, NAMES_MEANS = "soft_no", "doubt", "is_calling", "hedged", "names_means"

BRIEF, _A_LIST = 14, 3  # words

Meanings = Mapping[str, str | None]  # what is heard, and what it means instead

_IN_AN_EMERGENCY: Meanings = {IS_CALLING: "coming", "will_call": "will_try", "resting": "sleep_it_off"}
_WITH_HELP_COMING: Meanings = {"what_now": "while_waiting", "sleep_it_off": "while_waiting"}
_SHORT_OF_AN_EMERGENCY: Meanings = dict.fromkeys(("sleep_it_off", "while_waiting", "arrived"))
_ALONE_IN_DANGER: Meanings = {"bye": "farewell", "resting": "farewell"}
_OF_WHOM = ("safe_now", "acted")  # later, "it's not me" is about something else
_GOING_FOR_HELP = frozenset({"will_tell", "on_the_line", "called", "on_the_way", "in_care", "reaching_out"})
_PUTS_IT_RIGHT = frozenset({"misread", "not_heard", "away", "reached", "has_means"})  # "what? I'm in the house"
_AT_THE_WHEEL = frozenset({"drunk", "by_car", "drowsy", "unsafe"})  # these make it a danger
_UNSTEADY = ("drunk", "imminent")
_OF_ANOTHER: Meanings = {"has_means": "lock_up"}
_WHEN_WORRIED: Meanings = {"no_words": "how_to_ask", "message": "how_to_ask"}
_IN_ANGER: Meanings = {"has_means": "weapon", "has_urge": "what_now"}
_AFTER_ABUSE: Meanings = {"has_someone": None, "someone_near": None}  # it may be who hurts them


def in_context(by_rule: set[str], guessed: set[str], step: Step | None, notes: Notes, length: int) -> set[str]:
    """A danger that a rule has found yields to no guess."""
    found = by_rule | guessed
    for meanings, holds in _in_this_situation(found, notes):
        found = _read_as(found, meanings) if holds else found
    firm = {name for name in by_rule & CUES.keys() if CUES[name].is_grave}
    found -= {name for name in found & CUES.keys() if CUES[name].yields_to & (by_rule if name in firm else found)}
    is_of_whom = step is None or Flow.WORRIED in notes.flows or step.name in _OF_WHOM or not steps.is_own(notes)
    found -= set() if is_of_whom else {"not_me"}
    found = _as_an_answer(found, step, length) if step else found
    return _what_is_taken_back(found, step, notes, is_brief=length <= BRIEF)


def _in_this_situation(found: set[str], notes: Notes) -> tuple[tuple[Meanings, object], ...]:
    is_emergency, is_of_another = steps.is_emergency(notes), steps.is_of_another(notes)
    is_coming = not steps.no_help_yet(notes) or found & {"coming", "called", IS_CALLING}
    has_company = "reached" in found or any(notes.says(each, YES) for each in ("company", "company_now", "could_reach"))
    has_talked = any(id_.startswith(("about.", "step.hurts", "step.story", "step.company")) for id_ in notes.said)
    has_moved = has_company or notes.says("distance_now", YES) or "away" in found
    is_steady = notes.says("plan", NO) and notes.says("intent", NO) and notes.answers.keys().isdisjoint(_UNSTEADY)
    return (
        (_IN_AN_EMERGENCY, is_emergency),
        (_WITH_HELP_COMING, is_emergency and is_coming),
        (_SHORT_OF_AN_EMERGENCY, not is_emergency),
        ({"worn_out": "drowsy"}, is_emergency and not is_of_another),
        ({"on_the_way": None}, not (is_emergency or is_of_another or (notes.is_imminent and has_company))),
        (_ALONE_IN_DANGER, notes.is_imminent and not (has_moved or is_emergency or found & _GOING_FOR_HELP)),
        ({"resting": "bye"}, not steps.is_own(notes) and bool(notes.flows)),
        ({"never_mind": None}, (notes.says("retracted", YES) or notes.says("in_care", YES)) and not notes.is_imminent),
        ({"never_mind": None}, any(CUES[cue].role is CueRole.REQUEST for cue in found & CUES.keys())),
        ({"never_mind": "gives_up"}, (has_talked or is_of_another) and not notes.is_imminent),
        ({"will_spread": "question"}, not (notes.says("pictures", YES) or "pictures" in found)),
        ({"wake_them": "after_attempt"}, notes.says("in_care", YES)),
        ({"what_means": None}, bool(found & _PUTS_IT_RIGHT)),
        ({"just_listen": "still_there", "matters": None}, steps.is_urgent(notes)),
        ({"set_date": "about_to"}, "today" in found and "not_tonight" not in found),
        ({"driving": None}, is_steady and found.isdisjoint(_AT_THE_WHEEL)),
        ({"going_back": None}, "imminent" not in notes.answers),
        ({"away": None}, "going_back" in found and "imminent" in notes.answers),
        ({"not_me": "hurt_them"}, notes.says("others_too", YES)),  # "it's her I'm worried about"
        (_OF_ANOTHER, is_of_another),
        ({"suicidal": None}, is_of_another and found.isdisjoint(("only_me", "myself"))),
        (_WHEN_WORRIED, Flow.WORRIED in notes.flows and not notes.is_imminent),
        ({"after_attempt": "how_to_ask"}, not (is_coming or notes.says("in_care", YES))),
        (_IN_ANGER, notes.flows == (Flow.VIOLENCE,)),
        ({"bad_news": "message"}, "pain" not in notes.answers),  # they have told of nothing to own up to
        ({"addiction": "relapsed"}, notes.flows[:1] == (Flow.SELF_HARM,)),
        ({"text_instead": "cannot_call"}, is_emergency),
        (_AFTER_ABUSE, Flow.ABUSE in notes.flows or Flow.CHILD in notes.flows),
        ({"never_mind": "regrets_telling"}, Flow.CHILD in notes.flows),
        ({"person": None}, not notes.flows),
    )


def _as_an_answer(found: set[str], step: Step, length: int) -> set[str]:
    if step.name != "listen":
        found = found - {"nothing_helps"}
    if step.name == "ask":
        found = found - {"mistake", "never_mind"}  # they deny only that
        found = found - {"misread"} if YES in found else found
    if step.id in ("hurts", "hurts_most", "why_now", "listen"):
        found = _read_as(found, {"matters": "hurting"})
    if step.id == "safe_now" and found & {UNSURE, "unsafe"}:
        found = found - {"just_listen"}
    if step.id in ("see", "touch", "hear", "more") and length <= _A_LIST:  # a bed, or sleep, is their answer
        found = found - {"resting"}
    if step.id in ("see", "touch") and found.isdisjoint(("will_tell", "will_call")):  # asked what is around them
        found = _read_as(found, {NAMES_MEANS: "has_means"})
    if step.id in ("acted", "intent"):
        found = _read_as(found, {"not_yet": "may_act"})
    if step.id == "intent" and found & {YES, UNSURE}:
        found = _read_as(found, {"today": "about_to"})
    if step.id in ("own_thoughts", "plan") and NO not in found:
        is_in_doubt = HEDGED in found and found.isdisjoint((YES, SOFT_NO))
        found = found | {*[UNSURE] * is_in_doubt, *["has_method"] * bool(found & {"has_means", "firearm"})}
    return found


def _what_is_taken_back(found: set[str], step: Step | None, notes: Notes, *, is_brief: bool) -> set[str]:
    """A denial may be of the card, of a further card, of one answer, or only of meaning to act."""
    asked, is_suicide = step.id if step else None, notes.flows[:1] == (Flow.SUICIDE,)
    is_added = steps.is_just_added(notes)
    is_unsaid = asked in ("safe_now", "acted") and not (notes.says("myself", YES) or notes.is_imminent)
    is_first = not (notes.flows[1:] or steps.last_answered(notes) or notes.answers.keys() & {"recheck", "imminent"})
    rows = (
        ("meant_it", None, not ("retracted" in notes.answers or "mistake" in found)),
        ("mistake", None, "meant_it" in found or ("not_suicidal" in found and Flow.SUICIDE not in notes.flows)),
        *((cue, None, notes.says("help_coming", YES)) for cue in ("not_suicidal", "no_intent")),
        *((cue, None, "not_suicidal" in found and notes.flows) for cue in ("names_it", "myself", "suicidal")),
        ("mistake", "misread", is_added),
        ("mistake", "never_mind", "only_a_bot" in notes.said and "retracted" not in notes.answers),  # it may mean that
        ("not_suicidal", "misread", is_added and is_suicide),
        ("not_suicidal", "mistake", is_suicide and is_unsaid and is_brief),
        ("not_suicidal", SOFT_NO, asked == "own_thoughts" and found.isdisjoint((YES, NO, UNSURE))),
        ("not_suicidal", "no_intent", is_suicide and not notes.is_imminent),
        ("misread", "mistake", is_first),  # only the card can have been wrong
    )
    for heard, meant, holds in rows:  # each reads what those above it leave
        found = _read_as(found, {heard: meant}) if holds else found
    return found


def _read_as(found: set[str], meanings: Meanings) -> set[str]:
    return {meant for heard in found if (meant := meanings.get(heard, heard))}
