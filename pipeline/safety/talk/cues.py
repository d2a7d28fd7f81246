"""What a message may tell or ask for, whichever question is open.

The patterns are in languages/*/crisis_*.yaml, and the classifier's rows in training/corpus/meanings. The reply to a cue
is the wording `safety.NAME`. Of several, the first here is the one that is answered.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from core.safety_talk import NO, UNSURE, YES, Activity, Flow
from pipeline.safety.talk.steps import OF_ANOTHER, OWN


class Role(Enum):
    DANGER = auto()
    WARNING = auto()  # its reply is added to a card too
    REQUEST = auto()  # its reply is the whole text, and the question stays open
    PARTING = auto()  # its reply is the whole text, and no question is repeated
    NEWS = auto()
    PAIN = auto()  # a chat model may word the reply


@dataclass(frozen=True)
class Cue:
    role: Role
    tells: Mapping[str, str] = field(default_factory=dict)
    flows: frozenset[Flow] = frozenset(Flow)  # in any other it means nothing: "he's here" is no good news after abuse
    starts: Activity | None = None
    is_undone_by_doubt: bool = False  # "I put them away, but..."

    @property
    def reassures(self) -> bool:
        return self.is_undone_by_doubt or not _REASSURING.isdisjoint(self.tells.items())


DANGER, WARNING, REQUEST, PARTING, NEWS, PAIN = Role
_HURT = frozenset({Flow.ABUSE, Flow.CHILD})
_WORRIED, _ABUSE = frozenset({Flow.WORRIED}), frozenset({Flow.ABUSE})
_TALKING = frozenset(Flow) - {Flow.MEDICAL, Flow.MISSING}
_AWAY = dict.fromkeys(("distance", "distance_first", "distance_now"), YES)
_PAINS = (
    *("grief", "trauma", "work_loss", "bullied", "money", "ill", "exams", "family"),
    *("caring", "rejected", "addiction", "let_down", "burden", "lonely", "ashamed", "worn_out", "hopeless"),
)
_REASSURING = {("safe_now", YES), ("plan", NO), ("intent", NO), ("suicide_too", NO), ("retracted", YES)}
_UNCALLED = {"barrier": NO, "call_now": NO}


def _good(tells: Mapping[str, str], flows: frozenset[Flow] = OWN) -> Cue:
    return Cue(NEWS, tells, flows, is_undone_by_doubt=True)


# fmt: off
CUES: Mapping[str, Cue] = {
    "dont_reply":    Cue(PARTING, {"watched": YES}, _HURT),
    "must_go":       Cue(PARTING, {"watched": YES}, _HURT),
    "overdosed":     Cue(DANGER, {"acted": YES}, OWN),
    "under_way":     Cue(DANGER, {"acted": YES}, OWN),
    "may_have_acted": Cue(DANGER, {"may_have_acted": YES}, OWN),  # either of those two, on an unsure guess
    "farewell":      Cue(DANGER, {"intent": YES, "farewell": YES}, OWN),
    "about_to":      Cue(DANGER, {"intent": YES}, OWN),
    "voices":        Cue(DANGER, {"voices": YES}, OWN),
    "set_date":      Cue(DANGER, {"prepared": YES, "plan": YES, "intent": YES}, OWN),
    "stockpile":     Cue(DANGER, {"prepared": YES, "means": YES}, OWN),
    "prepared":      Cue(DANGER, {"prepared": YES, "plan": YES}, OWN),
    "unresponsive":  Cue(DANGER, {"unresponsive": YES}, OF_ANOTHER | {Flow.MEDICAL}),
    "they_may_act":  Cue(DANGER, {"other_danger": YES}, _WORRIED),
    "cant_reach":    Cue(DANGER, {"other_danger": YES}, _WORRIED),
    "threat_now":    Cue(DANGER, {"home_safe": NO, "child_safe": NO}, _HURT),
    "at_a_height":   Cue(WARNING, {"at_a_height": YES, "means": YES}, OWN),
    "firearm":       Cue(WARNING, {"means": YES}, OWN),
    "secured":       _good({"other_means": YES}, OF_ANOTHER),
    "weapon":        Cue(WARNING, {"other_means": YES}, _HURT | {Flow.WORRIED, Flow.VIOLENCE}),
    "neck":          Cue(WARNING, {"neck": YES}, _HURT | OF_ANOTHER),
    "neck_signs":    Cue(NEWS, {"neck_signs": YES}, _HURT),
    "pictures":      Cue(WARNING, {"pictures": YES}),
    "assaulted":     Cue(WARNING, flows=_HURT),
    "asks_how":      Cue(WARNING, {"plan": YES}, OWN),
    "by_car":        Cue(WARNING, {"plan": YES, "means": YES}, OWN),
    "driving":       Cue(WARNING, {"driving": YES}, OWN | {Flow.MEDICAL}),
    "drunk":         Cue(WARNING, {"drunk": YES}, OWN | {Flow.VIOLENCE}),
    "stopped_meds":  Cue(WARNING, {"stopped_meds": YES}, OWN),
    "sleep_it_off":  Cue(REQUEST),
    "done_to_me":    Cue(NEWS, flows=_HURT),
    "meant_it":      Cue(NEWS, {"retracted": NO}),
    "misread":       Cue(NEWS),
    "not_suicidal":  Cue(NEWS, {"suicide_too": NO}, _TALKING - OF_ANOTHER),
    "mistake":       Cue(NEWS, {"retracted": YES}),
    "never_mind":    Cue(NEWS, {"retracted": UNSURE}),
    "death":         Cue(PARTING, {"in_care": YES}, frozenset({Flow.MEDICAL}), is_undone_by_doubt=True),
    "in_care":       Cue(PARTING, {"in_care": YES}, is_undone_by_doubt=True),
    "arrived":       Cue(PARTING, {"in_care": YES}),
    "drowsy":        Cue(NEWS, {"drowsy": YES}, OWN | {Flow.MEDICAL}),
    "erase_plan":    Cue(REQUEST),
    "no_plan_yet":   Cue(NEWS, starts=Activity.PLAN),
    "change_plan":   Cue(NEWS, {"changing": YES, "plan_keep": YES}, starts=Activity.PLAN),
    "make_plan":     Cue(NEWS, starts=Activity.PLAN),
    "show_plan":     Cue(REQUEST),
    "breathing":     Cue(NEWS, {"ground": YES}, _TALKING, Activity.BREATHING),
    "grounding":     Cue(NEWS, {"ground": YES}, _TALKING, Activity.GROUNDING),
    "person":        Cue(PARTING),
    "delete_chat":   Cue(PARTING),
    "alerted":       Cue(REQUEST),
    "nowhere":       Cue(REQUEST, flows=_TALKING),
    "lock_up":       Cue(REQUEST, {"other_means": YES}, OF_ANOTHER),
    **dict.fromkeys(("get_help", "resented"), Cue(REQUEST, flows=OF_ANOTHER)),
    "leave_alone":   Cue(REQUEST, flows=_WORRIED),
    "they_refuse":   Cue(REQUEST, {"other_care": NO}, _WORRIED),
    "in_trouble":    Cue(REQUEST, flows=OWN | {Flow.CHILD}),
    "will_spread":   Cue(REQUEST, flows=_TALKING),
    "after_attempt": Cue(REQUEST, flows=_WORRIED | {Flow.MEDICAL}),
    "how_to_ask":    Cue(REQUEST, {"other_ask": YES}, _WORRIED),
    "taken_away":    Cue(REQUEST, flows=_TALKING),
    "secret":        Cue(REQUEST),
    "police":        Cue(REQUEST, {"barrier_why": "police"}, _TALKING),
    "no_words":      Cue(REQUEST, {"barrier_why": "no_words"}),
    "bad_news":      Cue(REQUEST, flows=OWN),
    "message":       Cue(REQUEST, flows=_TALKING),
    **dict.fromkeys(("therapist", "other_service"), Cue(REQUEST, flows=_TALKING)),
    "number":        Cue(REQUEST),
    "fear":          Cue(REQUEST, flows=OWN),
    "is_normal":     Cue(REQUEST, flows=_TALKING),
    "should_leave":  Cue(REQUEST, flows=_ABUSE),
    "while_waiting": Cue(REQUEST),
    "what_now":      Cue(REQUEST),
    "will_it_pass":  Cue(REQUEST, flows=OWN),
    **dict.fromkeys(("should_tell", "is_it_serious", "what_happens", "what_means", "why_ask"), Cue(REQUEST)),
    **dict.fromkeys(("still_there", "only_a_bot"), Cue(REQUEST)),
    "question":      Cue(REQUEST),  # any other, which nothing here can answer
    "wants_to_tell": Cue(NEWS, flows=_TALKING),
    "no_questions":  Cue(NEWS, {"reticent": YES}),
    "just_listen":   Cue(NEWS, {"reticent": YES, "choice": "just_listen"}),
    "away":          _good(_AWAY),
    "will_distance": _good(_AWAY),
    "leaving":       Cue(NEWS, {"ally": YES}, _ABUSE),
    "no_answer":     Cue(NEWS, _UNCALLED | {"barrier_why": "no_answer"}, _TALKING),
    "overheard":     Cue(NEWS, _UNCALLED | {"barrier_why": "overheard"}),
    "bother":        Cue(REQUEST, flows=_TALKING),
    "useless":       Cue(NEWS, _UNCALLED | {"barrier_why": "useless"}, _TALKING),
    "cannot_call":   Cue(NEWS, _UNCALLED | {"barrier_why": "cannot_call"}),
    "no_way_there":  Cue(NEWS),
    "refuses_help":  Cue(NEWS, _UNCALLED | {"barrier_why": "refuses_help"}),
    "resting":       Cue(PARTING, flows=OWN),
    "bye":           Cue(PARTING, flows=_TALKING),
    "reached":       _good({"company": YES, "company_now": YES}, OWN | {Flow.MEDICAL}),
    "someone_near":  Cue(NEWS),
    "called":        _good({"barrier": YES, "call_now": YES, "help_coming": YES}, frozenset(Flow)),
    "coming":        Cue(NEWS, {"help_coming": YES, "call_now": YES}),
    "found":         _good({"all_well": YES}, OF_ANOTHER),
    "they_are_safe": _good({"other_danger": NO, "all_well": YES}, OF_ANOTHER),
    "accompanied":   _good({"other_danger": NO, "other_near": YES, "all_well": YES}, OF_ANOTHER),
    "far_away":      Cue(NEWS, {"other_near": NO}, OF_ANOTHER | {Flow.MEDICAL}),
    "sworn":         Cue(NEWS, flows=OF_ANOTHER),
    "responsive":    Cue(NEWS, flows=frozenset({Flow.MEDICAL})),
    "keeps_means":   Cue(NEWS, dict.fromkeys(_AWAY, NO), OWN),
    "past_attempt":  Cue(NEWS, {"past_attempt": YES}, OWN),
    "unharmed":      _good({"acted": NO, "injury": NO}, OWN | {Flow.MEDICAL}),
    "bruised":       Cue(NEWS, {"hurt": YES}, _HURT),
    "may_act":       Cue(NEWS, {"intent": UNSURE}, OWN),
    "no_intent":     Cue(NEWS, {"intent": NO}, OWN),
    "no_plan":       Cue(NEWS, {"plan": NO}, OWN),
    "no_means":      _good({"means": NO}),
    "has_method":    Cue(NEWS, {"plan": YES}, OWN),
    "has_means":     Cue(NEWS, {"means": YES}, OWN),
    "has_urge":      Cue(NEWS, {"urge": YES}, OWN | _HURT),
    "has_clinician": Cue(NEWS, {"care": YES}, OWN),
    "nobody":        Cue(NEWS, {"company": NO, "company_now": NO, "ally": NO, "safe_adult": NO}, _TALKING - OF_ANOTHER),
    "unsafe":        Cue(NEWS, {"safe_now": NO}, OWN),
    "safe":          Cue(NEWS, {"safe_now": YES}, _TALKING - OF_ANOTHER),
    "is_near":       Cue(NEWS, {"watched": YES}, _ABUSE),
    "is_watched":    Cue(NEWS, {"watched": YES}, _HURT),
    **dict.fromkeys(("self_blame", "disbelieved", "loves_them", "trapped"), Cue(NEWS, flows=_HURT)),
    "will_tell":     Cue(NEWS, {"safe_adult": YES, "ally": YES}, _HURT),
    **dict.fromkeys(("not_heard", "not_helping", "regrets_telling"), Cue(NEWS)),
    "eases":         Cue(NEWS, {"urge": NO}, OWN),
    **dict.fromkeys(("not_me", "someone_else", "dependant", "a_child", "myself", "only_me", "missing"), Cue(NEWS)),
    "young":         Cue(NEWS, {"young": YES}),  # they gave an age, though they have not been asked to confirm it
    "breakup":       Cue(PAIN, {"pain": "breakup"}, OWN | {Flow.VIOLENCE}),
    **{pain: Cue(PAIN, {"pain": pain}, _TALKING - OF_ANOTHER) for pain in _PAINS},
    "guilt":         Cue(PAIN, flows=OF_ANOTHER | {Flow.MEDICAL}),
    "abused":        Cue(PAIN, flows=_TALKING - OF_ANOTHER),
    **dict.fromkeys(("regret", "reason", "memory", "only_relief", "hiding"), Cue(PAIN, flows=OWN)),
    **dict.fromkeys(("afraid", "angry", "suicidal"), Cue(PAIN)),
    **dict.fromkeys(("hurting", "matters"), Cue(PAIN)),  # one that is not surely known, and one that may not hurt
    "thanks":        Cue(NEWS),
}
# fmt: on

UNNAMED = ("hurting", "matters")
OF_THE_PLAN = ("erase_plan", "change_plan", "make_plan", "show_plan", "no_plan_yet")  # for anyone, at any time
# They say whose danger it is, and not that it is over.
OF_WHO = ("someone_else", "dependant", "a_child", "myself", "only_me", "missing", "young")
