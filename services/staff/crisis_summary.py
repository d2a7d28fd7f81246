"""What is known from the conversation after a card, in words for staff."""

from dataclasses import dataclass

from core.safety_talk import EASED, NO, PROBABLY_NOT, SKIPPED, UNCLEAR, UNSURE, YES, Notes
from pipeline.safety.talk import steps

# The most urgent first. Steps that ask the same thing share a label, and the later answer stands.
_LABELS = {
    "imminent": "Imminent danger",
    "silent": "Went quiet in imminent danger",
    **dict.fromkeys(("safe_now", "home_safe", "child_safe", "easier", "safe_yet", "changed", "back"), "Feels safe"),
    "young": "Says they are under 18",
    "acted": "Has acted",
    "injury": "Needs care for an injury",
    "hurt": "Injured",
    "neck": "Pressure on the neck",
    "plan": "Has a plan",
    "prepared": "Has made preparations",
    "farewell": "Has said goodbye",
    "intent": "Means to act",
    **dict.fromkeys(("harm_too", "harm_intent"), "Expects to hurt someone"),
    "suicide_too": "Thoughts of suicide",
    "abuse_too": "Hurt or frightened by someone",
    "delay": "Will wait ten minutes",
    "means": "Means within reach",
    "when": "When",
    "at_a_height": "At a height, or on tracks",
    "voices": "Commanding voices",
    "drunk": "Drink or drugs",
    "driving": "Driving",
    "drowsy": "Drowsy, dizzy or sick",
    "unresponsive": "Someone is unresponsive",
    "stopped_meds": "Stopped or changed a medicine",
    "past_attempt": "An earlier attempt",
    "other_danger": "The other person is in danger now",
    **dict.fromkeys(("help_coming", "help_again"), "Help is coming"),
    "in_care": "Help has arrived",
    "watched": "Phone may be watched",
    "pictures": "Threatened over pictures",
    **dict.fromkeys(("distance", "distance_first", "distance_now"), "Distance from the means"),
    **dict.fromkeys(("company", "ally", "safe_adult", "other_near", "company_now"), "Someone to be with"),
    **dict.fromkeys(("barrier", "advocate", "other_line", "call_now"), "Willing to call"),
    "barrier_why": "What makes calling hard",
    "care": "Has a clinician",
    "follow_up": "Wants follow-ups",
    "retracted": "Says it was a mistake",
    "reticent": "Prefers no more questions",
}
_NOT_ANSWERED = "Asked, not answered"
_VALUES = {
    YES: "Yes",
    NO: "No",
    UNSURE: "Not sure",
    PROBABLY_NOT: "Not really, they say",
    SKIPPED: "Skipped",
    UNCLEAR: _NOT_ANSWERED,
    EASED: "It was, and has eased",
    "today": "Within a day",
    "later": "Further off",
    "never": "No set time",
    "mistake": "They say it is not needed",
    "cannot_call": "Talking on the phone",
    "police": "Fear of police or hospital",
    "overheard": "Being overheard",
    "no_words": "Not knowing what to say",
    "useless": "It did not help before",
    "no_answer": "Nobody answered",
    "refuses_help": "They refuse",
}


@dataclass(frozen=True)
class Known:
    label: str
    value: str
    is_alarming: bool = False


def known(notes: Notes) -> list[Known]:
    """Their answers, what went unanswered, and the questions about their safety that they have not been asked."""
    rows = {"Who": Known("Who", "Someone else")} if steps.is_of_another(notes) else {}
    for fact, label in _LABELS.items():
        value = notes.answers.get(fact, UNCLEAR if f"step.{fact}" in notes.said else None)
        if value is not None and (value != UNCLEAR or label not in rows):
            is_alarming = steps.ALARMS.get(fact, YES if fact in ("imminent", "silent", "neck") else None) == value
            rows[label] = Known(label, _VALUES.get(value, value), is_alarming)
    unasked = (step for flow in notes.flows for step in steps.FLOWS[flow] if step.is_pressing and step.id in _LABELS)
    if labels := dict.fromkeys(_LABELS[step.id] for step in unasked if _LABELS[step.id] not in rows):
        rows["Not asked"] = Known("Not asked", ", ".join(labels))
    return list(rows.values())
