"""What makes the danger imminent."""

from collections.abc import Mapping

from core.safety_talk import NO, UNCLEAR, UNSURE, YES

# fmt: off
# An answer that makes the danger imminent.
ALARMS: Mapping[str, str] = {
    "safe_now": NO, "back": NO, "changed": NO, "easier": NO, "home_safe": NO, "child_safe": NO, "when": "today",
    "acted": YES, "injury": YES, "intent": YES, "prepared": YES, "voices": YES, "farewell": YES,
    "at_a_height": YES, "other_danger": YES, "harm_intent": YES, "may_have_acted": YES, "unresponsive": YES,
    "going_back": YES, "still_clear": NO,
}
# And those that do so together.
ALARMS_TOGETHER: tuple[Mapping[str, str], ...] = (
    {"drunk": YES, "means": YES}, {"drunk": YES, "driving": YES}, {"intent": UNSURE, "means": YES},
    {"neck": YES, "neck_signs": YES}, {"hurt": YES, "neck_signs": YES},
    {"drowsy": YES, "imminent": YES, "drunk": YES}, {"drowsy": YES, "imminent": YES, "means": YES},
    {"drowsy": YES, "emergency": YES}, {"driving": YES, "imminent": YES}, {"drunk": YES, "imminent": YES},
    {"means": YES, "imminent": YES},
    {"safe_now": UNSURE, "means": YES}, {"dated": YES, "plan": YES, "intent": UNSURE},
    {"dated": YES, "plan": YES, "intent": UNCLEAR}, {"breathless": YES, "stopped_meds": YES},
    {"harm_intent": UNSURE, "other_means": YES}, {"not_yet": YES, "plan": YES},
    {"drunk": YES, "safe_now": UNSURE}, {"drunk": YES, "intent": UNSURE}, {"other_danger": UNSURE, "armed": YES},
)
# fmt: on


def is_alarming(facts: Mapping[str, str]) -> bool:
    """Whether one of these makes the danger imminent, alone or beside another."""
    return any(facts.items() & alarm.items() for alarm in (ALARMS, *ALARMS_TOGETHER))
