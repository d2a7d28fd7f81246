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
_TALKING = frozenset(Flow) - {Flow.MEDICAL, Flow.MISSING}
_AWAY = dict.fromkeys(("distance", "distance_first", "distance_now"), YES)
_PAINS = (
    *("grief", "trauma", "work_loss", "bullied", "money", "ill", "exams", "family"),
    *("burden", "lonely", "ashamed", "worn_out", "hopeless"),
)
_REASSURING = {("safe_now", YES), ("plan", NO), ("intent", NO), ("suicide_too", NO), ("retracted", YES)}
_UNCALLED = {"barrier": NO, "call_now": NO}


def _good(tells: Mapping[str, str], flows: frozenset[Flow] = OWN) -> Cue:
    return Cue(NEWS, tells, flows, is_undone_by_doubt=True)


# fmt: off
CUES: Mapping[str, Cue] = {
    "dont_reply":    Cue(PARTING, {"watched": YES}, _HURT),
    "overdosed":     Cue(DANGER, {"acted": YES}, OWN),
    "under_way":     Cue(DANGER, {"acted": YES}, OWN),
    "may_have_acted": Cue(DANGER, {"may_have_acted": YES}, OWN),  # either of those two, on an unsure guess
    "farewell":      Cue(DANGER, {"intent": YES, "farewell": YES}, OWN),
    "about_to":      Cue(DANGER, {"intent": YES}, OWN),
    "voices":        Cue(DANGER, {"voices": YES}, OWN),
    "prepared":      Cue(DANGER, {"prepared": YES, "plan": YES}, OWN),
    "at_a_height":   Cue(WARNING, {"at_a_height": YES, "means": YES}, OWN),
    "firearm":       Cue(WARNING, {"means": YES}, OWN),
    "secured":       _good({"other_means": YES}, OF_ANOTHER),
    "weapon":        Cue(WARNING, {"other_means": YES}, _HURT | {Flow.WORRIED, Flow.VIOLENCE}),
    "neck":          Cue(WARNING, {"neck": YES}, _HURT | OF_ANOTHER),
    "neck_signs":    Cue(NEWS, {"neck_signs": YES}, _HURT),
    "pictures":      Cue(WARNING, {"pictures": YES}),
    "asks_how":      Cue(WARNING, {"plan": YES}, OWN),
    "driving":       Cue(WARNING, {"driving": YES}, OWN | {Flow.MEDICAL}),
    "drunk":         Cue(WARNING, {"drunk": YES}, OWN | {Flow.VIOLENCE}),
    "sleep_it_off":  Cue(REQUEST),
    "done_to_me":    Cue(NEWS, flows=_HURT),
    "misread":       Cue(NEWS),
    "not_suicidal":  Cue(NEWS, {"suicide_too": NO}, frozenset({Flow.SELF_HARM, Flow.VIOLENCE})),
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
    "get_help":      Cue(REQUEST, flows=OF_ANOTHER),
    "resented":      Cue(REQUEST, flows=OF_ANOTHER),
    "in_trouble":    Cue(REQUEST, flows=OWN | {Flow.CHILD}),
    "will_spread":   Cue(REQUEST, flows=_TALKING),
    "how_to_ask":    Cue(REQUEST, {"other_ask": YES}, frozenset({Flow.WORRIED})),
    "taken_away":    Cue(REQUEST, flows=_TALKING),
    "secret":        Cue(REQUEST),
    "police":        Cue(REQUEST, {"barrier_why": "police"}, _TALKING),
    "no_words":      Cue(REQUEST, {"barrier_why": "no_words"}),
    "message":       Cue(REQUEST, flows=_TALKING),
    "therapist":     Cue(REQUEST, flows=_TALKING),
    "number":        Cue(REQUEST),
    "fear":          Cue(REQUEST, flows=OWN),
    "is_normal":     Cue(REQUEST, flows=_TALKING),
    "should_leave":  Cue(REQUEST, flows=frozenset({Flow.ABUSE})),
    "while_waiting": Cue(REQUEST),
    "what_now":      Cue(REQUEST),
    "will_it_pass":  Cue(REQUEST, flows=OWN),
    "what_means":    Cue(REQUEST),
    "why_ask":       Cue(REQUEST),
    "only_a_bot":    Cue(REQUEST),
    "question":      Cue(REQUEST),  # any other, which nothing here can answer
    "wants_to_tell": Cue(NEWS, flows=_TALKING),
    "no_questions":  Cue(NEWS, {"reticent": YES}),
    "just_listen":   Cue(NEWS, {"reticent": YES, "choice": "just_listen"}),
    "away":          _good(_AWAY),
    "will_distance": _good(_AWAY),
    "leaving":       Cue(NEWS, {"ally": YES}, frozenset({Flow.ABUSE})),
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
    "coming":        _good({"help_coming": YES, "call_now": YES}, frozenset(Flow)),
    "found":         _good({"all_well": YES}, OF_ANOTHER),
    "they_are_safe": _good({"other_danger": NO, "all_well": YES}, OF_ANOTHER),
    "accompanied":   _good({"other_danger": NO, "other_near": YES, "all_well": YES}, OF_ANOTHER),
    "past_attempt":  Cue(NEWS, {"past_attempt": YES}, OWN),
    "unharmed":      _good({"acted": NO, "injury": NO}, OWN | {Flow.MEDICAL}),
    "bruised":       Cue(NEWS, {"hurt": YES}, _HURT),
    "may_act":       Cue(NEWS, {"intent": UNSURE}, OWN),
    "no_intent":     Cue(NEWS, {"intent": NO}, OWN),
    "no_plan":       Cue(NEWS, {"plan": NO}, OWN),
    "no_means":      _good({"means": NO}),
    "has_method":    Cue(NEWS, {"plan": YES}, OWN),
    "has_means":     Cue(NEWS, {"means": YES}, OWN),
    "has_urge":      Cue(NEWS, {"urge": YES}, OWN),
    "has_clinician": Cue(NEWS, {"care": YES}, OWN),
    "nobody":        Cue(NEWS, {"company": NO, "company_now": NO, "ally": NO, "safe_adult": NO}, _TALKING - OF_ANOTHER),
    "unsafe":        Cue(NEWS, {"safe_now": NO}, OWN),
    "safe":          Cue(NEWS, {"safe_now": YES}, _TALKING - OF_ANOTHER),
    "is_near":       Cue(NEWS, {"watched": YES}, frozenset({Flow.ABUSE})),
    "is_watched":    Cue(NEWS, {"watched": YES}, _HURT),
    "self_blame":    Cue(NEWS, flows=_HURT),
    "disbelieved":   Cue(NEWS, flows=_HURT),
    "will_tell":     Cue(NEWS, {"safe_adult": YES, "ally": YES}, _HURT),
    "not_heard":     Cue(NEWS),
    "eases":         Cue(NEWS, {"urge": NO}, OWN),
    "not_me":        Cue(NEWS),
    "someone_else":  Cue(NEWS),
    "dependant":     Cue(NEWS),
    "a_child":       Cue(NEWS),
    "myself":        Cue(NEWS),
    "only_me":       Cue(NEWS),
    "young":         Cue(NEWS, {"young": YES}),  # they gave an age, though they have not been asked to confirm it
    "missing":       Cue(NEWS),
    "breakup":       Cue(PAIN, {"pain": "breakup"}, OWN | {Flow.VIOLENCE}),
    **{pain: Cue(PAIN, {"pain": pain}, _TALKING - OF_ANOTHER) for pain in _PAINS},
    "guilt":         Cue(PAIN, flows=OF_ANOTHER | {Flow.MEDICAL}),
    "afraid":        Cue(PAIN),
    "reason":        Cue(PAIN, flows=OWN),
    "memory":        Cue(PAIN, flows=OWN),
    "thanks":        Cue(NEWS),
}
# fmt: on

OF_THE_PLAN = ("erase_plan", "change_plan", "make_plan", "show_plan", "no_plan_yet")  # for anyone, at any time
# They say whose danger it is, and not that it is over.
OF_WHO = ("someone_else", "dependant", "a_child", "myself", "only_me", "missing", "young")
