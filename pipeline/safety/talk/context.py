"""The same words mean something else, or nothing, at another point in the talk."""

from collections.abc import Container

from core.safety_talk import NO, UNSURE, YES, Flow, Notes
from pipeline.safety.talk import steps
from pipeline.safety.talk.steps import Asks, Step

SOFT_NO, DOUBT, IS_CALLING, HEDGED = "soft_no", "doubt", "is_calling", "hedged"
_NOT_OUR_STAFF = {"just_listen", "still_there", "will_tell", "should_tell", "therapist", "get_help", "has_clinician"}


def in_context(found: set[str], step: Step | None, notes: Notes, flows: Container[Flow], *, is_brief: bool) -> set[str]:
    is_emergency, is_coming, asked = steps.is_emergency(notes), not steps.no_help_yet(notes), step.id if step else None
    is_coming |= not found.isdisjoint(("coming", "called", IS_CALLING))
    has_moved = notes.says("distance_now", YES) or notes.says("company_now", YES) or found & {"away", "reached"}
    is_leaving = notes.is_imminent and not (has_moved or is_emergency)
    is_added, is_suicide = steps.is_just_added(notes), notes.flows[:1] == (Flow.SUICIDE,)
    is_unsaid = asked in ("safe_now", "acted") and not (notes.says("myself", YES) or notes.is_imminent)
    is_first = not (notes.is_imminent or notes.flows[1:] or steps.last_answered(notes) or "recheck" in notes.answers)
    is_about_company = notes.is_imminent or (step and step.name in ("company", "barrier", "care", "close"))
    is_telling = asked in ("hurts", "hurts_most", "why_now") and "asks" not in found
    is_put_away = found & {"away", "secured"} and DOUBT not in found
    # What is heard, what it means instead, and when. Each row reads what those above it leave.
    rows = (
        ("someone_near", "reason", asked == "holding_on"),
        ("somebody", "has_someone", asked == "more"),
        ("someone_near", "has_someone", not is_about_company or (step and step.name == "coping")),
        ("has_someone", None, Flow.ABUSE in flows or Flow.CHILD in flows),  # it may be who hurts them
        ("overheard", "bother", step and step.name == "company" and "someone_near" in found),  # "I can't wake her"
        # Asked what hurts or what helps, they tell of their life, and not of what stands in the way of our offer.
        *((cue, "hurting", is_telling) for cue in ("no_way_there", "taken_away")),
        ("not_helping", "hopeless", asked == "more"),
        ("numb", "hurting", step and step.asks is Asks.DANGER and NO in found),  # the "nothing" is their answer
        ("wants_to_tell", None, found & {"has_method", "has_means"}),
        *((cue, None, not is_emergency) for cue in ("sleep_it_off", "while_waiting", "arrived")),
        ("driving", "on_the_way", not notes.said.keys().isdisjoint(("medical.on_the_way", "urgent.hospital"))),
        ("on_the_way", None, not (is_emergency or (notes.is_imminent and notes.says("company_now", YES)))),
        *((cue, None, found & {"on_the_way", "reached", "in_care"}) for cue in ("is_near", "leaving", "someone_near")),
        (IS_CALLING, "coming", is_emergency),
        ("resting", "sleep_it_off", is_emergency),
        ("worn_out", "drowsy", is_emergency and not steps.is_of_another(notes)),
        *((cue, "while_waiting", is_emergency and is_coming) for cue in ("what_now", "sleep_it_off")),
        *((cue, "farewell", is_leaving) for cue in ("bye", "resting")),
        *((cue, "how_to_ask", Flow.WORRIED in flows and not notes.is_imminent) for cue in ("no_words", "message")),
        ("just_listen", "still_there", notes.is_imminent),
        ("person", None, found & {*_NOT_OUR_STAFF, "finds_out", "care_helps", "secret"} or not notes.flows),
        ("weapon", None, is_put_away),
        ("they_may_act", None, "weapon" in found and found & {NO, SOFT_NO}),
        ("has_means", None, found & {"firearm", "by_car", "weapon"} or is_put_away),
        ("has_means", "lock_up", steps.is_of_another(notes)),
        ("has_means", "weapon", notes.flows == (Flow.VIOLENCE,)),
        ("has_urge", "what_now", notes.flows == (Flow.VIOLENCE,)),
        ("will_tell", None, "secret" in found),
        ("called", None, "no_intent" in found),
        ("no_answer", None, step and step.asks is Asks.DANGER and found & {YES, NO}),  # it is their story, not a line
        ("thanks", None, found & {"only_a_bot", "not_heard", "not_helping", NO}),
        ("question", None, found & {"no_questions", "just_listen"}),
        ("just_listen", None, step and step.id == "safe_now" and found & {UNSURE, "unsafe"}),
        *((cue, None, step and step.name == "ask") for cue in ("mistake", "never_mind")),  # they deny only that
        ("never_mind", "regrets_telling", Flow.CHILD in notes.flows),
        ("after_attempt", "how_to_ask", not (is_emergency or is_coming or notes.says("in_care", YES))),
        ("driving", None, found & {"in_care", "arrived"} or notes.says("in_care", YES)),
        ("today", None, found & {"day_off", "will_tell", "has_clinician", "will_try"}),  # the day is for that
        ("secret", None, found & {"sworn", "delete_chat"}),
        ("message", "bad_news", notes.says("pain", "work_loss", "money", "exams") and not is_about_company),
        ("today", "about_to", asked == "intent" and found & {YES, UNSURE}),
        ("past_attempt", None, asked in ("intent", "when") and "later" in found),  # "not today" looks ahead here
        ("suicidal", None, steps.is_of_another(notes) and found.isdisjoint(("only_me", "myself"))),
        *((cue, None, asked == "watched") for cue in ("not_me", "nobody")),
        ("not_me", None, step and step.name not in ("safe_now", "acted")),
        ("away", None, step and step.name == "listen" and not (notes.is_imminent or notes.says("means", YES))),
        ("memory", "matters", not (notes.says("pain", "grief") or "grief" in found)),
        ("meant_it", None, not ("retracted" in notes.answers or "mistake" in found)),
        ("mistake", None, "meant_it" in found or ("not_suicidal" in found and Flow.SUICIDE not in flows)),
        *((cue, None, "fear" in found) for cue in ("about_to", "has_method", "by_car")),  # fear is no plan
        *((cue, None, is_emergency) for cue in ("not_suicidal", "no_intent") if notes.says("help_coming", YES)),
        *((cue, None, "not_suicidal" in found) for cue in ("names_it", "myself") if notes.flows),
        ("mistake", "misread", is_added),
        ("mistake", "never_mind", "only_a_bot" in notes.said and "retracted" not in notes.answers),  # it may mean that
        ("not_suicidal", "misread", is_added and is_suicide),
        ("not_suicidal", "mistake", is_suicide and is_unsaid and is_brief),
        ("not_suicidal", SOFT_NO, asked == "own_thoughts" and found.isdisjoint((YES, NO, UNSURE))),
        ("not_suicidal", "no_intent", is_suicide and not notes.is_imminent),
        ("misread", "mistake", is_first),  # only the card can have been wrong
    )
    for heard, meant, holds in rows:
        if holds and heard in found:
            found = found - {heard} | ({meant} if meant else set())
    is_in_doubt = asked in ("own_thoughts", "plan") and HEDGED in found and found.isdisjoint((YES, NO, SOFT_NO))
    found |= {UNSURE} if is_in_doubt else set()  # which only leads to the next question
    names_how = asked in ("own_thoughts", "plan") and NO not in found and found & {"has_means", "firearm"}
    return found | {"has_method"} if names_how else found
