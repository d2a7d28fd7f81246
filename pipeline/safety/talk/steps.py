"""Every step and branch. The next step is the first row of their branch that holds and has not been answered.

A step's wording is `safety.step.ID`, and the reply to an answer is `safety.after.ID.ANSWER`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from core.judgments import Kind
from core.safety_talk import (
    EASED,
    NO,
    PROBABLY_NOT,
    SKIPPED,
    TOLD,
    UNCLEAR,
    UNSURE,
    YES,
    Activity,
    Flow,
    Notes,
    PlanPart,
)
from pipeline.safety.talk.asks import Asks, Condition, Step

OWN = frozenset({Flow.SUICIDE, Flow.SELF_HARM})
OF_ANOTHER = frozenset({Flow.WORRIED, Flow.WITNESS, Flow.ADULT, Flow.MISSING})
# The step for a further kind of danger that is only guessed.
ASKS_ABOUT = {
    Kind.SUICIDE: "suicide_too",
    Kind.ABUSE: "abuse_too",
    Kind.SELF_HARM: "self_harm_too",
    Kind.VIOLENCE_TO_OTHERS: "harm_too",
}

# A further try, and the step whose answer it gives.
ASKS_AGAIN = dict.fromkeys(("distance_again", "distance_last", "hand_over", "still_clear"), "distance_now")
ASKS_AGAIN |= {"company_again": "company_now"}


def is_own(notes: Notes) -> bool:
    """They may harm themself."""
    return not OWN.isdisjoint(notes.flows)


def is_of_another(notes: Notes) -> bool:
    return not OF_ANOTHER.isdisjoint(notes.flows[:1])


def _is_worried(notes: Notes) -> bool:
    return Flow.WORRIED in notes.flows


def _unraised(flow: Flow) -> Condition:
    return lambda notes: flow not in notes.flows


def _if(fact: str, *values: str) -> Condition:
    return lambda notes: notes.says(fact, *values)


def _unless(fact: str, *values: str) -> Condition:
    return lambda notes: not notes.says(fact, *values)


def _listened(turns: int) -> Condition:
    return lambda notes: notes.said.get("step.listen", 0) >= turns


def _untold(notes: Notes) -> bool:
    return notes.answers.keys().isdisjoint(("pain", "pictures")) and notes.said.keys().isdisjoint(
        ("step.listen", "hurting")
    )


def _unasked_about(notes: Notes) -> bool:
    has_more = "pain" in notes.answers or "hurts" not in notes.answers
    return has_more and not any(id_.startswith("about.") for id_ in notes.said)


def _only_asked_to_talk(notes: Notes) -> bool:
    """They were never promised that the questions were over."""
    return Flow.SUICIDE in notes.flows and notes.said.keys().isdisjoint(("step.choice", "no_questions"))


def _not(condition: Condition) -> Condition:
    return lambda notes: not condition(notes)


def _all(*conditions: Condition) -> Condition:
    return lambda notes: all(holds(notes) for holds in conditions)


def _any(*conditions: Condition) -> Condition:
    return lambda notes: any(holds(notes) for holds in conditions)


SAFE, DANGER, WHEN, HELP, OFFER, BARRIER, CHOICE, NEED, TREND, PART, WORDS, NOTHING = Asks
_FINDING_OUT = _any(_unless("imminent", EASED), _if("misread", YES))
_MAY_HARM = _any(_unless("own_thoughts", NO), *(_if(fact, YES) for fact in ("plan", "means", "urge")))
_MAY_ACT = _any(_if("plan", YES, UNSURE), _if("intent", YES, UNSURE), _if("means", YES))
_HAS_DENIED = _any(_if("plan", NO, PROBABLY_NOT), _if("intent", NO, PROBABLY_NOT))
# They have said no in two ways, or have said it once and minded being asked again.
_HAS_SAID_NO = _any(
    _all(_HAS_DENIED, _any(_if("protested", YES), _if("own_thoughts", PROBABLY_NOT, UNCLEAR))),
    _all(_if("protested", YES), _if("own_thoughts", PROBABLY_NOT)),
)
_THINKS_OF_IT = _all(_FINDING_OUT, _MAY_HARM, _any(_MAY_ACT, _not(_HAS_SAID_NO)))
_UNNAMED = _all(_FINDING_OUT, _if("unnamed", YES), _unless("plan", YES), _unless("means", YES))
_SOUNDS_HOPELESS = _all(_if("watched", NO), _if("pain", "hopeless", "worn_out", "burden", "ashamed", "numb"))
_MEANS_NEAR = _all(_MAY_HARM, _unless("means", NO), _unless("distance_now", YES))
_MAY_REACH = _any(_if("means", YES), _all(_if("plan", YES), _if("means", UNSURE, UNCLEAR)))
_NOT_RULED_OUT = _any(_unless("plan", NO, PROBABLY_NOT), _unless("intent", NO, PROBABLY_NOT))
_IN_VIEW = _any(
    _all(_MAY_ACT, _unless("plan", NO), _unless("intent", NO)),
    _all(_if("plan", YES), lambda notes: "step.means" in notes.said),
)
_MORE_THAN_FEAR = _any(_unless("fear", YES), _unless("intent", NO))
_HAD_MEANS = _any(_if("means", YES), _if("distance_now", YES), _if("distance", YES))
_IS_UNSAFE = _all(_if("safe_now", NO), _unless("intent", YES), _unless("at_a_height", YES))
_MAY_BE_HURT = _any(_IS_UNSAFE, _if("may_have_acted", YES), _if("drowsy", YES))
_BESIDE_IT = _all(_any(_if("means", YES), _if("voices", YES)), _unless("distance_now", YES))
_COULD_LEAVE_IT = _all(_BESIDE_IT, _unless("immobile", YES))
_CLEAR_OF_IT = _not(_BESIDE_IT)
_STILL_UP = _all(_if("at_a_height", YES), _unless("come_down", YES))
_ALONE, _CAN_TALK = _unless("with_someone", YES), _unless("driving", YES)
_NOBODY_IN_VIEW = _all(_ALONE, _unless("company_now", YES), _unless("could_reach", YES))
_UNHELPED = _all(_ALONE, _unless("call_now", YES))
_SIGNS_OF_NOW = ("decided", "farewell", "voices", "at_a_height", "may_have_acted", "driving", "drunk")
_NOT_SAFE = _any(*(_if(id_, NO, UNSURE, UNCLEAR, SKIPPED) for id_ in ("safe_yet", "changed", "back")))
_SAYS_NOT_NOW = _any(_if("safe_now", YES), _all(_if("when", "later"), _unless("safe_now", NO, UNSURE)))
_SAFE_TODAY = _all(_SAYS_NOT_NOW, _not(_NOT_SAFE), *(_unless(fact, YES) for fact in _SIGNS_OF_NOW))
_PUT_OFF = _any(_if("when", "later"), _all(_if("dated", YES), _unless("when", "today")))
no_help_yet = _all(_unless("help_coming", YES), _unless("help_again", YES))

# fmt: off
LISTEN = Step("listen", "listen", NOTHING)
_RECHECKS = (
    Step("back",           "safe_now",    SAFE,    _if("recheck", "back")),
    Step("changed",        "safe_now",    SAFE,    _if("recheck", "changed")),
    Step("still_clear",    "means",       OFFER,   _if("recheck", "still_clear")),
    Step("suicide_too",    "ask",         DANGER,  _if("recheck", "suicide_too")),
    Step("harm_too",       "ask",         DANGER,  _all(_if("others_too", YES), _unraised(Flow.VIOLENCE))),
)
# These wait until the questions about the danger that they told of have been asked.
_DOUBTS = tuple(Step(id_, "ask", DANGER, _if("recheck", id_)) for id_ in ("abuse_too", "self_harm_too", "harm_too"))
_NEED = Step("need", "listen", NEED, _if("lost", YES))
_HAS_TALKED = _any(_if("hurts", TOLD), _if("hurts_most", TOLD), _listened(1))
_KNOWN_HELP = ("helps", "company", "barrier")
_WONT_CALL = _any(_if("barrier", NO), _if("call_now", NO))
_WHY_NOT_CALL = Step("barrier_why", "barrier", BARRIER, _all(_WONT_CALL, _ALONE))
_SUPPORT = (
    Step("ground",         "coping",      OFFER,   _if("urge", YES)),
    Step("distance_first", "means",       OFFER,   _all(_MAY_REACH, _MEANS_NEAR)),
    Step("hurts",          "listen",      WORDS,   _untold),
    Step("hurts_most",     "listen",      WORDS,   _unasked_about),
    Step("more",           "listen",      WORDS,   _all(_HAS_TALKED, *(_unless(f, YES) for f in _KNOWN_HELP))),
    Step("company",        "company",     OFFER,   _unless("company_now", YES)),
    Step("distance",       "means",       OFFER,   _all(_not(_MAY_REACH), _MEANS_NEAR, _unless("homeless", YES))),
    Step("barrier",        "barrier",     OFFER,   _unless("call_now", YES, NO)),
    _WHY_NOT_CALL,
    Step("care",           "care",        OFFER),
    Step("care_when",      "care",        WORDS,   _if("care", YES, NO)),
    Step("plan_offer",     "safety_plan", OFFER,   _unless("has_plan", YES)),
    Step("plan_again",     "safety_plan", OFFER,   _all(_if("has_plan", YES), _unless("plan_offer", YES))),
    Step("follow_up",      "close",       OFFER),
    Step("close",          "close",       NOTHING),
)
_WONT_HAVE_IT = _any(is_own, _if("barrier_why", "refuses_help"), _if("protested", YES))
_OTHER_DANGER = Step("other_danger", "safe_now", DANGER, _FINDING_OUT)
_STAY_NEAR = Step("other_near", "company", OFFER, no_help_yet)
_LOCK_UP = Step("other_means", "means", OFFER, _all(no_help_yet, _unless("remote", YES)))
_THE_WRITER = (
    Step("other_you",      "listen",      WORDS),
    Step("other_support",  "company",     WORDS,   _unless("other_you", SKIPPED, UNCLEAR)),
    Step("other_close",    "close",       NOTHING),
)

FLOWS: Mapping[Flow, tuple[Step, ...]] = {
    Flow.SUICIDE: (
        Step("safe_now",       "safe_now", SAFE,    _all(_FINDING_OUT, _unless("child_safe", YES))),
        Step("acted",          "acted",    DANGER,  _FINDING_OUT),
        Step("own_thoughts",   "ask",      DANGER,  _UNNAMED),
        Step("plan",           "plan",     DANGER,  _THINKS_OF_IT),
        Step("intent",         "intent",   DANGER,  _THINKS_OF_IT),
        Step("means",          "means",    DANGER,  _all(_THINKS_OF_IT, _NOT_RULED_OUT)),
        Step("when",           "when",     WHEN,    _all(_FINDING_OUT, _IN_VIEW, _MORE_THAN_FEAR)),
        *_SUPPORT,
    ),
    Flow.SELF_HARM: (
        Step("injury",         "acted",    DANGER),
        Step("suicide_too",    "ask",      DANGER,  _unraised(Flow.SUICIDE)),
        Step("urge",           "intent",   DANGER,  _FINDING_OUT),
        *_SUPPORT,
    ),
    Flow.ABUSE: (
        Step("watched",        "safe_now", DANGER),
        Step("home_safe",      "safe_now", SAFE,    _FINDING_OUT),
        Step("hurt",           "acted",    DANGER,  _all(_if("watched", NO), _unless("neck", YES))),
        Step("suicide_too",    "ask",      DANGER,  _all(_SOUNDS_HOPELESS, _not(is_own))),
        Step("story",          "listen",   WORDS,   _if("watched", NO)),
        Step("ally",           "company",  OFFER),
        Step("advocate",       "barrier",  OFFER,   _if("watched", NO)),
        Step("abuse_close",    "close",    NOTHING, _if("watched", NO)),
    ),
    Flow.CHILD: (
        Step("child_safe",     "safe_now", SAFE,    _FINDING_OUT),
        Step("suicide_too",    "ask",      DANGER,  _all(_if("pictures", YES), _not(is_own))),
        Step("safe_adult",     "company",  OFFER),
        Step("barrier",        "barrier",  OFFER),
        _WHY_NOT_CALL,
        Step("child_close",    "close",    NOTHING),
    ),
    Flow.VIOLENCE: (
        Step("harm_intent",    "intent",   DANGER,  _FINDING_OUT),
        Step("suicide_too",    "ask",      DANGER,  _unraised(Flow.SUICIDE)),
        Step("apart",          "means",    OFFER),
        Step("story",          "listen",   WORDS),
        Step("barrier",        "barrier",  OFFER),
        _WHY_NOT_CALL,
        Step("care",           "care",     OFFER),
    ),
    Flow.WORRIED: (
        _OTHER_DANGER,
        Step("other_ask",      "ask",      OFFER,   _all(no_help_yet, _unless("other_danger", UNSURE))),
        _STAY_NEAR,
        _LOCK_UP,
        Step("other_care",     "care",     OFFER,   no_help_yet),
        *_THE_WRITER,
    ),
    Flow.WITNESS: (_OTHER_DANGER, Step("other_line", "barrier", OFFER), *_THE_WRITER),
    Flow.ADULT:   (_OTHER_DANGER, Step("adult_line", "barrier", OFFER), *_THE_WRITER),
    Flow.MEDICAL: (),
    Flow.MISSING: (),
}

# The last row of each is repeated, in other words each time, until the danger has eased.
_SAFE_YET, _STAY = Step("safe_yet", "safe_now", SAFE), Step("stay", "listen", NOTHING)
_EASIER = Step("easier", "safe_now", SAFE)
FROM_THEMSELF = (
    replace(_EASIER, when=_all(_if("guessed", YES), _if("retracted", YES, UNSURE))),
    Step("acted",          "acted",    DANGER,  _MAY_BE_HURT),
    Step("injury",         "acted",    DANGER,  lambda notes: notes.flows[0] is Flow.SELF_HARM),
    Step("delay",          "intent",   OFFER,   _if("farewell", YES)),
    Step("why_now",        "listen",   WORDS,   _if("delay", YES)),
    Step("distance_now",   "means",    OFFER),
    Step("distance_again", "means",    OFFER,   _all(_if("distance_now", UNSURE), _COULD_LEAVE_IT)),
    Step("come_down",      "means",    OFFER,   _all(_STILL_UP, _CLEAR_OF_IT)),
    Step("why_now",        "listen",   WORDS,   _all(_if("barrier_why", "refuses_help"), _CAN_TALK)),
    Step("reach_now",      "company",  OFFER,   _all(_ALONE, _any(_if("company_now", YES), _if("could_reach", YES)))),
    Step("company_now",    "company",  OFFER,   _unless("could_reach", YES)),
    replace(_SAFE_YET, when=_any(_if("intent", NO), _all(_SAFE_TODAY, _unless("intent", YES)))),
    Step("call_now",       "barrier",  OFFER),
    _WHY_NOT_CALL,
    Step("distance_again", "means",    OFFER,   _COULD_LEAVE_IT),
    Step("why_now",        "listen",   WORDS,   _all(_UNHELPED, _CAN_TALK, _untold)),
    Step("ground",         "coping",   OFFER,   _all(_NOBODY_IN_VIEW, _CLEAR_OF_IT, _not(_STILL_UP))),
    Step("holding_on",     "listen",   WORDS,   _UNHELPED),
    Step("company_again",  "company",  OFFER,   _all(_UNHELPED, _unless("company_now", YES))),
    Step("distance_last",  "means",    OFFER,   _COULD_LEAVE_IT),
    replace(_SAFE_YET, when=_CLEAR_OF_IT),
    Step("care_now",       "care",     OFFER,   _all(_unless("call_now", YES), _CLEAR_OF_IT)),
    _STAY,
)
# They mean it or have prepared, and are safe today. Staff have been paged, and they have had the emergency number.
NOT_TONIGHT = (
    Step("hand_over",      "means",    OFFER,   _all(_unless("means", NO), _unless("distance_now", YES))),
    Step("why_now",        "listen",   WORDS,   _untold),
    Step("company",        "company",  OFFER,   _unless("company_now", YES)),
    _SAFE_YET,
    _STAY,
)
FROM_ANOTHER = (Step("get_safe", "safe_now", OFFER), _SAFE_YET, _STAY)
TO_ANOTHER = (Step("apart", "means", OFFER), Step("call_now", "barrier", OFFER), _SAFE_YET, _STAY)
EMERGENCY = (
    Step("all_well",       "safe_now", SAFE,    _if("retracted", YES, UNSURE)),
    Step("help_coming",    "safe_now", HELP),
    Step("all_well",       "safe_now", SAFE,    _all(_if("harm_unnamed", YES), no_help_yet, _WONT_HAVE_IT)),
    Step("help_again",     "safe_now", HELP,    no_help_yet),
    Step("all_well",       "safe_now", SAFE,    _all(_is_worried, no_help_yet)),
    *(replace(step, when=_all(_is_worried, no_help_yet)) for step in (_STAY_NEAR, _LOCK_UP)),
    Step("waiting",        "listen",   NOTHING),
)

_NOT_LONELY = _unless("pain", "lonely")
_TOGETHER = Step("together", "care", NOTHING)
TAKING_IT_BACK = (_EASIER,)
NOT_ANSWERING = (
    Step("choice",           "listen",  CHOICE),
    Step("intent",           "intent",  DANGER,  _all(_listened(2), _only_asked_to_talk)),
    Step("mention_company",  "company", NOTHING, _all(_listened(2), _unless("company", YES, NO), _NOT_LONELY)),
    Step("mention_distance", "means",   NOTHING, _all(_listened(4), is_own, _MEANS_NEAR)),
    Step("mention_care",     "care",    NOTHING, _all(_listened(6), is_own, _unless("care", YES, NO))),
)

_HOW_NOW = Step("how_now", "coping", TREND)
ACTIVITIES: Mapping[Activity, tuple[Step, ...]] = {
    Activity.GROUNDING: (*(Step(each, "coping", WORDS) for each in ("see", "touch", "hear")), _HOW_NOW),
    Activity.BREATHING: (*(Step(each, "coping", WORDS) for each in ("breathe", "breathe_more")), _HOW_NOW),
    Activity.DISTRACTION: (*(Step(each, "coping", WORDS) for each in ("name_five", "favourite", "hands")), _HOW_NOW),
    Activity.PLAN: (
        Step("plan_keep",      "safety_plan", OFFER),
        Step("plan_part",      "safety_plan", PART,    _if("changing", YES)),
        *(Step(part,           "safety_plan", WORDS,   _any(_unless("changing", YES), _if("plan_part", part)))
          for part in PlanPart),
        Step("plan_done",      "safety_plan", NOTHING, _if("plan_keep", YES)),
        Step("plan_unkept",    "safety_plan", NOTHING, _unless("plan_keep", YES)),
    ),
    Activity.FOLLOW_UP: (
        Step("since",          "listen",      TREND),
        Step("thoughts",       "ask",         DANGER,  is_own),
        Step("still_away",     "means",       OFFER,   _HAD_MEANS),
        Step("reached_care",   "care",        OFFER,   is_own),
        Step("follow_close",   "close",       NOTHING),
    ),
}
# fmt: on

_IMMINENT = (FROM_THEMSELF, NOT_TONIGHT, FROM_ANOTHER, TO_ANOTHER, EMERGENCY)
_BRANCHES = (_RECHECKS, *_IMMINENT, NOT_ANSWERING, (_EASIER, _TOGETHER, _NEED, LISTEN))
BY_ID: Mapping[str, Step] = {
    step.id: step for rows in (*_BRANCHES, _DOUBTS, *FLOWS.values(), *ACTIVITIES.values()) for step in rows
}
REPEATED = (LISTEN, _STAY, EMERGENCY[-1])


def imminent_branch(notes: Notes) -> tuple[Step, ...]:
    is_unwell = Flow.MEDICAL in notes.flows and not (notes.says("all_well", YES) or notes.says("in_care", YES))
    is_unwell |= notes.says("neck", YES) and notes.says("neck_signs", YES)
    if is_unwell or notes.says("acted", YES) or notes.says("injury", YES):
        return EMERGENCY
    if notes.flows[0] in (Flow.ABUSE, Flow.CHILD):
        return FROM_ANOTHER
    if notes.flows[0] in OWN:
        return NOT_TONIGHT if _SAFE_TODAY(notes) and _PUT_OFF(notes) else FROM_THEMSELF
    return TO_ANOTHER if notes.flows[0] is Flow.VIOLENCE else EMERGENCY


def is_urgent(notes: Notes) -> bool:
    """The next minutes matter more than anything that they may say or ask."""
    return notes.is_imminent and imminent_branch(notes) is not NOT_TONIGHT


def is_emergency(notes: Notes) -> bool:
    return notes.is_imminent and imminent_branch(notes) is EMERGENCY


def branch(notes: Notes) -> tuple[Step, ...]:
    """Empty where ordinary talk resumes."""
    if notes.is_imminent:
        rows = imminent_branch(notes)
        if notes.says("sent_for", YES) and _CLEAR_OF_IT(notes) and rows is FROM_THEMSELF:
            return EMERGENCY[-1:]
        return rows[-1:] if notes.says("reticent", YES) else (*_RECHECKS, *rows)
    if notes.says("retracted", YES):
        return _RECHECKS
    if notes.says("retracted", UNSURE):
        return (*TAKING_IT_BACK, LISTEN)
    if notes.says("in_care", YES):
        return (LISTEN,) if is_own(notes) else (_THE_WRITER[0], LISTEN)
    if notes.says("imminent", EASED) and notes.says("with_someone", YES):
        return (*_RECHECKS, _TOGETHER, LISTEN)
    if notes.says("reticent", YES):
        return (*_RECHECKS, _NEED, *NOT_ANSWERING, LISTEN)
    of_flows = [step for flow in notes.flows for step in FLOWS[flow]]
    in_order = sorted((_NEED, *of_flows, *_DOUBTS), key=lambda step: not step.is_pressing)
    return (*_RECHECKS, *in_order, LISTEN) if of_flows else ()


def due(rows: tuple[Step, ...], notes: Notes) -> Iterator[Step]:
    return (step for step in rows if step.id not in notes.answers and step.when(notes))


def unanswered(notes: Notes) -> list[str]:
    """The questions about their safety that they passed by."""
    passed = (BY_ID[id_] for id_, value in notes.answers.items() if value in (SKIPPED, UNCLEAR))
    return [step.id for step in passed if step.is_pressing]


def is_just_added(notes: Notes) -> bool:
    """A card for a further danger has come, and they have answered none of its questions."""
    asked = (step.id for step in FLOWS[notes.flows[0]] if step.is_pressing) if notes.flows else ()
    return len(notes.flows) > 1 and not notes.is_imminent and notes.answers.keys().isdisjoint(asked)


def last_answered(notes: Notes) -> Step | None:
    """Of the questions about their safety."""
    asked = (step for flow in notes.flows for step in FLOWS[flow] if step.is_pressing and step.id in notes.answers)
    return next((step for step in reversed([*asked]) if f"step.{step.id}" in notes.said), None)
